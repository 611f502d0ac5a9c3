import FlipbookAnimation
import FlipbookGraphics
import FlipbookRenderTree
import FlipbookSupport
import FlipbookViews
import Foundation

/// How to make one animation of a scene.
@MainActor final class AnimationPlan {
  let template: CAAnimation
  fileprivate(set) var key: String?
  fileprivate var delay: Double?
  fileprivate var completion: Step?
  fileprivate var isOnlyInBlock = false

  fileprivate init(_ template: CAAnimation) { self.template = template }

  /// The animation for `layer` now, or `nil` if it is only for a block and none is open.
  func make(for layer: CALayer, in performance: Performance) -> CAAnimation? {
    guard let animation = isOnlyInBlock ? UIView.timedByBlock(template, for: layer) : template.duplicate() else {
      return nil
    }
    if let delay, delay != 0 { animation.beginTime = layer.convertTime(CACurrentMediaTime(), from: nil) + delay }
    if let completion {
      animation.onStop = { [unowned performance] finished in
        if finished { completion(performance) }
      }
    }
    return animation
  }
}

extension Loader {
  enum AnimationRole {
    case added
    /// The key path is the one that it takes if it has none.
    case action(keyPath: String?)
    case inGroup
  }

  func addition(of node: Node, to type: LayerType, key: String?, _ activity: inout LayerActivity) throws
    -> LayerChangeStep
  {
    let plan = try animation(node, on: type, role: .added)
    let place = location(of: node)
    activity.add(plan, forKey: key)
    return { layer, performance in
      performance.from(place) {
        if let animation = plan.make(for: layer, in: performance) { layer.add(animation, forKey: key ?? plan.key) }
      }
    }
  }

  func animation(_ node: Node, on layerType: LayerType, role: AnimationRole) throws -> AnimationPlan {
    let type =
      try node.entries("an animation", mistakes: mistakes).first { $0.name == "type" }?.value.option(
        "type", among: Grammar.animationTypes)
      ?? "basic"
    let fields = try fields(node, Grammar.animation(ofType: type), what: "a \(type) animation")
    let unused: (names: [String], reason: String) =
      switch role {
      case .added: (["onlyInBlock"], "it is for actions")
      case .action: (["key"], "an action is added under its property's name")
      case .inGroup:
        (["key", "onlyInBlock", "completion", "removedOnCompletion"], "inside a group, only the group's counts")
      }
    for name in unused.names {
      if let value = fields[name] { mistakes.add(value.problem("'\(name)' has no effect here: \(unused.reason)")) }
    }
    let read: CAAnimation? = try mistakes.attempt {
      switch type {
      case "basic" where fields["spring"] == nil: try basic(CABasicAnimation(), fields, on: layerType, role: role)
      case "basic", "spring": try basic(spring(fields), fields, on: layerType, role: role)
      case "keyframe": try keyframes(fields, on: layerType, role: role)
      case "group": try group(fields, on: layerType)
      default: try transition(type, fields)
      }
    }
    let animation = read ?? CAAnimation()
    try readTiming(fields, into: animation)
    let plan = AnimationPlan(animation)
    (plan.key, plan.delay) = try (fields.read("key", Node.text), fields.read("delay", Node.time))
    if let delay = plan.delay, case .inGroup = role { animation.beginTime = delay }
    plan.completion = try fields.value("completion") { try callback($0, "completion") }
    plan.isOnlyInBlock = try fields.read("onlyInBlock", Node.flag) ?? false
    return plan
  }

