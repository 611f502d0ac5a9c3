// swift-format-ignore-file: NoLeadingUnderscores, AlwaysUseLowerCamelCase
// What the plugin's rewritten source calls.

/// Stands for an `AnyObject` on which an optional method is called. The plugin adds each such method to it.
@_documentation(visibility: internal) public struct _AnyObjectLookup {
  /// What the method is called on.
  public let object: AnyObject
}

// The plugin puts this after whatever an optional method is called on. It does not know that value's type, so the
// compiler picks: the value itself if that has the method, and else a lookup.
postfix operator ^^^

/// The value itself.
@_documentation(visibility: internal) public postfix func ^^^ <Value>(value: Value) -> Value { value }

/// A lookup on the object.
@_documentation(visibility: internal) @_disfavoredOverload
public postfix func ^^^ (object: AnyObject) -> _AnyObjectLookup { _AnyObjectLookup(object: object) }

/// Tells an object's key-value observers that one of its properties has been set.
@_documentation(visibility: internal) public func _flipbookDidChange(_ object: AnyObject) {
  Observation.checkAll(of: object)
}
