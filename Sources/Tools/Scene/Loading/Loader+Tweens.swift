import FlipbookAnimation
import FlipbookControls
import FlipbookCore
import FlipbookGraphics
import FlipbookRenderTree
import FlipbookSupport

extension Loader {
  func tween(_ fields: Fields) throws -> Step {
    let pace = try pace(fields)
    let outer = tweenRunsBack
    tweenRunsBack = pace?.autoreverses == true
    defer { tweenRunsBack = outer }
    return try timed(fields, at: pace, body(fields) { Tween(pace: pace, in: $0) })
  }

  func focus(_ fields: Fields) throws -> Step {
    usesCamera = true
    let pace = try pace(fields, usualDuration: 0.6)
    let target = fields["target"].flatMap { $0.isNull ? nil : $0 }
    let margin = try fields.read("margin", Node.number) ?? (target == nil ? 0 : min(16, canvasSize.min() / 4))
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
    let run: Step = { performance in
      start(performance)
      if length.isFinite { performance.stage.after(length) { [unowned performance] in completion?(performance) } }
    }
    guard delay > 0 else { return run }
    return { performance in performance.stage.after(delay) { [unowned performance] in run(performance) } }
  }

  /// Works out how a tween makes a change. `node` is its value.
  func keyChange(_ setting: Setting, of target: Target, on reference: Reference, at node: Node) throws -> KeyChange {
    let change = setting.change
    if setting.timesItself {
      return KeyChange(reference: reference, setting: setting, keyPath: nil) { layer, tween in
        change(layer, tween.performance)
        return true
      }
    }
    guard case .layer(let keyPath, let name) = target else {
      try refuseRunningBack(target.name, at: node)
      return KeyChange(reference: reference, setting: setting, keyPath: nil) { layer, tween in
        guard layer.view is UIStackView else { return false }
        tween.arrange(layer) { change(layer, tween.performance) }
        return true
      }
    }
    if !Tween.blends(keyPath, from: .none, to: .none) { try refuseRunningBack(name, at: node) }
    return KeyChange(reference: reference, setting: setting, keyPath: keyPath) { layer, tween in
      if let pose = setting.pose {
        tween.turn(keyPath, of: layer, by: pose)
        return true
      }
      if let value = setting.value, !Tween.blends(keyPath, from: layer.values[keyPath], to: value) { return false }
      (layer.view as? AnimatedLabel)?.giveFirstValue(to: name)
      tween.blend(keyPath, named: name, of: layer) { change(layer, tween.performance) }
      return true
    }
  }

  func refuseRunningBack(_ name: String, at node: Node) throws {
    if tweenRunsBack {
      throw node.problem("a change of '\(name)' cannot run back; write a second tween in place of 'autoreverse'")
    }
  }
}
