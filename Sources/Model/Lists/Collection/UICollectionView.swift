import FlipbookAnimation
import FlipbookGraphics
import FlipbookScrolling
import FlipbookViews
import Foundation

/// Items in sections, which a layout places. It has cells for just the items that are on screen.
open class UICollectionView: UIScrollView {
  /// The way in which a layout scrolls.
  public enum ScrollDirection: Int, Sendable { case vertical, horizontal }
  /// A cell; a view that the data source gives; or one that the layout makes itself.
  public enum ElementCategory: UInt, Sendable { case cell, supplementaryView, decorationView }

  /// Where in the view an item is to lie. With none for an axis, the view moves as little as it can along that.
  public struct ScrollPosition: OptionSet, Sendable {
    /// The positions' bits, which are Apple's.
    public let rawValue: UInt
    /// Makes positions from their bits.
    public init(rawValue: UInt) { self.rawValue = rawValue }
    /// One position.
    public static let top = Self(rawValue: 1), centeredVertically = Self(rawValue: 2), bottom = Self(rawValue: 4),
      left = Self(rawValue: 8), centeredHorizontally = Self(rawValue: 16), right = Self(rawValue: 32)

    fileprivate var shares: [Double?] {
      [[Self.left, .centeredHorizontally, .right], [.top, .centeredVertically, .bottom]].map {
        $0.firstIndex(where: contains).map { Double($0) / 2 }
      }
    }
  }

  /// The kinds of a section's header and footer.
  public nonisolated static let elementKindSectionHeader = "UICollectionElementKindSectionHeader",
    elementKindSectionFooter = "UICollectionElementKindSectionFooter"

  private(set) lazy var tiler = Tiler(self)
  private(set) lazy var selection = ListSelection(self)
  private(set) lazy var shelves = Shelves(in: self)
  private(set) lazy var swipes = SwipeController(for: tiler) { [unowned self] path, isLeading in
    listConfiguration(of: path.section).flatMap {
      isLeading ? $0.leadingSwipeActionsConfigurationProvider : $0.trailingSwipeActionsConfigurationProvider
    }?(path)
  }
  var layout: UICollectionViewLayout
  /// Whether the cells on screen are to size themselves again.
  var needsMeasuring = false
  var isPreparing = false
  private weak var ownDelegate: (any UICollectionViewDelegate)?

  /// Gives the items.
  open weak var dataSource: (any UICollectionViewDataSource)? {
    didSet { if dataSource !== oldValue { tiler.reload() } }
  }

  /// Hears of the items and of scrolling.
  open var delegate: (any UICollectionViewDelegate)? {
    get { ownDelegate }
    set {
      ownDelegate = newValue
      scrollDelegate = newValue
      layout.invalidateLayout()
    }
  }

  /// A view behind the items, which does not scroll.
  open var backgroundView: UIView? {
    didSet {
      if oldValue !== backgroundView { oldValue?.removeFromSuperview() }
      if let backgroundView { insertSubview(backgroundView, at: 0) }
    }
  }

  /// Inert: items are neither fetched early, nor dragged.
  open var isPrefetchingEnabled = true, dragInteractionEnabled = true

  /// Makes an empty view.
  public init(frame: CGRect, collectionViewLayout layout: UICollectionViewLayout) {
    self.layout = layout
    super.init(frame: frame)
    backgroundColor = .systemBackground
    layout.collectionView = self
  }

  /// Makes one with a flow layout.
  public override convenience init(frame: CGRect) {
    self.init(frame: frame, collectionViewLayout: UICollectionViewFlowLayout())
  }
  /// There are no archives to decode, so this fails.
  public required init?(coder: NSCoder) { nil }

  // MARK: Layout

  /// What places the items.
  open var collectionViewLayout: UICollectionViewLayout {
    get { layout }
    set { setCollectionViewLayout(newValue, animated: false) }
  }

  /// Replaces the layout. The items slide to their new places.
  open func setCollectionViewLayout(
    _ layout: UICollectionViewLayout, animated: Bool, completion: ((Bool) -> Void)? = nil
  ) {
    tiler.perform(ListUpdate(), animated: animated) {
      self.layout = layout
      layout.collectionView = self
      layout.invalidateLayout()
    } completion: {
      completion?($0)
    }
    let target = layout.targetContentOffset(forProposedContentOffset: contentOffset)
    if target != contentOffset { setContentOffset(target, animated: animated) }
  }

  /// Also asks the layout whether new bounds invalidate it.
  open override var bounds: CGRect {
    willSet { if newValue != bounds { invalidateLayout(forBounds: newValue) } }
  }

