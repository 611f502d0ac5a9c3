/// A number of bytes that the whole process may spend on keeping results which it could also compute again.
///
/// What is kept therefore never changes a picture, only how long it takes.
package final class MemoryBudget: Sendable {
  /// A part of the budget. It goes back when this is freed.
  package final class Share: Sendable {
    private let budget: MemoryBudget
    private let bytes: Int

    fileprivate init(of budget: MemoryBudget, bytes: Int) {
      self.budget = budget
      self.bytes = bytes
    }

    deinit { budget.left.withLock { [bytes] in $0 += bytes } }
  }

  private let left: Guarded<Int>

  package init(megabytes: Int) { left = Guarded(megabytes << 20) }

  /// Fails if that much is not left.
  package func take(_ bytes: Int) -> Share? {
    let isGranted = left.withLock { left in
      guard bytes <= left else { return false }
      left -= bytes
      return true
    }
    return isGranted ? Share(of: self, bytes: bytes) : nil
  }
}
