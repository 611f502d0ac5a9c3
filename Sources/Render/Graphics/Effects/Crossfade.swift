/// A linear mix of a group's items and its operand.
package struct Crossfade: GroupEffect {
  /// Out of 255.
  private let level: UInt32

  package init(progress: Double) { level = Pixel.level(progress) }

  package var route: EffectRoute { .mix(level) }
}
