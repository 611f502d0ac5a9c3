import FlipbookKernelTypes

extension EdgeRamp {
  /// The share for pixels whose centres lie `depth` inside the edge.
  @inline(__always) func share(_ depth: Floats) -> Floats {
    let held = clamp(depth, -reach, reach)
    let excess = held - clamp(held, -straightReach, straightReach)
    return (held * slope + 0.5) - excess * magnitude(excess) * bend
  }
}
