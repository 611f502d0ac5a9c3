import FlipbookGraphics
import FlipbookImport
import FlipbookSupport

/// The properties that hold for an element: its own, and those that it inherits.
struct Style: Sendable {
  /// A value that cannot be read. It is told of only if something asks for the property.
  struct Rejection: Sendable {
    let place: ImportJob.Place
    let message: String
  }

  private var inherited: [String: String] = [:]
  private var own: [String: String] = [:]
  /// The properties that are animated, here or on an element that they are inherited from.
  var motions: [String: Animated<String?>] = [:]
  /// The values that its own animations name, so that they can be checked.
  var keyframes: [String: [String]] = [:]
  private(set) var rejections: [String: Rejection] = [:]
  private(set) var variables = Variables()
  private(set) var fontSize = 16.0
  private var rootFontSize = 16.0
  private let appearance: Appearance
  let recoloring: Recoloring?
  /// What percentages are of.
  var viewport: Vector
  /// Takes the element's coordinates to the file's. Only its turn, scale and skew are right.
  var toFile = Animated(Projection.identity)
  /// Inside a `<clipPath>` only the shapes' areas count.
  var isClipping = false

  private static let inheritable: Set<String> = [
    "color", "fill", "fill-opacity", "fill-rule", "clip-rule", "stroke", "stroke-width", "stroke-opacity",
    "stroke-linecap", "stroke-linejoin", "stroke-miterlimit", "stroke-dasharray", "stroke-dashoffset", "paint-order",
    "marker-start", "marker-mid", "marker-end", "visibility", "shape-rendering", "image-rendering",
    "color-interpolation", "color-interpolation-filters", "font-family", "font-size", "font-weight", "font-style",
    "font-variant", "font-stretch", "font-size-adjust", "font-variant-ligatures", "font-kerning", "letter-spacing",
    "word-spacing", "line-height",
    "white-space", "text-anchor", "text-align", "text-transform", "text-shadow", "dominant-baseline",
    "writing-mode", "direction",
  ]

  private static let attributesOnly: Set<String> = ["x", "y", "dx", "dy", "textLength", "offset"]

  init(currentColor: Color?, appearance: Appearance, viewport: Vector, recoloring: Recoloring?) {
    self.recoloring = recoloring
    inherited["color"] = currentColor?.hex
    self.appearance = appearance
    self.viewport = viewport
  }

  /// Those of its own properties whose names start with `prefix`.
  func names(startingWith prefix: String) -> [String] { own.keys.filter { $0.hasPrefix(prefix) }.sorted() }

  /// Without its animation.
  subscript(name: String) -> String? { own[name] ?? inherited[name] }

  /// About how many values it has from elsewhere, which may be read again at each use.
  var weight: Int { inherited.weight + variables.work + motions.count }

  /// Whether one element is sure to look the same with this style as with `other`.
  func looksLike(_ other: Style) -> Bool {
    motions.isEmpty && other.motions.isEmpty && inherited == other.inherited && own == other.own
      && variables == other.variables && fontSize == other.fontSize && viewport == other.viewport
      && isClipping == other.isClipping
  }

  /// The style of a child that has these declarations, from the weakest to the strongest.
  func applying(_ declarations: [Declaration], of element: Element) -> Style {
    var style = self
    style.own = [:]
    style.keyframes = [:]
    if !motions.isEmpty { style.motions = motions.filter { Self.inheritable.contains($0.key) } }
    if !rejections.isEmpty { style.rejections = rejections.filter { Self.inheritable.contains($0.key) } }
    if let scheme = declarations.last(where: { $0.name == "color-scheme" })?.value.words {
      style.variables.isDark = scheme.contains("dark") && (appearance == .dark || !scheme.contains("light"))
    }
    style.variables.set(declarations.filter { $0.name.hasPrefix("--") })
    let (values, unreadable) = style.values(of: declarations)
    for (name, value) in values { style.set(name, to: value, under: self) }
    for (name, value) in unreadable {
      style.rejections[name] = Rejection(
        place: element.place, message: "\(element.tag) \(Self.complaint(of: value, for: name))")
    }
    if element.parent == nil { style.rootFontSize = style.fontSize }
    return style
  }

  /// A gradient, a pattern or a filter takes what it lacks from the one that it links to.
  mutating func adopt(_ other: Style, where takes: (String) -> Bool) {
    motions.merge(other.motions.filter { own[$0.key] == nil && takes($0.key) }) { own, _ in own }
    own.merge(other.own.filter { takes($0.key) }) { own, _ in own }
  }

  /// The strongest value of each property that can be read, and any stronger one that cannot.
  private mutating func values(of declarations: [Declaration]) -> (
    values: [String: String], unreadable: [String: String]
  ) {
    var values: [String: String] = [:]
    var unreadable: [String: String] = [:]
    for var declaration in declarations where !declaration.name.hasPrefix("--") {
      if declaration.needsSubstitution { declaration.value = variables.substituted(in: declaration.value) ?? "unset" }
      if rootFontSize != 16, declaration.value.hasSuffix("rem"), let count = CSS.decimal(declaration.value.dropLast(3))
      {
        declaration.value = "\(count * rootFontSize)px"
      }
      for part in declaration.longhands {
        let isReadable = part.isReadable
        if isReadable { values[part.name] = recolored(part.value, of: part.name) }
        // Figma writes a wide colour after the same in sRGB.
        let hasTwin = part.value.hasPrefix("color(") && values[part.name] != nil
        unreadable[part.name] = isReadable || hasTwin ? nil : part.value
      }
    }
    return (values, unreadable)
  }

  /// A value as the file has it, with the colour that is to take its place.
  func recolored(_ value: String, of name: String) -> String {
    guard let recoloring, name == "fill" || name == "stroke" || name.hasSuffix("color"), let color = Color(svg: value)
    else { return value }
    let new = recoloring.apply(to: color)
    return new == color ? value : new.hex
  }

  /// The colour of what the file gives none.
  var black: Color { recoloring?.apply(to: .black) ?? .black }

  static func complaint(of value: String, for name: String) -> String {
    "has '\(value.prefix(40))' for '\(name)', which cannot be read and is left out"
  }

  private mutating func set(_ name: String, to value: String, under parent: Style) {
    guard Self.inheritable.contains(name) else {
      let inherits = value == "inherit" && !Self.attributesOnly.contains(name)
      own[name] = inherits ? parent.own[name] ?? "initial" : value
      return
    }
    let word = value.lowercased()
    guard !["", "inherit", "unset"].contains(word), name != "color" || word != "currentcolor" else { return }
    motions[name] = nil
    rejections[name] = nil
    inherited[name] = word == "initial" ? nil : value
    if name == "font-size" { fontSize = Length(fontSize: word)?.resolved(in: fontSize, fontSize: fontSize) ?? 16 }
    if name == "font-weight" { inherited[name] = Self.weight(word, under: parent[name]) }
  }

  /// A font's weight as a number.
  private static func weight(_ word: String, under parent: String?) -> String {
    let outer = parent.flatMap(CSS.decimal) ?? 400
    return switch (word, outer) {
    case ("bolder", ..<350), ("lighter", 550..<750), ("normal", _): "400"
    case ("bolder", ..<550), ("lighter", 750...), ("bold", _): "700"
    case ("bolder", _): "900"
    case ("lighter", _): "100"
    default: word
    }
  }
}
