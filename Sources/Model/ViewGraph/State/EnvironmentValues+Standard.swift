import FlipbookGraphics
import FlipbookViews
import Foundation

/// Light or dark.
public enum ColorScheme: CaseIterable, Sendable { case light, dark }

/// Which side a row starts from.
public enum LayoutDirection: CaseIterable, Sendable { case leftToRight, rightToLeft }

/// Whether a screen is narrow or wide.
public enum UserInterfaceSizeClass: Sendable { case compact, regular }

/// Whether the app is in front. On a stage it is.
public enum ScenePhase: Comparable, Sendable { case background, inactive, active }

/// The built-in values that are not about text, under one key.
struct Surroundings: EnvironmentKey, Equatable {
  var colorScheme = ColorScheme.light
  var level = UIUserInterfaceLevel.base
  var displayScale: CGFloat = 1
  var layoutDirection = LayoutDirection.leftToRight
  var isEnabled = true
  var isOnScreen = false
  var locale = Locale(identifier: "en_US")
  var timeZone = TimeZone.gmt
  var horizontalSizeClass: UserInterfaceSizeClass? = .compact
  var verticalSizeClass: UserInterfaceSizeClass? = .regular
  var scenePhase = ScenePhase.active
  var accent: Color?
  var dynamicTypeSize = DynamicTypeSize.large
  var dismiss = DismissAction()
  var editState: EditState?

  static let defaultValue = Surroundings()
}

extension EnvironmentValues {
  var surroundings: Surroundings {
    get { self[Surroundings.self] }
    set { self[Surroundings.self] = newValue }
  }

  var isOnScreen: Bool { surroundings.isOnScreen }
  var appearance: Appearance { colorScheme == .dark ? .dark : .light }

  /// The hosting view's appearance.
  public var colorScheme: ColorScheme {
    get { surroundings.colorScheme }
    set { surroundings.colorScheme = newValue }
  }

  /// Pixels to a point.
  public var displayScale: CGFloat {
    get { surroundings.displayScale }
    set { surroundings.displayScale = newValue }
  }

  /// The size of a pixel, in points.
  public var pixelLength: CGFloat { 1 / displayScale }

  /// Right to left mirrors the layout.
  public var layoutDirection: LayoutDirection {
    get { surroundings.layoutDirection }
    set { surroundings.layoutDirection = newValue }
  }

  /// Whether buttons and gestures take touches.
  public var isEnabled: Bool {
    get { surroundings.isEnabled }
    set { surroundings.isEnabled = newValue }
  }

  /// The stage's locale.
  public var locale: Locale {
    get { surroundings.locale }
    set { surroundings.locale = newValue }
  }

  /// The stage's time zone.
  public var timeZone: TimeZone {
    get { surroundings.timeZone }
    set { surroundings.timeZone = newValue }
  }

  /// Compact, as on an upright phone.
  public var horizontalSizeClass: UserInterfaceSizeClass? {
    get { surroundings.horizontalSizeClass }
    set { surroundings.horizontalSizeClass = newValue }
  }

  /// Regular, as on an upright phone.
  public var verticalSizeClass: UserInterfaceSizeClass? {
    get { surroundings.verticalSizeClass }
    set { surroundings.verticalSizeClass = newValue }
  }

  /// Active.
  public var scenePhase: ScenePhase {
    get { surroundings.scenePhase }
    set { surroundings.scenePhase = newValue }
  }

  /// False.
  public var accessibilityReduceMotion: Bool { false }

  /// False.
  public var accessibilityReduceTransparency: Bool { false }
}

extension View {
  /// Gives the view another appearance.
  public func colorScheme(_ colorScheme: ColorScheme) -> some View { environment(\.colorScheme, colorScheme) }

  /// Keeps the buttons and gestures in the view from taking touches.
  public func disabled(_ disabled: Bool) -> some View { changingEnvironment { if disabled { $0.isEnabled = false } } }
}
