import FlipbookGoldens
import FlipbookScene
import FlipbookSupport

/// Pairs the files under test with their goldens, by the scene that each golden names.
struct GoldenMatching {
  struct Match {
    let file: FoundFile
    var goldens: [GoldenShelf.Entry]
    /// The file that the goldens were recorded for, if that is gone.
    var predecessor: String?
  }

  private(set) var matches: [Match] = []
  /// A file that has a golden, and lies outside the paths under test.
  private(set) var outsider: String?
  /// By their files, which are gone, the goldens that no other file has taken over.
  private var lost: [String: [GoldenShelf.Entry]] = [:]
  private let folders: [String]
  private let shelf: GoldenShelf

  /// A part of a scene need have no golden, so lacking one is no sign that it is new.
  private static let leastResemblanceOfParts = 0.75

  /// Whether the paths under test hold every file that has a golden.
  var coversAll: Bool { !folders.isEmpty && outsider == nil }

  var orphans: [GoldenShelf.Entry] {
    lost.filter { coversAll || isCovered($0.key) }.values.joined().sorted { $0.name < $1.name }
  }

  init(_ files: [FoundFile], foundIn folders: [String], on shelf: GoldenShelf) {
    self.folders = folders
    self.shelf = shelf
    var goldens = Dictionary(grouping: shelf.entries.filter { $0.scene != nil }) { $0.scene ?? "" }
    matches = files.map { Match(file: $0, goldens: goldens.removeValue(forKey: Files.location(of: $0.path)) ?? []) }
    // Formats 1 and 2 name a link by its target.
    for index in matches.indices {
      matches[index].goldens += goldens.removeValue(forKey: Files.absolute(matches[index].file.path)) ?? []
    }
    for (path, entries) in goldens.sorted(by: { $0.key < $1.key }) {
      if !Files.exists(path) {
        lost[path] = entries
      } else if isCovered(path) {
        // A search passes over hidden files and unusual suffixes, which can still be recorded by name.
        let file = FoundFile(
          path: Files.relativeLocation(of: path, from: "."), below: Files.name(of: path), isPart: true)
        matches.append(Match(file: file, goldens: entries))
      } else {
        outsider = outsider ?? path
      }
    }
  }

  /// Gives the goldens of files that are gone to files that have none.
  mutating func followRenames(fingerprint: (String) -> Fingerprint) {
    guard !lost.isEmpty else { return }
    handOver(Succession.moves(from: Array(lost.keys), to: filesWithoutGoldens.map(\.path)))
    for areParts in [false, true] {
      let new = filesWithoutGoldens.filter { $0.isPart == areParts }.map(\.path)
      let places = Set(new.map { Files.absolute(Files.folder(of: $0)) })
      let near = lost.keys.filter { coversAll || isCovered($0) || places.contains(Files.folder(of: $0)) }
      let least = areParts ? Self.leastResemblanceOfParts : 0
      handOver(Succession.renames(from: near.sorted(), recordedPrint, to: new, fingerprint, leastResemblance: least))
    }
  }

  private var filesWithoutGoldens: [FoundFile] { matches.filter(\.goldens.isEmpty).map(\.file) }

  private func recordedPrint(of gone: String) -> Fingerprint {
    lost[gone]?.first.map { Fingerprint(golden: shelf.picture(named: $0.name)) } ?? Fingerprint()
  }

  private func isCovered(_ path: String) -> Bool { Files.lies(Files.folder(of: path), inside: folders) }

  private mutating func handOver(_ predecessors: [String: String]) {
    for index in matches.indices {
      guard let old = predecessors[matches[index].file.path] else { continue }
      matches[index].predecessor = old
      matches[index].goldens = lost.removeValue(forKey: old) ?? []
    }
  }
}
