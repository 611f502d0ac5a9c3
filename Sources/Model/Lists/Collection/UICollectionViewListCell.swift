import FlipbookControls
import FlipbookGraphics
import FlipbookViews
import FlipbookWidgets
import Foundation

/// A sign or a view at one end of a list cell.
@preconcurrency @MainActor public struct UICellAccessory {
  /// When it shows.
  public enum DisplayedState: Sendable { case always, whenEditing, whenNotEditing }

  /// Which end a view of your own is at, and when it shows.
  public struct Placement {
    fileprivate let isLeading: Bool
    fileprivate let displayed: DisplayedState
    /// At the start.
    public static func leading(displayed: DisplayedState = .always) -> Self {
      Self(isLeading: true, displayed: displayed)
    }
    /// At the end.
    public static func trailing(displayed: DisplayedState = .always) -> Self {
      Self(isLeading: false, displayed: displayed)
    }
  }

  /// How a sign looks.
  public struct Options {
    /// Whether it is left out.
    public var isHidden: Bool
    /// Its colour.
    public var tintColor: UIColor?

    /// Makes options.
    public init(isHidden: Bool? = nil, tintColor: UIColor? = nil) {
      self.isHidden = isHidden ?? false
      self.tintColor = tintColor
    }
  }

  /// A view of your own, and where it lies.
  public struct CustomViewConfiguration {
    fileprivate let view: UIView
    fileprivate let placement: Placement
    fileprivate let options: Options

    /// Makes a configuration.
    public init(customView: UIView, placement: Placement, isHidden: Bool? = nil, tintColor: UIColor? = nil) {
      view = customView
      self.placement = placement
      options = Options(isHidden: isHidden, tintColor: tintColor)
    }
  }

  /// The options of each sign.
  public typealias DisclosureIndicatorOptions = Options
  /// The options of each sign.
  public typealias CheckmarkOptions = Options

  fileprivate let placement: Placement
  fileprivate let options: Options
  fileprivate let make: @MainActor (UICollectionViewListCell) -> UIView

  /// A chevron at the end.
  public static func disclosureIndicator(displayed: DisplayedState = .always, options: Options = Options()) -> Self {
    Self(placement: .trailing(displayed: displayed), options: options) { _ in GlyphView(.forward, color: .tertiaryLabel)
    }
  }

  /// A tick at the end.
  public static func checkmark(displayed: DisplayedState = .always, options: Options = Options()) -> Self {
    Self(placement: .trailing(displayed: displayed), options: options) { _ in GlyphView(.check) }
  }

  /// A button with an "i" at the end.
  public static func detail(
    displayed: DisplayedState = .always, options: Options = Options(), actionHandler: (() -> Void)? = nil
  ) -> Self {
    Self(placement: .trailing(displayed: displayed), options: options) { _ in
      AccessoryButton(GlyphView(.info), action: actionHandler ?? {})
    }
  }

  /// A grey text at the end.
  public static func label(text: String, displayed: DisplayedState = .always, options: Options = Options()) -> Self {
    Self(placement: .trailing(displayed: displayed), options: options) { _ in
      let label = UILabel()
      label.text = text
      label.textColor = options.tintColor ?? .secondaryLabel
      label.sizeToFit()
      return label
    }
  }

  /// A red minus at the start. With no handler it uncovers the row's swipe actions.
  public static func delete(
    displayed: DisplayedState = .whenEditing, options: Options = Options(), actionHandler: (() -> Void)? = nil
  ) -> Self {
    Self(placement: .leading(displayed: displayed), options: options) { cell in
      AccessoryButton(
        GlyphView.badge(.minus, on: .systemRed), action: actionHandler ?? { [weak cell] in cell?.revealActions() })
    }
  }

  /// A green plus at the start.
  public static func insert(
    displayed: DisplayedState = .whenEditing, options: Options = Options(), actionHandler: (() -> Void)? = nil
  ) -> Self {
    Self(placement: .leading(displayed: displayed), options: options) { _ in
      AccessoryButton(GlyphView.badge(.plus, on: .systemGreen), action: actionHandler ?? {})
    }
  }

