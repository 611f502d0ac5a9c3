import FlipbookGraphics
import FlipbookScrolling
import FlipbookSupport
import FlipbookViews
import Foundation

/// What has rows that it has not made yet.
@MainActor protocol RowFinding: Element {
  /// Where a row lies, or is likely to, in the element's own coordinates.
  func frame(ofRow id: AnyHashable) -> CGRect?
  /// The rows that reach into a part of the element.
  func rows(in rect: CGRect) -> [(id: AnyHashable, frame: CGRect)]
}

/// Takes a scroll view to its views: on request, by a binding, and at the end of a drag.
@MainActor final class ScrollAim {
  private unowned let element: ScrollElement
  private let request = FrameClock.Request()
  private let announcement = Announcement()
  private var isGliding = false
  /// What the position's binding is known to hold.
  private var position: AnyHashable?

  init(element: ScrollElement) { self.element = element }

  private var view: ScrollingView { element.scrollView }
  private var axis: Axis { element.scrolls(along: .vertical) ? .vertical : .horizontal }

  func end() {
    isGliding = false
    request.end()
    announcement.end()
  }

  /// Content that is at its default anchor stays there.
  func resizeContent(to size: CGSize) {
    guard let anchor = element.settings.defaultAnchor, size != view.contentSize else {
      view.contentSize = size
      return
    }
    func anchored() -> CGPoint {
      let shares = [anchor.x.native, anchor.y.native]
      let offsets = (0..<2).map {
        view.range(along: $0).lowerBound * (1 - shares[$0]) + view.range(along: $0).upperBound * shares[$0]
      }
      return CGPoint(x: offsets[0], y: offsets[1])
    }
    let wasAnchored = view.contentSize == .zero || (Vector(anchored()) - Vector(view.contentOffset)).length < 1
    view.contentSize = size
    if wasAnchored, !view.isDragging { view.contentOffset = anchored() }
  }

  // MARK: Going to a view

  /// Returns whether the content has a view of that id.
  @discardableResult func scroll(to id: AnyHashable, anchor: UnitPoint?, animation: Animation?) -> Bool {
    guard frame(of: id) != nil else { return false }
    end()
    view.setContentOffset(view.contentOffset, animated: false)
    let start = view.contentOffset
    // It is asked for each frame, since the rows on the way turn out longer or shorter than their estimates.
    let target = { [unowned self] () -> Vector in
      guard let frame = frame(of: id) else { return Vector(view.contentOffset) }

      let shares = [anchor?.x.native, anchor?.y.native]

      return Vector(anchor == nil ? nearest(showing: frame, from: start) : view.offset(showing: frame, at: shares))
    }
    let run = animation.map { Run($0.pace, at: element.graph.now) }.flatMap { $0.end.isFinite ? $0 : nil }
    if let run { announcement.begin([run], in: element.context) }
    isGliding = true
    glide(from: Vector(start), to: target, run: run)
    return true
  }

  /// The offset that shows all of a frame after the shortest way from `start`.
  private func nearest(showing frame: CGRect, from start: CGPoint) -> CGPoint {
    let ends = [0.0, 1].map { Vector(view.offset(showing: frame, at: [$0, $0])) }
    return Vector(start).clamped(lowerBound: pointwiseMin(ends[0], ends[1]), upperBound: pointwiseMax(ends[0], ends[1]))
      .cgPoint
  }

  private func glide(from start: Vector, to target: @escaping () -> Vector, run: Run?) {
    let graph = element.graph
    guard let run, !run.isOver(at: graph.now) else { return arrive(at: target, tries: 4) }
    view.contentOffset = (start + (target() - start) * run.pace.progress(at: graph.now - run.begin)).cgPoint
    graph.frames.nextFrame(for: request, until: run.end, as: .init(label: "a scroll")) { [weak self] in
      self?.glide(from: start, to: target, run: run)
    }
  }

  private func arrive(at target: @escaping () -> Vector, tries: Int) {
    isGliding = tries > 0 && target().cgPoint != view.contentOffset
    guard isGliding else { return }
    view.contentOffset = target().cgPoint
    element.graph.prepareForChange()
    element.graph.afterUpdate { [weak self] in self?.arrive(at: target, tries: tries - 1) }
  }

