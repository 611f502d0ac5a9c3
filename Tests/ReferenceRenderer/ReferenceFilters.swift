import FlipbookCore

/// Filters on a square picture of premultiplied pixels, by direct convolution and CSS's matrices.
package struct ReferenceFilters {
  package typealias Picture = [SIMD4<Double>]

  private let side: Int
  /// For a backdrop, the pixels that a blur takes in.
  private let area: PixelRect?

  package init(side: Int, backdropArea: PixelRect? = nil) {
    self.side = side
    area = backdropArea
  }

  /// `scale` is pixels to a point.
  package func apply(_ filters: [Any]?, to picture: Picture, scale: Double) -> Picture {
    (filters as? [CAFilter] ?? []).reduce(picture) { picture, filter in
      func input(_ key: String) -> Double { (filter.value(forKey: key) as? NSNumber)?.doubleValue ?? 0 }
      guard filter.name != "gaussianBlur" else { return blur(picture, sigma: input("inputRadius") * scale) }
      let rows = Self.matrix(of: filter, amount: input("inputAmount"), angle: input("inputAngle"))
      return picture.map { ink in
        guard ink.w > 0 else { return ink }
        let straight = [ink.x / ink.w, ink.y / ink.w, ink.z / ink.w, ink.w, 1]
        let changed = SIMD4(rows.map { zip($0, straight).map(*).reduce(0, +).clamped(to: 0...1) })
        return SIMD4(changed.xyz, 1) * changed.w
      }
    }
  }

  package func blur(_ picture: Picture, sigma: Double) -> Picture {
    let seen = area ?? PixelRect(width: side, height: side)
    func weight(_ shift: Int) -> Double {
      (erf((Double(shift) + 0.5) / sigma / 2.0.squareRoot()) - erf((Double(shift) - 0.5) / sigma / 2.0.squareRoot()))
        / 2
    }
    let weights = (0..<side).map(weight)
    return [(1, seen.left..<seen.right), (side, seen.top..<seen.bottom)].reduce(picture) { picture, axis in
      picture.indices.map { index in
        let (step, place) = (axis.0, index / axis.0 % side)
        let sum = axis.1.reduce(SIMD4<Double>.zero) {
          $0 + picture[index + ($1 - place) * step] * weights[abs($1 - place)]
        }
        return area == nil ? sum : sum / max(axis.1.reduce(0) { $0 + weights[abs($1 - place)] }, 1e-300)
      }
    }
  }

  private static func matrix(of filter: CAFilter, amount s: Double, angle: Double) -> [[Double]] {
    func colors(_ rows: [[Double]], bias: Double = 0) -> [[Double]] {
      rows.map { $0 + [0, bias] } + [[0, 0, 0, 1, 0]]
    }
    let luma = [0.213, 0.715, 0.072]
    func towardsGrey(_ share: Double) -> [[Double]] {
      (0..<3).map { row in (0..<3).map { luma[$0] * (1 - share) + (row == $0 ? share : 0) } }
    }
    switch filter.name {
    case "colorSaturate": return colors(towardsGrey(s))
    case "colorBrightness": return colors(towardsGrey(1), bias: s)
    case "colorContrast": return colors([[s, 0, 0], [0, s, 0], [0, 0, s]], bias: 0.5 - s / 2)
    case "colorHueRotate":
      let sines = [[-0.213, -0.715, 0.928], [0.143, 0.140, -0.283], [-0.787, 0.715, 0.072]]
      return colors(zip(towardsGrey(cos(angle)), sines).map { zip($0, $1).map { $0 + $1 * sin(angle) } })
    default:
      let numbers = (filter.value(forKey: "inputColorMatrix") as? [NSNumber] ?? []).map(\.doubleValue)
      return (0..<4).map { Array(numbers[5 * $0..<5 * $0 + 5]) }
    }
  }
}
