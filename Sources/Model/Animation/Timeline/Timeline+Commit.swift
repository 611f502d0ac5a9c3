import FlipbookRenderTree
import FlipbookSupport

/// What a layer owes the next commit.
struct CommitState {
  /// The serial of the timeline whose list of changed layers holds the layer.
  var listedIn: Int?
  /// Each sublayer that has been put at an index, or with `nil` taken from it, in order.
  var sublayerEdits: [(index: Int, inserted: CALayer?)] = []
  /// Whether the layer's time may run differently, so that its subtree's animations end at other moments.
  var hasNewTiming = false
  var needsLayout = false
  var needsDisplay = false
  var isLayingOut = false
  var reportsMoves = false
  var isDisplaying = false
  /// While the layer draws a moment of an animation, the presentation layer of that moment.
  var moment: CALayer?
  /// Whether the contents were drawn from `presentation()`, and so are stale once an animation has ended.
  var drewFromPresentation = false
  /// What stands for it in the render tree, once it has had to.
  var redrawNumber: Int?
  /// Whether the action for its leaving the stage is running.
  var isOrderingOut = false
  /// Whether the layer was to draw while it had no size.
  var awaitsSize = false
  /// The moments at which the layer's own timing shows or hides it, and at which its last particle dies.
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

  /// Lays out, draws, and publishes all changes. It does nothing during another commit.
  func commit() {
    guard !isCommitting, root != nil else { return }
    isCommitting = true
    defer {
      isCommitting = false
      transactions.isImplicitOpen = false
    }
    layOutAndDisplay()
    publishChanges()
    guard !staleDrawings.isEmpty else { return }
    for layer in staleDrawings { layer.setNeedsDisplay() }
    staleDrawings = []
    layOutAndDisplay()
    publishChanges()
  }

  private func publishChanges() {
    let changed = changedLayers
    changedLayers = []
    for layer in changed where layer.commitState.listedIn == serial { layer.commitState.listedIn = nil }
    withdraw(changed.filter { $0.timeline == nil })
    let staged = changed.filter { $0.timeline === self }
    // A transition starts from its whole subtree as it was, so all of those are taken before anything changes.
    let oldPictures = takeOldPictures(of: staged.filter(\.animations.hasNewTransition))
    let isNew = staged.map { $0.committed == nil }
    for layer in staged where layer.committed == nil {
      layer.committed = CommittedLayer(kind: type(of: layer).kind)
      if layer.values.hasTiming { layer.commitState.hasNewTiming = true }
    }
    for (committed, picture) in oldPictures { committed.previous = picture }
    for (layer, isNew) in zip(staged, isNew) { layer.publish(on: self, isNew: isNew) }
    // A layer's own time is known only once all above it are published.
    for layer in staged where layer.committed?.kind == .emitter {
      layer.publishEmissions()
    }
    for layer in staged where layer.commitState.hasNewTiming {
      for below in layer.subtree { below.reschedule(on: self) }
    }
  }

  private func takeOldPictures(of layers: [CALayer]) -> [(CommittedLayer, RenderNode)] {
    layers.compactMap(\.committed).map { ($0, $0.node.asOldPicture) }
  }

  func prepareForLayout() {
    while !beforeLayout.isEmpty {
      let due = beforeLayout
      beforeLayout = []
      for work in due { work() }
    }
  }

  private func layOutAndDisplay() {
    for _ in 0..<Self.mostLayoutRounds {
      prepareForLayout()
      let (layouts, displays) = (pendingLayout, pendingDisplay)
      activityCount += layouts.count + displays.count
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
