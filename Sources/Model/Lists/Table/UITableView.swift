import FlipbookAnimation
import FlipbookGraphics
import FlipbookRuntime
import FlipbookScrolling
import FlipbookViews
import Foundation

/// A list of rows in sections. It has cells for just the rows that are on screen.
open class UITableView: UIScrollView {
  /// From edge to edge with headers that stick; in groups; or in groups with rounded corners.
  public enum Style: Int, Sendable { case plain, grouped, insetGrouped }
  /// Where in the table a row is to lie. With `none` the table moves as little as it can.
  public enum ScrollPosition: Int, Sendable { case none, top, middle, bottom }
  /// How a row comes or goes.
  public enum RowAnimation: Int, Sendable {
    case fade, right, left, top, bottom, none, middle
    case automatic = 100
  }
  /// Inert: a separator's inset counts from the cell's edges.
  public enum SeparatorInsetReference: Int, Sendable { case fromCellEdges, fromAutomaticInsets }

  /// A height that is left to the view, or to the table's style.
  public nonisolated static let automaticDimension: CGFloat = -1

  private(set) lazy var tiler = Tiler(self)
  private(set) lazy var selection = ListSelection(self)
  private(set) lazy var swipes = SwipeController(for: tiler) { [unowned self] in swipeActions(at: $0, isLeading: $1) }
  var geometry = SectionStack()
  /// Those for which the geometry holds.
  var geometryInputs: GeometryInputs?
  var ownSeparatorInset: UIEdgeInsets?
  private var editing = false

  /// The style.
  public let style: Style
  /// Gives the rows.
  open weak var dataSource: (any UITableViewDataSource)? { didSet { if dataSource !== oldValue { tiler.reload() } } }
  /// Never called.
  open weak var prefetchDataSource: (any UITableViewDataSourcePrefetching)?
  private weak var ownDelegate: (any UITableViewDelegate)?

  /// Sizes the rows, and hears of them and of scrolling.
  open var delegate: (any UITableViewDelegate)? {
    get { ownDelegate }
    set {
      ownDelegate = newValue
      scrollDelegate = newValue
      sizesDidChange()
    }
  }

  /// Makes an empty table.
  public init(frame: CGRect, style: Style) {
    self.style = style
    super.init(frame: frame)
    backgroundColor = style == .plain ? .systemBackground : .systemGroupedBackground
    alwaysBounceVertical = true
    _ = swipes
  }

  /// Makes a plain table.
  public override convenience init(frame: CGRect) { self.init(frame: frame, style: .plain) }
  /// There are no archives to decode, so this fails.
  public required init?(coder: NSCoder) { nil }

  // MARK: Looks

  /// The height of each row, unless the delegate gives it.
  open var rowHeight = UITableView.automaticDimension { didSet { sizesDidChange() } }
  /// The height of each header.
  open var sectionHeaderHeight = UITableView.automaticDimension { didSet { sizesDidChange() } }
  /// The height of each footer.
  open var sectionFooterHeight = UITableView.automaticDimension { didSet { sizesDidChange() } }
  /// The room above each header. By default 22 points in a plain table.
  open var sectionHeaderTopPadding = UITableView.automaticDimension { didSet { sizesDidChange() } }
  /// Guesses at the heights of what has not been shown.
  open var estimatedRowHeight = UITableView.automaticDimension,
    estimatedSectionHeaderHeight = UITableView.automaticDimension,
    estimatedSectionFooterHeight = UITableView.automaticDimension
  /// Whether there are lines between the rows.
  open var separatorStyle = UITableViewCell.SeparatorStyle.singleLine { didSet { redress() } }
  /// Their colour.
  open var separatorColor: UIColor? = .separator { didSet { redress() } }
  /// Inert: a stage is as wide as a phone, and shows no index.
  open var cellLayoutMarginsFollowReadableWidth = false, insetsContentViewsToSafeArea = true,
    separatorInsetReference = SeparatorInsetReference.fromCellEdges, sectionIndexColor: UIColor?
  /// Inert: rows are neither fetched early, nor dragged out of the table.
  open var isPrefetchingEnabled = true, dragInteractionEnabled = true

  /// The room at each end of those lines, for cells that have none of their own.
  open var separatorInset: UIEdgeInsets {
    get { ownSeparatorInset ?? UIEdgeInsets(top: 0, left: margin, bottom: 0, right: 0) }
    set {
      ownSeparatorInset = newValue
      redress()
    }
  }

