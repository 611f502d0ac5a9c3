/// A light or a dark appearance.
public enum UIUserInterfaceStyle: Int, Sendable { case unspecified, light, dark }

/// What a dynamic colour may depend on.
public final class UITraitCollection: Sendable {
  /// The appearance.
  public let userInterfaceStyle: UIUserInterfaceStyle
  /// Pixels to a point, or 0 if that is not specified.
  public let displayScale: CGFloat

  /// Makes traits with this appearance.
  public init(userInterfaceStyle: UIUserInterfaceStyle) {
    (self.userInterfaceStyle, displayScale) = (userInterfaceStyle, 0)
  }

  init(_ timeline: Timeline) {
    (userInterfaceStyle, displayScale) = (timeline.appearance == .dark ? .dark : .light, timeline.scale)
  }

  /// Whether a dynamic colour may look different under the other traits.
  public func hasDifferentColorAppearance(comparedTo traitCollection: UITraitCollection?) -> Bool {
    userInterfaceStyle != traitCollection?.userInterfaceStyle
  }

  /// The current stage's traits.
  public static var current: UITraitCollection { UITraitCollection(.current) }
}
