import FlipbookRenderTree

/// A view's animation block, as far as layers need to know.
package protocol AnimationScope: AnyObject {
  /// False for one that makes changes take effect at once.
  var animates: Bool { get }
}

/// The open transactions and animation blocks of one timeline.
package struct TransactionStack {
  /// One transaction. A setting that is `nil` comes from the one outside it.
  struct Scope {
    let number = unusedSerialNumber()
    var duration: Double?
    var curve: CAMediaTimingFunction??
    var delay: Double?
    var spring: Spring??
    var disablesActions: Bool?
    var reasonForNoActions: String?
    /// Whether the changes get animations in another way, and so do not jump.
    var isAnimatedOtherwise = false
    var completion: (() -> Void)??
    var custom: [String: Any] = [:]
    var waiters: [Waiter] = []
  }

  /// The implicit transaction, then the explicit ones.
  var scopes = [Scope()]
  /// Whether something happened outside any explicit transaction, so that closing one does not commit.
  var isImplicitOpen = false
  var isFlushDue = false
  /// Outermost first.
  package var blocks: [any AnimationScope] = []
  /// While a transition is set up that a finger is to steer, what takes over every animation.
  package var driver: (any AnimationDriver)?

  package var isInViewAnimation: Bool { blocks.last?.animates == true }
  var hasExplicit: Bool { scopes.count > 1 }
  package var duration: Double { find(\.duration) ?? 0.25 }
  package var curve: CAMediaTimingFunction? { find(\.curve) ?? nil }
  var delay: Double { find(\.delay) ?? 0 }
  package var spring: Spring? { find(\.spring) ?? nil }
  package var disablesActions: Bool { find(\.disablesActions) ?? false }
  var isAnimatedOtherwise: Bool { scopes.last?.isAnimatedOtherwise == true }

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

  var isIdle: Bool {
    let implicit = scopes[0]
    return !hasExplicit && blocks.isEmpty && implicit.duration == nil && implicit.curve == nil
      && implicit.disablesActions == nil
      && implicit.completion == nil && implicit.custom.isEmpty
  }

  /// Outside any explicit transaction, a change opens the implicit one.
  mutating func noteChange() {
    if !hasExplicit { isImplicitOpen = true }
  }

  /// Goes on with what was begun on a timeline that has no stage.
  mutating func takeOver(_ other: TransactionStack) {
    let implicit = other.scopes[0]
    var own = scopes.removeLast()
    own.duration = implicit.duration ?? own.duration
    own.curve = implicit.curve ?? own.curve
    own.disablesActions = implicit.disablesActions ?? own.disablesActions
    own.completion = implicit.completion ?? own.completion
    own.custom.merge(implicit.custom) { $1 }
    own.waiters += implicit.waiters
    scopes += [own] + other.scopes.dropFirst()
    blocks += other.blocks
    isImplicitOpen = isImplicitOpen || other.isImplicitOpen
  }

  /// Returns the scopes that it closes, innermost first. Closing the implicit one goes back to the default settings.
  mutating func close(downTo count: Int) -> [Scope] {
    let closed = Array(scopes.dropFirst(count).reversed())
    scopes.removeLast(closed.count)
    if scopes.isEmpty { scopes.append(Scope()) }
    return closed
  }
}
