/// Follows the recorded and the rendered values from the first failing frame on.
struct ValueComparison {
  private(set) var causes: [String] = []
  private(set) var series: [Difference.Series] = []
  private let changes: [Int: [(key: String, value: String)]]
  private let first: Int
  private var expected: [String: String] = [:]

  private static let (mostCauses, mostSeries) = (5, 8)

  init(changes: [Int: [(key: String, value: String)]], from first: Int) {
    (self.changes, self.first) = (changes, first)
    for index in 0..<first { applyChanges(ofFrame: index) }
  }

  mutating func add(_ actual: [String: String], forFrame index: Int) {
    applyChanges(ofFrame: index)
    func read(_ values: [String: String], _ key: String) -> String { values[key] ?? ValueSnapshot.implied(for: key) }
    if index == first || series.count < Self.mostSeries {
      let differing = Set(actual.keys).union(expected.keys).filter { read(actual, $0) != read(expected, $0) }.sorted()
      // A layer that came or went is one cause, not one for each of its values.
      let moved = differing.filter {
        $0.hasSuffix(".class") && (actual[$0] == nil || read(expected, $0) == ValueSnapshot.unset)
      }.map { $0.dropLast("class".count) }
      let keys = differing.filter { key in !moved.contains(where: key.hasPrefix) }
      if index == first {
        causes = moved.map { "the layer \($0.dropLast()) is \(actual[$0 + "class"] == nil ? "gone" : "new")" }
        causes += keys.map { "\($0) is \(read(actual, $0)), was \(read(expected, $0))" }
        if causes.count > Self.mostCauses {
          causes = causes.prefix(Self.mostCauses) + ["and \((causes.count - Self.mostCauses).counting("other value"))"]
        }
      }
      for key in keys
      where series.count < Self.mostSeries && Double(read(actual, key)) != nil
        && !series.contains(where: { $0.key == key })
      {
        let history = recorded(key, before: index)
        series.append(Difference.Series(key: key, expected: history, actual: history))
      }
    }
    for place in series.indices {
      series[place].expected.append(read(expected, series[place].key))
      series[place].actual.append(read(actual, series[place].key))
    }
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
