import FlipbookGraphics
import FlipbookImport
import FlipbookSupport
import FlipbookTypesetting
import Foundation

/// Code that has been set, word by word, from its top left.
struct Listing: Sendable {
  /// A word or a sign, which moves as one.
  struct Word: Sendable {
    let text: String
    let line: Int
    let look: CodeSpan.Look
    /// The left end of its baseline.
    let origin: Vector
    let lettering: Lettering
  }

  let font: UIFont
  let lineHeight: Double
  private(set) var text = ""
  private(set) var words: [Word] = []
  /// For each count of typed characters, the top of the caret.
  private(set) var stops: [Vector] = []
  private(set) var lineCount = 0
  private var width = 0.0

  var size: Vector { Vector(width, Double(lineCount) * lineHeight) }

  /// From the top of a line.
  var baseline: Double { ((lineHeight + font.ascender.native + font.descender.native) / 2).rounded() }

  init(_ spans: [CodeSpan], font: UIFont, lineHeight: Double, tabWidth: Int = 4) throws(FlipbookError) {
    self.font = font
    self.lineHeight = lineHeight
    var line: [CodeSpan] = []
    for span in spans {
      for (index, part) in span.text.split(separator: "\n", omittingEmptySubsequences: false).enumerated() {
        if index > 0 {
          try add(line)
          line = []
        }
        line += Self.words(in: part, after: line, tabWidth: tabWidth).map { CodeSpan(text: $0, look: span.look) }
      }
    }
    try add(line)
  }

  /// The top of the caret when a share of the characters has been typed.
  func stop(at share: Double) -> Vector { stops[Int(share.clamped(to: 0...1) * Double(stops.count - 1) + 1e-6)] }

  /// Runs of letters and digits, runs of spaces, and single signs. A tab becomes spaces up to the next stop.
  private static func words(in text: Substring, after line: [CodeSpan], tabWidth: Int) -> [String] {
    func kind(_ character: Character?) -> Int? {
      character.flatMap { $0.isLetter || $0.isNumber || $0 == "_" ? 0 : $0 == " " ? 1 : nil }
    }
    var column = text.contains("\t") ? line.reduce(0) { $0 + $1.text.count } : 0
    var words: [String] = []
    for character in text where character == "\t" || character.unicodeScalars.first?.isControl == false {
      let shown = character == "\t" ? String(repeating: " ", count: tabWidth - column % tabWidth) : String(character)
      column += shown.count
      if let own = kind(shown.first), own == kind(words.last?.last) {
        words[words.count - 1] += shown
      } else {
        words.append(shown)
      }
    }
    return words
  }

  private mutating func add(_ line: [CodeSpan]) throws(FlipbookError) {
    var rich = RichText()
    var ends: [Int] = []
    for span in line {
      var attributes = TextAttributes()
      attributes.fontWeight = span.look.isBold ? .bold : nil
      attributes.isItalic = span.look.isItalic ? true : nil
      rich.append(span.text, attributes)
      ends.append(rich.string.utf8.count)
    }
    var pen = Vector(0, Double(lineCount) * lineHeight)
    var set: [(left: Double, lettering: Lettering)?] = line.map { _ in nil }
    stops.append(pen)
    for cluster in line.isEmpty ? [] : try ClusteredLine(rich, font: font).clusters {
      let index = min(ends.partitioningIndex { $0 > cluster.offset }, line.count - 1)
      let left = set[index]?.left ?? pen.x
      set[index] = set[index] ?? (left, Lettering())
      set[index]?.lettering.append(Lettering(cluster), at: Vector(pen.x - left, 0))
      pen.x += cluster.advance
      stops.append(pen)
    }
    for case (let span, let (left, lettering)?) in zip(line, set)
    where span.text.first != " " || span.look.background != nil {
      words.append(
        Word(
          text: span.text, line: lineCount, look: span.look, origin: Vector(left, pen.y + baseline),
          lettering: lettering))
    }
    text += (lineCount == 0 ? "" : "\n") + rich.string
    width = max(width, pen.x)
    lineCount += 1
  }
}
