import FlipbookSupport

/// A value in a YAML or JSON file, with its place. Scalars stay text until it is known what they should be.
struct Node {
  enum Content {
    /// Unquoted, so that in YAML it may be empty or `null`.
    case plain(String)
    case quoted(String)
    /// Text that `$$` has kept from being a variable.
    case literal(String)
    case null
    case list(Children)
    /// Keys and values in turn.
    case map(Children)
  }

  /// An alias shares these with its anchor, so their identity tells repeated work apart.
  final class Children {
    let nodes: [Node]
    let depth: Int
    /// How much there is to read, with aliases expanded.
    let weight: Int
    /// Whether nothing in it can need expanding.
    let isInert: Bool

    init(_ nodes: [Node]) {
      self.nodes = nodes
      depth = 1 + nodes.reduce(0) { max($0, $1.children?.depth ?? 0) }
      weight = nodes.reduce(1) { min($0 + $1.weight, 1 << 50) }
      isInert = nodes.allSatisfy(\.isInert)
    }
  }

  var content: Content
  let line: Int32
  let column: Int32
  /// Its number among the scene's ``Sources``.
  var source: Int32 = 0

  /// A level of steps takes up to five levels of lists and maps.
  static let deepest = 5 * Limits.nesting + 16

  init(_ content: Content, line: Int, column: Int) {
    self.content = content
    self.line = Int32(clamping: line)
    self.column = Int32(clamping: column)
  }

  /// Other content at the same place.
  func with(_ content: Content) -> Node {
    var node = self
    node.content = content
    return node
  }

  /// For a map that may be written as just its main value.
  func asMap(under key: String) -> Node { isMap ? self : with(.map(Children([with(.literal(key)), self]))) }

  /// Other children at the same place.
  func with(children nodes: [Node]) -> Node { with(isMap ? .map(Children(nodes)) : .list(Children(nodes))) }

  var scalar: String? {
    switch content {
    case .plain(let text), .quoted(let text), .literal(let text): text
    default: nil
    }
  }

  var children: Children? {
    switch content {
    case .list(let children), .map(let children): children
    default: nil
    }
  }

  var items: [Node]? { if case .list(let children) = content { children.nodes } else { nil } }
  var isMap: Bool { if case .map = content { true } else { false } }
  var weight: Int { children?.weight ?? 1 + (scalar?.utf8.count ?? 0) / 16 }

  /// Whether nothing was written after the key.
  var isBlank: Bool { if case .plain("") = content { true } else { false } }

  var isNull: Bool {
    switch content {
    case .null: true
    case .plain(let text): text == "~" || ["null", "nil", "none"].contains(text.folded)
    default: scalar == "none"
    }
  }

  /// For messages.
  var summary: String {
    if let scalar { return "'\(scalar.count > 40 ? scalar.prefix(40) + "…" : scalar[...])'" }
    return items.map { "a list of \($0.count)" } ?? (isMap ? "a map" : "null")
  }

  func problem(_ message: String) -> Problem { problem(.invalid(message)) }

  func problem(_ error: FlipbookError) -> Problem {
    var problem = Problem(line: Int(line), column: Int(column), error: error)
    problem.source = source
    return problem
  }

  func checkedForDepth() throws(Problem) -> Node {
    guard children?.depth ?? 0 <= Self.deepest else { throw problem(.nestedTooDeeply) }
    return self
  }
}
