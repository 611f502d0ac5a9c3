import FlipbookGraphics
import FlipbookImport
import FlipbookRenderTree
import FlipbookSupport

/// What fills or strokes a shape.
enum ShapePaint {
  /// A colour or a gradient.
  case value(Animated<Value>)
  case pattern(Part)

  func applied(to shape: Part, as property: Property) -> Part {
    switch self {
    case .value(let value): shape.with(property, value)
    case .pattern(let tiles): tiles.masked(by: shape.with(property, .color(.white)))
    }
  }

  /// A stroke that has its width in the file's coordinates. The path is taken there, stroked, and brought back.
  func unscaled(on shape: Part, _ path: Animated<CGPath>, toFile: Animated<Projection>) -> Part {
    var moved = shape
    moved.animations.removeAll { $0.property == .path }
    moved.set(.path, to: path.combine(toFile) { .path($0.transformed(by: $1)) })
    func broughtBack(_ color: Animated<Value>) -> Part {
      let back = toFile.map { $0.inverse ?? Projection(scale: .zero) }
      return Drawn(moved.with(.strokeColor, color), box: Animated(nil)).placed(by: back).part
    }
    switch self {
    case .pattern(let tiles): return tiles.masked(by: broughtBack(Animated(.color(.white))))
    case .value(let value):
      return broughtBack(
        value.combine(toFile) { value, toFile in
          guard case .gradient(var gradient) = value else { return value }
          gradient.placement = gradient.placement.then(toFile).quantized
          return .gradient(gradient)
        })
    }
  }
}

extension Importer {
  /// `property` is `fill` or `stroke`, and `area` is all that it may have to cover.
  func paint(_ property: String, of styled: Styled, box: Animated<Rect>, covering area: Animated<Rect>) throws(Problem)
    -> ShapePaint?
  {
    let opacity = styled.animated([property + "-opacity"]) { $0.fraction(property + "-opacity") ?? 1 }
    var (name, owner) = (property, styled)
    var outer = contexts
    while let word = owner.style[name], word == "context-fill" || word == "context-stroke" {
      contextualShapes += 1
      guard let context = outer.popLast() else { return nil }
      (name, owner) = (String(word.trimmingPrefix("context-")), context)
    }
    guard let link = owner.style[name], link.hasPrefix("url(") else { return color(name, of: owner, opacity: opacity) }
    if outer.count < contexts.count { styled.warn("fits its context's gradient or pattern to itself") }
    let paint: ShapePaint?
    switch target(of: link)?.name {
    case "linearGradient", "radialGradient":
      paint = try following(name, of: owner, kind: nil) { element throws(Problem) in
        try gradient(definition(element, for: styled), opacity: opacity, box: box, covering: area).map(ShapePaint.value)
      }
    case "pattern":
      paint = try following(name, of: owner, kind: nil) { element throws(Problem) in
        try tiles(definition(element, for: styled), box: box, covering: area).map { tiles in
          .pattern(tiles.wrapped { $0.set(.opacity, to: opacity.map(Value.number)) })
        }
      }
    default:
      paint = nil
      if link.call != nil {
        owner.warn("has '\(link.prefix(80))' for '\(name)', which is no gradient or pattern in this file")
      }
    }
    return paint ?? color(name, of: owner, opacity: opacity)
  }

  /// The paint's colour, or the one that follows its link.
  private func color(_ name: String, of styled: Styled, opacity: Animated<Double>) -> ShapePaint? {
    let color = styled.animated([name, "color"]) { properties -> Color? in
      guard let text = properties[name] else { return name == "fill" ? properties.style.black : nil }
      return properties.color(spelled: text.hasPrefix("url(") ? text.drop { $0 != ")" }.dropFirst().trimmed : text)
    }
    guard color.constant != .some(nil) else { return nil }
    return .value(
      color.combine(opacity) { color, opacity in color.map { .color($0.withAlpha($0.alpha * opacity)) } ?? .none })
  }
}
