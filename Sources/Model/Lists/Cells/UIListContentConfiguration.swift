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

/// Shows a ``UIListContentConfiguration``.
open class UIListContentView: UIView, UIContentView {
  let labels = RowLabels()

  /// What it shows.
  open var configuration: any UIContentConfiguration { didSet { show() } }

  /// Makes a view.
  public init(configuration: UIListContentConfiguration) {
    self.configuration = configuration
    super.init(frame: .zero)
    labels.views.forEach(addSubview)
    show()
  }

  /// There are no archives to decode, so this fails.
  public required init?(coder: NSCoder) { nil }

  private func show() {
    guard let configuration = configuration as? UIListContentConfiguration else { return }
    labels.take(configuration)
    labels.showContents()
    directionalLayoutMargins = configuration.directionalLayoutMargins
    invalidateIntrinsicContentSize()
    setNeedsLayout()
  }

  /// Places the picture and the texts.
  open override func layoutSubviews() { labels.layOut(in: self) }
  /// The height that they need at the view's width.
  open override var intrinsicContentSize: CGSize {
    CGSize(
      width: Self.noIntrinsicMetric, height: labels.height(at: bounds.width > 0 ? bounds.width : .infinity, in: self))
  }
  /// The height that they need at that width.
  open override func sizeThatFits(_ size: CGSize) -> CGSize {
    CGSize(width: size.width, height: labels.height(at: size.width, in: self))
  }

  /// The same.
  open override func systemLayoutSizeFitting(
    _ targetSize: CGSize, withHorizontalFittingPriority: UILayoutPriority, verticalFittingPriority: UILayoutPriority
  ) -> CGSize {
    sizeThatFits(targetSize)
  }
}

/// The picture and the two labels of a row, whether a configuration fills them or the user does.
@MainActor final class RowLabels {
  let picture = UIImageView()
  let title = UILabel()
  let detail = UILabel()
  private var look = UIListContentConfiguration.cell()

  var views: [UIView] { [picture, title, detail] }

  /// Takes the fonts, the colours and the arrangement.
  func take(_ configuration: UIListContentConfiguration) {
    look = configuration
    for (label, properties) in [(title, look.textProperties), (detail, look.secondaryTextProperties)] {
      label.adjustsFontForContentSizeCategory = properties.adjustsFontForContentSizeCategory
      label.font = properties.font
      label.textColor = properties.colorTransformer?(properties.color) ?? properties.color
      label.textAlignment = properties.alignment == .center ? .center : .natural
      label.numberOfLines = properties.numberOfLines
      label.lineBreakMode = properties.lineBreakMode
    }
    picture.tintColor = look.imageProperties.tintColor
    picture.preferredSymbolConfiguration = look.imageProperties.preferredSymbolConfiguration
    picture.layer.cornerRadius = look.imageProperties.cornerRadius
    picture.clipsToBounds = look.imageProperties.cornerRadius > 0
  }

  func showContents() {
    picture.image = look.image
    title.attributedText =
      look.attributedText ?? look.text.map { NSAttributedString(string: look.textProperties.transform.apply(to: $0)) }
    detail.attributedText =
      look.secondaryAttributedText
      ?? look.secondaryText.map { NSAttributedString(string: look.secondaryTextProperties.transform.apply(to: $0)) }
  }

  /// Where the texts begin, in their superview.
  func textStart(in view: UIView) -> CGFloat {
    view.layoutMargins.left + (pictureRoom.x > 0 ? pictureRoom.x + look.imageToTextPadding : 0)
  }

  private var pictureSize: Vector {
    let (size, limit) = (Vector(picture.imageSize ?? .zero), Vector(look.imageProperties.maximumSize))
    return size * (0..<2).reduce(1) { limit[$1] > 0 && size[$1] > 0 ? min($0, limit[$1] / size[$1]) : $0 }
  }

  /// Symbols of any width line their texts up.
  private var pictureRoom: Vector {
    guard let image = picture.image else { return .zero }
    let reserved = Vector(look.imageProperties.reservedLayoutSize)
    return (image.isSymbolImage ? Vector(24, pictureSize.y) : pictureSize).replacing(
      with: reserved, where: reserved .> 0)
  }

  private func textSizes(at width: CGFloat, in view: UIView) -> (title: Vector, detail: Vector, room: Double) {
    func size(of label: UILabel, in room: Double) -> Vector {
      guard label.text?.isEmpty == false else { return .zero }
      let size = label.sizeThatFits(CGSize(width: max(room, 1), height: 0))
      return Vector(min(size.width, max(room, 0)), size.height)
    }
    let room: Double = max(width - textStart(in: view) - view.layoutMargins.right, 0)
    guard look.prefersSideBySideTextAndSecondaryText else {
      return (size(of: title, in: room), size(of: detail, in: room), room)
    }
    let first = size(of: title, in: room - min(size(of: detail, in: room).x, room / 3))
    return (first, size(of: detail, in: room - first.x - look.textToSecondaryTextHorizontalPadding), room)
  }

  private func textHeight(_ title: Vector, _ detail: Vector) -> Double {
    let gap: Double = title.y > 0 && detail.y > 0 ? look.textToSecondaryTextVerticalPadding : 0
    return look.prefersSideBySideTextAndSecondaryText ? max(title.y, detail.y) : title.y + gap + detail.y
  }

  func height(at width: CGFloat, in view: UIView) -> CGFloat {
    let sizes = textSizes(at: width, in: view)
    let margins = look.directionalLayoutMargins
    return max(
      textHeight(sizes.title, sizes.detail) + margins.top + margins.bottom, pictureRoom.y + 12, look.leastHeight
    ).rounded(.up)
  }

  func layOut(in view: UIView) {
    let sizes = textSizes(at: view.bounds.width, in: view)
    let margins = look.directionalLayoutMargins
    let row = Rect(view.bounds.offsetBy(dx: 0, dy: (margins.top - margins.bottom) / 2))
    let pictureArea = row.moved(by: Vector(view.layoutMargins.left, 0)).part(of: pictureRoom, at: [0, 0.5])
    picture.place(in: pictureArea.part(of: pictureSize, at: [0.5, 0.5]))

    // A header's text keeps to its rows, however high the header is.
    let height = textHeight(sizes.title, sizes.detail)
    var text = row.moved(by: Vector(textStart(in: view), 0)).part(of: Vector(sizes.room, height), at: [0, 0.5])
    if margins.top > margins.bottom + 4 { text.origin.y = view.bounds.height - margins.bottom - height }
    text.origin.y = (text.origin.y * view.traits.scale).rounded() / view.traits.scale
    let isSideBySide = look.prefersSideBySideTextAndSecondaryText
    title.place(
      in: isSideBySide
        ? text.part(of: sizes.title, at: [0, 0.5]) : text.part(of: Vector(sizes.room, sizes.title.y), at: .zero))
    detail.place(
      in: isSideBySide
        ? text.part(of: sizes.detail, at: [1, 0.5]) : text.part(of: Vector(sizes.room, sizes.detail.y), at: [0, 1]))
  }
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
