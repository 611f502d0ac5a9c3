import CText

/// One line as Pango has set it, in units of which ``TextLayout/em`` make an em.
struct TextLine {
  /// A byte offset into the text.
  var start: Int
  let glyphCount: Int
  let width: Double
  /// How much of the width the spaces at its end take.
  let trailingWidth: Double
  let ascent: Double
  let descent: Double
  let isRightToLeft: Bool
  var hasEllipsis = false
  /// From the left end of the baseline.
  var outline: [CGPath.Element] = []
  var missing: [Unicode.Scalar] = []
  var fontFiles: Set<String> = []
}

extension TextLayout {
  /// Has Pango set `text` in this layout's font. Unless it is `wrapping` or has an `ellipsis`, lines have no limit.
  func lines(of text: some StringProtocol, wrapping: Bool = false, ellipsis: Int = 0) throws(FlipbookError)
    -> [TextLine]
  {
    var lines: [TextLine] = []
    // A little slack, so that text fits the width that it was measured to have. Pango's lengths end at 2²¹.
    let limit = wrapping || ellipsis != 0 ? width.map { ($0 / pointsPerUnit + 0.5).clamped(to: 0...2e6) } : nil
    // A NUL would end the text early; a space takes as many bytes.
    let safe = String(decoding: text.utf8.map { $0 == 0 ? UInt8(ascii: " ") : $0 }, as: UTF8.self)
    let hasEllipsis = try Typeface.orStandard(font.face).withFonts { fonts, families in
      var style = flipbook_text_style(
        families: families, weight: Int32(font.weight.number), italic: font.isItalic, size: Int32(Self.em),
        width: limit ?? -1, breaks_words: overflow == .byCharWrapping, justifies: alignment == .justified,
        ellipsis: Int32(ellipsis))
      return withUnsafeMutablePointer(to: &lines) { lines in
        var receiver = Self.receiver(appendingTo: lines)
        if onlyMeasures { receiver.outline = nil }
        return flipbook_text_lay_out(fonts, safe, &style, &receiver)
      }
    }
    if hasEllipsis, !lines.isEmpty { lines[0].hasEllipsis = true }
    return lines
  }

  private static func receiver(appendingTo lines: UnsafeMutablePointer<[TextLine]>) -> flipbook_text_receiver {
    flipbook_text_receiver(context: lines) { lines, start, glyphs, width, trailing, ascent, descent, isRightToLeft in
      lines?.assumingMemoryBound(to: [TextLine].self).pointee
        .append(
          TextLine(
            start: Int(start), glyphCount: Int(glyphs), width: width, trailingWidth: trailing, ascent: ascent,
            descent: descent,
            isRightToLeft: isRightToLeft))
    } outline: { lines, isMove, count, coordinates in
      func point(_ index: Int) -> Vector { Vector(coordinates?[2 * index] ?? 0, coordinates?[2 * index + 1] ?? 0) }
      let element: CGPath.Element =
        switch count {
        case 0: .close
        case 1: isMove ? .move(point(0)) : .line(point(0))
        case 2: .quad(point(0), point(1))
        default: .cubic(point(0), point(1), point(2))
        }
      changeLastLine(of: lines) { $0.outline.append(element) }
    } missing: { lines, character in
      changeLastLine(of: lines) { $0.missing.append(Unicode.Scalar(character) ?? "\u{FFFD}") }
    } font_file: { lines, path in
      guard let path else { return }
      changeLastLine(of: lines) { $0.fontFiles.insert(String(cString: path)) }
    }
  }
}

private func changeLastLine(of context: UnsafeMutableRawPointer?, _ change: (inout TextLine) -> Void) {
  guard let lines = context?.assumingMemoryBound(to: [TextLine].self), let last = lines.pointee.indices.last
  else { return }
  change(&lines.pointee[last])
}
