import FlipbookRenderTree

/// A change that does not follow the timing which was asked for round it.
package struct IgnoredTiming: Warning, Equatable {
  package enum Cause: Equatable {
    /// A layer that follows a view's rules has changed in a timed transaction, and in no block.
    case viewOutsideBlock
    case plainLayerInBlock(viewsAnimateKey: Bool)
    case layerNotCommitted
    /// No layer animates a change of the key by itself, as with a path or a label's text.
    case noAction
    /// A value that only scenes have has changed in a view animation block.
    case onlyInScenes
    /// Views have no action for the key. A keyframe block would not use one of the layer's own either.
    case keyNotForViews(isInBlock: Bool, takesActions: Bool)
  }

  package let key: String
  package let cause: Cause

  package init(key: String, cause: Cause) {
    self.key = key
    self.cause = cause
  }

  package var keyPath: String? { key }

  package func problem(of layer: CALayer) -> String {
    switch cause {
    case .viewOutsideBlock:
      "\(layer.label) follows a view's rules, so its \(key) ignores the transaction's timing and jumps"
    case .plainLayerInBlock:
      "\(layer.label) is a plain layer, so its \(key) ignores the timing of the view animation block"
    case .layerNotCommitted:
      "\(layer.label) has not been committed yet, so its \(key) ignores the transaction's timing and jumps"
    case .keyNotForViews:
      "views do not animate \(key), so that of \(layer.label) jumps"
    case .noAction:
      "no block animates \(key), so that of \(layer.label) jumps"
    case .onlyInScenes:
      "this change of \(layer.label)'s \(key) ignores the timing of the view animation block"
    }
  }

  package var cureInSwift: String? {
    switch cause {
    case .viewOutsideBlock: "use an animate block"
    case .plainLayerInBlock(viewsAnimateKey: true):
      "use a transaction, make it a view, or make a view's actionForwarder its delegate"
    case .plainLayerInBlock(viewsAnimateKey: false): "use a transaction, since no view animates this key"
    case .layerNotCommitted: "change it in a later step, or call CATransaction.flush() first"
    case .keyNotForViews, .noAction, .onlyInScenes: nil
    }
  }
}

extension CALayer {
  /// For a value that a view keeps and draws, such as a label's text.
  func warnIfTimed(ofJumpOf key: String) {
    let transactions = governingTimeline.transactions
    guard isCommitted, !transactions.disablesActions, transactions.isInViewAnimation || transactions.hasOwnTiming else {
      return
    }
    warn(of: IgnoredTiming(key: key, cause: .noAction))
  }

  func warnOfIgnoredTiming(for key: String, hasAction: Bool, in transactions: TransactionStack) {
    if let cause = causeOfIgnoredTiming(for: key, hasAction: hasAction, in: transactions) {
      warn(of: IgnoredTiming(key: key, cause: cause))
    }
  }

  private func causeOfIgnoredTiming(for key: String, hasAction: Bool, in transactions: TransactionStack)
    -> IgnoredTiming.Cause?
  {
    let isInBlock = transactions.isInViewAnimation
    let isTimed = transactions.hasOwnTiming
    guard isInBlock || isTimed else { return nil }
    let isRefused = lastAnswer == .delegate && isCommitted && !hasAction
    let refusal = isRefused ? (delegate as? any ExplainingDelegate)?.refusal(ofKey: key) : nil
    if refusal == .notInBlock, isTimed { return .viewOutsideBlock }
    guard let property = Property(name: key, of: Self.kind) else { return nil }
    switch lastAnswer {
    case .builtIn where !isTimed: return .plainLayerInBlock(viewsAnimateKey: property.isAnimatedByViews)
    case .nobody where isTimed && !isCommitted && property.definition.motion.isImplicit: return .layerNotCommitted
    case .nobody where isCommitted && !Self.needsDisplay(forKey: key): return .noAction
    case .delegate where refusal == .notForViews || refusal == .notForCollectingBlock:
      return .keyNotForViews(isInBlock: isInBlock, takesActions: refusal == .notForViews)
    default: return nil
    }
  }
}
