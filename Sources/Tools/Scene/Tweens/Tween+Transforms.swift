import FlipbookAnimation
import FlipbookCore
import FlipbookGraphics
import FlipbookRenderTree

extension Tween {
  /// Changes a transform, or the part of one that `given` names, and animates each of its numbers.
  func turn(_ given: LayerKeyPath, of layer: CALayer, by change: PoseChange) {
    guard let property = given.property else { return }
    let old = performance.poses[layer, property]
    var new = old
    change(&new)
    guard (old.shear - new.shear).length < 1e-9, old.perspective == new.perspective else {
      layer.glide(property, to: .transform(new.matrix), at: pace)
      performance.poses[layer, property] = new
      return
    }
    let components = given.root.components
    var shown = layer.pendingSample
    let isTakenOver = layer.removeAnimations(ofWhole: components)
    var rest = new
    var moves: [(name: String, from: Value, to: Value)] = []
    for component in components {
      let keyPath = component.keyPath
      guard let part = keyPath.part, isTakenOver || given.covers(keyPath) || old[part] != new[part] else { continue }
      let isMoving = layer.removeAnimations { $0 == keyPath }
      let from = isMoving || isTakenOver ? shown[keyPath] : old[part]
      if from != new[part] { moves.append((component.name, from, new[part])) }
      if pace?.autoreverses == true { rest[part] = from }
    }
    layer.governingTimeline.withoutActions(animatedBy: pace) { layer.change(property, to: .transform(rest.matrix)) }
    performance.poses[layer, property] = rest
    if let pace {
      for (name, from, to) in moves { layer.add(pace.animation(of: name, from: from, to: to), forKey: name) }
    }
    hold(rest, of: layer, components)
  }

  /// While one number of a transform is animated, the others are read from the matrix. This pins those that it has lost.
  private func hold(_ pose: TransformParts, of layer: CALayer, _ components: [Component]) {
    let read = TransformParts(pose.matrix)
    let ends = components.map { layer.timeLeft(forKey: $0.name) }
    let last = ends.max() ?? 0
    for (component, end) in zip(components, ends) {
      let key = component.name + "-held"
      layer.removeAnimation(forKey: key)
      guard let part = component.keyPath.part, end < last else { continue }
      var error = pose[part].number - read[part].number
      if case .rotation = part { error = error.remainder(dividingBy: 2 * .pi) }
      guard abs(error) > 1e-6 else { continue }
      let pin = Pace(duration: last - end).animation(of: component.name, from: pose[part], to: pose[part])
      pin.beginTime = layer.timeByModel + end
      layer.add(pin, forKey: key)
    }
  }
}
