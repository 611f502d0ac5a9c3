/// Puts the values of `vars` in place of `$name`.
struct Variables {
  private var values: [String: Node] = [:]
  /// What to call each value from outside the file, which has no place in it.
  private var outside: [String: String] = [:]
  private let mistakes: Mistakes
  /// Each keeps the children that it is for, so that their address is not used again.
  private var finished: [ObjectIdentifier: (Node.Children, Node.Content)] = [:]
  private var beingExpanded: Set<String> = []

  init(_ declared: Node?, overrides: Scene.Overrides, root: Node, mistakes: Mistakes) throws {
    self.mistakes = mistakes
    for entry in try declared?.entries("vars", folding: false, mistakes: mistakes) ?? [] {
      values[entry.name] = entry.value
    }
    for (name, text) in overrides.values.sorted(by: <) {
      let source = overrides.describe(name, text)
      guard values[name] != nil || root.mentions(name) else {
        mistakes.add(.invalid("\(source): the scene has no variable '\(name)'\(name.suggestion(among: values.keys))"))
        continue
      }
      values[name] = try Self.parse(text, from: source)
      outside[name] = source
    }
  }

  /// Lists and maps are YAML. Anything else is taken as written, so that `#f00` needs no quotes.
  private static func parse(_ text: String, from source: String) throws(FlipbookError) -> Node {
    guard text.hasPrefix("[") || text.hasPrefix("{") else { return Node(.literal(text), line: 1, column: 1) }
    do {
      return try YAMLReader.read(Array(text.utf8))
    } catch {
      throw .invalid("\(source): \(error.error)")
    }
  }

  /// `$it` is left for `each`.
  mutating func expand(_ node: Node, depth: Int = 0) throws(Problem) -> Node {
    guard depth <= Node.deepest else { throw node.problem(.nestedTooDeeply) }
    guard let children = node.children else {
      if let text = node.scalar, node.mayBeVariable, text.hasPrefix("$$") {
        return node.with(.literal(String(text.dropFirst())))
      }
      guard let name = node.variableName, name != "it" else { return node }
      guard let value = values[name] else {
        return unknown(
          node, "unknown variable '$\(name)'\(name.suggestion(among: values.keys)) (write '$$' for a plain '$')")
      }
      guard beingExpanded.insert(name).inserted else {
        return unknown(node, "the variable '\(name)' is defined by itself")
      }
      defer { beingExpanded.remove(name) }
      guard let source = outside[name] else { return try expand(value, depth: depth + 1) }
      mistakes.credit(node, to: source)
      return try expand(value.moved(to: node), depth: depth + 1).moved(to: node)
    }
    if let (_, content) = finished[ObjectIdentifier(children)] { return node.with(content) }
    var nodes: [Node] = []
    for (index, child) in children.nodes.enumerated() {
      nodes.append(node.isMap && index.isMultiple(of: 2) ? child : try expand(child, depth: depth + 1))
    }
    let result = try node.with(children: nodes).checkedForDepth()
    finished[ObjectIdentifier(children)] = (children, result.content)
    return result
  }

  private func unknown(_ node: Node, _ message: String) -> Node {
    mistakes.add(node.problem(message))
    mistakes.silence(node)
    return node
  }
}

extension Node {
  fileprivate var mayBeVariable: Bool {
    if case .literal = content { false } else { scalar?.utf8.first == UInt8(ascii: "$") }
  }

  fileprivate var variableName: String? {
    guard mayBeVariable, let name = scalar?.dropFirst(), name.first?.isLetter == true else { return nil }
    return name.allSatisfy { $0.isLetter || $0.isNumber || $0 == "_" || $0 == "-" } ? String(name) : nil
  }

  fileprivate func with(children nodes: [Node]) -> Node { with(isMap ? .map(Children(nodes)) : .list(Children(nodes))) }

  fileprivate func moved(to place: Node) -> Node {
    place.with(children.map { with(children: $0.nodes.map { $0.moved(to: place) }).content } ?? content)
  }

  fileprivate func mentions(_ name: String) -> Bool {
    var (waiting, seen) = ([self], Set<ObjectIdentifier>())
    while let node = waiting.popLast() {
      if node.variableName == name { return true }
      if let children = node.children, seen.insert(ObjectIdentifier(children)).inserted { waiting += children.nodes }
    }
    return false
  }

  /// With `id` for `$it`, as a whole value or before a dot. The steps of an `each` inside keep their own `$it`.
  func replacingIt(with id: String, isEach: Bool = false) -> Node {
    guard let nodes = children?.nodes else {
      guard mayBeVariable, let text = scalar, text == "$it" || text.hasPrefix("$it.") else { return self }
      return with(.literal(id + text.dropFirst(3)))
    }
    return with(
      children: nodes.indices.map { index in
        let key = isMap && index % 2 == 1 ? nodes[index - 1].scalar?.folded : nil
        return isEach && (key == "do" || key == "set")
          ? nodes[index] : nodes[index].replacingIt(with: id, isEach: key == "each")
      })
  }
}
