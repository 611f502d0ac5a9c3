import FlipbookGraphics
import FlipbookViews
import Foundation

/// A view that a collection view keeps for another place once its own has left the screen.
open class UICollectionReusableView: UIView, Reusable {
  var poolKey: ReusePool.Key?
  /// The sides that the layout has decided, which the view is to fit.
  var fixedSides = [false, false]

  /// Under which it is kept.
  open var reuseIdentifier: String? { poolKey?.identifier }
  /// Called before the view is given out again.
  open func prepareForReuse() {}
  /// Called when the view has been given attributes. Override it to use those of your own.
  open func apply(_ layoutAttributes: UICollectionViewLayoutAttributes) {}

  /// The attributes with the size that the view wants, for a layout that has only guessed it.
  open func preferredLayoutAttributesFitting(_ layoutAttributes: UICollectionViewLayoutAttributes)
    -> UICollectionViewLayoutAttributes
  {
    let priorities = fixedSides.map { $0 ? UILayoutPriority.required : .fittingSizeLevel }
    let size = systemLayoutSizeFitting(
      layoutAttributes.size, withHorizontalFittingPriority: priorities[0], verticalFittingPriority: priorities[1])
    let preferred = layoutAttributes.duplicate
    preferred.frame = CGRect(origin: layoutAttributes.frame.origin, size: size)
    return preferred
  }
}

/// One item of a collection view.
open class UICollectionViewCell: UICollectionReusableView {
  /// Runs whenever a cell's configurations are to follow its state.
  public typealias ConfigurationUpdateHandler = (UICollectionViewCell, UICellConfigurationState) -> Void

  private(set) lazy var parts = CellParts(in: self)
  weak var collection: UICollectionView?

  /// Makes an empty cell.
  public override init(frame: CGRect) {
    super.init(frame: frame)
    _ = parts
  }

  /// There are no archives to decode, so this fails.
  public required init?(coder: NSCoder) { nil }

  /// The view to put subviews in.
  open var contentView: UIView { parts.content }
  /// What the cell shows.
  open var contentConfiguration: (any UIContentConfiguration)? {
    get { parts.contentConfiguration }
    set { parts.contentConfiguration = newValue }
  }
  /// What lies behind that.
  open var backgroundConfiguration: UIBackgroundConfiguration? {
    get { parts.backgroundConfiguration }
    set { parts.backgroundConfiguration = newValue }
  }
  /// A view behind the contents.
  open var backgroundView: UIView? {
    get { parts.background }
    set { parts.background = newValue }
  }
  /// A view over that, while the cell is pressed or selected.
  open var selectedBackgroundView: UIView? {
    get { parts.selectedBackground }
    set { parts.selectedBackground = newValue }
  }
  /// Nothing.
  open func defaultBackgroundConfiguration() -> UIBackgroundConfiguration { .clear() }

  /// Whether the item is selected.
  open var isSelected = false { didSet { setNeedsUpdateConfiguration() } }
  /// Whether it is pressed.
  open var isHighlighted = false { didSet { setNeedsUpdateConfiguration() } }

  /// What the configurations follow.
  open var configurationState: UICellConfigurationState {
    var state = UICellConfigurationState(traitCollection: traitCollection)
    state.isSelected = isSelected
    state.isHighlighted = isHighlighted
    state.isEditing = collection?.isEditing ?? false
    return state
  }

  /// Whether the content configuration follows the state by itself.
  open var automaticallyUpdatesContentConfiguration: Bool {
    get { parts.updatesContent }
    set { parts.updatesContent = newValue }
  }
  /// Whether the background configuration does.
  open var automaticallyUpdatesBackgroundConfiguration: Bool {
    get { parts.updatesBackground }
    set { parts.updatesBackground = newValue }
  }
  /// Runs after ``updateConfiguration(using:)``.
  open var configurationUpdateHandler: ConfigurationUpdateHandler? { didSet { setNeedsUpdateConfiguration() } }
  /// Has ``updateConfiguration(using:)`` called before the next layout.
  open func setNeedsUpdateConfiguration() { parts.setNeedsUpdate() }
  /// Called when the state has changed.
  open func updateConfiguration(using state: UICellConfigurationState) {}

  func join(_ collection: UICollectionView, at key: ListKey) {
    self.collection = collection
    let isChosen = key.isCell && collection.selection.paths.contains(key.path)
    if isSelected != isChosen { isSelected = isChosen }
    if isHighlighted { isHighlighted = false }
    setNeedsUpdateConfiguration()
  }

  /// Brings the configurations up to date, and gives the contents their room.
  func prepareContents() {
    parts.updateIfNeeded(for: configurationState) { state in
      updateConfiguration(using: state)
      configurationUpdateHandler?(self, state)
    }
  }

  /// Places the backgrounds.
  open override func layoutSubviews() {
    prepareContents()
    parts.layOut(showsSelection: isSelected || isHighlighted)
  }

  /// The size that the configuration or the constraints ask for, or else `sizeThatFits(_:)`.
  open override func systemLayoutSizeFitting(
    _ targetSize: CGSize, withHorizontalFittingPriority across: UILayoutPriority,
    verticalFittingPriority down: UILayoutPriority
  ) -> CGSize {
    UIView.performWithoutAnimation(prepareContents)
    return parts.size(fitting: targetSize, across, down) {
      super.systemLayoutSizeFitting(targetSize, withHorizontalFittingPriority: across, verticalFittingPriority: down)
    } ?? sizeThatFits(targetSize)
  }
}
