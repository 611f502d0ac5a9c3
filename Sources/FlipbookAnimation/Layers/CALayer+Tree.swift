/// A layer's delegate that keeps a tree of its own in step with the layers', as a view does.
package protocol TreeObserver: AnyObject {
  func layerWillMove(_ layer: CALayer, to superlayer: CALayer?)
  func layerDidMove(_ layer: CALayer, from superlayer: CALayer?, changedStage: Bool)
  func layerDidResize(_ layer: CALayer, from oldSize: Vector)
}

extension CALayer {
  /// The layer that holds this one.
  public var superlayer: CALayer? { modelLayer.map { $0.superlayer?.presentation() } ?? parent }

  /// The layers that this one holds, from back to front, or `nil` if there are none.
  public var sublayers: [CALayer]? {
    get {
      let layers = modelLayer?.children.compactMap { $0.presentation() } ?? children
      return layers.isEmpty ? nil : layers
    }
    set {
      let kept = Set((newValue ?? []).map(ObjectIdentifier.init))
      for child in children.reversed() where !kept.contains(ObjectIdentifier(child)) { child.leaveParent() }
      for layer in newValue ?? [] { insert(layer, at: .max) }
    }
  }

  /// A layer whose alpha multiplies this one's. It lies in this layer's coordinates, and can be animated.
  public var mask: CALayer? {
    get { modelLayer.map { $0.maskLayer?.presentation() } ?? maskLayer }
    set {
      guard newValue !== maskLayer, newValue.map(canHold) ?? true else { return }
      maskLayer?.leaveParent()
      newValue?.move(to: self) {
        // An action may have put another there in the meantime.
        if let other = maskLayer {
          other.parent = nil
          other.enter(nil)
        }
        maskLayer = newValue
      }
    }
  }

  /// Puts `layer` at `index` among the sublayers, or on top if there are fewer.
  public func insertSublayer(_ layer: CALayer, at index: UInt32) { insert(layer, at: Int(index)) }

  /// Puts `layer` just below `sibling`, or at the back if that is not a sublayer.
  public func insertSublayer(_ layer: CALayer, below sibling: CALayer?) {
    if layer !== sibling { insert(layer, at: index(of: sibling, without: layer) ?? 0) }
  }

  /// Puts `layer` just above `sibling`, or on top if that is not a sublayer.
  public func insertSublayer(_ layer: CALayer, above sibling: CALayer?) {
    if layer !== sibling { insert(layer, at: index(of: sibling, without: layer).map { $0 + 1 } ?? .max) }
  }

  /// Puts `newLayer` where `oldLayer` is.
  public func replaceSublayer(_ oldLayer: CALayer, with newLayer: CALayer) {
    guard oldLayer.parent === self else {
      return warn("\(oldLayer.label) is not a sublayer of \(label), so it cannot be replaced")
    }
    guard oldLayer !== newLayer else { return }
    insertSublayer(newLayer, above: oldLayer)
    oldLayer.removeFromSuperlayer()
  }

  /// This layer and all below it, masks too, each before what it holds.
  package var subtree: [CALayer] {
    var (layers, waiting) = ([CALayer](), [self])
    while let layer = waiting.popLast() {
      layers.append(layer)
      if let mask = layer.maskLayer { waiting.append(mask) }
      waiting += layer.children.reversed()
    }
    return layers
  }

  /// This layer, then each that holds it.
  package var lineage: some Sequence<CALayer> { sequence(first: self, next: \.superlayer) }

  /// `index` counts the sublayers without `layer`.
  package func insert(_ layer: CALayer, at index: Int) {
    guard canHold(layer) else { return }
    layer.move(to: self) {
      let index = min(max(index, 0), children.count)
      children.insert(layer, at: index)
      rankSublayer(at: index)
      if isCommitted { commitState.sublayerEdits.append((index, layer)) }
    }
  }

  func leaveParent() {
    if parent != nil { move(to: nil) {} }
  }

