import FlipbookKernelTypes

/// Something that a group does to its items. Each effect is one file, and no walk over a display list knows which it is.
package protocol GroupEffect: Equatable, Sendable {
  var route: EffectRoute { get }
  /// Whether it can draw outside its items.
  var spreads: Bool { get }
  /// A box round what it draws, given one round its items. Its route must keep within this.
  func reach(from content: Rect?) -> Rect?
  /// The effect after `transform`, as it acts near `point`.
  func transformed(by transform: Projection, near point: Vector) -> Self
  /// The effect when each of its items' paints is multiplied by `tint`, as a replicator does. That comes before it.
  func multiplied(by tint: Pixel) -> Self
}

/// The ways in which the rasterizer can draw an effect.
package enum EffectRoute: Sendable {
  /// A blurred copy of the items' alpha goes under them.
  case underlay(Shadow)
  /// The picture moves towards the operand's, by so much of 255.
  case mix(UInt32)
  /// The items are drawn on a clear picture, whose pixels are then changed one by one.
  case filter(any PixelFilter)
}

extension GroupEffect {
  package var spreads: Bool { false }
  package func reach(from content: Rect?) -> Rect? { content }
  package func transformed(by transform: Projection, near point: Vector) -> Self { self }
  package func multiplied(by tint: Pixel) -> Self { self }

  func equals(_ other: any GroupEffect) -> Bool { self == other as? Self }
}

/// An effect whose result for a pixel depends on that pixel alone, such as a colour matrix. A clear one stays clear.
package protocol PixelFilter: GroupEffect {
  func apply(to picture: Surface, _ window: Window, kernels: any Kernels)
}

extension PixelFilter {
  package var route: EffectRoute { .filter(self) }
}
