import FlipbookTypesetting
import FlipbookViews
import Foundation

extension UIFont {
  /// What a piece of text is for.
  public enum TextStyle: Sendable {
    case largeTitle, title1, title2, title3, headline, subheadline, body, callout, footnote, caption1, caption2
  }

  /// The system font for a style, at the size of text in `traits`, or else the stage's.
  public static func preferredFont(forTextStyle style: TextStyle, compatibleWith traits: UITraitCollection? = nil)
    -> UIFont
  {
    let font = UIFont(face: nil, size: 0, weight: style == .headline ? .semibold : .regular)
    return DynamicType(style: style).font(like: font, at: .chosen(by: traits))
  }

  /// The system font, whose digits are all of one width.
  public static func monospacedDigitSystemFont(ofSize size: CGFloat, weight: Weight) -> UIFont {
    systemFont(ofSize: size, weight: weight).withTabularFigures()
  }

  /// The system's monospaced font, with the glyphs of DejaVu Sans Mono.
  public static func monospacedSystemFont(ofSize size: CGFloat, weight: Weight) -> UIFont {
    systemFont(ofSize: size, weight: weight).with(systemDesign: .monospaced)
  }
}

/// Scales fonts and lengths to the size of text that the user has chosen.
public final class UIFontMetrics: Sendable {
  /// The metrics of body text.
  public static let `default` = UIFontMetrics(forTextStyle: .body)
  private let style: UIFont.TextStyle

  /// Makes the metrics of a style.
  public init(forTextStyle textStyle: UIFont.TextStyle) { style = textStyle }

  /// The font, grown as the style has, to no more than `maximumPointSize`.
  public func scaledFont(
    for font: UIFont, maximumPointSize: CGFloat = .infinity, compatibleWith traits: UITraitCollection? = nil
  ) -> UIFont {
    DynamicType(style: style, ownSize: font.pointSize, greatestSize: maximumPointSize).font(
      like: font, at: .chosen(by: traits))
  }

  /// The value, grown as the style has.
  public func scaledValue(for value: CGFloat, compatibleWith traits: UITraitCollection? = nil) -> CGFloat {
    value * style.growth(at: .chosen(by: traits))
  }
}
