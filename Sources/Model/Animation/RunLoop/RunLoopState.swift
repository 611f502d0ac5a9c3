import FlipbookRuntime
import FlipbookSupport
import Foundation

/// What a timeline keeps for the timers, queues, tasks and random numbers of iOS code.
package struct RunLoopState {
  /// Screen updates a second, which pace display links and drags.
  package var refreshRate = 60.0
  package var seed: UInt64 = 0 { didSet { generator = SplitMix64(seed: seed) } }
  package var generator = SplitMix64(seed: 0)
  /// What `Date()` is when the clock is at 0.
  package var startDate = Date(timeIntervalSinceReferenceDate: 0)
  /// Work on other queues, which the turn waits for.
  package var errands: [Errand] = []
  /// What is to run once something has come about that sends no word, such as a dispatch group emptying.
  package var watches: [(isDue: () -> Bool, action: () -> Void)] = []
  package var tasks: StageTasks?
  /// What last made the stage or moved its clock. That cannot itself sleep on the clock.
  package var driver = Strand.current
  var isPlaying = false
  /// While a render or `advanceToRest()` waits for all to come to rest, when it began to.
  package var restAwaitedSince: Double?
}

extension Timeline {
  package var tasks: StageTasks {
    let tasks = runLoop.tasks ?? StageTasks()
    runLoop.tasks = tasks
    return tasks
  }

  /// Waits for the work on other queues. Returns whether there was any.
  func finishErrands() -> Bool {
    guard !runLoop.errands.isEmpty else { return false }
    // It may have woken a task.
    activityCount += 1
    while !runLoop.errands.isEmpty {
      let errands = runLoop.errands
      runLoop.errands = []
      for errand in errands where failure == nil { errand.finish(on: self) }
    }
    return true
  }

  /// Sets going what has waited for other queues.
  func checkWatches() {
    guard !runLoop.watches.isEmpty else { return }
    let watches = runLoop.watches
    runLoop.watches = []
    for watch in watches {
      if watch.isDue() { schedule(at: now, watch.action) } else { runLoop.watches.append(watch) }
    }
  }

  /// Throws if rest is awaited, and `event` belongs to a link or a timer that has gone on for too long.
  func checkRepetition(of event: Event) throws(FlipbookError) {
    guard let (label, since) = event.repetition, let start = runLoop.restAwaitedSince,
      event.time - max(since, start) > Double(Limits.repeatingSeconds)
    else { return }
    throw .neverRests("\(label) never ends, or not within \(Limits.repeatingSeconds) s")
  }

  /// Calls a method by its selector. Where iOS would crash, the next move of the clock throws.
  @discardableResult package func send(_ selector: Selector, to target: Any, _ arguments: Any?...) -> Any? {
    do {
      return try selector.send(to: target, arguments)
    } catch {
      fail(error.description)
      return nil
    }
  }
}
