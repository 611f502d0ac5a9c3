import Foundation

/// A lock, with the state that it guards. Its copies share both.
public struct OSAllocatedUnfairLock<State>: @unchecked Sendable {
  private final class Storage {
    let lock = NSLock()
    var state: State

    init(_ state: State) { self.state = state }
  }

  private let storage: Storage

  /// Makes a lock.
  public init(uncheckedState initialState: State) { storage = Storage(initialState) }
  /// The same.
  public init(initialState: State) where State: Sendable { self.init(uncheckedState: initialState) }

  /// Runs `body` with the state, under the lock.
  public func withLock<Result>(_ body: (inout State) throws -> Result) rethrows -> Result {
    try storage.lock.withLock { try body(&storage.state) }
  }
  /// The same.
  public func withLockUnchecked<Result>(_ body: (inout State) throws -> Result) rethrows -> Result {
    try withLock(body)
  }
}

extension OSAllocatedUnfairLock where State == Void {
  /// Makes a lock with no state.
  public init() { self.init(uncheckedState: ()) }
  /// Runs `body` under the lock.
  public func withLock<Result>(_ body: () throws -> Result) rethrows -> Result { try storage.lock.withLock(body) }
  /// Takes the lock.
  public func lock() { storage.lock.lock() }
  /// Gives it back.
  public func unlock() { storage.lock.unlock() }
}
