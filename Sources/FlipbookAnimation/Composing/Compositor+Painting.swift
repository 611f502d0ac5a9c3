extension Compositor {
  /// Draws a layer and all that it holds, in the order of Apple's renderer. `plane` is the layer's own.
  mutating func drawFlat(_ layer: Placed, in plane: Plane) throws(FlipbookError) {
    let values = layer.values
    let frame = Frame(values, transform: plane.toCanvas.stable)
    let clips = values.has(.masksToBounds) && values[.masksToBounds].bool
    let start = items.count

    // Under a clip the fills are left square, or their edges would be antialiased twice.
    let fillShape = clips ? frame.square : frame.underBorder
    if frame.background != .clear { items.append(.fill(fillShape, .color(frame.background))) }
    let contentStart = items.count
    if layer.node.kind == .gradient, let gradient = values.gradient {
      items.append(.fill(fillShape, .gradient(gradient)))
    }
    if values.has(.contents) || layer.node.redraw != nil {
      items += values.items(
        showing: layer.node.redraw?(values) ?? values[.contents], transform: frame.transform, isFlipped: plane.isFlipped
      )
    }
    if !clips, frame.box.borderWidth > 0, frame.box.radius == 0, items.count > contentStart,
      case .fill(let shape, let paint) = items[items.count - 1], shape == frame.square
    {
      // An image that ends where the border does would tint its edge, as a fill would.
      items[items.count - 1] = .fill(frame.underBorder, paint)
    }
    if layer.node.kind == .shape { appendShape(values, transform: frame.transform) }
    let inside = Plane(toCanvas: plane.toCanvas, isFlipped: plane.isFlipped, nesting: plane.nesting + 1)
    if !layer.node.sublayers.isEmpty {
      try draw(placeSublayers(of: layer, outer: nil, nesting: plane.nesting), in: inside)
    }

    let shadow = clips ? nil : values.shadow(in: frame, over: items[contentStart...])
    if items.count == contentStart {
      items.removeLast(contentStart - start)
      if let item = frame.alone { items.append(item) }
    } else {
      if clips { clip(from: start, to: frame) }
      if let border = frame.borderItem(over: .clear) { items.append(border) }
    }
    if let shadow { items.wrap(from: start) { .shadowed(shadow, $0) } }
    if let mask = layer.node.mask, items.count > start {
      let contentEnd = items.count
      try draw(mask, at: layer.time, outer: nil, in: inside)
      let maskItems = items.cut(from: contentEnd)
      items.wrap(from: start) { .group(Group(cut: .mask(maskItems)), $0) }
    }
    guard values.has(.opacity) else { return }
    if values[.allowsGroupOpacity].bool {
      items.fade(from: start, to: values[.opacity].number)
    } else {
      items.multiply(from: start, by: Pixel(opacity: values[.opacity].number))
    }
  }

  private mutating func clip(from start: Int, to frame: Frame) {
    /// The paint of an item that fills all of the bounds.
    func wholePaint(_ item: DisplayItem) -> Paint? {
      guard case .fill(let shape, let paint) = item, shape.transform == frame.transform,
        case .box(let box) = shape.form,
        box.radius == 0, box.borderWidth == 0, box.rect.contains(frame.box.rect)
      else { return nil }
      return paint
    }
    if items.count == start + 1, let paint = wholePaint(items[start]) {
      items[start] = .fill(frame.underBorder, paint)
      return
    }
    let axes = frame.transform.axes(at: frame.box.rect.center)
    let pixel = Vector(axes.y.length, axes.x.length) / abs(axes.x.cross(axes.y))
    let spilled = Shape(.box(Box(frame.box.rect.grown(by: 2 * pixel).stable)), transform: frame.transform)
    for index in start..<items.count where pixel.isFinite {
      if let paint = wholePaint(items[index]) { items[index] = .fill(spilled, paint) }
    }
    items.wrap(from: start) { .group(Group(cut: .clip(frame.underBorder)), $0) }
  }

  private mutating func appendShape(_ values: LayerValues, transform: Projection) {
    guard let path = values[.path].path else { return }
    if let color = values[.fillColor].color.map(Pixel.init), color != .clear {
      let isEvenOdd = values.has(.fillRule) && values[.fillRule].string == CAShapeLayerFillRule.evenOdd.rawValue
      items.append(.fill(Shape(.path(path, isEvenOdd ? .evenOdd : .winding), transform: transform), .color(color)))
    }
    guard let color = values[.strokeColor].color.map(Pixel.init), color != .clear else { return }
    let (cap, join) = (values[.lineCap].string, values[.lineJoin].string)
    var style = StrokeStyle(
      width: values[.lineWidth].number.stable, cap: cap == "round" ? .round : cap == "square" ? .square : .butt,
      join: join == "round" ? .round : join == "bevel" ? .bevel : .miter, miterLimit: values[.miterLimit].number)
    style.start = values[.strokeStart].number.clamped(to: 0...1).stable
    style.end = values[.strokeEnd].number.clamped(to: 0...1).stable
    style.dashes = values[.lineDashPattern].numbers.flatMap {
      DashPattern(lengths: $0, phase: values[.lineDashPhase].number.stable)
    }
    // iOS keeps these as `Float`, so a sliver that is thinner than that has no caps either.
    if style.width > 0, Float(style.start) < Float(style.end) {
      items.append(.fill(Shape(.stroke(path, style), transform: transform), .color(color)))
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
    box = Box(values.bounds.stable)
    let largest = box.rect.size.min().clamped(to: 0...(.infinity)) / 2
    if values.has(.cornerRadius) { box.radius = values[.cornerRadius].number.stable.clamped(to: 0...largest) }
    if values.has(.maskedCorners) { box.corners = UInt8(values[.maskedCorners].number.clamped(to: 0...15)) }
    box.isContinuous = values.has(.cornerCurve) && values[.cornerCurve].string == CALayerCornerCurve.continuous.rawValue
    box.hasHardEdges = values.has(.allowsEdgeAntialiasing) && !values[.allowsEdgeAntialiasing].bool
    let width = values.has(.borderWidth) ? values[.borderWidth].number.stable.clamped(to: 0...largest) : 0
    border = width > 0 ? values[.borderColor].color.map(Pixel.init) ?? .clear : .clear
    if border != .clear { (box.borderWidth, box.borderAlpha) = (width, UInt8(border.alpha)) }
  }

  var underBorder: Shape { Shape(.box(box), transform: transform) }
  var outline: Shape { Shape(.box(box.withoutBorder), transform: transform) }
  var square: Shape { Shape(.box(Box(box.rect)), transform: transform) }

  /// The background and the border as one item, for when nothing lies between them.
  var alone: DisplayItem? {
    borderItem(over: background) ?? (background == .clear ? nil : .fill(outline, .color(background)))
  }

  func borderItem(over inside: Pixel) -> DisplayItem? {
    guard border != .clear else { return nil }
    let ring = border.over(inside)
    return box.inner == nil ? .fill(outline, .color(ring)) : .fill(underBorder, .framed(inside: inside, ring: ring))
  }
}

extension LayerValues {
  fileprivate func shadow(in frame: Frame, over content: ArraySlice<DisplayItem>) -> Shadow? {
    guard has(.shadowOpacity), let color = self[.shadowColor].color else { return nil }
    let tone = Pixel(color.withAlpha(color.alpha * self[.shadowOpacity].number.clamped(to: 0...1)))
    guard tone != .clear else { return nil }
    let sigma = Vector(repeating: self[.shadowRadius].number.clamped(to: 0...1e15))
    var shadow = Shadow(color: tone, offset: self[.shadowOffset].vector, sigma: sigma).transformed(
      by: frame.transform, near: frame.box.rect.center)
    if let path = self[.shadowPath].path {
      shadow.silhouette = Shape(.path(path, .winding), transform: frame.transform)
    } else if frame.background.isOpaque, let inverse = frame.transform.inverse,
      content.allSatisfy({ $0.lies(within: frame.box, inverse: inverse) })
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
