import Foundation

/// Runs pieces of work side by side, and gives their results back in order.
package final class OrderedWork<Result: Sendable> {
  private final class Piece: Sendable {
    let result = Guarded<Result?>(nil)
    let done = DispatchSemaphore(value: 0)
  }

  private let threads: Int
  private var pieces: [Piece] = []

  /// The calling thread counts as one of the `threads`.
  package init(threads: Int) { self.threads = threads }

  /// Starts `work`, and returns the oldest result if too many pieces are now under way.
  package func add(_ work: @escaping @Sendable () -> Result) -> Result? {
    guard threads > 1 else { return work() }
    let piece = Piece()
    pieces.append(piece)
    DispatchQueue.global().async {
      let result = work()
      piece.result.withLock { $0 = result }
      piece.done.signal()
    }
    return pieces.count > threads ? next() : nil
  }

  /// Waits for the oldest result. It is `nil` after the last.
  package func next() -> Result? {
    guard !pieces.isEmpty else { return nil }
    let piece = pieces.removeFirst()
    piece.done.wait()
    return piece.result.withLock { $0 }
  }
}
