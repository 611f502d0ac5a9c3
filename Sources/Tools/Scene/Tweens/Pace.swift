import FlipbookAnimation
import FlipbookRenderTree

/// The timing of a tween, from which it makes its animations.
struct Pace: Sendable {
  var duration: Double
  var curve = CAMediaTimingFunction(name: .easeInEaseOut)
  /// Takes the place of the curve.
  var spring: Spring?
  var repeatCount = 0.0
  var autoreverses = false

  /// With all its runs.
  var length: Double { duration * (repeatCount > 0 ? repeatCount : 1) * (autoreverses ? 2 : 1) }

  /// How much of the way it has come when a `fraction` of its duration has passed.
  func progress(at fraction: Double) -> Double {
    guard let spring else { return curve.progress(at: fraction) }
    return fraction < 1 ? spring.progress(at: fraction * duration) : 1
  }

  func animation(of keyPath: String, from: Value, to: Value) -> CAAnimation {
    let animation = spring == nil ? CABasicAnimation(keyPath: keyPath) : CASpringAnimation(keyPath: keyPath)
    animation.settings.from = from
    animation.settings.to = to
    animation.settings.spring = spring
    animation.timingFunction = spring == nil ? curve : nil
    return timed(animation)
  }

  /// For a way that is no straight line. `value` gets the progress, which a spring takes past 1.
  func animation(of keyPath: String, value: @escaping @Sendable (Double) -> Value) -> CAAnimation {
    timed(
      ComputedAnimation(keyPath: keyPath, track: ComputedTrack(changes: Changes([0...1])) { value(progress(at: $0)) }))
  }

  /// A fade cannot overshoot, so in place of a spring it starts fast and ends slowly.
  var crossfade: CAAnimation {
    let fade = CATransition()
    fade.timingFunction = spring == nil ? curve : CAMediaTimingFunction(controlPoints: 0.16, 1, 0.3, 1)
    return timed(fade)
  }

  private func timed(_ animation: CAAnimation) -> CAAnimation {
    animation.settings.keepsCurve = true
    animation.settings.timing.duration = duration
    animation.settings.timing.repeatCount = repeatCount
    animation.settings.timing.autoreverses = autoreverses
    return animation
  }
}

extension CALayer {
  /// Sets a value with no action.
  func store(_ value: Value, for root: LayerKeyPath.Root) {
    governingTimeline.withoutActions(because: "the scene sets it") { change(root, to: value) }
  }

  /// Takes a whole property from what shows to `value`; with no pace, at once.
  func glide(_ property: Property, to value: Value, at pace: Pace?) {
    var shown = pendingSample
    let from = shown[LayerKeyPath(property)]
    follow(property, at: from == value ? nil : pace) { from.mixed(with: value, $0) }
  }

  /// Takes a whole property through the values of a progress from 0 to 1.
  func follow(_ property: Property, at pace: Pace?, value: @escaping @Sendable (Double) -> Value) {
    removeAnimations { $0.property == property }
    governingTimeline.withoutActions(animatedBy: pace) {
      change(property, to: value(pace?.autoreverses == true ? 0 : 1))
    }
    if let pace { add(pace.animation(of: property.name, value: value), forKey: property.name) }
  }
}

extension Timeline {
  /// For changes that get an animation of the scene's own, unless there is no pace.
  func withoutActions(animatedBy pace: Pace?, _ body: () -> Void) {
    withoutActions(because: pace == nil ? "the scene sets it" : nil, isAnimated: pace != nil, body)
  }
}
