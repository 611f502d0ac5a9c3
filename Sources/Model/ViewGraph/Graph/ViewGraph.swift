import FlipbookAnimation
import FlipbookSupport
import FlipbookViews
import Foundation

/// The tree of one hosting view, and the order in which it is brought up to date.
///
/// An *update* has one transaction. It runs the stale bodies from the top down, and then lays out what they have changed.
/// Layout may ask for a second step, as a transition does once its view has been placed where it starts. Actions such as
/// `onAppear` come after the update, and may lead to another.
@MainActor final class ViewGraph {
  weak var owner: UIView?
  private(set) lazy var root = RootElement(graph: self)
  private(set) lazy var frames = FrameClock(graph: self)
  let images = ImageCache()
  var matchedGroups: [MatchedGroup.Key: MatchedGroup] = [:]
  /// These save searches of the tree for what most trees never have.
  var hasCustomGuides = false
  var hasCompositingGroups = false

  /// The elements that have read where they are, and so are placed again when something scrolls.
  var placeReaders: [ObjectIdentifier: Weak<Element>] = [:]
  /// That of the view which holds this one's hosting view, as a list holds a row.
  weak var outer: ViewGraph?
  /// For a row, a page or a tab, the element of the outer tree that shows it.
  weak var embedder: (any InnerHostHolder)?
  private var isFlushScheduled = false
  /// Whether its view is on its way out, and keeps its look. A body might read what is no longer there.
  var isFrozen = false
  /// Whether it is a page or a sheet that is sliding out.
  var isDismissed = false
  /// For a row, its list. While a transition takes that out, the row keeps its look as other views do.
  weak var list: ViewNode?

  /// That of the running update.
  private(set) var transaction = Transaction()
  private(set) var updateNumber = 0
  /// When the latest update with an animation ran.
  private var animatedTime: Double?
  private(set) var isUpdating = false

  /// That of the changes which are waiting for an update.
  private var pending: Transaction?
  private var staleNodes: [ViewNode] = []
  /// Stale ones that are on their way out.
  private var frozenNodes: [ViewNode] = []
  private var droppedNodes: [ViewNode] = []
  private var secondSteps: [() -> Void] = []
  private var actions: [() -> Void] = []
  /// The nodes that have run the user's code in the latest update.
  private var readers: [Weak<ViewNode>] = []
  private static var nodeCount = 0
  private static var awaitingObservation: [Weak<ViewGraph>] = []

  /// Once the hosting view has gone, what is still under way ends on a view that nobody sees.
  var host: UIView { owner ?? UIView() }

  var timeline: Timeline { host.layer.timeline ?? .current }
  var now: Double { timeline.now }

  func nextNodeNumber() -> Int {
    Self.nodeCount += 1
    return Self.nodeCount
  }

  // MARK: Changes

  /// Comes before each change. What an earlier transaction has changed is brought up to date first.
  func prepareForChange() {
    let current = Transaction.current
    if let pending, !isUpdating, !pending.canShareUpdate(with: current) { update() }
    if pending == nil || !isUpdating {
      pending = current
      // Out of a window, no update would come.
      for completion in current.completions where host.window != nil { completion.wait(for: self) }
    }
    askForUpdate()
  }

  private func askForUpdate() {
    host.setNeedsLayout()
    if outer != nil, root.isPlaced, host.window == nil { scheduleFlush() }
  }

  /// A covered page gets no layout, and yet its state says what is pushed on it.
  private func scheduleFlush() {
    guard !isFlushScheduled, let timeline = outermost.host.layer.timeline else { return }
    isFlushScheduled = true
    Alarm(on: timeline, at: timeline.now) { [weak self] in
      self?.isFlushScheduled = false
      self?.flush()
    }
  }

  private var isStill: Bool { isFrozen || root.isPlaced && list?.isLeaving == true }

  /// Whether an update of this instant has had an animation.
  var wasAnimated: Bool { animatedTime == now }

  var outermost: ViewGraph { outer?.outermost ?? self }

  /// Comes before a change that the outer tree hands in. No update may run until the change is made.
  func join(_ outerTransaction: Transaction) {
    if pending?.animation == nil {
      pending = outerTransaction
      for completion in outerTransaction.completions where host.window != nil { completion.wait(for: self) }
    }
    askForUpdate()
  }

