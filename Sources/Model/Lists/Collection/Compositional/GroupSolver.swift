import FlipbookGraphics
import FlipbookViews
import Foundation

/// Works out the frames of one group of a compositional layout, from one of a section's items on.
@MainActor struct GroupSolver {
  let count: Int
  let measured: [Int: Vector]
  let traits: UITraitCollection
  /// The next item to be placed.
  var next: Int
  /// For each item that has been placed, which of its sides are only a guess.
  private(set) var estimates: [[Bool]] = []

  init(from first: Int, of count: Int, measured: [Int: Vector], traits: UITraitCollection) {
    next = first
    self.count = count
    self.measured = measured
    self.traits = traits
  }

  /// The frames of the cells in an item or a group, and its size with the room round it.
  mutating func solve(_ item: NSCollectionLayoutItem, in container: Vector, sharing: (axis: Int, length: Double)? = nil)
    -> Lines.Line
  {
    var size = item.layoutSize.resolved(in: container)
    var isEstimated = item.layoutSize.estimatedSides
    if let sharing, !(isEstimated[sharing.axis] && sharing.length <= 0) {
      size[sharing.axis] = sharing.length
      isEstimated[sharing.axis] = false
    }
    // As on iOS, a side that sizes itself has no insets.
    let free = Vector(isEstimated[0] ? 0 : 1, isEstimated[1] ? 0 : 1)
    let (before, after) = (item.contentInsets.before * free, item.contentInsets.after * free)
    var frames: [Rect]
    if let group = item as? NSCollectionLayoutGroup {
      let inside = fill(group, room: (size - before - after).asSize, isEstimated: isEstimated)
      frames = inside.frames.map { $0.moved(by: before) }
      for axis in 0..<2 where isEstimated[axis] { size[axis] = inside.size[axis] }
    } else {
      for axis in 0..<2 where isEstimated[axis] { size[axis] = measured[next]?[axis] ?? size[axis] }
      frames = [Rect(origin: before, size: (size - before - after).asSize)]
      estimates.append(isEstimated)
      next += 1
    }
    let edges = item.edgeSpacing?.room(beside: size, in: container) ?? (.zero, .zero)
    frames = frames.map { $0.moved(by: edges.before) }
    return Lines.Line(frames: frames, size: size + edges.before + edges.after)
  }

  private mutating func fill(_ group: NSCollectionLayoutGroup, room: Vector, isEstimated: [Bool]) -> Lines.Line {
    guard !group.subitems.isEmpty else { return fill(custom: group, room: room) }
    let axis = group.axis
    let gap: Double = group.interItemSpacing?.spacing.native ?? 0
    let most = group.count ?? (isEstimated[axis] ? group.subitems.count : fractionsThatFit(in: group))
    // Fractions are of what the gaps leave.
    var container = room
    if let most { container[axis] = max(room[axis] - gap * Double(most - 1), 0) }
    let shared = group.sharesLength ? (axis, isEstimated[axis] ? 0 : container[axis] / Double(most ?? 1)) : nil

    var parts: [Lines.Line] = []
    var used = -gap
    while next < count, parts.count < most ?? .max {
      var trial = self
      let part = trial.solve(group.subitems[parts.count % group.subitems.count], in: container, sharing: shared)
      guard parts.isEmpty || most != nil || used + gap + part.size[axis] <= room[axis] + 1e-6 else { break }
      self = trial
      parts.append(part)
      used += gap + part.size[axis]
    }
    let isFull = next < count || parts.count == most
    let stretch =
      group.interItemSpacing?.isFlexibleSpacing == true && isFull
      ? max(room[axis] - used, 0) / Double(max(parts.count - 1, 1)) : 0
    var place = 0.0
    let frames = parts.flatMap { part in
      defer { place += part.size[axis] + gap + stretch }
      return part.frames.map { $0.moved(by: Vector(along: axis, place)) }
    }
    return Lines.Line(
      frames: frames, size: Vector(along: axis, max(used, 0), across: parts.map { $0.size[1 - axis] }.max() ?? 0))
  }

  /// How many items fill a group, if all their lengths are fractions of its own.
  private func fractionsThatFit(in group: NSCollectionLayoutGroup) -> Int? {
    let lengths = group.subitems.map { $0.layoutSize.dimensions[group.axis] }
    guard lengths.allSatisfy({ $0.kind == (group.axis == 0 ? .ofWidth : .ofHeight) && $0.dimension > 1e-4 }) else {
      return nil
    }
    var sum: CGFloat = 0
    let fitting = (0...).prefix { place in
      sum += lengths[place % lengths.count].dimension
      return sum <= 1.001
    }
    return max(fitting.count, 1)
  }

  private mutating func fill(custom group: NSCollectionLayoutGroup, room: Vector) -> Lines.Line {
    let given =
      group.provider?(
        LayoutSurroundings(contentSize: room.cgSize, effectiveContentSize: room.cgSize, traitCollection: traits)) ?? []
    let frames = given.isEmpty ? [Rect(origin: .zero, size: room)] : given.prefix(count - next).map { Rect($0.frame) }
    next += frames.count
    estimates += frames.map { _ in [false, false] }
    return Lines.Line(frames: frames, size: frames.reduce(.zero) { pointwiseMax($0, $1.end) })
  }
}

extension NSCollectionLayoutSize {
  var dimensions: [NSCollectionLayoutDimension] { [widthDimension, heightDimension] }
  var estimatedSides: [Bool] { dimensions.map(\.isEstimated) }

  func resolved(in container: Vector) -> Vector {
    func points(_ length: NSCollectionLayoutDimension) -> Double {
      switch length.kind {
      case .absolute, .estimated: length.dimension
      case .ofWidth: length.dimension * container.x
      case .ofHeight: length.dimension * container.y
      }
    }
    return Vector(points(widthDimension), points(heightDimension)).asSize
  }
}

extension NSCollectionLayoutEdgeSpacing {
  /// Flexible sides share what the item leaves of its container.
  fileprivate func room(beside size: Vector, in container: Vector) -> (before: Vector, after: Vector) {
    var (before, after) = (Vector.zero, Vector.zero)
    for (axis, sides) in [[leading, trailing], [top, bottom]].enumerated() {
      let least = sides.map { Double($0?.spacing ?? 0) }
      let flexible = sides.map { $0?.isFlexibleSpacing == true ? 1.0 : 0 }
      let share = max(container[axis] - size[axis] - least[0] - least[1], 0) / max(flexible[0] + flexible[1], 1)
      before[axis] = least[0] + flexible[0] * share
      after[axis] = least[1] + flexible[1] * share
    }
    return (before, after)
  }
}

extension NSDirectionalEdgeInsets {
  var before: Vector { Vector(leading, top) }
  var after: Vector { Vector(trailing, bottom) }
}
