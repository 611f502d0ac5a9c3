import FlipbookAnimation
import FlipbookCore
import FlipbookFiles
import FlipbookGraphics
import FlipbookRenderTree
import FlipbookViews

// A tween makes its change with no action, and then adds an animation from what showed to what is now. Points, sizes and
// transforms are taken apart, so that each number has an animation that a later tween can replace by itself.

/// Animates the changes of one `tween` step.
@MainActor struct Tween {
  let pace: Pace
  unowned let performance: Performance

  private var timeline: Timeline { performance.stage.timeline }

  /// Whether the way between two values of a key path can be drawn. If not, the tween is a crossfade.
  static func blends(_ keyPath: LayerKeyPath, from: Value, to: Value) -> Bool {
    guard let definition = keyPath.property?.definition else { return true }
    guard definition.motion != .none, definition.kind != .bool, definition.kind != .contents else { return false }
    let middle = from.mixed(with: to, 0.5)
    return from == to || middle != from && middle != to
  }

  /// Runs `change`, which sets `keyPath`, and animates it. `pose` is for a transform.
  func blend(_ keyPath: LayerKeyPath, named name: String, of layer: CALayer, pose: PoseChange?, change: () -> Void) {
    if let pose, let property = keyPath.property { return turn(property, of: layer, told: keyPath.part, pose) }
    let roots = keyPath.root == .frame ? [.property(.position), .property(.bounds)] : [keyPath.root]
    let movesOthers = roots.contains(.property(.bounds))
    let before = Snapshot(of: layer)
    followingLayout(round: movesOthers ? layer : nil, change)
    for root in roots {
      if case .member = keyPath.part {
        move([(keyPath, name)], of: before)
      } else {
        move(root.components, of: before, told: keyPath.part == nil ? nil : keyPath)
      }
    }
  }

  /// Runs `change`, and animates the frames that it moves by layout, apart from that of `layer` itself.
  func followingLayout(round layer: CALayer?, includesOwn: Bool = false, _ change: () -> Void) {
    guard let layer, layer.view != nil || layer is FileLayer else {
      return timeline.withoutActions(animatedBy: pace, change)
    }
    let top = layer.view.map { view in Array(view.viewsUpwards).last { $0 is UIStackView } ?? view }
    timeline.withoutActions { top?.layoutIfNeeded() }
    let others = top?.layer.subtree.filter { $0.view != nil } ?? layer.sublayers ?? []
    let before = others.filter { includesOwn || $0 !== layer }.map(Snapshot.init)
    let scaled = top == nil ? others.map { ($0, $0.values[.transform]) } : []
    timeline.withoutActions(animatedBy: pace) {
      change()
      top?.layoutIfNeeded()
    }
    for snapshot in before {
      for property in [Property.position, .bounds] where snapshot.values[property] != snapshot.layer.values[property] {
        move(LayerKeyPath.Root.property(property).components, of: snapshot)
      }
    }
    // A file's picture is scaled to fit its layer.
    for (canvas, old) in scaled where old != canvas.values[.transform] {
      let new = canvas.values[.transform]
      canvas.store(old, for: .property(.transform))
      canvas.glide(.transform, to: new, at: pace)
    }
  }

  /// Runs `change`, and fades the layer from its old look to its new one.
  func crossfade(_ layer: CALayer, change: () -> Void) {
    followingLayout(round: layer, change)
    layer.add(pace.crossfade, forKey: nil)
  }

  // MARK: Numbers

  /// A layer before a change.
  private struct Snapshot {
    let layer: CALayer
    let values: LayerValues
    let shown: Sample

    init(of layer: CALayer) {
      self.layer = layer
      values = layer.values
      shown = layer.pendingSample
    }
  }

