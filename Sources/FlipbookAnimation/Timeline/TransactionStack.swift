/// The open transactions of one timeline.
package final class TransactionStack {
  /// One transaction. A setting that is `nil` comes from the one outside it.
  struct Scope {
    var duration: Double?
    var curve: CAMediaTimingFunction??
    var disablesActions: Bool?
    var completion: (() -> Void)??
    var custom: [String: Any] = [:]
    var waiters: [Waiter] = []
  }

  /// The implicit transaction, then the explicit ones.
  var scopes = [Scope()]
  /// Whether something happened outside any explicit transaction, so that closing one does not commit.
  var isImplicitOpen = false
  var isFlushDue = false

  var hasExplicit: Bool { scopes.count > 1 }
  package var duration: Double { find(\.duration) ?? 0.25 }
  package var curve: CAMediaTimingFunction? { find(\.curve) ?? nil }
  package var disablesActions: Bool { find(\.disablesActions) ?? false }

  /// Whether a duration or a pace has been asked for.
  var hasOwnTiming: Bool { find(\.duration) ?? 0 > 0 || curve != nil }

  func find<Setting>(_ setting: (Scope) -> Setting?) -> Setting? {
    for scope in scopes.reversed() {
      if let found = setting(scope) { return found }
    }
    return nil
  }

  /// Runs `body` with actions disabled. Unlike closing a transaction, this never commits.
  package func withoutActions<Result>(_ body: () throws -> Result) rethrows -> Result {
    scopes.append(Scope(disablesActions: true))
    let depth = scopes.count
    defer { close(downTo: depth - 1) }
    return try body()
  }

  func close(downTo count: Int) {
    while scopes.count > count {
      for waiter in scopes.removeLast().waiters { waiter.release() }
    }
  }

  /// Closes all transactions, the implicit one too, and goes back to the default settings.
  func reset() {
    close(downTo: 0)
    scopes.append(Scope())
  }
}

/// Runs a block once all that holds it has let go. It starts out held once, by whatever made it.
package final class Waiter {
  private var holds = 1
  private var block: (() -> Void)?
  private weak var timeline: Timeline?
  private let context: Timeline.Context

  /// Whether the block is the user's, and so belongs in the journal.
  private let isNoted: Bool

  package init(on timeline: Timeline, isNoted: Bool = true, then block: @escaping () -> Void) {
    (self.timeline, self.isNoted, self.block, context) = (timeline, isNoted, block, timeline.context)
  }

  package func hold() { holds += 1 }

  /// `timeline` is the one whose animation has stopped, if it may differ from the one that the wait began on.
  package func release(on timeline: Timeline? = nil) {
    holds -= 1
    guard holds == 0, let block, let timeline = timeline ?? self.timeline else { return }
    self.block = nil
    timeline.enqueue(.completion, at: timeline.now, context: context) { [isNoted, unowned timeline] in
      if isNoted { timeline.note(.completion, nil, "a completion block runs") }
      block()
    }
  }
}
