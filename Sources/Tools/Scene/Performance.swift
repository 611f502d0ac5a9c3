import FlipbookAnimation
import FlipbookCore
import FlipbookGraphics
import FlipbookSupport
import FlipbookViews
import Foundation

/// One run of a scene on one stage. The stage keeps it.
@MainActor final class Performance {
  unowned let stage: Stage
  let scene: Scene
  /// All that has happened on the stage. Few runs need it, so it comes from a second run of the scene.
  private(set) lazy var events = replay()
  /// The layers whose `contentsScale` the scene has set.
  var scaledByHand: Set<ObjectIdentifier> = []
  /// The views that have no size in the scene, and whether each keeps its position or else its origin.
  private var selfSized: [ObjectIdentifier: Bool] = [:]
  /// The cues that wait for the one before them, which has run.
  private(set) var waitingCues: Set<Int> = []
  /// The tween whose steps are running.
  var tween: Tween?
  var poses = Poses()
  var drawOn = DrawOn()
  private(set) lazy var camera = Camera(
    on: stage, name: scene.loader.types["camera"] == nil ? "camera" : "camera~2",
    at: SceneLocation(file: scene.path, line: 1, column: 1))
  private var layers: [String: CALayer] = [:]
  /// A layer does not keep its view, and only a superview would.
  private var views: [UIView] = []
  private var viewsAfterSweep = 0

  init(of scene: Scene, on stage: Stage) {
    self.scene = scene
    self.stage = stage
  }

  /// `isNew` says that the layer may not have been put on the stage yet.
  func layer(_ reference: Reference, isNew: Bool = false) -> CALayer? {
    guard let layer = layers[reference.id] ?? unnamedPart(reference.id) else {
      stage.timeline.diagnostics.failure = .invalid(
        "at \(stage.time.short) s the layer '\(reference.id)' has not been inserted yet"
      ).at(reference.location)
      return nil
    }
    if layer.timeline == nil, !isNew {
      stage.timeline.warn("the layer '\(reference.id)' has been removed, so this step shows nothing")
    }
    return layer
  }

  /// Steps can put layers among a file's, so a part may no longer be at the index that it is named after.
  private func unnamedPart(_ name: String) -> CALayer? {
    guard let (holder, places) = LayerOrigin.places(in: name) else { return nil }
    let likely = places.reduce(layers[holder]) { layer, place in
      if case .sublayer(let index) = place { layer?.sublayer(at: index) } else { layer?.mask }
    }
    return likely?.givenName == name ? likely : layers[holder]?.subtree.first { $0.givenName == name }
  }

  /// Brings the frames of views in stacks up to date, for a step that asks where they are.
  func layOut() { stage.timeline.withoutActions { stage.view.layoutIfNeeded() } }

  /// What to add to the root, for a layer that the camera is not to move.
  func fixing(_ layer: CALayer) -> CALayer { scene.loader.usesCamera ? camera.fixing(layer) : layer }

  func register(_ layer: CALayer, as id: String) { layers[id] = layer }

  /// Gives a view the size of its contents, now and whenever they change.
  func sizeToFit(_ layer: CALayer, keepingPosition: Bool) {
    selfSized[ObjectIdentifier(layer)] = keepingPosition
    refit(layer)
  }

  func refit(_ layer: CALayer, mayShrink: Bool = true) {
    guard let keepsPosition = selfSized[ObjectIdentifier(layer)], var size = layer.view?.sizeThatFits(.zero) else {
      return
    }
    if !mayShrink { size.width = max(size.width, layer.bounds.width) }
    stage.timeline.withoutActions(because: "it takes the size of its contents") {
      let shift = (Vector(size) - layer.values.bounds.size) * Vector(layer.anchorPoint)
      if !keepsPosition { layer.position = (Vector(layer.position) + shift).cgPoint }
      layer.bounds.size = size
    }
  }

  /// Runs `body`, and has the record credit what follows from it to `place`.
  func from(_ place: SceneLocation, _ body: () -> Void) {
    let outer = stage.timeline.clock.context.source
    stage.timeline.clock.context.source = place
    body()
    stage.timeline.clock.context.source = outer
  }

