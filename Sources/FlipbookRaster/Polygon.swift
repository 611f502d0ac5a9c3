import FlipbookGraphics
import FlipbookKernelTypes

/// A shape as polygons on the canvas. They are computed by the first band that needs them.
final class Polygon: Sendable {
  private struct Edges: Sendable {
    let points: Buffer<SIMD2<Float>>
    let chains: Buffer<PolygonCoverage.Chain>
    let columns: Range<Int>
  }

  private let shape: Shape
  private let canvas: PixelRect
  private let edges = Once<Edges>()
  private static let chainLength = 8

  init(_ shape: Shape, on canvas: PixelRect) { (self.shape, self.canvas) = (shape, canvas) }

  /// Valid while this polygon lives.
  func coverage(using accumulator: PolygonCoverage.Accumulator) -> PolygonCoverage {
    let edges = edges.value { self.edges(of: outline()) }
    // Rows only as long as the polygon needs stay in the nearest cache.
    var accumulator = accumulator
    accumulator.deltas -= edges.columns.lowerBound
    accumulator.stride = min(edges.columns.count + 3 * cellWidth, accumulator.stride)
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

  /// The polygons transformed, cut to the canvas, and snapped to its grid.
  private func edges(of outline: Polygons) -> Edges {
    let (transform, size) = (shape.transform, canvas.rect.size)
    let (across, down, origin) = (transform.xAxis, transform.yAxis, transform.apply(.zero))
    let isOnCanvas = transform.isAffine && outline.bounds.flatMap(transform.bounds).map(canvas.rect.contains) == true
    let placed = isOnCanvas ? outline : cutToCanvas(outline)
    let points = Buffer<SIMD2<Float>>(count: placed.points.count + placed.ends.count, zeroed: false)
    var chains: [PolygonCoverage.Chain] = []
    chains.reserveCapacity(points.count / Self.chainLength + placed.ends.count)
    var (start, left, right) = (0, size.x, 0.0)
    for (closed, end) in placed.ends.enumerated() {
      let stored = points.start + closed
      for index in start..<end {
        let point =
          isOnCanvas ? across * placed.points[index].x + down * placed.points[index].y + origin : placed.points[index]
        // Adding and taking away 2⁴⁴ rounds to 1/256.
        let snapped = Vector(point.x.clamped(to: 0...size.x), point.y.clamped(to: 0...size.y)) + 0x1p44 - 0x1p44
        (left, right) = (min(left, snapped.x), max(right, snapped.x))
        stored[index] = SIMD2(Float(snapped.x), Float(snapped.y))
      }
      stored[end] = stored[start]
      for first in stride(from: start, to: end, by: Self.chainLength) {
        let last = min(first + Self.chainLength, end)
        var (top, bottom) = (stored[last].y, stored[last].y)
        for index in first..<last { (top, bottom) = (min(top, stored[index].y), max(bottom, stored[index].y)) }
        chains.append(
          PolygonCoverage.Chain(first: Int32(first + closed), last: Int32(last + closed), top: top, bottom: bottom))
      }
      start = end
    }
    let first = max(Int(min(left, right)) - 1, 0) & ~(cellWidth - 1)
    return Edges(
      points: points, chains: Buffer(chains), columns: first..<Int(right + 1).roundedUp(toMultipleOf: cellWidth))
  }

  private func cutToCanvas(_ outline: Polygons) -> Polygons {
    let (transform, size) = (shape.transform, canvas.rect.size)
    let (across, down, origin) = (transform.xAxis, transform.yAxis, transform.apply(.zero))
    var placed = Polygons()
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
}
