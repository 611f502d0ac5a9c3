import FlipbookSupport

// Pango's time grows with the square of a paragraph's length, and of the number of paragraphs. So long text goes to it
// a piece at a time, and only until the box is full.
extension TextLayout {
  /// Up to this many bytes, Pango takes a few hundredths of a second at worst.
  package var isLong: Bool { text.utf8.count > 4096 }

  static let lineEnds: Set<Character> = ["\n", "\r", "\r\n", "\u{2028}", "\u{2029}"]

  /// The lines from the first up to at least one that does not show.
  func leadingLines(ellipsis: Int) throws(FlipbookError) -> [TextLine] {
    var found: [TextLine] = []
    var bottom = 0.0
    var isFull: Bool {
      (mostLines > 0 && found.count > mostLines)
        || (found.count > 1 && bottom > (height ?? visibleHeight ?? .infinity) + 2 * largestSize)
    }
    func add(_ lines: some Sequence<TextLine>, from start: Int) {
      for line in lines.map({ spaced($0, start: start + max($0.start, 0)) }) {
        bottom += line.height * pointsPerUnit
        found.append(line)
      }
    }
    var rest = text[...]
    while !isFull {
      let end = rest.firstIndex(where: Self.lineEnds.contains)
      var paragraph = rest[..<(end ?? rest.endIndex)]
      var start: Int { text.utf8.distance(from: text.startIndex, to: paragraph.startIndex) }
      if wraps, width != nil {
        var direction = ""
        repeat {
          let (lines, length) = try firstLines(of: paragraph, after: direction)
          add(lines, from: start)
          paragraph = Substring(paragraph.utf8.dropFirst(length))
          direction = lines.first?.isRightToLeft == true ? "\u{200F}" : "\u{200E}"
        } while !paragraph.isEmpty && !isFull
      } else {
        add(try lines(of: abridged(paragraph, hasEllipsis: ellipsis != 0), ellipsis: ellipsis), from: start)
      }
      guard let end else { break }
      rest = rest[rest.index(after: end)...]
    }
    return found
  }

  /// Some whole lines of a paragraph, and their length in bytes. `direction` is a mark that keeps the paragraph's own.
  private func firstLines(of paragraph: Substring, after direction: String) throws(FlipbookError) -> ([TextLine], Int) {
    var size = 512
    while true {
      let piece = paragraph.prefix(size)
      var lines = try lines(
        of: [Part(text: direction[...], start: part(piece).start, isInserted: true), part(piece)], wrapping: true)
      for index in lines.indices { lines[index].start -= direction.utf8.count }
      if piece.endIndex == paragraph.endIndex { return (lines, piece.utf8.count) }
      // The last line is unfinished, and the one before may have broken at a word that the cut has split.
      if lines.count > 2, lines[lines.count - 2].start > 0 { return (lines.dropLast(2), lines[lines.count - 2].start) }
      size *= 2
    }
  }

  /// A line without so much of its middle as cannot show. No letter is narrower than an eighth of an em.
  func abridged(_ line: Substring, hasEllipsis: Bool) -> [Part] {
    guard isLong, let width else { return [part(line)] }
    // To place an ellipsis Pango measures the whole line, and its lengths end at some 4,000 ems.
    let kept = Int((8 * width / smallestSize + 64).clamped(to: 0...(hasEllipsis ? 2000 : 1e9)))
    return line.dropFirst(2 * kept).isEmpty ? [part(line)] : [part(line.prefix(kept)), part(line.suffix(kept))]
  }
}
