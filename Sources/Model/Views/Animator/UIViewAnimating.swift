import Foundation

/// Where an animator's animations were when they ended.
public enum UIViewAnimatingPosition: Int, Sendable { case end, start, current }

/// Whether an animator has animations on screen.
public enum UIViewAnimatingState: Int, Sendable { case inactive, active, stopped }

/// Animations that can be paused, scrubbed and reversed.
@preconcurrency @MainActor public protocol UIViewAnimating: AnyObject {
  /// Whether the animations are on screen.
  var state: UIViewAnimatingState { get }
  /// Whether they are moving.
  var isRunning: Bool { get }
  /// Whether they head for their start.
  var isReversed: Bool { get set }
  /// How far they have come.
  var fractionComplete: CGFloat { get set }
  /// Starts them, or goes on with them.
  func startAnimation()
  /// The same after a delay.
  func startAnimation(afterDelay delay: TimeInterval)
  /// Holds them where they are.
  func pauseAnimation()
  /// Ends them where they are.
  func stopAnimation(_ withoutFinishing: Bool)
  /// After a stop, puts the views at a position and runs the completions.
  func finishAnimation(at finalPosition: UIViewAnimatingPosition)
}

/// Animations that can be added to while they run.
@preconcurrency @MainActor public protocol UIViewImplicitlyAnimating: UIViewAnimating {
  /// Adds changes that start after a share of the duration.
  func addAnimations(_ animation: @escaping () -> Void, delayFactor: CGFloat)
  /// Adds changes.
  func addAnimations(_ animation: @escaping () -> Void)
  /// Adds a closure to run at the end.
  func addCompletion(_ completion: @escaping (UIViewAnimatingPosition) -> Void)
  /// Goes on from a pause, at another pace.
  func continueAnimation(withTimingParameters parameters: (any UITimingCurveProvider)?, durationFactor: CGFloat)
}
