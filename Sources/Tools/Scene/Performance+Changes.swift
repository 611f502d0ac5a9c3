import FlipbookAnimation
import FlipbookCore
import FlipbookRenderTree
import FlipbookSupport

/// One key of a `set`.
struct KeyChange {
  let reference: Reference
  let setting: Setting
  /// What it sets, if that is a value which the layer itself animates.
  let keyPath: LayerKeyPath?
  /// Makes the change as a tween. It returns `false`, with nothing done, if that has to be a crossfade.
  let blend: @MainActor (CALayer, Tween) -> Bool
}

extension Performance {
  /// Makes the changes of one `set`, by the open tween if there is one.
  func make(_ changes: [KeyChange]) {
    func each(_ changes: [KeyChange], _ body: (KeyChange, CALayer) -> Void) {
      for change in changes { from(change.reference.location) { layer(change.reference).map { body(change, $0) } } }
      tween?.settle()
    }
    guard let tween else {
      return each(changes) { change, layer in
        // A tween that went on would hide the new value, and then jump to it.
        if let keyPath = change.keyPath { layer.removeAnimations(onlyTweens: true, where: keyPath.overlaps) }
        change.setting.change(layer, self)
      }
    }
    var fading: [KeyChange] = []
    var waiting: [KeyChange] = []
    each(changes) { change, layer in
      // A place by another layer may depend on what an earlier crossfade changes.
      if change.setting.needsTree, !fading.isEmpty {
        waiting.append(change)
      } else if !change.blend(layer, tween) {
        fading.append(change)
      }
    }
    guard !fading.isEmpty else { return }
    // A crossfade starts from the last commit. After this one, the old picture has the tween's other motions too.
    stage.timeline.commitUnlessInTransaction()
    each(fading) { change, layer in tween.crossfade(layer) { change.setting.change(layer, self) } }
    each(waiting) { _ = $0.blend($1, tween) }
  }

  /// Gives new layers the places that depend on other layers. One is placed after the layer that it goes by.
  func place(_ layers: [(layer: CALayer, settings: [Setting])]) {
    var waiting = Dictionary(uniqueKeysWithValues: layers.map { (ObjectIdentifier($0.layer), $0.settings) })
    func place(_ top: CALayer, depth: Int) {
      guard depth < Limits.nesting else {
        return stage.timeline.fail(
          .overLimit("\(top.label) is placed by too long a chain of later layers", limit: Limits.nesting))
      }
      for layer in top.lineage.reversed() {
        for setting in waiting.removeValue(forKey: ObjectIdentifier(layer)) ?? [] {
          if let guide = setting.guide.flatMap({ self.layer($0, isNew: true) }) { place(guide, depth: depth + 1) }
          setting.change(layer, self)
        }
      }
    }
    for entry in layers { place(entry.layer, depth: 0) }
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
