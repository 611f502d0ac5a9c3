import FlipbookKernelTypes
import FlipbookPNG

/// One thread's tools. A band is encoded straight after it is drawn, while it is still in the cache.
final class BandWorker {
  private let grid: Grid
  private let kernels: any Kernels
  private let rasterizer: Rasterizer
  private lazy var line = Buffer<UInt32>(count: grid.stride, zeroed: false)
  private lazy var encoder = BandEncoder(width: grid.canvas.width, bandHeight: Grid.bandHeight, kernels: kernels)

  init(grid: Grid, simd: SIMDLevel) {
    (self.grid, kernels, rasterizer) = (grid, simd.kernels, Rasterizer(grid: grid, simd: simd))
  }

  func fill(_ data: BandData, as form: BandData.Form, from plan: FramePlan, band: Int, pixels: BandMemory) -> (
    drawing: Double, encoding: Double, pixels: Int
  ) {
    var stopwatch = Stopwatch()
    let paintedBefore = rasterizer.pixelsDrawn
    let drawn = pixels.bandToDrawOn(keepingPixels: !plan.isWhollyDamaged(band: band), grid: grid)
    let surface = rasterizer.draw(plan, band: band, into: drawn)
    let drawing = stopwatch.lap()
    let rowCount = grid.rows(ofBand: band).count
    switch form {
    case .png: data.encoded = encoder.encode(surface, rowCount: rowCount, hasAlpha: !plan.isOpaque)
    case _ where plan.isOpaque:
      data.pixels = PixelRows(owner: drawn, start: surface.pixels, stride: surface.stride, count: rowCount)
    default:
      let straight = straightened(surface, of: plan, band: band, in: pixels)
      data.pixels = PixelRows(owner: straight, start: straight.start, stride: grid.canvas.width, count: rowCount)
    }
    if form == .pixelsAndChecksum, let rows = data.pixels {
      data.checksum = Checksum(rows: Array(rows), width: grid.canvas.width)
    }
    return (drawing, stopwatch.lap(), rasterizer.pixelsDrawn - paintedBefore)
  }

  private func straightened(_ surface: Surface, of plan: FramePlan, band: Int, in memory: BandMemory) -> Buffer<UInt32>
  {
    let (width, rowCount) = (grid.canvas.width, grid.rows(ofBand: band).count)
    // Once no frame holds the last copy any more, only its damaged columns need writing again.
    let spare = isKnownUniquelyReferenced(&memory.straight) ? memory.straight : nil
    let output = spare ?? Buffer<UInt32>(count: width * rowCount, zeroed: false)
    memory.straight = output
    for columns in spare == nil ? [0..<width] : plan.damagedColumns(band: band) {
      for row in 0..<rowCount {
        kernels.unpremultiply(
          surface.pixels + row * surface.stride + columns.lowerBound, to: line.start,
          count: columns.count.roundedUp(toMultipleOf: cellWidth))
        (output.start + row * width + columns.lowerBound).update(from: line.start, count: columns.count)
      }
    }
    return output
  }
}

/// What is kept of one band from frame to frame. One thread uses it at a time.
final class BandMemory {
  private var drawn: Band?
  fileprivate var straight: Buffer<UInt32>?

  /// Opaque frames are given the drawn pixels themselves, so they are drawn on again only once no frame holds them.
  fileprivate func bandToDrawOn(keepingPixels: Bool, grid: Grid) -> Band {
    if isKnownUniquelyReferenced(&drawn), let drawn { return drawn }
    let own = Band(grid: grid)
    if let drawn {
      if keepingPixels { own.pixels.start.update(from: drawn.pixels.start, count: drawn.pixels.count) }
    } else {
      own.pixels.mapPages()
    }
    drawn = own
    return own
  }
}
