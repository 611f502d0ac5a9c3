import FlipbookAnimation
import FlipbookCore
import FlipbookImport
import FlipbookRenderTree
import FlipbookSupport
import FlipbookViews
import Foundation

/// One or more calls of the public API.
typealias Step = @MainActor (Performance) -> Void

/// Steps of the timeline that run together.
struct Cue {
  enum Start {
    case at(Double)
    case after(Double)
  }

  let start: Start
  let location: SceneLocation
  var steps: [Step] = []
}

extension Loader {
  func timeline(_ node: Node) throws -> [Cue] {
    var cues: [Cue] = []
    _ = try each(of: node.list("timeline")) { item in
      let fields = try fields(item, Grammar.step, what: "a step")
      let (at, after) = try (fields.read("at", Node.duration), fields.read("after", Node.duration))
      if at != nil, after != nil { mistakes.add(item.problem("a step takes 'at' or 'after', not both")) }
      if let after, !cues.isEmpty {
        cues.append(Cue(start: .after(after), location: location(of: item)))
      } else if at != nil || cues.isEmpty {
        cues.append(Cue(start: .at(at ?? after ?? 0), location: location(of: item)))
      }
      let step = try step(fields)
      cues[cues.count - 1].steps.append(step)
    }
    return cues
  }

  func steps(_ node: Node, _ what: String) throws -> Step {
    let steps = try nested(in: node) {
      try each(of: node.isMap ? [node] : node.list(what)) { item in
        let fields = try fields(item, Grammar.step, what: "a step")
        if let time = fields["at"] ?? fields["after"] {
          throw time.problem(
            "only a step of 'timeline' has a time; inside '\(what)', give an animation or a block a 'delay'")
        }
        return try step(fields)
      }
    }
    return { performance in for step in steps { step(performance) } }
  }

  /// Steps that run later, outside the blocks that they are written in.
  func callback(_ node: Node, _ what: String) throws -> Step {
    let outer = (enclosingBlocks, tweenRunsBack)
    (enclosingBlocks, tweenRunsBack) = (0, false)
    defer { (enclosingBlocks, tweenRunsBack) = outer }
    return try steps(node, what)
  }

  private func step(_ fields: Fields) throws -> Step {
    let verbs = fields.names.filter { $0 != "at" && $0 != "after" }
    guard verbs.count == 1, let node = fields[verbs[0]] else {
      let found = verbs.isEmpty ? "none" : verbs.map { "'\($0)'" }.joined(separator: " and ")
      let message = "a step has one verb, such as 'set' or 'animate', but this has \(found)"
      throw verbs.isEmpty ? fields.lack(message) : fields.node.problem(message)
    }
    let step = try step(verb: verbs[0], node)
    let place = location(of: fields.node)
    return { performance in performance.from(place) { step(performance) } }
  }

  private func step(verb: String, _ node: Node) throws -> Step {
    func fields(_ form: Grammar.Form) throws -> Fields { try self.fields(node, form, what: "'\(verb)'") }
    switch verb {
    case "set": return try set(node)
    case "tween": return try tween(fields(Grammar.tween))
    case "focus": return try focus(self.fields(node.asMap(under: "target"), Grammar.focus, what: "'focus'"))
    case "transaction": return try transaction(fields(Grammar.transaction))
    case "animate": return try animate(fields(Grammar.animate))
    case "animateKeyframes": return try animateKeyframes(fields(Grammar.animateKeyframes))
    case "pop": return try pop(fields(Grammar.pop))
    case "withoutAnimation": return try withoutAnimation(fields(Grammar.withoutAnimation))
    case "each": return try loop(fields(Grammar.each))
    case "add": return try add(fields(Grammar.add))
    case "removeAnimation": return try removeAnimation(fields(Grammar.removeAnimation))
    case "insert": return try insert(fields(Grammar.insert))
    case "tap": return try tap(node)
    case "drag": return try drag(fields(Grammar.drag))
    case "remove": return on(try reference(node, verb)) { layer, _ in layer.removeFromSuperlayer() }
    default:
      let view = try reference(node, verb)
      guard view.type == .imageView else {
        throw node.problem("'\(verb)' needs an imageView, and '\(view.id)' is a \(view.type.rawValue)")
      }
      if verb == "startAnimating" { activities[view.id, default: LayerActivity()].viewKeys.insert(verb) }
      return on(view) { layer, _ in
        (layer.view as? UIImageView).map { verb == "startAnimating" ? $0.startAnimating() : $0.stopAnimating() }
      }
    }
  }

