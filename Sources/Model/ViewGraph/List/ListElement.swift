import FlipbookLists
import FlipbookScrolling
import FlipbookSupport
import FlipbookViews
import Foundation

struct ListRows: LeafView, @MainActor Resembling {
  typealias Body = Never
  let outline: Outline
  let selection: RowSelection?

  static var elementType: LeafElement<Self>.Type { ListElement.self }

  /// The rows are built by closures.
  func resembles(_ other: Self) -> Bool { false }
}

/// Keeps a `UITableView` in step with an outline.
final class ListElement: EmbeddingLeaf<ListRows> {
  private(set) lazy var table = makeTable()
  /// As the table has it, which is the view's once the table has been told.
  private(set) var outline = Outline()
  private var keys = ListKeys(Outline())
  private var signature: [Int]?
  private var cells: [RowCell] = []
  private var boundaries: [BoundaryView] = []
  private var selectedTags: Set<AnyHashable> = []
  private var isResizing = false
  private let refresher = Refresher()
  private let memory = RowMemory()
  private lazy var source = ListSource(list: self)

  /// From the side of a row to its content.
  var margin: CGFloat { graph.outermost.host.bounds.width >= 390 ? 20 : 16 }

  override var innerHosts: [HostingView] { table.visibleCells.compactMap { ($0 as? RowCell)?.host } }

  private func makeTable() -> UITableView {
    let table = UITableView(frame: .zero, style: context.environment[ListSettings.self].style)
    table.contentInsetAdjustmentBehavior = .never
    table.automaticallyAdjustsScrollIndicatorInsets = false
    table.dataSource = source
    table.delegate = source
    return table
  }

  override func viewDidChange() {
    super.viewDidChange()
    let environment = context.environment
    if table.style != environment[ListSettings.self].style {
      closeViews { _ in true }
      table.removeFromSuperview()
      table = makeTable()
    }
    let scrolling = environment[ScrollSettings.self]
    scrolling.apply(to: table, axes: .vertical)
    let background: UIColor = table.style == .plain ? .systemBackground : .systemGroupedBackground
    table.backgroundColor = scrolling.hidesBackground ? nil : background
    table.tintColor = environment.uiTint
    table.allowsMultipleSelectionDuringEditing = view.selection?.isMultiple == true
    refresher.attach(environment.refresh, to: table)
    let state = owner?.tracking { (environment.editMode?.wrappedValue, view.selection?.tags.wrappedValue) }
    selectedTags = state?.1 ?? []
    let isAnimated = context.transaction.animation != nil
    if isAnimated { updateRows() } else { UIView.performWithoutAnimation(updateRows) }
    if table.isEditing != (state?.0?.isEditing == true) { table.setEditing(!table.isEditing, animated: isAnimated) }
    if view.selection != nil { cells.forEach(showSelection) }
  }

  override func arrange(_ change: Change, in space: Space) {
    let unsafe = place(table, pastSafeArea: .vertical, change)
    let margins = context.environment[ScrollSettings.self].margins
    if margins.total.width != 0 { context.warn("a list keeps its own margins at the sides") }
    table.contentInset = UIEdgeInsets(
      top: unsafe.top + margins.top, left: 0, bottom: unsafe.bottom + margins.bottom, right: 0)
    reportGeometry(of: table)
    table.scrollIndicatorInsets = unsafe
  }

  override func end() {
    refresher.end()
    closeViews { _ in true }
  }

  // MARK: Changes

  private func updateRows() {
    let new = view.outline
    memory.follow(new)
    closeViews { $0.superview == nil }
    guard signature != new.signature else {
      outline = new
      showAgain { table.indexPath(for: $0) }
      // A row that has an animation of its own asks for its height later, and so is animated.
      let isLeftToRow = context.transaction.animation == nil && cells.contains(where: \.host.graph.wasAnimated)
      if !isLeftToRow, cells.contains(where: \.needsNewHeight) { table.performBatchUpdates(nil) }
      return
    }
    signature = new.signature
    let oldKeys = keys
    keys = ListKeys(new)
    guard table.window != nil, !keys.hasDuplicates, !oldKeys.hasDuplicates else {
      outline = new
      return table.reloadData()
    }
    table.performBatchUpdates { [self] in
      outline = new
      let shown = Set(cells.map(\.key))
      var paths: [Row.Key: IndexPath] = [:]
      for (section, rows) in keys.rows.enumerated() {
        for (row, key) in rows.enumerated() where shown.contains(key) { paths[key] = [section, row] }
      }
      showAgain { paths[$0.key] }
      keys.announce(to: table, after: oldKeys)
    }
    placeSeparators()
  }

