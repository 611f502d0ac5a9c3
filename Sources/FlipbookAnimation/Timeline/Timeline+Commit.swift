/// What a layer owes the next commit.
struct CommitState {
  /// The serial of the timeline whose list of changed layers holds the layer.
  var listedIn: Int?
  var hasNewSublayers = false
  /// Whether the layer's time may run differently, so that its subtree's animations end at other moments.
  var hasNewTiming = false
  var needsLayout = false
  var needsDisplay = false
  var isLayingOut = false
  var isDisplaying = false
  /// Whether the layer was to draw while it had no size.
  var awaitsSize = false
  /// The moments at which the layer's own timing shows or hides it.
  var timingEvents: [Event] = []
}

extension CALayer {
  func markChanged() { timeline?.markChanged(self) }
}

extension Timeline {
  /// A layout may ask for others. After this many rounds they are taken to be a loop.
  private static let mostLayoutRounds = 1000

  func markChanged(_ layer: CALayer) {
    if !transactions.hasExplicit { transactions.isImplicitOpen = true }
    guard root != nil, layer.commitState.listedIn != serial else { return }
    layer.commitState.listedIn = serial
    changedLayers.append(layer)
  }

  func begin() { transactions.scopes.append(TransactionStack.Scope()) }

  func changeScope(_ change: (inout TransactionStack.Scope) -> Void) {
    if !transactions.hasExplicit { transactions.isImplicitOpen = true }
    change(&transactions.scopes[transactions.scopes.count - 1])
  }

  func end() {
    guard transactions.hasExplicit else { return warn("CATransaction.commit() was called with no transaction begun") }
    transactions.close(downTo: transactions.scopes.count - 1)
    if !transactions.hasExplicit, transactions.isFlushDue || !transactions.isImplicitOpen { flush() }
  }

  func flush() {
    transactions.isFlushDue = transactions.hasExplicit
    guard !transactions.hasExplicit, !isCommitting else { return }
    commit()
    transactions.reset()
  }

  /// Lays out, draws, and publishes all changes to the render nodes. It does nothing during another commit.
  func commit() {
    guard !isCommitting, root != nil else { return }
    isCommitting = true
    defer { (isCommitting, transactions.isImplicitOpen) = (false, false) }
    layOutAndDisplay()
    let changed = changedLayers
    changedLayers = []
    if !changed.isEmpty { edition = Self.unusedNumber() }
    for layer in changed where layer.commitState.listedIn == serial { layer.commitState.listedIn = nil }
    for layer in changed where layer.timeline == nil { layer.withdraw() }
    let staged = changed.filter { $0.timeline === self }
    // A transition starts from its whole subtree as it was, so all are copied before any node changes.
    for layer in staged where layer.animations.hasNewTransition { layer.node?.previous = layer.node?.snapshot() }
    for layer in staged where layer.node == nil {
      layer.node = RenderNode(kind: type(of: layer).kind)
      (layer.commitState.hasNewSublayers, layer.commitState.hasNewTiming) = (
        true, layer.commitState.hasNewTiming || layer.values.hasTiming
      )
    }
    for layer in staged { layer.publish(on: self) }
    for layer in staged where layer.commitState.hasNewTiming {
      for below in layer.subtree { below.reschedule(on: self) }
    }
  }

  private func layOutAndDisplay() {
    for _ in 0..<Self.mostLayoutRounds {
      let (layouts, displays) = (pendingLayout, pendingDisplay)
      if !layouts.isEmpty {
        pendingLayout = []
        let byDepth = layouts.filter { $0.timeline === self }.map {
          ($0, $0.lineage.prefix(Limits.nesting).count { _ in true })
        }
        for (layer, _) in byDepth.sorted(by: { $0.1 < $1.1 }) { layer.layoutIfDue() }
      } else if !displays.isEmpty {
        pendingDisplay = []
        for layer in displays where layer.timeline === self { layer.displayIfNeeded() }
      } else {
        return
      }
    }
    let culprit = (pendingLayout + pendingDisplay).first?.label ?? "a layer"
    failure = .overLimit("the layouts round \(culprit) keep asking for one another", limit: Self.mostLayoutRounds)
  }
}

extension CALayer {
  /// The layer is on no stage at the commit.
  fileprivate func withdraw() {
    for animation in animations.all { interrupt(animation, because: "the layer is not on a stage") }
    for event in commitState.timingEvents { event.finish() }
    animations.compact()
    node = nil
  }

  fileprivate func publish(on timeline: Timeline) {
    guard let node else { return }
    warnOfClampedRadius(since: node.values)
    node.values = values
    if commitState.hasNewSublayers {
      (node.sublayers, node.mask) = (children.compactMap(\.node), maskLayer?.node)
      commitState.hasNewSublayers = false
    }
    guard animations.hasChanged else { return }
    animations.compact()
    node.playbacks = animations.all.map { RenderNode.Playback(effect: $0.effect, beginTime: $0.begin(on: timeline)) }
    if !node.playbacks.contains(where: \.effect.hasTransition) { node.previous = nil }
    let redraws = type(of: self) != CALayer.self && node.playbacks.contains { redrawsDuring($0.effect) }
    node.redraw = redraws ? { [weak self] in self?.contents(for: $0) ?? $0[.contents] } : nil
  }

  fileprivate func reschedule(on timeline: Timeline) {
    commitState.hasNewTiming = false
    for animation in animations.all { animation.schedule(on: timeline) }
    for event in commitState.timingEvents { event.finish() }
    commitState.timingEvents = []
    guard values.hasTiming, let parent else { return }
    // Nothing runs at these moments, but the picture changes, so the stage is not at rest before them.
    let timing = Timing(layer: values)
    let moments = [timing.beginTime, timing.beginTime + timing.span].compactMap {
      parent.timings.stageTime(reaching: $0)
    }
    commitState.timingEvents = moments.filter { $0 > timeline.now }.map {
      timeline.enqueue(.animationEnd, at: $0, context: Timeline.Context()) {}
    }
  }

  private func redrawsDuring(_ effect: Effect) -> Bool {
    effect.flattened.contains {
      $0.target.map { Self.needsDisplay(forKey: String($0.name.prefix { $0 != "." })) } ?? false
    }
  }

  private func contents(for values: LayerValues) -> Value {
    let copy = copy(showing: values)
    copy.display()
    return copy.values[.contents]
  }

  private func warnOfClampedRadius(since before: LayerValues) {
    func isClamped(_ values: LayerValues) -> Bool {
      values.has(.cornerRadius) && !values.bounds.isEmpty
        && values[.cornerRadius].number > values.bounds.size.min() / 2 + 0.501
    }
    guard isClamped(values), !isClamped(before) else { return }
    warn(
      "the cornerRadius of \(label) is more than half its shorter side; Flipbook clamps it but iOS does not, "
        + "so use \((values.bounds.size.min() / 2).short)", keyPath: "cornerRadius")
  }
}
