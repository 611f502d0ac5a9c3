import FlipbookSupport

/// What a node is to the scene, as far as that changes how it is expanded.
enum Role: Hashable {
  case value
  /// Stays as it is typed, unless all of it is a variable.
  case text
  /// Of a file, a font or a layer. It holds no arithmetic.
  case name
  /// Keeps both sides of `{light, dark}`, so that both are checked.
  case color
  case layer
  case layers
  /// What `insert` takes.
  case insertion
  /// What `set` takes.
  case changes
  /// A map whose keys are the user's own names.
  case names
  /// A variable where it is declared. Only the variables in it are checked.
  case declaration

  private static let textKeys: Set = ["text", "string", "attributedtext", "id", "name", "key", "numberformat", "alt"]

  private static let nameKeys: Set = [
    "contents", "image", "animationimages", "source", "font", "layer", "parent", "remove", "startanimating",
    "stopanimating", "actionsfrom", "moves", "along", "around", "language",
  ]

  /// That of a list's items.
  var ofItems: Role {
    switch self {
    case .layers: .layer
    case .color: .value
    default: self
    }
  }

  /// That of the value under a key, which is folded.
  func ofValue(under key: String) -> Role {
    switch (self, key) {
    case (.declaration, _), (_, "<<"): self
    case (.names, _): .value
    case (.changes, _): Role.value.ofValue(under: String(key.split(separator: ".").last ?? ""))
    case (.layer, "sublayers"), (.layer, "subviews"), (_, "layers"): .layers
    case (.layer, "mask"), (.insertion, "layer"): .layer
    case (.layer, "onfinish"), (.layer, "slots"), (.layer, "recolor"): .names
    case (_, "insert"): .insertion
    case (_, "set"): .changes
    case (.color, "light"), (.color, "dark"), (_, "background"): .color
    case _ where Self.textKeys.contains(key): .text
    case _ where Self.nameKeys.contains(key): .name
    default: key.hasSuffix("color") ? .color : .value
    }
  }
}

extension Node {
  /// The keys that make a map stand for something else.
  private static let activeKeys: Set = ["use", "with", "each", "light", "format"]
  private static let longestActiveKey = activeKeys.map(\.count).max() ?? 0

  /// Whether expanding would surely leave it as it is. Most of a large scene is passed over by this.
  var isInert: Bool {
    if let children { return children.isInert }
    guard let text = scalar else { return true }
    if text.utf8.contains(UInt8(ascii: "$")) { return false }
    if text.utf8.contains(UInt8(ascii: "(")) { return !text.contains("calc(") }
    let startsWithLetter = text.utf8.first ?? 0 >= UInt8(ascii: "A")
    return !startsWithLetter || text.utf8.count > Self.longestActiveKey || !Self.activeKeys.contains(text.folded)
  }
}
