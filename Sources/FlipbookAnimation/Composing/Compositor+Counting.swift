extension Compositor {
  /// Throws if drawing a committed layer at `time` would be refused for having too many layers. It draws nothing.
  package static func checkCount(of layer: CALayer, at time: Double) throws(FlipbookError) {
    var compositor = Compositor()
    if let node = layer.committed?.node { try compositor.count(inside: node, at: time, times: 1) }
  }

  /// All copies are counted as they are at the first one's time.
  private mutating func count(inside node: RenderNode, at parentTime: Double, times: Int) throws(FlipbookError) {
    try count(times)
    guard node.census.height <= Limits.nesting + 2, let time = node.values.time(inParent: parentTime) else { return }
    var sample = node.sample(at: time)
    let values = sample.finish()
    guard values.isShown else { return }
    if let mask = node.mask { try count(inside: mask, at: time, times: times) }
    let copies = node.kind == .replicator && !node.sublayers.isEmpty ? try values.copyCount() : 1
    for sublayer in node.sublayers { try count(inside: sublayer, at: time, times: times * copies) }
  }
}

extension LayerValues {
  /// How often a replicator draws its sublayers.
  func copyCount() throws(FlipbookError) -> Int {
    let copies = self[.instanceCount].number.rounded().clamped(to: 0...1e15)
    guard copies <= Double(Limits.layers) else {
      throw .overLimit("a replicator makes too many layers", limit: Limits.layers)
    }
    return Int(copies)
  }
}
