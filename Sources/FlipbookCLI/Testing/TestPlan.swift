import FlipbookGoldens

/// What a run of `flipbook test` compares: each golden of a file under the given paths, and each file that lacks one.
@MainActor struct TestPlan {
  private enum Appearances: CaseIterable {
    case light, dark, both

    var all: [Appearance] { self == .both ? Appearance.allCases : self == .dark ? [.dark] : [.light] }
  }

  private struct Subject {
    let file: FoundFile
    /// Its absolute path.
    let identity: String
    var goldens: [GoldenShelf.Entry]
    /// Of its plain light golden.
    var baseName = ""
  }

  let shelf: GoldenShelf
  /// Those of this shard. All of one file are in one shard.
  private(set) var cases: [TestCase] = []
  /// The goldens whose files are gone, and which no other file has taken over.
  private(set) var orphans: [GoldenShelf.Entry] = []
  /// Whether the paths hold every file that has a golden, and no shard leaves some out.
  private(set) var isWhole = false
  /// Of all shards, with the parts of scenes.
  private(set) var files: [String] = []

  /// Of all shards, without the parts that have no goldens.
  var scenes: [String] { subjects.map(\.file.path) }

  private let folders: [String]
  private let appearances: Appearances?
  private let options: Variation.Options
  private let isRecording: Bool
  private let unowned: [String: GoldenShelf.Entry]
  private var subjects: [Subject] = []
  private var names: GoldenNames

  /// `fingerprint` is asked only if files seem to have been renamed. Without it, no file takes over another's goldens.
  init(_ arguments: Arguments, fingerprint: ((String) -> Fingerprint)?, testsBothAppearances: Bool = false)
    throws(FlipbookError)
  {
    shelf = try GoldenShelf(arguments[.goldens] ?? "Goldens")
    folders = arguments.operands.filter(Files.isFolder)
    appearances = try arguments.read(.appearances, Spellings.option) ?? (testsBothAppearances ? .both : nil)
    options = try arguments.playingOptions()
    isRecording = arguments.has(.record)
    unowned = Dictionary(uniqueKeysWithValues: shelf.entries.filter { $0.scene == nil }.map { ($0.name, $0) })
    names = GoldenNames(on: shelf)

    let skipped = [shelf.folder, arguments[.report]].compactMap(\.self)
    var unclaimed = claimGoldens(
      for: try Scene.findFiles(in: arguments.operands, skipping: skipped, root: arguments.root()))
    let coversAll = !folders.isEmpty && !unclaimed.keys.contains(where: Files.exists)
    unclaimed = unclaimed.filter { !Files.exists($0.key) }
    if let fingerprint { takeOver(&unclaimed, coversAll: coversAll, fingerprint: fingerprint) }
    files = subjects.map(\.file.path)
    subjects.removeAll { $0.file.isPart && $0.goldens.isEmpty }
    try Scene.requireScenes(in: arguments.operands, among: scenes)

    let shard = try arguments.shard()
    isWhole = coversAll && shard == nil
    if shard?.index ?? 1 == 1 {
      orphans = unclaimed.filter { coversAll || isCovered($0.key) }.values.joined().sorted { $0.name < $1.name }
    }
    claimBaseNames()
    // Every shard gives out all names, so that no two record under the same one.
    let all = subjects.map { makeCases(for: $0) }
    cases = Array(all[shard?.part(of: all.indices) ?? all.indices].joined())
  }

  private func isCovered(_ path: String) -> Bool { Files.lies(path, inside: folders) }

  /// Returns the goldens that are left, by their files.
  private mutating func claimGoldens(for found: [FoundFile]) -> [String: [GoldenShelf.Entry]] {
    var goldens = Dictionary(grouping: shelf.entries.filter { $0.scene != nil }) { $0.scene ?? "" }
    subjects = found.map { file in
      let identity = Files.absolute(file.path)
      return Subject(file: file, identity: identity, goldens: goldens.removeValue(forKey: identity) ?? [])
    }
    // A search passes over hidden files and unusual suffixes, which can still be recorded by name.
    for path in goldens.keys.sorted() where Files.exists(path) && isCovered(path) {
      let file = FoundFile(path: Files.relative(path, from: "."), below: Files.name(of: path), isPart: true)
      subjects.append(Subject(file: file, identity: path, goldens: goldens.removeValue(forKey: path) ?? []))
    }
    return goldens
  }

