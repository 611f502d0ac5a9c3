import FlipbookSupport

/// Follows the recorded and the rendered values from the first failing frame on.
struct ValueComparison {
  struct Cause {
    let words: String
    /// Where its layer is declared.
    let location: SceneLocation?
    let value: (layer: String, keyPath: String)?
    /// Whether the golden's value changes in this very frame.
    let isOverdue: Bool
  }

  let first: Int
  /// What differs at the first failing frame. Where the golden lacks some values of that, a later one may tell more.
  private(set) var causes: [Cause] = []
  private(set) var causeFrame: Int
  /// Whether the golden lacks some values of the first failing frame.
  private(set) var hasGaps = false
  private(set) var series: [Difference.Series] = []
  /// Each series' key in the golden.
  private var recordedKeys: [String] = []
  private let changes: [Int: [ValueLog.Change]]
  private var expected: [String: String] = [:]
  private var actual: [String: String] = [:]
  /// The keys whose expected values are not known.
  private var gaps: Set<String> = []

  private static let mostSeries = 8
  /// Looking for further values to plot lines the trees up again, so it stops after this many values and pairs.
  private var searchBudget = 1_000_000
  private static let mostSearches = 120

  init(with changes: [Int: [ValueLog.Change]], from first: Int) {
    self.changes = changes
    self.first = first
    causeFrame = first
    for index in 0..<first { applyChanges(ofFrame: index) }
  }

  mutating func add(
    _ snapshot: ValueSnapshot, changing changed: [ValueLog.Change], forFrame index: Int, isFailing: Bool
  ) {
    applyChanges(ofFrame: index)
    if index == first {
      actual = snapshot.spelledOut
      hasGaps = !gaps.isEmpty
    }
    for (key, value) in changed { actual[key] = value }
    let seeksCause = index == first || (hasGaps && causes.isEmpty && isFailing && gaps.isEmpty)
    let seeksSeries = series.count < Self.mostSeries && index < first + Self.mostSearches && searchBudget > 0
    if seeksCause || seeksSeries {
      var known = expected
      for key in gaps { known[key] = actual[key] }
      let alignment = TreeAlignment(actual: LayerTree(actual), expected: LayerTree(known))
      searchBudget -= actual.count + alignment.pairsTried
      let found = alignment.changes
      if seeksCause { takeCauses(found, of: snapshot, frame: index) }
      startSeries(for: found, frame: index)
    }
    for place in series.indices {
      series[place].expected.append(Self.value(of: recordedKeys[place], in: expected))
      series[place].actual.append(Self.value(of: series[place].key, in: actual))
    }
  }

  private static func value(of key: String, in values: [String: String]) -> String {
    values[key] ?? ValueSnapshot.implied(for: key)
  }

  private mutating func takeCauses(_ found: [TreeAlignment.Change], of snapshot: ValueSnapshot, frame: Int) {
    let locations = snapshot.locations
    let due = Set((frame > 0 ? changes[frame] ?? [] : []).map(\.key))
    causeFrame = frame
    causes = found.map { change in
      Cause(
        words: change.words, location: change.layer.flatMap { locations[$0] }, value: change.value,
        isOverdue: change.keys.map { due.contains($0.expected) } ?? false)
    }
  }

  private mutating func startSeries(for found: [TreeAlignment.Change], frame: Int) {
    for (key, recordedKey) in found.compactMap(\.keys) where series.count < Self.mostSeries {
      guard Double(Self.value(of: key, in: actual)) != nil, !series.contains(where: { $0.key == key }) else { continue }
      // A value can differ for long before that shows.
      let unseen = Array(repeating: ValueLog.unknown, count: frame)
      series.append(Difference.Series(key: key, expected: recorded(recordedKey, before: frame), actual: unseen))
      recordedKeys.append(recordedKey)
    }
  }

  private mutating func applyChanges(ofFrame index: Int) {
    for (key, value) in changes[index] ?? [] {
      expected[key] = value
      if value == ValueLog.unknown { gaps.insert(key) } else { gaps.remove(key) }
    }
  }

  private func recorded(_ key: String, before end: Int) -> [String] {
    var value = ValueSnapshot.implied(for: key)
    return (0..<end).map { index in
      value = changes[index]?.first { $0.key == key }?.value ?? value
      return value
    }
  }
}
