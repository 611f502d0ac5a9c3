// Drawing starts each damaged tile afresh from the background, and reads no other tile. So once a tile is drawn, its
// alpha can be made straight in place, and the band itself is what every output reads.

import FlipbookGraphics
import FlipbookKernelTypes
import FlipbookPNG
import FlipbookRaster
import FlipbookSupport

/// One thread's tools. A band is encoded straight after it is drawn, while it is still in the cache.
final class BandWorker {
  private let grid: Grid
  private let kernels: any Kernels
  private let rasterizer: Rasterizer
  private lazy var encoder = BandEncoder(width: grid.canvas.width, bandHeight: Grid.bandHeight, kernels: kernels)

  init(grid: Grid, simd: SIMDLevel) {
    self.grid = grid
    kernels = simd.kernels
    rasterizer = Rasterizer(grid: grid, kernels: kernels)
  }

  func fill(_ data: BandData, as form: BandData.Form, from plan: FramePlan, band: Int, pixels: BandMemory) -> (
    drawing: Double, encoding: Double, pixels: Int
  ) {
    var stopwatch = Stopwatch()
    let paintedBefore = rasterizer.pixelsDrawn
    let drawn = pixels.bandToDrawOn(keepingPixels: !plan.isWhollyDamaged(band: band), grid: grid)
    let surface = rasterizer.draw(plan, band: band, into: drawn)
    let drawing = stopwatch.lap()
    let damage = plan.damagedColumns(band: band)
    if !plan.isOpaque { straighten(drawn.pixels(asBand: band, wholeCells: true), in: damage) }
    if form == .png || form == .everything {
      for columns in damage { pixels.varying?.insert(columns) }
      data.encoded = encoder.encode(
        surface, rowCount: grid.rows(ofBand: band).count, hasAlpha: !plan.isOpaque, varying: pixels.varying)
      pixels.varying = data.encoded?.varying
    }
    if form != .png { data.pixels = drawn.pixels(asBand: band) }
    if form != .pixels, let pixels = data.pixels { data.checksum = Checksum(pixels, kernels: kernels) }
    return (drawing, stopwatch.lap(), rasterizer.pixelsDrawn - paintedBefore)
  }

  private func straighten(_ pixels: PixelView, in damage: [Range<Int>]) {
    for columns in damage {
      let cells = columns.lowerBound..<columns.upperBound.roundedUp(toMultipleOf: cellWidth)
      for y in pixels.area.top..<pixels.area.bottom { kernels.unpremultiply(pixels.row(y, cells), count: cells.count) }
    }
  }
}

/// What is kept of one band from frame to frame. One thread uses it at a time.
final class BandMemory {
  private var drawn: Band?
  /// Where its rows differed from one another when it was last encoded.
  fileprivate var varying: Strips?

  /// Frames are given the drawn pixels themselves, so those are drawn on again only once no frame holds them.
  fileprivate func bandToDrawOn(keepingPixels: Bool, grid: Grid) -> Band {
    if drawn?.isUnshared() == true, let drawn { return drawn }
    let own = Band(grid: grid)
    if let drawn {
      if keepingPixels { own.copy(from: drawn) }
    } else {
      own.mapPages()
    }
    drawn = own
    return own
  }
}
