import FlipbookSupport

/// Finds the rows in the content of a list, a lazy stack or their like, without making them.
///
/// Only the views that may stand for several rows get nodes, such as a `Section`, or a view of the user's whose body is
/// a `ForEach`. A modifier on one of those is put on each of its rows.
@MainActor struct RowSearch {
  /// It holds the nodes that hold this.
  fileprivate weak var finder: RowFinder?
  /// From the outside in.
  fileprivate(set) var modifiers: [any ModifiedView] = []
  /// Those of the nearest `ForEach`.
  fileprivate(set) var edits = RowEdits()

  func visit(_ node: ViewNode) {
    guard let finder else { return }
    finder.depth += 1
    search(node)
    finder.depth -= 1
    if finder.depth == 0 { finder.onChange() }
  }

  private func search(_ node: ViewNode) {
    let box = node.keep { RunBox(number: node.number) }
    guard standsForSeveral(node.view) else {
      if !node.children.isEmpty { node.show([]) }
      return box.run.take(single: node)
    }
    box.run.clear()
    if let each = node.view as? any RowGenerator { return each.findRows(for: node, into: box) }
    guard let modified = node.view as? any ModifiedView else { return node.showView() }
    var context = node.context
    context.rowSearch?.modifiers.append(modified)
    (modified.anyModifier as? EnvironmentChange)?.change(&context.environment)
    node.show(modified.modifiedContent, in: context)
  }
}

@MainActor private final class RowFinder {
  var tree: ViewNode?
  var depth = 0
  var onChange: () -> Void = {}
}

/// Builds a view from the rows of another.
struct RowReader<Content: View, Built: View>: View, PrimitiveView {
  typealias Body = Never
  let content: Content
  let build: (Outline) -> Built

  init(_ content: Content, @ViewBuilder build: @escaping (Outline) -> Built) {
    self.content = content
    self.build = build
  }

  func update(_ node: ViewNode) {
    let finder = node.keep(RowFinder.init)
    var context = node.context
    context.depth += 1
    context.rowSearch = RowSearch(finder: finder)
    // At once, or the old rows would be built from data that has gone.
    finder.onChange = { [weak node, weak finder] in
      guard let node, let tree = finder?.tree else { return }
      node.show(building: { build(Outline(of: tree)) })
    }
    if let tree = finder.tree { return tree.receive(content, in: context) }
    let tree = ViewNode(content, context: context)
    finder.tree = tree
    node.adopt(tree)
    finder.onChange()
  }
}

// MARK: Which views stand for several

/// A built-in view that is not one row.
@MainActor private protocol RowStructure {
  static var hasSeveralRows: Bool { get }
}

extension RowStructure {
  fileprivate static var hasSeveralRows: Bool { true }
}

extension EmptyView: RowStructure {}
extension TupleView: RowStructure {}
extension ForEach: RowStructure {}
extension Section: RowStructure {}
extension DisclosureGroup: RowStructure {}
extension ToolbarItemGroup: RowStructure {}
extension Optional: RowStructure where Wrapped: View {}

extension Group: RowStructure {
  fileprivate static var hasSeveralRows: Bool { standsForSeveral(Content.self) }
}

extension ViewBuilder.Statement: RowStructure {
  fileprivate static var hasSeveralRows: Bool { standsForSeveral(Content.self) }
}

extension _ConditionalContent: RowStructure {
  fileprivate static var hasSeveralRows: Bool { standsForSeveral(First.self) || standsForSeveral(Second.self) }
}

extension Modified: RowStructure {
  fileprivate static var hasSeveralRows: Bool { standsForSeveral(Content.self) }
}

extension ModifiedContent: RowStructure where Content: View {
  fileprivate static var hasSeveralRows: Bool { standsForSeveral(Content.self) }
}

@MainActor private var knownTypes: [ObjectIdentifier: Bool] = [:]

/// It goes by the type, so that a `ForEach` knows how many rows it has without building any.
@MainActor private func standsForSeveral<Content: View>(_ type: Content.Type) -> Bool {
  if let known = knownTypes[ObjectIdentifier(type)] { return known }
  // A view's body may name the view's own type.
  knownTypes[ObjectIdentifier(type)] = false
  let answer =
    (type as? any RowStructure.Type)?.hasSeveralRows
    ?? (TypeLayout.of(type).isUsersView && standsForSeveral(Content.Body.self))
  knownTypes[ObjectIdentifier(type)] = answer
  return answer
}

@MainActor private func standsForSeveral<Content: View>(_ view: Content) -> Bool {
  guard let erased = view as? AnyView else { return standsForSeveral(Content.self) }
  return standsForSeveral(erased.view)
}

@MainActor private protocol RowGenerator {
  func findRows(for node: ViewNode, into box: RunBox)
}

extension ForEach: RowGenerator {
  fileprivate func findRows(for node: ViewNode, into box: RunBox) {
    guard standsForSeveral(Content.self) else { return box.run.take(self, of: node) }
    var context = node.context
    context.rowSearch?.edits = edits
    context.rowSearch?.edits.owner = node.number
    let children = node.tracking { data.map { ViewNode.Child(content($0), key: .id(id($0))) } }
    node.show(children, in: context)
  }
}
