/// A part of an app's interface. The current stage stands for the one scene.
@preconcurrency @MainActor open class UIScene: UIResponder {
  /// Whether a scene is on screen.
  public enum ActivationState: Int, Sendable {
    case unattached = -1
    case foregroundActive, foregroundInactive, background
  }

  /// Never posted, unless by your test.
  public nonisolated static let didActivateNotification = Notification.Name("UISceneDidActivateNotification"),
    willDeactivateNotification = Notification.Name("UISceneWillDeactivateNotification"),
    willEnterForegroundNotification = Notification.Name("UISceneWillEnterForegroundNotification"),
    didEnterBackgroundNotification = Notification.Name("UISceneDidEnterBackgroundNotification")

  /// In the foreground, and active.
  open var activationState: ActivationState { .foregroundActive }
}

/// The current stage, as iOS code asks after its windows.
open class UIWindowScene: UIScene {
  static let shared = UIWindowScene()

  /// The current stage's windows, from back to front.
  open var windows: [UIWindow] { UIApplication.shared.windows }

  /// The current stage's key window.
  open var keyWindow: UIWindow? { UIApplication.shared.keyWindow }

  /// The one screen.
  open var screen: UIScreen { .main }

  /// Upright.
  open var interfaceOrientation: UIInterfaceOrientation { .portrait }
}

extension UIApplication {
  /// The one scene.
  public var connectedScenes: Set<UIScene> { [UIWindowScene.shared] }
}

extension UIWindow {
  /// Makes a hidden window of the screen's size.
  public convenience init(windowScene: UIWindowScene) { self.init(frame: windowScene.screen.bounds) }

  /// The one scene, whatever it is set to.
  public var windowScene: UIWindowScene? {
    get { .shared }
    set {}
  }
}
