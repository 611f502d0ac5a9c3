import FlipbookSupport

/// Where the tool's words go: results to standard output, and messages to standard error.
///
/// Both quote a scene's own text, so both have their control characters spelled out.
@MainActor package final class Console {
  private let writeOutput: (String) throws(FlipbookError) -> Void
  private let writeMessage: (String) -> Void
  private let isTerminal: Bool
  private var isShowingProgress = false
  private var sinceProgress = 0.0
  private var stopwatch = Stopwatch()
  /// Messages that wait until it is known how often they repeat.
  var heldBack: (() -> [String])?

  package init(
    output: @escaping (String) throws(FlipbookError) -> Void, messages: @escaping (String) -> Void, isTerminal: Bool
  ) {
    writeOutput = output
    writeMessage = messages
    self.isTerminal = isTerminal
  }

  package static var standard: Console {
    Console(
      output: { text throws(FlipbookError) in try Descriptor.standardOutput.write(Array(text.utf8)) },
      messages: { _ = try? Descriptor.standardError.write(Array($0.utf8)) },
      isTerminal: Descriptor.standardError.isTerminal)
  }

  static var silent: Console { Console(output: { _ in }, messages: { _ in }, isTerminal: false) }

  func print(_ text: String) throws(FlipbookError) {
    clearProgress()
    try writeOutput(text.escapedForTerminal + "\n")
  }

  func say(_ message: String) {
    clearProgress()
    writeMessage(message.escapedForTerminal + "\n")
  }

  func sayHeldBack() {
    for message in heldBack.take()?() ?? [] { say(message) }
  }

  /// `file` is named if the error has no place of its own.
  @discardableResult func report(_ error: FlipbookError, in file: String = "flipbook") -> Status {
    if case .located = error { say(error.description) } else { say("\(file): error: \(error)") }
    return Status(error)
  }

  /// On a terminal it draws a bar, at most ten times a second. A log gets a line every ten seconds.
  func showProgress(_ done: Int, of total: Int?, _ things: String) {
    sinceProgress += stopwatch.lap()
    guard sinceProgress >= (isTerminal ? 0.1 : 10) else { return }
    sinceProgress = 0
    let count = "\(done.grouped)\(total.map { " of \($0.grouped)" } ?? "") \(things)".escapedForTerminal
    guard isTerminal else { return writeMessage(count + "\n") }
    isShowingProgress = true
    let filled = total.map { 30 * done / max($0, 1) } ?? 0
    let bar = String(repeating: "█", count: filled) + String(repeating: "░", count: 30 - filled)
    writeMessage("\r\(bar) \(count)\u{1B}[K")
  }

  private func clearProgress() {
    if isShowingProgress { writeMessage("\r\u{1B}[K") }
    isShowingProgress = false
  }
}
