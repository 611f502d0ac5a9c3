import Foundation

extension CGContext {
  // MARK: Building the path

  /// The current path, in user space.
  public var path: CGPath? { state.transform.inverse.map(currentPath.transformed) }

  /// Discards the current path.
  public func beginPath() { currentPath = CGMutablePath() }

  /// Starts a new subpath.
  public func move(to point: CGPoint) { currentPath.move(to: point, transform: ctm) }

  /// Adds a line from the current point.
  public func addLine(to point: CGPoint) { currentPath.addLine(to: point, transform: ctm) }

  /// Starts a new subpath that joins `points` with lines.
  public func addLines(between points: [CGPoint]) { currentPath.addLines(between: points, transform: ctm) }

  /// Adds a quadratic curve from the current point.
  public func addQuadCurve(to end: CGPoint, control: CGPoint) {
    currentPath.addQuadCurve(to: end, control: control, transform: ctm)
  }

  /// Adds a cubic curve from the current point.
  public func addCurve(to end: CGPoint, control1: CGPoint, control2: CGPoint) {
    currentPath.addCurve(to: end, control1: control1, control2: control2, transform: ctm)
  }

  /// Adds an arc. `clockwise` means towards smaller angles, which is anticlockwise on screen.
  public func addArc(center: CGPoint, radius: CGFloat, startAngle: CGFloat, endAngle: CGFloat, clockwise: Bool) {
    currentPath.addArc(
      center: center, radius: radius, startAngle: startAngle, endAngle: endAngle, clockwise: clockwise, transform: ctm)
  }

  /// Adds a line towards `tangent1End` and an arc that turns it towards `tangent2End`.
  public func addArc(tangent1End: CGPoint, tangent2End: CGPoint, radius: CGFloat) {
    currentPath.addArc(tangent1End: tangent1End, tangent2End: tangent2End, radius: radius, transform: ctm)
  }

  /// Adds a rectangle.
  public func addRect(_ rect: CGRect) { currentPath.addRect(rect, transform: ctm) }

  /// Adds an ellipse.
  public func addEllipse(in rect: CGRect) { currentPath.addEllipse(in: rect, transform: ctm) }

  /// Adds a path.
  public func addPath(_ path: CGPath) { currentPath.addPath(path, transform: ctm) }

  /// Closes the current subpath.
  public func closePath() { currentPath.closeSubpath() }

  /// Replaces the current path by the outline of its stroke.
  public func replacePathWithStrokedPath() {
    guard let path else { return }
    beginPath()
    addPath(path.outline(stroked: state.stroke))
  }

  /// Core Graphics paints and clips to a rectangle or an ellipse by way of the path, so what was in that is lost.
  private func dropPath() {
    if !currentPath.isEmpty { beginPath() }
  }

  // MARK: Painting

  /// Fills the current path, strokes it or both, then discards it.
  public func drawPath(using mode: CGPathDrawingMode) {
    defer { beginPath() }
    guard let path else { return }
    if mode != .stroke { fill(path, using: mode == .eoFill || mode == .eoFillStroke ? .evenOdd : .winding) }
    if mode != .fill, mode != .eoFill { stroke(path) }
  }

  /// Fills the current path, then discards it.
  public func fillPath(using rule: CGPathFillRule = .winding) { drawPath(using: rule == .winding ? .fill : .eoFill) }

  /// Strokes the current path, then discards it.
  public func strokePath() { drawPath(using: .stroke) }

  /// Fills a rectangle, and clears the path.
  public func fill(_ rect: CGRect) {
    dropPath()
    fill(.box(Box(Rect(rect.standardized).quantized)))
  }

  /// Strokes a rectangle, and clears the path.
  public func stroke(_ rect: CGRect) {
    dropPath()
    stroke(CGPath(rect: rect, transform: nil))
  }

  /// Fills an ellipse, and clears the path.
  public func fillEllipse(in rect: CGRect) {
    dropPath()
    fill(CGPath(ellipseIn: rect, transform: nil), using: .winding)
  }

  /// Strokes an ellipse, and clears the path.
  public func strokeEllipse(in rect: CGRect) {
    dropPath()
    stroke(CGPath(ellipseIn: rect, transform: nil))
  }

  /// Draws an image with its first row at the greatest y, as Core Graphics does. `UIImage.draw(in:)` draws it upright.
  public func draw(_ image: CGImage, in rect: CGRect) {
    let (shape, paint) = placement(of: image, in: rect)
    draw(DisplayList(shape, paint))
  }

  func placement(of image: CGImage, in rect: CGRect) -> (Shape, Paint) {
    let rect = Rect(rect.standardized).quantized
    var paint = ImagePaint(image: image, source: Rect(origin: .zero, size: image.size), destination: rect)
    paint.magnifiesByNearest = !state.smoothsImages
    paint.minifiesByNearest = !state.smoothsImages
    let flip = Projection(scale: Vector(1, -1), translation: Vector(0, 2 * rect.center.y))
    return (Shape(.box(Box(rect)), transform: flip), .image(paint))
  }

  package func fill(_ path: CGPath, using rule: CGPathFillRule) {
    fill(.path(path.frozen, rule))
  }

  private func fill(_ form: Shape.Form) {
    guard let (tile, scale) = state.fillPattern else { return draw(form, .color(Pixel(state.fillColor))) }
    fill(Shape(form, transform: .identity), withCopiesOf: tile, scale: scale)
  }

  package func stroke(_ path: CGPath, style: StrokeStyle? = nil) {
    let style = style ?? state.stroke
    draw(.stroke(path.frozen, style), .color(Pixel(state.strokeColor)))
  }

  private func draw(_ form: Shape.Form, _ paint: Paint) { draw(DisplayList(Shape(form, transform: .identity), paint)) }

  // MARK: Clipping

  /// Narrows the clip to the current path, then discards the path.
  public func clip(using rule: CGPathFillRule = .winding) {
    state.clip = Clip(shape: Shape(.path(currentPath.frozen, rule), transform: .identity), outer: state.clip)
    beginPath()
  }

  /// Narrows the clip to a rectangle, and clears the path.
  public func clip(to rect: CGRect) {
    dropPath()
    state.clip = Clip(shape: Shape(.box(Box(Rect(rect.standardized))), transform: state.transform), outer: state.clip)
  }

  /// A box round the area that can be drawn in, in user space.
  public var boundingBoxOfClipPath: CGRect {
    let clips = sequence(first: state.clip) { $0?.outer }.compactMap { $0.map { $0.shape.bounds ?? .zero } }
    let area = clips.reduce(bounds) { $0.intersection($1) }
    return area.isEmpty ? .null : state.transform.inverse?.bounds(of: area)?.cgRect ?? .null
  }
}
