import Observation

/// Names a value in the environment.
public protocol EnvironmentKey {
  /// The value's type.
  associatedtype Value

  /// The value where no view above has set one.
  static var defaultValue: Value { get }
}

/// The values that a view inherits from those that hold it.
public struct EnvironmentValues {
  private final class Storage {
    let values: [ObjectIdentifier: Any]
    init(_ values: [ObjectIdentifier: Any]) { self.values = values }
  }

  private struct ObjectKey<Object>: EnvironmentKey {
    static var defaultValue: Object? { nil }
  }

  private var storage: Storage?

  /// Makes the default values.
  public init() {}

  /// The value for a key.
  public subscript<Key: EnvironmentKey>(key: Key.Type) -> Key.Value {
    get {
      guard let stored = storage?.values[ObjectIdentifier(key)], let value = stored as? Key.Value else {
        return Key.defaultValue
      }
      return value
    }
    set {
      var values = storage?.values ?? [:]
      values[ObjectIdentifier(key)] = .some(newValue as Any)
      storage = Storage(values)
    }
  }

  /// The object of a type.
  @_disfavoredOverload public subscript<Object: AnyObject>(type: Object.Type) -> Object? {
    get { self[ObjectKey<Object>.self] }
    set { self[ObjectKey<Object>.self] = newValue }
  }

  func isIdentical(to other: EnvironmentValues) -> Bool { storage === other.storage }

  fileprivate func hasSameValues(as other: EnvironmentValues) -> Bool {
    let own = storage?.values ?? [:]
    let others = other.storage?.values ?? [:]
    return own.count == others.count && own.allSatisfy { key, value in others[key].map { isSame(value, $0) } ?? false }
  }
}

/// A value from the view's environment.
@propertyWrapper public struct Environment<Value>: LinkedProperty, Resembling {
  /// It gives `nil` only for an object that is needed and missing.
  private let read: (EnvironmentValues) -> Value?
  private var value: Value?

  /// Reads the value at a key path.
  public init(_ keyPath: KeyPath<EnvironmentValues, Value>) { read = { $0[keyPath: keyPath] } }

  /// Reads an object, which has to be there.
  public init(_ objectType: Value.Type) where Value: AnyObject & Observable { read = { $0[objectType] } }

  /// Reads an object, which may be missing.
  public init<Object: AnyObject & Observable>(_ objectType: Object.Type) where Value == Object? {
    read = { .some($0[objectType]) }
  }

  /// The value. Outside a view's tree it is the default.
  public var wrappedValue: Value {
    guard let value = value ?? read(EnvironmentValues()) else {
      preconditionFailure("the \(Value.self) is read outside a view's tree")
    }
    return value
  }

  @MainActor mutating func link(to store: PropertyStore, of node: ViewNode) {
    value = store.read(from: node.environment, read)
    if value == nil { store.noteMissing(Value.self) }
  }

  func resembles(_ other: Self) -> Bool { true }
}

struct EnvironmentChange: NodeModifier {
  private final class Latest {
    var values = EnvironmentValues()
  }

  let change: (inout EnvironmentValues) -> Void

  func update(_ node: ViewNode, content: some View) {
    var context = node.context
    change(&context.environment)
    // The views below tell by its identity that the environment has not changed.
    let latest = node.keep(Latest.init)
    if !latest.values.hasSameValues(as: context.environment) { latest.values = context.environment }
    context.environment = latest.values
    node.show(content, in: context)
  }
}

extension View {
  /// Sets a value of the environment, for this view and all that it holds.
  public func environment<Value>(_ keyPath: WritableKeyPath<EnvironmentValues, Value>, _ value: Value) -> some View {
    changingEnvironment { $0[keyPath: keyPath] = value }
  }

  /// Changes a value of the environment, for this view and all that it holds.
  public func transformEnvironment<Value>(
    _ keyPath: WritableKeyPath<EnvironmentValues, Value>, transform: @escaping (inout Value) -> Void
  ) -> some View {
    changingEnvironment { transform(&$0[keyPath: keyPath]) }
  }

  func changingEnvironment(_ change: @escaping (inout EnvironmentValues) -> Void) -> some View {
    applying(EnvironmentChange(change: change))
  }
}
