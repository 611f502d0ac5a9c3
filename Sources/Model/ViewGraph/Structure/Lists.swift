/// A view that shows nothing, and takes no room.
public struct EmptyView: View, PrimitiveView {
  /// It is built in.
  public typealias Body = Never

  /// Makes the view.
  public nonisolated init() {}

  func update(_ node: ViewNode) {}
}

/// The views of a builder's statements.
public struct TupleView<T>: View, PrimitiveView {
  /// It is built in.
  public typealias Body = Never

  /// The views.
  public let value: T
  let members: [ViewNode.Child]

  func update(_ node: ViewNode) { node.show(members) }
}

extension TupleView {
  /// Makes a view of a tuple of views.
  public init(_ value: T) {
    let views =
      (value as? any View).map { [$0] } ?? Mirror(reflecting: value).children.compactMap { $0.value as? any View }
    self.init(value: value, members: views.enumerated().map { ViewNode.Child($1, key: .index($0)) })
  }
}

extension TupleView: @MainActor Resembling {
  func resembles(_ other: Self) -> Bool { isSame(value, other.value) }
}

/// The branch that an `if` or a `switch` has taken.
@_documentation(visibility: internal) public struct _ConditionalContent<First: View, Second: View>: View, PrimitiveView
{
  /// It is built in.
  public typealias Body = Never

  enum Branch {
    case first(First)
    case second(Second)
  }

  let branch: Branch

  var child: ViewNode.Child {
    switch branch {
    case .first(let view): ViewNode.Child(view, key: .index(0))
    case .second(let view): ViewNode.Child(view, key: .index(1))
    }
  }

  func update(_ node: ViewNode) { node.show([child]) }
}

extension Optional: View, PrimitiveView where Wrapped: View {
  /// It is built in.
  public typealias Body = Never

  func update(_ node: ViewNode) { node.show(map { [ViewNode.Child($0)] } ?? []) }
}

/// A view of any type. When the type changes, it is another view.
public struct AnyView: View, PrimitiveView {
  /// It is built in.
  public typealias Body = Never

  let view: any View

  /// Hides the type of `view`.
  public init(_ view: some View) { self.view = (view as? AnyView)?.view ?? view }

  /// Hides the type of `view`.
  public init(erasing view: some View) { self.init(view) }

  /// Hides the type of `value`, if it is a view. Libraries use this to take a `TupleView` apart.
  public init?(_fromValue value: Any) {
    guard let view = value as? any View else { return nil }
    self.init(view)
  }

  func update(_ node: ViewNode) { node.show(view) }
}

/// Several views, to each of which the group's modifiers apply.
public struct Group<Content: View>: View, PrimitiveView {
  /// It is built in.
  public typealias Body = Never

  let content: Content

  /// Makes a group.
  public init(@ViewBuilder content: () -> Content) { self.content = content() }

  func update(_ node: ViewNode) { node.show(content) }
}

struct Identity<ID: Hashable>: NodeModifier {
  let id: ID

  func update(_ node: ViewNode, content: some View) { node.show(content, key: .id(id)) }
}

extension View {
  /// Makes it another view, with fresh state, whenever `id` changes.
  public func id(_ id: some Hashable) -> some View { applying(Identity(id: id)) }
}

extension View where Self: Equatable {
  /// The same view. The body of an `Equatable` view runs again only when it differs, with or without this.
  public func equatable() -> some View { self }
}
