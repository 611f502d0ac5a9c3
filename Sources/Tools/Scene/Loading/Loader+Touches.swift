import FlipbookAnimation
import FlipbookCore
import FlipbookGraphics
import FlipbookRenderTree
import FlipbookViews

extension Loader {
  /// A point of the root view, as it is when a step runs. `nil` if its layer is not there.
  private typealias Place = @MainActor (Performance) -> Vector?

  func fingertip(_ node: Node) throws -> Color? {
    guard let flag = node.asFlag else { return try color(node, "fingertip") }
    return flag ? Fingertip.standardColor : nil
  }

  func tap(_ node: Node) throws -> Step {
    let place = try place(node, "tap")
    let target = node.items == nil ? try reference(node, "tap") : nil
    return { [fingertip] performance in
      guard let point = place(performance) else { return }
      if let view = target.flatMap({ performance.layer($0) })?.view, view.gestureRecognizers?.isEmpty == false,
        performance.stage.view.hitTest(point.cgPoint, with: nil)?.isDescendant(of: view) != true
      {
        view.layer.warn(
          "the tap does not reach \(view.layer.label); it must show, no view may cover it, and all that hold it must be "
            + "views with frames round it")
      }
      performance.touch(from: point, to: point, duration: TouchSynthesizer.tapDuration, showing: fingertip)
    }
  }

  func drag(_ fields: Fields) throws -> Step {
    let moved = try fields.value("moves") { try reference($0, "moves") }
    let start = try place(fields["from"] ?? fields["moves"] ?? fields.required("from"), "from")
    let end = try place(fields.required("to"), "to")
    let duration = try fields.read("duration", Node.duration) ?? 0.5
    if let moved {
      activities[moved.id, default: LayerActivity()].change(.layer(LayerKeyPath(.position), name: "position"))
    }
    return { [fingertip] performance in
      guard let start = start(performance), let end = end(performance) else { return }
      performance.touch(from: start, to: end, duration: duration, showing: fingertip)
      if let layer = moved.flatMap({ performance.layer($0) }) {
        layer.follow(from: start, to: end, in: performance.stage.layer, duration: duration)
      }
    }
  }

  func tapAction(_ node: Node, on type: LayerType) throws -> LayerChangeStep {
    guard type.isView else { throw node.problem("only a view can be tapped; add 'type: view'") }
    let steps = try callback(node, "onTap")
    return { layer, performance in
      let recognizer = UITapGestureRecognizer()
      recognizer.onReport = { [unowned performance] in if $0 == .recognized { steps(performance) } }
      layer.view?.isUserInteractionEnabled = true
      layer.view?.addGestureRecognizer(recognizer)
    }
  }

  private func place(_ node: Node, _ what: String) throws -> Place {
    guard node.items == nil else {
      let point = try node.point(what)
      return { _ in point }
    }
    let target = try reference(node, what)
    return { performance in
      guard let model = performance.layer(target) else { return nil }
      performance.layOut()
      let layer = model.presentation() ?? model
      let root = performance.stage.layer
      return Vector(layer.convert(layer.values.bounds.center.cgPoint, to: root.presentation() ?? root))
    }
  }
}

extension Performance {
  fileprivate func touch(from start: Vector, to end: Vector, duration: Double, showing color: Color?) {
    stage.drag(from: start.cgPoint, to: end.cgPoint, duration: duration)
    if let color { Fingertip.show(in: self, color: color, from: start, to: end, duration: duration) }
  }
}

extension CALayer {
  /// Moves evenly, as far as a finger does in `root`.
  fileprivate func follow(from start: Vector, to end: Vector, in root: CALayer, duration: Double) {
    let ends = [start, end].map(root.projection(into: superlayer).apply)
    governingTimeline.withoutActions(because: "it follows a finger") {
      position = (Vector(position) + ends[1] - ends[0]).cgPoint
    }
    guard duration > 0 else { return }
    let move = CABasicAnimation(keyPath: "position")
    move.settings.from = .point(ends[0] - ends[1])
    move.settings.to = .point(.zero)
    move.settings.keepsCurve = true
    move.isAdditive = true
    move.duration = duration
    add(move, forKey: unusedAnimationKey(for: "position"))
  }
}
