import FlipbookGoldens

/// A run of `flipbook test` against goldens.
@MainActor struct GoldenSuite {
  private let arguments: Arguments
  private let runner: CaseRunner
  private let recording: Recording?
  private let plan: TestPlan

  private var shelf: GoldenShelf { plan.shelf }

  init(_ arguments: Arguments, _ runner: CaseRunner) throws(FlipbookError) {
    self.arguments = arguments
    self.runner = runner
    recording = try arguments.read(.record, Spellings.option)
    plan = try TestPlan(arguments, fingerprint: runner.fingerprint)
    guard plan.isWhole || !arguments.has(.prune) else {
      throw .invalid(
        "'--prune' needs a run over all the scenes of '\(shelf.folder)': give their folder, and no '--shard'")
    }
  }

  func run(log: inout TestLog) throws(FlipbookError) {
    let rule = ReplacementRule.sparing(plan, root: arguments[.root])
    try log.checkPlaces(for: plan.cases.map(\.name) + plan.orphans.map(\.name), by: rule)
    try checkPlaces(by: rule)
    for test in plan.cases {
      if test.isOptional, (try? runner.loadQuietly(test.path, as: test.variation)) == nil { continue }
      let verdict = verdict(on: test)
      log.add(verdict, title: test.title)
      if let name = test.nameAfterMove, verdict.isGood, recording != nil {
        try shelf.move(test.name, to: name, following: test.path)
        if name != test.name { log.say("moved \(verdict.path) to \(shelf.picture(named: name))") }
      }
    }
    try handleOrphans(log: &log)
    let isNarrowed = [.appearances, .variable, .marker, .animation].contains(where: arguments.has)
    for path in plan.isWhole && !isNarrowed ? shelf.strays(apartFrom: Set(plan.cases.map(\.name))) : [] {
      log.say("note: \(path) has no scene; Flipbook did not record it for one, so it is left alone")
    }
  }

  private func checkPlaces(by rule: ReplacementRule) throws(FlipbookError) {
    for test in plan.cases where recording != nil {
      let path = shelf.picture(named: test.name)
      // Another tool's picture is a golden too, and is in nobody's way for as long as it passes.
      let isWritten = recording == .all || !Golden.exists(path)
      if isWritten { try Golden.checkPlace(path, by: rule) } else { try rule.check(named: path) }
      if let name = test.nameAfterMove { try Golden.checkPlace(shelf.picture(named: name), by: rule) }
    }
    for orphan in plan.orphans where arguments.has(.prune) {
      try Golden.checkPlace(shelf.picture(named: orphan.name), by: rule)
    }
  }

  private func verdict(on test: TestCase) -> Verdict {
    if let refusal = refusalOfDarkGolden(for: test) { return refusal }
    var verdict = run(test, with: test.standIn ?? test.name, recording: recording)
    let own = shelf.picture(named: test.name)
    if test.standIn != nil {
      verdict.notes.append(
        "\(verdict.path) does not say how it was played, and stands in until '--record missing' makes \(own)")
    } else if let old = test.entry?.scene, test.nameAfterMove != nil, !verdict.isGood || recording == nil {
      verdict.notes.append(
        "\(own) was recorded for \(Files.relative(old, from: ".")), which is gone, so it is taken to be this file's; "
          + (verdict.isGood ? "'--record missing' makes it so" : "if it is not, remove it and its .golden"))
    } else if verdict.difference != nil, test.entry?.statesAppearance == false, test.variation.appearance == .light {
      verdict.notes.append("if it was recorded with '--appearance dark', \(Self.renamingAsDark(test))")
    } else if case .broken = verdict.outcome, test.entry?.variation.options.isEmpty == false {
      verdict.notes.append(
        "\(own) was recorded with these options; if it is no longer wanted, remove it and its .golden")
    }
    return verdict
  }

  private func run(_ test: TestCase, with name: String, recording: Recording?) -> Verdict {
    var check = GoldenCheck(name: test.name, path: shelf.picture(named: name))
    check.recording = recording
    check.scene = Files.relative(test.path, from: Files.folder(of: check.path))
    check.options = test.variation.options
    if arguments.has(.report) { check.reportRoom = GoldenCheck.usualReportRoom }
    return runner.run(check) { () throws(FlipbookError) in try runner.load(test.path, as: test.variation) }
  }

  /// Format 1 does not say which appearance it shows. One that passes as dark alone must not be recorded over as light.
  private func refusalOfDarkGolden(for test: TestCase) -> Verdict? {
    guard test.entry?.statesAppearance == false, test.variation.appearance == .light else { return nil }
    let check = GoldenCheck(name: test.name, path: shelf.picture(named: test.name))
    func passes(as appearance: Appearance) -> Bool {
      runner.run(check) { () throws(FlipbookError) in try runner.loadQuietly(test.path, as: Variation(appearance)) }
        .isGood
    }
    guard !passes(as: .light), passes(as: .dark) else { return nil }
    return check.verdict(.broken(.invalid("'\(check.path)' shows the dark appearance; \(Self.renamingAsDark(test))")))
  }

  private static func renamingAsDark(_ test: TestCase) -> String {
    "rename it and its .golden to '\(Files.name(of: test.name))~dark'"
  }

  private func handleOrphans(log: inout TestLog) throws(FlipbookError) {
    guard !plan.orphans.isEmpty else { return }
    let doubt = arguments.has(.prune) ? reasonNotToPrune(after: log.verdicts) : nil
    if let doubt { log.say("note: nothing is pruned while a scene \(doubt)") }
    for orphan in plan.orphans {
      let path = shelf.picture(named: orphan.name)
      if arguments.has(.prune), doubt == nil {
        try shelf.remove(orphan.name)
        log.say("removed \(path)")
        continue
      }
      let reason =
        "\(path) has no scene, since \(Files.relative(orphan.scene ?? "", from: ".")) is gone; '--prune' removes it"
      log.add(Verdict(name: orphan.name, path: path, outcome: .unmatched(reason)), title: path)
    }
  }

  /// The golden of a scene that has moved looks like an orphan, and may be the only one that it has.
  private func reasonNotToPrune(after verdicts: [Verdict]) -> String? {
    for verdict in verdicts {
      if case .missing = verdict.outcome { return "has no golden" }
      if case .broken = verdict.outcome { return "is broken" }
    }
    let hasMoves = plan.cases.contains { $0.nameAfterMove != nil }
    return hasMoves ? "has just moved; run '--record missing' over all of them, and '--prune' in a later run" : nil
  }
}
