import FlipbookRenderTree

extension CALayer {
  /// Warns of a change that does not follow the timing which was asked for round it. Each cure is one that works.
  func warnOfIgnoredTiming(for key: String, hasAction: Bool, on timeline: Timeline) {
    let (isInBlock, isTimed) = (timeline.isInViewAnimation, timeline.transactions.hasOwnTiming)
    guard isInBlock || isTimed else { return }
    let isRefused = lastAnswer == .delegate && isCommitted && !hasAction
    let refusal = isRefused ? (delegate as? any ExplainingDelegate)?.refusal(ofKey: key) : nil
    if refusal == .notInBlock, isTimed {
      warn(
        "\(label) follows a view's rules, so its \(key) ignores the transaction's timing and jumps; use an animate block",
        keyPath: key)
    }
    guard let property = Property(name: key, of: Self.kind) else { return }
    switch lastAnswer {
    case .builtIn where !isTimed:
      let cure =
        property.isAnimatedByViews
        ? "use a transaction, make it a view, or give it a view's actions (actionsFrom)"
        : "use a transaction, since no view animates this key"
      warn(
        "\(label) is a plain layer, so its \(key) ignores the timing of the view animation block; \(cure)", keyPath: key
      )
    case .nobody where isTimed && !isCommitted && property.definition.motion.isImplicit:
      warn(
        "\(label) has not been committed yet, so its \(key) ignores the transaction's timing and jumps; "
          + "change it in a later step (after: 0), or call CATransaction.flush() first", keyPath: key)
    case .delegate where refusal == .notForViews || refusal == .notForCollectingBlock:
      warnOfKeyThatViewsIgnore(property, isInBlock: isInBlock, takesActions: refusal == .notForViews)
    default: break
    }
  }

  /// Only in a scene: iOS code often sets such a key in a block, and means it to jump.
  private func warnOfKeyThatViewsIgnore(_ property: Property, isInBlock: Bool, takesActions: Bool) {
    let row = property.definition
    let isHiding = property == .hidden && isInBlock && !isHidden
    // An image view sets `contentsScale` itself.
    guard origin != nil, property != .contentsScale,
      isHiding || (row.motion == .implicit && row.kind != .bool && row.kind != .contents)
    else {
      return
    }
    let action = "'actions: {\(property.name): {\(isInBlock ? "onlyInBlock: true" : "type: basic")}}'"
    let cure =
      if isHiding {
        "animate its alpha, and hide it in the block's completion"
      } else if !takesActions {
        "'add' an animation of 'type: keyframe' for it"
      } else {
        "give it \(action)\(delegate is any TreeObserver ? "" : " in place of 'actionsFrom'")"
      }
    warn(
      "views do not animate \(property.name), so that of \(label) jumps; \(cure)", keyPath: property.name
    )
  }
}
