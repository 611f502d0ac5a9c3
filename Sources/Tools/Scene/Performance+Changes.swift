import FlipbookAnimation
import FlipbookCore
import FlipbookRenderTree

extension Performance {
  /// Makes the changes of one `set`, by the open tween if there is one.
  func make(_ changes: [(Reference, TweenedChange)]) {
    var fading: [(place: SceneLocation, layer: CALayer, change: LayerChangeStep)] = []
    for (reference, change) in changes {
      from(reference.location) {
        guard let layer = layer(reference) else { return }
        guard let tween else { return change.change(layer, self) }
        if !change.blend(layer, tween) { fading.append((reference.location, layer, change.change)) }
      }
    }
    guard let tween, !fading.isEmpty else { return }
    // A crossfade starts from the last commit. After this one, the old picture has the tween's other motions too.
    stage.timeline.commitUnlessInTransaction()
    for (place, layer, change) in fading {
      from(place) { tween.crossfade(layer) { change(layer, self) } }
    }
  }

  /// For a value that only scenes have: the pace of the open tween, or else that which a layer's own value would take.
  func pace(ofChangeOf key: String, on layer: CALayer) -> Pace? {
    if let tween { return tween.pace }
    let transactions = stage.timeline.transactions
    guard layer.isCommitted, !transactions.disablesActions, transactions.duration > 0 else { return nil }
    if transactions.isInViewAnimation { layer.warn(of: IgnoredTiming(key: key, cause: .onlyInScenes)) }
    let curve = transactions.curve ?? CAMediaTimingFunction(name: .default)
    return Pace(duration: transactions.duration, curve: curve, spring: transactions.spring)
  }
}
