import FlipbookGoldens

/// Tells which of some new files each file that is gone has become.
///
/// A wrong guess makes a comparison fail. No guess would let an edit pass unseen, along with a new name.
enum Succession {
  /// For the files that have kept their names, and are alone with them. By the new path, the old one.
  static func moves(from gone: [String], to new: [String]) -> [String: String] {
    let old = Dictionary(grouping: gone, by: Files.name)
    var pairs: [String: String] = [:]
    for (name, paths) in Dictionary(grouping: new, by: Files.name) where paths.count == 1 && old[name]?.count == 1 {
      pairs[paths[0]] = old[name]?.first
    }
    return pairs
  }

  /// Pairs as many as it can, those that are most alike first. By the new path, the old one.
  static func renames(
    from gone: [String], _ oldPrint: (String) -> Fingerprint, to new: [String], _ newPrint: (String) -> Fingerprint
  ) -> [String: String] {
    guard !gone.isEmpty, !new.isEmpty else { return [:] }
    guard gone.count > 1 || new.count > 1 else { return [new[0]: gone[0]] }
    let oldPrints = gone.map(oldPrint)
    var candidates: [(score: Double, old: String, new: String)] = []
    for path in new {
      let print = newPrint(path)
      for (old, other) in zip(gone, oldPrints) {
        let bonus = Files.name(of: old) == Files.name(of: path) ? 1.0 : 0
        candidates.append((print.resemblance(to: other) + bonus, old, path))
      }
    }
    var pairs: [String: String] = [:]
    var taken: Set<String> = []
    for (_, old, path) in candidates.sorted(by: >) where pairs[path] == nil && taken.insert(old).inserted {
      pairs[path] = old
    }
    return pairs
  }
}
