import Foundation

/// Inert: moves a view as the device is tilted, which a stage never is.
@preconcurrency @MainActor open class UIMotionEffect: NSObject {
  /// Makes an effect.
  public override init() {}
}

/// Inert: would change a value between two ends as the device is tilted.
open class UIInterpolatingMotionEffect: UIMotionEffect {
  /// Which tilt counts.
  public enum EffectType: Int, Sendable { case tiltAlongHorizontalAxis, tiltAlongVerticalAxis }

  /// The value that would change.
  public let keyPath: String
  /// Which tilt counts.
  public let type: EffectType
  /// What would be added to it at each end.
  open var minimumRelativeValue: Any?, maximumRelativeValue: Any?

  /// Makes an effect.
  public init(keyPath: String, type: EffectType) {
    self.keyPath = keyPath
    self.type = type
  }
}

/// Inert: several effects as one.
open class UIMotionEffectGroup: UIMotionEffect {
  /// The effects.
  open var motionEffects: [UIMotionEffect]?
}
