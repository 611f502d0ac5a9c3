import FlipbookSupport

/// The value of one `State`.
final class StateStorage<Value>: @unchecked Sendable {
  private let stored: Guarded<Unchecked<Value>>
  fileprivate let dependency: Dependency

  @MainActor init(_ value: Value, owner: ViewNode?) {
    stored = Guarded(Unchecked(value))
    dependency = Dependency(owner: owner)
  }

  var value: Value {
    get {
      dependency.noteRead()
      return stored.withLock { $0 }.value
    }
    set {
      let old = stored.withLock { $0 }
      // An equal value is stored too, since `==` may leave out some of it.
      if !isSame(old.value, newValue) { dependency.willChange() }
      let new = Unchecked(newValue)
      stored.withLock { $0 = new }
    }
  }
}

/// A value that a view keeps for as long as it has its identity.
@propertyWrapper public struct State<Value>: LinkedProperty, Resembling {
  private let initial: Value
  private var storage: StateStorage<Value>?

  /// Makes state with a first value.
  public init(wrappedValue value: Value) { initial = value }

  /// Makes state with a first value.
  public init(initialValue value: Value) { initial = value }

  /// The value. As on iOS, setting it does nothing until the view is in a tree.
  public var wrappedValue: Value {
    get { if let storage { storage.value } else { initial } }
    nonmutating set { storage?.value = newValue }
  }

  /// A binding to the value.
  public var projectedValue: Binding<Value> {
    guard let storage else { return .constant(initial) }
    return Binding(
      identity: [ObjectIdentifier(storage)], get: { storage.value }, set: { value, _ in storage.value = value })
  }

  @MainActor mutating func link(to store: PropertyStore, of node: ViewNode) {
    storage = store.slot {
      let storage = store.lasting { StateStorage(initial, owner: node) }
      storage.dependency.owner = node
      return storage
    }
  }

  /// Only the first initial value counts.
  func resembles(_ other: Self) -> Bool { true }
}

extension State where Value: ExpressibleByNilLiteral {
  /// Makes state that is `nil` at first.
  public init() { self.init(wrappedValue: nil) }
}

extension State: Sendable where Value: Sendable {}

/// Names a space of ids, for `matchedGeometryEffect`.
@propertyWrapper public struct Namespace: LinkedProperty, Sendable {
  /// The name.
  public struct ID: Hashable, Sendable {
    let number: Int
  }

  private final class Slot {
    let id: ID
    init(_ id: ID) { self.id = id }
  }

  /// The name, which stays the same for as long as the view has its identity.
  public private(set) var wrappedValue = ID(number: 0)

  /// Makes a namespace.
  public init() {}

  @MainActor mutating func link(to store: PropertyStore, of node: ViewNode) {
    wrappedValue = store.slot { Slot(ID(number: node.graph.nextNodeNumber())) }.id
  }
}
