import FlipbookGraphics
import FlipbookScrolling
import FlipbookViews
import Foundation

/// The scroll views of a compositional layout's sections that scroll by themselves.
///
/// Along the layout, a shelf's coordinates are the collection view's, so a cell has one frame in both.
@MainActor final class Shelves {
  private unowned let view: UICollectionView
  private var shelves: [Int: Shelf] = [:]
  /// What sections' handlers have made of the cells on screen.
  private var changed: [ListKey: Placement] = [:]

  init(in view: UICollectionView) { self.view = view }

  private var layout: UICollectionViewCompositionalLayout? { view.layout as? UICollectionViewCompositionalLayout }

  subscript(section: Int) -> UIScrollView? { shelves[section] }
  func holding(_ key: ListKey) -> UIScrollView? { key.isCell ? shelves[key.section] : nil }

  func renumber(by map: UpdateMap?) {
    guard let map else { return }
    for (section, shelf) in shelves where map.newSection(of: section) == nil { shelf.removeFromSuperview() }
    shelves = Dictionary(
      uniqueKeysWithValues: shelves.compactMap { section, shelf in map.newSection(of: section).map { ($0, shelf) } })
  }

  /// A section keeps its shelf, and so its offset, once it has been on screen.
  func arrange() {
    for (section, shelf) in shelves
    where layout?.section(section).map({ $0.orthogonalScrollingBehavior == .none }) ?? true {
      shelf.removeFromSuperview()
      shelves[section] = nil
    }
    guard let layout else { return }
    let geometry = layout.geometry
    let visible = geometry.sections(touching: Rect(view.bounds))
    for (section, shelf) in shelves where !visible.contains(section) && !shelf.isHidden {
      shelf.frame = geometry.frame(ofLinesIn: section).cgRect
    }
    for (section, shelf) in shelves { shelf.isHidden = !visible.contains(section) && shelf.subviews.isEmpty }
    for number in visible {
      guard let behavior = layout.section(number)?.orthogonalScrollingBehavior, behavior != .none,
        let section = geometry[number]
      else { continue }
      let shelf = shelves[number] ?? Shelf(in: view)
      shelves[number] = shelf
      shelf.show(section, in: geometry.frame(ofLinesIn: number), behavior)
      geometry.sidewaysOffsets[number] = Vector(shelf.contentOffset)[section.lines.axis]
    }
  }

  func announceVisibleItems() {
    guard let layout, let surroundings = layout.surroundings, !view.tiler.isBusy else { return }
    changed = [:]
    for number in layout.geometry.sections(touching: Rect(view.bounds)) {
      guard let handler = layout.section(number)?.visibleItemsInvalidationHandler else { continue }
      let items = view.tiler.sortedKeys.filter { $0.section == number && $0.isCell }.compactMap(view.placement)
      handler(items, shelves[number]?.contentOffset ?? view.contentOffset, surroundings)
      for item in items {
        changed[item.key] = item
        view.tiler.show(item.key, at: item)
      }
    }
  }

  /// With the transform and the alpha that a handler last gave it.
  func adjusted(_ placement: Placement) -> Placement {
    guard let changed = changed[placement.key], changed.size == placement.size else { return placement }
    placement.alpha = changed.alpha
    placement.zIndex = changed.zIndex
    placement.transform3D = changed.transform3D
    return placement
  }
}

private final class Shelf: UIScrollView, UIScrollViewDelegate, ScrollSnapping {
  private var section = SectionGeometry()
  private var behavior = UICollectionLayoutSectionOrthogonalScrollingBehavior.continuous
  private var axis: Int { section.lines.axis }

  init(in view: UICollectionView) {
    super.init(frame: .zero)
    clipsToBounds = false
    showsHorizontalScrollIndicator = false
    showsVerticalScrollIndicator = false
    contentInsetAdjustmentBehavior = .never
    scrollDelegate = self
    view.addSubview(self)
  }

  required init?(coder: NSCoder) { nil }

  func show(_ section: SectionGeometry, in area: Rect, _ behavior: UICollectionLayoutSectionOrthogonalScrollingBehavior)
  {
    self.section = section
    self.behavior = behavior
    isPagingEnabled = behavior == .paging
    decelerationRate = [.groupPaging, .groupPagingCentered].contains(behavior) ? .fast : .normal
    alwaysBounceHorizontal = axis == 0
    alwaysBounceVertical = axis == 1
    let isNew = frame.isEmpty
    frame = area.cgRect
    contentSize =
      Vector(
        along: axis, section.before[axis] + section.lines.length + section.after[axis], across: area.size[1 - axis]
      ).cgSize
    let ends = [0, section.lines.length].map { end in
      section.lines.spans(touching: .between(end, end)).first.map(offsetOfGroup) ?? 0
    }
    let isCentered = behavior == .groupPagingCentered
    let before = Vector(along: axis, isCentered ? -ends[0] : 0, across: -area.origin[1 - axis])
    let after = Vector(
      along: axis, isCentered ? ends[1] + area.size[axis] - Vector(contentSize)[axis] : 0, across: area.origin[1 - axis]
    )
    contentInset = UIEdgeInsets(top: before.y, left: before.x, bottom: after.y, right: after.x)
    contentOffset =
      Vector(along: axis, isNew ? -before[axis] : Vector(contentOffset)[axis], across: area.origin[1 - axis]).cgPoint
  }

  /// The offset at which a group rests.
  private func offsetOfGroup(_ span: (start: Double, length: Double)) -> Double {
    behavior == .groupPagingCentered
      ? section.before[axis] + span.start - (Vector(bounds.size)[axis] - span.length) / 2 : span.start
  }

  func restingOffset(for offset: CGPoint, velocity: CGPoint) -> CGPoint {
    guard behavior != .continuous, behavior != .paging else { return offset }
    let (speed, length) = (Vector(velocity)[axis], Vector(bounds.size)[axis])
    let turnsOne = behavior != .continuousGroupLeadingBoundary
    var target = Vector(turnsOne ? contentOffset : offset)
    let stops = section.lines.spans(touching: .between(target[axis] - 2 * length, target[axis] + 2 * length)).map(
      offsetOfGroup)
    let ahead = turnsOne && speed != 0 ? stops.filter { ($0 - target[axis]) * speed > 0 } : []
    target[axis] =
      (ahead.isEmpty ? stops : ahead).min { abs($0 - target[axis]) < abs($1 - target[axis]) } ?? target[axis]
    return reachable(target.cgPoint)
  }

  func scrollViewDidScroll(_ scrollView: UIScrollView) { superview?.setNeedsLayout() }
}