  private func readTiming(_ fields: Fields, into animation: CAAnimation) throws {
    if let delay = fields["delay"], fields["beginTime"] != nil {
      mistakes.add(delay.problem("give 'delay' or 'beginTime', not both"))
    }
    var timing = animation.settings.timing
    timing.duration = try fields.read("duration", Node.duration) ?? timing.duration
    timing.beginTime = try fields.read("beginTime", Node.time) ?? 0
    timing.speed = try fields.read("speed", Node.number) ?? 1
    timing.timeOffset = try fields.read("timeOffset", Node.time) ?? 0
    timing.repeatCount = try fields.read("repeatCount", Node.count) ?? 0
    timing.repeatDuration =
      try fields.value("repeatDuration") { $0.isInfinity ? .infinity : try $0.duration("repeatDuration") } ?? 0
    timing.autoreverses = try fields.read("autoreverses", Node.flag) ?? false
    let mode = try fields.value("fillMode") { try value($0, of: Property.fillMode.definition.kind, "fillMode") }
    if let mode = mode?.string { timing.fillMode = .named(mode) }
    animation.settings.timing = timing
    animation.timingFunction = try fields.read("timingFunction", Node.timingFunction)
    animation.isRemovedOnCompletion = try fields.read("removedOnCompletion", Node.flag) ?? true
  }

  /// Reads what all property animations have, and returns the reader of this one's values.
  private func target(of animation: CAPropertyAnimation, _ fields: Fields, on type: LayerType, role: AnimationRole)
    throws -> (kind: ValueKind, read: (Node) throws -> Value)
  {
    var node = fields["keyPath"]
    if node == nil, case .action(let name?) = role { node = fields.node.with(.literal(name)) }
    let place = try node ?? fields.required("keyPath")
    guard
      case .layer(let keyPath, let name) = try at(
        place, { try Target(place.text("keyPath"), on: type, subject: "this layer") }),
      keyPath.property?.definition.motion != Property.Motion.none
    else {
      throw place.problem("\(place.summary) cannot be animated; a transition such as 'type: fade' can show its change")
    }
    guard keyPath.kind != nil || type == .label else {
      throw place.problem("only a tween or a transaction animates this layer's \(place.summary)")
    }
    guard keyPath.root != .frame else {
      throw place.problem("'frame' cannot be animated; animate 'position' and 'bounds'")
    }
    var kind = keyPath.kind ?? .number
    animation.keyPath = name
    animation.isAdditive = try fields.read("additive", Node.flag) ?? false
    animation.isCumulative = try fields.read("cumulative", Node.flag) ?? false
    guard let function = fields["valueFunction"] else {
      return (kind, { [kind] in try self.value($0, of: kind, name) })
    }
    guard kind == .transform else { throw function.problem("'valueFunction' needs the key path of a transform") }
    animation.valueFunction = CAValueFunction(
      name: .named(try function.option("valueFunction", among: CAValueFunctionName.all.map(\.rawValue))))
    kind = animation.valueFunction?.inputKind ?? kind
    return (
      kind,
      { [kind] in
        kind == .numbers
          ? .numbers(try $0.numbers(name, count: 3, as: "[x, y, z]")) : try self.value($0, of: kind, name)
      }
    )
  }

  private func basic(_ animation: CABasicAnimation, _ fields: Fields, on type: LayerType, role: AnimationRole) throws
    -> CAAnimation
  {
    let read = try target(of: animation, fields, on: type, role: role).read
    if let by = fields["by"], fields["from"] != nil, fields["to"] != nil {
      throw by.problem("give at most two of 'from', 'to' and 'by'")
    }
    animation.settings.from = try fields.value("from", read)
    animation.settings.to = try fields.value("to", read)
    animation.settings.by = try fields.value("by", read)
    return animation
  }

