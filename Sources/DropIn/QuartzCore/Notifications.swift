extension NotificationCenter {
  /// Has `selector` sent to `observer` for each such notification that is posted on the current stage.
  public func addObserver(_ observer: Any, selector: Selector, name: Notification.Name?, object: Any?) {
    StageNotifications.observe(name, of: object, in: self, observer: observer as AnyObject, selector: selector)
  }

  // Foundation's forms take `Any`, so these are preferred for an object.

  /// Stops all notifications to `observer`.
  public func removeObserver(_ observer: AnyObject) { removeObserver(observer, name: nil, object: nil) }

  /// Stops those that have this name and come from this object, where `nil` is any.
  public func removeObserver(_ observer: AnyObject, name: Notification.Name?, object: Any?) {
    StageNotifications.remove(observer, name: name, object: object, from: self)
  }
}