  private func frame(of id: AnyHashable) -> CGRect? {
    element.children.first?.owner?.firstResult { node in
      guard node.context.rowSearch == nil, node.key == .id(id) || node.children.isEmpty,
        let found = node.elements.first,
        found.space?.scroller === element
      else { return nil }
      if node.key == .id(id) { return inContent(found.frame, of: found) }
      return (found as? any RowFinding)?.frame(ofRow: id).map {
        inContent($0.offsetBy(dx: found.frame.minX, dy: found.frame.minY), of: found)
      }
    }
  }

  private func inContent(_ frame: CGRect, of inner: Element) -> CGRect {
    let origin = inner.space?.layoutOrigin ?? .zero
    return frame.offsetBy(dx: origin.x, dy: origin.y)
  }

  // MARK: Targets

  /// The views of the layout that `scrollTargetLayout` marks, near an offset.
  private func targets(near offset: CGPoint) -> [(id: AnyHashable?, frame: CGRect)] {
    guard let layout = element.targetLayout else { return [] }
    if let lazy = layout as? any RowFinding {
      let origin = inContent(lazy.frame, of: lazy).origin
      let size = view.bounds.size
      let near = CGRect(origin: offset, size: size).insetBy(dx: -size.width, dy: -size.height)
      return lazy.rows(in: near.offsetBy(dx: -origin.x, dy: -origin.y)).map {
        ($0.id, $0.frame.offsetBy(dx: origin.x, dy: origin.y))
      }
    }
    return (layout as? ContainerElement)?.members.map { member in
      let nodes = member.owner.map { Array(sequence(first: $0, next: \.parent).prefix { $0 !== layout.owner }) } ?? []
      let ids = nodes.compactMap { node -> AnyHashable? in if case .id(let id) = node.key { id } else { nil } }
      return (ids.first, inContent(member.frame, of: member))
    } ?? []
  }

  private func nearestTarget(to offset: CGPoint, anchor: UnitPoint?) -> (id: AnyHashable?, offset: CGPoint)? {
    let shares = [anchor?.x.native ?? 0, anchor?.y.native ?? 0]
    return targets(near: offset).map { (id: $0.id, offset: view.offset(showing: $0.frame, at: shares)) }
      .min { abs($0.offset[axis] - offset[axis]) < abs($1.offset[axis] - offset[axis]) }
  }

  func restingOffset(for offset: CGPoint, velocity: CGPoint) -> CGPoint {
    let index = axis == .horizontal ? 0 : 1
    var target = Vector(offset)
    switch element.settings.snapping {
    case .none: break
    case .pages:
      let length = element.containerSize[axis].native
      let start = view.range(along: index).lowerBound
      guard length > 0 else { break }
      let pages = (view.contentOffset[axis].native - start) / length
      let onward: FloatingPointRoundingRule = velocity[axis] > 0 ? .up : .down
      target[index] = start + pages.rounded(velocity[axis] == 0 ? .toNearestOrAwayFromZero : onward) * length
    case .views(let isLimited):
      let reach = isLimited ? element.containerSize[axis].native : .infinity
      let start = view.dragStart[axis].native
      target[index] = target[index].clamped(to: start - reach...start + reach)
      target[index] = nearestTarget(to: target.cgPoint, anchor: nil)?.offset[axis].native ?? target[index]
    }
    return element.settings.snapping == .none ? offset : view.reachable(target.cgPoint)
  }

  // MARK: The position's binding

  func followBinding() {
    guard let binding = element.settings.position else { return }
    let wanted = element.owner?.tracking { binding.id.wrappedValue }
    guard wanted != position else { return }
    position = wanted
    guard let wanted else { return }
    let animation = element.isPlaced ? element.context.transaction.animation : nil
    element.graph.afterUpdate { [weak self] in
      self?.scroll(to: wanted, anchor: binding.anchor ?? .topLeading, animation: animation)
    }
  }

  func reportPosition() {
    guard !isGliding, view.isDragging || view.isDecelerating, !element.graph.isUpdating,
      let binding = element.settings.position,
      let id = nearestTarget(to: view.contentOffset, anchor: binding.anchor)?.id, id != position
    else { return }
    position = id
    binding.id.wrappedValue = id
  }
}

struct TargetLayoutMark: ElementModifier {
  let isEnabled: Bool

  static var elementType: ModifierElement<Self>.Type { ModifierElement<Self>.self }
}

extension Element {
  fileprivate var targetLayout: Element? {
    for child in children where !(child is ScrollElement) {
      if (child as? ModifierElement<TargetLayoutMark>)?.modifier.isEnabled == true { return child.core }
      if let found = child.targetLayout { return found }
    }
    return nil
  }
}
