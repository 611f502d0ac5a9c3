extension CALayer {
  /// The depth. Greater is nearer, and is drawn above its siblings.
  public var zPosition: CGFloat {
    get { self[number: .zPosition] }
    set { self[number: .zPosition] = newValue }
  }

  /// The pivot, in fractions of the bounds. Changing it keeps the position and moves the frame.
  public var anchorPoint: CGPoint {
    get { self[point: .anchorPoint] }
    set { self[point: .anchorPoint] = newValue }
  }

  /// The pivot's depth.
  public var anchorPointZ: CGFloat {
    get { self[number: .anchorPointZ] }
    set { self[number: .anchorPointZ] = newValue }
  }

  /// Applied to the sublayers about the anchor point.
  public var sublayerTransform: CATransform3D {
    get { self[transform: .sublayerTransform] }
    set { self[transform: .sublayerTransform] = newValue }
  }

  /// Whether y runs up inside the layer. Images stay upright.
  public var isGeometryFlipped: Bool {
    get { self[flag: .geometryFlipped] }
    set { self[flag: .geometryFlipped] = newValue }
  }

  /// Whether the layer shows when it faces away.
  public var isDoubleSided: Bool {
    get { self[flag: .doubleSided] }
    set { self[flag: .doubleSided] = newValue }
  }

  /// Whether the layer fades as one picture, or part by part.
  public var allowsGroupOpacity: Bool {
    get { self[flag: .allowsGroupOpacity] }
    set { self[flag: .allowsGroupOpacity] = newValue }
  }

  /// True by default, unlike on iOS. False gives hard edges that leave no seam between neighbours.
  public var allowsEdgeAntialiasing: Bool {
    get { self[flag: .allowsEdgeAntialiasing] }
    set { self[flag: .allowsEdgeAntialiasing] = newValue }
  }

  /// Clips the contents, the sublayers and the shadow to the rounded bounds.
  public var masksToBounds: Bool {
    get { self[flag: .masksToBounds] }
    set { self[flag: .masksToBounds] = newValue }
  }

  /// Which corners are rounded.
  public var maskedCorners: CACornerMask {
    get { CACornerMask(rawValue: UInt(values[.maskedCorners].number.clamped(to: 0...15))) }
    set { change(.maskedCorners, to: .number(Double(newValue.rawValue & 15))) }
  }

  /// The corners' shape.
  public var cornerCurve: CALayerCornerCurve {
    get { self[option: .cornerCurve] }
    set { self[option: .cornerCurve] = newValue }
  }

  /// The border lies inside the bounds, above the sublayers.
  public var borderWidth: CGFloat {
    get { self[number: .borderWidth] }
    set { self[number: .borderWidth] = newValue }
  }

  /// The border's colour.
  public var borderColor: CGColor? {
    get { self[color: .borderColor] }
    set { self[color: .borderColor] = newValue }
  }

  /// A `CGImage` or a `UIImage` to show, or what the layer has drawn.
  public var contents: Any? {
    get { values[.contents].any }
    set { assign(Value(any: newValue), to: LayerKeyPath(.contents), named: "contents") }
  }

  /// The part of the contents to show, in fractions. Beyond `0...1` the edge pixels extend.
  public var contentsRect: CGRect {
    get { values[.contentsRect].rect.cgRect }
    set { change(.contentsRect, to: .rect(Rect(newValue))) }
  }

  /// The cell of a nine-slice that stretches, in fractions of ``contentsRect``.
  public var contentsCenter: CGRect {
    get { values[.contentsCenter].rect.cgRect }
    set { change(.contentsCenter, to: .rect(Rect(newValue))) }
  }

  /// The image's pixels to a point.
  public var contentsScale: CGFloat {
    get { self[number: .contentsScale] }
    set { self[number: .contentsScale] = newValue }
  }

  /// How the contents are placed in the bounds. An unknown name means the centre.
  public var contentsGravity: CALayerContentsGravity {
    get { self[option: .contentsGravity] }
    set {
      let isKnown = Property.contentsGravity.definition.kind.admit(.string(newValue.rawValue)) != nil
      self[option: .contentsGravity] = isKnown ? newValue : .center
    }
  }

  /// How the contents are shrunk.
  public var minificationFilter: CALayerContentsFilter {
    get { self[option: .minificationFilter] }
    set { self[option: .minificationFilter] = newValue }
  }

  /// How the contents are enlarged.
  public var magnificationFilter: CALayerContentsFilter {
    get { self[option: .magnificationFilter] }
    set { self[option: .magnificationFilter] = newValue }
  }

  /// The shadow's colour.
  public var shadowColor: CGColor? {
    get { self[color: .shadowColor] }
    set { self[color: .shadowColor] = newValue }
  }

  /// The shadow shows when this is above 0.
  public var shadowOpacity: Float {
    get { self[float: .shadowOpacity] }
    set { self[float: .shadowOpacity] = newValue }
  }

  /// In the layer's own coordinates. The default points up.
  public var shadowOffset: CGSize {
    get { values[.shadowOffset].vector.cgSize }
    set { change(.shadowOffset, to: .size(Vector(newValue))) }
  }

  /// The blur's standard deviation. The shadow reaches twice as far.
  public var shadowRadius: CGFloat {
    get { self[number: .shadowRadius] }
    set { self[number: .shadowRadius] = newValue }
  }

  /// Casts the shadow in place of the layer's alpha.
  public var shadowPath: CGPath? {
    get { self[path: .shadowPath] }
    set { self[path: .shadowPath] = newValue }
  }

  /// The name of a blend mode, such as `"multiplyBlendMode"` or `"destOut"`.
  public var compositingFilter: Any? {
    get { values[.compositingFilter].any }
    set { assign(Value(any: newValue), to: LayerKeyPath(.compositingFilter), named: "compositingFilter") }
  }

  /// ``CAFilter``s that are applied in order to the layer and its sublayers, before its shadow.
  public var filters: [Any]? {
    get { values[.filters].any as? [Any] }
    set { assign(Value(any: newValue), to: LayerKeyPath(.filters), named: "filters") }
  }

  /// ``CAFilter``s that are applied to what lies under the rounded bounds.
  public var backgroundFilters: [Any]? {
    get { values[.backgroundFilters].any as? [Any] }
    set { assign(Value(any: newValue), to: LayerKeyPath(.backgroundFilters), named: "backgroundFilters") }
  }

  /// When the layer's time starts, in its superlayer's. Until then the layer does not show.
  public var beginTime: CFTimeInterval {
    get { values[.beginTime].number }
    set { change(.beginTime, to: .number(newValue)) }
  }

  /// How long the layer's time runs. Infinite by default.
  public var duration: CFTimeInterval {
    get { values[.duration].number }
    set { change(.duration, to: .number(newValue)) }
  }

  /// How fast the layer's time runs. 0 pauses it at ``timeOffset``.
  public var speed: Float {
    get { self[float: .speed] }
    set { self[float: .speed] = newValue }
  }

  /// Added to the layer's time.
  public var timeOffset: CFTimeInterval {
    get { values[.timeOffset].number }
    set { change(.timeOffset, to: .number(newValue)) }
  }

  /// How often the layer's time runs through its duration.
  public var repeatCount: Float {
    get { self[float: .repeatCount] }
    set { self[float: .repeatCount] = newValue }
  }

  /// If above 0, for how long the layer's time repeats.
  public var repeatDuration: CFTimeInterval {
    get { values[.repeatDuration].number }
    set { change(.repeatDuration, to: .number(newValue)) }
  }

  /// Whether the layer's time runs back after each run.
  public var autoreverses: Bool {
    get { self[flag: .autoreverses] }
    set { self[flag: .autoreverses] = newValue }
  }

  /// Whether the layer shows before its time starts and after it ends.
  public var fillMode: CAMediaTimingFillMode {
    get { self[option: .fillMode] }
    set { self[option: .fillMode] = newValue }
  }

  /// The ``transform`` if it is flat, and otherwise the identity.
  public func affineTransform() -> CGAffineTransform {
    guard CATransform3DIsAffine(transform) else {
      governingTimeline.use(.affineTransform)
      return .identity
    }
    return CATransform3DGetAffineTransform(transform)
  }

  /// Sets the transform from an affine one.
  public func setAffineTransform(_ m: CGAffineTransform) { transform = CATransform3DMakeAffineTransform(m) }
}