  /// Also asks the layout whether a new size invalidates it.
  open override var frame: CGRect {
    willSet {
      if newValue.size != frame.size { invalidateLayout(forBounds: CGRect(origin: contentOffset, size: newValue.size)) }
    }
  }

  private func invalidateLayout(forBounds new: CGRect) {
    guard layout.isValid, bounds.isEmpty || layout.shouldInvalidateLayout(forBoundsChange: new) else { return }
    (layout as? SectionedLayout)?.isScrolling = new.size == bounds.size
    layout.invalidateLayout(with: layout.invalidationContext(forBoundsChange: new))
    (layout as? SectionedLayout)?.isScrolling = false
  }

  /// Makes the cells that are on screen, and lets the others go.
  open override func layoutSubviews() {
    tiler.tile()
    shelves.announceVisibleItems()
    backgroundView?.frame = bounds
    if backgroundView != nil, subviews.first !== backgroundView { backgroundView.map(sendSubviewToBack) }
  }

  // MARK: Reuse

  /// Has cells of this class made for an identifier.
  open func register(_ cellClass: AnyClass?, forCellWithReuseIdentifier identifier: String) {
    tiler.pool.classes[.init(identifier: identifier)] = cellClass
  }

  /// The same for other views.
  open func register(
    _ viewClass: AnyClass?, forSupplementaryViewOfKind elementKind: String, withReuseIdentifier identifier: String
  ) {
    tiler.pool.classes[.init(kind: elementKind, identifier: identifier)] = viewClass
  }

  /// A cell that has left the screen, or else a new one of the class that was registered.
  open func dequeueReusableCell(withReuseIdentifier identifier: String, for indexPath: IndexPath)
    -> UICollectionViewCell
  {
    dequeue(identifier, for: ListKey(indexPath)) as? UICollectionViewCell ?? UICollectionViewCell()
  }

  /// The same for another view.
  open func dequeueReusableSupplementaryView(
    ofKind elementKind: String, withReuseIdentifier identifier: String, for indexPath: IndexPath
  ) -> UICollectionReusableView {
    dequeue(identifier, for: ListKey(indexPath, kind: elementKind)) as? UICollectionReusableView
      ?? UICollectionReusableView()
  }

  // MARK: Items and their places

  /// How many sections there are.
  open var numberOfSections: Int { tiler.counts.count }
  /// How many items a section has.
  open func numberOfItems(inSection section: Int) -> Int {
    tiler.counts.indices.contains(section) ? tiler.counts[section] : 0
  }
  /// The cells that are on screen, in their order.
  open var visibleCells: [UICollectionViewCell] { tiler.visibleKeys(kind: nil).compactMap(tiler.view) }
  /// Their items.
  open var indexPathsForVisibleItems: [IndexPath] { tiler.visibleKeys(kind: nil).map(\.path) }
  /// The other views of a kind that are on screen.
  open func visibleSupplementaryViews(ofKind elementKind: String) -> [UICollectionReusableView] {
    tiler.visibleKeys(kind: elementKind).compactMap(tiler.view)
  }
  /// Their places.
  open func indexPathsForVisibleSupplementaryElements(ofKind elementKind: String) -> [IndexPath] {
    tiler.visibleKeys(kind: elementKind).map(\.path)
  }
  /// An item's cell, if it is on screen.
  open func cellForItem(at indexPath: IndexPath) -> UICollectionViewCell? { tiler.view(at: ListKey(indexPath)) }
  /// Another view, if it is on screen.
  open func supplementaryView(forElementKind elementKind: String, at indexPath: IndexPath) -> UICollectionReusableView?
  { tiler.view(at: ListKey(indexPath, kind: elementKind)) }
  /// A cell's item, if it is on screen.
  open func indexPath(for cell: UICollectionViewCell) -> IndexPath? { tiler.key(of: cell)?.path }

  /// The item at a point.
  open func indexPathForItem(at point: CGPoint) -> IndexPath? {
    prepareGeometry()
    return placements(in: CGRect(origin: point, size: CGSize(width: 1, height: 1))).last {
      $0.key.isCell && $0.frame.contains(convert(point, to: container(of: $0.key)))
    }?.indexPath
  }

  /// Where the layout puts an item.
  open func layoutAttributesForItem(at indexPath: IndexPath) -> UICollectionViewLayoutAttributes? {
    prepareGeometry()
    return placement(of: ListKey(indexPath))
  }

