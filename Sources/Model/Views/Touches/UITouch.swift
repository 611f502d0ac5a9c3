import FlipbookGraphics
import Foundation

/// One finger, from when it comes down until it is lifted.
@preconcurrency @MainActor open class UITouch: NSObject {
  /// What the finger has just done.
  public enum Phase: Int, Sendable { case began, moved, stationary, ended, cancelled }

  /// What touches. On a stage it is always `direct`, a finger.
  public enum TouchType: Int, Sendable { case direct, indirect, pencil, indirectPointer }

  /// What the finger has just done.
  open internal(set) var phase = Phase.began
  /// When it did that.
  open internal(set) var timestamp: TimeInterval = 0
  /// How many taps in quick succession this is the last of.
  open internal(set) var tapCount = 1
  /// The view that the touch began in.
  open internal(set) weak var view: UIView?
  /// The window of that view.
  open internal(set) weak var window: UIWindow?
  /// The recognisers that get the touch.
  open internal(set) var gestureRecognizers: [UIGestureRecognizer]?

  /// A finger.
  open var type: TouchType { .direct }
  /// 0, as on a screen that cannot tell.
  open var force: CGFloat { 0 }
  /// 0, as on a screen that cannot tell.
  open var maximumPossibleForce: CGFloat { 0 }
  /// The radius of a fingertip.
  open var majorRadius: CGFloat { 20 }

  /// On the stage's canvas.
  package var point = Vector.zero, previousPoint = Vector.zero, startPoint = Vector.zero
  /// In points a second, over the last move. It is zero once the finger has rested.
  var velocity = Vector.zero

  /// Where the finger is, in `view` or else in the window.
  open func location(in view: UIView?) -> CGPoint { view?.convert(point.cgPoint, from: nil) ?? point.cgPoint }

  /// Where it was before.
  open func previousLocation(in view: UIView?) -> CGPoint {
    view?.convert(previousPoint.cgPoint, from: nil) ?? previousPoint.cgPoint
  }

  /// The same as ``location(in:)``.
  open func preciseLocation(in view: UIView?) -> CGPoint { location(in: view) }

  /// The same as ``previousLocation(in:)``.
  open func precisePreviousLocation(in view: UIView?) -> CGPoint { previousLocation(in: view) }
}

/// A change of one touch.
@preconcurrency @MainActor open class UIEvent: NSObject {
  /// What an event is about. On a stage it is always touches.
  public enum EventType: Int, Sendable { case touches, motion, remoteControl, presses }

  /// The touch that has changed.
  var touch: UITouch?

  /// Touches.
  open var type: EventType { .touches }
  /// When it happened.
  open var timestamp: TimeInterval { touch?.timestamp ?? 0 }
  /// All fingers that are down, with the one that has just been lifted.
  open internal(set) var allTouches: Set<UITouch>?

  /// Those that began in `view`.
  open func touches(for view: UIView) -> Set<UITouch>? { allTouches?.filter { $0.view === view } }

  /// Those that `gesture` gets.
  open func touches(for gesture: UIGestureRecognizer) -> Set<UITouch>? {
    allTouches?.filter { $0.gestureRecognizers?.contains(gesture) == true }
  }

  /// The touch itself, since no moves are merged.
  open func coalescedTouches(for touch: UITouch) -> [UITouch]? { [touch] }
}

extension UITouch {
  /// What changes from one event to the next. A view that hears of an event late gets the touch as it was then.
  struct Moment {
    let phase: Phase
    let timestamp: TimeInterval
    let point: Vector
    let previousPoint: Vector
  }

  var moment: Moment {
    get { Moment(phase: phase, timestamp: timestamp, point: point, previousPoint: previousPoint) }
    set {
      phase = newValue.phase
      timestamp = newValue.timestamp
      point = newValue.point
      previousPoint = newValue.previousPoint
    }
  }
}
