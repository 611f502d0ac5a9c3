import FlipbookAnimation
import FlipbookControls
import FlipbookGraphics
import FlipbookScrolling
import FlipbookViews
import Foundation

extension UITableView: Tiled {
  static let header = UICollectionView.elementKindSectionHeader
  static let footer = UICollectionView.elementKindSectionFooter

  /// What the geometry follows from, beside the data.
  struct GeometryInputs: Equatable {
    let width: CGFloat
    let textSize: UIContentSizeCategory
    /// The heights of the table's own header and footer.
    let ends: [CGFloat]
  }

  var margin: CGFloat { RowChrome.margin(forWidth: bounds.width) }
  private var sideRoom: Double { style == .insetGrouped ? margin : 0 }
  private var rowWidth: Double { max(bounds.width - 2 * sideRoom, 0) }
  private var inputs: GeometryInputs {
    GeometryInputs(
      width: bounds.width, textSize: traits.textSize,
      ends: [tableHeaderView, tableFooterView].map { $0?.bounds.height ?? 0 })
  }

  var currentGeometry: SectionStack {
    _ = tiler.counts
    prepareGeometry()
    return geometry
  }

  func readCounts() -> [Int] {
    guard let dataSource else { return [] }
    return (0..<checked(dataSource.numberOfSections(in: self))).map {
      checked(dataSource.tableView(self, numberOfRowsInSection: $0))
    }
  }

  func rebuildGeometry(after map: UpdateMap?) { rebuild(keeping: map?.carry(geometry.measured) ?? [:]) }

  func prepareGeometry() {
    if geometryInputs != inputs {
      rebuild(keeping: geometryInputs?.width == bounds.width ? geometry.measured : [:])
      for key in tiler.sortedKeys {
        if let view = tiler.tiles[key]?.view, let placement = placement(of: key) { _ = measure(view, at: placement) }
      }
    }
    contentSize = geometry.contentSize
  }

  private func rebuild(keeping measured: [ListKey: Vector]) {
    geometryInputs = inputs
    let measured = measured.bySection
    // The delegate may ask for places meanwhile, and must not find rows that are gone.
    geometry = SectionStack()
    let sections = tiler.counts.enumerated().map { section, count in
      let heights = (0..<count).map { estimatedHeight(ofRow: IndexPath(row: $0, section: section)) }
      return SectionGeometry(
        lines: .rows(count: count, width: rowWidth, measured: measured[section] ?? [:]) { heights[$0] },
        before: Vector(sideRoom, 0),
        boundaries: [true, false].map { boundary(ofSection: section, isHeader: $0) })
    }
    let ends = inputs.ends.map { SectionGeometry(before: Vector(0, $0.native)) }
    geometry = SectionStack(sections, breadth: bounds.width, header: ends[0], footer: ends[1])
  }

  // MARK: Heights

  private func givenHeight(ofRow path: IndexPath) -> CGFloat {
    delegate?.tableView(self, heightForRowAt: path) ?? rowHeight
  }

  private func estimatedHeight(ofRow path: IndexPath) -> Double {
    let estimate = delegate?.tableView(self, estimatedHeightForRowAt: path) ?? estimatedRowHeight
    let height = estimate > 0 && rowHeight < 0 ? estimate : givenHeight(ofRow: path)
    return height >= 0 ? height.clamped(to: 0...1e7) : 44
  }

  private func givenHeight(ofSection section: Int, isHeader: Bool) -> CGFloat {
    guard isHeader else { return delegate?.tableView(self, heightForFooterInSection: section) ?? sectionFooterHeight }
    return delegate?.tableView(self, heightForHeaderInSection: section) ?? sectionHeaderHeight
  }

  private func title(ofSection section: Int, isHeader: Bool) -> String? {
    let title =
      isHeader
      ? dataSource?.tableView(self, titleForHeaderInSection: section)
      : dataSource?.tableView(self, titleForFooterInSection: section)
    return title?.isEmpty == false ? title : nil
  }

