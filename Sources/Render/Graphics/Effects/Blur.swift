import FlipbookSupport

/// A Gaussian blur of a group's items.
package struct Blur: GroupEffect {
  /// The deviation across and down.
  package let sigma: Vector

  /// In deviations. A thousandth of the Gaussian lies beyond this on each side, which is under half a level.
  package static var cutoff: Double { 3 }

  package init(sigma: Vector) {
    self.sigma = Vector(sigma.x.clamped(to: 0...1e9), sigma.y.clamped(to: 0...1e9))
  }

  package var route: EffectRoute { .blur(self) }
  package var spreads: Bool { true }

  /// How far a pixel takes colour from.
  package var margin: Vector { Self.cutoff * sigma + 1 }

  package func reach(from content: Rect?) -> Rect? { content?.grown(by: margin) }

  package func transformed(by transform: Projection, near point: Vector) -> Blur {
    Blur(sigma: transform.apply(toDeviation: sigma, near: point))
  }

  /// How many texels an area of whole pixels is blurred on. A deviation spans two and a half of them at least, which
  /// keeps enlarging within a level of the true curve.
  package func texelCounts(across size: Vector) -> (x: Int, y: Int) {
    func count(_ axis: Int) -> Int {
      // With fewer, what is averaged into each would depend too much on where its parts lie.
      let fewest = 8.0
      let wanted = max((size[axis] / max(sigma[axis] / 2.5, 1)).rounded(.up), fewest)
      return Int(min(wanted, size[axis]).clamped(to: 1...1e9))
    }
    return (count(0), count(1))
  }

  /// The one blur that does what this and then `next` do.
  package func then(_ next: Blur) -> Blur {
    Blur(sigma: (sigma * sigma + next.sigma * next.sigma).squareRoot().quantized)
  }
}
