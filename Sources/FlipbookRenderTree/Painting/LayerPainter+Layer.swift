extension LayerPainter {
  /// Paints a layer and all that it holds, in the order of Apple's renderer. `plane` is the layer's own.
  mutating func paintFlat(_ layer: Placed, in plane: Plane) throws(FlipbookError) {
    let values = layer.values
    let frame = Frame(values, transform: plane.toCanvas.quantized)
    let clips = values.has(.masksToBounds) && values[.masksToBounds].bool
    let start = list.count

    // Under a clip the fills are left square, or their edges would be antialiased twice.
    let fillShape = clips ? frame.square : frame.underBorder
    if frame.background != .clear { list.fill(fillShape, with: .color(frame.background)) }
    let contentStart = list.count
    paintContents(of: layer, in: frame, fillShape: fillShape, clips: clips, isFlipped: plane.isFlipped)
    let inside = Plane(toCanvas: plane.toCanvas, isFlipped: plane.isFlipped, nesting: plane.nesting + 1)
    if !layer.node.sublayers.isEmpty {
      try paint(placeSublayers(of: layer, outer: nil, nesting: plane.nesting), in: inside)
    }
    paintFrame(frame, of: values, clips: clips, from: start, contentStart: contentStart)
    if let mask = layer.node.mask, list.count > start {
      let maskStart = list.count
      try paint(mask, at: layer.time, outer: nil, in: inside)
      list.wrap(from: start, in: Group(isMasked: true), operandFrom: maskStart)
    }
    guard values.has(.opacity) else { return }
    if values[.allowsGroupOpacity].bool {
      list.fade(from: start, to: values[.opacity].number)
    } else {
      list.multiply(from: start, by: Pixel(opacity: values[.opacity].number))
    }
  }

  /// The gradient, the contents and the shape.
  private mutating func paintContents(of layer: Placed, in frame: Frame, fillShape: Shape, clips: Bool, isFlipped: Bool)
  {
    let values = layer.values
    let start = list.count
    if layer.node.kind == .gradient, let gradient = values.gradient { list.fill(fillShape, with: .gradient(gradient)) }
    if values.has(.contents) || layer.node.redrawNumber != nil {
      let contents = redraws.contents(of: layer.node, at: layer.time) ?? values[.contents]
      values.paint(contents, transform: frame.transform, isFlipped: isFlipped, into: &list)
    }
    if !clips, frame.box.borderWidth > 0, frame.box.radius == 0, list.count > start,
      list.shape(at: list.count - 1) == frame.square
    {
      // An image that ends where the border does would tint its edge, as a fill would.
      list.setShape(frame.underBorder, at: list.count - 1)
    }
    if layer.node.kind == .shape { appendShape(values, transform: frame.transform) }
  }

  /// The clip, the border and the shadow, round what has been painted from `start` on.
  private mutating func paintFrame(
    _ frame: Frame, of values: LayerValues, clips: Bool, from start: Int, contentStart: Int
  ) {
    let shadow = clips ? nil : values.shadow(in: frame, over: contentStart..<list.count, of: list)
    if list.count == contentStart {
      // With nothing between them, the background and the border are one fill.
      list.removeOperations(from: start)
      if !paintBorder(frame, over: frame.background), frame.background != .clear {
        list.fill(frame.outline, with: .color(frame.background))
      }
    } else {
      if clips { clip(from: start, to: frame) }
      _ = paintBorder(frame, over: .clear)
    }
    if let shadow { list.wrap(from: start, in: Group(effects: [shadow])) }
  }

  /// Returns whether there is one.
  private mutating func paintBorder(_ frame: Frame, over inside: Pixel) -> Bool {
    guard frame.border != .clear else { return false }
    let ring = frame.border.over(inside)
    if frame.box.inner == nil {
      list.fill(frame.outline, with: .color(ring))
    } else {
      list.fill(frame.underBorder, with: .framed(inside: inside, ring: ring))
    }
    return true
  }

  private mutating func clip(from start: Int, to frame: Frame) {
    func fillsBounds(_ shape: Shape?) -> Bool {
      guard let shape, shape.transform == frame.transform, case .box(let box) = shape.form else { return false }
      return box.radius == 0 && box.borderWidth == 0 && box.rect.contains(frame.box.rect)
    }
    // A lone fill of all the bounds needs no group: it takes the clip's shape.
    if list.count == start + 1, fillsBounds(list.shape(at: start)) {
      return list.setShape(frame.underBorder, at: start)
    }
    // Other such fills spill two pixels past the clip, so that only the clip antialiases the edge.
    let axes = frame.transform.axes(at: frame.box.rect.center)
    let pixel = Vector(axes.y.length, axes.x.length) / abs(axes.x.cross(axes.y))
    let spilled = Shape(.box(Box(frame.box.rect.grown(by: 2 * pixel).quantized)), transform: frame.transform)
    var end = list.count
    while end > start, pixel.isFinite {
      if fillsBounds(list.shape(at: end - 1)) { list.setShape(spilled, at: end - 1) }
      end = list.span(at: end - 1).lowerBound
    }
    list.wrap(from: start, in: Group(clip: frame.underBorder))
  }

  private mutating func appendShape(_ values: LayerValues, transform: Projection) {
    guard let path = values[.path].path else { return }
    if let color = values[.fillColor].color.map(Pixel.init), color != .clear {
      let isEvenOdd = values.has(.fillRule) && values[.fillRule].string == CAShapeLayerFillRule.evenOdd.rawValue
      list.fill(Shape(.path(path, isEvenOdd ? .evenOdd : .winding), transform: transform), with: .color(color))
    }
    guard let color = values[.strokeColor].color.map(Pixel.init), color != .clear else { return }
    let (cap, join) = (values[.lineCap].string, values[.lineJoin].string)
    var style = StrokeStyle(
      width: values[.lineWidth].number.quantized, cap: cap == "round" ? .round : cap == "square" ? .square : .butt,
      join: join == "round" ? .round : join == "bevel" ? .bevel : .miter, miterLimit: values[.miterLimit].number)
    style.start = values[.strokeStart].number.clamped(to: 0...1).quantized
    style.end = values[.strokeEnd].number.clamped(to: 0...1).quantized
    style.dashes = values[.lineDashPattern].numbers.flatMap {
      DashPattern(lengths: $0, phase: values[.lineDashPhase].number.quantized)
    }
    // iOS keeps these as `Float`, so a sliver that is thinner than that has no caps either.
    if style.width > 0, Float(style.start) < Float(style.end) {
      list.fill(Shape(.stroke(path, style), transform: transform), with: .color(color))
    }
  }
}

