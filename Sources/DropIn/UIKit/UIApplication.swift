/// The current stage, as iOS code asks after its application. That is always active.
@preconcurrency @MainActor open class UIApplication: UIResponder {
  /// Whether an application is on screen.
  public enum State: Int, Sendable { case active, inactive, background }

  /// The one application.
  public static let shared = UIApplication()

  /// Never posted, unless by your test.
  nonisolated public static let
    didBecomeActiveNotification = Notification.Name("UIApplicationDidBecomeActiveNotification"),
    willResignActiveNotification = Notification.Name("UIApplicationWillResignActiveNotification"),
    didEnterBackgroundNotification = Notification.Name("UIApplicationDidEnterBackgroundNotification"),
    willEnterForegroundNotification = Notification.Name("UIApplicationWillEnterForegroundNotification"),
    willTerminateNotification = Notification.Name("UIApplicationWillTerminateNotification"),
    didReceiveMemoryWarningNotification = Notification.Name("UIApplicationDidReceiveMemoryWarningNotification"),
    didChangeStatusBarOrientationNotification = Notification.Name(
      "UIApplicationDidChangeStatusBarOrientationNotification")

  /// Stands for the app's delegate, which a stage does not have.
  open var delegate: (any UIApplicationDelegate)? { Delegate.shared }

  /// There is no status bar, so it is hidden, and has no size.
  open var isStatusBarHidden = true, statusBarFrame = CGRect.zero, statusBarStyle = UIStatusBarStyle.default

  /// Upright.
  open var statusBarOrientation: UIInterfaceOrientation { .portrait }

  /// The current stage's size of text.
  open var preferredContentSizeCategory: UIContentSizeCategory { Timeline.current.views.traits.textSize }

  private final class Delegate: UIApplicationDelegate {
    static let shared = Delegate()
  }

  /// Active.
  open var applicationState: State { .active }

  /// The current stage's windows, from back to front.
  open var windows: [UIWindow] {
    Timeline.current.window.map { [$0] + $0.subviews.compactMap { $0 as? UIWindow } } ?? []
  }

  /// The current stage's key window.
  open var keyWindow: UIWindow? { Timeline.current.window?.keyWindow }

  /// From left to right.
  open var userInterfaceLayoutDirection: UIUserInterfaceLayoutDirection { .leftToRight }

  /// Sends an action to a target, or to the first responder from `sender` on that has it.
  @discardableResult open func sendAction(_ action: Selector, to target: Any?, from sender: Any?, for event: UIEvent?)
    -> Bool
  {
    let chain = (sender as? UIResponder).map { Array(sequence(first: $0, next: \.next)) } ?? []
    guard let receiver = target ?? chain.first(where: { $0.responds(to: action) }) else { return false }
    Timeline.current.send(action, to: receiver, sender, event)
    return true
  }
}

/// What views ask of an app's delegate.
@preconcurrency @MainActor public protocol UIApplicationDelegate: AnyObject {}

extension UIApplicationDelegate {
  /// The current stage's own window. As on iOS, where a delegate need not have one, it is optional twice.
  public var window: UIWindow?? { Timeline.current.window }
}
