import FlipbookGoldens
import FlipbookLottie
import FlipbookSVG
import FlipbookScene
import FlipbookSupport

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
    from gone: [String], _ oldPrint: (String) -> Fingerprint, to new: [String], _ newPrint: (String) -> Fingerprint,
    leastResemblance: Double = 0
  ) -> [String: String] {
    guard !gone.isEmpty, !new.isEmpty else { return [:] }
    let oldPrints = gone.map(oldPrint)
    var candidates: [(score: Double, old: String, new: String)] = []
    for path in new {
      let kin = zip(gone, oldPrints).filter { old, _ in mayBeOfOneKind(old, path) }
      guard !kin.isEmpty else { continue }
      let print = newPrint(path)
      for (old, other) in kin {
        let score = print.resemblance(to: other) + (Files.name(of: old) == Files.name(of: path) ? 1 : 0)
        if score >= leastResemblance { candidates.append((score, old, path)) }
      }
    }
    var pairs: [String: String] = [:]
    var taken: Set<String> = []
    for (_, old, path) in candidates.sorted(by: >) where pairs[path] == nil && taken.insert(old).inserted {
      pairs[path] = old
    }
    return pairs
  }

  /// A `.json` file may be a scene or a Lottie file.
  private static func mayBeOfOneKind(_ paths: String...) -> Bool {
    let suffixes = Set(paths.map(Files.suffix))
    let kinds = [Scene.suffixes, LottieFile.suffixes + ["json"], SVGFile.suffixes]
    return suffixes.count == 1 || kinds.contains(where: suffixes.isSubset)
  }
}
