/// A change that can be made to any view.
@preconcurrency @MainActor public protocol ViewModifier {
  /// The type of the body.
  associatedtype Body: View
  /// Stands for the view that is changed.
  typealias Content = PlaceholderContentView<Self>

  /// The changed view.
  @ViewBuilder func body(content: Content) -> Body
}

extension ViewModifier where Body == Never {
  /// A built-in modifier has no body to ask for.
  public func body(content: Content) -> Never { preconditionFailure("\(Self.self) has no body") }
}

extension ViewModifier {
  /// This modifier, and then another.
  public func concat<Other>(_ modifier: Other) -> ModifiedContent<Self, Other> {
    ModifiedContent(content: self, modifier: modifier)
  }
}

/// Stands for the view that a modifier, a transition or an animator is applied to.
public struct PlaceholderContentView<Value>: View, PrimitiveView {
  /// It is built in.
  public typealias Body = Never

  let view: any View

  func update(_ node: ViewNode) { node.show(view) }
}

/// A view with a modifier, or two modifiers in a row.
public struct ModifiedContent<Content, Modifier> {
  /// What is changed.
  public var content: Content
  /// The change.
  public var modifier: Modifier

  /// Joins the two.
  public init(content: Content, modifier: Modifier) {
    self.content = content
    self.modifier = modifier
  }
}

extension ModifiedContent: View, PrimitiveView, ModifiedView where Content: View, Modifier: ViewModifier {
  /// It is built in.
  public typealias Body = Never

  var modifiedContent: any View { content }
  var anyModifier: Any { modifier }

  func applied(to content: some View) -> any View { content.modifier(modifier) }

  func update(_ node: ViewNode) {
    if let effect = modifier as? any GeometryEffect { return node.show(effect.applied(to: content)) }
    if let pair = modifier as? any ModifierPair { return node.show(pair.applyBoth(to: content)) }
    node.showBody(of: modifier, given: content) { $0.body(content: PlaceholderContentView(view: $1)) }
  }
}

@MainActor protocol ModifierPair {
  func applyBoth(to view: some View) -> any View
}

extension ModifiedContent: ViewModifier, ModifierPair where Content: ViewModifier, Modifier: ViewModifier {
  /// It is built in.
  public typealias Body = Never

  func applyBoth(to view: some View) -> any View { view.modifier(content).modifier(modifier) }
}

/// A modifier that changes nothing.
public struct EmptyModifier: ViewModifier {
  /// The one there is.
  public static var identity: EmptyModifier { EmptyModifier() }

  /// Makes the modifier.
  public init() {}

  /// The content itself.
  public func body(content: Content) -> some View { content }
}

extension View {
  /// Applies a modifier.
  public func modifier<Modifier>(_ modifier: Modifier) -> ModifiedContent<Self, Modifier> {
    ModifiedContent(content: self, modifier: modifier)
  }
}

/// A built-in modifier.
@MainActor protocol NodeModifier {
  func update(_ node: ViewNode, content: some View)
}

struct Modified<Content: View, Modifier: NodeModifier>: View, PrimitiveView, ModifiedView {
  typealias Body = Never

  let content: Content
  let modifier: Modifier

  var modifiedContent: any View { content }
  var anyModifier: Any { modifier }

  func applied(to content: some View) -> any View { content.applying(modifier) }
  func update(_ node: ViewNode) { modifier.update(node, content: content) }
}

extension View {
  func applying(_ modifier: some NodeModifier) -> some View { Modified(content: self, modifier: modifier) }
}
