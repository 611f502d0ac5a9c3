import FlipbookRenderTree
import FlipbookSupport

/// A layer's animations, in the order in which they apply, and how they differ from the last commit's.
struct AnimationList {
  private var slots = OrderedSlots<RunningAnimation>()
  private var byKey: [String: RunningAnimation] = [:]
  private(set) var added: [RunningAnimation] = []
  private(set) var removed: [RunningAnimation] = []
  private(set) var restarted: [RunningAnimation] = []
  /// Those that a scene's tweens have made. Each takes over from the last on its key, so they are few.
  private(set) var tweens: [RunningAnimation] = []
  var finishActions: [String: [FinishAction]] = [:]

  /// Up to this many, a numbered key takes the lowest free number.
  private static let mostReusedNumbers = 16
  private var highestNumber = mostReusedNumbers

  var all: [RunningAnimation] { slots.elements }
  var hasChanged: Bool { !added.isEmpty || !removed.isEmpty || !restarted.isEmpty }
  var hasNewTransition: Bool { added.contains { !$0.isRemoved && $0.effect.hasTransition } }

  subscript(key: String) -> RunningAnimation? { byKey[key] }

  mutating func append(_ animation: RunningAnimation) {
    slots.append(animation, number: animation.number)
    added.append(animation)
    if animation.stored.settings.isTween { tweens.append(animation) }
    if let key = animation.key { byKey[key] = animation }
  }

  mutating func remove(_ animation: RunningAnimation) {
    guard !animation.isRemoved else { return }
    animation.isRemoved = true
    slots.remove(number: animation.number)
    removed.append(animation)
    tweens.removeAll { $0 === animation }
    if let key = animation.key { byKey[key] = nil }
  }

  mutating func noteRestart(of animation: RunningAnimation) {
    if animation.beginTime != nil { restarted.append(animation) }
  }

  mutating func forgetChanges() {
    restarted = []
    added = []
    removed = []
  }

  /// `name`, `name-2` or the like, whichever no animation has.
  mutating func unusedKey(for name: String) -> String {
    for number in 1...Self.mostReusedNumbers {
      let key = number == 1 ? name : "\(name)-\(number)"
      if byKey[key] == nil { return key }
    }
    repeat { highestNumber += 1 } while byKey["\(name)-\(highestNumber)"] != nil
    return "\(name)-\(highestNumber)"
  }
}
