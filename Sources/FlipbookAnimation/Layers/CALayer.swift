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
  public func action(for layer: CALayer, forKey event: String) -> (any CAAction)? { nil }
  /// Has the layer draw itself.
  public func display(_ layer: CALayer) { layer.drawContents() }
  /// Draws nothing.
  public func draw(_ layer: CALayer, in ctx: CGContext) {}
  /// Does nothing.
  public func layerWillDraw(_ layer: CALayer) {}
  /// Leaves the sublayers where they are.
  public func layoutSublayers(of layer: CALayer) {}
}

/// A rectangle of content in a tree, whose properties can be animated.
///
/// Only the members that a subclass may override are here. The rest are in the extensions beside this file.
open class CALayer: NSObject, CAMediaTiming {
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
    (values, assigned, name, delegate, actions) = (
      layer.values, layer.assigned, layer.name, layer.delegate, layer.actions
    )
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

  // MARK: The tree

  /// Puts `layer` above the other sublayers.
  open func addSublayer(_ layer: CALayer) { insert(layer, at: .max) }

  /// Takes the layer out of its superlayer, or out of the layer that it masks.
  open func removeFromSuperlayer() { leaveParent() }

  // MARK: Values by key

  /// The value of a property that has not been set and is not in the style. `nil` leaves the built-in default.
  open class func defaultValue(forKey key: String) -> Any? { Property(name: key, of: kind)?.definition.initial.any }

  /// The value of a property, or the one kept under a key of your own.
  open func value(forKey key: String) -> Any? { value(forKeyPath: key) }

  /// Sets a property, or keeps a value under a key of your own. Either way the layer looks for an action.
  open func setValue(_ value: Any?, forKey key: String) { setValue(value, forKeyPath: key) }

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

  // MARK: Layout and drawing

  /// Lays out the sublayers. By default the delegate does.
  open func layoutSublayers() { delegate?.layoutSublayers(of: self) }

  /// Whether a change of `key`, by a setter or an animation, makes the layer draw again.
  open class func needsDisplay(forKey key: String) -> Bool { false }

  /// Sets the contents. By default the delegate does, or else ``draw(in:)`` draws them.
  open func display() {
    if let delegate { delegate.display(self) } else { drawContents() }
  }

  /// Draws the contents. By default the delegate does.
  open func draw(in ctx: CGContext) { delegate?.draw(self, in: ctx) }

  /// The class, the name and the frame.
  open override var description: String {
    "<\(type(of: self))\(name.map { " '\($0)'" } ?? ""): frame = \(Value.rect(values.frame))>"
  }
}
