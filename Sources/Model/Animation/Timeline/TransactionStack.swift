import FlipbookRenderTree

/// The open transactions of one timeline.
package final class TransactionStack {
  /// One transaction. A setting that is `nil` comes from the one outside it.
  struct Scope {
    let number = Timeline.unusedNumber()
    var duration: Double?
    var curve: CAMediaTimingFunction??
    var delay: Double?
    var spring: Spring??
    var disablesActions: Bool?
    var reasonForNoActions: String?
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
  var delay: Double { find(\.delay) ?? 0 }
  var spring: Spring? { find(\.spring) ?? nil }
  package var disablesActions: Bool { find(\.disablesActions) ?? false }

  /// Whether a duration or a pace has been asked for.
  var hasOwnTiming: Bool { find(\.duration) ?? 0 > 0 || curve != nil || delay > 0 || spring != nil }

  func find<Setting>(_ setting: (Scope) -> Setting?) -> Setting? {
    for scope in scopes.reversed() {
      if let found = setting(scope) { return found }
    }
    return nil
  }

  /// Why changes have no actions.
  var reasonForNoActions: String {
    scopes.last { $0.disablesActions != nil }?.reasonForNoActions ?? "actions are disabled"
  }

  var isUntouched: Bool {
    let implicit = scopes[0]
    return !hasExplicit && implicit.duration == nil && implicit.curve == nil && implicit.disablesActions == nil
      && implicit.completion == nil && implicit.custom.isEmpty
  }

  /// Goes on with what was begun on a timeline that has no stage.
  func takeOver(_ other: TransactionStack) {
    let implicit = other.scopes[0]
    var own = scopes.removeLast()
    own.duration = implicit.duration ?? own.duration
    own.curve = implicit.curve ?? own.curve
    own.disablesActions = implicit.disablesActions ?? own.disablesActions
    own.completion = implicit.completion ?? own.completion
    own.custom.merge(implicit.custom) { $1 }
    own.waiters += implicit.waiters
    scopes += [own] + other.scopes.dropFirst()
    isImplicitOpen = isImplicitOpen || other.isImplicitOpen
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
