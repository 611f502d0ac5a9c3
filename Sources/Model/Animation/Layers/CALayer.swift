import FlipbookGraphics
import FlipbookRenderTree
import FlipbookRuntime
import FlipbookSupport
import Foundation

/// Answers for a layer: it may supply the layer's actions, its layout and its drawing.
public protocol CALayerDelegate: AnyObject {
  /// The action for `event`: `nil` to let the search go on, or `NSNull` for none at all.
  func action(for layer: CALayer, forKey event: String) -> (any CAAction)?
  /// Sets the layer's contents.
  func display(_ layer: CALayer)
  /// Draws the layer's contents.
  func draw(_ layer: CALayer, in ctx: CGContext)
  /// The layer is about to draw its contents.
  func layerWillDraw(_ layer: CALayer)
  /// Lays out the layer's sublayers.
  func layoutSublayers(of layer: CALayer)
}

extension CALayerDelegate {
  /// Lets the search go on.
  public func action(for layer: CALayer, forKey event: String) -> (any CAAction)? {
    PluginModule.call("actionFor:forKey:", self, [layer, event])
  }
  /// Has the layer draw itself.
  public func display(_ layer: CALayer) { PluginModule.call("display:", self, [layer]) ?? layer.drawContents() }
  /// Draws nothing.
  public func draw(_ layer: CALayer, in ctx: CGContext) { PluginModule.call("draw:in:", self, [layer, ctx]) ?? () }
  /// Does nothing.
  public func layerWillDraw(_ layer: CALayer) { PluginModule.call("layerWillDraw:", self, [layer]) ?? () }
  /// Leaves the sublayers where they are.
  public func layoutSublayers(of layer: CALayer) { PluginModule.call("layoutSublayersOf:", self, [layer]) ?? () }
}

/// A rectangle of content in a tree, whose properties can be animated.
///
/// Swift allows an override only of what is in the class itself, so all that is open on iOS is here, and the workings
/// are in the extensions beside this file.
open class CALayer: NSObject, CAMediaTiming, AssociationHolder {
  package internal(set) var values = LayerValues()
  /// The properties that have been set, and so no longer follow the style or the class's defaults.
  var assigned = PropertySet()
  var children: [CALayer] = []
  /// Rises from each sibling to the next, so that a layer can be found among them by bisection.
  var rank = 0.0
  var maskLayer: CALayer?
  /// The superlayer, or the layer that this one masks.
  weak var parent: CALayer?
  /// The timeline of the stage that the layer is on.
  package internal(set) weak var timeline: Timeline?
  var animations = AnimationList()
  var commitState = CommitState()
  /// How the layer was last committed, or `nil` if it has not been since it came on a stage.
  var committed: CommittedLayer?
  /// For a presentation layer, the layer that it shows.
  var modelLayer: CALayer?
  /// Which step answered the latest search for an action.
  var lastAnswer = ActionSource.subclass
  /// While an action runs, the value that the change replaced.
  package internal(set) var replacedValue: (root: LayerKeyPath.Root, value: Value)?

  /// For a layer of a scene file.
  package var origin: LayerOrigin?
  /// Whether Flipbook has made it for ends of its own, as for a word of some code. The tools do not tell of it.
  package var isInternal = false
  package var associations: Associations?

  /// A name for messages, and for finding the layer.
  open var name: String?

  /// Supplies actions, layout and drawing. A view is the delegate of its layer.
  open weak var delegate: (any CALayerDelegate)?

  /// The actions for keys, with `NSNull` for none.
  open var actions: [String: any CAAction]?

  /// Values for the properties that have not been set. `"actions"` holds actions, and `"style"` another style.
  open var style: [AnyHashable: Any]? { didSet { applyDefaults() } }

  /// Whether a change of size makes the layer draw again.
  open var needsDisplayOnBoundsChange = false

  /// Hints for Apple's renderer that do not change the picture. They are kept, and have no effect.
  open var isOpaque = false, shouldRasterize = false, drawsAsynchronously = false

  /// A hint for Apple's renderer. It is kept, and has no effect.
  open var rasterizationScale: CGFloat = 1

  package class var kind: LayerKind { .layer }

  /// Makes a layer with the default values.
  public override init() {
    super.init()
    if !Self.hasOnlyTableDefaults { applyDefaults() }
  }

