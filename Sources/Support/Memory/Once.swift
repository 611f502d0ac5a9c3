/// A value that is computed by whichever thread needs it first.
@usableFromInline package struct Once<Value: Sendable>: ~Copyable, Sendable {
  @usableFromInline let stored: Guarded<Value?>

  @inlinable package init() { stored = Guarded(nil) }

  @inlinable package var computed: Value? { stored.withLock { $0 } }

  @inlinable package func value(_ compute: () -> Value) -> Value {
    stored.withLock { stored in
      let value = stored ?? compute()
      stored = value
      return value
    }
  }
}
