import FlipbookAnimation
import FlipbookControls
import FlipbookFiles
import FlipbookLottieLayer
import FlipbookRenderTree
import FlipbookViews

/// What `type` can be for a layer.
package enum LayerType: String, CaseIterable, Sendable {
  case layer, shape, gradient, text, replicator, transform, emitter, view, label, imageView, visualEffectView, stack
  case lottie, svg, code

  var isView: Bool {
    self == .view || self == .label || self == .imageView || self == .visualEffectView || self == .stack
  }
  var showsFile: Bool { self == .lottie || self == .svg }
  /// Whether it may be a group of shapes, and so has a `strokeEnd` for them all.
  var drawsOn: Bool { self == .layer || self == .view || showsFile }
  var kind: LayerKind { LayerKind(rawValue: rawValue) ?? .layer }

  @MainActor package init(of layer: CALayer) {
    switch layer.view {
    case is UILabel: self = .label
    case is UIImageView: self = .imageView
    case is UIVisualEffectView: self = .visualEffectView
    case is UIStackView: self = .stack
    case .some: self = .view
    case nil where layer is CodeLayer: self = .code
    case nil where layer is FileLayer: self = layer is LottieLayer ? .lottie : .svg
    case nil: self = LayerType(rawValue: type(of: layer).kind.rawValue) ?? .layer
    }
  }

  /// A new layer, and its view if it has one.
  @MainActor func make() -> (layer: CALayer, view: UIView?) {
    func backed(by view: UIView) -> (CALayer, UIView?) { (view.layer, view) }
    return switch self {
    case .layer: (CALayer(), nil)
    case .shape: (CAShapeLayer(), nil)
    case .gradient: (CAGradientLayer(), nil)
    case .text: (CATextLayer(), nil)
    case .replicator: (CAReplicatorLayer(), nil)
    case .transform: (CATransformLayer(), nil)
    case .emitter: (CAEmitterLayer(), nil)
    case .lottie: (LottieLayer(), nil)
    case .svg: (SVGLayer(), nil)
    case .code: (CodeLayer(), nil)
    case .visualEffectView: backed(by: UIVisualEffectView(effect: nil))
    case .stack: backed(by: UIStackView())
    case .view: backed(by: UIView())
    case .label: backed(by: AnimatedLabel())
    case .imageView: backed(by: UIImageView())
    }
  }
}
