import FlipbookRenderTree
import FlipbookSupport
import Foundation

/// Something that a layer does when a value changes or an event happens. Animations are actions.
public protocol CAAction {
  /// Acts on `anObject`, the layer, once the value for `event` has been stored.
  func run(forKey event: String, object anObject: Any, arguments dict: [AnyHashable: Any]?)
}

extension NSNull: CAAction {
  /// Does nothing. As an answer, `NSNull` ends the search for an action.
  public func run(forKey event: String, object anObject: Any, arguments dict: [AnyHashable: Any]?) {}
}

/// The event of a layer coming on a stage or being unhidden there, on its own or with a layer that holds it.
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
  func refusal(ofKey key: String) -> Refusal
}

/// Why a view has no action for a change.
package enum Refusal: String {
  case notInBlock = "a view animates only inside an animation block"
  case notForViews = "views do not animate this key"
  case notForCollectingBlock = "keyframes and pops animate only the keys that views animate"
  case blockIsInstant = "the block is without animation"
  case notInAnimatedTransaction = "SwiftUI's transaction has no animation"
  case deliberate = "the view answers with no action"
}

extension CALayer {
  /// The timeline whose transactions apply: the layer's stage's, or else the current one.
  package var governingTimeline: Timeline {
    timeline?.claimStagelessWork()
    return timeline ?? .current
  }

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
    guard isCommitted, let timeline, let property = Property(name: event, of: Self.kind) else { return nil }
    let animation: CAAnimation
    switch property.definition.motion {
    case .none, .explicit: return nil
    case .fade: animation = CATransition()
    case .implicit, .view, .viewAdditive:
      let spring = timeline.transactions.spring
      animation = spring == nil ? CABasicAnimation(keyPath: event) : CASpringAnimation(keyPath: event)
      animation.settings.spring = spring
      animation.settings.keepsCurve = spring != nil
      animation.settings.from = valueOnScreen(LayerKeyPath(property))
      animation.settings.timing.fillsBackwards = true
    }
    animation.duration = timeline.transactions.duration
    guard animation.settings.spring == nil else { return animation }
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

  /// Runs the action for `onOrderIn` of this layer, and of each below it that has come into sight with it.
  func orderIn() {
    runAction(forKey: kCAOnOrderIn)
    guard !children.isEmpty, let timeline, !timeline.transactions.disablesActions,
      !lineage.prefix(Limits.nesting).contains(where: \.isHidden)
    else { return }
    // Listed first, since an action may change the tree.
    var visible = [CALayer]()
    var waiting = Array(children.reversed())
    while let layer = waiting.popLast() {
      guard !layer.isHidden else { continue }
      visible.append(layer)
      waiting += layer.children.reversed()
    }
    for layer in visible where layer.timeline === timeline { layer.runAction(forKey: kCAOnOrderIn) }
  }

  /// For a value that the layer's view keeps and draws, such as a label's text: runs the action for `contents`.
  package func runContentsAction(forChangeOf key: String, from old: Value, to new: Value) {
    guard let timeline else { return }
    let isDisabled = governingTimeline.transactions.disablesActions
    lastAnswer = .subclass
    let action = isCommitted && !isDisabled ? action(forKey: "contents") : nil
    let change = { "\(self.label).\(key) changes from \(old.brief) to \(new.brief)" }
    if timeline.transactions.isAnimatedOtherwise { return timeline.note(.change, self, keyPath: key, change()) }
    guard let action else {
      let reason =
        isDisabled ? timeline.transactions.reasonForNoActions : "it animates only by an action for 'contents'"
      warnIfTimed(ofJumpOf: key)
      return timeline.note(.jump, self, keyPath: key, "\(change()) at once: \(reason)")
    }
    timeline.note(.change, self, keyPath: key, "\(change()); \(lastAnswer.rawValue) answers for 'contents'")
    action.run(forKey: "contents", object: self, arguments: nil)
  }

  func actionForChange(of key: String, from old: Value, to new: Value) -> (any CAAction)? {
    let isDisabled = governingTimeline.transactions.disablesActions
    lastAnswer = .subclass
    let action = isDisabled ? nil : action(forKey: key).flatMap { $0 is NSNull ? nil : $0 }
    // A label draws with no action, since the change that asked for it has had its own.
    // Nor has anything been seen to change on a layer that is still being set up.
    guard let timeline, !(isDisabled && (commitState.isDisplaying || !isCommitted)) else { return action }
    let change = { "\(self.label).\(key) changes from \(old.brief) to \(new.brief)" }
    if action != nil {
      timeline.note(.change, self, keyPath: key, "\(change()); \(lastAnswer.rawValue) answers")
    } else if timeline.transactions.isAnimatedOtherwise {
      timeline.note(.change, self, keyPath: key, change())
    } else if !isDisabled, lastAnswer == .nobody, isCommitted, Self.needsDisplay(forKey: key) {
      timeline.note(.change, self, keyPath: key, "\(change()); it is drawn again, and its contents change with that")
    } else {
      let reason = { isDisabled ? timeline.transactions.reasonForNoActions : self.reasonForJump(key) }
      timeline.note(.jump, self, keyPath: key, "\(change()) at once: \(reason())")
    }
    if !isDisabled { warnOfIgnoredTiming(for: key, hasAction: action != nil, in: timeline.transactions) }
    return action
  }

  private func reasonForJump(_ key: String) -> String {
    switch lastAnswer {
    case .delegate:
      (delegate as? any ExplainingDelegate)?.refusal(ofKey: key).rawValue
        ?? "its delegate answers with no action"
    case .nobody where !isCommitted: "the layer has not been committed yet"
    case .nobody: "this key has no built-in animation"
    default: "\(lastAnswer.rawValue) answers with no action"
    }
  }

}
