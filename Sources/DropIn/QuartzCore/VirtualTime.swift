// These serve code that is built without the plugin. A declaration with Dispatch's own signature would be ambiguous in
// a file that also imports Foundation. One that leaves out the arguments with defaults is preferred instead.

extension DispatchQueue {
  /// On the main queue, runs `work` in the next turn of the current stage.
  @preconcurrency public func async(execute work: @escaping @Sendable @convention(block) () -> Void) {
    StageQueues.async(on: self, isExact: false, work)
  }

  /// On the main queue, runs `work` when the current stage's clock has gone as far as `deadline` is off.
  @preconcurrency public func asyncAfter(
    deadline: DispatchTime, execute work: @escaping @Sendable @convention(block) () -> Void
  ) {
    StageQueues.async(on: self, at: deadline, isExact: false, work)
  }
}

extension DispatchGroup {
  /// On the main queue, runs `work` in the first turn of the current stage that finds the group empty.
  public func notify(queue: DispatchQueue, execute work: @escaping @convention(block) () -> Void) {
    StageQueues.notify(self, on: queue, isExact: false, work)
  }
}

extension RunLoop {
  /// Starts a timer on the current stage's clock.
  public func add(_ timer: Timer, forMode mode: Mode) { timer.start(in: self, mode: mode) }
}

extension Task where Failure == Never {
  /// Starts a task. One of the main actor belongs to the current stage, and runs when that is played.
  @discardableResult public init(
    name: String? = nil, priority: TaskPriority? = nil,
    @_inheritActorContext @_implicitSelfCapture operation: sending @escaping @isolated(any) () async -> Success
  ) {
    self = StageTask.start(name: name, priority: priority, isExact: false, operation: operation)
  }
}

extension Task where Failure == any Error {
  /// Starts a task. One of the main actor belongs to the current stage, and runs when that is played.
  @discardableResult public init(
    name: String? = nil, priority: TaskPriority? = nil,
    @_inheritActorContext @_implicitSelfCapture operation: sending @escaping @isolated(any) () async throws -> Success
  ) {
    self = StageTask.start(name: name, priority: priority, isExact: false, throwing: operation)
  }
}

extension Task where Success == Never, Failure == Never {
  /// In a task that belongs to a stage, sleeps on its clock.
  public static func sleep(nanoseconds duration: UInt64) async throws {
    try await StageTask.sleep(for: .nanoseconds(duration))
  }

  /// In a task that belongs to a stage, sleeps on its clock.
  public static func sleep(for duration: Duration, tolerance: Duration? = nil) async throws {
    try await StageTask.sleep(for: duration)
  }
}

// swift-format-ignore: AlwaysUseLowerCamelCase
/// Seconds from the start of 2001 to the date on the current stage's clock.
public func CFAbsoluteTimeGetCurrent() -> CFAbsoluteTime { StageClock.date.timeIntervalSinceReferenceDate }

/// Seconds since the start of 2001.
public typealias CFAbsoluteTime = Double
