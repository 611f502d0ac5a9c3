import FlipbookAnimation
import FlipbookControls
import FlipbookGraphics
import FlipbookRenderTree
import FlipbookViews

/// How to set one key of a layer.
struct Setting {
  /// If it is the layer's own.
  var value: Value?
  var pose: PoseChange?
  /// Whether it looks at other layers, and so waits until a new layer is in its place.
  var needsTree = false
  /// The other layer that it goes by.
  var guide: Reference?
  /// Whether it adds its own animations, at the pace of the tween or the transaction round it.
  var timesItself = false
  let change: LayerChangeStep
}

extension Loader {
  func setting(_ target: Target, to node: Node) throws -> Setting {
    switch target {
    case .view(let property): return try setting(property, to: node)
    case .layer where target.drawsOn:
      let share = try node.fraction(DrawOn.key)
      return Setting(needsTree: true, timesItself: true) { layer, performance in
        performance.drawOn.draw(layer, to: share, at: performance.pace(ofChangeOf: DrawOn.key, on: layer))
      }
    case .layer(let keyPath, let name) where keyPath.kind == nil:
      let value = Value.number(try name == "typed" ? node.fraction(name) : node.number(name))
      return Setting { layer, performance in
        (layer.view as? AnimatedLabel)?.set(value, forKey: name)
        performance.refit(layer, mayShrink: !layer.isCommitted && performance.tween == nil)
      }
    case .layer(let keyPath, let name):
      return try placing(keyPath, by: node) ?? setting(keyPath, named: name, to: node, givesSize: target.givesSize)
    }
  }

  private func setting(_ property: ViewKey, to node: Node) throws -> Setting {
    let set = try property.read(node, self)
    return Setting { layer, performance in
      guard let view = layer.view else { return }
      // A label tells of its own changes, and those of the others reach the layer only at times.
      let old = layer.timeline?.diagnostics.isRecording == true && !property.isOfLabels ? property.get(view) : nil
      set(view)
      if let old, case let new = property.get(view), new != old {
        layer.timeline?.note(
          .change, layer, keyPath: property.name, "\(layer.label).\(property.name) changes from \(old) to \(new)")
      }
      performance.refit(layer)
    }
  }

  private func setting(_ keyPath: LayerKeyPath, named name: String, to node: Node, givesSize: Bool) throws -> Setting {
    let isRich = keyPath.property == .string && node.items != nil
    let value = isRich ? Value(any: try richText(node)) : try modelValue(node, of: keyPath, name)
    let scale = keyPath.property == .contents && value != .none ? try image(node, name).scale : nil
    let pose = node.poseChange(at: keyPath, to: value)
    return Setting(value: value, pose: pose) { layer, performance in
      // An image's own scale applies, unless the scene has given the layer one.
      if keyPath.property == .contentsScale { performance.scaledByHand.insert(ObjectIdentifier(layer)) }
      if let scale, !performance.scaledByHand.contains(ObjectIdentifier(layer)) {
        layer.governingTimeline.withoutActions(because: "it is the image's own") { layer.contentsScale = scale }
      }
      if case .rotation = keyPath.part, abs(value.number - layer.values[keyPath].number) > .pi + 1e-6,
        layer.isCommitted, !CATransaction.disableActions()
      {
        layer.warn(
          "setting \(name) turns \(layer.label) the short way, if at all; to turn more than half way round, use 'tween'",
          keyPath: name)
      }
      // Only a layer that a step can name may be tweened later.
      if let pose, let property = keyPath.property, layer.name != nil || layer.timeline != nil {
        pose(&performance.poses[layer, property])
      }
      layer.assign(value, to: keyPath, named: name)
      if keyPath.property == .zPosition { Camera.passOnDepth(of: layer) }
      if givesSize, layer.view?.superview is UIStackView { layer.view?.preferPresentSize() }
    }
  }

  /// Unlike an animation's values, which may be added to others, a layer's own must be in range.
  func modelValue(_ node: Node, of keyPath: LayerKeyPath, _ name: String) throws -> Value {
    var range = keyPath.property?.definition.range ?? .any
    if case .member(let path) = keyPath.part { range = path.field.range }
    return try value(node, of: keyPath.kind ?? .number, in: range, name)
  }

  func value(_ node: Node, of kind: ValueKind, in range: Property.Bounds, _ name: String) throws -> Value {
    if name == "lineHeight", let height = node.scalar.flatMap(CSS.decimal), height > 0, height < 3 {
      warn(at: node, "a lineHeight is in points, not a multiple of the font's size")
    }
    switch range {
    case .fraction: return .number(try node.fraction(name))
    case .positive: return .number(try node.positive(name))
    case .whole: return .number(Double(try node.whole(name)))
    case .notNegative:
      let value = try value(node, of: kind, name)
      guard (value.numbers ?? [value.number]).allSatisfy({ $0 >= 0 }) else {
        throw node.problem("'\(name)' cannot be negative")
      }
      return value
    case .any: return try value(node, of: kind, name)
    }
  }
}
