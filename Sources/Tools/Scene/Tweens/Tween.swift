import FlipbookAnimation
import FlipbookControls
import FlipbookCore
import FlipbookFiles
import FlipbookGraphics
import FlipbookRenderTree
import FlipbookTypesetting
import FlipbookViews

// A tween makes its change with no action, and then adds an animation from what showed to what is now. Points, sizes and
// transforms are taken apart, so that each number has an animation that a later tween can replace by itself.

/// Animates the changes of one `tween` step.
@MainActor final class Tween {
  /// With none, the changes are made at once. They still take over from other animations.
  let pace: Pace?
  unowned let performance: Performance

  /// The layers that the changes may move by layout, and the views that hold those.
  private var followers: [Snapshot] = []
  private var containers: [ObjectIdentifier: CALayer] = [:]
  /// The properties that have an animation already, or a crossfade in place of one.
  private var handled: [ObjectIdentifier: LayerValues?] = [:]
  /// For a tween that runs back, the values that it ends at.
  private var rewinds: [(layer: CALayer, keyPath: LayerKeyPath, name: String, value: Value)] = []

  init(pace: Pace?, in performance: Performance) {
    self.pace = pace
    self.performance = performance
  }

  private var timeline: Timeline { performance.stage.timeline }

  /// Whether the way between two values of a key path can be drawn. If not, the tween is a crossfade.
  static func blends(_ keyPath: LayerKeyPath, from: Value, to: Value) -> Bool {
    guard let definition = keyPath.property?.definition else { return true }
    guard definition.motion != .none, definition.kind != .bool, definition.kind != .contents else { return false }
    let middle = from.mixed(with: to, 0.5)
    return from == to || middle != from && middle != to
  }

  /// Runs `change`, which sets `keyPath`, and animates it.
  func blend(_ keyPath: LayerKeyPath, named name: String, of layer: CALayer, change: () -> Void) {
    let roots = keyPath.root == .frame ? [.property(.position), .property(.bounds)] : [keyPath.root]
    let before = Snapshot(of: layer)
    if roots.contains(.property(.bounds)) { watchLayout(round: layer) }
    timeline.withoutActions(animatedBy: pace, change)
    if case .member = keyPath.part {
      move([Component(keyPath: keyPath, name: name)], of: before, given: keyPath)
    } else {
      for root in roots { move(root.components, of: before, given: keyPath) }
    }
    handled[ObjectIdentifier(layer)] = layer.values
  }

  /// Runs `change`, which shows only by the frames that it moves.
  func arrange(_ layer: CALayer, change: () -> Void) {
    watchLayout(round: layer)
    timeline.withoutActions(animatedBy: pace, change)
  }

  /// Runs `change`, and fades the layer from its old look to its new one.
  func crossfade(_ layer: CALayer, change: () -> Void) {
    arrange(layer, change: change)
    handled[ObjectIdentifier(layer)] = .some(nil)
    if let pace { layer.add(pace.crossfade, forKey: nil) }
  }

  /// Comes after the changes of a `set`: animates the frames that those have moved by layout.
  func settle() {
    timeline.withoutActions(animatedBy: pace) {
      for container in containers.values.sorted(by: { $0.label < $1.label }) { container.view?.layoutIfNeeded() }
    }
    for var snapshot in followers {
      guard let values = handled[ObjectIdentifier(snapshot.layer)] ?? snapshot.values else { continue }
      snapshot.values = values
      follow(snapshot)
    }
    timeline.withoutActions(animatedBy: pace) {
      for (layer, keyPath, name, value) in rewinds { layer.assign(value, to: keyPath, named: name) }
    }
    followers = []
    containers = [:]
    handled = [:]
    rewinds = []
  }

  // MARK: Layout

  /// A layer before a change.
  private struct Snapshot {
    let layer: CALayer
    var values: LayerValues
    let shown: Sample

    init(of layer: CALayer) {
      self.layer = layer
      values = layer.values
      shown = layer.pendingSample
    }
  }

  /// A view moves its subviews, and all views of the stacks that it is in. A file's layer scales its picture.
  private func watchLayout(round layer: CALayer) {
    guard layer.view != nil || layer is FileLayer else { return }
    let container = layer.lineage.filter { $0.view is UIStackView }.last ?? layer
    guard containers.updateValue(container, forKey: ObjectIdentifier(container)) == nil else { return }
    timeline.withoutActions { container.view?.layoutIfNeeded() }
    followers += container.subtree.filter { $0.view != nil || $0.superlayer is FileLayer }.map(Snapshot.init)
  }

  private func follow(_ before: Snapshot) {
    let layer = before.layer
    for property in [Property.position, .bounds] where before.values[property] != layer.values[property] {
      move(LayerKeyPath.Root.property(property).components, of: before, given: nil)
    }
    guard layer.superlayer is FileLayer, before.values[.transform] != layer.values[.transform] else { return }
    var shown = before.shown
    let (from, to) = (shown[LayerKeyPath(.transform)], layer.values[.transform])
    layer.follow(.transform, at: pace) { from.mixed(with: to, $0) }
  }

  /// Text is drawn once, for the new bounds, and would be stretched to those on the way.
  private func keepTextUnstretched(in layer: CALayer, at pace: Pace) {
    guard layer.values[.contentsGravity].option == .resize else { return }
    let gravity: Option
    if let label = layer.view as? UILabel {
      gravity = [.center: .center, .right: .right][label.textAlignment] ?? .left
    } else if layer is CATextLayer {
      // In a gravity's name, the bottom is the least y.
      gravity = [.center: .bottom, .right: .bottomRight][layer.values[.alignmentMode].option] ?? .bottomLeft
    } else {
      return
    }
    let key = Property.contentsGravity.name
    guard layer.timeLeft(forKey: key) < pace.length else { return }
    layer.add(pace.animation(of: key) { _ in .option(gravity) }, forKey: key)
  }

  // MARK: Numbers

  /// A component that is on its way already stays on it, unless it is `given` or its model value has changed.
  private func move(_ components: [Component], of before: Snapshot, given: LayerKeyPath?) {
    let layer = before.layer
    var shown = before.shown
    let isTakenOver = layer.removeAnimations(ofWhole: components)
    for component in components {
      let keyPath = component.keyPath
      let target = layer.values[keyPath]
      guard isTakenOver || given?.covers(keyPath) == true || target != before.values[keyPath] else { continue }
      layer.removeAnimations { $0 == keyPath }
      guard let pace, shown[keyPath] != target else { continue }
      if let from = shown[keyPath].path, let morph = target.path.flatMap({ PathMorph(from: from, to: $0) }) {
        layer.add(pace.animation(of: component.name) { .path(morph.path(at: $0)) }, forKey: component.name)
      } else {
        layer.add(pace.animation(of: component.name, from: shown[keyPath], to: target), forKey: component.name)
      }
      if keyPath.property == .bounds { keepTextUnstretched(in: layer, at: pace) }
      if pace.autoreverses { rewinds.append((layer, keyPath, component.name, shown[keyPath])) }
    }
  }
}
