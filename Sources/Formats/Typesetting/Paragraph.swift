/// How the lines of a paragraph are placed. Lengths are in points.
package struct Paragraph: Equatable, Sendable {
  package var alignment = NSTextAlignment.natural
  package var lineBreakMode = NSLineBreakMode.byWordWrapping
  package var lineSpacing = 0.0
  package var spacingAfter = 0.0
  package var spacingBefore = 0.0
  package var firstLineHeadIndent = 0.0
  package var headIndent = 0.0
  package var tailIndent = 0.0
  package var minimumLineHeight = 0.0
  package var maximumLineHeight = 0.0
  package var lineHeightMultiple = 0.0

  package init() {}

  var isIndented: Bool { firstLineHeadIndent != 0 || headIndent != 0 || tailIndent != 0 }

  /// Where its lines end in a box of `width`.
  func end(in width: Double) -> Double { tailIndent > 0 ? min(tailIndent, width) : width + tailIndent }

  func lineHeight(natural: Double) -> Double {
    let height = max(lineHeightMultiple > 0 ? natural * lineHeightMultiple : natural, minimumLineHeight)
    return maximumLineHeight > 0 ? min(height, maximumLineHeight) : height
  }
}
