import FlipbookAnimation
import FlipbookGraphics
import FlipbookRenderTree

/// The lines of a group in the order in which they are painted, and what comes with them: arrowheads, fills and text.
@MainActor struct Strokes {
  /// A layer, and the lengths along all the lines between which it comes in.
  struct Member {
    let layer: CALayer
    let stretch: ClosedRange<Double>
  }

  private(set) var lines: [Member] = []
  /// These fade in.
  private(set) var ornaments: [Member] = []
  /// In the group's coordinates.
  private var contours: [[Contour]] = []
  /// Those of the last line, if it is open, each with how far along that it lies.
  private var joints: [(point: Vector, distance: Double)] = []
  /// Marks follow one another along a line, so the search for the next goes on from here.
  private var nextJoint = 0
  private let group: CALayer

  /// An arrowhead is at most so many times as large as its line is wide.
  private static let largestArrowhead = 16.0

  var length: Double { lines.last?.stretch.upperBound ?? 0 }

  init(of group: CALayer) {
    self.group = group
    var early: [CALayer] = []
    var waiting = [group]
    while let layer = waiting.popLast() {
      waiting += (layer.sublayers ?? []).reversed()
      let values = layer.values
      guard values[.path] != .none || values[.contents] != .none || layer !== group && layer.sublayers == nil else {
        continue
      }
      if let stretch = stretch(ofArrowhead: layer) {
        ornaments.append(Member(layer: layer, stretch: stretch))
      } else if !addLine(layer) {
        if let last = lines.last {
          ornaments.append(Member(layer: layer, stretch: last.stretch))
        } else {
          early.append(layer)
        }
      }
    }
    if let first = lines.first { ornaments += early.map { Member(layer: $0, stretch: first.stretch) } }
  }

  /// The lines as one path, among the sublayers of `holder`.
  func path(in holder: CALayer?) -> [Contour] {
    let projection = group.projection(into: holder)
    return contours.joined().map { $0.transformed(by: projection) }
  }

  private mutating func addLine(_ layer: CALayer) -> Bool {
    guard let path = layer.values[.path].path, layer.hasStroke else { return false }
    let own = path.contours.map { $0.transformed(by: layer.projection(to: group)) }
    let measured = MeasuredPath(own)
    let ownLength = measured.length
    guard ownLength > 0 else { return false }
    let points = [own[0].start] + own.flatMap { $0.segments.map(\.end) }
    joints = own.contains(where: \.isClosed) ? [] : Array(zip(points, [0] + measured.ends))
    nextJoint = 0
    lines.append(Member(layer: layer, stretch: length...length + ownLength))
    contours.append(own)
    return true
  }

  /// An arrowhead is a small shape that is painted after an open line, and lies on one of that line's joints.
  private mutating func stretch(ofArrowhead layer: CALayer) -> ClosedRange<Double>? {
    guard let line = lines.last, !joints.isEmpty,
      let box = layer.pathBox.flatMap(layer.projection(to: group).bounds)
    else { return nil }
    let width = max(line.layer.values[.lineWidth].number, 1) * line.layer.projection(to: group).xAxis.length
    let size = box.size.max()
    let lineLength = line.stretch.length
    let isOutline = layer.hasStroke && layer.values[.fillColor] == .none
    guard size <= Self.largestArrowhead * width, !isOutline || size < lineLength / 2 else { return nil }
    let near = box.grown(by: width)
    // Graphviz paints the head before the tail.
    let order = [nextJoint..<joints.count, 0..<min(nextJoint, 1)].joined()
    guard let joint = order.first(where: { near.contains(Rect(origin: joints[$0].point, size: .zero)) }) else {
      return nil
    }
    nextJoint = joint + 1
    let fade = min(max(size, 1e-6), lineLength / 4)
    let reached = line.stretch.lowerBound + max(joints[joint].distance, fade)
    return reached - fade...reached
  }
}