  private func index(of sibling: CALayer?, without layer: CALayer) -> Int? {
    guard let sibling, let found = index(of: sibling) else { return nil }
    return index(of: layer).map { $0 < found } == true ? found - 1 : found
  }

  private func index(of child: CALayer) -> Int? {
    var (low, high) = (0, children.count)
    while low < high {
      let middle = (low + high) / 2
      if children[middle].rank < child.rank { low = middle + 1 } else { high = middle }
    }
    return low < children.count && children[low] === child ? low : nil
  }

  /// Gives a new sublayer a rank between its neighbours', or all of them new ones if there is no room.
  private func rankSublayer(at index: Int) {
    let below = index > 0 ? children[index - 1].rank : nil
    let above = index + 1 < children.count ? children[index + 1].rank : nil
    let low = below ?? (above ?? 0) - 2
    let high = above ?? low + 2
    let rank = (low + high) / 2
    children[index].rank = rank
    guard rank <= low || rank >= high else { return }
    for (place, child) in children.enumerated() { child.rank = Double(place) }
  }

  private func canHold(_ layer: CALayer) -> Bool {
    let isLeaf = layer.children.isEmpty && layer.maskLayer == nil
    let problem: String? =
      if layer === self || (!isLeaf && lineage.contains { $0 === layer }) {
        "it would hold itself"
      } else if layer.timeline?.root === layer {
        "it is a stage's root"
      } else if modelLayer != nil || layer.modelLayer != nil {
        "a presentation layer is only a copy"
      } else {
        nil
      }
    if let problem { warn("\(layer.label) cannot be put in \(label): \(problem)") }
    return problem == nil
  }

  /// Users' code may move any layer, so it runs only before the links change and after, never in between.
  private func move(to newParent: CALayer?, link: () -> Void) {
    let observer = delegate as? any TreeObserver
    (newParent?.timeline ?? timeline)?.claimStagelessWork()
    if parent !== newParent { observer?.layerWillMove(self, to: newParent) }
    if let timeline, timeline !== newParent?.timeline, !commitState.isOrderingOut {
      timeline.note(.jump, self, "\(label) leaves the stage")
      commitState.isOrderingOut = true
      runAction(forKey: kCAOnOrderOut)
      commitState.isOrderingOut = false
    }
    let oldParent = parent
    if observer != nil || timeline != nil, newParent?.canHold(self) == false { return }
    let changesStage = timeline !== newParent?.timeline
    oldParent?.unlink(self)
    parent = newParent
    link()
    commitState.hasNewTiming = true
    if changesStage { enter(newParent?.timeline) } else { markChanged() }
    let holders = [oldParent, newParent].compactMap(\.self)
    for holder in holders {
      holder.markChanged()
      holder.setNeedsLayout()
    }
    if let timeline, timeline.root?.isCommitted == true {
      timeline.note(.jump, self, changesStage ? "\(label) comes on the stage" : "\(label) moves in the tree")
    }
    for holder in holders { holder.runAction(forKey: "sublayers") }
    if changesStage, timeline != nil { orderIn() }
    if oldParent !== newParent { observer?.layerDidMove(self, from: oldParent, changedStage: changesStage) }
  }

  private func unlink(_ child: CALayer) {
    guard maskLayer !== child else {
      maskLayer = nil
      return
    }
    guard let found = index(of: child) else { return }
    children.remove(at: found)
    if isCommitted { commitState.sublayerEdits.append((found, nil)) }
  }

  /// Puts the subtree on a stage, or takes it off.
  func enter(_ newTimeline: Timeline?) {
    for layer in subtree {
      // The stage that is left sees at its next commit whether the layer has stayed away.
      layer.markChanged()
      layer.timeline = newTimeline
      layer.markChanged()
      if layer.commitState.needsLayout { newTimeline?.pendingLayout.append(layer) }
      if layer.commitState.needsDisplay { newTimeline?.pendingDisplay.append(layer) }
    }
  }

}