  /// Makes the copy that ``presentation()`` returns. A subclass overrides this to copy its own properties.
  public init(layer: Any) {
    super.init()
    guard let layer = layer as? CALayer else { return }
    values = layer.values
    assigned = layer.assigned
    name = layer.name
    delegate = layer.delegate
    actions = layer.actions
  }

  /// There are no archives to decode, so this fails. It lets subclasses that are written for iOS compile.
  public required init?(coder: NSCoder) { nil }

  // These let `make()` and `makeCopy(of:)` reach a subclass's initialisers without making them `required`.
  @_silgen_name("flipbook_layer_make") @usableFromInline convenience init(forMake: ()) { self.init() }
  @_silgen_name("flipbook_layer_copy") @usableFromInline convenience init(forCopyOf layer: Any) {
    self.init(layer: layer)
  }

  deinit {
    commitState.sublayerEdits = []
    if let mask = maskLayer.take() { children.append(mask) }
    ReleaseQueue.release(&children)
  }

  // MARK: Geometry

  /// The size, and the origin of the layer's own coordinates.
  open var bounds: CGRect {
    get { values[.bounds].rect.cgRect }
    set { change(.bounds, to: .rect(Rect(newValue).standardized)) }
  }

  /// Where the anchor point lies in the superlayer.
  open var position: CGPoint {
    get { self[point: .position] }
    set { self[point: .position] = newValue }
  }

  /// The box round the transformed bounds, in the superlayer. Setting it sets the position and the bounds.
  open var frame: CGRect {
    get { values.frame.cgRect }
    set {
      let placement = values.placement(forFrame: Rect(newValue))
      position = placement.position.vector.cgPoint
      bounds = placement.bounds.rect.cgRect
    }
  }

  /// Applied about the anchor point.
  open var transform: CATransform3D {
    get { self[transform: .transform] }
    set { self[transform: .transform] = newValue }
  }

  /// The radius of the corners. At most half the shorter side is used.
  open var cornerRadius: CGFloat {
    get { self[number: .cornerRadius] }
    set { self[number: .cornerRadius] = newValue }
  }

  /// Fills the rounded bounds.
  open var backgroundColor: CGColor? {
    get { self[color: .backgroundColor] }
    set { self[color: .backgroundColor] = newValue }
  }

  /// From 0, clear, to 1.
  open var opacity: Float {
    get { self[float: .opacity] }
    set { self[float: .opacity] = newValue }
  }

  /// Hides the layer and its sublayers.
  open var isHidden: Bool {
    get { self[flag: .hidden] }
    set { self[flag: .hidden] = newValue }
  }

  /// Whether the bounds hold `p`, which is in the layer's own coordinates.
  open func contains(_ p: CGPoint) -> Bool {
    all(values.bounds.origin .<= Vector(p)) && all(Vector(p) .< values.bounds.end)
  }

  /// The topmost layer of this subtree at `p`, which is in the superlayer's coordinates.
  open func hitTest(_ p: CGPoint) -> CALayer? { topmostLayer(at: p) }

  /// The depth. Greater is nearer, and is drawn above its siblings.
  open var zPosition: CGFloat {
    get { self[number: .zPosition] }
    set { self[number: .zPosition] = newValue }
  }

  /// The pivot, in fractions of the bounds. Changing it keeps the position and moves the frame.
  open var anchorPoint: CGPoint {
    get { self[point: .anchorPoint] }
    set { self[point: .anchorPoint] = newValue }
  }

  /// The pivot's depth.
  open var anchorPointZ: CGFloat {
    get { self[number: .anchorPointZ] }
    set { self[number: .anchorPointZ] = newValue }
  }

  /// Applied to the sublayers about the anchor point.
  open var sublayerTransform: CATransform3D {
    get { self[transform: .sublayerTransform] }
    set { self[transform: .sublayerTransform] = newValue }
  }

  /// Whether y runs up inside the layer. Images stay upright.
  open var isGeometryFlipped: Bool {
    get { self[flag: .geometryFlipped] }
    set { self[flag: .geometryFlipped] = newValue }
  }

  /// Whether the layer shows when it faces away.
  open var isDoubleSided: Bool {
    get { self[flag: .doubleSided] }
    set { self[flag: .doubleSided] = newValue }
  }

  /// Whether the layer fades as one picture, or part by part.
  open var allowsGroupOpacity: Bool {
    get { self[flag: .allowsGroupOpacity] }
    set { self[flag: .allowsGroupOpacity] = newValue }
  }

