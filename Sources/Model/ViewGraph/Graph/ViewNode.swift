import FlipbookSupport
import Observation

/// One view's place in the tree. It lasts for as long as the view keeps its identity, and holds its state.
///
/// A node comes to a list of ``Element``s, which is what containers lay out. A `Group` comes to several, and a modifier
/// wraps each of those of its content.
@MainActor final class ViewNode {
  /// With the view's type, what tells a child from its siblings.
  enum Key: Hashable {
    case index(Int)
    case id(AnyHashable)
  }

  struct Child {
    let view: any View
    let key: Key
    let location: SceneLocation?

    init(_ view: any View, key: Key = .index(0), location: SceneLocation? = nil) {
      self.view = view
      self.key = key
      self.location = location
    }
  }

  /// What has to be ended when its view goes.
  @MainActor protocol Resource: AnyObject {
    func end()
  }

  private(set) var view: any View
  private(set) var context: ViewContext
  private(set) weak var parent: ViewNode?
  private(set) var children: [ViewNode] = []
  let key: Key
  /// Orders nodes of one depth, by their age.
  let number: Int

  /// Whether something that the view has read has changed.
  var isStale = true
  /// Counts the runs of the user's code, so that what an earlier one has read is known to be out of date.
  private(set) var readingNumber = 0
  private(set) var isRetired = false
  /// Whether its parent has let it go. It stays for as long as transitions still show it.
  private(set) var isDropped = false
  var transitionCount = 0

  /// The one element of a leaf or a container.
  private var element: Element?
  /// For a modifier, what it makes of each element of its content.
  var wrap: ((Element) -> Element)?
  /// Told whether the node comes to any element, each time that is worked out.
  var noteElements: ((_ areAny: Bool) -> Void)?
  private var cachedElements: [Element]?
  private var dropped: [Key: ViewNode] = [:]
  private var kept: [AnyObject] = []
  /// Trees that go when this node does, such as the overlays of its element, by their numbers.
  private var dependents: [Int: ViewNode] = [:]
  /// For the root of such a tree, the node that it goes with.
  private weak var holder: ViewNode?

  init(_ view: any View, key: Key = .index(0), parent: ViewNode? = nil, context: ViewContext) {
    self.view = view
    self.key = key
    self.parent = parent
    self.context = context
    number = context.graph.nextNodeNumber()
    evaluate()
  }

  var graph: ViewGraph { context.graph }
  var environment: EnvironmentValues { context.environment }

  /// That of the nearest view of the user's, which may be this one.
  var name: String {
    let layout = TypeLayout.of(type(of: view))
    return layout.isUsersView ? layout.name : context.owner
  }

  /// Whether it or a view that holds it has been dropped.
  var isLeaving: Bool { sequence(first: self) { $0.parent ?? $0.holder }.contains(where: \.isDropped) }

  /// Takes a new value of the same view.
  func receive(_ view: any View, in context: ViewContext) {
    self.view = view
    self.context = context
    evaluate()
  }

  func evaluate() {
    defer { isStale = false }
    guard context.depth <= Limits.viewDepth else {
      return context.fail(.overLimit("\(context.owner) has too many views inside one another", limit: Limits.viewDepth))
    }
    if let search = context.rowSearch { search.visit(self) } else { showView() }
  }

  func showView() {
    if let primitive = view as? any PrimitiveView { primitive.update(self) } else { showBody(of: view) }
  }

  /// The node's one object of a type.
  func keep<State: AnyObject>(_ make: () -> State) -> State {
    for case let state as State in kept { return state }
    let state = make()
    kept.append(state)
    return state
  }

  func kept<State: AnyObject>(_ type: State.Type) -> State? { kept.lazy.compactMap { $0 as? State }.first }

  /// The first result for this node, or for one that it holds.
  func firstResult<Result>(of find: (ViewNode) -> Result?) -> Result? {
    if let result = find(self) { return result }
    for node in children + dependents.values.sorted(by: { $0.number < $1.number }) {
      if let result = node.firstResult(of: find) { return result }
    }
    return nil
  }

  /// Visits this node and all that it holds.
  func forEachNode(_ visit: (ViewNode) -> Void) {
    visit(self)
    for node in children + dependents.values { node.forEachNode(visit) }
  }

