import FlipbookGraphics
import FlipbookRenderTree
import FlipbookSupport
import Foundation

/// Animates through a list of values, or along a path.
open class CAKeyframeAnimation: CAPropertyAnimation {
  private var keyframes: KeyframeSettings {
    get { settings.keyframes ?? KeyframeSettings() }
    set { settings.keyframes = newValue }
  }

  /// The values to pass through. One alone does nothing.
  open var values: [Any]? {
    get { keyframes.values?.map { $0.any ?? NSNull() } }
    set { keyframes.values = newValue?.map(Value.init) }
  }

  /// A path for a point to follow, in place of ``values``. The end of each segment is a keyframe.
  open var path: CGPath? {
    get { keyframes.path }
    set { keyframes.path = newValue?.frozen }
  }

  /// When each value is reached, as a fraction of the duration. A discrete animation takes one more time than it has
  /// values. As on iOS, they are used even if they do not rise from 0 to 1, and values with no time never show.
  open var keyTimes: [NSNumber]? {
    get { keyframes.keyTimes?.boxed }
    set { keyframes.keyTimes = newValue?.unboxed }
  }

  /// The pace of each stretch between two values.
  open var timingFunctions: [CAMediaTimingFunction]? {
    get { keyframes.curves }
    set { keyframes.curves = newValue }
  }

  /// How the values are joined.
  open var calculationMode: CAAnimationCalculationMode {
    get { keyframes.mode }
    set { keyframes.mode = newValue }
  }

  /// Whether the layer turns to follow its course.
  open var rotationMode: CAAnimationRotationMode? {
    get { keyframes.rotationMode }
    set { keyframes.rotationMode = newValue }
  }

  /// For the cubic modes, how tight the spline is at each value, in `-1...1`.
  open var tensionValues: [NSNumber]? {
    get { keyframes.tensions?.boxed }
    set { keyframes.tensions = newValue?.unboxed }
  }

  /// For the cubic modes, how sharp the spline is at each value, in `-1...1`.
  open var continuityValues: [NSNumber]? {
    get { keyframes.continuities?.boxed }
    set { keyframes.continuities = newValue?.unboxed }
  }

  /// For the cubic modes, how far the spline overshoots each value, in `-1...1`.
  open var biasValues: [NSNumber]? {
    get { keyframes.biases?.boxed }
    set { keyframes.biases = newValue?.unboxed }
  }

  override func makeBlank() -> CAAnimation { CAKeyframeAnimation() }

  override func motion(for layer: CALayer, duration: Double, depth: Int) throws(FlipbookError) -> AnimationEffect.Motion
  {
    let target = try target(on: layer)
    let track = try KeyframeTrack(keyframes, target: target)
    let timeline = layer.governingTimeline
    let label = { "the animation of \(target.name) on \(layer.label)" }
    guard track.values.count > 1 else {
      timeline.note(
        .change, layer, keyPath: target.name, "\(label()) has only one value, so it does nothing, as on iOS")
      return .group([])
    }
    if keyframes.keyTimes?.allSatisfy(\.isFinite) == false {
      layer.warn("the key times of \(label()) are not used: one is not a finite number", keyPath: target.name)
    }
    if track.keyTimes.count < track.values.count {
      timeline.note(
        .change, layer, keyPath: target.name,
        "\(label()) has key times for only \(track.keyTimes.count) of its \(track.values.count) values, so the rest "
          + "never show, as on iOS")
    }
    return .keyframes(target, track)
  }
}

extension [Double] {
  var boxed: [NSNumber] { map(NSNumber.init(value:)) }
}

extension [NSNumber] {
  var unboxed: [Double] { map(\.doubleValue) }
}