  /// Where it puts another view.
  open func layoutAttributesForSupplementaryElement(ofKind kind: String, at indexPath: IndexPath)
    -> UICollectionViewLayoutAttributes?
  {
    prepareGeometry()
    return placement(of: ListKey(indexPath, kind: kind))
  }

  /// Scrolls until an item lies at a position.
  open func scrollToItem(at indexPath: IndexPath, at scrollPosition: ScrollPosition, animated: Bool) {
    guard tiler.counts.holds(ListKey(indexPath)) else { return fail(.noSuchItem(indexPath, verb: "scroll to")) }
    let rect = { [unowned self] in layoutAttributesForItem(at: indexPath)?.frame ?? .zero }
    tiler.scroll(animated: animated, showing: scrollPosition.shares, rect)
    if let shelf = shelves[indexPath.section] {
      shelf.setContentOffset(shelf.offset(showing: rect(), at: scrollPosition.shares), animated: animated)
    }
  }

  // MARK: Changes

  /// Reads the data source again, and makes all cells again.
  open func reloadData() { tiler.reload() }

  /// Animates the changes that `updates` makes, together. The layout is prepared again, even with no changes.
  open func performBatchUpdates(_ updates: (() -> Void)?, completion: ((Bool) -> Void)? = nil) {
    tiler.beginUpdates()
    updates?()
    tiler.endUpdates(completion: completion)
  }

  /// Shows items that the data source has gained.
  open func insertItems(at indexPaths: [IndexPath]) { tiler.change { $0.items.inserted.add(indexPaths.keys) } }
  /// Takes away items that it has lost.
  open func deleteItems(at indexPaths: [IndexPath]) { tiler.change { $0.items.deleted.add(indexPaths.keys) } }
  /// Replaces items' cells.
  open func reloadItems(at indexPaths: [IndexPath]) { tiler.change { $0.items.reloaded.add(indexPaths.keys) } }
  /// Fills items' cells again in place.
  open func reconfigureItems(at indexPaths: [IndexPath]) { tiler.change { $0.reconfigured.formUnion(indexPaths.keys) } }
  /// Slides an item to another place.
  open func moveItem(at indexPath: IndexPath, to newIndexPath: IndexPath) {
    tiler.change { $0.items.moved[ListKey(indexPath)] = ListKey(newIndexPath) }
  }
  /// Shows sections that the data source has gained.
  open func insertSections(_ sections: IndexSet) { tiler.change { $0.sections.inserted.add(sections) } }
  /// Takes away sections that it has lost.
  open func deleteSections(_ sections: IndexSet) { tiler.change { $0.sections.deleted.add(sections) } }
  /// Replaces sections.
  open func reloadSections(_ sections: IndexSet) { tiler.change { $0.sections.reloaded.add(sections) } }
  /// Slides a section to another place.
  open func moveSection(_ section: Int, toSection newSection: Int) {
    tiler.change { $0.sections.moved[section] = newSection }
  }

  // MARK: Selecting

  /// Whether a tap selects an item, and whether it leaves the others selected.
  open var allowsSelection = true, allowsMultipleSelection = false
  /// The same while the view is editing.
  open var allowsSelectionDuringEditing = false, allowsMultipleSelectionDuringEditing = false
  /// The items that are selected.
  open var indexPathsForSelectedItems: [IndexPath]? { selection.paths }

  /// Whether list cells show their accessories for editing.
  open var isEditing = false {
    didSet { for tile in tiler.tiles.values { (tile.view as? UICollectionViewCell)?.setNeedsUpdateConfiguration() } }
  }

  /// Selects an item, or with `nil` none. The delegate is not told.
  open func selectItem(at indexPath: IndexPath?, animated: Bool, scrollPosition: ScrollPosition) {
    guard indexPath.map({ tiler.counts.holds(ListKey($0)) }) != false else { return }
    selection.select(indexPath, animated: animated)
    if let indexPath, !scrollPosition.isEmpty { scrollToItem(at: indexPath, at: scrollPosition, animated: animated) }
  }

  /// Deselects an item. The delegate is not told.
  open func deselectItem(at indexPath: IndexPath, animated: Bool) { selection.deselect(indexPath, animated: animated) }

  /// Presses the item under the finger, or else closes the row that is swiped.
  open override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent?) {
    if !swipes.close() { selection.touchDown(touches.first) }
  }
  /// Selects that item.
  open override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent?) {
    selection.touchUp(touches.first, isCancelled: false)
  }
  /// Lets it go.
  open override func touchesCancelled(_ touches: Set<UITouch>, with event: UIEvent?) {
    selection.touchUp(touches.first, isCancelled: true)
  }
}