  /// True by default, unlike on iOS. False gives hard edges that leave no seam between neighbours.
  open var allowsEdgeAntialiasing: Bool {
    get { self[flag: .allowsEdgeAntialiasing] }
    set { self[flag: .allowsEdgeAntialiasing] = newValue }
  }

  /// The ``transform`` if it is flat, and otherwise the identity.
  open func affineTransform() -> CGAffineTransform {
    CATransform3DIsAffine(transform) ? CATransform3DGetAffineTransform(transform) : .identity
  }

  /// Sets the transform from an affine one.
  open func setAffineTransform(_ m: CGAffineTransform) { transform = CATransform3DMakeAffineTransform(m) }

  /// A point in `layer`'s coordinates, in this layer's. `nil` stands for the coordinates that the root lies in.
  open func convert(_ p: CGPoint, from layer: CALayer?) -> CGPoint {
    Self.projection(from: layer, to: self).apply(Vector(p)).cgPoint
  }

  /// A point in this layer's coordinates, in `layer`'s.
  open func convert(_ p: CGPoint, to layer: CALayer?) -> CGPoint {
    Self.projection(from: self, to: layer).apply(Vector(p)).cgPoint
  }

  /// The box, in this layer's coordinates, round a rectangle in `layer`'s.
  open func convert(_ r: CGRect, from layer: CALayer?) -> CGRect {
    Self.projection(from: layer, to: self).bounds(of: Rect(r))?.cgRect ?? .null
  }

  /// The box, in `layer`'s coordinates, round a rectangle in this layer's.
  open func convert(_ r: CGRect, to layer: CALayer?) -> CGRect {
    Self.projection(from: self, to: layer).bounds(of: Rect(r))?.cgRect ?? .null
  }

  /// A moment in `layer`'s time, in this layer's. `nil` stands for the stage's clock.
  open func convertTime(_ t: CFTimeInterval, from layer: CALayer?) -> CFTimeInterval {
    timings.reduce(layer?.convertTime(t, to: nil) ?? t) { $1.linearTime($0) }
  }

  /// A moment in this layer's time, in `layer`'s.
  open func convertTime(_ t: CFTimeInterval, to layer: CALayer?) -> CFTimeInterval {
    let onStage = timings.reversed().reduce(t) { $1.parentTime($0) }
    return layer?.convertTime(onStage, from: nil) ?? onStage
  }

  // MARK: Appearance

  /// Clips the contents, the sublayers and the shadow to the rounded bounds.
  open var masksToBounds: Bool {
    get { self[flag: .masksToBounds] }
    set { self[flag: .masksToBounds] = newValue }
  }

  /// Which corners are rounded.
  open var maskedCorners: CACornerMask {
    get { CACornerMask(rawValue: UInt(values[.maskedCorners].number.clamped(to: 0...15))) }
    set { change(.maskedCorners, to: .number(Double(newValue.rawValue & 15))) }
  }

  /// The corners' shape.
  open var cornerCurve: CALayerCornerCurve {
    get { self[option: .cornerCurve] }
    set { self[option: .cornerCurve] = newValue }
  }

  /// The border lies inside the bounds, above the sublayers.
  open var borderWidth: CGFloat {
    get { self[number: .borderWidth] }
    set { self[number: .borderWidth] = newValue }
  }

  /// The border's colour.
  open var borderColor: CGColor? {
    get { self[color: .borderColor] }
    set { self[color: .borderColor] = newValue }
  }

  /// A `CGImage` or a `UIImage` to show, or what the layer has drawn.
  open var contents: Any? {
    get { values[.contents].any }
    set { assign(Value(any: newValue), to: LayerKeyPath(.contents), named: "contents") }
  }

  /// The part of the contents to show, in fractions. Beyond `0...1` the edge pixels extend.
  open var contentsRect: CGRect {
    get { values[.contentsRect].rect.cgRect }
    set { change(.contentsRect, to: .rect(Rect(newValue))) }
  }

  /// The cell of a nine-slice that stretches, in fractions of ``contentsRect``.
  open var contentsCenter: CGRect {
    get { values[.contentsCenter].rect.cgRect }
    set { change(.contentsCenter, to: .rect(Rect(newValue))) }
  }

  /// The image's pixels to a point.
  open var contentsScale: CGFloat {
    get { self[number: .contentsScale] }
    set { self[number: .contentsScale] = newValue }
  }

