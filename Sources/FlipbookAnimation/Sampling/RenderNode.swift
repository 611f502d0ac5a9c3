/// A layer as it was last committed. Frames and presentation layers read this, never the layer itself.
final class RenderNode {
  /// An animation that is running, or holding its last value.
  struct Playback {
    let effect: Effect
    /// In the layer's time.
    let beginTime: Double
  }

  let kind: LayerKind
  var values = LayerValues()
  var sublayers: [RenderNode] = []
  var mask: RenderNode?
  var playbacks: [Playback] = []
  /// What the latest transition starts from, or `nil` if the layer was not on the stage before it.
  var previous: RenderNode?
  /// Draws the contents for a moment's values, while an animation changes a key that the drawing depends on.
  var redraw: ((LayerValues) -> Value)?
  var stillDrawing: StillDrawing?

  /// Transitions that interrupt one another each draw the one before. This many are kept.
  private static let longestChain = 8

  init(kind: LayerKind) { self.kind = kind }

  var dependsOnTime: Bool { !playbacks.isEmpty || values.hasTiming }

  /// The layer's time when its superlayer's is `parent`, or `nil` while its timing hides it.
  func time(inParent parent: Double) -> Double? { values.hasTiming ? Timing(layer: values).layerTime(parent) : parent }

  func sample(at time: Double) -> Sample {
    var sample = Sample(values, animations: playbacks.count)
    for playback in playbacks { playback.effect.apply(to: &sample, elapsed: time - playback.beginTime) }
    return sample
  }

  /// A copy of the subtree, which later commits leave alone. Its animations go on running.
  func snapshot(depth: Int = 0, chain: Int = 1) -> RenderNode {
    let copy = RenderNode(kind: kind)
    (copy.values, copy.playbacks, copy.redraw) = (values, playbacks, redraw)
    guard depth <= Limits.nesting else { return copy }
    copy.sublayers = sublayers.map { $0.snapshot(depth: depth + 1, chain: chain) }
    copy.mask = mask?.snapshot(depth: depth + 1, chain: chain)
    if chain < Self.longestChain {
      copy.previous = previous?.snapshot(depth: depth, chain: chain + 1)
    } else {
      copy.playbacks.removeAll(where: \.effect.hasTransition)
    }
    return copy
  }
}
