import FlipbookGraphics
import FlipbookSupport
import FlipbookViews
import Foundation

/// The coordinates that a frame or a touch is given in.
public enum CoordinateSpace: Hashable {
  case global, local
  case named(AnyHashable)

  /// That of the innermost scroll view's frame.
  public static var scrollView: Self { .named(ScrollSpace()) }

  /// That of the innermost scroll view along an axis.
  public static func scrollView(axis: Axis) -> Self { .named(ScrollSpace(axis: axis)) }
}

/// A view's size and place.
public struct GeometryProxy {
  /// The element is asked only when the place is wanted, since most readers want only the size.
  private weak var element: Element?
  private let notePlaceIsRead: () -> Void

  /// The size.
  public let size: CGSize

  @MainActor init(of element: Element, notePlaceIsRead: @escaping () -> Void = {}) {
    self.element = element
    self.notePlaceIsRead = notePlaceIsRead
    size = element.frame.size
  }

  /// How far the unsafe parts of the screen reach from the view's edges.
  public var safeAreaInsets: EdgeInsets { place { $0.safeAreaInsets } ?? EdgeInsets() }

  /// The view's frame.
  public func frame(in coordinateSpace: CoordinateSpace) -> CGRect {
    let target = Unchecked(coordinateSpace)
    let bounds = Rect(origin: .zero, size: Vector(size))
    return place { $0.projection(to: target.value).bounds(of: bounds)?.cgRect } ?? bounds.cgRect
  }

  /// The bounds of a named space in the view's own coordinates, if a view above has that name.
  public func bounds(of coordinateSpace: CoordinateSpace) -> CGRect? {
    let target = Unchecked(coordinateSpace)
    return place { element in
      guard let named = element.element(named: target.value) else { return nil }
      let bounds = Rect(origin: .zero, size: Vector(named.frame.size))
      return element.projection(to: target.value).inverse?.bounds(of: bounds)?.cgRect
    }
  }

  /// An anchor's value in the view's own coordinates.
  public subscript<Value>(anchor: Anchor<Value>) -> Value { anchor.value(place { $0.toWindow.inverse } ?? .identity) }

  /// `nil` if the proxy has outlived its view.
  private func place<Result: Sendable>(_ read: @MainActor (Element) -> Result?) -> Result? {
    notePlaceIsRead()
    return MainActor.assumeIsolated { [element] in
      element?.followScrolling()
      return element.flatMap(read)
    }
  }
}

extension Element {
  /// From the element's own coordinates to the hosting view's.
  final var toHost: Projection { Projection(translation: Vector(frame.origin)).then(space?.toHost ?? .identity) }

  final var toWindow: Projection {
    toHost.then(Projection(translation: Vector(graph.host.convert(CGPoint.zero, to: nil))))
  }

  /// From the element's own coordinates. As on iOS, a name that no view above has stands for the global ones.
  final func projection(to target: CoordinateSpace) -> Projection {
    if target == .local { return .identity }
    guard let named = element(named: target) else { return toWindow }
    if named.graph === graph { return toHost.then(named.toHost.inverse ?? .identity) }
    return toWindow.then(named.toWindow.inverse ?? .identity)
  }
}

extension Element {
  fileprivate func element(named target: CoordinateSpace) -> Element? {
    guard case .named(let name) = target else { return nil }
    if let space = name.base as? ScrollSpace { return scroller(along: space.axis) }
    return lineage.first { ($0 as? ModifierElement<SpaceName>)?.modifier.name == name }
      ?? graph.embedder?.element(named: target)
  }
}

struct SpaceName: ElementModifier {
  let name: AnyHashable

  static var elementType: ModifierElement<Self>.Type { ModifierElement<Self>.self }
}

/// Takes all the room that it is offered, and builds its views from its size. They lie at its top leading corner.
public struct GeometryReader<Content: View>: LeafView {
  /// It is built in.
  public typealias Body = Never

  /// Builds the views.
  public var content: (GeometryProxy) -> Content

  /// Makes a reader.
  public init(@ViewBuilder content: @escaping (GeometryProxy) -> Content) { self.content = content }

  static var elementType: LeafElement<Self>.Type { ReaderElement<Content>.self }
}

private final class ReaderElement<Content: View>: LeafElement<GeometryReader<Content>> {
  private var tree: Subtree?
  private var builtSize: CGSize?
  private var builtPlace: Projection?
  private var readsPlace = false

  override var children: [Element] { tree.map { [$0.element] } ?? [] }

  override func viewDidChange() {
    builtSize = nil
    setNeedsPlacement()
  }

  override func arrange(_ change: Change, in space: Space) {
    if builtSize != frame.size || (readsPlace && builtPlace != projection(to: .global)) { build() }
    tree?.catchUp()
    tree?.element.place(at: frame.origin, proposal: ProposedViewSize(frame.size), in: space)
  }

  private func build() {
    guard let owner else { return }
    builtSize = frame.size
    builtPlace = projection(to: .global)
    let proxy = GeometryProxy(of: self) { [weak self] in MainActor.assumeIsolated { self?.readsPlace = true } }
    let container = owner.tracking { Container(OverlayLayout(alignment: .topLeading)) { view.content(proxy) } }
    guard tree == nil else { return tree?.update(to: container, in: self) ?? () }
    tree = Subtree(container, in: self, isLate: true)
    noteNewLayers()
  }
}

private struct GeometryAction<Value: Equatable>: ElementModifier {
  let read: (GeometryProxy) -> Value
  let action: (Value, Value) -> Void

  static var elementType: ModifierElement<Self>.Type { Watcher.self }

  private final class Watcher: ModifierElement<GeometryAction> {
    private let previous = Previous<Value>()

    override func arrange(_ change: Change, in space: Space) {
      super.arrange(change, in: space)
      let value = tracking { modifier.read(GeometryProxy(of: self)) }
      let first = previous.value == nil ? value : nil
      if let old = previous.change(to: value) ?? first {
        graph.afterUpdate { [modifier] in modifier.action(old, value) }
      }
    }
  }
}

extension View {
  /// Names the view's coordinates, for the views inside it.
  public func coordinateSpace(name: some Hashable) -> some View { applying(SpaceName(name: name)) }

  /// Names the view's coordinates, given as `.named(_:)`.
  public func coordinateSpace(_ space: CoordinateSpace) -> some View {
    let name: AnyHashable = if case .named(let name) = space { name } else { space }
    return coordinateSpace(name: name)
  }

  /// Runs `action` with the old and the new value, at first and whenever what is read of the geometry changes.
  public func onGeometryChange<Value: Equatable>(
    for type: Value.Type, of transform: @escaping (GeometryProxy) -> Value, action: @escaping (Value, Value) -> Void
  ) -> some View {
    applying(GeometryAction(read: transform, action: action))
  }

  /// The same, with only the new value.
  public func onGeometryChange<Value: Equatable>(
    for type: Value.Type, of transform: @escaping (GeometryProxy) -> Value, action: @escaping (Value) -> Void
  ) -> some View {
    onGeometryChange(for: type, of: transform) { _, new in action(new) }
  }
}
