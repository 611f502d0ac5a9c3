/// Something that a layer does when a value changes or an event happens. Animations are actions.
public protocol CAAction {
  /// Acts on `anObject`, the layer, once the value for `event` has been stored.
  func run(forKey event: String, object anObject: Any, arguments dict: [AnyHashable: Any]?)
}

extension NSNull: CAAction {
  /// Does nothing. As an answer, `NSNull` ends the search for an action.
  public func run(forKey event: String, object anObject: Any, arguments dict: [AnyHashable: Any]?) {}
}

/// The event of a layer coming on a stage, or being unhidden there.
public let kCAOnOrderIn = "onOrderIn"

/// The event of a layer leaving a stage, or being hidden there.
public let kCAOnOrderOut = "onOrderOut"

/// The steps of the search for an action.
enum ActionSource: String {
  case subclass = "its class's action(forKey:)"
  case delegate = "its delegate"
  case actions = "its actions"
  case style = "its style"
  case classDefault = "its class's defaultAction(forKey:)"
  case builtIn = "the built-in action"
  case nobody
}

/// A delegate that can say in words why it answered with no action.
package protocol ExplainingDelegate {
  /// The reason, and whether an animation block would have animated the change.
  func reasonForNoAction(forKey key: String) -> (reason: String, needsBlock: Bool)
}

extension CALayer {
  /// The timeline whose transactions apply: the layer's stage's, or else the current one.
  package var governingTimeline: Timeline { timeline ?? .currentOrTemporary }

  func searchAction(forKey event: String) -> (any CAAction)? {
    func found(_ action: (any CAAction)?, by source: ActionSource) -> (any CAAction)? {
      if action != nil { lastAnswer = source }
      return action
    }
    lastAnswer = .nobody
    let action =
      found(delegate?.action(for: self, forKey: event), by: .delegate) ?? found(actions?[event], by: .actions)
      ?? found(styleAction(forKey: event), by: .style) ?? found(Self.defaultAction(forKey: event), by: .classDefault)
      ?? found(builtInAction(forKey: event), by: .builtIn)
    return action is NSNull ? nil : action
  }

  private func styleAction(forKey event: String) -> (any CAAction)? {
    guard style != nil else { return nil }
    return styleValues(for: "actions").compactMap { ($0 as? [String: Any])?[event] as? any CAAction }.first
  }

  private func builtInAction(forKey event: String) -> CAAnimation? {
    guard node != nil, let timeline, let property = Property(name: event, of: Self.kind) else { return nil }
    let animation: CAAnimation
    switch property.definition.motion {
    case .none, .explicit: return nil
    case .fade: animation = CATransition()
    case .implicit, .view, .viewAdditive:
      animation = CABasicAnimation(keyPath: event)
      animation.settings.from = valueOnScreen(LayerKeyPath(property))
      animation.settings.timing.fillsBackwards = true
    }
    animation.duration = timeline.transactions.duration
    animation.timingFunction = timeline.transactions.curve ?? CAMediaTimingFunction(name: .default)
    return animation
  }

  /// Searches for the action for an event that has no value, and runs it.
  package func runAction(forKey event: String) {
    guard modelLayer == nil, !governingTimeline.transactions.disablesActions else { return }
    lastAnswer = .subclass
    guard let action = action(forKey: event) else { return }
    timeline?.note(.change, self, keyPath: event, "\(label) has the event \(event); \(lastAnswer.rawValue) answers")
    action.run(forKey: event, object: self, arguments: nil)
  }

  func actionForChange(of key: String, from old: Value, to new: Value) -> (any CAAction)? {
    let isDisabled = governingTimeline.transactions.disablesActions
    lastAnswer = .subclass
    let action = isDisabled ? nil : action(forKey: key).flatMap { $0 is NSNull ? nil : $0 }
    // A label draws with no action, since the change that asked for it has had its own.
    guard let timeline, !(isDisabled && commitState.isDisplaying) else { return action }
    let change = { "\(self.label).\(key) changes from \(old) to \(new)" }
    if action != nil {
      timeline.note(.change, self, keyPath: key, "\(change()); \(lastAnswer.rawValue) answers")
    } else {
      timeline.note(
        .jump, self, keyPath: key, "\(change()) at once: \(isDisabled ? "actions are disabled" : reasonForJump(key))")
    }
    if !isDisabled { warnOfIgnoredTiming(for: key, on: timeline) }
    return action
  }

  private func reasonForJump(_ key: String) -> String {
    switch lastAnswer {
    case .delegate:
      (delegate as? any ExplainingDelegate)?.reasonForNoAction(forKey: key).reason
        ?? "its delegate answers with no action"
    case .nobody where node == nil: "the layer has not been committed yet"
    case .nobody: "this key has no built-in animation"
    default: "\(lastAnswer.rawValue) answers with no action"
    }
  }

  private func warnOfIgnoredTiming(for key: String, on timeline: Timeline) {
    if lastAnswer == .builtIn, timeline.isInViewAnimation, !timeline.transactions.hasOwnTiming {
      warn(
        "\(label) is a plain layer, so its \(key) ignores the timing of the view animation block; "
          + "use a transaction, make it a view, or give it a view's actions (actionsFrom)", keyPath: key)
    } else if lastAnswer == .nobody, node == nil, timeline.transactions.hasOwnTiming,
      Property(name: key, of: Self.kind)?.definition.motion.isImplicit == true
    {
      warn(
        "\(label) has not been committed yet, so its \(key) ignores the transaction's timing and jumps; "
          + "change it in a later step (after: 0), or call CATransaction.flush() first", keyPath: key)
    } else if lastAnswer == .delegate, node != nil, timeline.transactions.hasOwnTiming,
      (delegate as? any ExplainingDelegate)?.reasonForNoAction(forKey: key).needsBlock == true
    {
      warn(
        "\(label) follows a view's rules, so its \(key) ignores the transaction's timing and jumps; use an animate block",
        keyPath: key)
    }
  }
}
