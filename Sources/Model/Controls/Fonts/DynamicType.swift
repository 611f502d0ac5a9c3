import FlipbookAnimation
import FlipbookTypesetting
import FlipbookViews
import Foundation

/// What a font's size follows from, so that it can be made again for another size of text.
struct DynamicType: FontScaling {
  let style: UIFont.TextStyle
  /// For a font that is not the style's own, its size at `large`.
  var ownSize: CGFloat?
  var greatestSize = CGFloat.infinity

  func font(like model: UIFont, at category: UIContentSizeCategory) -> UIFont {
    let (styleSize, lineDistance) = style.metrics(at: category)
    let growth = style.growth(at: category)
    let scaled = ownSize.map { growth == 1 ? $0 : ($0 * growth).rounded() }
    let size = min(scaled ?? styleSize, greatestSize)
    let ownLeading = size == model.pointSize ? model.leading : 0
    return UIFont(
      face: model.face, fallbacks: model.fallbacks, size: size, weight: model.weight, isItalic: model.isItalic,
      hasTabularFigures: model.hasTabularFigures, design: model.design,
      leading: ownSize == nil ? lineDistance - UIFont.systemFont(ofSize: size).lineHeight : ownLeading, scaling: self)
  }
}

extension UIFont {
  /// The font for that size of text, if it comes from a text style, and else itself.
  package func adjusted(to category: UIContentSizeCategory) -> UIFont {
    (scaling as? DynamicType)?.font(like: self, at: category) ?? self
  }
}

extension UIContentSizeCategory {
  static func chosen(by traits: UITraitCollection?) -> Self {
    let given = traits?.preferredContentSizeCategory ?? .unspecified
    return given == .unspecified ? Timeline.current.views.traits.textSize : given
  }
}

extension UIFont.TextStyle {
  /// Apple's table of sizes and of distances between lines, from `extraSmall` up.
  private var table: (sizes: [CGFloat], lines: [CGFloat]) {
    switch self {
    case .largeTitle:
      ([31, 32, 33, 34, 36, 38, 40, 44, 48, 52, 56, 60], [38, 39, 40, 41, 43, 46, 48, 52, 57, 61, 66, 70])
    case .title1: ([25, 26, 27, 28, 30, 32, 34, 38, 43, 48, 53, 58], [31, 32, 33, 34, 37, 39, 41, 46, 51, 57, 62, 68])
    case .title2: ([19, 20, 21, 22, 24, 26, 28, 34, 39, 44, 50, 56], [24, 25, 26, 28, 30, 32, 34, 41, 47, 52, 59, 66])
    case .title3: ([17, 18, 19, 20, 22, 24, 26, 31, 37, 43, 49, 55], [22, 23, 24, 25, 28, 30, 32, 38, 44, 51, 58, 65])
    case .headline, .body:
      ([14, 15, 16, 17, 19, 21, 23, 28, 33, 40, 47, 53], [19, 20, 21, 22, 24, 26, 29, 34, 40, 48, 56, 62])
    case .callout:
      ([13, 14, 15, 16, 18, 20, 22, 26, 32, 38, 44, 51], [18, 19, 20, 21, 23, 25, 28, 32, 39, 46, 52, 60])
    case .subheadline:
      ([12, 13, 14, 15, 17, 19, 21, 25, 30, 36, 42, 49], [16, 18, 19, 20, 22, 24, 28, 31, 37, 43, 50, 58])
    case .footnote:
      ([12, 12, 12, 13, 15, 17, 19, 23, 27, 33, 38, 44], [16, 16, 16, 18, 20, 22, 24, 29, 33, 40, 46, 52])
    case .caption1:
      ([11, 11, 11, 12, 14, 16, 18, 22, 26, 32, 37, 43], [13, 13, 13, 16, 19, 21, 23, 28, 32, 39, 44, 51])
    case .caption2:
      ([11, 11, 11, 11, 13, 15, 17, 20, 24, 29, 34, 40], [13, 13, 13, 13, 18, 20, 22, 25, 30, 35, 41, 48])
    }
  }

  func metrics(at category: UIContentSizeCategory) -> (size: CGFloat, lineDistance: CGFloat) {
    let column = (category == .unspecified ? .large : category).rawValue - UIContentSizeCategory.extraSmall.rawValue
    return (table.sizes[column], table.lines[column])
  }

  /// How many times its usual size the style has.
  package func growth(at category: UIContentSizeCategory) -> CGFloat {
    metrics(at: category).size / metrics(at: .large).size
  }
}
