/// Reads RFC 8259. Foundation's reader has no places and hides repeated keys, and libyaml refuses some valid JSON.
struct JSONReader {
  private let text: [UInt8]
  private var index = 0
  private var line = 1
  /// Where the line starts, moved on by the bytes that continue a character.
  private var lineStart = 0

  static func read(_ text: [UInt8]) throws(Problem) -> Node {
    var reader = JSONReader(text: text)
    let root = try reader.value(depth: 0)
    guard reader.peek() == nil else { throw reader.unexpected("the end of the file") }
    return root
  }

  private func node(_ content: Node.Content) -> Node { Node(content, line: line, column: index - lineStart + 1) }

  /// The next byte that is not white space.
  private mutating func peek() -> Unicode.Scalar? {
    while index < text.count {
      let next = Unicode.Scalar(text[index])
      guard next == " " || next == "\t" || next == "\r" || next == "\n" else { return next }
      index += 1
      if next == "\n" || (next == "\r" && current != "\n") { (line, lineStart) = (line + 1, index) }
    }
    return nil
  }

  private var current: Unicode.Scalar? { index < text.count ? Unicode.Scalar(text[index]) : nil }

  private mutating func take(_ character: Unicode.Scalar) -> Bool {
    guard peek() == character else { return false }
    index += 1
    return true
  }

  private mutating func value(depth: Int) throws(Problem) -> Node {
    let first = peek()
    let place = node(.null)
    guard depth <= Node.deepest else { throw place.problem(.nestedTooDeeply) }
    switch first {
    case "{": return place.with(.map(try children(until: "}", depth: depth)))
    case "[": return place.with(.list(try children(until: "]", depth: depth)))
    case "\"": return place.with(.quoted(try string()))
    default:
      let start = index
      while let current, current == "-" || current == "+" || current == "." || isalnum(Int32(current.value & 0x7F)) != 0
      { index += 1 }
      let word = String(decoding: text[start..<index], as: UTF8.self)
      if word == "null" { return place }
      guard
        word == "true" || word == "false"
          || (first.map { $0 == "-" || ("0"..."9").contains($0) } == true && Double(word) != nil)
      else {
        index = start
        throw unexpected("a value")
      }
      return place.with(.plain(word))
    }
  }

  private mutating func children(until close: Unicode.Scalar, depth: Int) throws(Problem) -> Node.Children {
    index += 1
    var nodes: [Node] = []
    if take(close) { return Node.Children([]) }
    repeat {
      if peek() == close { throw node(.null).problem("JSON allows no comma before '\(close)'") }
      if close == "}" {
        guard peek() == "\"" else { throw unexpected("a key in double quotes") }
        nodes.append(try value(depth: depth))
        guard take(":") else { throw unexpected("':'") }
      }
      nodes.append(try value(depth: depth + 1))
    } while take(",")
    guard take(close) else { throw unexpected("',' or '\(close)'") }
    return Node.Children(nodes)
  }

  private mutating func string() throws(Problem) -> String {
    index += 1
    var (result, start) = ("", index)
    while let character = current, character >= " " {
      guard character == "\"" || character == "\\" else {
        if text[index] & 0xC0 == 0x80 { lineStart += 1 }
        index += 1
        continue
      }
      result += String(decoding: text[start..<index], as: UTF8.self)
      if character == "\"" {
        index += 1
        return result
      }
      result += try escapes()
      start = index
    }
    throw unexpected("the closing quote")
  }

  /// A run of escapes, together so that a surrogate pair becomes one character.
  private mutating func escapes() throws(Problem) -> String {
    let simple: [Unicode.Scalar?: UInt16] = ["\"": 34, "\\": 92, "/": 47, "b": 8, "f": 12, "n": 10, "r": 13, "t": 9]
    var units: [UInt16] = []
    while current == "\\" {
      index += 1
      let digits = String(decoding: text.dropFirst(index + 1).prefix(4), as: UTF8.self)
      let coded =
        current == "u" && digits.count == 4 && digits.allSatisfy(\.isHexDigit) ? UInt16(digits, radix: 16) : nil
      guard let unit = coded ?? simple[current] else { throw unexpected("an escape such as \\n or \\u00e9") }
      units.append(unit)
      index += coded == nil ? 1 : 5
    }
    return String(decoding: units, as: UTF16.self)
  }

  private func unexpected(_ wanted: String) -> Problem {
    let found = String(decoding: text.dropFirst(index).prefix(4), as: UTF8.self).first
    let hint = found == "/" || found == "#" ? "; JSON has no comments, but YAML has" : ""
    let name = found.map { $0.isNewline ? "the end of the line" : "'\($0)'" } ?? "the end of the file"
    return node(.null).problem("expected \(wanted), not \(name)\(hint)")
  }
}