  /// The room in place of a header or a footer that there is not.
  private func emptyHeight(ofSection section: Int, isHeader: Bool) -> CGFloat {
    let given = givenHeight(ofSection: section, isHeader: isHeader)
    guard style != .plain else { return 0 }
    return given > 0 ? given : (isHeader && section == 0 && tableHeaderView == nil ? 35 : 17.5)
  }

  /// The room above a header's view.
  private func padding(ofSection section: Int, isHeader: Bool) -> CGFloat {
    guard isHeader else { return 0 }
    guard style == .plain else {
      return section == 0 && tableHeaderView == nil && title(ofSection: 0, isHeader: true) != nil ? 17.5 : 0
    }
    return sectionHeaderTopPadding >= 0 ? sectionHeaderTopPadding : 22
  }

  private func boundary(ofSection section: Int, isHeader: Bool) -> SectionGeometry.Boundary {
    let given = givenHeight(ofSection: section, isHeader: isHeader)
    let isThere = given > 0 || given < 0 && title(ofSection: section, isHeader: isHeader) != nil
    let height =
      isThere ? (given > 0 ? given : (style == .plain ? 28 : 38)) : emptyHeight(ofSection: section, isHeader: isHeader)
    let top = isThere ? padding(ofSection: section, isHeader: isHeader) : 0
    return SectionGeometry.Boundary(
      kind: isHeader ? Self.header : Self.footer, isLeading: isHeader,
      frame: Rect(origin: Vector(sideRoom, top), size: Vector(rowWidth, height).asSize), pins: style == .plain)
  }

  func measure(_ view: UIView, at placement: Placement) -> Bool {
    let key = placement.key
    let isHeader = key.kind == Self.header
    var height = key.isCell ? givenHeight(ofRow: key.path) : givenHeight(ofSection: key.section, isHeader: isHeader)
    let top = key.isCell || view is EmptyBoundary ? 0 : padding(ofSection: key.section, isHeader: isHeader)
    if view is EmptyBoundary {
      height = emptyHeight(ofSection: key.section, isHeader: isHeader)
    } else if height < 0 {
      height =
        view.systemLayoutSizeFitting(
          CGSize(width: rowWidth, height: 0), withHorizontalFittingPriority: .required,
          verticalFittingPriority: .fittingSizeLevel
        ).height
      if height == 0, !key.isCell {
        height = view.intrinsicContentSize.height > 0 ? view.intrinsicContentSize.height : (style == .plain ? 28 : 17.5)
      }
    }
    return geometry.resize(key, to: Vector(rowWidth, height), after: height >= 1 ? top : 0)
  }

  // MARK: Views

  func placements(in rect: CGRect) -> [Placement] {
    geometry.elements(in: Rect(rect), pinnedTo: pinningArea).map { Placement($0.key, frame: $0.frame) }
  }
  func placement(of key: ListKey) -> Placement? {
    geometry.frame(of: key, pinnedTo: pinningArea).map { Placement(key, frame: $0) }
  }
  func container(of key: ListKey) -> UIView { self }

  private func look(isHeader: Bool) -> UIListContentConfiguration {
    guard style == .plain else { return isHeader ? .groupedHeader() : .groupedFooter() }
    return isHeader ? .plainHeader() : .plainFooter()
  }

  func makeView(for placement: Placement) -> UIView? {
    let key = placement.key
    guard !key.isCell else {
      return dataSource.map { prepare($0.tableView(self, cellForRowAt: key.path), for: key.path) }
    }
    let isHeader = key.kind == Self.header
    guard givenHeight(ofSection: key.section, isHeader: isHeader) != 0 else { return EmptyBoundary() }
    let own =
      isHeader
      ? delegate?.tableView(self, viewForHeaderInSection: key.section)
      : delegate?.tableView(self, viewForFooterInSection: key.section)
    let title = title(ofSection: key.section, isHeader: isHeader)
    let view = own ?? (title == nil ? EmptyBoundary() : UITableViewHeaderFooterView())
    guard let standard = view as? UITableViewHeaderFooterView else { return view }
    standard.look = look(isHeader: isHeader)
    standard.layoutMargins = UIEdgeInsets(top: 8, left: margin, bottom: 8, right: margin)
    if let title, standard.contentConfiguration == nil {
      standard.textLabel?.text = standard.look.textProperties.transform.apply(to: title)
    }
    return view
  }

