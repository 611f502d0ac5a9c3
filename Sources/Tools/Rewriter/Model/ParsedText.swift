import SwiftParser
import SwiftSyntax

/// A text's syntax tree, and the lists of its nodes. Several rewrites of one text can share it.
final class ParsedText {
  let text: String
  let tree: SourceFileSyntax
  let converter: SourceLocationConverter
  /// All that may be compiled, each node before those in it.
  private(set) var nodes: [Syntax] = []
  private var nodesByType: [ObjectIdentifier: Any] = [:]
  private var knownMembers: [Member]?

  init(_ text: String, path: String) {
    self.text = text
    tree = Parser.parse(source: text)
    converter = SourceLocationConverter(fileName: path, tree: tree)
    var waiting = [Syntax(tree)]
    while let node = waiting.popLast() {
      nodes.append(node)
      // A clause that is never compiled still has a condition to rewrite.
      if node.kind == .ifConfigClause, node.as(IfConfigClauseSyntax.self)?.isNeverActive == true { continue }
      waiting += node.children(viewMode: .sourceAccurate).reversed()
    }
  }

  func all<Node: SyntaxProtocol>(_ type: Node.Type) -> [Node] {
    let found = nodesByType[ObjectIdentifier(type)] as? [Node] ?? nodes.compactMap { $0.as(type) }
    nodesByType[ObjectIdentifier(type)] = found
    return found
  }

  /// The methods and the properties of all its types.
  var members: [Member] {
    let found = knownMembers ?? all(DeclSyntax.self).flatMap { Member.all(in: Syntax($0)) }
    knownMembers = found
    return found
  }

  private(set) lazy var identifiers = tree.identifiers

  func forget(nodesIn ranges: [Range<Int>]) {
    guard !ranges.isEmpty else { return }
    nodes.removeAll { node in ranges.contains { $0.contains(node.textRange.lowerBound) } }
    nodesByType = [:]
    knownMembers = nil
  }
}
