// Apple's static API needs a current stage. A thread-local one is wrong after an `await`, when the task may be on
// another thread or another task may have used this one, and a task-local one needs a closure round the whole test.
// So stages are registered by task, and by thread only where there is no task.

extension Timeline {
  private enum Owner: Hashable {
    case task(Int)
    case thread(pthread_t)
  }

  private struct Entry: @unchecked Sendable {
    weak var timeline: Timeline?
    /// Keeps a timeline that no stage has adopted yet.
    var unadopted: Timeline?
    /// Keeps the task's address from being given to another task.
    var task: UnsafeCurrentTask?
  }

  private struct Registry {
    var entries: [Owner: Entry] = [:]
    var sweepAt = 64
  }

  private static let registry = Guarded(Registry())

  /// The timeline of the stage that this task or thread last made or called. Before there is one, it is a timeline that
  /// the next stage adopts, so that layers can be set up first.
  package static var current: Timeline {
    if let timeline = registered { return timeline }
    let timeline = Timeline()
    timeline.makeCurrent()
    return timeline
  }

  /// As ``current``, but where there is none, one that is not kept. So a task that only sets layers up leaves nothing behind.
  static var currentOrTemporary: Timeline { registered ?? Timeline() }

  /// A timeline for a new stage.
  package static func makeForStage() -> Timeline { registered.flatMap { $0.root == nil ? $0 : nil } ?? Timeline() }

  package func makeCurrent() {
    withUnsafeCurrentTask { task in
      let entry = Entry(timeline: self, unadopted: root == nil ? self : nil, task: task)
      // What is dropped is freed outside the lock, since that may run any `deinit`.
      _ = Self.registry.withLock { registry in
        var dropped = registry.entries.updateValue(entry, forKey: Self.owner(task)).map { [$0] } ?? []
        if registry.entries.count >= registry.sweepAt {
          dropped += registry.entries.values
          registry.entries = registry.entries.filter { $0.value.timeline != nil }
          registry.sweepAt = 2 * registry.entries.count + 64
        }
        return dropped
      }
    }
  }

  /// Runs `body` with this timeline current, then puts back the one that was.
  package func whileCurrent<Result, Failure>(_ body: () throws(Failure) -> Result) throws(Failure) -> Result {
    let outer = Self.registered
    makeCurrent()
    defer { outer?.makeCurrent() }
    return try body()
  }

  private static var registered: Timeline? {
    let owner = withUnsafeCurrentTask(body: owner)
    return registry.withLock { $0.entries[owner] }?.timeline
  }

  private static func owner(_ task: UnsafeCurrentTask?) -> Owner {
    task.map { .task(unsafeBitCast($0, to: Int.self)) } ?? .thread(pthread_self())
  }
}