  /// A view before all the sections. It keeps its height.
  open var tableHeaderView: UIView? { didSet { replace(oldValue, by: tableHeaderView) } }
  /// A view after them.
  open var tableFooterView: UIView? { didSet { replace(oldValue, by: tableFooterView) } }
  /// A view behind the rows, which does not scroll.
  open var backgroundView: UIView? { didSet { replace(oldValue, by: backgroundView) } }

  private func replace(_ old: UIView?, by new: UIView?) {
    if old !== new { old?.removeFromSuperview() }
    if let new, new.superview !== self {
      insertSubview(new, at: new === backgroundView || backgroundView == nil ? 0 : 1)
    }
    setNeedsLayout()
  }

  private func sizesDidChange() {
    geometryInputs = nil
    setNeedsLayout()
  }

  private func redress() { for tile in tiler.tiles.values { dress(tile.view, at: tile.placement) } }

  /// Makes the cells that are on screen, and lets the others go.
  open override func layoutSubviews() {
    tiler.tile()
    backgroundView?.frame = bounds
    if backgroundView != nil, subviews.first !== backgroundView { backgroundView.map(sendSubviewToBack) }
    tableHeaderView?.fillWidth(of: self, from: 0)
    tableFooterView.map { $0.fillWidth(of: self, from: contentSize.height - $0.bounds.height) }
  }

  /// The size of the contents.
  open override func sizeThatFits(_ size: CGSize) -> CGSize {
    CGSize(width: size.width, height: currentGeometry.contentSize.height)
  }

  // MARK: Reuse

  /// Has cells of this class made for an identifier.
  open func register(_ cellClass: AnyClass?, forCellReuseIdentifier identifier: String) {
    tiler.pool.classes[.init(identifier: identifier)] = cellClass
  }
  /// The same for headers and footers.
  open func register(_ aClass: AnyClass?, forHeaderFooterViewReuseIdentifier identifier: String) {
    tiler.pool.classes[.init(kind: "", identifier: identifier)] = aClass
  }

  /// A cell that has left the screen, or else a new one of the class that was registered.
  open func dequeueReusableCell(withIdentifier identifier: String) -> UITableViewCell? {
    tiler.pool.dequeue(.init(identifier: identifier)) { ($0 as? UITableViewCell.Type)?.make(identifier: identifier) }
      as? UITableViewCell
  }

  /// The same, at the row's width. A class must have been registered.
  open func dequeueReusableCell(withIdentifier identifier: String, for indexPath: IndexPath) -> UITableViewCell {
    guard let cell = dequeueReusableCell(withIdentifier: identifier) else {
      fail(.notRegistered(identifier: identifier))
      return UITableViewCell()
    }
    cell.table = self
    if cell.superview == nil, let frame = geometry.frame(of: ListKey(indexPath)) {
      cell.bounds.size = frame.size.cgSize
    }
    return cell
  }

  /// The same for a header or a footer.
  open func dequeueReusableHeaderFooterView(withIdentifier identifier: String) -> UITableViewHeaderFooterView? {
    tiler.pool.dequeue(.init(kind: "", identifier: identifier)) {
      ($0 as? UITableViewHeaderFooterView.Type)?.make(identifier: identifier)
    } as? UITableViewHeaderFooterView
  }

  // MARK: Rows and their places

