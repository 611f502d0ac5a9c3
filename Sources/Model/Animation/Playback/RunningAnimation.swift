import FlipbookRenderTree
import FlipbookSupport
import Foundation

/// An animation from when it is added to a layer until it is removed.
final class RunningAnimation {
  let stored: CAAnimation
  private(set) var effect: AnimationEffect
  /// While a driver decides when the animation ends.
  var driven: DrivenAnimation?
  let key: String?
  /// Greater than that of any animation that was added before.
  let number = unusedSerialNumber()
  var isRemoved = false
  /// In the layer's time, once committed.
  private(set) var beginTime: Double?
  /// Whether the animation moves for ever.
  private(set) var isEndless = false

  private weak var layer: CALayer?
  private weak var timeline: Timeline?
  private var context: EventContext
  /// The completion blocks that wait for this animation.
  private var waiters: [Waiter]
  /// Whether the activity is held until the commit, when the end's event takes over.
  private var holdsActivity = true
  /// When a run that its driver has started before the first commit begins.
  private(set) var restartTime: Double?
  private var hasStarted = false
  private var hasWaited = false
  private(set) var hasStopped = false
  private var startEvent: Event?
  private var endEvent: Event?

  init(_ stored: CAAnimation, effect: AnimationEffect, key: String?, layer: CALayer, timeline: Timeline) {
    self.stored = stored
    self.effect = effect
    self.key = key
    self.layer = layer
    self.timeline = timeline
    context = timeline.clock.context
    waiters = timeline.transactions.scopes.flatMap(\.waiters)
    for waiter in waiters { waiter.hold() }
    context.activity?.hold()
  }

  var source: SceneLocation? { context.source }

  /// After how long it repeats, on the stage's clock.
  var period: Double {
    let rate = layer?.timings.reduce(1) { $0 * $1.speed } ?? 1
    return effect.timing.cycle / abs(rate * effect.timing.speed)
  }

  /// For messages: "the animation 'pulse' of opacity on box".
  var label: String {
    let what = effect.target.map { " of \($0.name)" } ?? ""
    let name = key == nil || key == effect.target?.name || key == kCATransition ? "" : " '\(key ?? "")'"
    let noun =
      switch stored {
      case is CATransition: "transition"
      case is CAAnimationGroup: "group"
      default: "animation"
      }
    return "the \(noun)\(name)\(what) on \(layer?.label ?? "a layer")"
  }

  /// Fixes when the animation begins, the first time that it is committed.
  func begin(on timeline: Timeline) -> Double {
    if let beginTime { return beginTime }
    let given = stored.beginTime != 0 && stored.beginTime.isFinite ? stored.beginTime : stored.settings.onset?()
    let time = restartTime ?? given ?? layer?.timeOnScreen ?? 0
    beginTime = time
    self.timeline = timeline
    stored.resolveBeginTime(to: time)
    timeline.clock.liveAnimations += 1
    schedule(on: timeline)
    return time
  }

  /// Goes on as another effect, from `time` in the layer's. The next commit publishes that.
  func restart(as effect: AnimationEffect, at time: Double) {
    self.effect = effect
    if beginTime == nil { restartTime = time } else { beginTime = time }
    // Its end may be due later in this very turn.
    endEvent.take()?.finish()
  }

  /// Works out when the animation starts and ends on the stage's clock, by its layers' timing as it is now.
  func schedule(on timeline: Timeline) {
    guard let beginTime, !hasStopped, let timings = layer?.timings else { return }
    if self.timeline !== timeline {
      self.timeline?.clock.liveAnimations -= 1
      timeline.clock.liveAnimations += 1
      self.timeline = timeline
    }
    let oldStart = startEvent
    let oldEnd = endEvent
    startEvent = nil
    endEvent = nil
    let rate = timings.reduce(1) { $0 * $1.speed }
    let hasBegun = layer?.timeOnScreen ?? 0 >= beginTime - Timing.tolerance
    if !hasBegun { hasWaited = true }
    let start = hasBegun ? timeline.now : timings.stageTime(reaching: beginTime)
    if !hasStarted, let start, stored.delegate != nil || stored.onStart != nil || timeline.diagnostics.isRecording {
      startEvent = timeline.clock.enqueue(
        .animationStart, at: start, context: effect.timing.span.isFinite ? context : EventContext()
      ) { [weak self] in self?.start() }
    }
    let end = timings.stageTime(reaching: beginTime + effect.timing.span, forGood: true)
    if let end {
      endEvent = timeline.clock.enqueue(.animationEnd, at: end, context: context) { [weak self] in self?.end() }
    } else if rate < 0 {
      // Running backwards it never ends, but it does come to rest at its beginning.
      let rest = timings.reversed().reduce(beginTime) { $1.parentTime($0) }
      if rest.isFinite { endEvent = timeline.clock.enqueue(.animationEnd, at: rest, context: context) {} }
    } else if let span = stored.settings.restsAfter, let rest = timings.stageTime(reaching: beginTime + span),
      rest > timeline.now
    {
      endEvent = timeline.clock.enqueue(.animationEnd, at: rest, context: context) {}
    }
    isEndless = endEvent == nil && rate != 0 && effect.timing.speed != 0 && stored.settings.restsAfter == nil
    oldStart?.finish()
    oldEnd?.finish()
    releaseActivity()
  }

