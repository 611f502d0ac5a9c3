import FlipbookCLI

/// What one run of the command did. It runs in this process.
struct Tool {
  private(set) var status: Int32 = 0
  private(set) var output = ""
  private(set) var messages = ""

  @MainActor @discardableResult static func run(_ words: String...) -> Tool { run(words) }

  @MainActor @discardableResult static func run(_ words: [String]) -> Tool {
    var (output, messages) = ("", "")
    let status = CommandLineTool.run(
      words, console: Console(output: { output += $0 }, messages: { messages += $0 }, isTerminal: false))
    return Tool(status: status, output: output, messages: messages)
  }

  /// The built command, for tests that need a process of its own.
  static let path = Files.folder(of: Files.resolved("/proc/self/exe")) + "/flipbook"

  /// Runs a program that is on the PATH, or at a path.
  @discardableResult static func spawn(_ words: [String]) throws -> Tool {
    let (process, scratch) = (Process(), try Scratch())
    process.executableURL = URL(fileURLWithPath: "/usr/bin/env")
    process.arguments = words
    process.standardInput = FileHandle.nullDevice
    process.standardOutput = FileHandle(forWritingAtPath: try scratch.write("output", ""))
    process.standardError = FileHandle(forWritingAtPath: try scratch.write("messages", ""))
    let exited = DispatchSemaphore(value: 0)
    process.terminationHandler = { _ in exited.signal() }
    try process.run()
    exited.wait()
    return try Tool(
      status: process.terminationStatus, output: scratch.text("output"), messages: scratch.text("messages"))
  }
}
