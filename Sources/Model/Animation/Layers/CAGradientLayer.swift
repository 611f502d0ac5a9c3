import FlipbookRenderTree
import Foundation

/// Fills its rounded bounds with a gradient, above the background colour.
open class CAGradientLayer: CALayer {
  package override class var kind: LayerKind { .gradient }

  /// At least two `CGColor`s. They are blended with straight alpha.
  open var colors: [Any]? {
    get { values[.colors].any as? [Any] }
    set { assign(Value(any: newValue), to: LayerKeyPath(.colors), named: "colors") }
  }

  /// Where each colour lies, from 0 to 1, or `nil` to space them evenly.
  open var locations: [NSNumber]? {
    get { self[numbers: .locations] }
    set { self[numbers: .locations] = newValue }
  }

  /// The start of an axial gradient, or the centre of another, in fractions of the bounds.
  open var startPoint: CGPoint {
    get { self[point: .startPoint] }
    set { self[point: .startPoint] = newValue }
  }

  /// The end of an axial gradient, the corner of a radial one, or where a conic one starts to turn.
  open var endPoint: CGPoint {
    get { self[point: .endPoint] }
    set { self[point: .endPoint] = newValue }
  }

  /// The gradient's form.
  open var type: CAGradientLayerType {
    get { self[option: .gradientType] }
    set { self[option: .gradientType] = newValue }
  }
}
