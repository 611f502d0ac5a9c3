extension CALayer {
  /// A copy with the values that are on screen now, or `nil` until the layer has been committed on a stage.
  public func presentation() -> Self? {
    guard modelLayer == nil else { return self }
    guard var sample = sampleOnScreen else { return nil }
    return copy(showing: sample.finish()) as? Self
  }

  /// The layer that a presentation layer shows, or else this one.
  public func model() -> Self { modelLayer as? Self ?? self }

  package var isCommitted: Bool { node != nil }

  /// The values on screen, or the model's if the layer is not on screen.
  package var presentedValues: LayerValues {
    var sample = sampleOnScreen
    return sample?.finish() ?? values
  }

  /// The value on screen. A part of a transform that is being animated reads as it was given, whole turns included.
  package func valueOnScreen(_ keyPath: LayerKeyPath) -> Value {
    guard var sample = sampleOnScreen else {
      var before = values
      if let replacedValue { before[replacedValue.root] = replacedValue.value }
      return before[keyPath]
    }
    if sample.heading != nil || keyPath.root == .frame { return sample.finish()[keyPath] }
    return sample[keyPath]
  }

  /// The layer's time now, by the timing that was last committed.
  var timeOnScreen: Double? {
    guard let now = timeline?.now, node != nil else { return nil }
    return lineage.compactMap(\.node).filter(\.values.hasTiming).reversed().reduce(now) { time, node in
      node.time(inParent: time) ?? Timing(layer: node.values).linearTime(time)
    }
  }

  private var sampleOnScreen: Sample? {
    // Working out the time takes a walk to the root.
    if let node, node.playbacks.isEmpty, timeline != nil { return Sample(node.values) }
    return timeOnScreen.flatMap { node?.sample(at: $0) }
  }

  func copy(showing values: LayerValues) -> CALayer {
    let copy = governingTimeline.transactions.withoutActions { Self.makeCopy(of: self) }
    (copy.modelLayer, copy.values) = (self, values)
    return copy
  }
}
