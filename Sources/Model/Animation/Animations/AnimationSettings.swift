import FlipbookRenderTree
import FlipbookSupport

/// The settings of every class of animation, in one value so that copying an animation is one assignment.
package struct AnimationSettings {
  package var timing = Timing()
  package var curve: CAMediaTimingFunction?
  /// Whether a transaction's curve leaves ``curve`` alone, as it does for a spring.
  package var keepsCurve = false
  /// What a `beginTime` of 0 stands for, if not the layer's time at the commit.
  package var onset: (() -> Double)?
  /// For one that never ends: how long it plays before it no longer keeps the stage from coming to rest.
  package var restsAfter: Double?
  package var isRemovedOnCompletion = true
  /// Whether a scene's tween has made it. A later tween takes over from it, even if it never ends.
  package var isTween = false
  /// Whether the layer's view ignores touches while this runs, as it does for an animation block by default.
  package var blocksTouches = false
  /// Whether the view is touched where it shows, and not where it is going.
  package var isTouchedOnScreen = false
  package var driver: (any AnimationDriver)?
  package var delegate: (any CAAnimationDelegate)?
  package var onStart: (() -> Void)?
  package var onStop: ((Bool) -> Void)?
  package var custom: [String: Any] = [:]
  /// Replaces what the animation does as an action. It gets a copy of the animation, the key and the layer.
  package var customRun: ((CAAnimation, String, CALayer) -> Void)?

  package var keyPath: String?
  package var isAdditive = false
  package var isCumulative = false
  package var valueFunction: CAValueFunction?

  /// `nil` is an end that was not given; `Value.none` is one that is given as no colour or no contents.
  package var from: Value?
  package var to: Value?
  package var by: Value?
  package var spring: Spring?

  package var keyframes: KeyframeSettings?
  var computed: ComputedTrack?
  package var children: [CAAnimation]?
  package var transition: TransitionSettings?

  /// "name = value" for each setting that differs from its default.
  var summary: [String] {
    let settings: KeyValuePairs<String, Any?> = [
      "keyPath": keyPath, "fromValue": from?.brief, "toValue": to?.brief, "byValue": by, "values": keyframes?.values,
      "path": keyframes?.path.map(Value.path), "keyTimes": keyframes?.keyTimes.map(Value.numbers),
      "timingFunctions": keyframes?.curves, "calculationMode": keyframes?.mode.rawValue,
      "rotationMode": keyframes?.rotationMode?.rawValue, "mass": spring?.mass.short,
      "stiffness": spring?.stiffness.short,
      "damping": spring?.damping.short, "initialVelocity": spring?.velocity.short, "type": transition?.type.rawValue,
      "subtype": transition?.subtype?.rawValue, "animations": children?.count,
      "valueFunction": valueFunction?.name.rawValue,
      "additive": isAdditive ? true : nil, "cumulative": isCumulative ? true : nil,
      "beginTime": timing.beginTime.unless(0), "duration": timing.duration.unless(0), "speed": timing.speed.unless(1),
      "timeOffset": timing.timeOffset.unless(0), "repeatCount": timing.repeatCount.unless(0),
      "repeatDuration": timing.repeatDuration.unless(0), "autoreverses": timing.autoreverses ? true : nil,
      "timingFunction": curve, "fillMode": timing.fillMode == .removed ? nil : timing.fillMode.rawValue,
      "removedOnCompletion": isRemovedOnCompletion ? nil : false,
      "delegate": delegate.flatMap { $0 is any CountingDelegate ? nil : type(of: $0) },
    ]
    return settings.compactMap { name, value in value.map { "\(name) = \($0)" } }
  }
}

extension Double {
  fileprivate func unless(_ usual: Double) -> String? { self == usual ? nil : short }
}
