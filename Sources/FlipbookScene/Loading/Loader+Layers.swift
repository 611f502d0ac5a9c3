/// Does something to a layer during a performance.
typealias LayerChangeStep = @MainActor (CALayer, Performance) -> Void

/// How to make one layer of a scene.
struct LayerPlan {
  let type: LayerType
  let location: SceneLocation
  var id: String?
  /// Run as the layer is made.
  var setUp: [LayerChangeStep] = []
  var sublayers: [LayerPlan] = []
  /// Holds one at most.
  var mask: [LayerPlan] = []
  /// Run once the layers that are made with it exist too.
  var connect: [LayerChangeStep] = []
  /// Run once the layer is on the stage, where its time is known.
  var animations: [LayerChangeStep] = []
}

extension Loader {
  func layer(_ node: Node) throws -> LayerPlan {
    let entries = try node.entries("a layer")
    var plan = LayerPlan(type: try type(of: entries), location: location(of: node))
    plan.id = try entries.first { $0.name == "id" }.map { try claim($0.value, type: plan.type) }
    let (type, id) = (plan.type, plan.id)
    func subject() -> String { id.map { "layer '\($0)'" } ?? "this layer" }
    var settings: [(target: Target, change: LayerChangeStep)] = []
    var style: Style?
    for entry in entries {
      let value = entry.value
      switch Grammar.layer.name(matching: entry.name) {
      case "type", "id": break
      case "sublayers": plan.sublayers += try value.list("sublayers").map(layer)
      case "mask": plan.mask = value.isNull ? [] : [try layer(value)]
      case "animations": plan.animations = try value.list("animations").map { try addition(of: $0, to: type, key: nil) }
      case "actions": plan.connect.append(try installation(of: actions(value, on: type)))
      case "style": style = try self.style(value, on: type)
      case "actionsFrom": plan.connect.append(try forwarding(to: value, from: type))
      case "onFinish": plan.connect += try value.entries("onFinish", folding: false).map(finishAction)
      default:
        let target = try at(entry.key) { try Target(entry.key.scalar ?? "", on: type, subject: subject()) }
        guard !settings.contains(where: { $0.target.name == target.name }) else {
          throw entry.key.problem("'\(target.name)' is given twice")
        }
        settings.append((target, try setting(target, to: value)))
      }
    }
    if let style { plan.setUp.append { $0.style = style($1) } }
    plan.setUp += (0...3).flatMap { rank in settings.filter { $0.target.rank == rank }.map(\.change) }
    guard !settings.contains(where: \.target.givesSize), style == nil else { return plan }
    if type == .text {
      warn(at: node, "\(subject()) has no frame or bounds, so its text does not show; give it one, or use a label")
    }
    if type == .label || type == .imageView {
      let isPlaced = settings.contains { $0.target.name.hasPrefix("position") }
      plan.setUp.append { layer, performance in performance.sizeToFit(layer, keepingPosition: isPlaced) }
    }
    return plan
  }

  private func claim(_ node: Node, type: LayerType) throws -> String {
    let id = try node.text("id")
    guard !id.isEmpty, !id.contains(".") else { throw node.mismatch("id", "a name without dots") }
    if let first = claimedIDs.updateValue(node, forKey: id) {
      throw node.problem("the id '\(id)' is already used on line \(first.line)")
    }
    types[id] = type
    return id
  }

  func setting(_ target: Target, to node: Node) throws -> LayerChangeStep {
    switch target {
    case .view(let property):
      let set = try property.read(node, self)
      return { layer, performance in
        layer.view.map(set)
        performance.refit(layer)
      }
    case .layer(let keyPath, let name):
      let value = try modelValue(node, of: keyPath, name)
      let scale = keyPath.property == .contents && value != .none ? try image(node, name).scale : nil
      return { layer, performance in
        // An image's own scale applies, unless the scene has given the layer one.
        if keyPath.property == .contentsScale { performance.scaledByHand.insert(ObjectIdentifier(layer)) }
        if let scale, !performance.scaledByHand.contains(ObjectIdentifier(layer)) { layer.contentsScale = scale }
        if case .rotation = keyPath.part, abs(value.number - layer.values[keyPath].number) > .pi + 1e-6,
          layer.isCommitted, !CATransaction.disableActions()
        {
          layer.warn(
            "setting \(name) turns \(layer.label) the short way, if at all; to turn more than half way round, 'add' an animation of \(name)",
            keyPath: name)
        }
        layer.assign(value, to: keyPath, named: name)
      }
    }
  }

