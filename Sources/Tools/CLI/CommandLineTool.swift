import CAllocator
import FlipbookScene
import FlipbookSupport
import FlipbookSwiftScenes
import Foundation

/// The `flipbook` command.
@MainActor package enum CommandLineTool {
  static let commands: [Command] = [
    .render, .inspect, .explain, .check, .test, .filmstrip, .docs, .preview, .views, .new, .schema, .completions,
    .upgrading,
  ]

  /// Runs the process's own words, and ends it.
  package static func main() -> Never {
    // Each frame frees large buffers and asks for them again. By default the system would take their pages back in between.
    mallopt(M_MMAP_THRESHOLD, 16 << 20)
    mallopt(M_TRIM_THRESHOLD, 16 << 20)
    mallopt(M_TOP_PAD, 1 << 20)
    Signals.takeOver()
    let words = Array(CommandLine.arguments.dropFirst())
    SwiftHost.begin(words)
    exit(run(words))
  }

  /// Returns the exit status.
  package static func run(_ words: [String], console: Console = .standard) -> Int32 {
    defer { console.sayHeldBack() }
    do {
      return try dispatch(words, console).rawValue
    } catch {
      return console.report(error).rawValue
    }
  }

  private static func dispatch(_ words: [String], _ console: Console) throws(FlipbookError) -> Status {
    guard let name = words.first else {
      console.say(help)
      return .badInput
    }
    if name == "help", words.count > 1 { return try dispatch([words[1], "--help"], console) }
    if ["--help", "-h", "help", "--version"].contains(name) {
      try console.print(name == "--version" ? "flipbook \(flipbookVersion)" : help)
      return .done
    }
    guard let command = commands.first(where: { $0.name == name }) else {
      let hint =
        Scene.allSuffixes.contains(Files.suffix(of: name)) || Scene.isSwift(name)
        ? "; did you mean 'flipbook render \(name)'?" : name.suggestion(among: commands.map(\.name))
      throw .invalid("there is no command '\(name)'\(hint.isEmpty ? "; see 'flipbook --help'" : hint)")
    }
    if words.prefix(while: { $0 != "--" }).contains(where: ["--help", "-h"].contains) {
      try console.print(command.help)
      return .done
    }
    let arguments = try Arguments(Array(words.dropFirst()), for: command)
    if command.options.contains(.preview) { SwiftHost.takeOver(for: arguments.operands) }
    return try command.run(arguments, console)
  }

  private static var help: String {
    """
    Flipbook runs Core Animation's model on a virtual clock, and draws the frames.

    Usage: flipbook COMMAND [OPTIONS]

    Commands:
    \(Command.table(commands.map { ("\($0.name) \($0.usage)", $0.summary) }))

    'flipbook COMMAND --help' lists a command's options, and 'flipbook --version' prints the version.
    Exit status: 0 done, 1 goldens differ or assets are stale, 2 bad input or usage, 3 the system failed.
    """
  }
}
