import FlipbookSupport
import FlipbookSwiftScenes

extension Command {
  static let views = Command(
    name: "views", usage: "PATH...", operandCount: 1...Int.max,
    summary: "Say which of an iOS app's views build, and what the others lack",
    details:
      "A folder stands for the views, controllers and previews in it, and a Swift file for all that it declares.",
    options: [.sources]
  ) { arguments, console throws(FlipbookError) in
    let verdicts = try ViewVerdict.all(at: arguments.operands, with: arguments.all(.sources))
    for verdict in verdicts { try console.print(verdict.lines.joined(separator: "\n")) }
    let failed = verdicts.count { $0.failure != nil }
    let partial = verdicts.count { !$0.gaps.isEmpty }
    console.say(
      "\(verdicts.count - failed - partial) whole, \(partial) in part and \(failed) not at all, of \(verdicts.count).")
    return .done
  }
}

extension ViewVerdict {
  fileprivate var lines: [String] {
    let outcome =
      failure != nil ? "does not build" : (gaps.isEmpty ? "builds" : "builds, but for these, which fail if they run")
    return ["\(place): \(name) \(outcome)"] + (failure.map { [$0] } ?? gaps).map { "  " + $0 }
  }
}
