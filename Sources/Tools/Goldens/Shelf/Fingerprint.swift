import FlipbookCore
import FlipbookSupport

/// The values of a first frame, by which a file that has been renamed is told from others.
package struct Fingerprint {
  private let values: Set<String>

  /// One that resembles nothing.
  package init() { values = [] }

  @MainActor package init(_ stage: Stage) throws(FlipbookError) {
    try stage.advance(to: stage.time)
    self.init(ValueSnapshot().apply(ValueSampler(stage).sample(), spelling: true))
  }

  package init(golden path: String) {
    self.init((try? Sidecar.read(Sidecar.path(for: path)))?.values.changes?[0] ?? [])
  }

  /// A key counts by itself too, so that a layer whose values have all changed is still the same layer.
  private init(_ changes: [ValueLog.Change]) { values = Set(changes.flatMap { [$0.key, "\($0.key) \($0.value)"] }) }

  /// From 0 to 1.
  package func resemblance(to other: Fingerprint) -> Double {
    let shared = values.intersection(other.values).count
    return Double(shared) / Double(max(values.count + other.values.count - shared, 1))
  }
}
