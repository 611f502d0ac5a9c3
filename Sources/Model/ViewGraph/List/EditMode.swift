/// Whether lists show their controls for deleting and moving.
public enum EditMode: Sendable {
  case inactive, transient, active

  /// Whether they do.
  public var isEditing: Bool { self != .inactive }
}

/// The mode of a hosting view's lists, unless a view gives its own.
final class EditState: Equatable, Sendable {
  let storage: StateStorage<EditMode>

  @MainActor init() { storage = StateStorage(.inactive, owner: nil) }

  static func == (a: EditState, b: EditState) -> Bool { a === b }
}

private struct EditModeKey: EnvironmentKey {
  static var defaultValue: Binding<EditMode>? { nil }
}

extension EnvironmentValues {
  /// Whether lists are being edited.
  public var editMode: Binding<EditMode>? {
    get {
      self[EditModeKey.self]
        ?? (surroundings.editState?.storage).map { storage in
          Binding(
            identity: [ObjectIdentifier(storage)], get: { storage.value }, set: { value, _ in storage.value = value })
        }
    }
    set { self[EditModeKey.self] = newValue }
  }
}

/// A button that turns the editing of lists on and off.
public struct EditButton: View {
  @Environment(\.editMode) private var mode

  /// Makes the button.
  public init() {}

  /// "Edit", or "Done".
  public var body: some View {
    let isEditing = mode?.wrappedValue.isEditing == true
    Button {
      withAnimation { mode?.wrappedValue = isEditing ? .inactive : .active }
    } label: {
      Text(verbatim: isEditing ? "Done" : "Edit").fontWeight(isEditing ? .semibold : nil).contentTransition(.identity)
    }
  }
}
