import FlipbookAnimation
import FlipbookGraphics
import FlipbookRenderTree
import FlipbookSupport
import Foundation

/// Owns a layer and is its delegate, so that the layer animates only inside an animation block.
///
/// Swift allows an override only of what is in the class itself, so all that is open on iOS is here, and the workings
/// are in the extensions beside this file.
@preconcurrency @MainActor open class UIView: UIResponder, @MainActor CALayerDelegate {
  package nonisolated(unsafe) let backingLayer: CALayer
  /// A layer does not keep its delegate, so the superview keeps the view.
  var keptSubviews: [ObjectIdentifier: UIView] = [:]
  var keptForwarder: ActionForwarder?
  /// The key for which ``customAction`` has just answered `NSNull`.
  var refusedKey: String?
  /// Keys of its own layer that a block animates, beside those that it does for all views.
  package var keysAnimatedInBlocks: [String] = []
  var ownTintColor: UIColor?
  var ownTintMode = TintAdjustmentMode.automatic
  var background: ResolvedColor?
  var earlierBackground: ResolvedColor?
  /// What this view and those above it have in place of the stage's traits.
  nonisolated(unsafe) var forcedTraits = UITraitOverrides()
  /// Those that the view was made in, or was last told of.
  var shownTraits = Timeline.current.views.traits

  var recognizers: [UIGestureRecognizer] = []
  package internal(set) weak var controller: UIViewController?
  var layoutItem: LayoutItem?
  /// Only the highest view that has an item has one.
  var layoutEngine: LayoutEngine?
  /// Whether this view or one below it has ever had a ``layoutItem``. Auto Layout passes over all others.
  var hasLayoutInside = false
  var announcedSafeArea = UIEdgeInsets.zero
  /// Whether the constraints inside the view are solved apart from those round it, as for a list's cell.
  package var isLayoutRoot = false

