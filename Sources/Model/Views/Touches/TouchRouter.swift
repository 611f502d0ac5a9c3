// A touch goes first to the recognisers of its view and of the views round it, and then to the view. A recogniser that
// wants to begin must be admitted: those that it waits for have failed, its delegate and the views agree, and no rival
// has been admitted first. Admission fails its rivals, and cancels the touch for the view. Until all that is settled,
// the view may have to wait for its part.

/// Gives one window's touches to recognisers and views, and decides among the recognisers.
@MainActor final class TouchRouter {
  /// What a view has yet to hear of a touch.
  private final class Delivery {
    let touch: UITouch
    var waiting: [(moment: UITouch.Moment, event: UIEvent)] = []
    var hasBegun = false
    var isCancelled = false

    init(_ touch: UITouch) { self.touch = touch }
  }

  /// Those that have had touches and have not been reset, in the order in which they are asked.
  private var engaged: [UIGestureRecognizer] = []
  private var deliveries: [Delivery] = []
  private var isBusy = false

  func route(_ event: UIEvent) {
    guard let touch = event.touch else { return }
    isBusy = true
    if touch.phase == .began { begin(touch, event) }
    for recognizer in touch.gestureRecognizers ?? [] { recognizer.receive(touch, event) }
    deliveries.first { $0.touch === touch }?.waiting.append((touch.moment, event))
    isBusy = false
    update()
  }

  private func begin(_ touch: UITouch, _ event: UIEvent) {
    guard let view = touch.view else { return }
    let candidates = sequence(first: view, next: \.superview).flatMap { $0.recognizers.reversed() }
    touch.gestureRecognizers = candidates.filter { $0.accepts(touch, event) }
    for recognizer in touch.gestureRecognizers ?? [] {
      recognizer.touches.append(touch)
      recognizer.touchedView = view
      guard recognizer.router == nil else { continue }
      recognizer.router = self
      engaged.append(recognizer)
    }
    let isSecond = deliveries.contains { $0.touch.view === view && $0.touch.phase != .ended }
    if view.isMultipleTouchEnabled || !isSecond { deliveries.append(Delivery(touch)) }
  }

  /// Acts on the recognisers' changes of state, until there are no more.
  func update() {
    guard !isBusy else { return }
    isBusy = true
    defer { isBusy = false }
    repeat {
      while let recognizer = engaged.first(where: { !$0.unreported.isEmpty && !waits($0) }) {
        if recognizer.isAdmitted || admit(recognizer) { recognizer.report() } else { recognizer.fail() }
      }
      deliveries.forEach(deliver)
    } while engaged.contains { !$0.unreported.isEmpty && !waits($0) }
    deliveries.removeAll { $0.touch.phase == .ended && $0.waiting.isEmpty }
    resetFinished()
  }

  private func required(by recognizer: UIGestureRecognizer) -> [UIGestureRecognizer] {
    engaged.filter { $0 !== recognizer && recognizer.requiresFailure(of: $0) }
  }

  private func waits(_ recognizer: UIGestureRecognizer) -> Bool {
    !recognizer.isAdmitted && required(by: recognizer).contains(where: \.isUndecided)
  }

  private func admit(_ recognizer: UIGestureRecognizer) -> Bool {
    let others = engaged.filter { $0 !== recognizer && $0.sharesTouches(with: recognizer) }
    guard !required(by: recognizer).contains(where: \.isAdmitted),
      !others.contains(where: { $0.isAdmitted && $0.excludes(recognizer) }), recognizer.mayBegin
    else { return false }
    recognizer.isAdmitted = true
    for other in others where other.isUndecided && recognizer.excludes(other) { other.fail() }
    for delivery in deliveries where recognizer.cancelsTouchesInView && recognizer.touches.contains(delivery.touch) {
      delivery.isCancelled = true
    }
    return true
  }

  private func deliver(_ delivery: Delivery) {
    let touch = delivery.touch
    let undecided = (touch.gestureRecognizers ?? []).filter { $0.router === self && $0.isUndecided }
    let present = touch.moment
    defer { touch.moment = present }
    while let (moment, event) = delivery.waiting.first, !delivery.isCancelled {
      let phase = moment.phase
      let isHeld = undecided.contains { phase == .ended ? $0.delaysTouchesEnded : $0.delaysTouchesBegan }
      if isHeld { return }
      delivery.waiting.removeFirst()
      delivery.hasBegun = phase != .ended
      touch.moment = moment
      switch phase {
      case .began: touch.view?.touchesBegan([touch], with: event)
      case .ended: touch.view?.touchesEnded([touch], with: event)
      default: touch.view?.touchesMoved([touch], with: event)
      }
    }
    guard delivery.isCancelled else { return }
    let event = delivery.waiting.last?.event
    delivery.waiting = []
    guard delivery.hasBegun else { return }
    delivery.hasBegun = false
    touch.moment = present
    touch.phase = .cancelled
    touch.view?.touchesCancelled([touch], with: event)
  }

  /// A recogniser keeps its outcome for as long as another has yet to act on it.
  private func resetFinished() {
    let finished = engaged.filter { recognizer in
      recognizer.isFinished && recognizer.touches.allSatisfy { $0.phase == .ended }
        && !engaged.contains { $0.isUndecided && $0.requiresFailure(of: recognizer) }
    }
    engaged.removeAll(where: finished.contains)
    for recognizer in finished { recognizer.disengage() }
  }
}