  func stop(finished: Bool, because reason: String = "") {
    guard !hasStopped else { return }
    hasStopped = true
    isEndless = false
    let timeline = timeline ?? .current
    if beginTime != nil { timeline.clock.liveAnimations -= 1 }
    note(finished ? .end : .interruption, finished ? "\(label) finishes" : "\(label) stops early: \(reason)")
    let actions = finished ? key.flatMap { layer?.finishActions(forKey: $0) } ?? [] : []
    if stored.delegate != nil || stored.onStop != nil || !actions.isEmpty {
      timeline.clock.enqueue(.completion, at: timeline.now, context: context) { [stored, layer] in
        stored.delegate?.animationDidStop(stored, finished: finished)
        stored.onStop?(finished)
        if let layer { for action in actions { action.body(layer) } }
      }
    }
    if let driven = driven.take() { driven.driver?.animationWasInterrupted(driven) }
    for waiter in waiters { waiter.release(on: timeline) }
    waiters = []
    startEvent?.finish()
    endEvent?.finish()
    startEvent = nil
    endEvent = nil
    releaseActivity()
  }

  private func start() {
    hasStarted = true
    let end = stored.settings.restsAfter == nil ? endEvent : nil
    let until = end.map { "until \($0.time.short) s" } ?? "and never ends"
    var given = stored.settings
    given.timing.beginTime = effect.timing.beginTime
    note(
      .start,
      "\(label) starts, \(endEvent == nil ? until : "to run \(until)") (\(given.summary.joined(separator: "; ")))")
    if hasWaited, let layer { timeline?.watchForFlash(before: effect, on: layer, source: source) }
    stored.delegate?.animationDidStart(stored)
    stored.onStart?()
  }

  private func end() {
    guard let layer else { return }
    if let driven, let driver = driven.driver { return driver.animationDidReachEnd(driven) }
    stop(finished: true)
    if stored.isRemovedOnCompletion || !effect.timing.fillsForwards {
      timeline?.watchForSnapBack(after: effect, on: layer, source: source)
    }
    guard stored.isRemovedOnCompletion else { return waitForDelayedCopies(of: layer) }
    layer.animations.remove(self)
    layer.markChanged()
  }

  /// A replicator's copies are still moving when the animation ends, so the stage is not at rest yet.
  private func waitForDelayedCopies(of layer: CALayer) {
    let lag = layer.lineage.dropFirst().reduce(0) {
      $0 + max($1.values[.instanceDelay].number * ($1.values[.instanceCount].number - 1), 0)
    }
    guard lag > 0, let beginTime, let time = layer.timings.stageTime(reaching: beginTime + effect.timing.span + lag)
    else { return }
    timeline?.clock.enqueue(.animationEnd, at: time, context: context) {}
  }

  /// Lets whatever follows from the same piece of work go on without waiting for the commit.
  func releaseActivity() {
    if holdsActivity { context.activity?.release() }
    holdsActivity = false
  }

  private func note(_ kind: StageEvent.Kind, _ message: @autoclosure () -> String) {
    timeline?.note(kind, layer, keyPath: effect.target?.name, source: source, message())
  }
}

extension [Timing] {
  /// When the time inside these layers, outermost first, reaches `local`; or `nil` if it never does.
  ///
  /// With `forGood`, a layer whose time comes round again counts only once it has run out.
  func stageTime(reaching local: Double, forGood: Bool = false) -> Double? {
    guard reduce(1, { $0 * $1.speed }) > 0 else { return nil }
    let time = reversed().reduce(local) { time, timing in
      let runsOut = timing.duration.isFinite && (time > timing.duration || (forGood && timing.loops))
      return runsOut ? timing.beginTime + timing.span : timing.parentTime(time)
    }
    return time.isFinite ? time : nil
  }
}
