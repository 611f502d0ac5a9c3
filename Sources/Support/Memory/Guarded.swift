import Foundation
import Synchronization

/// A value behind a `Mutex`, in a form that the thread sanitizer can follow.
@usableFromInline package struct Guarded<Value>: ~Copyable, Sendable {
  @usableFromInline let mutex: Mutex<Value>
  #if FLIPBOOK_THREAD_SANITIZER
    /// The kernel hands over a `Mutex` that threads contend for, which the sanitizer does not see. It sees this lock.
    @usableFromInline let visibleLock = NSLock()
  #endif

  @inlinable package init(_ value: consuming sending Value) { mutex = Mutex(value) }

  @inlinable package borrowing func withLock<Result, Failure>(
    _ body: (inout sending Value) throws(Failure) -> sending Result
  ) throws(Failure) -> sending Result {
    #if FLIPBOOK_THREAD_SANITIZER
      visibleLock.lock()
      defer { visibleLock.unlock() }
    #endif
    return try mutex.withLock(body)
  }
}
