import FlipbookGraphics
import FlipbookKernelTypes

/// A shape as polygons on the canvas. They are computed by the first band that needs them.
final class Polygon: Sendable {
  private final class Edges: Sendable {
    let points: Buffer<SIMD2<Float>>
    let chains: Buffer<PolygonCoverage.Chain>

    init(points: [SIMD2<Float>], chains: [PolygonCoverage.Chain]) {
      (self.points, self.chains) = (Buffer(points), Buffer(chains))
    }
  }

  private let shape: Shape
  private let canvas: PixelRect
  private let edges = Once<Edges>()
  private static let chainLength = 8

  init(_ shape: Shape, on canvas: PixelRect) { (self.shape, self.canvas) = (shape, canvas) }

  /// Valid while this polygon lives.
  func coverage(using accumulator: PolygonCoverage.Accumulator) -> PolygonCoverage {
    let edges = edges.value { chain(place(outline())) }
    var coverage = PolygonCoverage(points: edges.points.start, chains: edges.chains.elements, accumulator: accumulator)
    if case .path(_, .evenOdd) = shape.form { coverage.isEvenOdd = true }
    if case .box(let box) = shape.form { coverage.hasHardEdges = box.hasHardEdges && box.radius == 0 }
    return coverage
  }

  /// The polygons in the shape's own space. A path keeps them while it only moves, turns or scales a little.
  private func outline() -> Polygons {
    let (path, stroke): (CGPath, StrokeStyle?) =
      switch shape.form {
      case .box(let box): (box.path, nil)
      case .path(let path, _): (path, nil)
      case .stroke(let path, let style): (path, style)
      }
    guard let hull = path.hull else { return Polygons() }
    let scale = shape.transform.magnification(in: hull).max()
    // Rounded up to half octaves, a little off the whole numbers so that a turning path does not flip between two.
    let steps = (scale * 0.999).clamped(to: 0x1p-60...0x1p60)
    var outliner = Outliner(stroke: stroke, scale: steps.binade * (steps.significand > 1.414 ? 2 : 1.414))
    guard hull.size.max() * scale > 4 * canvas.rect.size.max() + 4096 else {
      return path.outlines.value(for: outliner) { outliner.outline(path) }
    }
    let seen = shape.transform.inverse?.bounds(of: canvas.rect.grown(by: 2))
    outliner.visible = seen?.intersection(hull.grown(by: 2 / scale + (stroke?.reach ?? 0)))
    if !shape.transform.isAffine { outliner.scale = min(outliner.scale, 0x1p16 / hull.size.max()) }
    return outliner.outline(path)
  }

  /// The polygons transformed, and cut to the canvas.
  private func place(_ outline: Polygons) -> Polygons {
    var placed = Polygons()
    placed.points.reserveCapacity(outline.points.count)
    let transform = shape.transform
    let (across, down, origin) = (transform.xAxis, transform.yAxis, transform.apply(.zero))
    let size = canvas.rect.size
    for polygon in outline.polygons {
      var points =
        transform.isAffine
        ? polygon.map { across * $0.x + down * $0.y + origin } : transform.apply(toPolygon: Array(polygon))
      guard let bounds = Rect(around: points), bounds.isFinite else { continue }
      if bounds.origin.x < 0 { points = points.clipped { $0.x } }
      if bounds.origin.y < 0 { points = points.clipped { $0.y } }
      if bounds.end.x > size.x { points = points.clipped { size.x - $0.x } }
      if bounds.end.y > size.y { points = points.clipped { size.y - $0.y } }
      placed.points += points
      placed.finishPolygon()
    }
    return placed
  }

  private func chain(_ placed: Polygons) -> Edges {
    let size = canvas.rect.size
    func snap(_ point: Vector) -> SIMD2<Float> {
      // Adding and taking away 2⁴⁴ rounds to 1/256.
      SIMD2(Vector(point.x.clamped(to: 0...size.x), point.y.clamped(to: 0...size.y)) + 0x1p44 - 0x1p44)
    }
    var points: [SIMD2<Float>] = []
    var chains: [PolygonCoverage.Chain] = []
    points.reserveCapacity(placed.points.count + placed.ends.count)
    for polygon in placed.polygons {
      let start = points.count
      for point in polygon { points.append(snap(point)) }
      points.append(points[start])
      for first in stride(from: start, to: points.count - 1, by: Self.chainLength) {
        let last = min(first + Self.chainLength, points.count - 1)
        var (top, bottom) = (points[last].y, points[last].y)
        for index in first..<last { (top, bottom) = (min(top, points[index].y), max(bottom, points[index].y)) }
        chains.append(PolygonCoverage.Chain(first: Int32(first), last: Int32(last), top: top, bottom: bottom))
      }
    }
    return Edges(points: points, chains: chains)
  }
}
