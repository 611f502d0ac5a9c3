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
    animation.settings.isTween = true
    animation.settings.timing.duration = duration
    animation.settings.timing.repeatCount = repeatCount
    animation.settings.timing.autoreverses = autoreverses
    return animation
  }
}
