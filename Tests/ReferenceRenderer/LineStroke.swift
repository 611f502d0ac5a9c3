import FlipbookCore

/// The stroke of an open path of lines, as a union of convex pieces: one for each line, join and cap.
struct LineStroke {
  private var polygons: [[Vector]] = []
  private var discs: [Vector] = []
  private let radius: Double

  init(through points: [Vector], like layer: CAShapeLayer) {
    radius = layer.lineWidth.native / 2
    let places = zip(points, points.dropFirst()).reduce(into: [0.0]) {
      $0.append($0[$0.count - 1] + ($1.1 - $1.0).length)
    }
    let total = places[places.count - 1]
    func point(at place: Double) -> Vector {
      let index = min(places.lastIndex { $0 <= place } ?? 0, points.count - 2)
      return points[index].mixed(with: points[index + 1], (place - places[index]) / (places[index + 1] - places[index]))
    }
    let pattern = layer.lineDashPattern?.map(\.doubleValue) ?? [total, total]
    for start in stride(from: -layer.lineDashPhase.native, to: total, by: pattern[0] + pattern[1]) {
      let (from, to) = (max(start, 0), min(start + pattern[0], total))
      if from < to { add(([from] + places.filter { $0 > from && $0 < to } + [to]).map(point), like: layer) }
    }
  }

  func contains(_ point: Vector) -> Bool {
    discs.contains { ($0 - point).length < radius }
      || polygons.contains { corners in
        let sides = corners.indices.map { (corners[($0 + 1) % corners.count] - corners[$0]).cross(point - corners[$0]) }
        return sides.allSatisfy { $0 >= 0 } || sides.allSatisfy { $0 <= 0 }
      }
  }

  private mutating func add(_ dash: [Vector], like layer: CAShapeLayer) {
    let ways = zip(dash, dash.dropFirst()).map { ($1 - $0) / ($1 - $0).length * radius }
    for (index, way) in ways.enumerated() {
      let isSquare = layer.lineCap == .square
      let start = isSquare && index == 0 ? dash[index] - way : dash[index]
      let end = isSquare && index == ways.count - 1 ? dash[index + 1] + way : dash[index + 1]
      polygons.append([start + way.turned, end + way.turned, end - way.turned, start - way.turned])
      if index > 0 { addJoin(at: dash[index], from: ways[index - 1], to: way, like: layer) }
    }
    if layer.lineCap == .round { discs += [dash[0], dash[dash.count - 1]] }
  }

  private mutating func addJoin(at corner: Vector, from: Vector, to: Vector, like layer: CAShapeLayer) {
    let outward: Double = from.cross(to) > 0 ? -1 : 1
    let (first, second) = (from.turned * outward, to.turned * outward)
    // The mitre's length, in widths, is one over the cosine of half the turn.
    let ratio = 2 * radius / (first + second).length
    let tip = (first + second) / (first + second).length * radius * ratio
    switch layer.lineJoin {
    case .round: discs.append(corner)
    case .miter where ratio <= layer.miterLimit.native:
      polygons.append([corner, corner + first, corner + tip, corner + second])
    default: polygons.append([corner, corner + first, corner + second])
    }
  }
}
