/// Inert: there is no application, so its notifications are never posted.
public enum UIApplication {
  /// Never posted.
  public static let didBecomeActiveNotification = Notification.Name("UIApplicationDidBecomeActiveNotification"),
    willResignActiveNotification = Notification.Name("UIApplicationWillResignActiveNotification"),
    didEnterBackgroundNotification = Notification.Name("UIApplicationDidEnterBackgroundNotification"),
    willEnterForegroundNotification = Notification.Name("UIApplicationWillEnterForegroundNotification")
}

/// The settings for assistive technology, which are all off.
public enum UIAccessibility {
  /// False.
  public static var isReduceMotionEnabled: Bool { false }
}

/// Inert: there is nothing to feel.
public final class UIImpactFeedbackGenerator: Sendable {
  /// How an impact would feel.
  public enum FeedbackStyle: Int, Sendable { case light, medium, heavy, soft, rigid }

  /// Makes a generator.
  public init(style: FeedbackStyle = .medium) {}

  /// Does nothing.
  public func prepare() {}

  /// Does nothing.
  public func impactOccurred(intensity: CGFloat = 1) {}
}
