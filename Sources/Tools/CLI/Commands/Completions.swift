import FlipbookScene
import FlipbookSupport

extension Command {
  static let completions = Command(
    name: "completions", usage: "bash|zsh|fish", operandCount: 1...1, summary: "Print a shell's completion script",
    details: table([
      ("bash", "source <(flipbook completions bash)"), ("zsh", "source <(flipbook completions zsh), after compinit"),
      ("fish", "flipbook completions fish | source"),
    ])
  ) { arguments, console throws(FlipbookError) in
    let shell: Shell = try Spellings.option(arguments.operands[0], for: "the shell")
    try console.print(shell.completionScript(for: CommandLineTool.commands))
    return .done
  }
}
