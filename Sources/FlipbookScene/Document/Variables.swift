/// Puts the values of `vars` in place of `$name`.
struct Variables {
  private let values: [String: Node]
  /// Values from outside the file, which have no place in it.
  private let outside: Set<String>
  private var finished: [ObjectIdentifier: Node.Content] = [:]
  private var beingExpanded: Set<String> = []

  init(_ declared: Node?, overrides: [String: String], root: Node) throws(Problem) {
    var values: [String: Node] = [:]
    for entry in try declared?.entries("vars", folding: false) ?? [] { values[entry.name] = entry.value }
    for (name, text) in overrides.sorted(by: <) {
      guard values[name] != nil || root.mentions(name) else {
        throw (declared ?? root).problem("the scene has no variable '\(name)'\(name.suggestion(among: values.keys))")
      }
      values[name] = try Self.parse(text, name: name, place: declared ?? root)
    }
    (self.values, outside) = (values, Set(overrides.keys))
  }

  /// Lists and maps are YAML. Anything else is taken as written, so that `#f00` needs no quotes.
  private static func parse(_ text: String, name: String, place: Node) throws(Problem) -> Node {
    guard text.hasPrefix("[") || text.hasPrefix("{") else { return place.with(.literal(text)) }
    do {
      return try YAMLReader.read(Array(text.utf8))
    } catch {
      throw place.problem("the value given for the variable '\(name)': \(error.error)")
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
        throw node.problem(
          "unknown variable '$\(name)'\(name.suggestion(among: values.keys)) (write '$$' for a plain '$')")
      }
      guard beingExpanded.insert(name).inserted else {
        throw node.problem("the variable '\(name)' is defined by itself")
      }
      defer { beingExpanded.remove(name) }
      let expanded = try expand(value, depth: depth + 1)
      return outside.contains(name) ? expanded.moved(to: node) : expanded
    }
    if let content = finished[ObjectIdentifier(children)] { return node.with(content) }
    var nodes: [Node] = []
    for (index, child) in children.nodes.enumerated() {
      nodes.append(node.isMap && index.isMultiple(of: 2) ? child : try expand(child, depth: depth + 1))
    }
    let result = try node.with(children: nodes).checkedForDepth()
    finished[ObjectIdentifier(children)] = result.content
    return result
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
