extension Timeline {
  func begin() {
    transactions.scopes.append(TransactionStack.Scope())
    keepIfBusy()
  }

  func changeScope(_ change: (inout TransactionStack.Scope) -> Void) {
    if !transactions.hasExplicit { transactions.isImplicitOpen = true }
    change(&transactions.scopes[transactions.scopes.count - 1])
    keepIfBusy()
  }

  func end() {
    guard transactions.hasExplicit else { return warn("CATransaction.commit() was called with no transaction begun") }
    transactions.close(downTo: transactions.scopes.count - 1)
    if !transactions.hasExplicit, transactions.isFlushDue || !transactions.isImplicitOpen { flush() }
    keepIfBusy()
  }

  func flush() {
    transactions.isFlushDue = transactions.hasExplicit
    guard !transactions.hasExplicit, !isCommitting else { return }
    commit()
    transactions.reset()
    keepIfBusy()
  }

  /// Runs `body` with actions disabled. Unlike closing a transaction, this never commits.
  ///
  /// `reason` tells the record why what changes jumps.
  package func withoutActions<Result>(because reason: String? = nil, _ body: () throws -> Result) rethrows -> Result {
    let scope = TransactionStack.Scope(disablesActions: true, reasonForNoActions: reason)
    transactions.scopes.append(scope)
    keepIfBusy()
    defer {
      // A stage may have taken the scope over by now.
      let owner = link.timeline ?? self
      let index = owner.transactions.scopes.lastIndex { $0.number == scope.number }
      owner.transactions.close(downTo: index ?? .max)
      owner.keepIfBusy()
    }
    return try body()
  }
}
