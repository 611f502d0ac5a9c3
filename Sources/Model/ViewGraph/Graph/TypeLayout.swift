import FlipbookRuntime
import FlipbookSupport

/// The stored properties of a type, as the runtime describes them.
final class TypeLayout: Sendable {
  let kind: TypeKind
  /// Of a struct or a tuple.
  let fields: [StoredField]
  /// Those that are property wrappers such as `State`.
  let dynamicFields: [StoredField]
  /// Without its module or its generic arguments.
  let name: String
  /// Whether it is a view or a modifier of the user's.
  let isUsersView: Bool

  private static let known = Guarded<[ObjectIdentifier: TypeLayout]>([:])

  static func of(_ type: Any.Type) -> TypeLayout {
    if let layout = known.withLock({ $0[ObjectIdentifier(type)] }) { return layout }
    let layout = TypeLayout(type)
    known.withLock { $0[ObjectIdentifier(type)] = layout }
    return layout
  }

  private init(_ type: Any.Type) {
    kind = TypeKind(of: type)
    fields = StoredField.all(of: type)
    dynamicFields = fields.filter { $0.isStrong && $0.type is any DynamicProperty.Type }
    name = String("\(type)".prefix { $0 != "<" })
    let isView = type is any View.Type || type is any ViewModifier.Type
    isUsersView = isView && !String(reflecting: type).hasPrefix("FlipbookViewGraph.")
  }
}
