extension Option {
  fileprivate static let at = Option("--at", "T", "The moment; 0 by default")
  fileprivate static let model = Option("--model", nil, "Print the model's values, not those on screen")
}

extension Command {
  static let inspect = Command(
    name: "inspect", usage: "SCENE [ID.KEYPATH...]", operandCount: 1...Int.max,
    summary: "Print the values at a moment as JSON",
    details: "With no key paths it prints the whole tree.", options: [.at, .model] + Option.ofScenes
  ) { arguments, console throws(FlipbookError) in
    let session = try SceneSession(arguments.operands[0], arguments, console)
    let time = try arguments.read(.at, Spellings.time) ?? 0
    let stage = try session.prepare(.still(at: time)).stage
    let isModel = arguments.has(.model)
    var members: [(String, JSON)] = []
    for keyPath in arguments.operands.dropFirst() {
      let (id, target) = try session.scene.target(keyPath)
      guard let layer = stage.layer.subtree.first(where: { $0.givenName == id }), let target else {
        throw .invalid("at \(time.short) s the layer '\(id)' is not on the stage")
      }
      members.append((keyPath, JSON(target.value(on: layer, model: isModel))))
    }
    let tree = {
      JSON.object([
        ("time", .number(time)), ("layers", .list(stage.layer.sublayers?.map { JSON($0, isModel: isModel) } ?? [])),
      ])
    }
    try console.print(members.isEmpty ? tree().text(indent: "") : JSON.object(members).text())
    return .done
  }
}

extension JSON {
  @MainActor fileprivate init(_ layer: CALayer, isModel: Bool) {
    let (values, layerType) = (isModel ? layer.values : layer.presentedValues, LayerType(of: layer))
    var members = layer.givenName.map { [(layer.name == nil ? "name" : "id", JSON.string($0))] } ?? []
    members += [("type", .string(layerType.rawValue)), ("frame", JSON(.rect(values.frame)))]
    members += type(of: layer).kind.properties.map { ($0.name, JSON(values[$0])) }
    if let view = layer.view { members += ViewProperty.all(of: layerType).map { ($0.name, JSON($0.get(view))) } }
    if let keys = layer.animationKeys() { members.append(("animationKeys", .list(keys.map(JSON.string)))) }
    if let mask = layer.mask { members.append(("mask", JSON(mask, isModel: isModel))) }
    if let sublayers = layer.sublayers {
      members.append(("sublayers", .list(sublayers.map { JSON($0, isModel: isModel) })))
    }
    self = .object(members)
  }
}
