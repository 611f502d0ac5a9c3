import FlipbookGraphics
import Foundation

/// Follows a number that two fingers change, such as their distance.
private struct Track {
  /// Since the second finger came down.
  private(set) var change = 0.0
  private(set) var velocity = 0.0
  /// What counts as no change, since the user has set the value.
  var zero = 0.0
  private var latest: (change: Double, time: Double)?
  /// The fingers move in turn at one instant, so the speed is taken from the instant before.
  private var earlier: (change: Double, time: Double)?

  mutating func add(_ step: Double, at time: Double) {
    if latest?.time != time { earlier = latest }
    change += step
    latest = (change, time)
    if let earlier { velocity = (change - earlier.change) / (time - earlier.time) }
  }
}

extension UIGestureRecognizer {
  /// From the first finger to the second, before and after one of them has moved.
  fileprivate func spans(after moved: Set<UITouch>) -> (before: Vector, after: Vector)? {
    let fingers = currentTouches.prefix(2)
    guard fingers.count == 2 else { return nil }
    let before = fingers.map { moved.contains($0) ? $0.previousPoint : $0.point }
    let spans = (before: before[1] - before[0], after: fingers[1].point - fingers[0].point)
    return spans.before == .zero || spans.after == .zero ? nil : spans
  }

  fileprivate func endWithLastFinger() {
    if touches.allSatisfy({ $0.phase == .ended }) { state = state == .possible ? .failed : .ended }
  }
}

/// Follows two fingers that move apart or together.
open class UIPinchGestureRecognizer: UIGestureRecognizer {
  /// By how much their distance must change, as a logarithm.
  private static let threshold = 0.05
  private var track = Track()

  /// How many times as far apart the fingers are as at first. It counts on from what it is set to.
  open var scale: CGFloat {
    get { exp(track.change - track.zero) }
    set { track.zero = track.change - log(max(Double(newValue), Double.leastNormalMagnitude)) }
  }

  /// The change of the scale in a second.
  open var velocity: CGFloat { track.velocity * exp(track.change) }

  /// Begins the gesture, or goes on with it.
  open override func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent) {
    guard let (before, after) = spans(after: touches) else { return }
    track.add(log(after.length / before.length), at: event.timestamp)
    if state == .possible, abs(track.change) >= Self.threshold { state = .began }
  }

  /// Ends the gesture with its last finger.
  open override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent) { endWithLastFinger() }

  /// Starts the scale from 1 again.
  open override func reset() { track = Track() }
}

/// Follows two fingers that turn round each other.
open class UIRotationGestureRecognizer: UIGestureRecognizer {
  private static let threshold = 0.1
  private var track = Track()

  /// How far they have turned clockwise, in radians. It counts on from what it is set to.
  open var rotation: CGFloat {
    get { track.change - track.zero }
    set { track.zero = track.change - newValue }
  }

  /// In radians a second.
  open var velocity: CGFloat { track.velocity }

  /// Begins the gesture, or goes on with it.
  open override func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent) {
    guard let (before, after) = spans(after: touches) else { return }
    track.add(atan2((before.turned * after).sum(), (before * after).sum()), at: event.timestamp)
    if state == .possible, abs(track.change) >= Self.threshold { state = .began }
  }

  /// Ends the gesture with its last finger.
  open override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent) { endWithLastFinger() }

  /// Starts the rotation from 0 again.
  open override func reset() { track = Track() }
}