  /// Gives the rows, headers and footers that are in sight their new views. Those that have none keep their look.
  private func showAgain(at path: (RowCell) -> IndexPath?) {
    for cell in cells where !cell.host.graph.isFrozen {
      if let row = path(cell).flatMap(row(at:)) {
        cell.show(memory.view(of: row), from: context)
      } else {
        cell.host.graph.isFrozen = true
      }
    }
    for boundary in boundaries where !boundary.host.graph.isFrozen {
      let section = outline.sections.first { $0.number == boundary.section }
      guard let view = boundary.isHeader ? section?.header : section?.footer else {
        boundary.host.graph.isFrozen = true
        continue
      }
      boundary.show(view, in: self)
    }
  }

  /// For a row whose own state has changed its height.
  func rowDidResize(in rowGraph: ViewGraph) {
    guard !isResizing, !graph.isUpdating else { return }
    isResizing = true
    defer { isResizing = false }
    let resize = { self.table.performBatchUpdates(nil) }
    if rowGraph.wasAnimated { resize() } else { UIView.performWithoutAnimation(resize) }
  }

  /// The table has moved the row already.
  func move(from source: IndexPath, to destination: IndexPath) {
    guard let from = row(at: source), let to = row(at: destination), source != destination else { return }
    keys.rows[destination.section].insert(keys.rows[source.section].remove(at: source.row), at: destination.row)
    signature = nil
    owner?.invalidate()
    from.run.edits.move?([from.offset], to.offset + (to.offset > from.offset ? 1 : 0))
  }

  // MARK: Views

  func row(at path: IndexPath) -> Row? {
    guard outline.sections.indices.contains(path.section), path.row < outline.sections[path.section].count else {
      return nil
    }
    return outline.sections[path.section][path.row]
  }

  func settings(at path: IndexPath) -> RowSettings {
    let key = row(at: path)?.key
    return cells.last { $0.key == key }?.settings ?? RowSettings()
  }

  func makeCell(at path: IndexPath) -> UITableViewCell {
    guard let row = row(at: path) else { return UITableViewCell() }
    let cell = RowCell(key: row.key, in: self)
    cells.append(cell)
    cell.show(memory.view(of: row), from: context)
    return cell
  }

  func makeBoundary(ofSection index: Int, isHeader: Bool) -> UIView? {
    let section = outline.sections[index]
    guard let view = isHeader ? section.header : section.footer else { return nil }
    let boundary = BoundaryView(section: section.number, isHeader: isHeader)
    boundaries.append(boundary)
    boundary.show(view, in: self)
    return boundary
  }

  func closeViews(where isGone: (UIView) -> Bool) {
    let gone = (cells: cells.filter(isGone), boundaries: boundaries.filter(isGone))
    cells.removeAll(where: gone.cells.contains)
    boundaries.removeAll(where: gone.boundaries.contains)
    for cell in gone.cells { cell.close() }
    for boundary in gone.boundaries { boundary.host.close() }
  }

  /// A line is hidden if the row on either side of it says so.
  func placeSeparators() {
    let hiding = Set(cells.filter(\.settings.hidesSeparator).compactMap(table.indexPath(for:)))
    for cell in cells {
      let next =
        hiding.isEmpty ? nil : table.indexPath(for: cell).map { IndexPath(row: $0.row + 1, section: $0.section) }
      cell.placeSeparator(isHidden: cell.settings.hidesSeparator || next.map(hiding.contains) == true)
    }
  }

  func showSelection(of cell: RowCell) {
    guard view.selection != nil, let path = table.indexPath(for: cell), let tag = row(at: path)?.tag else { return }
    if selectedTags.contains(tag) {
      table.selectRow(at: path, animated: false, scrollPosition: .none)
    } else {
      table.deselectRow(at: path, animated: false)
    }
  }

  func didScroll() {
    innerViewsDidChange()
    reportGeometry(of: table)
    for cell in cells { cell.host.graph.placesDidChange() }
  }

  /// Returns whether it has a row of that id.
  func scroll(to id: AnyHashable, anchor: UnitPoint?, isAnimated: Bool) -> Bool {
    guard let path = outline.path(of: id) else { return false }
    let positions: [UITableView.ScrollPosition] = [.top, .middle, .bottom]
    let position = anchor.map { anchor in positions[[0.25, 0.75].count { anchor.y > $0 }] }
    table.scrollToRow(at: path, at: position ?? .none, animated: isAnimated)
    return true
  }
}
