/// Follows the recorded and the rendered values from the first failing frame on.
struct ValueComparison {
  private(set) var causes: [String] = []
  private(set) var series: [Difference.Series] = []
  /// Each series' key in the golden.
  private var recordedKeys: [String] = []
  private let changes: [Int: [(key: String, value: String)]]
  private let first: Int
  private var expected: [String: String] = [:]

  private static let (mostCauses, mostSeries) = (5, 8)
  /// Looking for further values to plot lines the trees up again, so it stops after this many values and pairs.
  private var searchBudget = 1_000_000
  private static let mostSearches = 120

  init(changes: [Int: [(key: String, value: String)]], from first: Int) {
    self.changes = changes
    self.first = first
    for index in 0..<first { applyChanges(ofFrame: index) }
  }

  mutating func add(_ snapshot: ValueSnapshot, forFrame index: Int) {
    applyChanges(ofFrame: index)
    let actual = snapshot.spelledOut
    func read(_ values: [String: String], _ key: String) -> String { values[key] ?? ValueSnapshot.implied(for: key) }
    if series.count < Self.mostSeries, index < first + Self.mostSearches, searchBudget > 0 {
      let alignment = TreeAlignment(actual: LayerTree(actual), expected: LayerTree(expected))
      searchBudget -= actual.count + alignment.pairsTried
      let found = alignment.changes
      if index == first { causes = Self.causes(found, at: snapshot.locations) }
      for (key, recordedKey) in found.compactMap(\.keys) where series.count < Self.mostSeries {
        guard Double(read(actual, key)) != nil, !series.contains(where: { $0.key == key }) else { continue }
        let history = recorded(recordedKey, before: index)
        series.append(Difference.Series(key: key, expected: history, actual: history))
        recordedKeys.append(recordedKey)
      }
    }
    for place in series.indices {
      series[place].expected.append(read(expected, recordedKeys[place]))
      series[place].actual.append(read(actual, series[place].key))
    }
  }

  private static func causes(_ changes: [TreeAlignment.Change], at locations: [String: SceneLocation]) -> [String] {
    let told = changes.prefix(mostCauses).map { change in
      change.words + (change.layer.flatMap { locations[$0] }.map { " (\($0.file):\($0.line))" } ?? "")
    }
    return told + (changes.count > mostCauses ? ["and \((changes.count - mostCauses).counting("other change"))"] : [])
  }

  private mutating func applyChanges(ofFrame index: Int) {
    for (key, value) in changes[index] ?? [] { expected[key] = value }
  }

  private func recorded(_ key: String, before end: Int) -> [String] {
    var value = ValueSnapshot.implied(for: key)
    return (0..<end).map { index in
      value = changes[index]?.first { $0.key == key }?.value ?? value
      return value
    }
  }
}
