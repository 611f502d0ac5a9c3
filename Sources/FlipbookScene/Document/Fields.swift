extension Node {
  struct Entry {
    /// The key as it is matched.
    let name: String
    let key: Node
    let value: Node
  }

  /// A map's entries in order, with those of `<<` first unless the map has its own. A repeated key is an error.
  func entries(_ what: @autoclosure () -> String, folding: Bool = true) throws(Problem) -> [Entry] {
    guard isMap, let nodes = children?.nodes else { throw mismatch(what(), "keys with values") }
    var (own, merged, seen) = ([Entry](), [Entry](), Set<String>())
    own.reserveCapacity(nodes.count / 2)
    // Looking through a few keys is quicker than hashing them.
    let isShort = nodes.count <= 32
    for index in stride(from: 0, to: nodes.count, by: 2) {
      let (key, value) = (nodes[index], nodes[index + 1])
      guard let text = key.scalar else { throw key.problem("a key must be a word, not \(key.summary)") }
      if case .plain("<<") = key.content {
        guard value.weight <= Scene.mostWeight else { throw value.problem(.tooMuchToRead) }
        for source in value.items ?? [value] { merged += try source.entries("<<", folding: folding) }
        continue
      }
      let name = folding ? text.folded : text
      guard isShort ? !own.contains(where: { $0.name == name }) : seen.insert(name).inserted else {
        throw key.problem("'\(text)' is given twice")
      }
      own.append(Entry(name: name, key: key, value: value))
    }
    guard !merged.isEmpty else { return own }
    seen = Set(own.map(\.name))
    return merged.filter { seen.insert($0.name).inserted } + own
  }

  /// A list's items. Nothing at all is an empty list.
  func list(_ what: @autoclosure () -> String) throws(Problem) -> [Node] {
    guard let items = items ?? (isBlank || isNull ? [] : nil) else { throw mismatch(what(), "a list") }
    return items
  }

  /// The problem of a value that is not what its key takes, with the likely cause.
  func mismatch(_ what: String, _ wanted: String, hint: String = "") -> Problem {
    if isBlank {
      return problem(
        "'\(what)' has no value; it takes \(wanted). In YAML '#' starts a comment, so quote a value that starts with one"
      )
    }
    let text = scalar ?? ""
    var hint = hint
    if text.contains("("), !text.contains(")") {
      hint = "; inside brackets or braces, quote a value that holds a comma"
    }
    if Double(text.replacing(",", with: ".")) != nil, text.contains(",") { hint = "; write decimals with a point" }
    if text == "$it" { hint = "; '$it' has a value only inside 'each'" }
    return problem("'\(what)' takes \(wanted), not \(summary)\(hint)")
  }
}

/// A map whose keys have been checked against the ones that the grammar allows.
struct Fields {
  let node: Node
  private var values: [(name: String, value: Node)] = []

  init(_ node: Node, _ form: Grammar.Form, what: @autoclosure () -> String) throws(Problem) {
    self.node = node
    for entry in try node.entries(what()) {
      guard let name = form.name(matching: entry.name) else {
        let (names, slip) = (form.keys.map(\.name), (entry.key.scalar ?? "").suggestion(among: form.keys.map(\.name)))
        let hint = slip.isEmpty ? "; it takes \(names.joined(separator: ", "))" : slip
        throw entry.key.problem("unknown key \(entry.key.summary) in \(what())\(hint)")
      }
      guard self[name] == nil else { throw entry.key.problem("'\(name)' is given twice") }
      values.append((name, entry.value))
    }
  }

  var names: [String] { values.map(\.name) }

  subscript(name: String) -> Node? { values.first { $0.name == name }?.value }

  func required(_ name: String) throws(Problem) -> Node {
    guard let value = self[name] else { throw node.problem("'\(name)' is missing") }
    return value
  }

  /// The value of `name`, if it is given, as one of `Node`'s readers reads it.
  func read<Result>(_ name: String, _ reader: (Node) -> (String) throws -> Result) throws -> Result? {
    try self[name].map { try reader($0)(name) }
  }
}

extension FlipbookError {
  static var tooMuchToRead: FlipbookError {
    .overLimit(
      "the scene holds too many values once its aliases, variables and loops are expanded", limit: Scene.mostWeight)
  }
}
