import FlipbookGraphics
import FlipbookSupport
import Foundation

/// One axis of the grid that a picture is blurred on.
struct BlurAxis {
  /// Where the first texel begins, in pixels.
  let start: Double
  /// Pixels to a texel.
  let step: Double
  let count: Int
  /// How many texels on each side count.
  let reach: Int
  /// In texels.
  private let sigma: Double

  /// `area` is of whole pixels.
  static func both(of blur: Blur, in area: Rect) -> (across: BlurAxis, down: BlurAxis) {
    let counts = blur.texelCounts(across: area.size)
    return (
      BlurAxis(start: area.origin.x, length: area.size.x, count: counts.x, sigma: blur.sigma.x),
      BlurAxis(start: area.origin.y, length: area.size.y, count: counts.y, sigma: blur.sigma.y)
    )
  }

  private init(start: Double, length: Double, count: Int, sigma: Double) {
    self.start = start
    self.count = count
    step = length / Double(count)
    // In texels², a texel's width adds a twelfth to the variance, as does taking the Gaussian's area over it, and
    // interpolating adds a sixth. On the pixels themselves the first two are part of the blur, and there is no third.
    let added = step == 1 ? 0 : 1.0 / 3 - 1 / (6 * step * step)
    self.sigma = (sigma * sigma / (step * step) - added).clamped(to: 0...1e6).squareRoot()
    reach = min(Int((Blur.cutoff * self.sigma).rounded(.up)), count - 1)
  }

  /// Where a pixel's centre lies among the texels.
  func place(of pixel: Int) -> Double { (Double(pixel) + 0.5 - start) / step - 0.5 }

  /// The Gaussian's area over each texel.
  var weights: [Float] {
    guard sigma > 0 else { return [1] }
    func area(upTo x: Double) -> Double { erf(x / sigma / 2.0.squareRoot()) }
    let total = 2 * area(upTo: max(Double(reach) + 0.5, Blur.cutoff * sigma))
    return (-reach...reach).map {
      Float(((area(upTo: Double($0) + 0.5) - area(upTo: Double($0) - 0.5)) / total).quantized)
    }
  }

  /// What makes up for the `weights` that fall outside the grid, at one texel.
  func gain(at texel: Int, for weights: [Float]) -> Float {
    guard texel < reach || texel >= count - reach || reach == count - 1 else { return 1 }
    let inside = (reach - texel..<reach - texel + count).clamped(to: weights.indices)
    return texel < count ? 1 / weights[inside].reduce(0, +) : 0
  }
}