  /// How the contents are placed in the bounds. An unknown name means the centre.
  open var contentsGravity: CALayerContentsGravity {
    get { self[option: .contentsGravity] }
    set {
      let isKnown = Property.contentsGravity.definition.kind.admit(.string(newValue.rawValue)) != nil
      self[option: .contentsGravity] = isKnown ? newValue : .center
    }
  }

  /// How the contents are shrunk.
  open var minificationFilter: CALayerContentsFilter {
    get { self[option: .minificationFilter] }
    set { self[option: .minificationFilter] = newValue }
  }

  /// How the contents are enlarged.
  open var magnificationFilter: CALayerContentsFilter {
    get { self[option: .magnificationFilter] }
    set { self[option: .magnificationFilter] = newValue }
  }

  /// The shadow's colour.
  open var shadowColor: CGColor? {
    get { self[color: .shadowColor] }
    set { self[color: .shadowColor] = newValue }
  }

  /// The shadow shows when this is above 0.
  open var shadowOpacity: Float {
    get { self[float: .shadowOpacity] }
    set { self[float: .shadowOpacity] = newValue }
  }

  /// In the layer's own coordinates. The default points up.
  open var shadowOffset: CGSize {
    get { values[.shadowOffset].vector.cgSize }
    set { change(.shadowOffset, to: .size(Vector(newValue))) }
  }

  /// The blur's standard deviation. The shadow reaches twice as far.
  open var shadowRadius: CGFloat {
    get { self[number: .shadowRadius] }
    set { self[number: .shadowRadius] = newValue }
  }

  /// Casts the shadow in place of the layer's alpha.
  open var shadowPath: CGPath? {
    get { self[path: .shadowPath] }
    set { self[path: .shadowPath] = newValue }
  }

  /// The name of a blend mode, such as `"multiplyBlendMode"` or `"destOut"`.
  open var compositingFilter: Any? {
    get { values[.compositingFilter].any }
    set { assign(Value(any: newValue), to: LayerKeyPath(.compositingFilter), named: "compositingFilter") }
  }

  /// ``CAFilter``s that are applied in order to the layer and its sublayers, before its shadow.
  open var filters: [Any]? {
    get { values[.filters].any as? [Any] }
    set { assign(Value(any: newValue), to: LayerKeyPath(.filters), named: "filters") }
  }

  /// ``CAFilter``s that are applied to what lies under the rounded bounds.
  open var backgroundFilters: [Any]? {
    get { values[.backgroundFilters].any as? [Any] }
    set { assign(Value(any: newValue), to: LayerKeyPath(.backgroundFilters), named: "backgroundFilters") }
  }

  // MARK: Time

  /// When the layer's time starts, in its superlayer's. Until then the layer does not show.
  open var beginTime: CFTimeInterval {
    get { values[.beginTime].number }
    set { change(.beginTime, to: .number(newValue)) }
  }

  /// How long the layer's time runs. Infinite by default.
  open var duration: CFTimeInterval {
    get { values[.duration].number }
    set { change(.duration, to: .number(newValue)) }
  }

  /// How fast the layer's time runs. 0 pauses it at ``timeOffset``.
  open var speed: Float {
    get { self[float: .speed] }
    set { self[float: .speed] = newValue }
  }

  /// Added to the layer's time.
  open var timeOffset: CFTimeInterval {
    get { values[.timeOffset].number }
    set { change(.timeOffset, to: .number(newValue)) }
  }

  /// How often the layer's time runs through its duration.
  open var repeatCount: Float {
    get { self[float: .repeatCount] }
    set { self[float: .repeatCount] = newValue }
  }

  /// If above 0, for how long the layer's time repeats.
  open var repeatDuration: CFTimeInterval {
    get { values[.repeatDuration].number }
    set { change(.repeatDuration, to: .number(newValue)) }
  }

  /// Whether the layer's time runs back after each run.
  open var autoreverses: Bool {
    get { self[flag: .autoreverses] }
    set { self[flag: .autoreverses] = newValue }
  }

  /// Whether the layer shows before its time starts and after it ends.
  open var fillMode: CAMediaTimingFillMode {
    get { self[option: .fillMode] }
    set { self[option: .fillMode] = newValue }
  }

  // MARK: The tree

  /// Puts `layer` above the other sublayers.
  open func addSublayer(_ layer: CALayer) { insert(layer, at: .max) }

  /// Takes the layer out of its superlayer, or out of the layer that it masks.
  open func removeFromSuperlayer() { leaveParent() }

