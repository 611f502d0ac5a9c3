import FlipbookGraphics
import Foundation

/// A light or a dark appearance.
public enum UIUserInterfaceStyle: Int, Sendable { case unspecified, light, dark }

/// A kind of device.
public enum UIUserInterfaceIdiom: Int, Sendable {
  case unspecified = -1
  case phone, pad, tv, carPlay
  case mac = 5
  case vision
}

/// How much room there is in one direction.
public enum UIUserInterfaceSizeClass: Int, Sendable { case unspecified, compact, regular }

/// What dynamic colours and fonts may depend on.
public final class UITraitCollection: Sendable {
  /// The appearance.
  public let userInterfaceStyle: UIUserInterfaceStyle
  /// Pixels to a point, or 0 if that is not specified.
  public let displayScale: CGFloat
  /// The size of text.
  public let preferredContentSizeCategory: UIContentSizeCategory
  /// Elevated in a sheet, where the dark backgrounds are lighter.
  public let userInterfaceLevel: UIUserInterfaceLevel

  /// Makes traits that specify what is given.
  public init(
    userInterfaceStyle: UIUserInterfaceStyle = .unspecified, displayScale: CGFloat = 0,
    preferredContentSizeCategory: UIContentSizeCategory = .unspecified,
    userInterfaceLevel: UIUserInterfaceLevel = .unspecified
  ) {
    self.userInterfaceStyle = userInterfaceStyle
    self.displayScale = displayScale
    self.userInterfaceLevel = userInterfaceLevel
    self.preferredContentSizeCategory = preferredContentSizeCategory
  }

  /// Joins traits. Of those that specify one, the last counts.
  public convenience init(traitsFrom all: [UITraitCollection]) {
    self.init(
      userInterfaceStyle: all.map(\.userInterfaceStyle).last { $0 != .unspecified } ?? .unspecified,
      displayScale: all.map(\.displayScale).last { $0 > 0 } ?? 0,
      preferredContentSizeCategory: all.map(\.preferredContentSizeCategory).last { $0 != .unspecified } ?? .unspecified,
      userInterfaceLevel: all.map(\.userInterfaceLevel).last { $0 != .unspecified } ?? .unspecified)
  }

  convenience init(_ traits: Traits) {
    self.init(
      userInterfaceStyle: traits.appearance == .dark ? .dark : .light, displayScale: traits.scale,
      preferredContentSizeCategory: traits.textSize, userInterfaceLevel: traits.level)
  }

  /// A phone.
  public var userInterfaceIdiom: UIUserInterfaceIdiom { .phone }

  /// Those of a phone that is held upright.
  public var horizontalSizeClass: UIUserInterfaceSizeClass { .compact }

  /// Those of a phone that is held upright.
  public var verticalSizeClass: UIUserInterfaceSizeClass { .regular }

  /// The usual contrast.
  public var accessibilityContrast: UIAccessibilityContrast { .normal }

  /// From left to right.
  public var layoutDirection: UIUserInterfaceLayoutDirection { .leftToRight }

  /// Runs `actions` with these as the current traits.
  public func performAsCurrent(_ actions: () -> Void) {
    UITraitOverrides(
      userInterfaceStyle: userInterfaceStyle, preferredContentSizeCategory: preferredContentSizeCategory,
      userInterfaceLevel: userInterfaceLevel
    )
    .performAsCurrent(actions)
  }

  /// Whether a dynamic colour may look different under the other traits.
  public func hasDifferentColorAppearance(comparedTo traitCollection: UITraitCollection?) -> Bool {
    userInterfaceStyle != traitCollection?.userInterfaceStyle
      || userInterfaceLevel != traitCollection?.userInterfaceLevel
  }

  /// Those of the view that is laying out or drawing, or else those of the current stage.
  public static var current: UITraitCollection { UITraitCollection(.current) }
}

/// How much contrast the user has chosen.
public enum UIAccessibilityContrast: Int, Sendable {
  case unspecified = -1
  case normal, high
}

/// Whether a part of an interface is raised above the rest.
public enum UIUserInterfaceLevel: Int, Sendable {
  case unspecified = -1
  case base, elevated
}

/// The size of text that the user has chosen. The usual one is `large`.
public enum UIContentSizeCategory: Int, Comparable, Sendable {
  case unspecified, extraSmall, small, medium, large, extraLarge, extraExtraLarge, extraExtraExtraLarge
  case accessibilityMedium, accessibilityLarge, accessibilityExtraLarge, accessibilityExtraExtraLarge
  case accessibilityExtraExtraExtraLarge

  /// Posted when the stage's `contentSizeCategory` changes.
  public static let didChangeNotification = Notification.Name("UIContentSizeCategoryDidChangeNotification")

  /// Whether it is one of the five greatest.
  public var isAccessibilityCategory: Bool { self >= .accessibilityMedium }

  /// Whether one is smaller.
  public static func < (a: Self, b: Self) -> Bool { a.rawValue < b.rawValue }
}
