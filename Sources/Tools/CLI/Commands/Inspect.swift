import FlipbookAnimation
import FlipbookControls
import FlipbookCore
import FlipbookRenderTree
import FlipbookScene
import FlipbookSupport
import FlipbookViews
import Foundation

extension Option {
  fileprivate static let moment = Option(
    "--at", "T", "The moment, 0 by default; or a range such as 0..1.5, both included")
  fileprivate static let every = Option("--every", "T", "The step through a range; one frame by default")
  fileprivate static let tree = Option("--tree", nil, "Print a line for each layer or part, with its name and its box")
  fileprivate static let model = Option("--model", nil, "Print the model's values, not those on screen")
}

extension Command {
  static let inspect = Command(
    name: "inspect", usage: "SCENE [ID | ID.KEYPATH]...", operandCount: 1...Int.max,
    summary: "Print the values at a moment, or over a range of time, as JSON",
    details: "An ID gives all of that layer. With none it prints the whole tree. A range gives a list of moments.",
    options: [.moment, .every, .model, .tree] + Option.ofScenes
  ) { arguments, console throws(FlipbookError) in
    let session = try SceneSession(arguments.operands[0], arguments, console)
    let (times, isRange) = try arguments.moments(fps: session.scene.fps)
    let wanted = try arguments.operands.dropFirst().map { text throws(FlipbookError) in
      (text, try session.scene.target(text, isOptional: true))
    }
    let stage = try session.prepare(.still(at: times[0])).stage
    let isModel = arguments.has(.model)
    if arguments.has(.tree) {
      guard !isRange, wanted.allSatisfy({ $1.target == nil }) else {
        throw .invalid("'--tree' takes one moment, and layers with no key path")
      }
      let tops = try wanted.map { _, named throws(FlipbookError) in
        try stage.layer.subtree.first { $0.givenName == named.id }.or { () throws(FlipbookError) in
          throw .invalid("at \(times[0].short) s the layer '\(named.id)' is not on the stage")
        }
      }
      let outline = LayerOutline(
        of: wanted.isEmpty ? stage.layer.sublayers ?? [] : tops, in: stage.layer, isModel: isModel)
      for line in outline.lines { try console.print(line) }
      try session.checkStrictness()
      return .done
    }
    for (index, time) in times.enumerated() {
      try stage.advance(to: time)
      var members: [(String, JSON)] = isRange || wanted.isEmpty ? [("time", .number(time))] : []
      let layers = stage.layer.subtree
      for (text, (id, target)) in wanted {
        let layer = layers.first { $0.givenName == id }
        guard layer != nil || isRange else {
          throw .invalid("at \(time.short) s the layer '\(id)' is not on the stage")
        }
        let value = layer.map { layer in
          target.map { JSON($0.value(on: layer, model: isModel)) } ?? JSON(layer, isModel: isModel)
        }
        members.append((text, value ?? .null))
      }
      if wanted.isEmpty {
        members.append(("layers", .list(stage.layer.sublayers?.map { JSON($0, isModel: isModel) } ?? [])))
      }
      guard isRange else {
        let isShort = !wanted.isEmpty && wanted.allSatisfy { $1.target != nil }
        try console.print(JSON.object(members).text(indent: isShort ? nil : ""))
        break
      }
      // A line at a time, so that a long range takes no memory.
      try console.print((index == 0 ? "[" : " ") + JSON.object(members).text() + (index == times.count - 1 ? "]" : ","))
    }
    try session.checkStrictness()
    return .done
  }
}

extension Arguments {
  fileprivate func moments(fps: Double) throws(FlipbookError) -> (times: [Double], isRange: Bool) {
    let ends = try (self[.moment] ?? "0").replacing("...", with: "..").components(separatedBy: "..").map {
      text throws(FlipbookError) in
      try Spellings.time(text, for: Option.moment.name)
    }
    guard ends.count > 1 else {
      guard !has(.every) else { throw .invalid("'--every' needs a range, as in '--at 0..1'") }
      return (ends, false)
    }
    guard ends.count == 2, ends[0] <= ends[1] else {
      throw .invalid("'--at' takes a moment, or A..B with A at most B, not '\(self[.moment] ?? "")'")
    }
    let step = try read(.every, Spellings.time) ?? 1 / fps
    guard step > 0 else { throw .invalid("'--every' takes a time above 0") }
    let steps = ((ends[1] - ends[0]) / step + 1e-6).rounded(.down)
    guard steps < Double(Limits.frames) else {
      throw .overLimit("the range has too many moments", limit: Limits.frames)
    }
    return ((0...Int(steps)).map { ends[0] + Double($0) * step }, true)
  }
}

extension JSON {
  @MainActor fileprivate init(_ layer: CALayer, isModel: Bool) {
    let values = isModel ? layer.values : layer.presentedValues
    let layerType = LayerType(of: layer)
    var members = layer.givenName.map { [(layer.name == nil ? "name" : "id", JSON.string($0))] } ?? []
    members += [("type", .string(layerType.rawValue)), ("frame", JSON(.rect(values.frame)))]
    members += type(of: layer).kind.properties.map { ($0.name, JSON(values[$0])) }
    if let view = layer.view { members += ViewKey.all(of: layerType).map { ($0.name, JSON($0.get(view))) } }
    members += AnimatedLabel.keys.map { ($0, values[.custom($0)]) }.filter { $1 != .none }.map { ($0, JSON($1)) }
    if let keys = layer.animationKeys() { members.append(("animationKeys", .list(keys.map(JSON.string)))) }
    if let mask = layer.mask { members.append(("mask", JSON(mask, isModel: isModel))) }
    if let sublayers = layer.sublayers {
      members.append(("sublayers", .list(sublayers.map { JSON($0, isModel: isModel) })))
    }
    self = .object(members)
  }
}
