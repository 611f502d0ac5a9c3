import CText

/// How lines are placed across their box. `natural` is left for left-to-right scripts, and right for the others.
public enum NSTextAlignment: Int, CaseIterable, Sendable { case left, center, right, justified, natural }

/// What happens to text that is too long for its lines.
public enum NSLineBreakMode: Int, CaseIterable, Sendable {
  case byWordWrapping, byCharWrapping, byClipping, byTruncatingHead, byTruncatingTail, byTruncatingMiddle
}

/// Text to be set in a box, and its outlines.
package struct TextLayout: Equatable, Sendable {
  struct Line {
    let start: Int
    let width: Double
    let ascent: Double
    let descent: Double
    let isRightToLeft: Bool
    var outline: [CGPath.Element] = []
    var missing: [Unicode.Scalar] = []
  }

  /// The outlines, in points from the box's top left.
  package struct Shaped: Sendable {
    package let path: CGPath
    package let size: Vector
    let missing: [Unicode.Scalar]
  }

  package var text: String
  package var font: UIFont
  /// `nil` makes the box as wide as the longest line.
  package var width: Double?
  /// Lines that would reach below this are left out, except the first.
  package var height: Double?
  package var wraps = true
  /// 0 is no limit.
  package var mostLines = 0
  package var alignment = NSTextAlignment.natural
  package var overflow = NSLineBreakMode.byWordWrapping

  /// All text is set at this size and then scaled, so that its shape does not depend on its size.
  static let em = 512.0
  private static let recent = Memo<TextLayout, Result<Shaped, FlipbookError>>(capacity: 64)

  package init(text: String, font: UIFont) { (self.text, self.font) = (text, font) }

  private var pointsPerUnit: Double { font.pointSize.native / Self.em }

  package func shaped() throws(FlipbookError) -> Shaped {
    try Self.recent.value(for: self) { Result { () throws(FlipbookError) in try shape() } }.get()
  }

  /// The outlines for a layer. A font that is missing fails its stage, and a missing glyph gets a warning.
  package func shaped(for layer: CALayer) -> Shaped? {
    do {
      let shaped = try shaped()
      let missing = Set(shaped.missing).sorted().map {
        "'\($0)' (U+\(String($0.value, radix: 16, uppercase: true).leftPadded(to: 4, with: "0")))"
      }
      if !missing.isEmpty {
        layer.warn("the fonts of \(layer.label) lack \(missing.joined(separator: ", ")); give it a font that has them")
      }
      layer.model().timeline?.fonts.insert(
        font.face?.file.map { ($0 as NSString).lastPathComponent } ?? font.familyName)
      return shaped
    } catch {
      layer.model().governingTimeline.failure = error
      return nil
    }
  }

  private func shape() throws(FlipbookError) -> Shaped {
    guard pointsPerUnit > 0, pointsPerUnit.isFinite, !text.isEmpty else {
      return Shaped(path: CGPath([]), size: .zero, missing: [])
    }
    let lines = try fittingLines()
    let widest = lines.map(\.width).max() ?? 0
    var (elements, top) = ([CGPath.Element](), 0.0)
    for line in lines {
      let share = alignment == .center ? 0.5 : alignment == .right || (alignment != .left && line.isRightToLeft) ? 1 : 0
      let origin = Vector(((width.map { $0 / pointsPerUnit } ?? widest) - line.width) * share, top + line.ascent)
      elements += line.outline.map { $0.mapPoints { ($0 + origin) * pointsPerUnit } }
      top += line.ascent + line.descent
    }
    return Shaped(path: CGPath(elements), size: Vector(widest, top) * pointsPerUnit, missing: lines.flatMap(\.missing))
  }

  /// Pango limits lines by the paragraph, so the last line that fits is set again on its own, with all that follows it.
  private func fittingLines() throws(FlipbookError) -> [Line] {
    let ellipsis = [.byTruncatingHead: 1, .byTruncatingMiddle: 2, .byTruncatingTail: 3][overflow] ?? 0
    var lines = try lines(wrapping: wraps, ellipsis: wraps ? 0 : ellipsis)
    var bottom = 0.0
    let fitting = lines.prefix(mostLines > 0 ? mostLines : .max).count { line in
      bottom += (line.ascent + line.descent) * pointsPerUnit
      return bottom <= (height ?? .infinity) + 0.5
    }
    guard lines.count > max(fitting, 1) else { return lines }
    lines.removeLast(lines.count - max(fitting, 1))
    guard ellipsis != 0 || overflow == .byClipping, let last = lines.popLast() else { return lines }
    var rest = self
    let paragraphs = String(decoding: text.utf8.dropFirst(last.start), as: UTF8.self).split(
      omittingEmptySubsequences: false, whereSeparator: \.isNewline)
    rest.text = paragraphs[0] + (paragraphs.count > 1 && ellipsis != 0 ? "…" : "")
    return lines + (try rest.lines(wrapping: false, ellipsis: ellipsis))
  }

  func lines(wrapping: Bool = false, ellipsis: Int = 0) throws(FlipbookError) -> [Line] {
    var lines: [Line] = []
    // A little slack, so that text fits the width that it was measured to have. Pango's lengths end at 2²¹.
    let limit = wrapping || ellipsis != 0 ? width.map { ($0 / pointsPerUnit + 0.5).clamped(to: 0...2e6) } : nil
    try Typeface.orStandard(font.face).withFonts { fonts, families in
      var style = flipbook_text_style(
        families: families, weight: Int32(font.weight.number), italic: font.isItalic, size: Int32(Self.em),
        width: limit ?? -1,
        breaks_words: overflow == .byCharWrapping, justifies: alignment == .justified, ellipsis: Int32(ellipsis))
      withUnsafeMutablePointer(to: &lines) { lines in
        var receiver = Self.receiver(appendingTo: lines)
        // A NUL would end the text early; a space takes as many bytes.
        flipbook_text_lay_out(fonts, text.replacing("\0", with: " "), &style, &receiver)
      }
    }
    return lines
  }

  private static func receiver(appendingTo lines: UnsafeMutablePointer<[Line]>) -> flipbook_text_receiver {
    flipbook_text_receiver(context: lines) { lines, start, width, ascent, descent, isRightToLeft in
      lines?.assumingMemoryBound(to: [Line].self).pointee
        .append(Line(start: Int(start), width: width, ascent: ascent, descent: descent, isRightToLeft: isRightToLeft))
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
    }
  }
}

private func changeLastLine(of context: UnsafeMutableRawPointer?, _ change: (inout TextLayout.Line) -> Void) {
  guard let lines = context?.assumingMemoryBound(to: [TextLayout.Line].self), let last = lines.pointee.indices.last
  else { return }
  change(&lines.pointee[last])
}

extension CGContext {
  /// Fills text's outlines with their box's top left at `origin`.
  package func draw(_ text: TextLayout.Shaped, at origin: Vector, color: Color) {
    guard !text.path.isEmpty else { return }
    draw([.fill(Shape(.path(text.path, .winding), transform: Projection(translation: origin)), .color(Pixel(color)))])
  }
}