  /// A component that is on its way already stays on it, unless it is `told` or its model value has changed.
  private func move(_ components: [Component], of before: Snapshot, told: LayerKeyPath? = nil) {
    let layer = before.layer
    var shown = before.shown
    guard let root = components.first?.keyPath.root else { return }
    let isMember = components.contains { if case .member = $0.keyPath.part { true } else { false } }
    let whole = layer.removeAnimations { keyPath in
      keyPath.root == root && !isMember && !components.contains { $0.keyPath == keyPath }
    }
    for (keyPath, name) in components {
      let target = layer.values[keyPath]
      guard
        keyPath == told || !whole.isEmpty || target != before.values[keyPath] || told == nil && components.count == 1
      else { continue }
      layer.removeAnimations { $0 == keyPath }
      if shown[keyPath] != target {
        layer.add(pace.animation(of: name, from: shown[keyPath], to: target), forKey: name)
      }
    }
    if pace.autoreverses { timeline.withoutActions(animatedBy: pace) { layer.change(root, to: before.values[root]) } }
  }

  // MARK: Transforms

  private func turn(_ property: Property, of layer: CALayer, told: LayerKeyPath.Part?, _ change: PoseChange) {
    let old = performance.poses[layer, property]
    var new = old
    change(&new)
    guard (old.shear - new.shear).length < 1e-9, old.perspective == new.perspective else {
      layer.glide(property, to: .transform(new.matrix), at: pace)
      performance.poses[layer, property] = new
      return
    }
    let components = LayerKeyPath.Root.property(property).components
    var shown = layer.pendingSample
    let isTakenOver = !layer.removeAnimations { keyPath in
      keyPath.property == property && !components.contains { $0.keyPath == keyPath }
    }.isEmpty
    let rest = pace.autoreverses ? old : new
    timeline.withoutActions(animatedBy: pace) { layer.change(property, to: .transform(rest.matrix)) }
    performance.poses[layer, property] = rest
    for case (let keyPath, let name) in components {
      guard let part = keyPath.part, part == told || isTakenOver || old[part] != new[part] else { continue }
      let isMoving = !layer.removeAnimations { $0 == keyPath }.isEmpty
      let from = isMoving || isTakenOver ? shown[keyPath] : old[part]
      if from != new[part] { layer.add(pace.animation(of: name, from: from, to: new[part]), forKey: name) }
    }
    hold(rest, of: layer, components)
  }

  /// While one number of a transform is animated, the others are read from the matrix. This pins those that it has lost.
  private func hold(_ pose: TransformParts, of layer: CALayer, _ components: [Component]) {
    let read = TransformParts(pose.matrix)
    let ends = components.map { layer.timeLeft(forKey: $0.name) }
    let last = ends.max() ?? 0
    for ((keyPath, name), end) in zip(components, ends) {
      layer.removeAnimation(forKey: name + "-held")
      guard let part = keyPath.part, end < last else { continue }
      var error = pose[part].number - read[part].number
      if case .rotation = part { error = error.remainder(dividingBy: 2 * .pi) }
      guard abs(error) > 1e-6 else { continue }
      let pin = Pace(duration: last - end).animation(of: name, from: pose[part], to: pose[part])
      pin.beginTime = layer.timeByModel + end
      layer.add(pin, forKey: name + "-held")
    }
  }
}

/// One number of a value, or all of a value that is not taken apart.
private typealias Component = (keyPath: LayerKeyPath, name: String)

extension LayerKeyPath.Root {
  private static let suffixes: [(ValueKind, [String])] = [
    (.point, [".x", ".y"]), (.size, [".width", ".height"]),
    (.rect, [".origin.x", ".origin.y", ".size.width", ".size.height"]),
    (.transform, [".scale", ".rotation", ".translation"].flatMap { [$0 + ".x", $0 + ".y", $0 + ".z"] }),
  ]

  fileprivate var components: [Component] {
    switch self {
    case .frame: return []
    case .custom(let key): return LayerKeyPath(key, of: .layer).map { [($0, key)] } ?? []
    case .property(let property):
      let suffixes = Self.suffixes.first { $0.0 == property.definition.kind }?.1 ?? [""]
      return suffixes.compactMap { suffix in
        LayerKeyPath(property.name + suffix, of: property.owner).map { ($0, property.name + suffix) }
      }
    }
  }
}
