import FlipbookGraphics

/// How a keyframe animation gets from one value to the next.
public struct CAAnimationCalculationMode: NamedOption {
  /// The constant's name.
  public let rawValue: String
  /// Makes the constant with this name.
  public init(rawValue: String) { self.rawValue = rawValue }

  /// In straight lines; in jumps; or along a spline.
  public static let linear = named("linear"), discrete = named("discrete"), cubic = named("cubic")
  /// As `linear` and `cubic`, at an even speed. Key times and timing functions are not used.
  public static let paced = named("paced"), cubicPaced = named("cubicPaced")

  package static let all = [linear, discrete, cubic, paced, cubicPaced]
}

/// How a layer turns as it follows a path.
public struct CAAnimationRotationMode: NamedOption {
  /// The constant's name.
  public let rawValue: String
  /// Makes the constant with this name.
  public init(rawValue: String) { self.rawValue = rawValue }

  /// The layer's x axis points along the path, or against it.
  public static let rotateAuto = named("auto"), rotateAutoReverse = named("autoReverse")
}

package struct KeyframeSettings {
  package var values: [Value]?
  package var path: CGPath?
  package var keyTimes: [Double]?
  package var curves: [CAMediaTimingFunction]?
  package var mode = CAAnimationCalculationMode.linear
  package var rotationMode: CAAnimationRotationMode?
  package var tensions: [Double]?
  package var continuities: [Double]?
  package var biases: [Double]?

  package init() {}
}
