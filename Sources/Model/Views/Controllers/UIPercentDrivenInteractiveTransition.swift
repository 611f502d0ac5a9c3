import Foundation

/// Lets a finger scrub a transition's animations, and then finish or cancel it.
@preconcurrency @MainActor
open class UIPercentDrivenInteractiveTransition: NSObject, UIViewControllerInteractiveTransitioning {
  private weak var transition: Transition?
  private var animator: (any UIViewImplicitlyAnimating)?

  /// How fast the rest plays once the finger has let go.
  open var completionSpeed: CGFloat = 1
  /// The pace of the rest.
  open var completionCurve = UIView.AnimationCurve.easeInOut
  /// A pace in place of ``completionCurve``.
  open var timingCurve: (any UITimingCurveProvider)?
  /// Whether the transition starts held, and not running.
  open var wantsInteractiveStart = true

  /// Makes a driver.
  public override init() {}

  /// How long the whole transition takes.
  open var duration: CGFloat { transition?.transitionDuration ?? 0 }

  /// How far the transition has come.
  open var percentComplete: CGFloat {
    animator.map { $0.isReversed ? 1 - $0.fractionComplete : $0.fractionComplete } ?? 0
  }

  /// Takes the transition over.
  open func startInteractiveTransition(_ transitionContext: any UIViewControllerContextTransitioning) {
    transition = transitionContext as? Transition
    animator = transition?.steerableAnimator()
    if wantsInteractiveStart { animator?.pauseAnimation() } else { animator?.startAnimation() }
  }

  /// Holds a transition that is running.
  open func pause() {
    guard animator?.state == .active else { return }
    animator?.pauseAnimation()
    animator?.isReversed = false
    transition?.pauseInteractiveTransition()
  }

  /// Scrubs the transition.
  open func update(_ percentComplete: CGFloat) {
    guard animator?.state == .active else { return }
    if animator?.isRunning == true { pause() }
    animator?.fractionComplete = percentComplete
    transition?.updateInteractiveTransition(self.percentComplete)
  }

  /// Plays the transition to its end.
  open func finish() { letGo(cancelling: false) }

  /// Plays it back to its start.
  open func cancel() { letGo(cancelling: true) }

  private func letGo(cancelling: Bool) {
    guard let animator, animator.state == .active else { return }
    let left = cancelling ? percentComplete : 1 - percentComplete
    if cancelling { transition?.cancelInteractiveTransition() } else { transition?.finishInteractiveTransition() }
    animator.isReversed = cancelling
    animator.continueAnimation(
      withTimingParameters: timingCurve ?? UICubicTimingParameters(animationCurve: completionCurve),
      durationFactor: max(left / (completionSpeed > 0 ? completionSpeed : 1), 1e-9))
  }
}
