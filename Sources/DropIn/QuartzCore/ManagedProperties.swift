/// An object whose `@NSManaged` properties are values under their own names, so that they can be animated.
@_documentation(visibility: internal) public protocol ManagedProperties: NSObject {
  /// The value under a key.
  func value(forKey key: String) -> Any?
  /// Sets the value under a key.
  func setValue(_ value: Any?, forKey key: String)
}

extension CALayer: ManagedProperties {}
extension CAAnimation: ManagedProperties {}

/// What was last set under each key. A layer keeps only what it can animate of a value: a dynamic colour's one form, or
/// an image without its scale.
private final class Originals {
  nonisolated(unsafe) static var key = 0
  var values: [String: (kept: Value, given: Any)] = [:]
}

extension ManagedProperties {
  /// The getter that the plugin gives an `@NSManaged` property. Until it is set, it is zero or `nil`.
  public func _managedValue<Wanted>(_ key: String) -> Wanted {
    let stored = value(forKey: key)
    let owner = (self as? CALayer)?.model() ?? self as NSObject
    let original = (objc_getAssociatedObject(owner, &Originals.key) as? Originals)?.values[key]
    var candidates: [Any?] = [stored]
    if let original, original.kept == Value(any: stored) { candidates.insert(original.given, at: 0) }
    if let reference = stored as? Weak<AnyObject> { candidates = [reference.value] }
    if let color = stored as? CGColor { candidates.insert(UIColor(cgColor: color), at: candidates.count - 1) }
    if stored == nil {
      candidates += [0, CGPoint.zero, CGSize.zero, CGRect.zero, CGVector.zero, CATransform3D(), "", [Any]()]
    }
    for candidate in candidates {
      if let value = Message.convert(candidate, to: Wanted.self) { return value }
    }
    // iOS hands out a nil that is not optional, and crashes when that is used.
    preconditionFailure("the @NSManaged property '\(key)' of \(Self.self) is read while it holds no \(Wanted.self)")
  }

  /// The setter that the plugin gives an `@NSManaged` property.
  public func _setManagedValue(_ value: Any?, _ key: String, isWeak: Bool = false) {
    guard !isWeak else { return setValue(value.map { Weak($0 as AnyObject) }, forKey: key) }
    let originals = objc_getAssociatedObject(self, &Originals.key) as? Originals ?? Originals()
    objc_setAssociatedObject(self, &Originals.key, originals, .OBJC_ASSOCIATION_RETAIN)
    originals.values[key] = value.map { (Value(any: $0), $0) }
    setValue(value, forKey: key)
  }
}
