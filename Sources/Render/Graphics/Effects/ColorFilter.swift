import FlipbookKernelTypes
import FlipbookSupport

/// Changes each pixel's straight colour. Saturation, contrast and hue have the formulas of CSS's filters.
package struct ColorFilter: PixelFilter {
  private var transform = ColorTransform()

  /// From four rows of five numbers: for each of red, green, blue and alpha, what it takes from those four and a bias.
  package init(matrix: [Double]) {
    let numbers = matrix.map { Float($0.clamped(to: -1e6...1e6).quantized) }
    func row(_ index: Int) -> SIMD4<Float> { SIMD4(numbers[5 * index..<5 * index + 4]) }
    transform.red = row(0)
    transform.green = row(1)
    transform.blue = row(2)
    transform.alpha = row(3)
    transform.bias = SIMD4(numbers[4], numbers[9], numbers[14], numbers[19])
  }

  /// From what red, green and blue each take from those three.
  private init(rows: [SIMD3<Double>], bias: Double = 0) {
    let colors: [Double] = rows.flatMap { [$0.x, $0.y, $0.z, 0, bias] }
    self.init(matrix: colors + [0, 0, 0, 1, 0])
  }

  private static let unit: [SIMD3<Double>] = [[1, 0, 0], [0, 1, 0], [0, 0, 1]]
  private static let luma = SIMD4<Double>(ColorTransform.luma).xyz

  package init(gain: Double, bias: Double) { self.init(rows: Self.unit.map { $0 * gain }, bias: bias) }

  package init(saturation: Double) { self.init(rows: Self.unit.map { Self.luma + ($0 - Self.luma) * saturation }) }

  package init(hueRotation angle: Double) {
    let quarterTurn: [SIMD3<Double>] = [[-0.213, -0.715, 0.928], [0.143, 0.14, -0.283], [-0.787, 0.715, 0.072]]
    let turn = Vector(angle: angle)
    let kept = Self.unit.map { Self.luma + ($0 - Self.luma) * turn.x }
    self.init(rows: zip(kept, quarterTurn).map { $0 + $1 * turn.y })
  }

  /// What frosted glass does to its backdrop. It colours clear pixels too, so it is only for a backdrop.
  package init(saturation: Double, midtones: Double, overlay: Color) {
    self.init(saturation: saturation)
    transform.midtones = Float(midtones.quantized)
    transform.overlay = SIMD4(SIMD4(overlay.channels.xyz, 1) * overlay.alpha.clamped(to: 0...1).quantized)
  }

  package var changesNothing: Bool { transform == ColorTransform() }

  package func apply(to picture: Surface, _ window: Window, kernels: any Kernels) {
    for y in window.top..<window.bottom {
      let row = picture.pixels + (y - picture.top) * picture.stride
      apply(to: row + window.left, count: window.right - window.left, kernels: kernels)
    }
  }

  /// `count` is a whole number of cells.
  package func apply(to pixels: UnsafeMutablePointer<UInt32>, count: Int, kernels: any Kernels) {
    kernels.recolor(pixels, count: count, by: transform)
  }
}
