import FlipbookSupport

/// Keeps the state of the rows that have gone out of sight, for as long as the data has them.
@MainActor final class RowMemory {
  private var saved: [Row.Key: SavedState] = [:]
  private var shown: [Row.Key: Weak<ViewNode>] = [:]
  private var outline = Outline()
  /// Gathered only once a row with state has gone.
  private var listed: Set<Row.Key>?

  func follow(_ new: Outline) {
    let hasSameRows = new.signature == outline.signature
    outline = new
    guard !hasSameRows else { return }
    listed = nil
    saved = saved.filter { isListed($0.key) }
    // A row that is still on its way out must not hand its state to a new one of its id.
    shown = shown.filter { $0.value.value.flatMap(SavedState.init) == nil || isListed($0.key) }
  }

  /// The view of `row`, with the state that it had when it was last in sight.
  func view(of row: Row) -> AnyView { AnyView(RememberedRow(row: row, memory: self)) }

  private func isListed(_ key: Row.Key) -> Bool {
    if listed == nil { listed = Set(outline.rows.map(\.key)) }
    return listed?.contains(key) == true
  }

  /// A table may make a row's new cell before it has let the old one go.
  fileprivate func state(of key: Row.Key, movingTo node: ViewNode) -> SavedState? {
    let before = shown.updateValue(Weak(node), forKey: key)?.value
    return saved.removeValue(forKey: key) ?? before.flatMap(SavedState.init)
  }

  fileprivate func save(_ node: ViewNode, as key: Row.Key) {
    guard shown[key]?.value === node else { return }
    shown[key] = nil
    if let state = SavedState(of: node), isListed(key) { saved[key] = state }
  }
}

/// The values of the `State` and `StateObject` properties in a tree of views.
@MainActor final class SavedState {
  private struct Place: Hashable {
    let type: ObjectIdentifier
    let path: [ViewNode.Key]

    @MainActor init(of node: ViewNode) {
      type = ObjectIdentifier(Swift.type(of: node.view))
      path = sequence(first: node, next: \.parent).map(\.key)
    }
  }

  /// The views of two overlays may have one place. They are then told apart by their age.
  private var values: [Place: [[AnyObject]]] = [:]

  fileprivate init?(of root: ViewNode) {
    var nodes: [ViewNode] = []
    root.forEachNode { if $0.kept(PropertyStore.self)?.lastingValues.isEmpty == false { nodes.append($0) } }
    guard !nodes.isEmpty else { return nil }
    for node in nodes.sorted(by: { $0.number > $1.number }) {
      values[Place(of: node), default: []].append(node.kept(PropertyStore.self)?.lastingValues ?? [])
    }
  }

  func takeValues(for node: ViewNode) -> [AnyObject] { values.isEmpty ? [] : values[Place(of: node)]?.popLast() ?? [] }

  fileprivate func forget() { values = [:] }
}

private struct RememberedRow: View, PrimitiveView {
  typealias Body = Never
  let row: Row
  let memory: RowMemory

  private final class Keeper: ViewNode.Resource {
    let state: SavedState?
    private let save: () -> Void

    init(of node: ViewNode, key: Row.Key, memory: RowMemory) {
      state = memory.state(of: key, movingTo: node)
      save = { [weak node, weak memory] in if let node { memory?.save(node, as: key) } }
      // A view that comes later is a new one.
      if let state { node.graph.afterUpdate(state.forget) }
    }

    func end() { save() }
  }

  func update(_ node: ViewNode) {
    var context = node.context
    context.savedState = node.keep { Keeper(of: node, key: row.key, memory: memory) }.state ?? context.savedState
    node.show(row.view, in: context)
  }
}
