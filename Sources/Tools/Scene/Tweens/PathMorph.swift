import FlipbookGraphics

/// The way between two paths that have different commands. Pairing their points by number, as iOS does, would twist them.
///
/// Each contour is followed by length. Closed ones are first made to run the same way round, from the points that lie nearest.
struct PathMorph: Sendable {
  private struct Outline {
    let from: [Vector]
    let to: [Vector]
    let isClosed: Bool
  }

  private let start: CGPath
  private let end: CGPath
  private let outlines: [Outline]

  /// How many even steps a contour is cut into, beside the corners of both paths.
  private static let steps = 128

  /// `nil` if the paths have the same commands, and so blend point by point.
  init?(from start: CGPath, to end: CGPath) {
    guard !start.elements.map(\.letter).elementsEqual(end.elements.map(\.letter)) else { return nil }
    self.start = start
    self.end = end
    let (old, new) = (start.contours, end.contours)
    outlines = (0..<max(old.count, new.count)).map { index in
      guard index < old.count else { return Self.outline(from: new[index].collapsed, to: new[index]) }
      return Self.outline(from: old[index], to: index < new.count ? new[index] : old[index].collapsed)
    }
  }

  func path(at progress: Double) -> CGPath {
    guard progress != 0, progress != 1 else { return progress == 0 ? start : end }
    return CGPath(
      outlines.flatMap { outline in
        let points = zip(outline.from, outline.to).map { $0.mixed(with: $1, progress) }
        return [.move(points[0])] + points.dropFirst().map(CGPath.Element.line) + (outline.isClosed ? [.close] : [])
      })
  }

  private static func outline(from old: Contour, to given: Contour) -> Outline {
    let isClosed = old.isClosed && given.isClosed
    let from = MeasuredPath([old])
    let runsBack = isClosed && from.samples(steps).area * MeasuredPath([given]).samples(steps).area < 0
    let to = MeasuredPath([runsBack ? given.reversed : given])
    let offset = isClosed ? bestOffset(from.samples(steps), to.samples(steps)) : 0
    func wrapped(_ share: Double) -> Double { isClosed ? share - share.rounded(.down) : share }
    let even = (0...steps).map { Double($0) / Double(steps) }
    let shares = Set((even + from.corners + to.corners.map { $0 - offset }).map(wrapped)).sorted()
    return Outline(
      from: shares.map(from.point), to: shares.map { to.point(at: wrapped($0 + offset)) }, isClosed: isClosed)
  }

  /// How far round `to` should start, as a share of its length, so that the points move least.
  private static func bestOffset(_ from: [Vector], _ to: [Vector]) -> Double {
    let costs = to.indices.map { shift in
      from.indices.reduce(0) { sum, index in
        let way = to[(index + shift) % to.count] - from[index]
        return sum + way.dot(way)
      }
    }
    return Double(costs.indices.min { costs[$0] < costs[$1] } ?? 0) / Double(to.count)
  }
}

extension Contour {
  /// A contour with no partner grows out of its own middle.
  fileprivate var collapsed: Contour {
    let middle = Rect(around: segments.map(\.end))?.center ?? start
    return Contour(start: middle, segments: [Segment(middle, middle)], isClosed: isClosed)
  }
}

extension MeasuredPath {
  fileprivate func point(at share: Double) -> Vector { place(at: share * length).point }
  fileprivate func samples(_ count: Int) -> [Vector] { (0..<count).map { point(at: Double($0) / Double(count)) } }

  /// Where the segments end, as shares of the length.
  fileprivate var corners: [Double] { length > 0 ? ends.map { $0 / length } : [] }
}

extension [Vector] {
  /// Twice the polygon's area. Its sign tells which way round it runs.
  fileprivate var area: Double { indices.reduce(0) { $0 + self[$1].cross(self[($1 + 1) % count]) } }
}
