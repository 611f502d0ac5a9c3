import FlipbookRenderTree
import FlipbookSupport

extension Expander {
  /// One layer, or the list that a loop makes.
  func expandLayer(_ layer: Binding) throws -> Node {
    let nodes = layer.node.children?.nodes ?? []
    let keys = stride(from: 0, to: nodes.count, by: 2).lazy.map { nodes[$0].scalar?.folded ?? "" }
    guard keys.contains(where: { Grammar.copies.name(matching: $0) != nil }) else {
      return try expandEntries(of: layer, as: .layer)
    }
    let members = try members(of: layer, "a layer")
    var special: [String: Member] = [:]
    for member in members {
      guard let name = Grammar.copies.name(matching: member.name.folded) else { continue }
      guard special.updateValue(member, forKey: name) == nil else {
        throw member.key.problem("'\(name)' is given twice")
      }
    }
    if let loop = special["each"] {
      if let other = members.first(where: { $0.name != loop.name }) {
        mistakes.add(other.key.problem("'each' stands alone; put \(other.key.summary) in its 'layer'"))
      }
      let layers = try mistakes.attempt { try expandLayers(inLoop: loop.value) }
      if layers == nil { loader.hasLostLayers = true }
      return layers ?? layer.node.with(.list(Node.Children([])))
    }
    let own = try members.filter { Grammar.copies.name(matching: $0.name.folded) == nil }.flatMap {
      try expand($0, ofMapThatIs: .layer)
    }
    let entries = try layer.node.with(children: own).entries("a layer", mistakes: mistakes)
    let id = entries.first { $0.name == "id" }?.value.scalar
    let base: [Node.Entry]? = try mistakes.attempt {
      guard let use = special["use"] else { throw layer.node.problem("'with' is for a component; add 'use: NAME'") }
      return try copying { try component(named: use.value, with: special["with"]?.value, id: id, at: layer) }
    }
    guard let base else {
      // What steps say of this layer and its parts cannot be judged.
      if let id { loader.untyped.formUnion([id, id + "/"]) }
      return layer.node.with(children: [])
    }
    if let use = special["use"]?.value.node.scalar { suspectParameters(among: entries, of: use) }
    let overridden = Set(entries.flatMap { Self.keysOverridden(by: $0.name) })
    let kept = base.filter { !overridden.contains(Self.canonical($0.name)) }
    return try make(layer.node, children: (kept + entries).flatMap { [$0.key, $0.value] })
  }

  /// A key that the layer turns out not to have, and that is a parameter's name, was meant for `with`.
  private func suspectParameters(among entries: [Node.Entry], of component: String) {
    let declared = try? definitions.components[component]?.entries("").first { $0.name == "params" }?.value.entries("")
    for entry in entries where declared?.contains(where: { $0.name == entry.name }) == true {
      mistakes.suspect(entry.key.problem("\(entry.key.summary) is a parameter of '\(component)'; put it in 'with'"))
    }
  }

  /// The entries of the component's layer, for one use.
  private func component(named use: Binding, with arguments: Binding?, id: String?, at layer: Binding) throws
    -> [Node.Entry]
  {
    let name = try expand(use, as: .text).text("use")
    guard let definition = definitions.components[name] else {
      throw use.node.problem("there is no component '\(name)'\(name.suggestion(among: definitions.components.keys))")
    }
    let path = layer.scope.components + [name]
    guard !layer.scope.components.contains(name) else {
      throw use.node.problem("the component '\(name)' uses itself: \(path.joined(separator: " uses "))")
    }
    try spend(Self.overhead, at: use.node)
    let fields = try Fields(definition, Grammar.component, what: "the component '\(name)'")
    let body = try fields.required("layer")
    var source = sources.copy(of: definition, for: .component(name), at: layer.node)
    if id == nil { unnamedUses += 1 }
    source.idPrefix = (id ?? "\(name)#\(unnamedUses)") + "/"
    if let id, body.isMap, let ownID = try body.entries("a layer").first(where: { $0.name == "id" })?.value.scalar {
      source.renamed = (ownID, id)
    }
    let number = sources.add(source)
    let names = try parameters(fields["params"], of: name, given: arguments, at: use.node) {
      Scope(source: number, names: $0, components: path)
    }
    let expanded = try expand(Binding(body, in: Scope(source: number, names: names, components: path)), as: .layer)
    guard expanded.items == nil else {
      throw expanded.problem("a component is one layer; put these in the 'sublayers' of one")
    }
    return try expanded.entries("a component's layer", mistakes: mistakes)
  }

  /// A default sees the parameters before it.
  private func parameters(
    _ declared: Node?, of component: String, given arguments: Binding?, at use: Node,
    scope: ([String: Binding]) -> Scope
  ) throws -> [String: Binding] {
    let parameters = declared?.isBlank == false ? try declared?.entries("params", folding: false) ?? [] : []
    var given: [String: Binding] = [:]
    for argument in try arguments.map({ $0.node.isBlank ? [] : try members(of: $0, "with") }) ?? [] {
      guard parameters.contains(where: { $0.name == argument.name }) else {
        let names = parameters.map(\.name)
        let slip = argument.name.suggestion(among: names)
        let hint = slip.isEmpty && !names.isEmpty ? "; it has \(names.joined(separator: ", "))" : slip
        throw argument.key.problem("the component '\(component)' has no parameter \(argument.key.summary)\(hint)")
      }
      guard given.updateValue(argument.value, forKey: argument.name) == nil else {
        throw argument.key.problem("\(argument.key.summary) is given twice")
      }
    }
    var names: [String: Binding] = [:]
    for parameter in parameters {
      guard given[parameter.name] != nil || !parameter.value.isBlank else {
        throw use.problem("the component '\(component)' has no default for '\(parameter.name)'; give it in 'with'")
      }
      let isInert = parameter.value.isInert
      names[parameter.name] = given[parameter.name] ?? Binding(parameter.value, in: scope(isInert ? [:] : names))
    }
    try spend(2 * names.count, at: use)
    return names
  }

  /// One spelling, folded, for the keys that mean the same.
  private static func canonical(_ key: String) -> String {
    synonyms[key] ?? (key.hasPrefix("is") ? String(key.dropFirst(2)) : key)
  }

  private static let synonyms = Dictionary(
    [("subviews", "sublayers"), ("attributedtext", "text"), ("string", "text"), ("number", "text")]
      + (Array(Target.viewAliases) + Target.aliases).map { ($0.key.folded, $0.value.name.folded) }
  ) { first, _ in first }

  private static func keysOverridden(by key: String) -> [String] {
    key == "frame" ? ["frame", "position", "bounds"] : [canonical(key)]
  }
}
