/// A file's text, with edits that keep every line where it was.
struct EditedText {
  private let bytes: [UInt8]
  private var edits: [(range: Range<Int>, text: String)] = []

  init(_ text: String) { bytes = Array(text.utf8) }

  /// Pads `text` so that all that follows stays on its line, and if it can in its column.
  mutating func replace(_ range: Range<Int>, with text: String) {
    let old = bytes[range]
    let breaks = old.count { $0 == UInt8(ascii: "\n") }
    let lastLine = old.reversed().prefix { $0 != UInt8(ascii: "\n") }.count
    let spaces = breaks == 0 ? max(lastLine - text.utf8.count, 0) : lastLine
    rename(range, to: text + String(repeating: "\n", count: breaks) + String(repeating: " ", count: spaces))
  }

  /// With no padding.
  mutating func rename(_ range: Range<Int>, to text: String) { edits.append((range, text)) }
  mutating func insert(_ text: String, at offset: Int) { rename(offset..<offset, to: text) }

  var whole: String { self[bytes.indices] }

  /// A part of the text, with the edits so far. An edit inside another is dropped.
  subscript(range: Range<Int>) -> String {
    var output = [UInt8]()
    var offset = range.lowerBound
    let ordered = edits.enumerated().sorted { a, b in
      (a.1.range.lowerBound, a.1.range.isEmpty ? 0 : 1, -a.1.range.count, a.0) < (
        b.1.range.lowerBound, b.1.range.isEmpty ? 0 : 1, -b.1.range.count, b.0
      )
    }
    for (_, edit) in ordered where edit.range.lowerBound >= offset && edit.range.upperBound <= range.upperBound {
      output += bytes[offset..<edit.range.lowerBound] + edit.text.utf8
      offset = edit.range.upperBound
    }
    return String(decoding: output + bytes[offset..<range.upperBound], as: UTF8.self)
  }
}
