import FlipbookTypesetting
import FlipbookViews
import Foundation

/// Some of a rectangle's sides, by the direction of reading.
public struct NSDirectionalRectEdge: OptionSet, Hashable, Sendable {
  /// The sides' bits, which are Apple's.
  public let rawValue: UInt
  /// Makes a set from its bits.
  public init(rawValue: UInt) { self.rawValue = rawValue }
  /// One side, or all four.
  public static let top = Self(rawValue: 1), leading = Self(rawValue: 2), bottom = Self(rawValue: 4),
    trailing = Self(rawValue: 8), all = Self(rawValue: 15)
}

/// Makes one text's attributes from another's.
public struct UIConfigurationTextAttributesTransformer {
  /// The function.
  public let transform: (AttributeContainer) -> AttributeContainer
  /// Makes a transformer.
  public init(_ transform: @escaping (AttributeContainer) -> AttributeContainer) { self.transform = transform }
  /// Applies it.
  public func callAsFunction(_ input: AttributeContainer) -> AttributeContainer { transform(input) }
}

extension UIButton {
  /// The whole look of a button. It only resembles iOS 18's.
  public struct Configuration {
    /// How large the button is.
    public enum Size: Sendable { case mini, small, medium, large }
    /// How round its corners are. `fixed` and `dynamic` go by the background's radius.
    public enum CornerStyle: Sendable { case fixed, dynamic, small, medium, large, capsule }
    /// How the title and the subtitle lie against each other.
    public enum TitleAlignment: Sendable { case automatic, leading, center, trailing }
    enum Style { case plain, gray, tinted, filled }

    let style: Style
    private var ownInsets: NSDirectionalEdgeInsets?
    /// What lies behind the contents. While its colour is clear, the style decides that.
    public var background = UIBackgroundConfiguration.clear()
    /// What the style's colours are made from. By default the button's tint.
    public var baseForegroundColor: UIColor?, baseBackgroundColor: UIColor?
    /// The two lines of text.
    public var attributedTitle: AttributedString?, attributedSubtitle: AttributedString?
    /// Change their fonts and colours.
    public var titleTextAttributesTransformer: UIConfigurationTextAttributesTransformer?,
      subtitleTextAttributesTransformer: UIConfigurationTextAttributesTransformer?
    /// The picture beside them.
    public var image: UIImage?
    /// Change its colour, and that of a spinner.
    public var imageColorTransformer: UIConfigurationColorTransformer?,
      activityIndicatorColorTransformer: UIConfigurationColorTransformer?
    /// The size, weight and scale of a symbol.
    public var preferredSymbolConfigurationForImage: UIImage.SymbolConfiguration?
    /// Whether a spinner takes the picture's place.
    public var showsActivityIndicator = false
    /// The side that the picture is on.
    public var imagePlacement = NSDirectionalRectEdge.leading
    /// The room between the picture and the text, and between the two lines.
    public var imagePadding: CGFloat = 0, titlePadding: CGFloat = 1
    /// How the two lines lie.
    public var titleAlignment = TitleAlignment.automatic
    /// What happens to a title that does not fit.
    public var titleLineBreakMode = NSLineBreakMode.byWordWrapping
    /// How large the button is.
    public var buttonSize = Size.medium
    /// How round it is.
    public var cornerStyle = CornerStyle.dynamic
    /// Whether a selected button gets a tinted background.
    public var automaticallyUpdateForSelection = true

    private init(_ style: Style) {
      self.style = style
      background.cornerRadius = Self.usualRadius
    }

    static let usualRadius: CGFloat = 5.95

    /// The title with no attributes.
    public var title: String? {
      get { attributedTitle.map { String($0.characters) } }
      set { attributedTitle = newValue.map { AttributedString($0) } }
    }

    /// The subtitle with no attributes.
    public var subtitle: String? {
      get { attributedSubtitle.map { String($0.characters) } }
      set { attributedSubtitle = newValue.map { AttributedString($0) } }
    }

    /// The room round the contents. By default it goes by the size.
    public var contentInsets: NSDirectionalEdgeInsets {
      get {
        let (down, across): (CGFloat, CGFloat) =
          switch buttonSize {
          case .mini, .small: (5, 10)
          case .medium: (7, 12)
          case .large: (15, 20)
          }
        return ownInsets ?? NSDirectionalEdgeInsets(top: down, leading: across, bottom: down, trailing: across)
      }
      set { ownInsets = newValue }
    }

    /// Goes back to the insets of the size.
    public mutating func setDefaultContentInsets() { ownInsets = nil }
    /// The same configuration: the button itself follows its state.
    public func updated(for button: UIButton) -> Configuration { self }

    /// No background.
    public static func plain() -> Self { Self(.plain) }
    /// A grey background.
    public static func gray() -> Self { Self(.gray) }
    /// A faint background in the tint.
    public static func tinted() -> Self { Self(.tinted) }
    /// White on the tint.
    public static func filled() -> Self { Self(.filled) }
    /// The same as ``plain()``.
    public static func borderless() -> Self { plain() }
    /// The same as ``gray()``.
    public static func bordered() -> Self { gray() }
    /// The same as ``tinted()``.
    public static func borderedTinted() -> Self { tinted() }
    /// The same as ``filled()``.
    public static func borderedProminent() -> Self { filled() }
  }
}