  /// A ring at the start, which is ticked while the row is selected.
  public static func multiselect(displayed: DisplayedState = .whenEditing, options: Options = Options()) -> Self {
    Self(placement: .leading(displayed: displayed), options: options) { _ in ChoiceRing() }
  }

  /// A view of your own.
  public static func customView(configuration: CustomViewConfiguration) -> Self {
    Self(placement: configuration.placement, options: configuration.options) { _ in configuration.view }
  }
}

/// A row of a collection view that is laid out as a list.
open class UICollectionViewListCell: UICollectionViewCell {
  private lazy var chrome = RowChrome(in: self)
  private var accessoryViews: [UIView] = []
  private var key: ListKey?

  /// The signs and the views at its ends.
  open var accessories: [UICellAccessory] = [] {
    didSet {
      accessoryViews = accessories.map { accessory in
        let view = accessory.make(self)
        if let tint = accessory.options.tintColor { view.tintColor = tint }
        return view
      }
      setNeedsLayout()
    }
  }

  /// How many steps the contents are indented.
  open var indentationLevel = 0 { didSet { setNeedsLayout() } }
  /// The width of a step.
  open var indentationWidth: CGFloat = 10 { didSet { setNeedsLayout() } }

  private var appearance: UICollectionLayoutListConfiguration.Appearance {
    key.flatMap { collection?.listConfiguration(of: $0.section)?.appearance } ?? .plain
  }

  /// The configuration for its place, with nothing in it.
  open func defaultContentConfiguration() -> UIListContentConfiguration {
    guard let kind = key?.kind else { return .subtitleCell() }
    guard appearance.style == .plain else {
      return kind == UICollectionView.elementKindSectionFooter ? .groupedFooter() : .groupedHeader()
    }
    return kind == UICollectionView.elementKindSectionFooter ? .plainFooter() : .plainHeader()
  }

  /// The background for its place.
  open override func defaultBackgroundConfiguration() -> UIBackgroundConfiguration {
    guard key?.isCell == false else { return appearance.style == .plain ? .listPlainCell() : .listGroupedCell() }
    return appearance.style == .plain ? .listPlainHeaderFooter() : .listGroupedHeaderFooter()
  }

  override func join(_ collection: UICollectionView, at key: ListKey) {
    super.join(collection, at: key)
    self.key = key
    let margin = RowChrome.margin(forWidth: collection.bounds.width)
    layoutMargins = UIEdgeInsets(top: 11, left: margin, bottom: 11, right: margin)
    contentView.preservesSuperviewLayoutMargins = true
    if backgroundConfiguration == nil, backgroundView == nil {
      backgroundConfiguration = defaultBackgroundConfiguration()
    }
  }

  func take(placeOf key: ListKey, in collection: UICollectionView) {
    self.key = key
    guard key.isCell, let list = collection.listConfiguration(of: key.section) else { return }
    chrome.position = RowChrome.Position(
      isFirst: key.item == 0, isLast: key.item == collection.numberOfItems(inSection: key.section) - 1,
      style: list.appearance.style,
      separatorColor: list.showsSeparators ? .separator : nil)
  }

  fileprivate func revealActions() { collection?.indexPath(for: self).map { collection?.swipes.reveal($0) } }

  override func prepareContents() {
    super.prepareContents()
    let hidden: UICellAccessory.DisplayedState = collection?.isEditing == true ? .whenNotEditing : .whenEditing
    chrome.accessories = zip(accessories, accessoryViews).map {
      RowChrome.Accessory(
        view: $1, isLeading: $0.placement.isLeading, isShown: $0.placement.displayed != hidden && !$0.options.isHidden)
    }
    for case let ring as ChoiceRing in accessoryViews { ring.isChosen = isSelected }
    chrome.place(contentView, indent: CGFloat(indentationLevel) * indentationWidth)
  }

  /// Also places the separator.
  open override func layoutSubviews() {
    super.layoutSubviews()
    chrome.placeSeparators(
      left: RowChrome.textStart(of: contentView, labels: (parts.configured as? UIListContentView)?.labels), right: 0)
  }
}
