import FlipbookAnimation
import FlipbookRuntime
import FlipbookSupport

/// A selector, with the object that it is sent to. That is not kept.
@MainActor package struct TargetAction {
  /// `nil` stands for the first responder, from the sender on, that has the method.
  let target: Weak<AnyObject>?
  let action: Selector

  package init(target: Any?, action: Selector) {
    self.target = target.map { Weak($0 as AnyObject) }
    self.action = action
  }

  /// `nil` matches any.
  func matches(_ otherTarget: Any?, _ otherAction: Selector?) -> Bool {
    otherTarget.map { $0 as AnyObject === target?.value } ?? true && otherAction ?? action == action
  }

  package func send(from sender: AnyObject, event: UIEvent? = nil, on timeline: Timeline) {
    if let target {
      if let receiver = target.value { timeline.send(action, to: receiver, sender, event) }
      return
    }
    let chain = (sender as? UIResponder).map { Array(sequence(first: $0, next: \.next)) } ?? []
    guard let receiver = chain.first(where: { action.ownCall(on: $0) != nil }) else {
      return timeline.warn("the action '\(action)' has no target, and no responder has such a method")
    }
    timeline.send(action, to: receiver, sender, event)
  }
}
