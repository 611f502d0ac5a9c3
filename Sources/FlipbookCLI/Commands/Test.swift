import FlipbookGoldens

extension Option {
  fileprivate static let goldens = Option("--goldens", "DIR", "Where the goldens are; Goldens by default")
  fileprivate static let record = Option("--record", "missing|failed|all", "Write these goldens")
  fileprivate static let prune = Option("--prune", nil, "Remove the goldens whose scenes are gone")
  fileprivate static let report = Option("--report", "DIR", "Write a page, and pictures of the failures")
  fileprivate static let junit = Option("--junit", "FILE", "Write the results as JUnit XML")
  fileprivate static let maxDelta = Option("--max-delta", "N", "How far a channel may be off, out of 255")
  fileprivate static let maxPixels = Option("--max-pixels", "N", "How many pixels of a frame may be off by more")
}

extension Command {
  static let test = Command(
    name: "test", usage: "PATH...", operandCount: 1...Int.max,
    summary: "Compare scenes, or folders of them, with their goldens",
    options: [.goldens, .record, .prune, .report, .junit, .maxDelta, .maxPixels, .shard, .threads, .quiet]
      + Option.ofScenes
  ) { arguments, console throws(FlipbookError) in try GoldenSuite(arguments, console).run() }
}

@MainActor private struct GoldenSuite {
  private let arguments: Arguments
  private let console: Console
  private let recording: Recording?
  private let limits: (maxDelta: Int?, maxPixels: Int?)
  private var shelf: GoldenShelf
  private var scenes: [(path: String, name: String)]

  init(_ arguments: Arguments, _ console: Console) throws(FlipbookError) {
    (self.arguments, self.console, recording) = (arguments, console, try arguments.read(.record, Spellings.option))
    limits = try (arguments.read(.maxDelta, Spellings.whole), arguments.read(.maxPixels, Spellings.whole))
    shelf = try GoldenShelf(arguments[.goldens] ?? "Goldens")
    let found = try Scene.find(in: arguments.operands, skipping: [shelf.folder, arguments[.report]].compactMap(\.self))
    scenes = zip(found, shelf.claim(found)).map { ($0.path, $1) }
    if let shard = try arguments.shard() { scenes = Array(scenes[shard.part(of: scenes.indices)]) }
    if let file = arguments[.junit] { try Files.refuseToReplace(file, unlessItStarts: "<?xml", what: "JUnit XML") }
    if let folder = arguments[.report] { try Report.checkPlace(folder) }
    if arguments.has(.prune), shelf.hasMovedScenes {
      throw .invalid(
        "scenes have moved since their goldens were recorded; run '--record missing' over all of them before '--prune'")
    }
    if arguments.has(.prune), isPartial {
      throw .invalid(
        "'--prune' needs a run over all the scenes of '\(shelf.folder)': give their folder, and no '--shard'")
    }
  }

  private var isPartial: Bool {
    arguments.has(.shard) || shelf.hasUntestedScenes || !arguments.operands.allSatisfy(Files.isFolder)
  }

  func run() throws(FlipbookError) -> Status {
    var verdicts: [Verdict] = []
    for scene in scenes {
      let verdict = check(scene.path, name: scene.name)
      verdicts.append(verdict)
      if recording != nil { try shelf.follow(scene.path, withGoldenNamed: scene.name) }
      guard !verdict.isGood || !arguments.has(.quiet) else { continue }
      let lines = verdict.lines(record: Self.spell)
      console.say(
        verdict.isGood
          ? "ok    \(scene.path): \(lines[0])" : (["FAIL  \(scene.path)"] + lines).joined(separator: "\n      "))
    }
    try handleOrphans(after: verdicts)
    if let file = arguments[.junit] {
      try Files.write(verdicts.junit(record: Self.spell).utf8, creatingFolderFor: file)
    }
    if let folder = arguments[.report] {
      for verdict in verdicts { try Report.writePictures(of: verdict, to: folder) }
      console.say("Report: \(try Report.writePage(verdicts, to: folder, record: Self.spell))")
    }
    let recorded = verdicts.count { if case .recorded = $0.outcome { true } else { false } }
    if recorded > 0 { console.say("Recorded \(recorded.counting("golden")); look before you commit.") }
    console.say("\(verdicts.count(where: \.isGood)) passed, \(verdicts.count { !$0.isGood }) failed")
    return verdicts.map {
      if case .broken(let error) = $0.outcome { Status(error) } else { $0.isGood ? .done : .differs }
    }.max() ?? .done
  }

  private func check(_ path: String, name: String) -> Verdict {
    var check = GoldenCheck(name: name, path: shelf.picture(named: name))
    (check.recording, check.isForReport) = (recording, arguments.has(.report))
    check.scene = Files.relative(path, from: Files.folder(of: check.path))
    do {
      let session = try SceneSession(path, arguments, console)
      guard !session.scene.inputFiles.map(Files.absolute).contains(Files.absolute(check.path)) else {
        throw FlipbookError.invalid(
          "'\(check.path)' is one of the scene's own files, so it cannot be its golden; choose another '--goldens'")
      }
      check.tolerance = Tolerance(
        maxDelta: limits.maxDelta ?? session.scene.maxDelta ?? 0,
        maxPixels: limits.maxPixels ?? session.scene.maxPixels ?? 0)
      var options = RenderOptions()
      options.threads = try arguments.read(.threads, Spellings.whole)
      let prepared = try session.prepare(options)
      return check.run(prepared.stage, options: prepared.options)
    } catch {
      return check.verdict(.broken(error as? FlipbookError ?? .invalid("\(error)")))
    }
  }

  private func handleOrphans(after verdicts: [Verdict]) throws(FlipbookError) {
    // The golden of a scene that was renamed looks like an orphan, and may be the only one that it has.
    let isUnsure = verdicts.contains { if case .missing = $0.outcome { true } else { false } }
    if arguments.has(.prune), isUnsure { console.say("note: nothing is pruned while a scene has no golden") }
    // In a run over some of the scenes, a golden that names no scene may well have one.
    for orphan in shelf.orphans where orphan.isRecorded || !isPartial {
      if orphan.isRecorded, arguments.has(.prune), !isUnsure {
        try shelf.remove(orphan)
        console.say("removed \(orphan.path)")
      } else {
        console.say(
          "orphan: \(orphan.path) has no scene; \(orphan.isRecorded ? "'--prune' removes it" : "Flipbook did not record it for one, so remove it by hand")"
        )
      }
    }
  }

  private static func spell(_ mode: Recording) -> String { "'--record \(mode.rawValue)'" }
}