  /// The layer that holds this one.
  open var superlayer: CALayer? { modelLayer.map { $0.superlayer?.presentation() } ?? parent }

  /// The layers that this one holds, from back to front, or `nil` if there are none.
  open var sublayers: [CALayer]? {
    get {
      let layers = modelLayer?.children.compactMap { $0.presentation() } ?? children
      return layers.isEmpty ? nil : layers
    }
    set {
      let kept = Set((newValue ?? []).map(ObjectIdentifier.init))
      for child in children.reversed() where !kept.contains(ObjectIdentifier(child)) { child.leaveParent() }
      for layer in newValue ?? [] { insert(layer, at: .max) }
    }
  }

  /// A layer whose alpha multiplies this one's. It lies in this layer's coordinates, and can be animated.
  open var mask: CALayer? {
    get { modelLayer.map { $0.maskLayer?.presentation() } ?? maskLayer }
    set {
      guard newValue !== maskLayer, newValue.map(canHold) ?? true else { return }
      maskLayer?.leaveParent()
      newValue?.move(to: self) {
        // An action may have put another there in the meantime.
        if let other = maskLayer {
          other.parent = nil
          other.enter(nil)
        }
        maskLayer = newValue
      }
    }
  }

  /// Puts `layer` at `index` among the sublayers, or on top if there are fewer.
  open func insertSublayer(_ layer: CALayer, at index: UInt32) { insert(layer, at: Int(index)) }

  /// Puts `layer` just below `sibling`, or at the back if that is not a sublayer.
  open func insertSublayer(_ layer: CALayer, below sibling: CALayer?) {
    if layer !== sibling { insert(layer, at: index(of: sibling, without: layer) ?? 0) }
  }

  /// Puts `layer` just above `sibling`, or on top if that is not a sublayer.
  open func insertSublayer(_ layer: CALayer, above sibling: CALayer?) {
    if layer !== sibling { insert(layer, at: index(of: sibling, without: layer).map { $0 + 1 } ?? .max) }
  }

  /// Puts `newLayer` where `oldLayer` is.
  open func replaceSublayer(_ oldLayer: CALayer, with newLayer: CALayer) {
    guard oldLayer.parent === self else {
      return warn("\(oldLayer.label) is not a sublayer of \(label), so it cannot be replaced")
    }
    guard oldLayer !== newLayer else { return }
    insertSublayer(newLayer, above: oldLayer)
    oldLayer.removeFromSuperlayer()
  }

  /// A copy with the values that are on screen now, or `nil` until the layer has been committed on a stage.
  open func presentation() -> Self? {
    guard modelLayer == nil else { return self }
    if let moment = commitState.moment { return moment as? Self }
    if commitState.isDisplaying { commitState.drewFromPresentation = true }
    guard var sample = sampleOnScreen() else { return nil }
    return copy(showing: sample.finish()) as? Self
  }

  /// The layer that a presentation layer shows, or else this one.
  open func model() -> Self { modelLayer as? Self ?? self }

  // MARK: Values by key

  /// The value of a property that has not been set and is not in the style. `nil` leaves the built-in default.
  open class func defaultValue(forKey key: String) -> Any? { Property(name: key, of: kind)?.definition.initial.any }

  /// The value of a property, or the one kept under a key of your own.
  open func value(forKey key: String) -> Any? { value(forKeyPath: key) }

  /// Sets a property, or keeps a value under a key of your own. Either way the layer looks for an action.
  open func setValue(_ value: Any?, forKey key: String) { setValue(value, forKeyPath: key) }

  /// The value at a key path such as `"position.x"` or `"transform.rotation.z"`. Numbers are `NSNumber`.
  open func value(forKeyPath keyPath: String) -> Any? {
    guard let resolved = resolveOrWarn(keyPath) else { return nil }
    guard case .custom(let key) = resolved.root else {
      return values[resolved].any(asFloat: resolved.property.map(Property.floats.contains) == true)
    }
    if resolved.part == nil, hasStoredProperty(key) { return KeyValues.property(key, of: self) }
    guard values.custom[key] == nil else { return values[resolved].any }
    return Value(any: defaultValue(for: key) ?? managedZero(for: key)).any
  }

  /// Sets the value at a key path. A value of the wrong type is left out, with a warning.
  open func setValue(_ value: Any?, forKeyPath keyPath: String) {
    guard let resolved = resolveOrWarn(keyPath) else { return }
    if case .custom(let key) = resolved.root, resolved.part == nil, hasStoredProperty(key) {
      return KeyValues.setProperty(key, of: self, to: value)
    }
    assign(Value(any: value), to: resolved, named: keyPath)
  }

