/// A phone that is held upright.
public final class UIDevice: Sendable {
  /// The one device.
  public static let current = UIDevice()

  /// Never posted, unless by your test.
  public static let orientationDidChangeNotification = Notification.Name("UIDeviceOrientationDidChangeNotification")

  /// A phone.
  public var userInterfaceIdiom: UIUserInterfaceIdiom { .phone }

  /// Upright.
  public var orientation: UIDeviceOrientation { .portrait }

  /// An iPhone with iOS 18.
  public let model = "iPhone", systemName = "iOS", systemVersion = "18.0"
}

/// How a device is held.
public enum UIDeviceOrientation: Int, Sendable {
  case unknown, portrait, portraitUpsideDown, landscapeLeft, landscapeRight, faceUp, faceDown

  /// Whether it is upright or upside down.
  public var isPortrait: Bool { self == .portrait || self == .portraitUpsideDown }

  /// Whether it is on its side.
  public var isLandscape: Bool { self == .landscapeLeft || self == .landscapeRight }
}

/// The settings for assistive technology, which are all off.
public enum UIAccessibility {
  /// What assistive technology can be told of.
  public enum Notification: Sendable { case announcement, layoutChanged, screenChanged, pageScrolled }

  /// False.
  public static let isReduceMotionEnabled = false, isReduceTransparencyEnabled = false, isVoiceOverRunning = false,
    isBoldTextEnabled = false, isInvertColorsEnabled = false, isDarkerSystemColorsEnabled = false

  /// Never posted, unless by your test.
  public static let reduceMotionStatusDidChangeNotification = Foundation.Notification.Name(
    "UIAccessibilityReduceMotionStatusDidChangeNotification")

  /// Inert: nobody listens.
  public static func post(notification: Notification, argument: Any?) {}
}

/// Inert: there is nothing to feel.
open class UIFeedbackGenerator: @unchecked Sendable {
  /// Makes a generator.
  public init() {}

  /// Does nothing.
  open func prepare() {}
}

/// Inert: there is nothing to feel.
open class UIImpactFeedbackGenerator: UIFeedbackGenerator, @unchecked Sendable {
  /// How an impact would feel.
  public enum FeedbackStyle: Int, Sendable { case light, medium, heavy, soft, rigid }

  /// Makes a generator.
  public init(style: FeedbackStyle = .medium) {}

  /// Does nothing.
  open func impactOccurred(intensity: CGFloat = 1) {}
}

/// Inert: there is nothing to feel.
open class UISelectionFeedbackGenerator: UIFeedbackGenerator, @unchecked Sendable {
  /// Does nothing.
  open func selectionChanged() {}
}

/// Inert: there is nothing to feel.
open class UINotificationFeedbackGenerator: UIFeedbackGenerator, @unchecked Sendable {
  /// What would be felt.
  public enum FeedbackType: Int, Sendable { case success, warning, error }

  /// Does nothing.
  open func notificationOccurred(_ notificationType: FeedbackType) {}
}