  private func spring(_ fields: Fields) throws -> CASpringAnimation {
    var spring = CASpringAnimation()
    if let node = fields["spring"] {
      if let other = ["perceptualDuration", "bounce", "mass", "stiffness", "damping"].lazy.compactMap({ fields[$0] })
        .first
      {
        throw other.problem("give this or 'spring', not both")
      }
      spring.settings.spring = try physics(node)
    }
    if fields["perceptualDuration"] != nil || fields["bounce"] != nil {
      if let other = fields["mass"] ?? fields["stiffness"] ?? fields["damping"] {
        throw other.problem("give 'perceptualDuration' and 'bounce', or 'mass', 'stiffness' and 'damping', not both")
      }
      let (duration, bounce) = try (
        fields.read("perceptualDuration", Node.duration) ?? 0.5, fields.read("bounce", Node.number) ?? 0
      )
      guard duration > 0, bounce > -1, bounce <= 1 else {
        throw fields.node.problem("a spring's 'perceptualDuration' is above 0, and its 'bounce' from -1 to 1")
      }
      spring = CASpringAnimation(perceptualDuration: duration, bounce: bounce)
    }
    if let mass = try fields.read("mass", Node.positive) { spring.mass = mass }
    if let stiffness = try fields.read("stiffness", Node.positive) { spring.stiffness = stiffness }
    if let damping = try fields.read("damping", Node.count) { spring.damping = damping }
    if let velocity = try fields.read("initialVelocity", Node.number) { spring.initialVelocity = velocity }
    if let allows = try fields.read("allowsOverdamping", Node.flag) { spring.allowsOverdamping = allows }
    spring.duration = spring.settlingDuration
    return spring
  }

  private func keyframes(_ fields: Fields, on type: LayerType, role: AnimationRole) throws -> CAAnimation {
    let animation = CAKeyframeAnimation()
    let (kind, read) = try target(of: animation, fields, on: type, role: role)
    var settings = KeyframeSettings()
    settings.values = try fields.value("values") { try $0.list("values").map(read) }
    settings.path = try fields.value("path") { try path($0, "path") }
    guard (settings.values?.isEmpty == false) != (settings.path?.contours.isEmpty == false) else {
      throw fields.lack("a keyframe animation takes either 'values' or a 'path' with at least one segment")
    }
    if let path = fields["path"], kind != .point, kind != .size {
      throw path.problem("only a point can follow a path, and '\(animation.keyPath ?? "")' takes \(kind.noun)")
    }
    settings.keyTimes = try fields.read("keyTimes", Node.numbers)
    settings.curves = try fields.value("timingFunctions") {
      try $0.list("timingFunctions").map { try $0.timingFunction("timingFunctions") }
    }
    settings.mode = try calculationMode(fields)
    settings.rotationMode = try fields.value("rotationMode") {
      try $0.option("rotationMode", among: Grammar.rotationModes).hasSuffix("Reverse")
        ? .rotateAutoReverse : .rotateAuto
    }
    settings.tensions = try fields.read("tensionValues", Node.numbers)
    settings.continuities = try fields.read("continuityValues", Node.numbers)
    settings.biases = try fields.read("biasValues", Node.numbers)
    animation.settings.keyframes = settings
    return animation
  }

  func calculationMode(_ fields: Fields) throws -> CAAnimationCalculationMode {
    try fields.value("calculationMode") {
      .named(try $0.option("calculationMode", among: CAAnimationCalculationMode.all.map(\.rawValue)))
    } ?? .linear
  }

  private func group(_ fields: Fields, on type: LayerType) throws -> CAAnimation {
    let group = CAAnimationGroup()
    group.animations = try nested(in: fields.node) {
      try each(of: fields.required("animations").list("animations")) {
        try animation($0, on: type, role: .inGroup).template
      }
    }
    let longest = group.animations?.map { $0.beginTime + $0.duration }.max() ?? 0
    if fields["duration"] == nil, longest > 0.25 {
      warn(
        at: fields.node,
        "a group with no duration lasts for the transaction's, and cuts its animations off; give it 'duration: \(longest.short)'"
      )
    }
    return group
  }

  private func transition(_ type: String, _ fields: Fields) throws -> CAAnimation {
    let transition = CATransition()
    transition.type = .named(type)
    transition.subtype = try fields.value("subtype") {
      .named(try $0.option("subtype", among: CATransitionSubtype.all.map(\.rawValue)))
    }
    transition.startProgress = Float(try fields.read("startProgress", Node.fraction) ?? 0)
    transition.endProgress = Float(try fields.read("endProgress", Node.fraction) ?? 1)
    return transition
  }
}
