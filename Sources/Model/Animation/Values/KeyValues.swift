import FlipbookRuntime
import Foundation

/// A class with key-value methods of its own, which a subclass may override.
package protocol KeyValueCoding {
  func value(forKey key: String) -> Any?
  func setValue(_ value: Any?, forKey key: String)
}

extension CALayer: KeyValueCoding {}
extension CAAnimation: KeyValueCoding {}

/// Key-value coding for any object, by the getters and setters that selectors can reach.
package enum KeyValues {
  package static func value(of object: Any, forKey key: String) -> Any? {
    if let own = object as? any KeyValueCoding { own.value(forKey: key) } else { property(key, of: object) }
  }

  package static func setValue(_ value: Any?, of object: Any, forKey key: String) {
    if let own = object as? any KeyValueCoding {
      own.setValue(value, forKey: key)
    } else {
      setProperty(key, of: object, to: value)
    }
  }

  package static func value(of object: Any, forKeyPath keyPath: String) -> Any? {
    if let layer = object as? CALayer { return layer.value(forKeyPath: keyPath) }
    let keys = keyPath.split(separator: ".", maxSplits: 1).map(String.init)
    guard keys.count == 2 else { return value(of: object, forKey: keyPath) }
    return value(of: object, forKey: keys[0]).flatMap { value(of: $0, forKeyPath: keys[1]) }
  }

  package static func setValue(_ value: Any?, of object: Any, forKeyPath keyPath: String) {
    if let layer = object as? CALayer { return layer.setValue(value, forKeyPath: keyPath) }
    let keys = keyPath.split(separator: ".", maxSplits: 1).map(String.init)
    guard keys.count == 2 else { return setValue(value, of: object, forKey: keyPath) }
    if let next = self.value(of: object, forKey: keys[0]) { setValue(value, of: next, forKeyPath: keys[1]) }
  }

  /// Numbers come as `NSNumber`, which casts to any kind of number.
  package static func property(_ key: String, of object: Any) -> Any? {
    guard let getter = Selector.getter(forKey: key, of: object) else {
      warnOfUnknown(key, of: object)
      return nil
    }
    let value = Timeline.current.send(getter, to: object)
    return value is any BinaryInteger || value is any BinaryFloatingPoint ? value as? NSNumber : value
  }

  package static func setProperty(_ key: String, of object: Any, to value: Any?) {
    guard let setter = Selector.setter(forKey: key, of: object) else { return warnOfUnknown(key, of: object) }
    Timeline.current.send(setter, to: object, value)
  }

  private static func warnOfUnknown(_ key: String, of object: Any) {
    Timeline.current.warn(
      "\(type(of: object)) has no property '\(key)' that key-value coding can use; mark your own @objc")
  }
}
