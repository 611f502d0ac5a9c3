import FlipbookGraphics

/// A layer's delegate that keeps a tree of its own in step with the layers', as a view does.
package protocol TreeObserver: AnyObject {
  func layerWillMove(_ layer: CALayer, to superlayer: CALayer?)
  func layerDidMove(_ layer: CALayer, from superlayer: CALayer?, changedStage: Bool)
  func layerDidResize(_ layer: CALayer, from oldSize: Vector)
  /// Only if the layer `reportsMoves`.
  func layerDidChangePosition(_ layer: CALayer)
  func layerDidChangeHidden(_ layer: CALayer)
}

extension CALayer {
  /// This layer and all below it, masks too, each before what it holds.
  package var subtree: [CALayer] {
    var layers = [CALayer]()
    var waiting = [self]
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

  func index(of sibling: CALayer?, without layer: CALayer) -> Int? {
    guard let sibling, let found = index(of: sibling) else { return nil }
    return index(of: layer).map { $0 < found } == true ? found - 1 : found
  }

  private func index(of child: CALayer) -> Int? {
    var low = 0
    var high = children.count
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

  func canHold(_ layer: CALayer) -> Bool {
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
  func move(to newParent: CALayer?, link: () -> Void) {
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
    let namer = newTimeline?.diagnostics.namer
    for layer in subtree {
      namer?.name(layer)
      // The stage that is left sees at its next commit whether the layer has stayed away.
      layer.markChanged()
      layer.timeline = newTimeline
      layer.markChanged()
      if layer.commitState.needsLayout { newTimeline?.committer.pendingLayout.append(layer) }
      if layer.commitState.needsDisplay { newTimeline?.committer.pendingDisplay.append(layer) }
    }
  }

  /// Unlike `sublayers`, this makes no list.
  package func sublayer(at index: Int) -> CALayer? { children.dropFirst(index).first }
}