  /// Runs the user's code, and has the node evaluated again when something that this reads changes.
  func tracking<Result>(keepingEarlier: Bool = false, _ body: () -> Result) -> Result {
    if !keepingEarlier { readingNumber += 1 }
    graph.noteReading(by: self)
    let outer = Dependency.reader
    Dependency.reader = self
    defer { Dependency.reader = outer }
    return withObservationTracking(body) { [weak self] in
      Dependency.onMain { if let self, !self.isRetired { self.graph.observedValueWillChange(for: self) } }
    }
  }

  /// Has the node evaluated again, in the current transaction.
  func invalidate() {
    guard !isRetired else { return }
    graph.prepareForChange()
    graph.markStale(self)
  }

  // MARK: Children

  func show(_ view: any View, key: Key = .index(0), in context: ViewContext? = nil) {
    show([Child(view, key: key)], in: context)
  }

  /// Shows what a closure of the user's builds.
  func show(building build: () -> some View, in context: ViewContext? = nil) {
    let built = tracking { ViewBuilder.locating(build) }
    show([Child(built.view, location: built.location)], in: context)
  }

  func show(_ wanted: [Child], in given: ViewContext? = nil) {
    var inner = given ?? self.context
    inner.depth += 1
    func context(of child: Child) -> ViewContext {
      var context = inner
      if let location = child.location, !location.isInFlipbook { context.location = location }
      return context
    }
    if children.count == wanted.count, zip(children, wanted).allSatisfy({ $0.stands(for: $1) }) {
      for (node, child) in zip(children, wanted) { node.receive(child.view, in: context(of: child)) }
      return
    }
    let old = children
    // From the back, so that views with one id are taken in order.
    var waiting = Dictionary(grouping: old.reversed(), by: \.key)
    for node in old { node.isDropped = true }
    children = wanted.map { child in
      let known = waiting[child.key]?.popLast() ?? dropped.removeValue(forKey: child.key)
      guard let known, known.stands(for: child), !known.isRetired else {
        return ViewNode(child.view, key: child.key, parent: self, context: context(of: child))
      }
      known.isDropped = false
      known.receive(child.view, in: context(of: child))
      return known
    }
    for node in old where node.isDropped {
      dropped[node.key] = node
      graph.drop(node)
    }
    elementsDidChange()
  }

  /// Hands a new context on to children whose views have not changed.
  func passOn(_ given: ViewContext) {
    for child in children {
      var context = given
      context.depth = child.context.depth
      context.location = child.context.location
      child.receive(child.view, in: context)
    }
  }

  private func stands(for child: Child) -> Bool { key == child.key && type(of: view) == type(of: child.view) }

  func adopt(_ tree: ViewNode) {
    tree.holder = self
    dependents[tree.number] = tree
  }

  func retireIfUnused() {
    guard isDropped, transitionCount == 0 else { return }
    if parent?.dropped[key] === self { parent?.dropped[key] = nil }
    retire()
  }

  func retire() {
    guard !isRetired else { return }
    isRetired = true
    if holder?.isRetired == false { holder?.dependents[number] = nil }
    for case let resource as any Resource in kept { resource.end() }
    if let element { for own in sequence(first: element, next: \.wrapper) { own.end() } }
    for node in children + dependents.values.sorted(by: { $0.number < $1.number }) { node.retire() }
  }

  // MARK: Elements

  /// The node's own element, which is made once, and told of each new context.
  func element<Own: Element>(_ make: (ViewContext) -> Own) -> Own {
    if let own = element as? Own {
      own.context = context
      return own
    }
    let own = make(context)
    own.owner = self
    element = own
    elementsDidChange()
    return own
  }

  var elements: [Element] {
    if let element { return [element] }
    if let cachedElements { return cachedElements }
    let elements = wrap.map(childElements.map) ?? childElements
    cachedElements = elements
    noteElements?(!elements.isEmpty)
    return elements
  }

  var childElements: [Element] { children.count == 1 ? children[0].elements : children.flatMap(\.elements) }

  /// Runs `wrap` again on the elements that have been asked for.
  func updateWrappers() {
    if cachedElements.take() != nil { _ = elements }
  }

  private func elementsDidChange() {
    var node: ViewNode? = self
    while let current = node, current.element == nil {
      guard current.cachedElements.take() != nil else { return }
      node = current.parent
    }
    node?.element?.childrenDidChange()
  }
}

extension SceneLocation {
  private static let moduleFolder = String(#filePath.dropLast("Graph/ViewNode.swift".count))

  /// Built-in views have bodies too, whose lines would mean nothing to a user.
  fileprivate var isInFlipbook: Bool { file.utf8.starts(with: Self.moduleFolder.utf8) }
}
