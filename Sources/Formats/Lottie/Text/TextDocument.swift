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
  var fill: Color?
  var stroke: Color?
  let strokeWidth: Double
  let isStrokeOnTop: Bool
  let isInCapitals: Bool

  /// What `json` does not say is taken from `original`.
  init(_ json: JSONValue, over original: JSONValue?) throws(Problem) {
    func field(_ key: StaticString) -> JSONValue? { json[key] ?? original?[key] }
    func number(_ key: StaticString) throws(Problem) -> Double? { try field(key)?.requiredNumber() }
    text = field("t")?.string ?? ""
    font = field("f")?.string ?? ""
    size = (try number("s") ?? 10).clamped(to: 1e-3...1e6)
    lineHeight = try number("lh") ?? 1.2 * size
    spacing = (try number("tr") ?? 0) / 1000 * size
    baselineShift = try number("ls") ?? 0
    alignment = [1: 1, 2: 0.5, 4: 1, 5: 0.5][field("j")?.number] ?? 0
    let extent = try field("sz").map(Vector.init) ?? .zero
    box = extent.x > 0 ? Rect(origin: try field("ps").map(Vector.init) ?? .zero, size: extent) : nil
    fill = try field("fc").map(Color.init)
    stroke = try field("sc").map(Color.init)
    strokeWidth = try number("sw") ?? 0
    isStrokeOnTop = field("of")?.number ?? 0 != 0
    isInCapitals = field("ca")?.number == 1
  }

  /// After Effects breaks a line without ending the paragraph by the control character 3.
  var paragraphs: [Substring] {
    (isInCapitals ? text.uppercased() : text).split(omittingEmptySubsequences: false) { $0.isNewline || $0 == "\u{3}" }
  }
}
