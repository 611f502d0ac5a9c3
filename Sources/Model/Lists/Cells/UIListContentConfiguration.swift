import FlipbookAnimation
import FlipbookControls
import FlipbookGraphics
import FlipbookTypesetting
import FlipbookViews
import Foundation

/// A picture and up to two texts, as the system's rows and headers have.
public struct UIListContentConfiguration: UIContentConfiguration {
  /// How a text looks.
  public struct TextProperties {
    /// Where the lines lie.
    public enum TextAlignment: Sendable { case natural, center, justified }
    /// A change of case.
    public enum TextTransform: Sendable { case none, uppercase, lowercase, capitalized }

    /// The font.
    public var font: UIFont
    /// The colour.
    public var color = UIColor.label
    /// Changes the colour.
    public var colorTransformer: UIConfigurationColorTransformer?
    /// Where the lines lie.
    public var alignment = TextAlignment.natural
    /// The most lines that show. 0 is no limit.
    public var numberOfLines = 0
    /// What happens to text that does not fit.
    public var lineBreakMode = NSLineBreakMode.byTruncatingTail
    /// A change of case.
    public var transform = TextTransform.none
    /// Whether the font follows the view's size of text.
    public var adjustsFontForContentSizeCategory = true
  }

  /// How the picture looks.
  public struct ImageProperties {
    /// The colour of a template. By default the tint.
    public var tintColor: UIColor?
    /// The radius of its corners.
    public var cornerRadius: CGFloat = 0
    /// Its greatest size, and the room that it is centred in. A side of 0 does not count.
    public var maximumSize = CGSize.zero, reservedLayoutSize = CGSize.zero
    /// The size, weight and scale of a symbol.
    public var preferredSymbolConfiguration: UIImage.SymbolConfiguration? = UIImage.SymbolConfiguration(scale: .large)
  }

  /// The two texts.
  public var text: String?, secondaryText: String?
  /// The same with attributes, which show in their place.
  public var attributedText: NSAttributedString?, secondaryAttributedText: NSAttributedString?
  /// How they look.
  public var textProperties: TextProperties, secondaryTextProperties: TextProperties
  /// The picture before them.
  public var image: UIImage?
  /// How that looks.
  public var imageProperties = ImageProperties()
  /// Whether the second text lies at the end of the first one's line.
  public var prefersSideBySideTextAndSecondaryText = false
  /// The room round it all. Across, it is at least that of the cell.
  public var directionalLayoutMargins = NSDirectionalEdgeInsets(top: 11, leading: 8, bottom: 11, trailing: 8)
  /// The room between the parts.
  public var imageToTextPadding: CGFloat = 16, textToSecondaryTextVerticalPadding: CGFloat = 3,
    textToSecondaryTextHorizontalPadding: CGFloat = 8
  var leastHeight: CGFloat = 44

  private init(_ style: UIFont.TextStyle = .body, color: UIColor = .label, secondary: UIFont.TextStyle = .caption1) {
    textProperties = TextProperties(font: .preferredFont(forTextStyle: style), color: color)
    secondaryTextProperties = TextProperties(font: .preferredFont(forTextStyle: secondary))
  }

  private static func boundary(_ style: UIFont.TextStyle, top: CGFloat, bottom: CGFloat) -> Self {
    var configuration = Self(style, color: .secondaryLabel)
    configuration.directionalLayoutMargins.top = top
    configuration.directionalLayoutMargins.bottom = bottom
    configuration.leastHeight = 0
    return configuration
  }

  /// That of a plain row.
  public static func cell() -> Self { Self() }
  /// That of a row with a second line.
  public static func subtitleCell() -> Self { Self(secondary: .subheadline) }

  /// That of a row with a value at its end.
  public static func valueCell() -> Self {
    var configuration = Self(secondary: .body)
    configuration.secondaryTextProperties.color = .secondaryLabel
    configuration.prefersSideBySideTextAndSecondaryText = true
    return configuration
  }

  /// That of a plain list's header.
  public static func plainHeader() -> Self {
    var configuration = boundary(.subheadline, top: 5, bottom: 5)
    configuration.textProperties.font = configuration.textProperties.font.withWeight(.semibold)
    return configuration
  }

  /// That of a grouped list's header.
  public static func groupedHeader() -> Self {
    var configuration = boundary(.footnote, top: 16, bottom: 6)
    configuration.textProperties.transform = .uppercase
    return configuration
  }

  /// That of a plain list's footer.
  public static func plainFooter() -> Self { boundary(.footnote, top: 6, bottom: 6) }
  /// That of a grouped list's footer.
  public static func groupedFooter() -> Self { boundary(.footnote, top: 8, bottom: 6) }
  /// The same as ``groupedHeader()``.
  public static func header() -> Self { groupedHeader() }
  /// The same as ``groupedFooter()``.
  public static func footer() -> Self { groupedFooter() }
  /// The same as ``cell()``.
  public static func sidebarCell() -> Self { cell() }

  /// Makes a ``UIListContentView``.
  @MainActor public func makeContentView() -> any UIView & UIContentView { UIListContentView(configuration: self) }
  /// The same configuration.
  public func updated(for state: any UIConfigurationState) -> Self { self }
}

extension UIListContentConfiguration.TextProperties.TextTransform {
  func apply(to text: String) -> String {
    switch self {
    case .none: text
    case .uppercase: text.uppercased()
    case .lowercase: text.lowercased()
    case .capitalized: text.capitalized
    }
  }
}
