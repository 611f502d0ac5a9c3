extension NSObjectProtocol {
  /// The value of an `@objc` property.
  public func value(forKey key: String) -> Any? { KeyValues.value(of: self, forKey: key) }

  /// Sets an `@objc` property.
  public func setValue(_ value: Any?, forKey key: String) { KeyValues.setValue(value, of: self, forKey: key) }

  /// The value at keys that are joined by dots.
  public func value(forKeyPath keyPath: String) -> Any? { KeyValues.value(of: self, forKeyPath: keyPath) }

  /// Sets the value at keys that are joined by dots.
  public func setValue(_ value: Any?, forKeyPath keyPath: String) {
    KeyValues.setValue(value, of: self, forKeyPath: keyPath)
  }

  /// Sets several properties, in the order of their names.
  public func setValuesForKeys(_ keyedValues: [String: Any]) {
    for (key, value) in keyedValues.sorted(by: { $0.key < $1.key }) {
      setValue(value is NSNull ? nil : value, forKey: key)
    }
  }
}
