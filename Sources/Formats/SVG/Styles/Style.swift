import FlipbookGraphics

/// The properties that hold for an element: its own, and those that it inherits.
struct Style {
  private var inherited: [String: String] = [:]
  private var own: [String: String] = [:]
  private(set) var fontSize = 16.0
  /// What percentages are of.
  var viewport: Vector
  /// Inside a `<clipPath>` only the shapes' areas count.
  var isClipping = false

  private static let inheritable: Set<String> = [
    "color", "fill", "fill-opacity", "fill-rule", "clip-rule", "stroke", "stroke-width", "stroke-opacity",
    "stroke-linecap", "stroke-linejoin", "stroke-miterlimit", "stroke-dasharray", "stroke-dashoffset", "paint-order",
    "marker", "marker-start", "marker-mid", "marker-end", "visibility", "font-family", "font-weight", "font-style",
    "letter-spacing", "text-anchor", "dominant-baseline", "text-decoration", "text-decoration-line", "text-transform",
    "word-spacing", "writing-mode", "direction",
  ]

  init(currentColor: Color?, viewport: Vector) {
    inherited["color"] = currentColor?.hex
    self.viewport = viewport
  }

  /// About how many values a child inherits, and may read again.
  var weight: Int { inherited.weight }

  /// The style of a child that has these declarations.
  func applying(_ declarations: [String: String]) -> Style {
    var style = self
    style.own = declarations
    for (name, value) in declarations where Self.inheritable.contains(name) || name.hasPrefix("--") {
      let word = value.trimmed.lowercased()
      if word != "inherit", word != "", name != "color" || word != "currentcolor" { style.inherited[name] = value }
    }
    if let size = style["font-size"].flatMap({ Length($0) }) {
      style.fontSize = size.resolved(in: fontSize, fontSize: fontSize)
    }
    for (name, value) in declarations where !Self.inheritable.contains(name) && value == "inherit" {
      style.own[name] = own[name]
    }
    return style
  }

  /// With a variable's value in place of `var(--name, fallback)`.
  subscript(name: String) -> String? {
    var value = (Self.inheritable.contains(name) ? inherited[name] : own[name])?.trimmed
    for _ in 0..<8 {
      guard let call = value, call.hasPrefix("var("), call.hasSuffix(")") else { break }
      let arguments = call.dropFirst(4).dropLast().split(separator: ",", maxSplits: 1).map(\.trimmed)
      value = arguments.first.flatMap { inherited[$0]?.trimmed } ?? arguments.dropFirst().first
    }
    return value
  }
}
