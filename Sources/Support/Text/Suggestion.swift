import Foundation

extension String {
  /// "; did you mean 'x'?" for the candidate that this is most likely a slip for, or nothing if none is close.
  package func suggestion(among candidates: some Sequence<String>) -> String {
    let typed = Array(lowercased().utf8)
    let allowed = Swift.max(1, Swift.min(typed.count, 30) / 3)
    let near = candidates.lazy.filter { abs($0.utf8.count - typed.count) <= allowed && $0.utf8.count < 100 }
    let scored = near.map { (distance: Self.edits(typed, Array($0.lowercased().utf8)), word: $0) }
    guard let best = scored.min(by: <), best.distance <= allowed else { return "" }
    return "; did you mean '\(best.word)'?"
  }

  /// How many insertions, deletions, changes and swaps of neighbours turn `a` into `b`.
  private static func edits(_ a: [UInt8], _ b: [UInt8]) -> Int {
    var rows = [Array(0...b.count)]
    for i in a.indices {
      var row = [i + 1]
      for j in b.indices {
        var cost = Swift.min(rows[i][j] + (a[i] == b[j] ? 0 : 1), rows[i][j + 1] + 1, row[j] + 1)
        if i > 0, j > 0, a[i] == b[j - 1], a[i - 1] == b[j] { cost = Swift.min(cost, rows[i - 1][j - 1] + 1) }
        row.append(cost)
      }
      rows.append(row)
    }
    return rows[a.count][b.count]
  }
}