  /// The layer that shows the view. Its class is ``layerClass``.
  open var layer: CALayer { backingLayer }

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
    let layer = (Self.layerClass as? CALayer.Type ?? CALayer.self).make()
    backingLayer = layer
    super.init()
    if !(Self.layerClass is CALayer.Type) { layer.warn("the layerClass of \(Self.self) is not a class of layer") }
    layer.governingTimeline.withoutActions { layer.frame = frame }
    layer.isOpaque = true
    layer.delegate = self
    layer.setNeedsLayout()
    if Self.self != UIView.self { layer.setNeedsDisplay() }
    if Self.requiresConstraintBasedLayout { setNeedsUpdateConstraints() }
  }

  /// Makes a view with no size.
  public override convenience init() { self.init(frame: .zero) }

  // This lets `T()` and `T(frame:)` reach a subclass's initialisers: see `Constructible`.
  @_silgen_name("flipbook_view_make") @usableFromInline convenience init(forMakeWith frame: CGRect) {
    self.init(frame: frame)
  }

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

  /// The layer's anchor point.
  open var anchorPoint: CGPoint {
    get { layer.anchorPoint }
    set { layer.anchorPoint = newValue }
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
      background?.shown == layer.backgroundColor ? background?.color : layer.backgroundColor.map(UIColor.init)
    }
    set {
      if background?.color.pattern !== newValue?.pattern {
        layer.needsDisplayOnBoundsChange = newValue?.pattern != nil || contentMode == .redraw
        layer.setNeedsDisplay()
      }
      earlierBackground = background
      showBackground(newValue)
    }
  }

  /// A view whose alpha multiplies this one's.
  open var mask: UIView? { didSet { layer.mask = mask?.layer } }

  /// How the contents are placed when their size is not the view's.
  open var contentMode = ContentMode.scaleToFill {
    didSet {
      layer.contentsGravity = contentMode.gravity
      layer.needsDisplayOnBoundsChange = contentMode == .redraw
    }
  }

  /// The view's own tint, or else the nearest superview's, or else the system's blue.
  open var tintColor: UIColor! {
    get {
      let tint = viewsUpwards.compactMap(\.ownTintColor).first ?? .systemBlue
      return tintAdjustmentMode == .dimmed ? tint.dimmed : tint
    }
    set { changeTint { ownTintColor = newValue } }
  }

  /// Whether the tint is grey. `automatic`, the default, reads back as the superview's mode, or else as `normal`.
  open var tintAdjustmentMode: TintAdjustmentMode {
    get { viewsUpwards.map(\.ownTintMode).first { $0 != .automatic } ?? .normal }
    set { changeTint { ownTintMode = newValue } }
  }

  /// Called when the view's tint changes, its own or the one that it inherits.
  open func tintColorDidChange() {}

  // MARK: The tree

  /// Puts `view` above the other subviews.
  open func addSubview(_ view: UIView) { layer.addSublayer(view.layer) }

  /// Takes the view out of its superview.
  open func removeFromSuperview() { layer.removeFromSuperlayer() }

  /// The view that holds this one.
  open var superview: UIView? { layer.superlayer?.view }

  /// The views that this one holds, from back to front.
  open var subviews: [UIView] { layer.sublayers?.compactMap(\.view) ?? [] }

  /// The window of the stage that the view is on.
  open var window: UIWindow? {
    layer.timeline == nil ? nil : layer.lineage.lazy.compactMap { $0.view as? UIWindow }.first
  }

  /// The traits of the view's stage, with the overrides that the view has or inherits.
  open var traitCollection: UITraitCollection { UITraitCollection(traits) }

  /// Gives the view and all inside it traits of their own.
  open var traitOverrides = UITraitOverrides() { didSet { inheritTraits() } }

  /// Gives the view and all inside it an appearance of their own.
  open var overrideUserInterfaceStyle = UIUserInterfaceStyle.unspecified { didSet { inheritTraits() } }

  /// Puts `view` at `index` among the subviews.
  open func insertSubview(_ view: UIView, at index: Int) {
    // The back is behind the view's own sublayers too.
    guard index > 0 else { return layer.insert(view.layer, at: 0) }
    guard let above = subviews.filter({ $0 !== view }).dropFirst(index).first else { return addSubview(view) }
    insertSubview(view, belowSubview: above)
  }

  /// Puts `view` just above `siblingSubview`.
  open func insertSubview(_ view: UIView, aboveSubview siblingSubview: UIView) {
    layer.insertSublayer(view.layer, above: siblingSubview.layer)
  }

  /// Puts `view` just below `siblingSubview`.
  open func insertSubview(_ view: UIView, belowSubview siblingSubview: UIView) {
    layer.insertSublayer(view.layer, below: siblingSubview.layer)
  }

  /// Moves a subview above the others.
  open func bringSubviewToFront(_ view: UIView) {
    if view.superview === self { layer.insert(view.layer, at: .max) }
  }

  /// Moves a subview below the others.
  open func sendSubviewToBack(_ view: UIView) {
    if view.superview === self { layer.insert(view.layer, at: 0) }
  }

  /// Whether this is `view`, or lies anywhere inside it.
  open func isDescendant(of view: UIView) -> Bool { layer.lineage.contains { $0 === view.layer } }

  /// The first view of this subtree that has `tag`.
  open func viewWithTag(_ tag: Int) -> UIView? { viewsInSubtree.first { $0.tag == tag } }

  /// A point in this view's coordinates, in `view`'s or else the window's.
  open func convert(_ point: CGPoint, to view: UIView?) -> CGPoint { layer.convert(point, to: view?.layer) }

  /// A point in `view`'s coordinates or else the window's, in this view's.
  open func convert(_ point: CGPoint, from view: UIView?) -> CGPoint { layer.convert(point, from: view?.layer) }

  /// The box, in `view`'s coordinates, round a rectangle in this view's.
  open func convert(_ rect: CGRect, to view: UIView?) -> CGRect { layer.convert(rect, to: view?.layer) }

  /// The box, in this view's coordinates, round a rectangle in `view`'s.
  open func convert(_ rect: CGRect, from view: UIView?) -> CGRect { layer.convert(rect, from: view?.layer) }

  /// Swaps two subviews' places.
  open func exchangeSubview(at index1: Int, withSubviewAt index2: Int) {
    let views = subviews
    guard views.indices.contains(index1), views.indices.contains(index2), index1 != index2 else { return }
    let low = min(index1, index2)
    let high = max(index1, index2)
    insertSubview(views[low], aboveSubview: views[high])
    insertSubview(views[high], at: low)
  }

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

  // MARK: Touches

  /// The view's controller, or else the superview.
  open override var next: UIResponder? { controller ?? superview }

  /// The recognisers of the touches in this view and its subviews.
  open var gestureRecognizers: [UIGestureRecognizer]? {
    get { recognizers.isEmpty ? nil : recognizers }
    set {
      recognizers.forEach(removeGestureRecognizer)
      newValue?.forEach(addGestureRecognizer)
    }
  }

  /// Attaches a recogniser, taking it from any other view.
  open func addGestureRecognizer(_ gestureRecognizer: UIGestureRecognizer) {
    gestureRecognizer.view?.removeGestureRecognizer(gestureRecognizer)
    recognizers.append(gestureRecognizer)
    gestureRecognizer.view = self
  }

  /// Detaches a recogniser, and cancels its gesture.
  open func removeGestureRecognizer(_ gestureRecognizer: UIGestureRecognizer) {
    guard gestureRecognizer.view === self else { return }
    recognizers.removeAll { $0 === gestureRecognizer }
    gestureRecognizer.cancel()
    gestureRecognizer.view = nil
  }

  /// Whether a gesture that is made of touches in this view may begin.
  open func gestureRecognizerShouldBegin(_ gestureRecognizer: UIGestureRecognizer) -> Bool { true }

  /// Whether the bounds hold `point`.
  open func point(inside point: CGPoint, with event: UIEvent?) -> Bool { layer.contains(point) }

  /// The frontmost view of this subtree that holds `point` and can be touched.
  open func hitTest(_ point: CGPoint, with event: UIEvent?) -> UIView? {
    guard isUserInteractionEnabled, !isHidden, alpha >= 0.01, self.point(inside: point, with: event) else { return nil }
    for view in subviews.reversed() {
      if let hit = view.hitTest(view.layer.pointOnScreen(point) ?? convert(point, to: view), with: event) { return hit }
    }
    return self
  }

  // MARK: Layout and drawing

  /// How much of each side lies outside the stage's safe area, with what view controllers add to that.
  open var safeAreaInsets: UIEdgeInsets { safeArea(framedBy: \.untransformedFrame) }

  /// Called before a layout in which ``safeAreaInsets`` has changed.
  open func safeAreaInsetsDidChange() {}

  /// The room that contents leave at each side, with the safe area. By default 8 points, and none in a stack.
  open var layoutMargins: UIEdgeInsets {
    get { margins(framedBy: \.untransformedFrame) }
    set {
      guard item.margins != newValue else { return }
      item.margins = newValue
      insetsDidChange()
      layoutMarginsDidChange()
    }
  }

  /// The same by the direction of reading.
  open var directionalLayoutMargins: NSDirectionalEdgeInsets {
    get {
      let margins = layoutMargins
      let sides = isRightToLeft ? (margins.right, margins.left) : (margins.left, margins.right)
      return NSDirectionalEdgeInsets(top: margins.top, leading: sides.0, bottom: margins.bottom, trailing: sides.1)
    }
    set { layoutMargins = UIEdgeInsets(newValue, isRightToLeft: isRightToLeft) }
  }

  /// Whether the margins grow to keep clear of the superview's.
  open var preservesSuperviewLayoutMargins: Bool {
    get { layoutItem?.keepsSuperviewMargins ?? false }
    set {
      item.keepsSuperviewMargins = newValue
      insetsDidChange()
    }
  }

  /// Whether the margins start from the safe area, as they do by default.
  open var insetsLayoutMarginsFromSafeArea: Bool {
    get { layoutItem?.addsSafeAreaToMargins ?? true }
    set {
      item.addsSafeAreaToMargins = newValue
      insetsDidChange()
    }
  }

  /// Called when ``layoutMargins`` has changed.
  open func layoutMarginsDidChange() {}

  /// With `forceRightToLeft`, a button, a stack and the constraints in this view run from the right.
  open var semanticContentAttribute = UISemanticContentAttribute.unspecified {
    didSet {
      setNeedsLayout()
      if layoutItem != nil { setNeedsSolving() }
    }
  }

  /// From left to right, unless the other way is forced.
  open var effectiveUserInterfaceLayoutDirection: UIUserInterfaceLayoutDirection {
    Self.userInterfaceLayoutDirection(for: semanticContentAttribute)
  }

  /// The direction that a view with this attribute has.
  open class func userInterfaceLayoutDirection(for attribute: UISemanticContentAttribute)
    -> UIUserInterfaceLayoutDirection
  {
    attribute == .forceRightToLeft ? .rightToLeft : .leftToRight
  }

  /// Lays out the subviews and sublayers. It runs before a commit if the bounds or the subviews have changed.
  open func layoutSubviews() {}

  /// Asks for ``layoutSubviews()`` before the next commit.
  open func setNeedsLayout() { layer.setNeedsLayout() }

  /// Runs the layouts that are due now. Inside an animation block, what they change is animated.
  open func layoutIfNeeded() { layOutNow() }

  /// The size that the view would like, with ``noIntrinsicMetric`` for a side that it does not mind.
  open var intrinsicContentSize: CGSize { CGSize(width: Self.noIntrinsicMetric, height: Self.noIntrinsicMetric) }

  /// Has Auto Layout ask for ``intrinsicContentSize`` again.
  open func invalidateIntrinsicContentSize() {
    guard let item = layoutItem, item.intrinsicSize.take() != nil else { return }
    item.wrappedSize = nil
    setNeedsSolving()
  }

  /// The size that suits the view's contents, given `size` to fit in.
  open func sizeThatFits(_ size: CGSize) -> CGSize { bounds.size }

  /// Takes the size that ``sizeThatFits(_:)`` gives, keeping the frame's origin.
  open func sizeToFit() { frame.size = sizeThatFits(bounds.size) }

  /// Draws the view's contents in the current context.
  open func draw(_ rect: CGRect) {}

  /// Asks for ``draw(_:)`` before the next commit.
  open func setNeedsDisplay() { layer.setNeedsDisplay() }

  /// The same as ``setNeedsDisplay()``: all of the view is drawn again.
  open func setNeedsDisplay(_ rect: CGRect) { setNeedsDisplay() }

  /// A view that shows this one as it is on screen now, or as it will be after the next commit.
  open func snapshotView(afterScreenUpdates afterUpdates: Bool) -> UIView? {
    makeSnapshot(of: bounds, afterUpdates: afterUpdates, hasCaps: false)
  }

  /// The same for a part of the view. All of it stretches, whatever `capInsets` is.
  open func resizableSnapshotView(
    from rect: CGRect, afterScreenUpdates afterUpdates: Bool, withCapInsets capInsets: UIEdgeInsets
  ) -> UIView? {
    makeSnapshot(of: rect, afterUpdates: afterUpdates, hasCaps: capInsets != .zero)
  }

  /// Draws the view as it is on screen in the current context, scaled to `rect`.
  @discardableResult open func drawHierarchy(in rect: CGRect, afterScreenUpdates afterUpdates: Bool) -> Bool {
    UIGraphicsGetCurrentContext().map { drawOnScreenLook(in: $0, from: bounds, to: rect, afterUpdates: afterUpdates) }
      ?? false
  }

  // MARK: Auto Layout

  /// Whether the view keeps the frame that it is given. Turn it off for a view that constraints are to place.
  open var translatesAutoresizingMaskIntoConstraints: Bool {
    get { layoutItem?.placement != .constraints }
    set {
      guard newValue != translatesAutoresizingMaskIntoConstraints else { return }
      item.placement = newValue ? .frame : .constraints
      rejoinLayout()
    }
  }

  /// Whether ``updateConstraints()`` is called although nothing has asked for it.
  open class var requiresConstraintBasedLayout: Bool { false }

  /// The active constraints that this view keeps: those whose items it is the nearest to hold.
  open var constraints: [NSLayoutConstraint] { layoutItem?.held.elements ?? [] }

  /// Activates a constraint, and keeps it.
  open func addConstraint(_ constraint: NSLayoutConstraint) { constraint.install(on: self) }

  /// Activates several.
  open func addConstraints(_ constraints: [NSLayoutConstraint]) { constraints.forEach(addConstraint) }

  /// Deactivates a constraint that this view keeps.
  open func removeConstraint(_ constraint: NSLayoutConstraint) {
    if constraint.holder === self { constraint.uninstall() }
  }

  /// Deactivates several.
  open func removeConstraints(_ constraints: [NSLayoutConstraint]) { constraints.forEach(removeConstraint) }

  /// Changes the view's constraints. It runs before a layout, after the subviews', if it has been asked for.
  open func updateConstraints() {}

  /// Asks for ``updateConstraints()``.
  open func setNeedsUpdateConstraints() {
    item.needsUpdate = true
    setNeedsSolving()
  }

  /// Whether ``updateConstraints()`` has been asked for.
  open func needsUpdateConstraints() -> Bool { layoutItem?.needsUpdate ?? false }

  /// Runs the updates of this subtree that are due now.
  open func updateConstraintsIfNeeded() { _ = runConstraintUpdates() }

  /// How strongly the view keeps from growing beyond its intrinsic size. By default 250.
  open func contentHuggingPriority(for axis: NSLayoutConstraint.Axis) -> UILayoutPriority {
    layoutItem?.hugging[axis.rawValue] ?? .defaultLow
  }

  /// Sets that.
  open func setContentHuggingPriority(_ priority: UILayoutPriority, for axis: NSLayoutConstraint.Axis) {
    item.hugging[axis.rawValue] = priority
    setNeedsSolving()
  }

  /// How strongly the view keeps from shrinking below its intrinsic size. By default 750.
  open func contentCompressionResistancePriority(for axis: NSLayoutConstraint.Axis) -> UILayoutPriority {
    layoutItem?.resistance[axis.rawValue] ?? .defaultHigh
  }

  /// Sets that.
  open func setContentCompressionResistancePriority(_ priority: UILayoutPriority, for axis: NSLayoutConstraint.Axis) {
    item.resistance[axis.rawValue] = priority
    setNeedsSolving()
  }

  /// The size nearest to `targetSize` that the constraints inside the view allow.
  open func systemLayoutSizeFitting(_ targetSize: CGSize) -> CGSize {
    systemLayoutSizeFitting(
      targetSize, withHorizontalFittingPriority: .fittingSizeLevel, verticalFittingPriority: .fittingSizeLevel)
  }

  /// The same, with how much each side of `targetSize` counts.
  open func systemLayoutSizeFitting(
    _ targetSize: CGSize, withHorizontalFittingPriority horizontalFittingPriority: UILayoutPriority,
    verticalFittingPriority: UILayoutPriority
  ) -> CGSize {
    _ = item
    return LayoutEngine(root: self).size(
      fitting: Vector(targetSize), priorities: [horizontalFittingPriority, verticalFittingPriority]
    ).cgSize
  }

  /// Whether the constraints leave the frame open, by the last layout.
  open var hasAmbiguousLayout: Bool {
    layoutHost?.layoutEngine?.report.ambiguous.contains { $0.item === layoutItem } ?? false
  }

  /// How far inside the frame lies the rectangle that constraints are about.
  open var alignmentRectInsets: UIEdgeInsets { .zero }

  /// That rectangle, for a frame.
  open func alignmentRect(forFrame frame: CGRect) -> CGRect { frame.inset(by: alignmentRectInsets) }

  /// The frame, for that rectangle.
  open func frame(forAlignmentRect alignmentRect: CGRect) -> CGRect {
    let insets = alignmentRectInsets
    return alignmentRect.inset(
      by: UIEdgeInsets(top: -insets.top, left: -insets.left, bottom: -insets.bottom, right: -insets.right))
  }

  /// The view, this one or one inside it, whose first baseline counts as this one's.
  open var forFirstBaselineLayout: UIView { forLastBaselineLayout }

  /// The same for the last baseline.
  open var forLastBaselineLayout: UIView { forBaselineLayout() }

  /// The same under its old name. By default this view.
  open func forBaselineLayout() -> UIView { self }

  /// The guides that are in this view's coordinates.
  open var layoutGuides: [UILayoutGuide] { layoutItem?.guides ?? [] }

  /// Adds a guide, taking it from any other view.
  open func addLayoutGuide(_ layoutGuide: UILayoutGuide) {
    guard layoutGuide.owningView !== self else { return }
    layoutGuide.owningView?.removeLayoutGuide(layoutGuide)
    item.guides.append(layoutGuide)
    layoutGuide.owningView = self
  }

  /// Removes a guide, and ends its constraints.
  open func removeLayoutGuide(_ layoutGuide: UILayoutGuide) {
    guard layoutGuide.owningView === self else { return }
    for constraint in layoutGuide.item.mentions.values { constraint.value?.uninstall() }
    item.guides.removeAll { $0 === layoutGuide }
    layoutGuide.owningView = nil
  }

  /// The part of the view that is in the safe area.
  open var safeAreaLayoutGuide: UILayoutGuide { guide(keepingClearOf: .safeArea) }

  /// The part of the view that is within its margins.
  open var layoutMarginsGuide: UILayoutGuide { guide(keepingClearOf: .margins) }

  /// The same, as on a phone.
  open var readableContentGuide: UILayoutGuide { layoutMarginsGuide }

  // MARK: As the layer's delegate

  /// `NSNull` outside an animation block. Inside one, a `CABasicAnimation` with its timing for the keys that views animate.
  open func action(for layer: CALayer, forKey event: String) -> (any CAAction)? {
    let custom = customAction?(event)
    refusedKey = custom is NSNull ? event : nil
    return custom ?? AnimationBlock.innermost(for: layer)?.action(for: layer, forKey: event) ?? NSNull()
  }

  /// Has the layer draw itself.
  open func display(_ layer: CALayer) {
    // A view that its stack is shrinking away goes on showing what it had.
    if layoutItem?.stack == nil || !isHidden || !layer.bounds.isEmpty { layer.drawContents(overBackground: true) }
  }

  /// Runs before the view draws. It does nothing here.
  open func layerWillDraw(_ layer: CALayer) {}

  /// Calls ``draw(_:)`` with `ctx` as the current context.
  open func draw(_ layer: CALayer, in ctx: CGContext) {
    UIGraphicsPushContext(ctx)
    withOwnTraits {
      background?.color.pattern?.fill(UIBezierPath(roundedRect: layer.bounds, cornerRadius: layer.cornerRadius))
      draw(layer.bounds)
    }
    UIGraphicsPopContext()
  }

  /// Places the subviews that have constraints, and calls ``layoutSubviews()``.
  open func layoutSublayers(of layer: CALayer) {
    guard layer === self.layer else { return }
    withOwnTraits(runLayout)
  }
}