  func markStale(_ node: ViewNode) {
    guard !node.isStale else { return }
    node.isStale = true
    staleNodes.append(node)
  }

  func observedValueWillChange(for node: ViewNode) {
    let before = updateNumber
    node.invalidate()
    if !Self.awaitingObservation.contains(where: { $0.value === self }) { Self.awaitingObservation.append(Weak(self)) }
    // Observation does not tell this change to those who have begun to watch the value while it was announcing it.
    if updateNumber != before { readers.compactMap(\.value).forEach(markStale) }
  }

  /// Observation tells of only the first change of a value. So that a further one keeps its own transaction, the views
  /// read the value again before that begins.
  static func prepareForObservedChanges() {
    let graphs = awaitingObservation.compactMap(\.value).filter { $0.pending != nil }
    awaitingObservation = graphs.map(Weak.init)
    for graph in graphs where !graph.isUpdating && graph.host.layer.timeline === Timeline.current {
      if graph.pending?.canShareUpdate(with: .current) == false { graph.update() }
    }
  }

  func noteReading(by node: ViewNode) { readers.append(Weak(node)) }
  func drop(_ node: ViewNode) { droppedNodes.append(node) }

  /// Runs `step` in this update, once all has been placed.
  func afterLayout(_ step: @escaping () -> Void) { secondSteps.append(step) }

  /// Runs code of the user's once this update is over.
  func afterUpdate(_ action: @escaping () -> Void) { actions.append(action) }

  // MARK: Updates

  /// Runs updates and actions until none is left.
  func flush() {
    guard !isUpdating else { return }
    for _ in 0..<Limits.updatesPerInstant {
      if pending != nil { update() }
      if actions.isEmpty, pending == nil { return }
      let due = actions
      actions = []
      Transaction.perform(in: Transaction()) { for action in due { action() } }
    }
    failByLoop()
  }

  /// Brings the bodies up to date without placing anything, so that a size can be asked for.
  func measuring<Result>(_ measure: () -> Result) -> Result {
    guard !isUpdating else { return measure() }
    if root.isPlaced, pending != nil { update() }
    isUpdating = true
    defer { isUpdating = false }
    if !isStill { evaluateStaleNodes() }
    return measure()
  }

  private func update() {
    // The outer tree may replace this one's views, or take them away.
    if let outer, outer.pending != nil, !outer.isUpdating {
      outer.update()
      if pending == nil { return }
    }
    transaction = pending.take() ?? Transaction()
    updateNumber += 1
    if transaction.animation != nil { animatedTime = now }
    readers = []
    isUpdating = true
    if !isStill { host.withOwnTraits { Transaction.perform(in: Transaction(), runSteps) } }
    let dropped = droppedNodes
    droppedNodes = []
    for node in dropped { node.retireIfUnused() }
    isUpdating = false
    embedder?.innerViewsDidChange()
    for completion in transaction.completions { completion.updateDidEnd(in: self) }
    transaction = Transaction()
  }

  private func runSteps() {
    for _ in 0..<Limits.updatesPerInstant {
      evaluateStaleNodes()
      root.layOut()
      if secondSteps.isEmpty { return }
      let due = secondSteps
      secondSteps = []
      for step in due { step() }
    }
    failByLoop()
  }

  private func evaluateStaleNodes() {
    root.updateContent()
    // A view that has been taken out keeps its look, since its body might read what is no longer there. Its animations
    // go on, and it catches up if it is put back.
    let waiting = transaction.isFrame ? [] : frozenNodes
    let due = (staleNodes + waiting).sorted { ($0.context.depth, $0.number) < ($1.context.depth, $1.number) }
    staleNodes = []
    frozenNodes.removeLast(waiting.count)
    for node in due where node.isStale {
      if let backlog = node.context.backlog { backlog.add(node) } else { evaluate(CollectionOfOne(node)) }
    }
  }

  func evaluate(_ nodes: some Sequence<ViewNode>) {
    for node in nodes where node.isStale && !node.isRetired {
      if node.isLeaving, !transaction.isFrame { frozenNodes.append(node) } else { node.evaluate() }
    }
  }

  private func failByLoop() {
    let culprit = staleNodes.first
    (culprit?.context ?? root.context).fail(
      .overLimit(
        "\(culprit?.name ?? "a view") keeps changing its own state in no time", limit: Limits.updatesPerInstant))
    pending = nil
    actions = []
    secondSteps = []
  }
}
