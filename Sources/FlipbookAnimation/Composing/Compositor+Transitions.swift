extension Compositor {
  mutating func drawTransition(of layer: Placed, look: TransitionSettings, progress: Double, in plane: Plane)
    throws(FlipbookError)
  {
    let heading: Vector =
      switch look.subtype {
      case .some(.fromRight): Vector(-1, 0)
      case .some(.fromTop): Vector(0, -1)
      case .some(.fromBottom): Vector(0, 1)
      default: Vector(1, 0)
      }
    if look.type == .flip { return try drawFlip(of: layer, heading: heading, progress: progress, in: plane) }
    // One length of the bounds along the layer's own axes, as its superlayer sees it.
    let travel = layer.values[.transform].matrix.apply(
      SIMD4(lowHalf: heading * layer.values.bounds.size, highHalf: .zero)
    ).xyz
    func outer(slidBy amount: Double) -> Outer? {
      amount == 0 ? layer.outer : layer.outer(after: Matrix(translation: travel * amount))
    }

    let start = items.count
    if let previous = layer.node.previous {
      try draw(
        previous, at: layer.parentTime, outer: outer(slidBy: [.push, .reveal].contains(look.type) ? progress : 0),
        in: plane)
    }
    let old = items.cut(from: start)
    try draw(layer.moved(to: outer(slidBy: [.push, .moveIn].contains(look.type) ? progress - 1 : 0)), in: plane)
    let new = items.cut(from: start)
    switch look.type {
    case .fade: items.append(.mix(from: old, to: new, progress: Pixel.level(progress)))
    case .reveal: items += new + old
    default: items += old + new
    }
  }

  private mutating func drawFlip(of layer: Placed, heading: Vector, progress: Double, in plane: Plane)
    throws(FlipbookError)
  {
    let frame = layer.values.frame
    var perspective = Matrix.identity
    perspective.z.w = -1 / max(3 * frame.size.max(), 1)
    let turn = Matrix(angle: .pi * (progress < 0.5 ? progress : progress - 1), axis: SIMD3(heading.turned, 0))
    let outer = layer.outer(after: turn.then(perspective).about(SIMD3(frame.center, 0)))
    if progress >= 0.5 {
      try draw(layer.moved(to: outer), in: plane)
    } else if let previous = layer.node.previous {
      try draw(previous, at: layer.parentTime, outer: outer, in: plane)
    }
  }
}

extension Compositor.Placed {
  /// What the layers above add, preceded by `change` in the superlayer's space.
  fileprivate func outer(after change: Matrix) -> Compositor.Outer {
    Compositor.Outer(matrix: outer?.matrix.map(change.then) ?? change, tint: outer?.tint ?? .white)
  }

  fileprivate func moved(to outer: Compositor.Outer?) -> Self {
    Self(node: node, values: values, time: time, parentTime: parentTime, outer: outer, transition: nil, depth: depth)
  }
}
