import FlipbookAnimation
import FlipbookControls
import FlipbookCore
import FlipbookGraphics
import FlipbookRenderTree
import FlipbookSupport
import FlipbookTypesetting
import FlipbookViews
import Foundation

/// Does something to a layer during a performance.
typealias LayerChangeStep = @MainActor (CALayer, Performance) -> Void

/// How to make one layer of a scene.
struct LayerPlan {
  let type: LayerType
  let origin: LayerOrigin
  /// Run as the layer is made.
  var setUp: [LayerChangeStep] = []
  var sublayers: [LayerPlan] = []
  /// Holds one at most.
  var mask: [LayerPlan] = []
  /// Run once the layers that are made with it exist too.
  var connect: [LayerChangeStep] = []
  /// Run once all those layers are on the stage, where they can be found.
  var placing: [Setting] = []
  var isFixed = false
  /// Run once the layer is on the stage, where its time is known.
  var animations: [LayerChangeStep] = []
}

extension Loader {
  /// `holder` is `nil` for top layers.
  func layers(_ node: Node, _ what: String, in holder: LayerType? = nil) throws -> [LayerPlan] {
    try each(of: node.list(what)) { try layer($0, in: holder) }
  }

  func layer(_ node: Node, in holder: LayerType? = nil) throws -> LayerPlan {
    let entries = try node.entries("a layer", mistakes: mistakes)
    let known = try mistakes.attempt { try self.type(of: entries) }
    let type = known ?? .layer
    let id = try entries.first { $0.name == "id" }.flatMap { entry in
      try mistakes.attempt { try claim(entry.value, type: known) }
    }
    var plan = LayerPlan(type: type, origin: LayerOrigin(id: id, location: location(of: node)))
    var review = LayerReview(node: node, type: type, origin: plan.origin)
    review.isArranged = holder == .stack
    if review.isArranged, known != nil, !type.isView {
      throw node.problem(
        "a stack arranges only views; add 'type: view', or put this layer inside a view that has a size")
    }
    func subject() -> String { id.map { "layer '\($0)'" } ?? "this layer" }
    var settings: [(target: Target, setting: Setting)] = []
    var style: Style?
    if type.showsFile, let file = try mistakes.attempt({ try file(of: node, entries, type: type) }) {
      plan.setUp.append(file.setUp(prefix: id.map { $0 + "/" }))
    }
    func read(_ entry: Node.Entry) throws {
      let value = entry.value
      guard type.fileKeys?.name(matching: entry.name) == nil else { return }
      switch Grammar.layer.name(matching: entry.name) {
      case "type", "id": break
      case "sublayers": plan.sublayers += try layers(value, "sublayers", in: type)
      case "mask": plan.mask = value.isNull ? [] : [try layer(value, in: .layer)]
      case "fixed":
        guard holder == nil else { throw entry.key.problem("only a top layer can be fixed") }
        plan.isFixed = try value.flag("fixed")
      // What the rest may be depends on the type.
      case _ where known == nil: break
      case "animations":
        plan.animations = try each(of: value.list("animations")) {
          try addition(of: $0, to: type, key: nil, &review.activity)
        }
      case "actions":
        let actions = try actions(value, on: type)
        for case let action? in actions.values { review.activity.add(action) }
        plan.connect.append(installation(of: actions))
      case "style": style = try self.style(value, on: type)
      case "actionsFrom": plan.connect.append(try forwarding(to: value, from: type))
      case "onTap": plan.connect.append(try tapAction(value, on: type))
      case "onFinish":
        let finishes = try value.entries("onFinish", folding: false, mistakes: mistakes)
        review.finishKeys = finishes.map(\.key)
        plan.connect += try each(of: finishes, finishAction)
      default:
        let target = try at(entry.key) { try Target(entry.key.scalar ?? "", on: type, subject: subject()) }
        guard !settings.contains(where: { $0.target.name == target.name }) else {
          throw entry.key.problem("'\(target.name)' is given twice")
        }
        if target.isText, settings.contains(where: \.target.isText) {
          throw entry.key.problem("a label has either 'text' or 'attributedText', or a 'number'")
        }
        let setting = try setting(target, to: value)
        settings.append((target, setting))
        review.give(target, setting.value, at: entry.key)
        if target.name == "textColor" { review.textColor = try color(value, target.name) }
      }
    }
    for entry in entries { try mistakes.attempt { try read(entry) } }
    for (index, sublayer) in plan.sublayers.enumerated() { sublayer.origin.holder = (plan.origin, .sublayer(index)) }
    plan.mask.first?.origin.holder = (plan.origin, .mask)
    review.sublayerCount = plan.sublayers.count
    review.hasStyle = style != nil
    register(review)
    if let style { plan.setUp.append { $0.style = style($1) } }
    for (target, setting) in SettingOrder.allCases.flatMap({ rank in settings.filter { $0.target.rank == rank } }) {
      if target.drawsOn {
        guard type.showsFile || !plan.sublayers.isEmpty else {
          throw review.place(of: target.name).problem(
            "\(subject()) has no shapes for its 'strokeEnd' to draw; it needs 'type: shape', or shapes as sublayers")
        }
        plan.animations.insert(
          { layer, performance in performance.stage.timeline.withoutActions { setting.change(layer, performance) } },
          at: 0)
      } else if setting.needsTree {
        plan.placing.append(setting)
      } else {
        plan.setUp.append(setting.change)
      }
    }
    let hasSize = settings.contains(where: \.target.givesSize) || style != nil
    let isPlaced = settings.contains { $0.target.name.hasPrefix("position") }
    if type == .code { plan.setUp += try codeSetUp(of: node, entries, keepsPosition: hasSize ? nil : isPlaced) }
    guard !hasSize else { return plan }
    if type == .text {
      warn(at: node, "\(subject()) has no frame or bounds, so its text does not show; give it one, or use a label")
    }
    if type == .stack, !review.isArranged {
      plan.setUp.append { layer, _ in layer.view?.sizeByContents(keepingPosition: isPlaced) }
    }
    if isPlaced, settings.contains(where: { $0.target.name == "number" }), !review.mentions(viewKey: "textAlignment") {
      // It takes the size of its widest number at once, and the others are centred in that.
      plan.setUp.append { layer, _ in (layer.view as? UILabel)?.textAlignment = .center }
    }
    if type == .label || type == .imageView, !review.isArranged {
      plan.setUp.append { layer, performance in performance.sizeToFit(layer, keepingPosition: isPlaced) }
    }
    return plan
  }

