import FlipbookRuntime
import FlipbookSupport
import Foundation

/// Ends the command with a message when the user's code crashes or does not return.
///
/// Neither can be undone in the process. A command that is to outlive them plays a ``Trial`` first.
enum Watchdog {
  /// What is running.
  struct Subject {
    let place: SceneLocation
    /// As "the preview 'Dark'".
    let title: String
    var time = 0.0
  }

  private struct State {
    var subject: Subject?
    /// Rises whenever the watched code begins or gets on.
    var progress = 0
    var isWatching = false
  }

  /// The status for bad input.
  static let exitStatus: Int32 = 2

  private static let state = Guarded(State())
  private static let crashSignals = [SIGILL, SIGTRAP, SIGABRT, SIGSEGV, SIGBUS, SIGFPE]
  /// The handler writes its signal's number here, which is all that it may safely do.
  private nonisolated(unsafe) static var pipeEnds: [Int32] = [-1, -1]

  /// The seconds of processor time for which the user's code may run without returning.
  private static let timeLimit = givenLimit.flatMap(Double.init).flatMap { $0 > 0 ? $0 : nil }
  private static let givenLimit = System.environment["FLIPBOOK_TIME_LIMIT"].flatMap { $0.isEmpty ? nil : $0 }
  private static let usualLimit = 20.0
  /// How often it looks, in milliseconds.
  private static let interval: Int32 = 250

  static func checkSettings() throws(FlipbookError) {
    guard let givenLimit, timeLimit == nil else { return }
    throw .invalid("FLIPBOOK_TIME_LIMIT takes a number of seconds above 0, not '\(givenLimit)'")
  }

  /// Call it once, on the main thread. `report` gets the last message.
  static func start(report: Descriptor) {
    pipe(&pipeEnds)
    for end in pipeEnds { _ = fcntl(end, F_SETFD, FD_CLOEXEC) }
    handleCrashes()
    atexit {
      if Watchdog.state.withLock({ $0.isWatching }) { Watchdog.raiseAlarm(0) }
    }
    var clock = clockid_t()
    pthread_getcpuclockid(pthread_self(), &clock)
    Thread.detachNewThread { [clock] in
      let message = awaitFailure(mainThread: clock)
      _ = try? report.write(Array((message.escapedForTerminal + "\n").utf8))
      Signals.removeUnfinishedFiles { _exit(exitStatus) }
    }
  }

  @MainActor static func watch<Result>(_ subject: Subject, _ work: () throws(FlipbookError) -> Result)
    throws(FlipbookError) -> Result
  {
    // The subject stays afterwards, since its code on another queue may still crash.
    let wasWatching = state.withLock { state in
      defer { state = State(subject: subject, progress: state.progress + 1, isWatching: true) }
      return state.isWatching
    }
    defer { state.withLock { $0.isWatching = wasWatching } }
    return try work()
  }

  static func noteProgress(to time: Double) {
    state.withLock {
      $0.subject?.time = time
      $0.progress += 1
    }
  }

  private static func handleCrashes() {
    // Endless recursion leaves no room on the thread's own stack.
    let size = 1 << 16
    var stack = stack_t(ss_sp: malloc(size), ss_flags: 0, ss_size: size)
    sigaltstack(&stack, nil)
    var action = sigaction()
    action.sa_flags = SA_ONSTACK
    action.__sigaction_handler.sa_handler = { Watchdog.raiseAlarm($0) }
    for number in crashSignals { sigaction(number, &action, nil) }
  }

  /// `signal` is 0 for a call of `exit`.
  private static func raiseAlarm(_ signal: Int32) -> Never {
    // A crash may have left a lock held that the watchdog needs.
    alarm(10)
    var byte = UInt8(signal)
    write(pipeEnds[1], &byte, 1)
    while true { pause() }
  }

  private static func awaitFailure(mainThread clock: clockid_t) -> String {
    let limit = timeLimit ?? usualLimit
    // Longer than the clock waits for other queues, which has a better message.
    let waitLimit = 4 * limit
    var progress = 0
    var start = 0.0
    // It is counted in looks, so that the time for which the command is suspended does not count.
    var waited = 0.0
    while true {
      var request = pollfd(fd: pipeEnds[0], events: Int16(POLLIN), revents: 0)
      var number: UInt8 = 0
      if poll(&request, 1, interval) > 0, read(pipeEnds[0], &number, 1) == 1 { return message(forCrash: Int32(number)) }
      let now = state.withLock { $0 }
      let work = seconds(on: clock)
      waited += Double(interval) / 1000
      guard now.isWatching, now.progress == progress else {
        progress = now.progress
        start = work
        waited = 0
        continue
      }
      let cure = "if it only needs longer, set FLIPBOOK_TIME_LIMIT to more seconds"
      if work - start > limit { return message("has run for \(limit.short) s without returning", "; \(cure)") }
      if waited > waitLimit { return message("has been blocked for \(waitLimit.short) s", "; \(cure)") }
    }
  }

  private static func message(forCrash signal: Int32) -> String {
    guard signal != 0 else { return message("called exit", "") }

    return message("crashed", signal == SIGSEGV ? ", by endless recursion or a bad pointer" : "")
  }

  private static func message(_ what: String, _ usualEnding: String) -> String {
    let ending = PluginModule.missingCode.map { ", after running code that cannot be built: \($0)" } ?? usualEnding
    guard let subject = state.withLock({ $0.subject }) else { return "flipbook: error: the command \(what)\(ending)" }
    return "\(subject.place): error: at \(subject.time.short) s, \(subject.title) \(what)\(ending)"
  }

  private static func seconds(on clock: clockid_t) -> Double {
    var time = timespec()
    clock_gettime(clock, &time)
    return Double(time.tv_sec) + Double(time.tv_nsec) / 1e9
  }
}
