/// Owns a layer and is its delegate, so that the layer animates only inside an animation block.
///
/// Only the members that a subclass may override are here. The rest are in the extensions beside this file.
@preconcurrency @MainActor open class UIView: UIResponder, @MainActor CALayerDelegate {
  /// The layer that shows the view. Its class is ``layerClass``.
  public let layer: CALayer
  /// A layer does not keep its delegate, so the superview keeps the view.
  var keptSubviews: [ObjectIdentifier: UIView] = [:]
  var keptForwarder: ActionForwarder?
  /// The key for which ``customAction`` has just answered `NSNull`.
  var refusedKey: String?
  var ownTintColor: UIColor?
  private var ownBackgroundColor: UIColor?

  /// A number of your own to find the view by.
  open var tag = 0

  /// Which margins and lengths change when the superview's size does.
  open var autoresizingMask: AutoresizingMask = []

  /// Whether a change of size resizes the subviews by their masks.
  open var autoresizesSubviews = true

  /// Answers the search for an action before the view does, as an override of ``action(for:forKey:)`` would; `nil`
  /// leaves it to the view. Not in Apple's API.
  public var customAction: ((_ key: String) -> (any CAAction)?)?

  /// The class of ``layer``. Override it to return a subclass of `CALayer`.
  open class var layerClass: AnyClass { CALayer.self }

  /// Makes a view with this frame.
  public init(frame: CGRect) {
    layer = (Self.layerClass as? CALayer.Type ?? CALayer.self).make()
    super.init()
    if !(Self.layerClass is CALayer.Type) { layer.warn("the layerClass of \(Self.self) is not a class of layer") }
    layer.governingTimeline.withoutActions { layer.frame = frame }
    layer.isOpaque = true
    layer.delegate = self
    layer.setNeedsLayout()
    if Self.self != UIView.self { layer.setNeedsDisplay() }
  }

  /// Makes a view with no size.
  public override convenience init() { self.init(frame: .zero) }

  /// There are no archives to decode, so this fails. It lets subclasses that are written for iOS compile.
  public required init?(coder: NSCoder) { nil }

  deinit {
    var subviews = Array(keptSubviews.values)
    keptSubviews = [:]
    ReleaseQueue.release(&subviews)
  }

  // MARK: The layer's values

  /// The box round the view, in its superview.
  open var frame: CGRect {
    get { layer.frame }
    set { layer.frame = newValue }
  }

  /// The size, and the origin of the view's own coordinates.
  open var bounds: CGRect {
    get { layer.bounds }
    set { layer.bounds = newValue }
  }

  /// The layer's position.
  open var center: CGPoint {
    get { layer.position }
    set { layer.position = newValue }
  }

  /// Applied about the centre.
  open var transform: CGAffineTransform {
    get { layer.affineTransform() }
    set { layer.setAffineTransform(newValue) }
  }

  /// The layer's whole transform.
  open var transform3D: CATransform3D {
    get { layer.transform }
    set { layer.transform = newValue }
  }

  /// The layer's opacity.
  open var alpha: CGFloat {
    get { layer[number: .opacity] }
    set { layer[number: .opacity] = newValue }
  }

  /// Hides the view and its subviews.
  open var isHidden: Bool {
    get { layer.isHidden }
    set { layer.isHidden = newValue }
  }

  /// Clips the subviews to the bounds.
  open var clipsToBounds: Bool {
    get { layer.masksToBounds }
    set { layer.masksToBounds = newValue }
  }

  /// A hint that does not change the picture.
  open var isOpaque: Bool {
    get { layer.isOpaque }
    set { layer.isOpaque = newValue }
  }

  /// The layer's `contentsScale`.
  open var contentScaleFactor: CGFloat {
    get { layer.contentsScale }
    set { layer.contentsScale = newValue }
  }

  /// Fills the bounds.
  open var backgroundColor: UIColor? {
    get {
      ownBackgroundColor.map(resolve) == layer.backgroundColor
        ? ownBackgroundColor : layer.backgroundColor.map(UIColor.init)
    }
    set { (ownBackgroundColor, layer.backgroundColor) = (newValue, newValue.map(resolve)) }
  }

  /// A view whose alpha multiplies this one's.
  open var mask: UIView? { didSet { layer.mask = mask?.layer } }

  /// How the contents are placed when their size is not the view's.
  open var contentMode = ContentMode.scaleToFill {
    didSet { (layer.contentsGravity, layer.needsDisplayOnBoundsChange) = (contentMode.gravity, contentMode == .redraw) }
  }

