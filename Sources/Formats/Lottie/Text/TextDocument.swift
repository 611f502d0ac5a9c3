import FlipbookGraphics
import FlipbookSupport

/// A text layer's text and look, between two of its keyframes.
struct TextDocument {
  var text: String
  let font: String
  let size: Double
  let lineHeight: Double
  /// Added after each character.
  let spacing: Double
  let baselineShift: Double
  /// How much of a line's spare room lies at its left.
  let alignment: Double
  let box: Rect?
  let fill: Color?
  let stroke: Color?
  let strokeWidth: Double
  let isStrokeOnTop: Bool
  let isInCapitals: Bool

  init(_ json: JSONValue) throws(Problem) {
    text = json["t"]?.string ?? ""
    font = json["f"]?.string ?? ""
    size = (try json.number("s") ?? 10).clamped(to: 1e-3...1e6)
    lineHeight = try json.number("lh") ?? 1.2 * size
    spacing = (try json.number("tr") ?? 0) / 1000 * size
    baselineShift = try json.number("ls") ?? 0
    alignment = [1: 1, 2: 0.5, 4: 1, 5: 0.5][json.code("j")] ?? 0
    let extent = try json["sz"].map(Vector.init) ?? .zero
    box = extent.x > 0 ? Rect(origin: try json["ps"].map(Vector.init) ?? .zero, size: extent) : nil
    fill = try json["fc"].map(Color.init)
    stroke = try json["sc"].map(Color.init)
    strokeWidth = try json.number("sw") ?? 0
    isStrokeOnTop = json.flag("of")
    isInCapitals = json.code("ca") == 1
  }

  /// After Effects breaks a line without ending the paragraph by the control character 3.
  var paragraphs: [Substring] {
    (isInCapitals ? text.uppercased() : text).split(omittingEmptySubsequences: false) { $0.isNewline || $0 == "\u{3}" }
  }
}
