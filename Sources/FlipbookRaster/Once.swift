import FlipbookGraphics

/// A value that is computed by whichever thread needs it first.
struct Once<Value: Sendable>: ~Copyable, Sendable {
  private let stored = Guarded<Value?>(nil)

  var computed: Value? { stored.withLock { $0 } }

  func value(_ compute: () -> Value) -> Value {
    stored.withLock { stored in
      let value = stored ?? compute()
      stored = value
      return value
    }
  }
}
