/// A layer and all that it holds, as they were at one commit. Later commits share the parts that they leave alone.
final class RenderNode {
  /// An animation that is running, or holding its last value.
  struct Playback {
    let effect: Effect
    /// In the layer's time.
    let beginTime: Double
  }

  let kind: LayerKind
  let values: LayerValues
  let playbacks: [Playback]
  private(set) var sublayers: [RenderNode]
  private(set) var mask: RenderNode?
  /// What the latest transition starts from, or `nil` if the layer was not on the stage before it.
  let previous: RenderNode?
  /// Draws the contents for a moment's values, while an animation changes a key that the drawing depends on.
  let redraw: ((LayerValues) -> Value)?
  let census: Census
  var stillDrawing: StillDrawing?

  init(
    kind: LayerKind, values: LayerValues, playbacks: [Playback] = [], sublayers: [RenderNode], mask: RenderNode?,
    previous: RenderNode? = nil, redraw: ((LayerValues) -> Value)? = nil
  ) {
    self.kind = kind
    self.values = values
    self.playbacks = playbacks
    self.sublayers = sublayers
    self.mask = mask
    self.previous = previous
    self.redraw = redraw
    census = Census(
      sublayers: sublayers, mask: mask, previous: previous,
      hasTransition: playbacks.contains(where: \.effect.hasTransition))
  }

  deinit {
    guard census.height > Limits.nesting else { return }
    if let mask = mask.take() { sublayers.append(mask) }
    ReleaseQueue.release(&sublayers)
  }

  var dependsOnTime: Bool { !playbacks.isEmpty || values.hasTiming }

  func sample(at time: Double) -> Sample {
    var sample = Sample(values, animations: playbacks.count)
    for playback in playbacks { playback.effect.apply(to: &sample, elapsed: time - playback.beginTime) }
    return sample
  }
}

extension LayerValues {
  /// The layer's time when its superlayer's is `parent`, or `nil` while its timing hides it.
  func time(inParent parent: Double) -> Double? { hasTiming ? Timing(layer: self).layerTime(parent) : parent }
}
