/// A view that only stands for a list of others.
@MainActor protocol ViewList {
  var listedViews: [any View] { get }
}

extension EmptyView: ViewList {
  var listedViews: [any View] { [] }
}

extension TupleView: ViewList {
  var listedViews: [any View] { members.map(\.view) }
}

extension _ConditionalContent: ViewList {
  var listedViews: [any View] { [child.view] }
}

extension Optional: ViewList where Wrapped: View {
  var listedViews: [any View] { map { [$0] } ?? [] }
}

extension AnyView: ViewList {
  var listedViews: [any View] { [view] }
}

extension Group: ViewList {
  var listedViews: [any View] { [content] }
}

extension ForEach: ViewList {
  var listedViews: [any View] { data.map(content) }
}

/// A built-in view that only changes its content, and could as well change another.
@MainActor protocol ModifiedView {
  var modifiedContent: any View { get }
  var anyModifier: Any { get }

  func applied(to content: some View) -> any View
}

/// The views that `view` stands for, each with the modifiers that were put on them all.
@MainActor package func members(of view: some View) -> [AnyView] {
  if let list = view as? any ViewList { return list.listedViews.flatMap { members(of: $0) } }
  guard let modified = view as? any ModifiedView else { return [AnyView(view)] }
  let inner = members(of: modified.modifiedContent)
  return inner.count == 1 ? [AnyView(view)] : inner.map { AnyView(modified.applied(to: $0)) }
}
