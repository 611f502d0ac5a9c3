import FlipbookGraphics
import Foundation

/// One property and its value, from an attribute or from CSS.
struct Declaration {
  let name: String
  let value: String
  var isImportant = false

  private static let paints: Set<String> = ["fill", "stroke", "color", "stop-color", "flood-color"]
  private static let lengths: Set<String> = [
    "stroke-width", "stroke-dashoffset", "fill-opacity", "stroke-opacity", "opacity", "font-size",
  ]
  private static let keywords: Set<String> = ["", "none", "inherit", "initial", "unset", "currentcolor"]

  static func all(in text: Substring) -> [Declaration] {
    text.split(separator: ";").flatMap { line -> [Declaration] in
      let sides = line.split(separator: ":", maxSplits: 1).map(\.trimmed)
      guard sides.count == 2 else { return [] }
      let isImportant = sides[1].hasSuffix("!important")
      let name = sides[0].hasPrefix("--") ? sides[0] : sides[0].lowercased()
      let value = isImportant ? sides[1].dropLast("!important".count).trimmed : sides[1]
      let parts = name == "font" ? longhands(ofFont: value) : [(name, value)]
      return parts.map { Declaration(name: $0, value: $1, isImportant: isImportant) }
    }
  }

  /// The parts of `italic bold 12px/1.2 Arial`.
  private static func longhands(ofFont value: String) -> [(String, String)] {
    let words = value.split(separator: " ")
    let size = words.firstIndex { word in
      let size = word.prefix { $0 != "/" }
      return CSS.decimal(size) == nil && Length(size) != nil
    }
    guard let size else { return [("font-size", value)] }
    let weight = words[..<size].first { $0.hasPrefix("bold") || CSS.decimal($0) != nil }
    let style = words[..<size].first { $0 == "italic" || $0 == "oblique" }
    return [
      ("font-style", String(style ?? "normal")), ("font-weight", String(weight ?? "normal")),
      ("font-size", String(words[size].prefix { $0 != "/" })),
      ("font-family", words[(size + 1)...].joined(separator: " ")),
    ]
  }

  /// One that is not gives way to the one before it, or to the parent's. Figma counts on that for wide colours.
  var isReadable: Bool {
    let isPaint = Self.paints.contains(name)
    guard isPaint || Self.lengths.contains(name) else { return true }
    let value = value.trimmed
    if Self.keywords.contains(value.lowercased()) || value.hasPrefix("var(") { return true }
    return isPaint ? value.hasPrefix("url(") || Color(svg: value) != nil : Length(value) != nil
  }
}

extension Color {
  init?(svg text: String) {
    // Inkscape and Illustrator may add the same colour for a printer.
    guard let color = CSS.color(text.components(separatedBy: " icc-color")[0]) else { return nil }
    self = color
  }
}
