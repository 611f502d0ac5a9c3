/// Turns a file's bytes into nodes.
enum Document {
  static func parse(_ file: [UInt8], isJSON: Bool) throws(Problem) -> Node {
    let text = try utf8(file)
    if isJSON { return try JSONReader.read(text) }
    do {
      return try YAMLReader.read(text)
    } catch {
      // libyaml refuses some valid JSON.
      guard let json = try? JSONReader.read(text) else { throw error }
      return json
    }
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
