/// How some text differs from what its label or layer says.
package struct TextAttributes: Equatable, Sendable {
  package var font: UIFont?
  // Changes to the font, part by part.
  package var fontNames: [FontName]?
  package var fontSize: Double?
  package var fontWeight: UIFont.Weight?
  package var isItalic: Bool?

  package var color: UIColor?
  package var backgroundColor: UIColor?
  package var kern: Double?
  package var baselineOffset = 0.0
  package var underline: NSUnderlineStyle = []
  package var strikethrough: NSUnderlineStyle = []
  var underlineColor: UIColor?
  var strikethroughColor: UIColor?
  /// In hundredths of the font's size. The text is filled as well only if this is not above 0.
  var strokeWidth = 0.0
  var strokeColor: UIColor?
  /// The OpenType features that are turned off.
  var disabledFeatures: [String] = []
  var paragraph: Paragraph?

  package init() {}

  fileprivate var summary: String {
    let values: KeyValuePairs<String, Any?> = [
      "font": font, "fonts": fontNames?.map(\.typeface.family).joined(separator: ", "), "size": fontSize,
      "weight": fontWeight?.name,
      "italic": isItalic, "color": color?.color(in: .light).hex, "background": backgroundColor?.color(in: .light).hex,
      "kern": kern,
      "baselineOffset": baselineOffset == 0 ? nil : baselineOffset, "underline": underline.isEmpty ? nil : true,
      "strikethrough": strikethrough.isEmpty ? nil : true,
    ]
    let given = values.compactMap { key, value in value.map { "\(key) \(Value(any: $0))" } }
    return given.isEmpty ? "" : " (\(given.joined(separator: ", ")))"
  }

  func font(from base: UIFont) -> UIFont {
    let named = fontNames.map((font ?? base).with(names:)) ?? font ?? base
    return named.with(
      size: fontSize.map { CGFloat($0) }, weight: fontWeight,
      isItalic: isItalic ?? (base.isItalic && font == nil ? true : nil))
  }
}

/// Text as runs, each with attributes of its own.
package struct RichText: Equatable, Sendable, StyledText {
  struct Run: Equatable, Sendable {
    /// A byte offset.
    var end: Int
    var attributes: TextAttributes
  }

  package private(set) var string = ""
  var runs: [Run] = []
  /// The attributes that it was given and cannot show.
  var ignoredKeys: Set<String> = []

  package init() {}

  package mutating func append(_ text: String, _ attributes: TextAttributes) {
    guard !text.isEmpty else { return }
    string += text
    if runs.last?.attributes == attributes { runs.removeLast() }
    runs.append(Run(end: string.utf8.count, attributes: attributes))
  }
}

extension RichText: ValueDescribing, Hashable {
  /// Each run's text, with its attributes in brackets.
  package var stableDescription: String {
    let bytes = Array(string.utf8)
    return zip([0] + runs.map(\.end), runs).map { start, run in
      String(decoding: bytes[start..<run.end], as: UTF8.self).quotedForJSON + run.attributes.summary
    }.joined(separator: " ")
  }

  package func hash(into hasher: inout Hasher) { hasher.combine(string) }
}