  // MARK: Actions and animations

  /// The action for `event` when the delegate, `actions` and the style have none.
  open class func defaultAction(forKey event: String) -> (any CAAction)? { nil }

  /// Searches the delegate, `actions`, the style, the class and the built-in animations, in that order.
  open func action(forKey event: String) -> (any CAAction)? { searchAction(forKey: event) }

  /// Adds a copy of `anim`, in place of any animation that has the same key.
  open func add(_ anim: CAAnimation, forKey key: String?) { addCopy(of: anim, forKey: key) }

  /// Removes the animation that has `key`.
  open func removeAnimation(forKey key: String) {
    if let animation = animations[key] { interrupt(animation, because: "it was removed") }
  }

  /// Removes all of this layer's animations.
  open func removeAllAnimations() {
    for animation in animations.all { interrupt(animation, because: "it was removed") }
  }

  /// The layer's copy of the animation that has `key`. It cannot be changed.
  ///
  /// Once committed it has its `beginTime`, so adding it again later goes on where it would then be.
  open func animation(forKey key: String) -> CAAnimation? { model().animations[key]?.stored }

  /// The keys of the animations in the order in which they apply, or `nil` if there are none.
  open func animationKeys() -> [String]? {
    let keys = model().animations.all.compactMap(\.key)
    return keys.isEmpty ? nil : keys
  }

  // MARK: Layout and drawing

  /// Lays out the sublayers. By default the delegate does.
  open func layoutSublayers() { delegate?.layoutSublayers(of: self) }

  /// Whether a change of `key`, by a setter or an animation, makes the layer draw again.
  open class func needsDisplay(forKey key: String) -> Bool { false }

  /// Sets the contents. By default the delegate does, or else ``draw(in:)`` draws them.
  open func display() {
    let drawn = commitState.moment ?? self
    if let delegate = drawn.delegate { delegate.display(drawn) } else { drawn.drawContents() }
  }

  /// Draws the contents. By default the delegate does.
  open func draw(in ctx: CGContext) { delegate?.draw(self, in: ctx) }

  /// Asks for ``layoutSublayers()`` before the next commit. So does a change of its sublayers, or of the bounds or the
  /// transform of the layer or of a sublayer.
  open func setNeedsLayout() { markNeedsLayout() }

  /// Whether a layout is due.
  open func needsLayout() -> Bool { commitState.needsLayout }

  /// Runs the layouts that are due now: from the highest superlayer that needs one, down through its subtree.
  open func layoutIfNeeded() {
    layOutUntilSolved {
      Array(lineage.dropFirst().prefix { $0.needsLayout() && !$0.commitState.isLayingOut }).last ?? self
    }
  }

  /// Asks for ``display()`` before the next commit.
  open func setNeedsDisplay() {
    guard !commitState.needsDisplay else { return }
    commitState.needsDisplay = true
    timeline?.committer.pendingDisplay.append(self)
    markChanged()
  }

  /// The same as ``setNeedsDisplay()``: all of the layer is drawn again.
  open func setNeedsDisplay(_ r: CGRect) { setNeedsDisplay() }

  /// Whether a display is due.
  open func needsDisplay() -> Bool { commitState.needsDisplay }

  /// Runs ``display()`` now if it is due.
  open func displayIfNeeded() {
    guard commitState.needsDisplay, !commitState.isDisplaying else { return }
    commitState.isDisplaying = true
    commitState.drewFromPresentation = false
    display()
    commitState.needsDisplay = false
    commitState.isDisplaying = false
  }

  /// Whether the layer's contents would be drawn upside down, by `isGeometryFlipped` here and above. As on iOS, the
  /// screen itself counts as one flip.
  open func contentsAreFlipped() -> Bool {
    lineage.count(where: \.isGeometryFlipped).isMultiple(of: 2) == (timeline != nil)
  }

  /// The size that the layer would like, which by default is the one that it has.
  open func preferredFrameSize() -> CGSize { frame.size }

  /// Does nothing, since there are no archives.
  open func encode(with coder: NSCoder) {}

  /// The class, the name and the frame.
  open override var description: String {
    "<\(type(of: self))\(name.map { " '\($0)'" } ?? ""): frame = \(Value.rect(values.frame))>"
  }
}
