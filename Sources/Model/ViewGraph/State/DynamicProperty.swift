import FlipbookRuntime
import FlipbookSupport

/// A property of a view whose value comes from outside the view's struct.
public protocol DynamicProperty {
  /// Called before each run of the body.
  mutating func update()
}

extension DynamicProperty {
  /// Does nothing.
  public mutating func update() {}
}

/// A built-in property wrapper.
protocol LinkedProperty: DynamicProperty {
  /// Connects a fresh copy of the wrapper to what its view's node keeps for it.
  @MainActor mutating func link(to store: PropertyStore, of node: ViewNode)
}

/// What a node keeps for the property wrappers of its view. They are told apart by their order.
@MainActor final class PropertyStore: ViewNode.Resource {
  private var slots: [AnyObject] = []
  private var nextSlot = 0
  /// Those of `State` and `StateObject`, which outlast the node of a row that goes out of sight.
  private(set) var lastingValues: [AnyObject] = []
  private var savedValues: ArraySlice<AnyObject> = []
  /// For each value that has been read from the environment, whether another environment has the same.
  private var readings: [(EnvironmentValues) -> Bool] = []
  private var missingType: Any.Type?

  /// Returns whether the view has all that it needs.
  func link<Owner>(_ owner: inout Owner, shape: TypeLayout, to node: ViewNode, named name: String) -> Bool {
    guard !shape.dynamicFields.isEmpty else { return true }
    if slots.isEmpty { savedValues = node.context.savedState?.takeValues(for: node)[...] ?? [] }
    nextSlot = 0
    readings = []
    missingType = nil
    withUnsafeMutablePointer(to: &owner) { link(shape, at: $0, to: node) }
    guard let missingType else { return true }
    node.context.fail(.invalid(GraphFault.missingObject(type: "\(missingType)", reader: name)))
    return false
  }

  func slot<Slot: AnyObject>(_ make: () -> Slot) -> Slot {
    if nextSlot == slots.count { slots.append(make()) }
    defer { nextSlot += 1 }
    return unsafeDowncast(slots[nextSlot], to: Slot.self)
  }

  /// The value that the property had in the view's earlier node, or else a new one.
  func lasting<Value: AnyObject>(_ make: () -> Value) -> Value {
    let value = savedValues.popFirst() as? Value ?? make()
    lastingValues.append(value)
    return value
  }

  func read<Value>(from environment: EnvironmentValues, _ read: @escaping (EnvironmentValues) -> Value) -> Value {
    let value = read(environment)
    readings.append { isSame(read($0), value) }
    return value
  }

  func noteMissing(_ type: Any.Type) { missingType = type }

  func readsChanges(in environment: EnvironmentValues) -> Bool { !readings.allSatisfy { $0(environment) } }

  func end() {
    for case let resource as any ViewNode.Resource in slots { resource.end() }
  }

  private func link(_ shape: TypeLayout, at base: UnsafeMutableRawPointer, to node: ViewNode) {
    for field in shape.dynamicFields {
      let address = base + field.offset
      func linkBuiltIn<Wrapper: LinkedProperty>(_: Wrapper.Type) {
        address.assumingMemoryBound(to: Wrapper.self).pointee.link(to: self, of: node)
      }
      func linkCustom<Wrapper: DynamicProperty>(_: Wrapper.Type) {
        link(TypeLayout.of(Wrapper.self), at: address, to: node)
        address.assumingMemoryBound(to: Wrapper.self).pointee.update()
      }
      if let type = field.type as? any LinkedProperty.Type {
        linkBuiltIn(type)
      } else if let type = field.type as? any DynamicProperty.Type {
        linkCustom(type)
      }
    }
  }
}
