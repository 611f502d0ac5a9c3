// Libraries put proxies before these delegates, and ask them what they have. Here a delegate need not be an `NSObject`.

extension UIGestureRecognizerDelegate {
  /// Whether the delegate has a method for `selector`.
  @_disfavoredOverload public nonisolated func responds(to selector: Selector!) -> Bool {
    selector?.isImplemented(by: self) == true
  }
}

extension UIScrollViewDelegate {
  /// Whether the delegate has a method for `selector`.
  @_disfavoredOverload public nonisolated func responds(to selector: Selector!) -> Bool {
    selector?.isImplemented(by: self) == true
  }
}
