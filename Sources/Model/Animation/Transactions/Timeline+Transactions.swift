extension Timeline {
  func begin() { transactions.scopes.append(TransactionStack.Scope()) }

  /// `change` gets a copy, so that what it calls may use the timeline.
  func changeScope(_ change: (inout TransactionStack.Scope) -> Void) {
    transactions.noteChange()
    let innermost = transactions.scopes.count - 1
    var scope = transactions.scopes[innermost]
    change(&scope)
    swap(&scope, &transactions.scopes[innermost])
  }

  func end() {
    guard transactions.hasExplicit else { return warn("CATransaction.commit() was called with no transaction begun") }
    closeScopes(downTo: transactions.scopes.count - 1)
    if !transactions.hasExplicit, transactions.isFlushDue || !transactions.isImplicitOpen { flush() }
  }

  func flush() {
    transactions.isFlushDue = transactions.hasExplicit
    guard !transactions.hasExplicit, !committer.isCommitting else { return }
    committer.commit()
    closeScopes(downTo: 0)
  }

  package func commitUnlessInTransaction() {
    if !transactions.hasExplicit { committer.commit() }
  }

  /// Runs `body` with actions disabled. Unlike closing a transaction, this never commits.
  ///
  /// `reason` tells the record why what changes jumps. With `isAnimated` nothing does, since the caller adds animations.
  package func withoutActions<Result>(
    because reason: String? = nil, isAnimated: Bool = false, _ body: () throws -> Result
  ) rethrows -> Result {
    var scope = TransactionStack.Scope(disablesActions: true, reasonForNoActions: reason)
    scope.isAnimatedOtherwise = isAnimated
    transactions.scopes.append(scope)
    defer {
      // A stage may have taken the scope over by now.
      let owner = link.timeline ?? self
      let index = owner.transactions.scopes.lastIndex { $0.number == scope.number }
      owner.closeScopes(downTo: index ?? .max)
    }
    return try body()
  }

  /// Closes those inside it too. A block that its turn has already closed is left alone.
  package func close(_ block: any AnimationScope) {
    guard let index = transactions.blocks.lastIndex(where: { $0 === block }) else { return }
    withExtendedLifetime(Array(transactions.blocks[index...])) { transactions.blocks.removeSubrange(index...) }
  }

  /// Closes all that a callback or a turn has left open.
  func closeTransactions() {
    if let outermost = transactions.blocks.first {
      warn("an animation block was left open, as by beginAnimations without commitAnimations; it is closed now")
      close(outermost)
    }
    if transactions.hasExplicit { warn("a transaction was begun and never committed; it is committed now") }
    closeScopes(downTo: 0)
  }

  private func closeScopes(downTo count: Int) {
    for scope in transactions.close(downTo: count) {
      for waiter in scope.waiters { waiter.release() }
    }
  }
}