  /// How many sections there are.
  open var numberOfSections: Int { tiler.counts.count }
  /// How many rows a section has.
  open func numberOfRows(inSection section: Int) -> Int {
    tiler.counts.indices.contains(section) ? tiler.counts[section] : 0
  }
  /// The cells that are on screen, in their order.
  open var visibleCells: [UITableViewCell] {
    tiler.visibleKeys(kind: nil).compactMap { tiler.tiles[$0]?.view as? UITableViewCell }
  }
  /// Their rows.
  open var indexPathsForVisibleRows: [IndexPath]? { tiler.visibleKeys(kind: nil).map(\.path) }
  /// A row's cell, if it is on screen.
  open func cellForRow(at indexPath: IndexPath) -> UITableViewCell? { tiler.view(at: ListKey(indexPath)) }
  /// A section's header, if it is on screen.
  open func headerView(forSection section: Int) -> UITableViewHeaderFooterView? {
    tiler.view(at: ListKey(kind: Self.header, section: section))
  }
  /// A section's footer, if it is on screen.
  open func footerView(forSection section: Int) -> UITableViewHeaderFooterView? {
    tiler.view(at: ListKey(kind: Self.footer, section: section))
  }
  /// A cell's row, if it is on screen.
  open func indexPath(for cell: UITableViewCell) -> IndexPath? { tiler.key(of: cell)?.path }
  /// The row at a point.
  open func indexPathForRow(at point: CGPoint) -> IndexPath? {
    indexPathsForRows(in: CGRect(origin: point, size: CGSize(width: 1e-6, height: 1e-6)))?.first
  }
  /// The rows that reach into a rectangle.
  open func indexPathsForRows(in rect: CGRect) -> [IndexPath]? {
    currentGeometry.elements(in: Rect(rect), pinnedTo: nil).filter { $0.key.isCell && $0.frame.cgRect.intersects(rect) }
      .map(\.key.path)
  }
  /// Where a row lies.
  open func rectForRow(at indexPath: IndexPath) -> CGRect { rect(of: ListKey(indexPath)) }
  /// Where a header lies, when it does not stick.
  open func rectForHeader(inSection section: Int) -> CGRect { rect(of: ListKey(kind: Self.header, section: section)) }
  /// Where a footer does.
  open func rectForFooter(inSection section: Int) -> CGRect { rect(of: ListKey(kind: Self.footer, section: section)) }
  /// Where a whole section lies.
  open func rect(forSection section: Int) -> CGRect {
    currentGeometry[section] == nil ? .zero : geometry.frame(ofSection: section).cgRect
  }

  private func rect(of key: ListKey) -> CGRect { currentGeometry.frame(of: key)?.cgRect ?? .zero }

  /// Scrolls until a row lies at a position.
  open func scrollToRow(at indexPath: IndexPath, at scrollPosition: ScrollPosition, animated: Bool) {
    // As on iOS, `NSNotFound` stands for a section with no rows.
    let isWholeSection = indexPath.last == NSNotFound && tiler.counts.indices.contains(indexPath.section)
    guard isWholeSection || tiler.counts.holds(ListKey(indexPath)) else {
      return fail(.noSuchItem(indexPath, verb: "scroll to"))
    }
    let share: Double? = [.top: 0, .middle: 0.5, .bottom: 1][scrollPosition]
    tiler.scroll(animated: animated, showing: [nil, share]) { [unowned self] in
      guard !isWholeSection else { return rect(forSection: indexPath.section) }
      // A header that sticks would cover the row.
      let cover = style == .plain && scrollPosition != .bottom ? rectForHeader(inSection: indexPath.section).height : 0
      return rectForRow(at: indexPath).inset(by: UIEdgeInsets(top: -cover, left: 0, bottom: 0, right: 0))
    }
  }

  // MARK: Changes

  /// Reads the data source again, and makes all cells again.
  open func reloadData() {
    swipes.close(animated: false)
    tiler.reload()
  }

  /// Starts to gather changes that are to be animated together.
  open func beginUpdates() { tiler.beginUpdates() }
  /// Animates them. The rows on screen are measured again, even with no changes.
  open func endUpdates() { tiler.endUpdates() }

  /// Animates the changes that `updates` makes, together.
  open func performBatchUpdates(_ updates: (() -> Void)?, completion: ((Bool) -> Void)? = nil) {
    tiler.beginUpdates()
    updates?()
    tiler.endUpdates(completion: completion)
  }

