import FlipbookPublishers
import Observation

/// Has a node evaluated again whenever an object is about to change.
@MainActor private final class ObjectWatch<Object: ObservableObject>: ViewNode.Resource {
  private(set) var object: Object?
  private var subscription: AnyCancellable?

  func watch(_ object: Object, for node: ViewNode) {
    guard object !== self.object else { return }
    self.object = object
    subscription = object.objectWillChange.sink { [weak node] _ in Dependency.onMain { node?.invalidate() } }
  }

  func end() { subscription = nil }
}

/// An object whose changes make the view's body run again.
@propertyWrapper public struct ObservedObject<ObjectType: ObservableObject>: LinkedProperty {
  /// Makes bindings to the object's properties.
  @dynamicMemberLookup public struct Wrapper {
    let object: ObjectType

    /// A binding to a property.
    public subscript<Part>(dynamicMember keyPath: ReferenceWritableKeyPath<ObjectType, Part>) -> Binding<Part> {
      Binding(get: { object[keyPath: keyPath] }, set: { object[keyPath: keyPath] = $0 })
    }
  }

  /// The object.
  public var wrappedValue: ObjectType

  /// Watches an object.
  public init(wrappedValue: ObjectType) { self.wrappedValue = wrappedValue }

  /// Watches an object.
  public init(initialValue: ObjectType) { wrappedValue = initialValue }

  /// Bindings to the object's properties.
  public var projectedValue: Wrapper { Wrapper(object: wrappedValue) }

  @MainActor mutating func link(to store: PropertyStore, of node: ViewNode) {
    store.slot(ObjectWatch<ObjectType>.init).watch(wrappedValue, for: node)
  }
}

/// An observed object that the view makes once, and keeps.
@preconcurrency @MainActor @propertyWrapper public struct StateObject<ObjectType: ObservableObject> {
  private let make: () -> ObjectType
  private var object: ObjectType?

  /// Makes the object when the view first comes into a tree.
  public init(wrappedValue make: @autoclosure @escaping () -> ObjectType) { self.make = make }

  /// The object.
  public var wrappedValue: ObjectType { object ?? make() }

  /// Bindings to the object's properties.
  public var projectedValue: ObservedObject<ObjectType>.Wrapper { .init(object: wrappedValue) }
}

extension StateObject: LinkedProperty, Resembling {
  mutating func link(to store: PropertyStore, of node: ViewNode) {
    let watch = store.slot(ObjectWatch<ObjectType>.init)
    watch.watch(watch.object ?? store.lasting(make), for: node)
    object = watch.object
  }

  nonisolated func resembles(_ other: Self) -> Bool { true }
}

/// An observed object that a view above has put in the environment.
@propertyWrapper public struct EnvironmentObject<ObjectType: ObservableObject>: LinkedProperty {
  private var object: ObjectType?

  /// Finds the object by its type.
  public init() {}

  /// The object. A view that lacks it fails its stage, and its body does not run.
  public var wrappedValue: ObjectType {
    guard let object else { preconditionFailure("the \(ObjectType.self) is read outside a view's tree") }
    return object
  }

  /// Bindings to the object's properties.
  public var projectedValue: ObservedObject<ObjectType>.Wrapper { .init(object: wrappedValue) }

  @MainActor mutating func link(to store: PropertyStore, of node: ViewNode) {
    let watch = store.slot(ObjectWatch<ObjectType>.init)
    object = store.read(from: node.environment) { $0[ObjectType.self] }
    if let object { watch.watch(object, for: node) } else { store.noteMissing(ObjectType.self) }
  }
}

/// Makes bindings to the properties of an `@Observable` object.
@propertyWrapper @dynamicMemberLookup public struct Bindable<Value: AnyObject> {
  /// The object.
  public var wrappedValue: Value

  /// Wraps an object.
  public init(wrappedValue: Value) { self.wrappedValue = wrappedValue }

  /// Wraps an object.
  public init(_ wrappedValue: Value) { self.wrappedValue = wrappedValue }

  /// The wrapper itself.
  public var projectedValue: Bindable<Value> { self }

  /// A binding to a property.
  public subscript<Part>(dynamicMember keyPath: ReferenceWritableKeyPath<Value, Part>) -> Binding<Part> {
    Binding(get: { wrappedValue[keyPath: keyPath] }, set: { wrappedValue[keyPath: keyPath] = $0 })
  }
}

extension View {
  /// Puts an object in the environment, for `@EnvironmentObject`.
  public func environmentObject<Object: ObservableObject>(_ object: Object) -> some View {
    changingEnvironment { $0[Object.self] = object }
  }

  /// Puts an object in the environment, for `@Environment(Object.self)`.
  public func environment<Object: AnyObject & Observable>(_ object: Object?) -> some View {
    changingEnvironment { $0[Object.self] = object }
  }
}
