import FlipbookGoldens
import FlipbookScene
import FlipbookSupport

/// Tells a test's results as they come, and in the end writes its reports.
@MainActor struct TestLog {
  private let arguments: Arguments
  private let console: Console
  private(set) var verdicts: [Verdict] = []

  init(_ arguments: Arguments, _ console: Console) {
    self.arguments = arguments
    self.console = console
  }

  /// Throws if the reports on results with these `names` would replace a file that they may not.
  func checkPlaces(for names: [String], by rule: ReplacementRule) throws(FlipbookError) {
    if let file = arguments[.junit] { try rule.check(file, is: .junit) }
    if let folder = arguments[.report] { try Report.checkPlace(folder, for: names, by: rule) }
  }

  func say(_ message: String) { console.say(message) }

  mutating func add(_ verdict: Verdict, title: String) {
    verdicts.append(verdict)
    guard !verdict.isGood || !arguments.has(.quiet) else { return }
    let lines = verdict.lines(record: Self.spell).flatMap { $0.split(separator: "\n") }
    let heading = verdict.isGood ? "ok    \(title): " : "FAIL  \(title)\n      "
    console.say(heading + lines.joined(separator: "\n      "))
  }

  func finish() throws(FlipbookError) -> Status {
    if let file = arguments[.junit] {
      try Files.write(verdicts.junit(record: Self.spell).utf8, creatingFolderFor: file)
    }
    if let folder = arguments[.report] {
      for verdict in verdicts { try Report.writePictures(of: verdict, to: folder) }
      console.say("Report: \(try Report.writePage(verdicts, to: folder, record: Self.spell))")
    }
    if case let sizes = verdicts.compactMap(\.receipt?.bytes), !sizes.isEmpty {
      console.say(
        "Recorded \(sizes.count.counting("golden")), \(sizes.reduce(0, +).asFileSize); look before you commit.")
    }
    console.say("\(verdicts.count(where: \.isGood)) passed, \(verdicts.count { !$0.isGood }) failed")
    return verdicts.map {
      if case .broken(let error) = $0.outcome { Status(error) } else { $0.isGood ? .done : .differs }
    }.max() ?? .done
  }

  private static func spell(_ mode: Recording) -> String { "'--record \(mode.rawValue)'" }
}

extension ReplacementRule {
  /// Spares the files under test, and the images that they read. A test writes no other kind that they could.
  @MainActor static func sparing(_ plan: TestPlan, root: String?) -> ReplacementRule {
    ReplacementRule(
      sparing: plan.files + plan.files.flatMap { Scene.inputs(of: $0, mentioning: [".png"], root: root) })
  }
}
