/// A value as it is written, with the names that it can see. It is expanded only where it is used, since only there
/// is it known whether it is text, a number or a layer.
struct Binding {
  let node: Node
  let scope: Scope

  init(_ node: Node, in scope: Scope) {
    var node = node
    node.source = scope.source ?? node.source
    self.node = node
    self.scope = scope
  }
}

/// The names that hold in one use of a component, or in one round of a loop.
final class Scope {
  struct Round {
    let item: Binding
    let index: Int
  }

  /// One node in one role.
  struct Key: Hashable {
    private let children: ObjectIdentifier?
    private let text: String?
    private let place: SIMD4<Int32>
    private let role: Role

    init(_ node: Node, _ role: Role) {
      children = node.children.map(ObjectIdentifier.init)
      text = node.scalar
      place = SIMD4(node.line, node.column, node.source, 0)
      self.role = role
    }
  }

  /// What the nodes that are written here are copied as. With `nil` they keep their own source.
  let source: Int32?
  /// A component's parameters, and the items that loops have named.
  let names: [String: Binding]
  let round: Round?
  /// The components that it lies in, outermost first.
  let components: [String]
  /// So that aliases and variables that multiply cost no more than they take to write. Each keeps the node that it is
  /// for, so that its address is not used again.
  var finished: [Key: (written: Node, expanded: Node)] = [:]
  /// What the scene's variables see from here: no parameters, but `$it` and `$index`.
  private(set) lazy var ofVariables = round.map { Scope(round: $0) }

  init(source: Int32? = nil, names: [String: Binding] = [:], round: Round? = nil, components: [String] = []) {
    self.source = source
    self.names = names
    self.round = round
    self.components = components
  }
}
