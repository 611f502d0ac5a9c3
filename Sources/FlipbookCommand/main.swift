import FlipbookCLI
import FlipbookSupport

Signals.takeOver()
exit(CommandLineTool.run(Array(CommandLine.arguments.dropFirst())))
