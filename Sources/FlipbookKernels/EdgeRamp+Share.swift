import FlipbookKernelTypes

extension EdgeRamp {
  /// The share for pixels whose centres lie `depth` inside the edge.
  @inline(__always) func share(_ depth: Floats) -> Floats {
    let held = clamp(depth, -reach, reach)
    let excess = held - clamp(held, -straightReach, straightReach)
    return (held * slope + 0.5) - excess * magnitude(excess) * bend
  }

  /// The same for an edge whose direction differs from pixel to pixel.
  @inline(__always) static func share(_ depth: Floats, across: Floats, down: Floats) -> Floats {
    let long = greater(greater(across, down), Floats(repeating: 0x1p-30))
    let short = greater(lesser(across, down), long * 0x1p-14)
    let reach = (long + short) * 0.5
    let straightReach = reach - short
    let held = lesser(greater(depth, -reach), reach)
    let excess = held - lesser(greater(held, -straightReach), straightReach)
    return (held * short - excess * magnitude(excess) * 0.5) / (long * short) + 0.5
  }
}
