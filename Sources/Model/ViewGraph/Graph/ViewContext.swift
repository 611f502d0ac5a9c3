import FlipbookAnimation
import FlipbookSupport

/// What a view inherits from those that hold it.
@MainActor struct ViewContext {
  unowned let graph: ViewGraph
  var environment = EnvironmentValues()
  var scope: TransactionScope?
  /// That of a foreground style which `animation(_:body:)` has given, although the view itself is outside it.
  var styleScope: TransactionScope?
  /// The direction of the nearest container, if that is a row or a column.
  var stackAxis: Axis?
  /// The name of the nearest view of the user's.
  var owner = "view"
  var location: SceneLocation?
  var depth = 0
  /// Whether the view is only drawn into a canvas, so that its layers are on no stage.
  var isSymbol = false
  /// Whether an offset is animated where it is written, and not by the views inside it.
  var animatesOffsets = false
  /// Where the view waits when it is stale, if it is in a tree that is built during layout.
  var backlog: Backlog?

  /// Set while the content of a list or its like is searched for rows, and not shown.
  var rowSearch: RowSearch?
  /// For a row that has come back into sight, the state that its views had.
  var savedState: SavedState?

  /// That of the running update, as the modifiers above have changed it.
  var transaction: Transaction { scope?.transaction(in: graph) ?? graph.transaction }

  /// Whether a view looks the same in both.
  func isEquivalent(to other: ViewContext) -> Bool {
    environment.isIdentical(to: other.environment) && scope === other.scope && stackAxis == other.stackAxis
      && rowSearch == nil
  }

  func warn(_ problem: String) {
    graph.timeline.note(.warning, nil, source: location, subject: owner, "in \(owner), \(problem)")
  }

  func fail(_ error: FlipbookError) { graph.timeline.fail(error.at(location)) }
}

/// A modifier that changes the transaction for all that it holds.
@MainActor final class TransactionScope {
  var outer: TransactionScope?
  var change: (inout Transaction) -> Void = { _ in }
  /// The one update that it acts in, or `nil` for all of them.
  var update: Int?

  func transaction(in graph: ViewGraph) -> Transaction {
    var transaction = outer?.transaction(in: graph) ?? graph.transaction
    if update == nil || update == graph.updateNumber { change(&transaction) }
    return transaction
  }
}