/// A layer's rounded bounds, with its background and its border.
private struct Frame {
  var box: Box
  let transform: Projection
  let background: Pixel
  let border: Pixel

  init(_ values: LayerValues, transform: Projection) {
    self.transform = transform
    background = values[.backgroundColor].color.map(Pixel.init) ?? .clear
    box = Box(values.bounds.quantized)
    let largest = box.rect.size.min().clamped(to: 0...(.infinity)) / 2
    if values.has(.cornerRadius) { box.radius = values[.cornerRadius].number.quantized.clamped(to: 0...largest) }
    if values.has(.maskedCorners) { box.corners = UInt8(values[.maskedCorners].number.clamped(to: 0...15)) }
    box.isContinuous = values.has(.cornerCurve) && values[.cornerCurve].string == CALayerCornerCurve.continuous.rawValue
    box.hasHardEdges = values.has(.allowsEdgeAntialiasing) && !values[.allowsEdgeAntialiasing].bool
    let width = values.has(.borderWidth) ? values[.borderWidth].number.quantized.clamped(to: 0...largest) : 0
    border = width > 0 ? values[.borderColor].color.map(Pixel.init) ?? .clear : .clear
    if border != .clear { (box.borderWidth, box.borderAlpha) = (width, UInt8(border.alpha)) }
  }

  var underBorder: Shape { Shape(.box(box), transform: transform) }
  var outline: Shape { Shape(.box(box.withoutBorder), transform: transform) }
  var square: Shape { Shape(.box(Box(box.rect)), transform: transform) }
}

extension LayerValues {
  fileprivate func shadow(in frame: Frame, over content: Range<Int>, of list: DisplayList) -> Shadow? {
    guard has(.shadowOpacity), let color = self[.shadowColor].color else { return nil }
    let tone = Pixel(color.withAlpha(color.alpha * self[.shadowOpacity].number.clamped(to: 0...1)))
    guard tone != .clear else { return nil }
    let sigma = Vector(repeating: self[.shadowRadius].number.clamped(to: 0...1e15))
    var shadow = Shadow(color: tone, offset: self[.shadowOffset].vector, sigma: sigma).transformed(
      by: frame.transform, near: frame.box.rect.center)
    if let path = self[.shadowPath].path {
      shadow.silhouette = Shape(.path(path, .winding), transform: frame.transform)
    } else if frame.background.isOpaque, let inverse = frame.transform.inverse,
      list.lies(content, within: frame.box, inverse: inverse)
    {
      // What lies on an opaque background adds nothing to its shadow, so it can change without a new blur.
      shadow.silhouette = frame.outline
    }
    return shadow
  }

  fileprivate var gradient: GradientPaint? {
    let start = self[.startPoint].vector
    let axis = self[.endPoint].vector - start
    var (form, placement) = (GradientPaint.Form.axial, GradientPaint.placement(start: start, axis: axis))
    switch self[.gradientType].string.map(CAGradientLayerType.init) {
    case .some(.radial):
      (form, placement) = (.radial(shift: 0, startRadius: 0, endRadius: 1), Projection(scale: axis, translation: start))
    case .some(.conic):
      (form, placement) = (.conic, GradientPaint.placement(start: start, axis: axis.direction ?? Vector(1, 0)))
    default: break
    }
    return GradientPaint(
      form: form, placement: placement.then(Projection(from: .unit, to: bounds)), colors: self[.colors].colors ?? [],
      locations: self[.locations].numbers)
  }
}
