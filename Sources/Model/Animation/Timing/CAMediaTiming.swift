import FlipbookGraphics
import FlipbookRenderTree

/// How an animation's or a layer's time follows from its parent's.
public protocol CAMediaTiming: AnyObject {
  /// When it starts, in the parent's time. For an animation that is added to a layer, 0 means at the commit.
  var beginTime: CFTimeInterval { get set }
  /// The length of one run, in its own time.
  var duration: CFTimeInterval { get set }
  /// How fast its time runs beside the parent's.
  var speed: Float { get set }
  /// How far into the run it starts.
  var timeOffset: CFTimeInterval { get set }
  /// How many runs there are. It may be a fraction, or infinite.
  var repeatCount: Float { get set }
  /// If above 0, for how long it repeats.
  var repeatDuration: CFTimeInterval { get set }
  /// Whether each run is followed by one backwards.
  var autoreverses: Bool { get set }
  /// What shows before it begins and after it ends.
  var fillMode: CAMediaTimingFillMode { get set }
}

// swift-format-ignore: AlwaysUseLowerCamelCase
/// The current stage's virtual clock, in seconds.
public func CACurrentMediaTime() -> CFTimeInterval { Timeline.current.now }
