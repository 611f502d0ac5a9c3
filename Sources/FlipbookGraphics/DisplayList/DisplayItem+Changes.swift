extension [DisplayItem] {
  /// A box round everything that the items draw.
  package var bounds: Rect? {
    lazy.compactMap(\.bounds).reduce(nil) { $0?.union($1) ?? $1 }
  }

  package func transformed(by transform: Projection) -> [DisplayItem] {
    map { item in
      switch item {
      case .fill(let shape, let paint): return .fill(shape.transformed(by: transform), paint)
      case .group(var group, let items):
        if let clip = group.clip { group.cut = .clip(clip.transformed(by: transform)) }
        if let mask = group.mask { group.cut = .mask(mask.transformed(by: transform)) }
        return .group(group, items.transformed(by: transform))
      case .shadowed(let shadow, let items):
        let center = transform.isAffine ? nil : items.bounds?.center
        return .shadowed(shadow.transformed(by: transform, near: center ?? .zero), items.transformed(by: transform))
      case .mix(let from, let to, let progress):
        return .mix(from: from.transformed(by: transform), to: to.transformed(by: transform), progress: progress)
      }
    }
  }

  /// With every paint multiplied by `tint`, one by one.
  package func multiplied(by tint: Pixel) -> [DisplayItem] {
    guard tint != .white else { return self }
    return map { item in
      switch item {
      case .fill(let shape, let paint): return .fill(shape, paint.multiplied(by: tint))
      case .group(let group, let items): return .group(group, items.multiplied(by: tint))
      case .shadowed(var shadow, let items):
        shadow.color = shadow.color.multiplied(by: tint)
        return .shadowed(shadow, items.multiplied(by: tint))
      case .mix(let from, let to, let progress):
        return .mix(from: from.multiplied(by: tint), to: to.multiplied(by: tint), progress: progress)
      }
    }
  }

  /// Without the shadows that lie under more than `depth` other shadows.
  package func droppingShadows(deeperThan depth: Int) -> [DisplayItem] {
    flatMap { item -> [DisplayItem] in
      switch item {
      case .fill: return [item]
      case .group(let group, let items): return [.group(group, items.droppingShadows(deeperThan: depth))]
      case .shadowed(let shadow, let items):
        let inner = items.droppingShadows(deeperThan: depth - 1)
        return depth < 0 ? inner : [.shadowed(shadow, inner)]
      case .mix(let from, let to, let progress):
        let (from, to) = (from.droppingShadows(deeperThan: depth), to.droppingShadows(deeperThan: depth))
        return [.mix(from: from, to: to, progress: progress)]
      }
    }
  }

  /// Removes the items from `start` on, and returns them.
  package mutating func cut(from start: Int) -> [DisplayItem] {
    defer { removeLast(count - start) }
    return Array(self[start...])
  }

  /// Replaces the items from `start` on by one item made of them.
  package mutating func wrap(from start: Int, in make: ([DisplayItem]) -> DisplayItem) {
    append(make(cut(from: start)))
  }

  /// Multiplies each paint from `start` on.
  package mutating func multiply(from start: Int, by tint: Pixel) {
    if tint != .white { self += cut(from: start).multiplied(by: tint) }
  }

  /// Fades the items from `start` on as one. A lone fill needs no group for that.
  package mutating func fade(from start: Int, to opacity: Double) {
    let level = Pixel.level(opacity)
    guard level < 255, start < count else { return }
    switch self[start] {
    case .fill(let shape, let paint) where start == count - 1:
      self[start] = .fill(shape, paint.multiplied(by: Pixel(opacity: opacity)))
    case .group(var group, let items) where start == count - 1 && group.opacity == 255:
      group.opacity = level
      self[start] = .group(group, items)
    default: wrap(from: start) { .group(Group(opacity: level), $0) }
    }
  }
}

extension DisplayItem {
  package var bounds: Rect? {
    switch self {
    case .fill(let shape, _): return shape.bounds
    case .group(let group, let items):
      guard let bounds = items.bounds else { return nil }
      let cut = group.clip?.bounds.map(bounds.intersection) ?? bounds
      return cut.isEmpty ? nil : cut
    case .shadowed(let shadow, let items):
      let own = items.bounds
      guard var cast = shadow.silhouette.map(\.bounds) ?? own else { return own }
      cast.origin += shadow.offset
      return cast.grown(by: 2 * shadow.sigma).union(own ?? cast)
    case .mix(let from, let to, _): return (from + to).bounds
    }
  }

  /// Whether the item surely draws nothing outside `box`, which `inverse` takes the item's space to.
  package func lies(within box: Box, inverse: Projection) -> Bool {
    func holds(_ shape: Shape) -> Bool {
      let transform = shape.transform.then(inverse)
      return transform.isAffine && shape.extent?.corners.allSatisfy { box.contains(transform.apply($0)) } ?? true
    }
    func holds(_ items: [DisplayItem]) -> Bool { items.allSatisfy { $0.lies(within: box, inverse: inverse) } }
    switch self {
    case .fill(let shape, _): return holds(shape)
    case .group(let group, let items): return group.clip.map(holds) == true || holds(items)
    case .shadowed: return bounds.map { holds(Shape(.box(Box($0)), transform: .identity)) } ?? true
    case .mix(let from, let to, _): return holds(from) && holds(to)
    }
  }
}
