import FlipbookSupport

/// A file's text, and its nodes.
struct Document {
  let source: SourceText

  private var text: [UInt8] { source.bytes }

  init(_ file: [UInt8]) throws(Problem) { source = try SourceText(file) }

  func json() throws(Problem) -> JSONValue {
    do {
      return try JSONValue(source, deepest: Node.deepest)
    } catch {
      throw pastingMistake(upTo: error.line) ?? error
    }
  }

  func yaml(source number: Int32 = 0) throws(Problem) -> Node {
    do {
      return try YAMLReader.read(text, source: number)
    } catch {
      // libyaml refuses some valid JSON.
      if let json = try? json() { return Node(json, source: number) }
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

}

extension Node {
  init(_ json: JSONValue, source: Int32 = 0) {
    let content: Content =
      switch json.kind {
      case .null: .null
      case .word: .plain(json.spelling)
      case .string: .quoted(json.string ?? "")
      case .list: .list(Children(json.children.map { Node($0, source: source) }))
      case .object: .map(Children(json.children.map { Node($0, source: source) }))
      }
    let (line, column) = json.place
    self.init(content, line: line, column: column)
    self.source = source
  }
}