  func on(_ reference: Reference, _ change: @escaping LayerChangeStep) -> Step {
    { performance in performance.layer(reference).map { change($0, performance) } }
  }

  func set(_ node: Node) throws -> Step {
    let steps = try each(of: node.entries("set", folding: false, mistakes: mistakes)) {
      entry -> KeyChange in
      guard case (let id, let keyPath?) = split(entry.name) else {
        throw entry.key.problem(
          "a key of 'set' is a layer's id, a dot and a property, such as 'box.opacity', not '\(entry.name)'")
      }
      let layer = try reference(to: id, at: entry.key)
      let target = try at(entry.key) { try Target(keyPath, on: layer.type, subject: "layer '\(layer.id)'") }
      activities[layer.id, default: LayerActivity()].change(target)
      if case .layer(let keyPath, _) = target, let property = keyPath.property,
        parts[layer.id]?.animations.contains(where: { $0.property == property }) == true
      {
        warn(
          at: entry.key,
          "its file animates '\(layer.id).\(property.name)', which hides this value; 'add' an animation instead")
      }
      let setting: Setting
      if layer.type == .code, CodeLayer.keys.contains(target.name) {
        guard let style = codeStyles[layer.id] else { throw Mistakes.AlreadyTold() }
        setting = try codeChange(target.name, to: entry.value, in: style)
      } else {
        setting = try self.setting(target, to: entry.value)
      }
      return try keyChange(setting, of: target, on: layer, at: entry.value)
    }
    return { $0.make(steps) }
  }

  private func loop(_ fields: Fields) throws -> Step {
    let stagger = try fields.read("stagger", Node.duration) ?? 0
    if stagger > 0, enclosingBlocks > 0 {
      warn(
        at: fields.node,
        "staggered steps run after the block round this 'each' has closed; put the block inside the 'each'")
    }
    guard let written = fields["do"] ?? fields["set"], fields["do"] == nil || fields["set"] == nil else {
      throw fields.lack("a block takes either 'do' with a list of steps, or 'set'")
    }
    // The expander has made a list of the rounds.
    let rounds = try each(of: written.items ?? []) { try fields["do"] == nil ? set($0) : steps($0, "do") }
    return { performance in
      for (index, round) in rounds.enumerated() {
        if index == 0 || stagger == 0 {
          round(performance)
        } else {
          performance.stage.after(Double(index) * stagger) { [unowned performance] in round(performance) }
        }
      }
    }
  }

  private func add(_ fields: Fields) throws -> Step {
    let layer = try reference(fields.required("layer"), "layer")
    // Its completion may have steps for the same layer.
    var activity = LayerActivity()
    let change = try addition(
      of: fields.required("animation"), to: layer.type, key: fields.read("key", Node.text), &activity)
    activities[layer.id, default: LayerActivity()].formUnion(activity)
    return on(layer, change)
  }

  private func removeAnimation(_ fields: Fields) throws -> Step {
    let key = try fields.read("key", Node.text)
    return on(try reference(fields.required("layer"), "layer")) { layer, _ in
      if let key, layer.animation(forKey: key) == nil {
        layer.timeline?.note(.change, layer, "\(layer.label) has no animation '\(key)' to remove")
      }
      return key.map(layer.removeAnimation) ?? layer.removeAllAnimations()
    }
  }

  private func insert(_ fields: Fields) throws -> Step {
    let parentID = fields["parent"].flatMap { node in node.scalar.map { fullID($0, at: node) } }
    let written = try fields.required("layer")
    let plans = try each(of: written.items ?? [written]) { try layer($0, in: parentID.map { types[$0] ?? .layer }) }
    let index = try fields.read("index", Node.whole)
    insertions += plans.map { ($0.origin, parentID) }
    guard let parent = fields["parent"] else { return { $0.insert(plans, in: $0.stage.layer, at: index) } }
    return on(try reference(parent, "parent")) { $1.insert(plans, in: $0, at: index) }
  }
}
