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
