/// How lines are placed across their box. `natural` is left for left-to-right scripts, and right for the others.
public enum NSTextAlignment: Int, CaseIterable, Sendable { case left, center, right, justified, natural }

/// What happens to text that is too long for its lines.
public enum NSLineBreakMode: Int, CaseIterable, Sendable {
  case byWordWrapping, byCharWrapping, byClipping, byTruncatingHead, byTruncatingTail, byTruncatingMiddle
}

/// Text to be set in a box, and its outlines.
package struct TextLayout: Equatable, Sendable {
  /// The outlines, in points from the box's top left.
  package struct Shaped: Sendable {
    package var path = CGPath([])
    package var size = Vector.zero
    var lineCount = 0
    /// Whether some of the text is left out.
    var isTruncated = false
    /// Whether a line would lie elsewhere if the spaces at its end counted.
    var hangsSpaces = false
    var missing: [Unicode.Scalar] = []
    var fontFiles: Set<String> = []
  }

  package var text: String
  package var font: UIFont
  /// `nil` makes the box as wide as the longest line.
  package var width: Double?
  /// Lines that would reach below this are left out, except the first.
  package var height: Double?
  /// What lies below this will be clipped away, so long text need not be set any further.
  package var visibleHeight: Double?
  package var wraps = true
  /// 0 is no limit.
  package var mostLines = 0
  package var alignment = NSTextAlignment.natural
  package var overflow = NSLineBreakMode.byWordWrapping
  /// Leaves the outlines out.
  package var onlyMeasures = false

  /// All text is set at this size and then scaled, so that its shape does not depend on its size.
  static let em = 512.0
  private static let recent = Memo<TextLayout, Result<Shaped, FlipbookError>>(capacity: 64)

  package init(text: String, font: UIFont) {
    self.text = text
    self.font = font
  }

  var pointsPerUnit: Double { font.pointSize.native / Self.em }

  package func shaped() throws(FlipbookError) -> Shaped {
    try Self.recent.value(for: self) { Result { () throws(FlipbookError) in try shape() } }.get()
  }

  private func shape() throws(FlipbookError) -> Shaped {
    guard pointsPerUnit > 0, pointsPerUnit.isFinite, !text.isEmpty else { return Shaped() }
    try checkLength()
    let (lines, isTruncated) = try fittingLines()
    let widest = lines.map(\.width).max() ?? 0
    var elements: [CGPath.Element] = []
    var top = 0.0
    var hangsSpaces = false
    for line in lines {
      let share = alignment == .center ? 0.5 : alignment == .right || (alignment != .left && line.isRightToLeft) ? 1 : 0
      // Spaces at a line's end hang outside the box, so they do not move the text.
      let hang = line.trailingWidth * (line.isRightToLeft ? share - 1 : share)
      if hang != 0 { hangsSpaces = true }
      let origin = Vector(((width.map { $0 / pointsPerUnit } ?? widest) - line.width) * share + hang, top + line.ascent)
      elements += line.outline.map { $0.mapPoints { ($0 + origin) * pointsPerUnit } }
      top += line.ascent + line.descent
    }
    return Shaped(
      path: CGPath(elements), size: Vector(widest, top) * pointsPerUnit, lineCount: lines.count,
      isTruncated: isTruncated || lines.contains(where: \.hasEllipsis), hangsSpaces: hangsSpaces,
      missing: lines.flatMap(\.missing),
      fontFiles: lines.reduce(into: []) { $0.formUnion($1.fontFiles) })
  }

  /// Outlines take some kilobytes a character, so their number is found out first.
  private func checkLength() throws(FlipbookError) {
    guard !onlyMeasures, text.utf8.count > Limits.shownCharacters else { return }
    var measure = self
    measure.onlyMeasures = true
    let shown = try measure.fittingLines().lines.reduce(0) { $0 + $1.glyphCount }
    guard shown > Limits.shownCharacters else { return }
    throw .overLimit("a text shows too many characters at once", limit: Limits.shownCharacters)
  }

  /// Pango limits lines by the paragraph, so the last line that fits is set again on its own, with all that follows it.
  private func fittingLines() throws(FlipbookError) -> (lines: [TextLine], isTruncated: Bool) {
    let ellipsis = [.byTruncatingHead: 1, .byTruncatingMiddle: 2, .byTruncatingTail: 3][overflow] ?? 0
    let ofEachLine = wraps ? 0 : ellipsis
    var lines =
      isLong ? try leadingLines(ellipsis: ofEachLine) : try lines(of: text, wrapping: wraps, ellipsis: ofEachLine)
    var bottom = 0.0
    let fitting = lines.prefix(mostLines > 0 ? mostLines : .max).count { line in
      bottom += (line.ascent + line.descent) * pointsPerUnit
      return bottom <= (height ?? .infinity) + 0.5
    }
    let kept = max(fitting, 1)
    guard lines.count > kept else { return (lines, false) }
    let isTruncated = !Substring(text.utf8.dropFirst(lines[kept].start)).allSatisfy(\.isWhitespace)
    lines.removeLast(lines.count - kept)
    guard ellipsis != 0 || overflow == .byClipping, let last = lines.popLast() else { return (lines, isTruncated) }
    let rest = Substring(text.utf8.dropFirst(last.start))
    let paragraph = rest.prefix { !$0.isNewline }
    let line =
      abridged(paragraph, hasEllipsis: ellipsis != 0) + (paragraph.endIndex < rest.endIndex && ellipsis != 0 ? "…" : "")
    return (lines + (try self.lines(of: line, ellipsis: ellipsis)), isTruncated)
  }
}

extension CGContext {
  /// Fills text's outlines with their box's top left at `origin`.
  package func draw(_ text: TextLayout.Shaped, at origin: Vector, color: Color) {
    guard !text.path.isEmpty else { return }
    draw(
      DisplayList(Shape(.path(text.path, .winding), transform: Projection(translation: origin)), .color(Pixel(color))))
  }
}
