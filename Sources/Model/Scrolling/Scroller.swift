import FlipbookAnimation
import FlipbookGraphics
import FlipbookSupport
import FlipbookViews
import Foundation

/// Moves a scroll view's offset: with a finger, after it, and to a place that code has asked for.
@MainActor final class Scroller {
  private unowned let view: UIScrollView
  let pan = UIPanGestureRecognizer()
  private let hold = TouchHold()
  private let ticker = Ticker()

  /// Where the offset would be with no travel of the finger and no resistance at the edges, while a finger drags.
  private var anchor: Vector?
  /// 1 for each axis that the drag moves along.
  private var axes = Vector.zero
  /// How far the contents have been shifted since the motion began.
  private var shift = Vector.zero
  /// Whether the finger has pulled the contents beyond an edge.
  private var isStretched = false
  private(set) var isDecelerating = false

  private(set) var isDragging = false
  var isTracking: Bool { hold.isDown || isDragging }
  var isBusy: Bool { isDragging || ticker.isRunning }

  init(_ view: UIScrollView) { self.view = view }

  func attach() {
    pan.delegate = view as? any UIGestureRecognizerDelegate
    pan.onReport = { [weak self] in self?.follow($0) }
    hold.delaysTouchesBegan = true
    hold.onDown = { [weak self] in self?.catchContents() }
    hold.onTap = { [weak self] in self?.settle() }
    view.addGestureRecognizer(hold)
    view.addGestureRecognizer(pan)
  }

  func stop() {
    ticker.stop()
    if isDecelerating { view.hideIndicators() }
    isDecelerating = false
  }

  func shift(by distance: Vector) {
    shift += distance
    anchor = anchor.map { $0 + distance }
  }

  // MARK: Under a finger

  /// A scroll view round this one gets a drag that suits it better.
  var takesDrag: Bool {
    if let touched = pan.touchedView, touched !== view, hold.state == .failed {
      guard view.canCancelContentTouches, view.touchesShouldCancel(in: touched) else { return false }
    }
    let moved = Vector(pan.translation(in: view))
    let axis = abs(moved.x) > abs(moved.y) ? 0 : 1
    let outer = view.viewsUpwards.dropFirst().compactMap { $0 as? UIScrollView }.contains {
      $0.isScrollEnabled && $0.canMove(along: axis)
    }
    guard view.canMove(along: axis) else {
      return !outer && view.canMove(along: 1 - axis) && abs(moved[1 - axis]) > abs(moved[axis]) / 2
    }
    let (offset, range) = (Vector(view.contentOffset)[axis], view.range(along: axis))
    return !outer || (moved[axis] > 0 ? offset > range.lowerBound : offset < range.upperBound)
  }

  private func catchContents() {
    hold.delay = view.delaysContentTouches && view.isScrollEnabled ? 0.15 : 0
    guard isDecelerating else { return }
    stop()
    view.scrollDelegate?.scrollViewDidEndDecelerating(view)
  }

  /// After a tap that has stopped the contents where they cannot rest.
  private func settle() {
    guard !isBusy, view.isScrollEnabled,
      view.isPagingEnabled || view.reachable(view.contentOffset) != view.contentOffset
    else { return }
    let target = restingOffset(for: .zero)
    if target != Vector(view.contentOffset) { decelerate(from: .zero, to: target, isAimed: false) }
  }

  private func follow(_ state: UIGestureRecognizer.State) {
    if state == .began { beginDrag() }
    guard let anchor else { return }
    guard state == .began || state == .changed else {
      return endDrag(velocity: state == .ended ? -Vector(pan.velocity(in: view)) * axes : .zero)
    }
    let pulled = anchor - Vector(pan.translation(in: view)) * axes
    isStretched = false
    var offset = Vector(view.contentOffset)
    for axis in 0..<2 where axes[axis] != 0 {
      let edge = pulled[axis].clamped(to: view.range(along: axis))
      if edge != pulled[axis] { isStretched = true }
      offset[axis] =
        edge + (view.bounces ? ScrollPhysics.stretch(pulled[axis] - edge, in: Vector(view.bounds.size)[axis]) : 0)
    }
    show(offset)
  }

  private func beginDrag() {
    stop()
    isDragging = true
    view.scrollDelegate?.scrollViewWillBeginDragging(view)
    let moved = Vector(pan.translation(in: view))
    axes = Vector(view.canMove(along: 0) ? 1 : 0, view.canMove(along: 1) ? 1 : 0)
    if view.isDirectionalLockEnabled, axes == .one { axes[abs(moved.x) > abs(moved.y) ? 1 : 0] = 0 }
    anchor = pulledOffset + (moved.direction ?? .zero) * axes * ScrollPhysics.slop
    view.showIndicators()
  }

  /// Where the offset would be with no resistance at the edges.
  private var pulledOffset: Vector {
    var offset = Vector(view.contentOffset)
    for axis in 0..<2 {
      let edge = offset[axis].clamped(to: view.range(along: axis))
      offset[axis] = edge + ScrollPhysics.pull(for: offset[axis] - edge, in: Vector(view.bounds.size)[axis])
    }
    return offset
  }

  /// Contents that a finger holds beyond an edge stay where they are when that edge moves.
  func edgesDidMove() {
    guard anchor != nil, isStretched else { return }
    anchor = pulledOffset + Vector(pan.translation(in: view)) * axes
  }

