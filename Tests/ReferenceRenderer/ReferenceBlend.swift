import FlipbookCore

/// W3C's Compositing and Blending, as its text gives it. The mode has `CGBlendMode`'s name; colours are premultiplied.
package func referenceBlend(_ mode: String, _ top: SIMD4<Double>, over under: SIMD4<Double>) -> SIMD4<Double> {
  let (a, b) = (top.w, under.w)
  let shares: [String: (top: Double, under: Double)] = [
    "normal": (1, 1 - a), "clear": (0, 0), "copy": (1, 0), "sourceIn": (b, 0), "sourceOut": (1 - b, 0),
    "sourceAtop": (b, 1 - a), "destinationOver": (1 - b, 1), "destinationIn": (0, a), "destinationOut": (0, 1 - a),
    "destinationAtop": (1 - b, a), "xor": (1 - b, 1 - a), "plusLighter": (1, 1),
  ]
  if let share = shares[mode] { return pointwiseMin(top * share.top + under * share.under, .one) }
  if mode == "plusDarker" {
    let (alpha, darkness) = (min(a + b, 1), (a - top) + (b - under))
    return pointwiseMax(alpha - darkness, .zero)
  }
  let mixed = mix(mode, a > 0 ? top.xyz / a : .zero, b > 0 ? under.xyz / b : .zero)
  let apart: SIMD4<Double> = top * (1 - b) + under * (1 - a)
  return SIMD4(mixed, 1) * (a * b) + apart
}

private typealias Channels = SIMD3<Double>

private func mix(_ mode: String, _ top: Channels, _ under: Channels) -> Channels {
  switch mode {
  case "hue": withLuminosity(of: under, withSaturation(of: under, top))
  case "saturation": withLuminosity(of: under, withSaturation(of: top, under))
  case "color": withLuminosity(of: under, top)
  case "luminosity": withLuminosity(of: top, under)
  default: Channels((0..<3).map { mix(mode, top[$0], under[$0]) })
  }
}

private func mix(_ mode: String, _ s: Double, _ b: Double) -> Double {
  switch mode {
  case "multiply": return s * b
  case "screen": return s + b - s * b
  case "overlay": return mix("hardLight", b, s)
  case "darken": return min(s, b)
  case "lighten": return max(s, b)
  case "colorDodge": return b == 0 ? 0 : s == 1 ? 1 : min(1, b / (1 - s))
  case "colorBurn": return b == 1 ? 1 : s == 0 ? 0 : 1 - min(1, (1 - b) / s)
  case "hardLight": return s <= 0.5 ? mix("multiply", 2 * s, b) : mix("screen", 2 * s - 1, b)
  case "softLight":
    let lifted: Double = b <= 0.25 ? ((16 * b - 12) * b + 4) * b : b.squareRoot()
    let room: Double = s <= 0.5 ? b * (1 - b) : lifted - b
    return b + (2 * s - 1) * room
  case "difference": return abs(s - b)
  default: return s + b - 2 * s * b
  }
}

private func luminosity(_ color: Channels) -> Double { (color * Channels(0.3, 0.59, 0.11)).sum() }

private func withSaturation(of model: Channels, _ color: Channels) -> Channels {
  color.max() > color.min()
    ? (color - color.min()) * ((model.max() - model.min()) / (color.max() - color.min())) : .zero
}

private func withLuminosity(of model: Channels, _ color: Channels) -> Channels {
  let level = luminosity(model)
  var result = color + (level - luminosity(color))
  let (low, high) = (result.min(), result.max())
  if low < -1e-12 { result = level + (result - level) * (level / (level - low)) }
  if high > 1 + 1e-12 { result = level + (result - level) * ((1 - level) / (high - level)) }
  return result
}
