/// The values of an animation that Core Animation's keyframes cannot express, such as a path that is trimmed by length.
///
/// It stands for a keyframe at every instant, of which only those that are drawn are worked out. Importers make these,
/// and users cannot, so sampling still calls no user's code.
package final class ComputedTrack: Sendable {
  /// A pure function of the animation's progress.
  let value: @Sendable (Double) -> Value
  /// In fractions of the duration.
  package let changes: Changes

  package init(changes: Changes, value: @escaping @Sendable (Double) -> Value) {
    self.changes = changes
    self.value = value
  }
}
