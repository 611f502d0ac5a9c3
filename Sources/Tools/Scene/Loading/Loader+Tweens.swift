import FlipbookAnimation
import FlipbookControls
import FlipbookCore
import FlipbookGraphics
import FlipbookRenderTree
import FlipbookSupport

/// One key of a `set`, as a tween makes it.
struct TweenedChange {
  /// Returns `false`, with nothing done, if the change has to be a crossfade.
  let blend: @MainActor (CALayer, Tween) -> Bool
  let change: LayerChangeStep
}

extension Loader {
  func tween(_ fields: Fields) throws -> Step {
    let pace = try pace(fields)
    let outer = tweenRunsBack
    tweenRunsBack = pace?.autoreverses == true
    defer { tweenRunsBack = outer }
    let body = try body(fields, isTween: true)
    return try timed(fields, at: pace) { performance in
      guard let pace else { return performance.stage.timeline.withoutActions { body(performance) } }
      let outer = performance.tween
      performance.tween = Tween(pace: pace, performance: performance)
      body(performance)
      performance.tween = outer
    }
  }

  func focus(_ fields: Fields) throws -> Step {
    usesCamera = true
    let pace = try pace(fields, usualDuration: 0.6)
    let target = fields["target"].flatMap { $0.isNull ? nil : $0 }
    let margin = try fields.read("margin", Node.number) ?? (target == nil ? 0 : 16)
    if let node = fields["margin"], canvasSize.min() > 0, 2 * margin >= canvasSize.min() {
      throw node.problem("this margin leaves no room on the canvas; it must be below \((canvasSize.min() / 2).short)")
    }
    let isRectangle = target?.items?.first?.scalar.flatMap(CSS.decimal) != nil
    let rectangle = isRectangle ? try target?.rect("target").standardized : nil
    if let target, rectangle?.size == .zero || target.items?.isEmpty == true {
      throw target.problem("this target has no size")
    }
    let layers = isRectangle ? [] : try (target.map { $0.items ?? [$0] } ?? []).map { try reference($0, "target") }
    return try timed(fields, at: pace) { performance in
      let camera = performance.camera
      performance.layOut()
      let shown = layers.compactMap { performance.layer($0) }
      if let fixed = shown.first(where: camera.isFixed) {
        return fixed.warn("\(fixed.label) is fixed, so the camera cannot go to it")
      }
      let box = rectangle ?? Rect(union: shown.map { $0.extent(in: performance.stage.layer) })
      guard target == nil || box?.size.max() ?? 0 > 0 else {
        return shown.first.map { $0.warn("\($0.label) has no size, so the camera cannot go to it") } ?? ()
      }
      camera.show(box, margin: margin, at: pace)
    }
  }

  /// Runs `start` after the delay, so that it goes on from what shows then. It takes its time even if nothing changes.
  private func timed(_ fields: Fields, at pace: Pace?, _ start: @escaping Step) throws -> Step {
    let delay = try fields.read("delay", Node.duration) ?? 0
    let completion = try fields.value("completion") { try callback($0, "completion") }
    let length = pace?.length ?? 0
    if let node = fields["completion"], length.isInfinite { warn(at: node, "what repeats for ever never completes") }
    return { performance in
      let stage = performance.stage
      @MainActor func run() {
        start(performance)
        if length.isFinite { stage.after(length) { [unowned performance] in completion?(performance) } }
      }
      if delay > 0 { stage.after(delay, run) } else { run() }
    }
  }

  /// How a tween makes a change that `setting` has read.
  func tweened(_ target: Target, at node: Node, _ setting: Setting) throws -> TweenedChange {
    let change = setting.change
    guard !setting.timesItself else {
      return TweenedChange(
        blend: { layer, tween in
          change(layer, tween.performance)
          return true
        }, change: change)
    }
    guard case .layer(let keyPath, let name) = target else {
      try refuseRunningBack(target.name, at: node)
      return TweenedChange(
        blend: { layer, tween in
          guard layer.view is UIStackView else { return false }
          tween.followingLayout(round: layer, includesOwn: true) { change(layer, tween.performance) }
          return true
        }, change: change)
    }
    if !Tween.blends(keyPath, from: .none, to: .none) { try refuseRunningBack(name, at: node) }
    return TweenedChange(
      blend: { layer, tween in
        if let value = setting.value, !Tween.blends(keyPath, from: layer.values[keyPath], to: value) { return false }
        (layer.view as? AnimatedLabel)?.giveFirstValue(to: name)
        tween.blend(keyPath, named: name, of: layer, pose: setting.pose) { change(layer, tween.performance) }
        return true
      }, change: change)
  }

  func refuseRunningBack(_ name: String, at node: Node) throws {
    if tweenRunsBack {
      throw node.problem("a change of '\(name)' cannot run back; write a second tween in place of 'autoreverse'")
    }
  }
}
