/// Remembers the last few results of a pure function, for any thread.
@usableFromInline package final class Memo<Key: Equatable & Sendable, Value: Sendable>: Sendable {
  @usableFromInline let entries = Guarded<[(key: Key, value: Value)]>([])
  @usableFromInline let capacity: Int

  package init(capacity: Int) { self.capacity = capacity }

  /// How many results are remembered.
  package var count: Int { entries.withLock { $0.count } }

  /// Holds the lock while it computes, since a second thread that wants the value could only repeat the work.
  @inlinable package func value(for key: Key, compute: () -> Value) -> Value {
    entries.withLock { entries in
      // By index, since the generic searches allocate at each step when the types are another module's.
      for index in (0..<entries.count).reversed() where entries[index].key == key { return entries[index].value }
      if entries.count == capacity { entries.removeFirst() }
      let value = compute()
      entries.append((key, value))
      return value
    }
  }
}
