/// A file's text, and its nodes.
struct Document {
  private let text: [UInt8]

  init(_ file: [UInt8]) throws(Problem) { text = try Self.utf8(file) }

  func root(isJSON: Bool) throws(Problem) -> Node {
    do {
      if isJSON { return try JSONReader.read(text) }
      return try YAMLReader.read(text)
    } catch {
      // libyaml refuses some valid JSON.
      if !isJSON, let json = try? JSONReader.read(text) { return json }
      throw pastingMistake(upTo: error.line) ?? error
    }
  }

  private var lines: [Substring] {
    String(decoding: text, as: UTF8.self).split(omittingEmptySubsequences: false) {
      $0 == "\n" || $0 == "\r" || $0 == "\r\n"
    }
  }

  /// What comes along when text is copied from a page, and makes a parser stumble there or a little later.
  private func pastingMistake(upTo last: Int) -> Problem? {
    for (index, line) in lines.prefix(last).enumerated() {
      if line.hasPrefix("```") || line.hasPrefix("~~~") {
        return Problem(
          line: index + 1, column: 1, error: .invalid("this is a Markdown fence; remove it and its partner"))
      }
      if let space = line.firstRange(of: /(^ *|[:,\[{] *|^ *-)[\u{A0}\u{202F}]/) {
        let column = line.distance(from: line.startIndex, to: space.upperBound)
        return Problem(line: index + 1, column: column, error: .invalid("this is a no-break space; type a plain one"))
      }
    }
    return nil
  }

  /// What to add to a mistake on a line that has a space which only looks like one.
  func hint(forLine number: Int) -> String? {
    guard text.contains(0xC2) || text.contains(0xE2), let line = lines.dropFirst(number - 1).first,
      let index = line.firstIndex(where: { $0 == "\u{A0}" || $0 == "\u{202F}" })
    else { return nil }
    return "; column \(line.distance(from: line.startIndex, to: index) + 1) has a no-break space, so type a plain one"
  }

  /// The text as UTF-8 with no byte order mark. UTF-16 is known by its mark, or by its first character being ASCII.
  private static func utf8(_ file: [UInt8]) throws(Problem) -> [UInt8] {
    let isBigEndian = file.starts(with: [0xFE, 0xFF]) || file.first == 0
    var text = file
    if isBigEndian || file.starts(with: [0xFF, 0xFE]) || file.dropFirst().first == 0 {
      let units = stride(from: 0, to: file.count - 1, by: 2).map { index in
        let unit = UInt16(file[index]) | UInt16(file[index + 1]) << 8
        return isBigEndian ? unit.byteSwapped : unit
      }
      guard file.count.isMultiple(of: 2), !units.contains(0), let decoded = String(validating: units, as: UTF16.self)
      else {
        throw Problem(line: 1, column: 1, error: .invalid("the file is not text in UTF-8 or UTF-16"))
      }
      text = Array(decoded.utf8)
    }
    if text.starts(with: [0xEF, 0xBB, 0xBF]) { text.removeFirst(3) }
    guard String(validating: text, as: UTF8.self) == nil else { return text }
    let offset = zip(text, String(decoding: text, as: UTF8.self).utf8).prefix { $0 == $1 }.count
    throw problem(at: offset, in: text, "the file is not UTF-8 here; save it as UTF-8")
  }

  static func problem(at offset: Int, in text: [UInt8], _ message: String) -> Problem {
    let lines = text.prefix(offset).split(separator: UInt8(ascii: "\n"), omittingEmptySubsequences: false)
    return Problem(
      line: lines.count, column: 1 + (lines.last ?? []).count { $0 & 0xC0 != 0x80 }, error: .invalid(message))
  }
}
