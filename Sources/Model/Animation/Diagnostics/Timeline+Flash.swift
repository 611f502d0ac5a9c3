import FlipbookRenderTree
import FlipbookSupport

extension Timeline {
  /// Notes a jump if `effect`, which has waited and starts now, begins at another value than has shown meanwhile.
  func watchForFlash(before effect: AnimationEffect, on layer: CALayer, source: SceneLocation?) {
    guard diagnostics.isRecording, !effect.timing.fillsBackwards, let time = layer.timeOnScreen,
      var earlier = layer.committed?.sample(at: time - 1e-5, only: nil)
    else { return }
    var first = earlier
    effect.apply(to: &first, elapsed: 0)
    for target in effect.flattened.compactMap(\.target) {
      let (from, to) = (earlier[target.keyPath], first[target.keyPath])
      guard from.differsVisibly(from: to) else { continue }
      note(
        .jump, layer, keyPath: target.name, source: source, surprise: .flash,
        "\(layer.label).\(target.name) jumps from \(from) to \(to): until a delayed animation starts, the model value shows"
      )
    }
  }
}