  private func endDrag(velocity given: Vector) {
    let velocity = given.length >= ScrollPhysics.leastFlingSpeed ? given : .zero
    let natural = restingOffset(for: velocity)
    var target = natural.cgPoint
    if let snapping = view as? any ScrollSnapping {
      target = snapping.restingOffset(for: target, velocity: (velocity / 1000).cgPoint)
    }
    for follower in view.followers {
      target = (follower.value as? any ScrollFollowing)?.restingOffset(for: target, in: view) ?? target
    }
    view.scrollDelegate?.scrollViewWillEndDragging(
      view, withVelocity: (velocity / 1000).cgPoint, targetContentOffset: &target)
    anchor = nil
    isDragging = false
    if !Vector(target).sum().isFinite { target = natural.cgPoint }
    // The delegate may have sent the view elsewhere.
    let movesOn = !ticker.isRunning && (velocity != .zero || Vector(target) != Vector(view.contentOffset))
    if movesOn {
      decelerate(from: velocity, to: Vector(target), isAimed: Vector(target) != natural)
    } else {
      view.hideIndicators()
    }
    view.scrollDelegate?.scrollViewDidEndDragging(view, willDecelerate: movesOn)
    if isDecelerating { view.scrollDelegate?.scrollViewWillBeginDecelerating(view) }
  }

  // MARK: By itself

  private func fling(from start: Vector, _ velocity: Vector, along axis: Int) -> Fling {
    let range = view.range(along: axis)
    return Fling(
      start: start[axis], velocity: velocity[axis],
      rate: view.decelerationRate.rawValue.native.clamped(to: 0.5...0.9999),
      range: range, bounces: view.bounces)
  }

  private func restingOffset(for velocity: Vector) -> Vector {
    var target = Vector(view.contentOffset)
    for axis in 0..<2 {
      let length = Vector(view.bounds.size)[axis]
      let rule: FloatingPointRoundingRule =
        velocity[axis] == 0 ? .toNearestOrAwayFromZero : (velocity[axis] > 0 ? .up : .down)
      let isPaged = view.isPagingEnabled && length > 0 && view.canMove(along: axis)
      target[axis] =
        isPaged ? (target[axis] / length).rounded(rule) * length : fling(from: target, velocity, along: axis).aim
    }
    return Vector(view.reachable(target.cgPoint))
  }

  private func decelerate(from velocity: Vector, to target: Vector, isAimed: Bool) {
    let start = Vector(view.contentOffset)
    shift = .zero
    isDecelerating = true
    // The edges are asked for at each step, since the contents may grow meanwhile.
    let motion = { [unowned self] (axis: Int) -> any AxisMotion in
      let (start, target) = (start + shift, target + shift)
      let free = fling(from: start, velocity, along: axis)
      guard view.isPagingEnabled || isAimed else { return free }
      let isAhead = (target[axis] - start[axis]) * velocity[axis] > 0
      if isAhead, !view.isPagingEnabled { return free.stopping(at: target[axis]) }
      return Settling(start: start[axis], velocity: velocity[axis], end: target[axis])
    }
    run { [unowned self] time in
      let steps = (0..<2).map { motion($0).offset(at: max(time - ScrollPhysics.delay, 0)) }
      show(Vector(steps[0].value, steps[1].value))
      return steps.allSatisfy(\.isOver)
    } completion: { [unowned self] in
      stop()
      view.scrollDelegate?.scrollViewDidEndDecelerating(view)
    }
  }

  /// The delegate may let go of the view in the middle of a step.
  private func run(_ step: @escaping (Double) -> Bool, completion: @escaping () -> Void) {
    ticker.start(on: view.layer.governingTimeline) { [weak view] time in
      withExtendedLifetime(view) { $0 == nil || step(time) }
    } completion: { [weak view] in
      withExtendedLifetime(view) { if $0 != nil { completion() } }
    }
  }

  func glide(to target: @escaping () -> CGPoint) {
    let start = Vector(view.contentOffset)
    guard Vector(target()) != start else { return }
    shift = .zero
    run { [unowned self] time in
      let progress = ScrollPhysics.glideProgress(at: time + 1e-9)
      if progress < 1 {
        show((start + shift) * (1 - progress) + Vector(target()) * progress)
      } else {
        arrive(at: target)
      }
      return progress == 1
    } completion: { [unowned self] in
      view.scrollDelegate?.scrollViewDidEndScrollingAnimation(view)
    }
  }

  /// The rows that are measured on arrival may move the target once more.
  private func arrive(at target: () -> CGPoint) {
    view.contentOffset = target()
    view.layoutIfNeeded()
    view.contentOffset = target()
  }

  /// As on iOS, the offset lies on whole pixels, unless it is at an edge.
  private func show(_ offset: Vector) {
    let scale = view.traits.scale
    var shown = (offset * scale).rounded(.toNearestOrAwayFromZero) / scale
    for axis in 0..<2 {
      let range = view.range(along: axis)
      if range.contains(offset[axis]) { shown[axis] = shown[axis].clamped(to: range) }
      if offset[axis] == range.lowerBound || offset[axis] == range.upperBound { shown[axis] = offset[axis] }
    }
    view.contentOffset = shown.cgPoint
  }
}

/// Keeps a touch from the contents until it is clear that it is no drag. It never recognises anything.
private final class TouchHold: UIGestureRecognizer {
  var delay = 0.0
  var onDown: () -> Void = {}
  /// Called when the touch has ended, whatever has come of it.
  var onTap: () -> Void = {}
  private var alarm: Alarm?

  var isDown: Bool { touches.contains { $0.phase != .ended } }

  override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent) {
    onDown()
    guard delay > 0, let timeline = view?.layer.timeline else {
      state = .failed
      return
    }
    alarm = alarm ?? Alarm(on: timeline, at: timeline.now + delay) { [weak self] in self?.state = .failed }
  }

  override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent) { state = .failed }

  override func reset() {
    alarm.take()?.cancel()
    onTap()
  }
}
