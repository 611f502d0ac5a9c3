import FlipbookGraphics
import FlipbookSupport
import Synchronization

/// One stage's clock, with its transactions and all that is waiting to happen on it.
///
/// Time moves from event to event. At each instant the events that are due run as one turn, and are committed
/// together; what they make due at the same instant, such as a completion, runs in a further turn.
package final class Timeline {
  /// What a callback or an animation inherits from the code that set it up.
  package struct Context {
    /// Waits for all that one piece of work has set going.
    package var activity: Waiter?
    /// The place in a scene file that the work comes from.
    package var source: SceneLocation?
  }

  /// Leads to a timeline, and on to the stage's once that has taken it over.
  package final class Link: @unchecked Sendable {
    package internal(set) weak var timeline: Timeline?
    /// Can be read under the registry's lock, where the last reference to a timeline must not be let go of.
    let hasEnded = Atomic(false)

    var isAlive: Bool { !hasEnded.load(ordering: .relaxed) }
  }

  /// A view animation block, as far as layers need to know.
  package final class Block {
    package let link: Link
    let animates: Bool
    package fileprivate(set) var isOpen = true

    fileprivate init(link: Link, animates: Bool) {
      self.link = link
      self.animates = animates
    }
  }

  package let link = Link()
  package private(set) var now = 0.0
  package let hasStage: Bool
  /// The window's layer.
  package private(set) var root: CALayer?
  package var appearance = Appearance.light
  package var scale = 1.0
  package var context = Context()
  package var runLoop = RunLoopState()
  package let transactions = TransactionStack()
  package let journal = Journal()
  /// The open ones, outermost first.
  var blocks: [Block] = []
  package var allowsViewAnimations = true { didSet { keepIfBusy() } }
  /// The fonts that text has been set in, by name; and the files that its glyphs came from.
  package var fonts: Set<String> = []
  package var fontFiles: Set<String> = []
  /// What went wrong where nothing could be thrown. The next move of the clock throws it.
  package var failure: FlipbookError?
  /// When an event last ran.
  package private(set) var lastEventTime = 0.0

  /// Unlike an address, this is never used again.
  let serial = Timeline.unusedNumber()
  private static let count = Atomic(0)
  /// When the latest tenth of a second began, and how many instants it has had.
  private var burst = (start: 0.0, instants: 0)
  var queue = EventQueue()
  var changedLayers: [CALayer] = []
  /// Rises with each event that runs, and with each layout or drawing.
  var activityCount = 0
  /// Solves constraints, which decides what needs a layout.
  package var beforeLayout: [() -> Void] = []
  /// While a transition is set up that a finger is to steer, what takes over every animation.
  package var driverOfAll: (any AnimationDriver)?
  /// Whether any view may have insets for a safe area.
  package var usesSafeArea = false
  var pendingLayout: [CALayer] = []
  var pendingDisplay: [CALayer] = []
  /// Layers that must draw again from what the commit has just published.
  var staleDrawings: [CALayer] = []
  var isCommitting = false
  /// Whether a layer is drawing a moment of an animation.
  package internal(set) var isRedrawing = false
  var redrawingLayers = RedrawingLayers()
  var spin = Spin()
  /// What runs once nothing more is due at the present instant.
  var afterInstant: [() -> Void] = []
  /// How many animations have been committed and have not stopped.
  var liveAnimations = 0
  private var mostLiveAnimations = 0
  private var isRunning = false

  static func unusedNumber() -> Int { count.add(1, ordering: .relaxed).newValue }

  package init(hasStage: Bool = true) {
    self.hasStage = hasStage
    link.timeline = self
  }

  deinit {
    link.hasEnded.store(true, ordering: .relaxed)
    // An animation holds its delegate, which often holds the layer.
    for layer in root?.subtree ?? [] {
      layer.animations = AnimationList()
      // Another stage starts afresh with it.
      layer.committed = nil
      layer.commitState.sublayerEdits = []
    }
  }

  package func adopt(root: CALayer) {
    self.root = root
    transactions.isImplicitOpen = true
    root.enter(self)
  }

  /// Whether the running code is a callback of the clock, or a task that the clock waits for.
  package var isAdvancing: Bool { isRunning || runLoop.isPlaying }

  /// When the next event is due.
  package var nextEventTime: Double? { queue.peek()?.time }

  /// Runs `step` at `time`, or in the next turn if that has passed.
  package func schedule(at time: Double, _ step: @escaping () -> Void) {
    guard time.isFinite else {
      failure = .invalid("a step cannot run at \(time.short) s")
      return
    }
    enqueue(.step, at: time, context: context, step)
  }

  @discardableResult
  func enqueue(_ phase: Event.Phase, at time: Double, context: Context, _ action: @escaping () -> Void) -> Event {
    let event = Event(phase, at: max(time, now), context: context, action: action)
    queue.push(event)
    keepIfBusy()
    return event
  }

  /// Runs `body`, then `next` once all the animations, completions and steps that follow from it have ended.
  package func track(_ body: () -> Void, then next: @escaping () -> Void) {
    let outer = context.activity
    outer?.hold()
    let activity = Waiter(on: self, isNoted: false) {
      next()
      outer?.release()
    }
    context.activity = activity
    body()
    context.activity = outer
    activity.release()
  }

  /// Commits, runs all that is due up to `target`, and leaves the clock there.
  package func advance(to target: Double) throws(FlipbookError) {
    try checkCanAdvance(to: target)
    isRunning = true
    defer { isRunning = false }
    runLoop.driver = .current
    let start = now
    try finishTurn()
    while let time = nextEventTime, EventQueue.instant(time) <= EventQueue.instant(target) { try runInstant(time) }
    if let next = queue.peek() { try checkRepetition(of: next) }
    if target > now { spin = Spin() }
    if target > start { warnOfWaitingTasks() }
    now = target
  }

  func checkCanAdvance(to target: Double) throws(FlipbookError) {
    guard !isRunning, !isCommitting, !isRedrawing else {
      throw .invalid("a stage's clock cannot be moved from one of its own callbacks")
    }
    guard target.isFinite else { throw .invalid("the clock cannot go to \(target.short) s") }
    guard EventQueue.instant(target) >= EventQueue.instant(now) else { throw .timeGoesBackwards(from: now, to: target) }
  }

  /// Brings what is on screen up to date without moving the clock, from a callback too.
  package func settle() throws(FlipbookError) {
    if isRunning { commitUnlessInTransaction() } else { try advance(to: now) }
  }

  package func commitUnlessInTransaction() {
    if !transactions.hasExplicit { commit() }
  }

  private func runInstant(_ time: Double) throws(FlipbookError) {
    burst = time < burst.start + 0.1 ? (burst.start, burst.instants + 1) : (time, 0)
    guard burst.instants <= Limits.callbacksPerInstant || burst.instants <= mostLiveAnimations else {
      throw loopThatTakesNoTime
    }
    var (turns, callbacks) = (0, 0)
    if time > now { spin = Spin() }
    while let next = nextEventTime, EventQueue.instant(next) == EventQueue.instant(time) {
      if turns == 0 { (now, lastEventTime) = (next, next) }
      let events = queue.popInstant()
      if turns > 0 { callbacks += events.count }
      turns += 1
      mostLiveAnimations = min(max(mostLiveAnimations, liveAnimations), Limits.layers)
      // An animation can bring a start, an end, a stop and a completion.
      guard turns <= Limits.callbacksPerInstant, callbacks <= Limits.callbacksPerInstant + 4 * mostLiveAnimations else {
        throw loopThatTakesNoTime
      }
      for event in events { run(event) }
      try finishTurn()
      for event in events { try checkRepetition(of: event) }
    }
    for check in afterInstant { check() }
    afterInstant = []
  }

  private var loopThatTakesNoTime: FlipbookError {
    .overLimit(
      "at \(now.short) s, callbacks keep starting one another in next to no time; give the loop a duration",
      limit: Limits.callbacksPerInstant)
  }

  private func run(_ event: Event) {
    guard let action = event.action else { return }
    activityCount += 1
    let outer = context
    context = event.context
    if event.phase != .animationEnd { makeCurrent() }
    transactions.isImplicitOpen = true
    action()
    closeTransactions()
    context = outer
    event.finish()
  }

  private func finishTurn() throws(FlipbookError) {
    makeCurrent()
    closeTransactions()
    commit()
    for _ in 0..<Limits.callbacksPerInstant {
      guard finishErrands() else { break }
      closeTransactions()
      commit()
    }
    checkWatches()
    try throwFailure()
  }

  package func throwFailure() throws(FlipbookError) {
    guard let failure else { return }
    self.failure = nil
    throw failure
  }

  private func closeTransactions() {
    closeViewBlocks()
    if transactions.hasExplicit { warn("a transaction was begun and never committed; it is committed now") }
    transactions.reset()
  }

  private func closeViewBlocks() {
    guard let outermost = blocks.first else { return }
    warn("an animation block was left open, as by beginAnimations without commitAnimations; it is closed now")
    close(outermost)
  }
}

// MARK: View animation blocks

extension Timeline {
  var isInViewAnimation: Bool { blocks.last?.animates == true }

  package func openBlock(animates: Bool) -> Block {
    let block = Block(link: link, animates: animates)
    blocks.append(block)
    keepIfBusy()
    return block
  }

  /// Closes those inside it too.
  package func close(_ block: Block) {
    while block.isOpen, let innermost = blocks.popLast() { innermost.isOpen = false }
    keepIfBusy()
  }
}
