// swift-format-ignore-file: AlwaysUseLowerCamelCase

// The names as they were spelled before Swift 4.2.

/// `UIView.AnimationOptions`.
public typealias UIViewAnimationOptions = UIView.AnimationOptions

/// `UIView.KeyframeAnimationOptions`.
public typealias UIViewKeyframeAnimationOptions = UIView.KeyframeAnimationOptions

/// `UIView.AnimationCurve`.
public typealias UIViewAnimationCurve = UIView.AnimationCurve

/// `UIView.ContentMode`.
public typealias UIViewContentMode = UIView.ContentMode

/// `UIView.AutoresizingMask`.
public typealias UIViewAutoresizing = UIView.AutoresizingMask

/// `UIControl.State`.
public typealias UIControlState = UIControl.State

/// `UIControl.Event`.
public typealias UIControlEvents = UIControl.Event

/// `UIEdgeInsets(top:left:bottom:right:)`.
public func UIEdgeInsetsMake(_ top: CGFloat, _ left: CGFloat, _ bottom: CGFloat, _ right: CGFloat) -> UIEdgeInsets {
  UIEdgeInsets(top: top, left: left, bottom: bottom, right: right)
}

/// `CGRect.inset(by:)`.
public func UIEdgeInsetsInsetRect(_ rect: CGRect, _ insets: UIEdgeInsets) -> CGRect { rect.inset(by: insets) }

/// `UIGestureRecognizer.State`.
public typealias UIGestureRecognizerState = UIGestureRecognizer.State

/// `UIActivityIndicatorView.Style`.
public typealias UIActivityIndicatorViewStyle = UIActivityIndicatorView.Style

/// `UIBlurEffect.Style`.
public typealias UIBlurEffectStyle = UIBlurEffect.Style

/// `NSAttributedString.Key`.
public typealias NSAttributedStringKey = NSAttributedString.Key

/// `NSLayoutConstraint.Attribute`.
public typealias NSLayoutAttribute = NSLayoutConstraint.Attribute

/// `NSLayoutConstraint.Relation`.
public typealias NSLayoutRelation = NSLayoutConstraint.Relation

/// `NSLayoutConstraint.FormatOptions`.
public typealias NSLayoutFormatOptions = NSLayoutConstraint.FormatOptions

/// `NSLayoutConstraint.Axis`.
public typealias UILayoutConstraintAxis = NSLayoutConstraint.Axis

/// `UIStackView.Distribution`.
public typealias UIStackViewDistribution = UIStackView.Distribution

/// `UIStackView.Alignment`.
public typealias UIStackViewAlignment = UIStackView.Alignment

/// `RunLoop.Mode`.
public typealias RunLoopMode = RunLoop.Mode

/// `UIView.noIntrinsicMetric`.
public let UIViewNoIntrinsicMetric: CGFloat = -1

extension RunLoop.Mode {
  /// `default`.
  public static let defaultRunLoopMode = `default`
}

extension UIView {
  /// `bringSubviewToFront(_:)`.
  public func bringSubview(toFront view: UIView) { bringSubviewToFront(view) }

  /// `sendSubviewToBack(_:)`.
  public func sendSubview(toBack view: UIView) { sendSubviewToBack(view) }
}

extension UIActivityIndicatorView {
  /// `init(style:)`.
  public convenience init(activityIndicatorStyle style: Style) { self.init(style: style) }
}

extension Notification.Name {
  /// `UIApplication`'s notifications.
  public static let UIApplicationDidBecomeActive = UIApplication.didBecomeActiveNotification,
    UIApplicationWillResignActive = UIApplication.willResignActiveNotification,
    UIApplicationDidEnterBackground = UIApplication.didEnterBackgroundNotification,
    UIApplicationWillEnterForeground = UIApplication.willEnterForegroundNotification
}
