import FlipbookControls
import FlipbookGraphics
import FlipbookViews
import FlipbookWidgets
import Foundation

/// A row of a collection view that is laid out as a list.
open class UICollectionViewListCell: UICollectionViewCell {
  private lazy var chrome = RowChrome(in: self)
  private var accessoryViews: [UIView] = []
  private var key: ListKey?

  /// Makes an empty cell.
  public override init(frame: CGRect) {
    super.init(frame: frame)
    contentView.layoutMargins = RowChrome.margins(left: 8, right: 8)
    contentView.preservesSuperviewLayoutMargins = true
  }

  /// There are no archives to decode, so this fails.
  public required init?(coder: NSCoder) { nil }

  /// The signs and the views at its ends.
  open var accessories: [UICellAccessory] = [] {
    didSet {
      accessoryViews = accessories.map { accessory in
        let view = UIView.madeWithoutAnimation { accessory.make(self) }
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
    layoutMargins = RowChrome.margins(left: margin, right: margin)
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

  func revealActions() { collection?.indexPath(for: self).map { collection?.swipes.reveal($0) } }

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