  private func prepare(_ cell: UITableViewCell, for path: IndexPath) -> UITableViewCell {
    cell.table = self
    if cell.layoutMargins == RowChrome.margins(left: 16, right: 16) {
      cell.layoutMargins = RowChrome.margins(left: margin, right: margin)
    }
    if cell.backgroundColor == nil, cell.backgroundConfiguration == nil {
      cell.backgroundColor = cell.defaultBackgroundConfiguration().backgroundColor
    }
    if let level = delegate?.tableView(self, indentationLevelForRowAt: path), level > 0 {
      cell.indentationLevel = level
    }
    swipes.release(cell)
    cell.setHighlighted(false, animated: false)
    cell.setSelected(selection.paths.contains(path), animated: false)
    showEditing(of: cell, at: path, animated: false)
    cell.setNeedsUpdateConfiguration()
    return cell
  }

  func dress(_ view: UIView, at placement: Placement) {
    let key = placement.key
    guard let cell = view as? UITableViewCell, key.isCell else {
      let isHeld = geometry.frame(of: key).map { $0.cgRect != placement.frame } ?? false
      (view as? UITableViewHeaderFooterView)?.coverColor = isHeld ? backgroundColor : nil
      return
    }
    cell.chrome.position = RowChrome.Position(
      isFirst: key.item == 0, isLast: key.item == numberOfRows(inSection: key.section) - 1, style: style,
      separatorColor: separatorStyle == .none ? nil : separatorColor ?? .separator)
  }

  func willDisplay(_ view: UIView, at key: ListKey) {
    if let cell = view as? UITableViewCell, key.isCell {
      return delegate?.tableView(self, willDisplay: cell, forRowAt: key.path) ?? ()
    }
    guard !(view is EmptyBoundary) else { return }
    if key.kind == Self.header {
      delegate?.tableView(self, willDisplayHeaderView: view, forSection: key.section)
    } else {
      delegate?.tableView(self, willDisplayFooterView: view, forSection: key.section)
    }
  }

  func didEndDisplaying(_ view: UIView, at key: ListKey) {
    guard let cell = view as? UITableViewCell, key.isCell else { return }
    swipes.release(cell)
    delegate?.tableView(self, didEndDisplaying: cell, forRowAt: key.path)
  }

  func absence(of placement: Placement, isEntering: Bool, _ animation: RowAnimation) -> Placement? {
    let size = Vector(placement.size)
    let away: Vector =
      [
        .left: Vector(-size.x, 0), .right: Vector(size.x, 0), .top: Vector(0, -size.y), .bottom: Vector(0, size.y),
        .middle: Vector(0, -size.y / 2),
      ][animation] ?? .zero
    let absent = placement.moved(by: away)
    // With `none`, a row that comes is there at once, and uncovered by the others.
    absent.alpha = isEntering && animation == .none || animation == .left || animation == .right ? 1 : 0
    return absent
  }

  func didRenumber(by map: UpdateMap?) { selection.renumber(by: map) }
  func didStartAnimations() { setNeedsLayout() }
}

/// Stands where a section has no header or no footer.
private final class EmptyBoundary: UIView {
  override func hitTest(_ point: CGPoint, with event: UIEvent?) -> UIView? { nil }
}

extension UIScrollView {
  var areaWithinInsets: Rect { Rect(bounds.inset(by: adjustedContentInset)) }
  /// What headers stick within.
  var pinningArea: Rect {
    Rect(areaWithinInsets.cgRect.inset(by: UIEdgeInsets(top: -uncoveredTop, left: 0, bottom: 0, right: 0)))
  }
}
