import FlipbookKernelTypes

extension EdgeRamp {
  /// The share for pixels whose centres lie `depth` inside the edge.
  @inline(__always) func share(_ depth: Floats) -> Floats {
    let held = clamp(depth, -reach, reach)
    let excess = held - clamp(held, -straightReach, straightReach)
    return (held * slope + 0.5) - excess * magnitude(excess) * bend
  }
}

/// An `EdgeRamp` for each pixel, for an edge whose direction differs from one to the next.
struct EdgeRamps {
  private let reach: Floats, straightReach: Floats, short: Floats, scale: Floats

  @inline(__always) init(across: Floats, down: Floats) {
    let long = greater(greater(across, down), Floats(repeating: 0x1p-30))
    short = greater(lesser(across, down), long * 0x1p-14)
    reach = (long + short) * 0.5
    (straightReach, scale) = (reach - short, 1 / (long * short))
  }

  @inline(__always) func share(_ depth: Floats) -> Floats {
    let held = lesser(greater(depth, -reach), reach)
    let excess = held - lesser(greater(held, -straightReach), straightReach)
    return (held * short - excess * magnitude(excess) * 0.5) * scale + 0.5
  }
}
