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
    guard let path = layer.values[.path].path, layer.values[.strokeColor] != .none else { return false }
    let own = path.contours.map { $0.transformed(by: layer.projection(to: group)) }
    let ownLength = MeasuredPath(own).length
    guard ownLength > 0 else { return false }
    lines.append(Member(layer: layer, stretch: length...length + ownLength))
    contours.append(own)
    return true
  }

  /// An arrowhead is a small shape that is painted after an open line, and lies on one of that line's joints.
  private func stretch(ofArrowhead layer: CALayer) -> ClosedRange<Double>? {
    guard let line = lines.last, let own = contours.last, !own.contains(where: \.isClosed),
      let box = layer.pathBox.flatMap(layer.projection(to: group).bounds)
    else { return nil }
    let width = max(line.layer.values[.lineWidth].number, 1) * line.layer.projection(to: group).xAxis.length
    let size = box.size.max()
    let lineLength = line.stretch.upperBound - line.stretch.lowerBound
    let isOutline = layer.values[.strokeColor] != .none && layer.values[.fillColor] == .none
    guard size <= Self.largestArrowhead * width, !isOutline || size < lineLength / 2 else { return nil }
    let joints = own.prefix(1).map(\.start) + own.flatMap { $0.segments.map(\.end) }
    let near = box.grown(by: width)
    guard let joint = joints.lastIndex(where: { near.contains(Rect(origin: $0, size: .zero)) }) else { return nil }
    let fade = min(max(size, 1e-6), lineLength / 4)
    let reached = line.stretch.lowerBound + max(([0] + MeasuredPath(own).ends)[joint], fade)
    return reached - fade...reached
  }
}
