/// A subpath as segments. If it is closed, its last segment leads back to its start.
package struct Contour: Sendable {
  package var start: Vector
  package var segments: [Segment] = []
  package var isClosed = false
  /// Which way the square cap of a contour with no length faces.
  var heading = Vector(1, 0)

  var elements: [CGPath.Element] {
    let drawn = isClosed && segments.last?.isLine == true ? segments.dropLast() : segments[...]
    return [.move(start)] + drawn.map { $0.isLine ? .line($0.end) : .cubic($0.control1, $0.control2, $0.end) }
      + (isClosed ? [.close] : [])
  }

  var reversed: Contour {
    Contour(start: segments.last?.end ?? start, segments: segments.reversed().map(\.reversed), isClosed: isClosed)
  }

  /// The same contour, with its segments halved until each is clear of `visible` or no larger than it.
  func subdivided(near visible: Rect) -> Contour {
    var result = self
    result.segments = []
    func add(_ segment: Segment, depth: Int) {
      let hull = segment.hull
      guard depth < 64, hull.touches(visible), hull.size.max() > visible.size.max() else {
        return result.segments.append(segment)
      }
      add(segment.part(0, 0.5), depth: depth + 1)
      add(segment.part(0.5, 1), depth: depth + 1)
    }
    for segment in segments { add(segment, depth: 0) }
    return result
  }
}

extension CGPath {
  /// The subpaths that are more than a move.
  package var contours: [Contour] {
    var contours: [Contour] = []
    var current = Contour(start: .zero)
    func finish(next start: Vector) {
      if !current.segments.isEmpty { contours.append(current) }
      current = Contour(start: start)
    }
    for element in elements {
      let pen = current.segments.last?.end ?? current.start
      switch element {
      case .move(let point): finish(next: point)
      case .line(let point): current.segments.append(Segment(pen, point))
      case .quad(let control, let point):
        current.segments.append(Segment(pen, pen.mixed(with: control, 2 / 3), point.mixed(with: control, 2 / 3), point))
      case .cubic(let first, let second, let point): current.segments.append(Segment(pen, first, second, point))
      case .close:
        if (pen - current.start).length > 1e-9 || current.segments.isEmpty {
          current.segments.append(Segment(pen, current.start))
        }
        current.isClosed = true
        finish(next: current.start)
      }
    }
    finish(next: .zero)
    return contours
  }
}

extension [Contour] {
  /// The part between two fractions of the whole length, and how far into its contour that part starts.
  func trimmed(from start: Double, to end: Double) -> (contours: [Contour], skipped: Double) {
    let measured = map { $0.segments.map(MeasuredSegment.init) }
    let total = measured.joined().reduce(0) { $0 + $1.length }
    let (from, to) = (start * total, end * total)
    var (result, skipped, reached) = ([Contour](), 0.0, 0.0)
    for (contour, segments) in zip(self, measured) {
      let contourStart = reached
      var kept: [Segment] = []
      for segment in segments {
        if reached < to, reached + segment.length > from {
          kept.append(segment.part(from: from - reached, to: to - reached))
        }
        reached += segment.length
      }
      if result.isEmpty { skipped = Swift.max(from - contourStart, 0) }
      if from <= contourStart, reached <= to {
        result.append(contour)
      } else if let first = kept.first {
        result.append(Contour(start: first.start, segments: kept))
      }
    }
    return (result, skipped)
  }
}