  /// Unlike an animation's values, which may be added to others, a layer's own must be in range.
  private func modelValue(_ node: Node, of keyPath: LayerKeyPath, _ name: String) throws -> Value {
    switch keyPath.property {
    case .opacity, .shadowOpacity: return .number(try node.fraction(name))
    case .contentsScale, .fontSize: return .number(try node.positive(name))
    case .instanceCount: return .number(Double(try node.whole(name)))
    case .cornerRadius, .borderWidth, .shadowRadius, .lineWidth, .lineDashPattern:
      let value = try value(node, of: keyPath.kind ?? .number, name)
      guard (value.numbers ?? [value.number]).allSatisfy({ $0 >= 0 }) else {
        throw node.problem("'\(name)' cannot be negative")
      }
      return value
    default: return try value(node, of: keyPath.kind ?? .number, name)
    }
  }

  // MARK: Actions

  /// Each key's animation, or `nil` for none.
  private typealias Actions = [String: AnimationPlan?]
  private typealias Style = @MainActor (Performance) -> [AnyHashable: Any]

  private func actions(_ node: Node, on type: LayerType) throws -> Actions {
    var actions: Actions = [:]
    for entry in try node.entries("actions") {
      let event = [kCAOnOrderIn, kCAOnOrderOut, "sublayers"].first { $0.folded == entry.name }
      let key = try event ?? at(entry.key) { try actionKey(entry.key.scalar ?? "", on: type) }
      actions[key] = .some(
        entry.value.isNull
          ? nil : try animation(entry.value, on: type, role: .action(keyPath: event == nil ? key : nil)))
    }
    return actions
  }

  private func actionKey(_ typed: String, on type: LayerType) throws(FlipbookError) -> String {
    let target = try Target(typed, on: type, subject: "this layer")
    guard case .layer(let keyPath, let name) = target else {
      throw .invalid("a change of '\(typed)' has no action of its own; use 'contents'")
    }
    guard let property = keyPath.property else {
      throw .invalid("'frame' has no action of its own; use 'position' and 'bounds'")
    }
    guard keyPath.part == nil else { throw .invalid("'\(name)' has no action of its own; use '\(property.name)'") }
    return name
  }

  private func installation(of actions: Actions) -> LayerChangeStep {
    { layer, performance in
      guard let view = layer.view else {
        layer.actions = performance.actions(actions)
        return
      }
      view.customAction = { [unowned layer, weak performance] key in
        guard let performance else { return nil }
        return actions[key].flatMap { plan -> (any CAAction)? in
          plan == nil ? NSNull() : plan?.make(for: layer, in: performance)
        }
      }
    }
  }

  private func style(_ node: Node, on type: LayerType) throws -> Style {
    var (values, actions, inner) = ([AnyHashable: Any](), Actions?.none, Style?.none)
    for entry in try node.entries("style") {
      switch entry.name {
      case "actions":
        if type.isView {
          warn(
            at: entry.key,
            "a view answers before its style is asked, so these actions never run; put them in its 'actions'")
        }
        actions = try self.actions(entry.value, on: type)
      case "style": inner = try nested(in: entry.value) { try style(entry.value, on: type) }
      default:
        guard
          case .layer(let keyPath, let name) = try at(
            entry.key, { try Target(entry.key.scalar ?? "", on: type, subject: "this style") }),
          keyPath.property != nil, keyPath.part == nil
        else { throw entry.key.problem("a style holds only whole properties of the layer, not \(entry.key.summary)") }
        values[name] = try modelValue(entry.value, of: keyPath, name)
      }
    }
    return { [values, actions, inner] performance in
      var style = values
      style["actions"] = actions.map(performance.actions)
      style["style"] = inner?(performance)
      return style
    }
  }

  private func forwarding(to node: Node, from type: LayerType) throws -> LayerChangeStep {
    let owner = try reference(node, "actionsFrom")
    guard !type.isView else { throw node.problem("a view follows its own rules; 'actionsFrom' is for plain layers") }
    guard owner.type.isView else {
      throw node.problem("'\(owner.id)' is a \(owner.type.rawValue) layer, and 'actionsFrom' needs a view")
    }
    return { layer, performance in layer.delegate = performance.layer(owner, isNew: true)?.view?.actionForwarder }
  }

  private func finishAction(_ entry: Node.Entry) throws -> LayerChangeStep {
    let steps = try callback(entry.value, "onFinish")
    return { layer, performance in
      layer.addFinishAction(forKey: entry.name) { [unowned performance] _ in steps(performance) }
    }
  }
}

extension Target {
  /// A frame is set after the anchor point and before the transform. What it overlaps with overrides it.
  fileprivate var rank: Int {
    guard case .layer(let keyPath, _) = self else { return 2 }
    return keyPath.property == .anchorPoint ? 0 : keyPath.root == .frame ? 1 : keyPath.property == .transform ? 3 : 2
  }

  fileprivate var givesSize: Bool {
    if case .layer(let keyPath, _) = self { keyPath.root == .frame || keyPath.property == .bounds } else { false }
  }
}
