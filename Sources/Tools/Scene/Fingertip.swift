import FlipbookAnimation
import FlipbookCore
import FlipbookGraphics
import FlipbookRenderTree
import Foundation

/// The disc that shows where a scene touches.
@MainActor enum Fingertip {
  /// Grey, to show on light and on dark.
  static let standardColor = Color(0.5, 0.5, 0.5, 0.55)

  private static let diameter = 44.0
  private static let fadeDuration = 0.3

  /// It is whole from the moment of the touch, and spreads and fades once the finger is lifted.
  static func show(in performance: Performance, color: Color, from start: Vector, to end: Vector, duration: Double) {
    let stage = performance.stage
    // The steps that follow wait for the touch, and not for its picture.
    let activity = stage.timeline.clock.context.activity.take()
    defer { stage.timeline.clock.context.activity = activity }
    let disc = CALayer()
    stage.timeline.withoutActions {
      disc.name = "fingertip"
      disc.bounds.size = CGSize(width: diameter, height: diameter)
      disc.cornerRadius = diameter / 2
      disc.backgroundColor = CGColor(color)
      disc.borderColor = CGColor(Color.white.withAlpha(0.8))
      disc.borderWidth = 1.5
      disc.position = end.cgPoint
      disc.zPosition = 1e6
      disc.opacity = 0
      stage.layer.addSublayer(performance.fixing(disc))
    }
    func course(of keyPath: String, _ values: [Value]) -> CAAnimation {
      var keyframes = KeyframeSettings()
      keyframes.values = values
      keyframes.keyTimes = [0, duration / (duration + fadeDuration), 1]
      let animation = CAKeyframeAnimation(keyPath: keyPath)
      animation.settings.keyframes = keyframes
      animation.settings.keepsCurve = true
      animation.duration = duration + fadeDuration
      return animation
    }
    disc.add(course(of: "position", [start, end, end].map(Value.point)), forKey: nil)
    disc.add(course(of: "transform.scale.xy", [1, 1, 1.4].map(Value.number)), forKey: nil)
    disc.add(course(of: "opacity", [1, 1, 0].map(Value.number)), forKey: nil) { [weak disc] _ in
      disc?.removeFromSuperlayer()
    }
  }
}
