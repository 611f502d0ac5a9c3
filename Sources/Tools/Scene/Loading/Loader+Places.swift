import FlipbookAnimation
import FlipbookGraphics
import FlipbookRenderTree

// Values that depend on where other layers are, and so are worked out as a step runs.

extension Loader {
  /// `nil` unless the node is a map that gives a position or a frame by another layer.
  func placing(_ keyPath: LayerKeyPath, by node: Node) throws -> Setting? {
    guard node.isMap, keyPath.part == nil else { return nil }
    if keyPath.root == .frame { return try surrounding(fields(node, Grammar.surround, what: "'frame'")) }
    guard keyPath.property == .position else { return nil }
    let names = try node.entries("position").map(\.name)
    if names.contains("at") { return try spot(fields(node, Grammar.spot, what: "'position'")) }
    guard names.contains("along") else {
      throw node.mismatch("position", "[x, y], {at: ID} or {along: ID}")
    }
    return try motionPath(fields(node, Grammar.motionPath, what: "'position'"))
  }

  private func motionPath(_ fields: Fields) throws -> Setting {
    let guide = try reference(fields.required("along"), "along")
    let motion = try MotionPath(
      isReversed: fields.read("reverse", Node.flag) ?? false, orients: fields.read("orient", Node.flag) ?? false)
    return Setting(needsTree: true, guide: guide, timesItself: true) { layer, performance in
      guard let path = performance.layer(guide, isNew: true) else { return }
      performance.layOut()
      let pace = performance.pace(ofChangeOf: "position", on: layer)
      guard !motion.move(layer, along: path, at: pace, poses: &performance.poses) else { return }
      layer.warn("\(path.label) has no path, so \(layer.label) cannot go along it")
    }
  }

  private func spot(_ fields: Fields) throws -> Setting {
    let anchor = try fields.read("anchor", Node.point) ?? Vector(0.5, 0.5)
    let offset = try fields.read("offset", Node.point) ?? .zero
    return try setting(byBoxOf: fields.required("at"), "at") { $0.position = ($1.point(at: anchor) + offset).cgPoint }
  }

  private func surrounding(_ fields: Fields) throws -> Setting {
    let margin = try fields.read("margin", Node.number) ?? 0
    return try setting(byBoxOf: fields.required("around"), "around") { $0.frame = $1.grown(by: margin).cgRect }
  }

  private func setting(byBoxOf node: Node, _ key: String, _ place: @escaping @MainActor (CALayer, Rect) -> Void) throws
    -> Setting
  {
    let reference = try reference(node, key)
    return Setting(needsTree: true, guide: reference) { layer, performance in
      guard let other = performance.layer(reference, isNew: true) else { return }
      performance.layOut()
      let middle = other.projection(into: layer.superlayer).apply(other.values.bounds.center)
      place(layer, other.box(in: layer.superlayer) ?? Rect(origin: middle, size: .zero))
    }
  }
}
