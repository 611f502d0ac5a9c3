/// Where an animator's animations were when they ended.
public enum UIViewAnimatingPosition: Int, Sendable { case end, start, current }

/// An animation block that is put together first and started later. It cannot be paused, scrubbed or reversed.
@preconcurrency @MainActor open class UIViewPropertyAnimator {
  private enum Pace {
    case curve(CAMediaTimingFunction)
    case spring(dampingRatio: CGFloat)
  }

  /// How long the animations take.
  public let duration: TimeInterval
  /// Whether the animator has been started and has not ended.
  public private(set) var isRunning = false
  private let pace: Pace
  private var animations: [() -> Void]
  private var completions: [(UIViewAnimatingPosition) -> Void] = []

  private init(duration: TimeInterval, pace: Pace, animations: (() -> Void)?) {
    (self.duration, self.pace, self.animations) = (duration, pace, animations.map { [$0] } ?? [])
  }

  /// Makes an animator with a standard curve.
  public convenience init(duration: TimeInterval, curve: UIView.AnimationCurve, animations: (() -> Void)? = nil) {
    self.init(duration: duration, pace: .curve(curve.function), animations: animations)
  }

  /// Makes an animator with a cubic curve.
  public convenience init(
    duration: TimeInterval, controlPoint1 point1: CGPoint, controlPoint2 point2: CGPoint,
    animations: (() -> Void)? = nil
  ) {
    let curve = CAMediaTimingFunction(controlPoints: Float(point1.x), Float(point1.y), Float(point2.x), Float(point2.y))
    self.init(duration: duration, pace: .curve(curve), animations: animations)
  }

  /// Makes an animator with a spring that settles in `duration`.
  public convenience init(duration: TimeInterval, dampingRatio ratio: CGFloat, animations: (() -> Void)? = nil) {
    self.init(duration: duration, pace: .spring(dampingRatio: ratio), animations: animations)
  }

  /// Adds changes for the next start. A running animator cannot take more, and warns.
  open func addAnimations(_ animation: @escaping () -> Void) {
    guard !isRunning else { return Timeline.current.warn("animations cannot be added to an animator that is running") }
    animations.append(animation)
  }

  /// Adds a closure to run when the animations have stopped.
  open func addCompletion(_ completion: @escaping (UIViewAnimatingPosition) -> Void) { completions.append(completion) }

  /// Makes the changes, and animates them after `delay`.
  open func startAnimation(afterDelay delay: TimeInterval = 0) {
    guard !isRunning else { return }
    let changes = animations
    (isRunning, animations) = (true, [])
    func change() { for change in changes { change() } }
    switch pace {
    case .curve(let curve):
      UIView.animate(
        withDuration: duration, delay: delay,
        animations: {
          UIView.setAnimationTimingFunction(curve)
          change()
        }, completion: end)
    case .spring(let ratio):
      UIView.animate(
        withDuration: duration, delay: delay, usingSpringWithDamping: ratio, initialSpringVelocity: 0,
        animations: change,
        completion: end)
    }
  }

  private func end(finished: Bool) {
    let due = completions
    (isRunning, completions) = (false, [])
    for completion in due { completion(finished ? .end : .current) }
  }
}
