import FlipbookKernelTypes
import FlipbookPNG

/// One thread's tools. A band is encoded straight after it is drawn, while it is still in the cache.
final class BandWorker {
  private let grid: Grid
  private let kernels: any Kernels
  private let rasterizer: Rasterizer
  private lazy var encoder = BandEncoder(width: grid.canvas.width, bandHeight: Grid.bandHeight, kernels: kernels)

  init(grid: Grid, simd: SIMDLevel) {
    (self.grid, kernels, rasterizer) = (grid, simd.kernels, Rasterizer(grid: grid, simd: simd))
  }

  func fill(_ data: BandData, as form: BandData.Form, from plan: FramePlan, band: Int, pixels: Band) -> (
    drawing: Double, encoding: Double, pixels: Int
  ) {
    var stopwatch = Stopwatch()
    let paintedBefore = rasterizer.pixelsDrawn
    let surface = rasterizer.draw(plan, band: band, into: pixels)
    let drawing = stopwatch.lap()
    let rowCount = grid.rows(ofBand: band).count
    switch form {
    case .png: data.encoded = encoder.encode(surface, rowCount: rowCount, hasAlpha: !plan.isOpaque)
    case .pixels: data.pixels = straightened(surface, rowCount: rowCount, isOpaque: plan.isOpaque)
    }
    return (drawing, stopwatch.lap(), rasterizer.pixelsDrawn - paintedBefore)
  }

  private func straightened(_ surface: Surface, rowCount: Int, isOpaque: Bool) -> Buffer<UInt32> {
    let width = grid.canvas.width
    let output = Buffer<UInt32>(count: width * rowCount + BandData.spare, zeroed: false)
    for row in 0..<rowCount {
      let (from, to) = (surface.pixels + row * surface.stride, output.start + row * width)
      if isOpaque {
        to.update(from: from, count: width)
      } else {
        kernels.unpremultiply(from, to: to, count: width.roundedUp(toMultipleOf: cellWidth))
      }
    }
    return output
  }
}

/// Measures real time.
package struct Stopwatch {
  private var start = DispatchTime.now().uptimeNanoseconds

  package init() {}

  /// The seconds since it was made or last read.
  package mutating func lap() -> Double {
    let before = start
    start = DispatchTime.now().uptimeNanoseconds
    return Double(start - before) / 1e9
  }
}