  /// Gives the goldens of files that are gone to files that have none.
  private mutating func takeOver(
    _ lost: inout [String: [GoldenShelf.Entry]], coversAll: Bool, fingerprint: (String) -> Fingerprint
  ) {
    func give(_ pairs: [String: String]) {
      for index in subjects.indices {
        if let old = pairs[subjects[index].file.path] { subjects[index].goldens = lost.removeValue(forKey: old) ?? [] }
      }
    }
    give(Succession.moves(from: Array(lost.keys), to: subjects.filter(\.goldens.isEmpty).map(\.file.path)))
    let homeless = subjects.filter { $0.goldens.isEmpty && !$0.file.isPart }
    let places = Set(homeless.map { Files.folder(of: $0.identity) })
    let near = lost.keys.filter { coversAll || isCovered($0) || places.contains(Files.folder(of: $0)) }
    give(
      Succession.renames(
        from: near.sorted(), { Fingerprint(golden: shelf.picture(named: lost[$0]?.first?.name ?? "")) },
        to: homeless.map(\.file.path), fingerprint))
  }

  private mutating func claimBaseNames() {
    for index in subjects.indices where !isRenamed(subjects[index]) {
      subjects[index].baseName = subjects[index].goldens.first { $0.variation == Variation() }?.name ?? ""
    }
    let nameless = subjects.indices.filter { subjects[$0].baseName.isEmpty }
    let claimed = names.claimBases(for: nameless.map { (subjects[$0].file.path, subjects[$0].file.below) })
    for (index, name) in zip(nameless, claimed) { subjects[index].baseName = name }
  }

  private func isRenamed(_ subject: Subject) -> Bool {
    subject.goldens.first?.scene.map { Files.stem(of: $0) != Files.stem(of: subject.identity) } ?? false
  }

  private mutating func makeCases(for subject: Subject) -> [TestCase] {
    let wanted = subject.goldens.filter {
      (options.isEmpty || $0.variation.options == options)
        && appearances?.all.contains($0.variation.appearance) != false
    }
    var cases = wanted.map { entry in
      var test = TestCase(path: subject.file.path, variation: entry.variation, name: entry.name, entry: entry)
      guard entry.scene != subject.identity else { return test }
      test.nameAfterMove = isRenamed(subject) ? names.claim(entry.variation, base: subject.baseName) : entry.name
      return test
    }
    // A file that is guarded only with options may not even play without them.
    let needsOptions =
      options.isEmpty && !subject.goldens.isEmpty && !subject.goldens.contains { $0.variation.options.isEmpty }
    for appearance in Appearance.allCases {
      let variation = Variation(appearance, options: options)
      guard appearances?.all.contains(appearance) != false, !wanted.contains(where: { $0.variation == variation })
      else { continue }
      var test = TestCase(
        path: subject.file.path, variation: variation, name: names.claim(variation, base: subject.baseName))
      if !Golden.exists(shelf.picture(named: test.name)) {
        guard appearances != nil || appearance == .light, isRecording || !needsOptions else { continue }
        test.isOptional = needsOptions
        test.standIn = standIn(for: variation, of: subject)?.name
      }
      cases.append(test)
    }
    func order(_ test: TestCase) -> (Int, Int, String) {
      (test.variation.options.isEmpty ? 0 : 1, test.variation.appearance == .light ? 0 : 1, test.name)
    }
    return cases.sorted { order($0) < order($1) }
  }

  /// A golden that does not state what the command line now does.
  private func standIn(for variation: Variation, of subject: Subject) -> GoldenShelf.Entry? {
    guard !isRecording else { return nil }
    return (subject.goldens + [unowned[subject.baseName]].compactMap(\.self)).first { entry in
      let fitsAppearance =
        entry.variation.appearance == variation.appearance || !entry.statesAppearance && appearances == .dark
      return fitsAppearance && !entry.statesOptions
    }
  }
}