  private func claim(_ node: Node, type: LayerType?) throws -> String {
    let id = try node.text("id")
    guard !id.isEmpty, !id.contains(".") else { throw node.mismatch("id", "a name without dots") }
    if let first = claimedIDs.updateValue(node, forKey: id) {
      throw node.problem("the id '\(id)' is already used on line \(first.line)")
    }
    types[id] = type
    return id
  }

  // MARK: Actions

  /// Each key's animation, or `nil` for none.
  private typealias Actions = [String: AnimationPlan?]
  private typealias Style = @MainActor (Performance) -> [AnyHashable: Any]

  private func actions(_ node: Node, on type: LayerType) throws -> Actions {
    var actions: Actions = [:]
    _ = try each(of: node.entries("actions", mistakes: mistakes)) { entry in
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
    guard keyPath.kind != nil else { return name }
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
    var values = [AnyHashable: Any]()
    var actions = Actions?.none
    var inner = Style?.none
    _ = try each(of: node.entries("style", mistakes: mistakes)) { entry in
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
  /// A frame is set after the anchor point and before the transform. What it overlaps with overrides it, as a
  /// weight does that of a named face.
  fileprivate var rank: SettingOrder {
    guard case .layer(let keyPath, _) = self else {
      return name == "fontWeight" || name == "italic" ? .refinement : .other
    }
    if case .member = keyPath.part { return .refinement }
    if keyPath.root == .frame { return .frame }
    switch keyPath.property {
    case .anchorPoint: return .anchorPoint
    case .transform: return .transform
    default: return .other
    }
  }

  fileprivate var isText: Bool { ["text", "attributedText", "number"].contains(name) }

}

/// The order in which a layer's keys are set, whatever their order in the file.
private enum SettingOrder: CaseIterable { case anchorPoint, frame, other, refinement, transform }
