import FlipbookAnimation
import FlipbookGraphics
import FlipbookViews
import Foundation

/// One of the small signs in the system's own views, in the tint. They are paths, so that these views need no font.
package final class GlyphView: UIView, AppearanceFollowing {
  package enum Glyph {
    case back, forward, check, plus, minus, cross, grip, magnifier, info, dots

    /// The size, the width of the line, and the points of each stroke.
    fileprivate var drawing: (size: Vector, width: Double, strokes: [[Vector]]) {
      switch self {
      case .back: ([12, 20], 3, [[[10.5, 1.5], [1.8, 10], [10.5, 18.5]]])
      case .forward: ([7.5, 12], 2, [[[1, 1], [6.3, 6], [1, 11]]])
      case .check: ([15, 14], 2.2, [[[1.1, 7.6], [5.4, 12.8], [13.9, 1.2]]])
      case .plus: ([18, 18], 1.8, [[[1, 9], [17, 9]], [[9, 1], [9, 17]]])
      case .minus: ([18, 18], 1.8, [[[1, 9], [17, 9]]])
      case .cross: ([15, 15], 1.9, [[[1, 1], [14, 14]], [[14, 1], [1, 14]]])
      case .grip: ([22, 10], 1.5, [1.0, 5, 9].map { [[1, $0], [21, $0]] })
      case .magnifier: ([16, 16], 1.6, [Self.ring(at: [6.5, 6.5], radius: 5.6), [[10.8, 10.8], [15, 15]]])
      case .info:
        ([22, 22], 1.6, [Self.ring(at: [11, 11], radius: 10.2), [[11, 10], [11, 16]], [[11, 6.2], [11, 6.6]]])
      case .dots: ([20, 4], 3.6, [2.0, 10, 18].map { [[$0, 2], [$0 + 0.01, 2]] })
      }
    }

    private static func ring(at center: Vector, radius: Double) -> [Vector] {
      (0...48).map { center + Vector(angle: Double($0) * .pi / 24) * radius }
    }
  }

  private let size: CGSize

  package init(_ glyph: Glyph, color: UIColor? = nil, scale: Double = 1) {
    let drawing = glyph.drawing
    size = (drawing.size * scale).cgSize
    super.init(frame: CGRect(origin: .zero, size: size))
    let path = CGMutablePath()
    for stroke in drawing.strokes { path.addLines(between: stroke.map { ($0 * scale).cgPoint }) }
    shape?.path = path
    shape?.lineWidth = drawing.width * max(scale, 0.9)
    shape?.lineCap = .round
    shape?.lineJoin = .round
    shape?.fillColor = nil
    isUserInteractionEnabled = false
    tintColor = color
    showAppearance()
  }

  package required init?(coder: NSCoder) { nil }

  /// A white sign on a disc.
  package static func badge(_ glyph: Glyph, on color: UIColor) -> UIView {
    let disc = UIView.shape(size: [22, 22], radius: 11, color: color)
    let sign = GlyphView(glyph, color: .white, scale: 0.62)
    sign.center = CGPoint(x: 11, y: 11)
    disc.addSubview(sign)
    return disc
  }

  package override class var layerClass: AnyClass { CAShapeLayer.self }
  private var shape: CAShapeLayer? { layer as? CAShapeLayer }
  package override var intrinsicContentSize: CGSize { size }
  package override func tintColorDidChange() { showAppearance() }
  package func showAppearance() { shape?.strokeColor = resolve(tintColor) }
}

extension UIView {
  /// A rounded rectangle that takes no touches.
  package static func shape(size: Vector = .zero, radius: CGFloat = 0, color: UIColor? = nil) -> UIView {
    let view = UIView(frame: CGRect(origin: .zero, size: size.cgSize))
    view.layer.cornerRadius = radius
    view.backgroundColor = color
    view.isUserInteractionEnabled = false
    return view
  }

  /// A white one with a shadow, as a switch and a slider have.
  static func knob(diameter: CGFloat) -> UIView {
    let knob = shape(size: Vector(repeating: diameter), radius: diameter / 2, color: .white)
    knob.layer.shadowOpacity = 0.15
    knob.layer.shadowRadius = 4
    knob.layer.shadowOffset = CGSize(width: 0, height: 3)
    return knob
  }

  /// The thickness of a line of one pixel.
  package var hairline: CGFloat { 1 / traits.scale }

  /// Keeps the view at its intrinsic size on those axes, as the system's controls are.
  func hug(_ axes: NSLayoutConstraint.Axis...) {
    for axis in axes { setContentHuggingPriority(.defaultHigh, for: axis) }
  }
}
