import Foundation

/// Frees a deep tree in a loop, where each node freeing its own children would overflow the stack.
package enum ReleaseQueue {
  private final class Waiting {
    var objects: [AnyObject] = []
  }

  /// Holds the thread's list while it is being emptied.
  private static let key: pthread_key_t = {
    var key = pthread_key_t()
    pthread_key_create(&key, nil)
    return key
  }()

  /// For a `deinit`: takes the children over, and lets go of them in order once no other `deinit` is on the stack.
  package static func release<Child: AnyObject>(_ children: inout [Child]) {
    guard !children.isEmpty else { return }
    let outer = pthread_getspecific(key).map { Unmanaged<Waiting>.fromOpaque($0).takeUnretainedValue() }
    let waiting = outer ?? Waiting()
    while let child = children.popLast() { waiting.objects.append(child) }
    guard outer == nil else { return }
    pthread_setspecific(key, Unmanaged.passUnretained(waiting).toOpaque())
    while let object = waiting.objects.popLast() { withExtendedLifetime(object) {} }
    pthread_setspecific(key, nil)
  }
}