  /// The view's own tint, or else the nearest superview's, or else the system's blue.
  open var tintColor: UIColor! {
    get { sequence(first: self, next: \.superview).lazy.compactMap(\.ownTintColor).first ?? .systemBlue }
    set { changeTint { ownTintColor = newValue } }
  }

  /// Called when the view's tint changes, its own or the one that it inherits.
  open func tintColorDidChange() {}

  // MARK: The tree

  /// Puts `view` above the other subviews.
  open func addSubview(_ view: UIView) { layer.addSublayer(view.layer) }

  /// Takes the view out of its superview.
  open func removeFromSuperview() { layer.removeFromSuperlayer() }

  /// Called before the superview changes.
  open func willMove(toSuperview newSuperview: UIView?) {}

  /// Called after the superview has changed.
  open func didMoveToSuperview() {}

  /// Called before the view comes on a stage or leaves one.
  open func willMove(toWindow newWindow: UIWindow?) {}

  /// Called after the view has come on a stage or left one.
  open func didMoveToWindow() {}

  /// Called after a subview has been added.
  open func didAddSubview(_ subview: UIView) {}

  /// Called before a subview is removed.
  open func willRemoveSubview(_ subview: UIView) {}

  /// Whether the bounds hold `point`.
  open func point(inside point: CGPoint, with event: UIEvent?) -> Bool { layer.contains(point) }

  /// The frontmost view of this subtree that holds `point` and could be touched. Flipbook itself never asks.
  open func hitTest(_ point: CGPoint, with event: UIEvent?) -> UIView? {
    guard isUserInteractionEnabled, !isHidden, alpha >= 0.01, self.point(inside: point, with: event) else { return nil }
    for view in subviews.reversed() {
      if let hit = view.hitTest(convert(point, to: view), with: event) { return hit }
    }
    return self
  }

  // MARK: Layout and drawing

  /// Lays out the subviews and sublayers. It runs before a commit if the bounds or the subviews have changed.
  open func layoutSubviews() {}

  /// Asks for ``layoutSubviews()`` before the next commit.
  open func setNeedsLayout() { layer.setNeedsLayout() }

  /// Runs the layouts that are due now. Inside an animation block, what they change is animated.
  open func layoutIfNeeded() { layer.layoutIfNeeded() }

  /// The size that the view would like, with ``noIntrinsicMetric`` for a side that it does not mind.
  open var intrinsicContentSize: CGSize { CGSize(width: Self.noIntrinsicMetric, height: Self.noIntrinsicMetric) }

  /// Inert: only Auto Layout would act on it.
  open func invalidateIntrinsicContentSize() {}

  /// The size that suits the view's contents, given `size` to fit in.
  open func sizeThatFits(_ size: CGSize) -> CGSize { bounds.size }

  /// Takes the size that ``sizeThatFits(_:)`` gives, keeping the frame's origin.
  open func sizeToFit() { frame.size = sizeThatFits(bounds.size) }

  /// Draws the view's contents in the current context.
  open func draw(_ rect: CGRect) {}

  /// Asks for ``draw(_:)`` before the next commit.
  open func setNeedsDisplay() { layer.setNeedsDisplay() }

  // MARK: As the layer's delegate

  /// `NSNull` outside an animation block. Inside one, a `CABasicAnimation` with its timing for the keys that views animate.
  open func action(for layer: CALayer, forKey event: String) -> (any CAAction)? {
    let custom = customAction?(event)
    refusedKey = custom is NSNull ? event : nil
    return custom ?? AnimationBlock.innermost(for: layer)?.action(for: layer, forKey: event) ?? NSNull()
  }

  /// Has the layer draw itself.
  open func display(_ layer: CALayer) { layer.drawContents() }

  /// Runs before the view draws. It does nothing here.
  open func layerWillDraw(_ layer: CALayer) {}

  /// Calls ``draw(_:)`` with `ctx` as the current context.
  open func draw(_ layer: CALayer, in ctx: CGContext) {
    UIGraphicsPushContext(ctx)
    draw(layer.bounds)
    UIGraphicsPopContext()
  }

  /// Calls ``layoutSubviews()``.
  open func layoutSublayers(of layer: CALayer) {
    if layer === self.layer { layoutSubviews() }
  }
}

/// The view that holds a stage's root view.
public final class UIWindow: UIView {}
