import Foundation

/// A path that can be added to. Layers keep a copy, so later additions do not reach them.
public final class CGMutablePath: CGPath, @unchecked Sendable {
  /// Makes an empty path.
  public init() { super.init([]) }

  /// Starts a new subpath.
  public func move(to point: CGPoint, transform: CGAffineTransform = .identity) {
    add([.move(Vector(point))], transform)
  }

  /// Adds a line from the current point.
  public func addLine(to point: CGPoint, transform: CGAffineTransform = .identity) {
    add([.line(Vector(point))], transform)
  }

  /// Starts a new subpath that joins `points` with lines.
  public func addLines(between points: [CGPoint], transform: CGAffineTransform = .identity) {
    add(Element.polygon(points.map(Vector.init)).dropLast(), transform)
  }

  /// Adds a quadratic curve from the current point.
  public func addQuadCurve(to end: CGPoint, control: CGPoint, transform: CGAffineTransform = .identity) {
    add([.quad(Vector(control), Vector(end))], transform)
  }

  /// Adds a cubic curve from the current point.
  public func addCurve(to end: CGPoint, control1: CGPoint, control2: CGPoint, transform: CGAffineTransform = .identity)
  {
    add([.cubic(Vector(control1), Vector(control2), Vector(end))], transform)
  }

  /// Adds a rectangle as a subpath.
  public func addRect(_ rect: CGRect, transform: CGAffineTransform = .identity) {
    add(Element.polygon(Rect(rect.standardized).corners), transform)
  }

  /// Adds rectangles as subpaths.
  public func addRects(_ rects: [CGRect], transform: CGAffineTransform = .identity) {
    for rect in rects { addRect(rect, transform: transform) }
  }

  /// Adds an ellipse as a subpath.
  public func addEllipse(in rect: CGRect, transform: CGAffineTransform = .identity) {
    add(Element.ellipse(in: Rect(rect.standardized)), transform)
  }

  /// Adds a rectangle with elliptical corners as a subpath.
  public func addRoundedRect(
    in rect: CGRect, cornerWidth: CGFloat, cornerHeight: CGFloat, transform: CGAffineTransform = .identity
  ) {
    add(Element.rounded(Rect(rect.standardized), radii: Vector(cornerWidth.native, cornerHeight.native)), transform)
  }

  /// Adds all of another path.
  public func addPath(_ path: CGPath, transform: CGAffineTransform = .identity) { add(path.elements, transform) }

  /// Adds an arc, joined to the current point by a line.
  ///
  /// As in Core Graphics, `clockwise` means towards smaller angles, which is anticlockwise on screen.
  public func addArc(
    center: CGPoint, radius: CGFloat, startAngle: CGFloat, endAngle: CGFloat, clockwise: Bool,
    transform: CGAffineTransform = .identity
  ) {
    let sign = clockwise ? -1.0 : 1.0
    var sweep = (endAngle - startAngle).native * sign
    if sweep < 0 { sweep = 2 * .pi + sweep.truncatingRemainder(dividingBy: 2 * .pi) }
    addRelativeArc(center: center, radius: radius, startAngle: startAngle, delta: sweep * sign, transform: transform)
  }

  /// Adds an arc through `delta` radians, joined to the current point by a line.
  public func addRelativeArc(
    center: CGPoint, radius: CGFloat, startAngle: CGFloat, delta: CGFloat, transform: CGAffineTransform = .identity
  ) {
    func place(_ point: Vector) -> Vector { Vector(center) + point * radius.native }
    let curves = Element.arc(start: startAngle.native, sweep: delta.native, placedBy: place)
    add([.line(place(Vector(angle: startAngle.native)))] + curves, transform)
  }

  /// Adds a line towards `tangent1End` and an arc that turns it towards `tangent2End`.
  public func addArc(
    tangent1End: CGPoint, tangent2End: CGPoint, radius: CGFloat, transform: CGAffineTransform = .identity
  ) {
    let corner = Vector(tangent1End)
    guard let back = (Vector(currentPoint.applying(transform.inverted())) - corner).direction,
      let onward = (Vector(tangent2End) - corner).direction, abs(back.cross(onward)) > 1e-9
    else { return addLine(to: tangent1End, transform: transform) }
    let side = back.cross(onward) < 0 ? 1.0 : -1.0
    let sweep = acos(-back.dot(onward))
    let inward = -back.turned * side
    let center = corner + (back * tan(sweep / 2) + inward) * radius.native
    addRelativeArc(
      center: center.cgPoint, radius: radius, startAngle: atan2(-inward.y, -inward.x), delta: sweep * side,
      transform: transform)
  }

  /// Closes the current subpath with a line to its start.
  public func closeSubpath() {
    if let last = elements.last, last != .close { append([.close]) }
  }

  private func add(_ added: [Element], _ transform: CGAffineTransform) {
    var added = transform.isIdentity ? added : added.map { $0.mapPoints(Projection(transform).apply) }
    // With no current point there is nothing to draw from, so the first element only moves there.
    if isEmpty, let start = added.first?.points.last { added[0] = .move(start) }
    append(added)
  }
}