  /// Shows rows that the data source has gained.
  open func insertRows(at indexPaths: [IndexPath], with animation: RowAnimation) {
    tiler.change { $0.items.inserted.add(indexPaths.keys, animation) }
  }
  /// Takes away rows that it has lost.
  open func deleteRows(at indexPaths: [IndexPath], with animation: RowAnimation) {
    tiler.change { $0.items.deleted.add(indexPaths.keys, animation) }
  }
  /// Replaces rows' cells.
  open func reloadRows(at indexPaths: [IndexPath], with animation: RowAnimation) {
    tiler.change { $0.items.reloaded.add(indexPaths.keys, animation) }
  }
  /// Fills rows' cells again in place.
  open func reconfigureRows(at indexPaths: [IndexPath]) { tiler.change { $0.reconfigured.formUnion(indexPaths.keys) } }
  /// Slides a row to another place.
  open func moveRow(at indexPath: IndexPath, to newIndexPath: IndexPath) {
    tiler.change { $0.items.moved[ListKey(indexPath)] = ListKey(newIndexPath) }
  }
  /// Shows sections that the data source has gained.
  open func insertSections(_ sections: IndexSet, with animation: RowAnimation) {
    tiler.change { $0.sections.inserted.add(sections, animation) }
  }
  /// Takes away sections that it has lost.
  open func deleteSections(_ sections: IndexSet, with animation: RowAnimation) {
    tiler.change { $0.sections.deleted.add(sections, animation) }
  }
  /// Replaces sections.
  open func reloadSections(_ sections: IndexSet, with animation: RowAnimation) {
    tiler.change { $0.sections.reloaded.add(sections, animation) }
  }
  /// Slides a section to another place.
  open func moveSection(_ section: Int, toSection newSection: Int) {
    tiler.change { $0.sections.moved[section] = newSection }
  }

  // MARK: Selecting and editing

  /// Whether a tap selects a row, and whether it leaves the others selected.
  open var allowsSelection = true, allowsMultipleSelection = false
  /// The same while the table is editing.
  open var allowsSelectionDuringEditing = false, allowsMultipleSelectionDuringEditing = false
  /// The first row that is selected.
  open var indexPathForSelectedRow: IndexPath? { selection.paths.first }
  /// All that are.
  open var indexPathsForSelectedRows: [IndexPath]? { selection.paths.isEmpty ? nil : selection.paths }

  /// Selects a row, or with `nil` none. The delegate is not told.
  open func selectRow(at indexPath: IndexPath?, animated: Bool, scrollPosition: ScrollPosition) {
    guard indexPath.map({ tiler.counts.holds(ListKey($0)) }) != false else { return }
    selection.select(indexPath, animated: animated)
    if let indexPath, scrollPosition != .none { scrollToRow(at: indexPath, at: scrollPosition, animated: animated) }
  }

  /// Deselects a row. The delegate is not told.
  open func deselectRow(at indexPath: IndexPath, animated: Bool) { selection.deselect(indexPath, animated: animated) }

  /// Whether the rows show their signs for editing.
  open var isEditing: Bool {
    get { editing }
    set { setEditing(newValue, animated: false) }
  }

  /// Shows or hides those.
  open func setEditing(_ editing: Bool, animated: Bool) {
    swipes.close(animated: animated)
    guard editing != self.editing else { return }
    self.editing = editing
    selection.select(nil, animated: animated)
    for key in tiler.sortedKeys {
      (tiler.tiles[key]?.view as? UITableViewCell).map { showEditing(of: $0, at: key.path, animated: animated) }
    }
  }

  /// Presses the row under the finger, or else closes the one that is swiped.
  open override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent?) {
    if !swipes.close() { selection.touchDown(touches.first) }
  }
  /// Selects that row.
  open override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent?) {
    selection.touchUp(touches.first, isCancelled: false)
  }
  /// Lets it go.
  open override func touchesCancelled(_ touches: Set<UITouch>, with event: UIEvent?) {
    selection.touchUp(touches.first, isCancelled: true)
  }
}

extension UITableViewCell {
  /// Whether a table has lines between its rows.
  public enum SeparatorStyle: Int, Sendable { case none, singleLine }
}

extension UIView {
  fileprivate func fillWidth(of table: UITableView, from top: CGFloat) {
    if translatesAutoresizingMaskIntoConstraints {
      place(in: Rect(origin: Vector(0, top), size: Vector(table.bounds.width, bounds.height)))
    }
  }
}

extension [IndexPath] {
  var keys: [ListKey] { map { ListKey($0) } }
}

extension Tiler {
  func view<View>(at key: ListKey) -> View? {
    tileIfUnloaded()
    return tiles[key]?.view as? View
  }

  /// The rows that come on screen are measured, which may move the target.
  func scroll(animated: Bool, showing shares: [Double?], _ rect: @escaping () -> CGRect) {
    let target = { [unowned list] in list.offset(showing: rect(), at: shares) }
    list.scroll(animated: animated, to: target)
    for _ in 0..<3 where !animated {
      tile()
      list.contentOffset = target()
    }
  }
}
