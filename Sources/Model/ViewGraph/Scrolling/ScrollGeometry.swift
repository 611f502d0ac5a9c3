import FlipbookScrolling
import FlipbookViews
import Foundation

/// Where a scroll view is in its content.
public struct ScrollGeometry: Equatable, Sendable {
  /// The part of the content that shows, with what lies under the insets.
  public let visibleRect: CGRect
  /// The size of the content, and that of the scroll view less its insets.
  public let contentSize: CGSize, containerSize: CGSize
  /// The safe area's and the margins.
  public let contentInsets: EdgeInsets

  /// The corner of what shows. At the start it is minus the insets.
  public var contentOffset: CGPoint { visibleRect.origin }

  @MainActor fileprivate init(of view: UIScrollView) {
    let insets = view.contentInset
    visibleRect = view.bounds
    contentSize = view.contentSize
    containerSize = view.bounds.inset(by: insets).size
    contentInsets = EdgeInsets(top: insets.top, leading: insets.left, bottom: insets.bottom, trailing: insets.right)
  }
}

extension Element {
  final func reportGeometry(of view: UIScrollView) {
    let watchers = context.environment[ScrollSettings.self].watchers
    guard !watchers.isEmpty else { return }
    if !graph.isUpdating { graph.prepareForChange() }
    graph.afterUpdate { for watch in watchers { watch(ScrollGeometry(of: view)) } }
  }
}

private struct ScrollWatch<Value: Equatable>: NodeModifier {
  let read: (ScrollGeometry) -> Value
  let action: (Value, Value) -> Void

  func update(_ node: ViewNode, content: some View) {
    let previous = node.keep(Previous<Value>.init)
    let watch: @MainActor (ScrollGeometry) -> Void = { geometry in
      let value = read(geometry)
      let first = previous.value == nil ? value : nil
      if let old = previous.change(to: value) ?? first { action(old, value) }
    }
    node.show(content.changingEnvironment { $0[ScrollSettings.self].watchers.append(watch) })
  }
}

extension View {
  /// Runs `action` with the old and the new value, at first and whenever what is read of a scroll view inside changes.
  public func onScrollGeometryChange<Value: Equatable>(
    for type: Value.Type, of transform: @escaping (ScrollGeometry) -> Value,
    action: @escaping (_ oldValue: Value, _ newValue: Value) -> Void
  ) -> some View {
    applying(ScrollWatch(read: transform, action: action))
  }
}
