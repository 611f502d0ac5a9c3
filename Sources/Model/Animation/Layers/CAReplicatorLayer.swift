import FlipbookGraphics
import FlipbookRenderTree
import FlipbookSupport

/// Draws its sublayers several times, each copy moved, tinted and delayed a step further.
open class CAReplicatorLayer: CALayer {
  package override class var kind: LayerKind { .replicator }

  /// How often the sublayers are drawn, the original included.
  open var instanceCount: Int {
    get { Int(values[.instanceCount].number.clamped(to: -1e18...1e18)) }
    set { change(.instanceCount, to: .number(Double(newValue))) }
  }

  /// How much later each copy runs than the one before.
  open var instanceDelay: CFTimeInterval {
    get { values[.instanceDelay].number }
    set { change(.instanceDelay, to: .number(newValue)) }
  }

  /// Takes each copy to the next, about the layer's centre.
  open var instanceTransform: CATransform3D {
    get { self[transform: .instanceTransform] }
    set { self[transform: .instanceTransform] = newValue }
  }

  /// Multiplies the first copy's colours.
  open var instanceColor: CGColor? {
    get { self[color: .instanceColor] }
    set { self[color: .instanceColor] = newValue }
  }

  /// Added to the colour's red for each copy.
  open var instanceRedOffset: Float {
    get { self[float: .instanceRedOffset] }
    set { self[float: .instanceRedOffset] = newValue }
  }

  /// Added to the colour's green for each copy.
  open var instanceGreenOffset: Float {
    get { self[float: .instanceGreenOffset] }
    set { self[float: .instanceGreenOffset] = newValue }
  }

  /// Added to the colour's blue for each copy.
  open var instanceBlueOffset: Float {
    get { self[float: .instanceBlueOffset] }
    set { self[float: .instanceBlueOffset] = newValue }
  }

  /// Added to the colour's alpha for each copy.
  open var instanceAlphaOffset: Float {
    get { self[float: .instanceAlphaOffset] }
    set { self[float: .instanceAlphaOffset] = newValue }
  }

  /// Whether the layer acts as a ``CATransformLayer`` does, so that its copies keep their depth.
  open var preservesDepth: Bool {
    get { self[flag: .preservesDepth] }
    set { self[flag: .preservesDepth] = newValue }
  }
}

/// Holds sublayers in 3D without flattening them. It draws nothing itself, and its opacity applies to each sublayer.
///
/// The sublayers are drawn from far to near by their centres; they do not cut through one another.
open class CATransformLayer: CALayer {
  package override class var kind: LayerKind { .transform }
}
