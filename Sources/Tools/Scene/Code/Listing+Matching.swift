extension Listing {
  /// Comparing takes time and memory by the square of the words. A change of more words than this is a crossfade anyway.
  private static let mostCompared = 4000

  /// For each word that stays from `old`, its index there.
  ///
  /// Whole lines are matched first, wherever they have moved, so that a bracket does not fly off to another's place.
  func survivors(of old: Listing) -> [Int: Int] {
    let (oldLines, newLines) = (old.wordsByLine, wordsByLine)
    let oldTexts = oldLines.map { $0.map { old.words[$0].text } }
    let newTexts = newLines.map { $0.map { words[$0].text } }
    var partners = Self.common(oldTexts, newTexts)
    let kept = Set(partners.values)
    var left = Dictionary(grouping: oldLines.indices.reversed().filter { !kept.contains($0) }) { oldTexts[$0] }
    for line in newLines.indices where partners[line] == nil && newTexts[line].count > 1 {
      partners[line] = left[newTexts[line]]?.popLast()
    }
    var survivors = Dictionary(uniqueKeysWithValues: partners.flatMap { zip(newLines[$0], oldLines[$1]) })
    let taken = Set(survivors.values)
    let oldRest = old.words.indices.filter { !taken.contains($0) }
    let newRest = words.indices.filter { survivors[$0] == nil }
    for (new, earlier) in Self.common(oldRest.map { old.words[$0].text }, newRest.map { words[$0].text }) {
      survivors[newRest[new]] = oldRest[earlier]
    }
    return survivors
  }

  private var wordsByLine: [[Int]] {
    Dictionary(grouping: words.indices) { words[$0].line }.sorted { $0.key < $1.key }.map(\.value)
  }

  /// The longest common subsequence: by each index in `new`, that in `old`.
  ///
  /// `difference(from:)` would not do. Swift 6.2 and 6.3 break its ties differently, and that shows in the picture.
  private static func common<Item: Equatable>(_ old: [Item], _ new: [Item]) -> [Int: Int] {
    guard old.count + new.count <= mostCompared else {
      return Dictionary(
        uniqueKeysWithValues: zip(old, new).prefix(while: ==).enumerated().map { ($0.offset, $0.offset) })
    }
    // For each pair of starts, the length of what the rests have in common.
    var lengths = Array(repeating: [UInt16](repeating: 0, count: new.count + 1), count: old.count + 1)
    for before in old.indices.reversed() {
      for after in new.indices.reversed() {
        lengths[before][after] =
          old[before] == new[after]
          ? lengths[before + 1][after + 1] + 1 : max(lengths[before + 1][after], lengths[before][after + 1])
      }
    }
    var pairs: [Int: Int] = [:]
    var (before, after) = (0, 0)
    while before < old.count, after < new.count {
      if old[before] == new[after] {
        pairs[after] = before
        (before, after) = (before + 1, after + 1)
      } else if lengths[before + 1][after] >= lengths[before][after + 1] {
        before += 1
      } else {
        after += 1
      }
    }
    return pairs
  }
}
