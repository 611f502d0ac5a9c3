/// The current stage, as iOS code asks after its screen. Like layers, it can be used off the main actor.
public final class UIScreen: Sendable {
  /// The one screen.
  public static let main = UIScreen()

  /// The current stage's pixels to a point, or 1 before there is a stage.
  public var scale: CGFloat { Timeline.current.scale }

  /// The same as ``scale``.
  public var nativeScale: CGFloat { scale }

  /// The current stage's canvas in points. Before there is a stage it is empty, with a warning.
  public var bounds: CGRect {
    guard let root = Timeline.current.root else {
      Timeline.current.warn("UIScreen.main.bounds is empty, since there is no stage yet; make the stage first")
      return .zero
    }
    return root.bounds
  }
}

extension UIWindow {
  /// The one screen.
  public var screen: UIScreen { .main }
}

/// The direction in which an interface is read.
public enum UIUserInterfaceLayoutDirection: Int, Sendable { case leftToRight, rightToLeft }

extension UIView {
  /// Zero, since nothing covers a stage.
  public var safeAreaInsets: UIEdgeInsets { .zero }

  /// A stage is laid out from left to right.
  public var effectiveUserInterfaceLayoutDirection: UIUserInterfaceLayoutDirection { .leftToRight }
}
