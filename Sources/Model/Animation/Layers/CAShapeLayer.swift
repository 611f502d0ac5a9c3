import FlipbookGraphics
import FlipbookRenderTree
import Foundation

/// The shape of a stroke's ends.
public struct CAShapeLayerLineCap: NamedOption {
  /// The constant's name.
  public let rawValue: String
  /// Makes the constant with this name.
  public init(rawValue: String) { self.rawValue = rawValue }

  /// Flush with the end, or half a circle or half a square beyond it.
  public static let butt = named("butt"), round = named("round"), square = named("square")
}

/// The shape of a stroke's corners.
public struct CAShapeLayerLineJoin: NamedOption {
  /// The constant's name.
  public let rawValue: String
  /// Makes the constant with this name.
  public init(rawValue: String) { self.rawValue = rawValue }

  /// Pointed, rounded or cut off.
  public static let miter = named("miter"), round = named("round"), bevel = named("bevel")
}

/// Fills and strokes a path, above its contents and below its sublayers. The path is not clipped to the bounds.
open class CAShapeLayer: CALayer {
  package override class var kind: LayerKind { .shape }

  /// The outline, in the layer's own coordinates. Only an explicit animation morphs it.
  open var path: CGPath? {
    get { self[path: .path] }
    set { self[path: .path] = newValue }
  }

  /// Fills the path. Black by default.
  open var fillColor: CGColor? {
    get { self[color: .fillColor] }
    set { self[color: .fillColor] = newValue }
  }

  /// What counts as inside the path.
  open var fillRule: CAShapeLayerFillRule {
    get { self[option: .fillRule] }
    set { self[option: .fillRule] = newValue }
  }

  /// Strokes the path.
  open var strokeColor: CGColor? {
    get { self[color: .strokeColor] }
    set { self[color: .strokeColor] = newValue }
  }

  /// Where the stroke starts, as a fraction of the path's length.
  open var strokeStart: CGFloat {
    get { self[number: .strokeStart] }
    set { self[number: .strokeStart] = newValue }
  }

  /// Where the stroke ends, as a fraction of the path's length.
  open var strokeEnd: CGFloat {
    get { self[number: .strokeEnd] }
    set { self[number: .strokeEnd] = newValue }
  }

  /// The stroke's width. It is centred on the path.
  open var lineWidth: CGFloat {
    get { self[number: .lineWidth] }
    set { self[number: .lineWidth] = newValue }
  }

  /// Mitres longer than this many widths are bevelled.
  open var miterLimit: CGFloat {
    get { self[number: .miterLimit] }
    set { self[number: .miterLimit] = newValue }
  }

  /// The shape of the stroke's ends.
  open var lineCap: CAShapeLayerLineCap {
    get { self[option: .lineCap] }
    set { self[option: .lineCap] = newValue }
  }

  /// The shape of the stroke's corners.
  open var lineJoin: CAShapeLayerLineJoin {
    get { self[option: .lineJoin] }
    set { self[option: .lineJoin] = newValue }
  }

  /// Painted and unpainted lengths in turn, or `nil` for a solid stroke.
  open var lineDashPattern: [NSNumber]? {
    get { self[numbers: .lineDashPattern] }
    set { self[numbers: .lineDashPattern] = newValue }
  }

  /// How far into the dash pattern the stroke starts.
  open var lineDashPhase: CGFloat {
    get { self[number: .lineDashPhase] }
    set { self[number: .lineDashPhase] = newValue }
  }
}
