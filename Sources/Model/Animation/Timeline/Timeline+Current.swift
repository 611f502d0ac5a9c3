// Apple's static API needs a current stage. A thread-local one is wrong after an `await`, when the task may be on
// another thread or another task may have used this one, and a task-local one needs a closure round the whole test.
// So stages are registered by task, and by thread only where there is no task.
//
// A task may use that API before it has a stage: to set layers up first, or because it is a new task that animates
// another's views. It gets a timeline with no stage, which is kept only while it holds something. The first stage that
// the task makes, calls or changes a layer of takes all that over.
import FlipbookSupport
import Synchronization

extension Timeline {
  private struct Registry: @unchecked Sendable {
    var stages: [Strand: Link] = [:]
    var sweepAt = 64
    var stageless: [Strand: Timeline] = [:]
  }

  private static let registry = Guarded(Registry())
  /// Lets a change of a layer skip the lock.
  private static let stagelessCount = Atomic(0)
  /// Nothing tells when a task has ended, so past this many the oldest timeline with no stage is dropped.
  private static let mostStageless = 256

  /// In a task that code on a stage has started, that stage's.
  @TaskLocal package static var inherited: Link?

  /// The timeline of the stage that this task or thread last made or called, or that it was started on; or else one
  /// with no stage.
  package static var current: Timeline {
    let strand = Strand.current
    return change { $0.stages[strand]?.timeline ?? inherited?.timeline ?? $0.stageless[strand] }
      ?? Timeline(hasStage: false)
  }

  package func makeCurrent() {
    let strand = Strand.current
    let earlier = Self.change { registry in
      registry.stages[strand] = link
      if registry.stages.count >= registry.sweepAt {
        registry.stages = registry.stages.filter { $0.value.isAlive }
        registry.sweepAt = 2 * registry.stages.count + 64
      }
      return registry.stageless.removeValue(forKey: strand)
    }
    if let earlier { takeOver(earlier) }
  }

  /// Becomes current if the task has begun something with no stage.
  func claimStagelessWork() {
    guard Self.stagelessCount.load(ordering: .relaxed) > 0 else { return }
    let strand = Strand.current
    guard Self.change({ $0.stageless[strand] }) != nil else { return }
    makeCurrent()
  }

  /// Runs `body` with this timeline current, then puts back the stage that was.
  package func whileCurrent<Result, Failure>(_ body: () throws(Failure) -> Result) throws(Failure) -> Result {
    let outer = Self.current
    makeCurrent()
    defer { if outer.hasStage { outer.makeCurrent() } }
    return try body()
  }

  /// For a timeline with no stage: keeps it as the task's if it holds something, and else lets it go.
  package func keepIfBusy() {
    guard !hasStage, link.timeline === self else { return }
    let strand = Strand.current
    let isBusy =
      !transactions.isUntouched || !blocks.isEmpty || !allowsViewAnimations || !queue.isEmpty || !journal.events.isEmpty
      || !runLoop.errands.isEmpty || !runLoop.watches.isEmpty || runLoop.tasks != nil || runLoop.generator.state != 0
    _ = Self.change { registry in
      guard isBusy else {
        return registry.stageless[strand] === self ? registry.stageless.removeValue(forKey: strand) : nil
      }
      let replaced = registry.stageless.updateValue(self, forKey: strand)
      guard registry.stageless.count > Self.mostStageless else { return replaced }
      return registry.stageless.min { $0.value.serial < $1.value.serial }.flatMap {
        registry.stageless.removeValue(forKey: $0.key)
      }
    }
  }

  /// What `body` returns is freed outside the lock, since that may run any `deinit`.
  private static func change(_ body: (inout Registry) -> Timeline?) -> Timeline? {
    nonisolated(unsafe) var result: Timeline?
    registry.withLock { registry in
      result = body(&registry)
      stagelessCount.store(registry.stageless.count, ordering: .relaxed)
    }
    return result
  }

  private func takeOver(_ stageless: Timeline) {
    stageless.link.timeline = self
    transactions.takeOver(stageless.transactions)
    blocks += stageless.blocks
    if !stageless.allowsViewAnimations { allowsViewAnimations = false }
    journal.takeOver(stageless.journal)
    runLoop.errands += stageless.runLoop.errands
    runLoop.watches += stageless.runLoop.watches
    runLoop.tasks = runLoop.tasks ?? stageless.runLoop.tasks
    while !stageless.queue.isEmpty {
      for event in stageless.queue.popInstant() where event.action != nil {
        event.time += now
        queue.push(event)
      }
    }
  }
}
