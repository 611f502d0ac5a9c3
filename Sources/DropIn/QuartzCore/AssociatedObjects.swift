// swift-format-ignore-file: AlwaysUseLowerCamelCase, TypeNamesShouldBeCapitalized

/// Whether an associated value is held weakly, kept or copied.
public enum objc_AssociationPolicy: UInt, Sendable {
  case OBJC_ASSOCIATION_ASSIGN = 0
  case OBJC_ASSOCIATION_RETAIN_NONATOMIC = 1
  case OBJC_ASSOCIATION_COPY_NONATOMIC = 3
  case OBJC_ASSOCIATION_RETAIN = 769
  case OBJC_ASSOCIATION_COPY = 771
}

/// Attaches `value` to `object` under `key`, or with `nil` takes it off.
public func objc_setAssociatedObject(
  _ object: Any, _ key: UnsafeRawPointer, _ value: Any?, _ policy: objc_AssociationPolicy
) {
  let entry = value.map { value -> Associations.Entry in
    switch policy {
    // Numbers live for ever on iOS, and code counts on that.
    case .OBJC_ASSOCIATION_ASSIGN where type(of: value) is AnyClass && !(value is NSNumber):
      .weak(Weak(value as AnyObject))
    case .OBJC_ASSOCIATION_COPY where type(of: value) is AnyClass,
      .OBJC_ASSOCIATION_COPY_NONATOMIC where type(of: value) is AnyClass:
      .strong((value as? any NSCopying)?.copy(with: nil) ?? value)
    default: .strong(value)
    }
  }
  // The old value is returned, so that its `deinit` does not run in the midst of the change.
  _ = Associations.with(of: object as AnyObject) { associations in
    let old = associations.entries[key]
    associations.entries[key] = entry
    return old
  }
}

/// The value that is attached to `object` under `key`.
public func objc_getAssociatedObject(_ object: Any, _ key: UnsafeRawPointer) -> Any? {
  switch Associations.with(of: object as AnyObject, { $0.entries[key] }) {
  case .strong(let value): value
  case .weak(let reference): reference.value
  case nil: nil
  }
}

/// Takes all attached values off `object`.
public func objc_removeAssociatedObjects(_ object: Any) {
  _ = Associations.with(of: object as AnyObject) { associations in
    defer { associations.entries = [:] }
    return associations.entries
  }
}
