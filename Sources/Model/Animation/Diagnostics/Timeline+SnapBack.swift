import FlipbookRenderTree
import FlipbookSupport

extension Timeline {
  /// Notes a jump if the end of `effect` turns out to be one.
  ///
  /// That is known only once the instant is over: a completion may set the model, or add the next animation.
  func watchForSnapBack(after effect: AnimationEffect, on layer: CALayer, source: SceneLocation?) {
    guard diagnostics.isRecording, let committed = layer.committed, let time = layer.timeOnScreen else { return }
    var alone = Sample(layer.values)
    effect.applyEnd(to: &alone)
    let last = alone.finish()
    // This is quick, and rules out nearly every animation of a view.
    let targets = effect.flattened.compactMap(\.target).filter {
      last[$0.keyPath.root].differsVisibly(from: layer.values[$0.keyPath.root])
    }
    guard !targets.isEmpty else { return }
    let shown = committed.sample(at: time, ending: effect)
    clock.afterInstant.append { [weak layer, unowned self] in
      guard let layer, layer.isCommitted else { return }
      var parts = shown
      var whole = shown
      let before = whole.finish()
      let after = layer.presentedValues
      for target in targets where before[target.keyPath.root].differsVisibly(from: after[target.keyPath.root]) {
        let cause =
          effect.timing.autoreverses
          ? "an animation that runs back ends where it began" : "an animation leaves the model value alone"
        note(
          .jump, layer, keyPath: target.name, source: source, surprise: .snapBack,
          "\(layer.label).\(target.name) snaps back from \(parts[target.keyPath]) to \(after[target.keyPath]): \(cause)"
            + ", and the model is not at that value")
      }
    }
  }
}