  /// Makes layers and puts them in `parent`. With `announces`, their `onOrderIn` actions run.
  func insert(_ plans: [LayerPlan], in parent: CALayer, at index: Int?, announces: Bool = true) {
    if views.count > 2 * viewsAfterSweep {
      views.removeAll { view in view.layer.timeline == nil && view.layer.name.flatMap { layers[$0] } !== view.layer }
      viewsAfterSweep = views.count
    }
    // A new layer takes its first values at once, even inside a tween.
    let outer = tween.take()
    defer { tween = outer }
    var made: [(layer: CALayer, plan: LayerPlan)] = []
    func make(_ plan: LayerPlan) -> CALayer {
      let (layer, view) = plan.type.make()
      layer.name = plan.origin.id
      layer.origin = plan.origin
      if let id = plan.origin.id { layers[id] = layer }
      if let view { views.append(view) }
      // The layer may have the address of one that has been freed.
      scaledByHand.remove(ObjectIdentifier(layer))
      selfSized[ObjectIdentifier(layer)] = nil
      poses.forget(layer)
      if !plan.connect.isEmpty || !plan.animations.isEmpty || !plan.placing.isEmpty { made.append((layer, plan)) }
      for change in plan.setUp { change(layer, self) }
      for sublayer in plan.sublayers { layer.hold(make(sublayer), at: nil) }
      layer.mask = plan.mask.first.map(make)
      return layer
    }
    // A new layer takes its first values at once, even inside a block.
    let roots = stage.timeline.withoutActions { plans.map { $0.isFixed ? fixing(make($0)) : make($0) } }
    for (layer, plan) in made {
      for change in plan.connect { change(layer, self) }
    }
    func attach() {
      for (number, root) in roots.enumerated() { parent.hold(root, at: index.map { min($0, .max - number) + number }) }
    }
    if announces { attach() } else { stage.timeline.withoutActions(attach) }
    stage.timeline.withoutActions {
      place(made.filter { !$0.plan.placing.isEmpty }.map { ($0.layer, $0.plan.placing) })
    }
    for (layer, plan) in made {
      for change in plan.animations { change(layer, self) }
    }
  }

  func run(_ cues: [Cue]) {
    for (index, cue) in cues.enumerated() {
      if case .at(let time) = cue.start { stage.at(time) { [unowned self] in run(cues, from: index) } }
    }
  }

  private func run(_ cues: [Cue], from index: Int) {
    waitingCues.remove(index)
    func work() { for step in cues[index].steps { step(self) } }
    guard index + 1 < cues.count, case .after(let delay) = cues[index + 1].start else { return work() }
    waitingCues.insert(index + 1)
    stage.run(work) { [unowned self] in stage.after(delay) { [unowned self] in run(cues, from: index + 1) } }
  }

  func actions(_ plans: [String: AnimationPlan?]) -> [String: any CAAction] {
    plans.mapValues { plan in if let plan { PlannedAction(plan: plan, performance: self) } else { NSNull() } }
  }
}

/// Makes its animation only when it runs, since a delay counts from then.
@MainActor private struct PlannedAction: @MainActor CAAction {
  let plan: AnimationPlan
  weak var performance: Performance?

  func run(forKey event: String, object anObject: Any, arguments dict: [AnyHashable: Any]?) {
    guard let layer = anObject as? CALayer, let performance else { return }
    plan.make(for: layer, in: performance)?.run(forKey: event, object: layer, arguments: dict)
  }
}

extension CALayer {
  /// Adds a sublayer, by default on top. A stack arranges it.
  @MainActor fileprivate func hold(_ layer: CALayer, at index: Int?) {
    guard let stack = view as? UIStackView, let arranged = layer.view else {
      return insertSublayer(layer, at: UInt32(clamping: index ?? .max))
    }
    arranged.preferPresentSize()
    stack.insertArrangedSubview(arranged, at: min(index ?? .max, stack.arrangedSubviews.count))
  }
}
