/// Gives its content a way to scroll the scroll views and lists in it.
public struct ScrollViewReader<Content: View>: View, PrimitiveView {
  /// It is built in.
  public typealias Body = Never
  /// Builds the views.
  public var content: (ScrollViewProxy) -> Content

  /// Makes a reader.
  public init(@ViewBuilder content: @escaping (ScrollViewProxy) -> Content) { self.content = content }

  func update(_ node: ViewNode) { node.show(building: { content(ScrollViewProxy(node: node)) }) }
}

/// Scrolls the views in a `ScrollViewReader`.
@preconcurrency @MainActor public struct ScrollViewProxy {
  weak var node: ViewNode?

  /// Scrolls until the anchor of the view with that id lies at the same one of its scroll view, or with no anchor until
  /// the view is in sight. It goes by the current animation.
  public func scrollTo(_ id: some Hashable, anchor: UnitPoint? = nil) {
    guard let node, !node.isRetired else { return }
    let animation = Transaction.current.animation
    // The view may be one that the same change brings.
    node.graph.prepareForChange()
    node.graph.afterUpdate {
      let found = node.firstResult { inner -> Element? in
        guard inner.children.isEmpty, inner.context.rowSearch == nil else { return nil }
        let element = inner.elements.first
        let hasScrolled =
          (element as? ScrollElement)?.aim.scroll(to: id, anchor: anchor, animation: animation)
          ?? (element as? ListElement)?.scroll(to: id, anchor: anchor, isAnimated: animation != nil)
        return hasScrolled == true ? element : nil
      }
      if found == nil { node.context.warn("scrollTo finds no view with the id \(id)") }
    }
  }
}
