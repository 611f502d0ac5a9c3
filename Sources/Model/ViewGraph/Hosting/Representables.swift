import FlipbookAnimation
import FlipbookGraphics
import FlipbookViews
import Foundation

/// Shows a UIKit view among SwiftUI's.
@preconcurrency @MainActor public protocol UIViewRepresentable: View {
  /// The view's type.
  associatedtype UIViewType: UIView
  /// The type of an object that stays for as long as the view does.
  associatedtype Coordinator = Void
  /// What the methods are given.
  typealias Context = UIViewRepresentableContext<Self>

  /// Makes the view, once.
  func makeUIView(context: Context) -> UIViewType

  /// Brings the view up to date.
  func updateUIView(_ uiView: UIViewType, context: Context)

  /// Makes the coordinator, once, before the view.
  func makeCoordinator() -> Coordinator

  /// The view's size, or `nil` to go by its intrinsic one.
  func sizeThatFits(_ proposal: ProposedViewSize, uiView: UIViewType, context: Context) -> CGSize?

  /// Called when the view has gone.
  static func dismantleUIView(_ uiView: UIViewType, coordinator: Coordinator)
}

extension UIViewRepresentable where Coordinator == Void {
  /// Nothing.
  public func makeCoordinator() {}
}

extension UIViewRepresentable {
  /// The UIKit view.
  public var body: some View { RepresentedView(representable: self) }

  /// `nil`.
  public func sizeThatFits(_ proposal: ProposedViewSize, uiView: UIViewType, context: Context) -> CGSize? { nil }

  /// Does nothing.
  public static func dismantleUIView(_ uiView: UIViewType, coordinator: Coordinator) {}
}

/// What the methods of a representable are given.
@MainActor public struct UIViewRepresentableContext<Representable: UIViewRepresentable> {
  /// The object that stays for as long as the view does.
  public let coordinator: Representable.Coordinator
  /// That of the change.
  public let transaction: Transaction
  /// The view's environment.
  public let environment: EnvironmentValues
}

private struct RepresentedView<Representable: UIViewRepresentable>: View, PrimitiveView {
  typealias Body = Never

  let representable: Representable

  func update(_ node: ViewNode) {
    let element = node.element { ViewEmbedder(representable, context: $0) }
    node.tracking { element.update(to: representable) }
  }
}

/// An element that shows a UIKit view.
@MainActor protocol EmbeddingElement {
  var holder: Holder { get }
}

private final class ViewEmbedder<Representable: UIViewRepresentable>: Element, EmbeddingElement {
  /// The view's superview, which passes on the appearance and the touches.
  let holder = Holder()
  private var representable: Representable
  private let coordinator: Representable.Coordinator
  private let view: Representable.UIViewType
  private lazy var outer = AnimatedLayer(named: TypeLayout.of(Representable.self).name, in: context)
  private lazy var animated = AnimatedLayer(view.layer, named: "view", in: context)

  init(_ representable: Representable, context: ViewContext) {
    self.representable = representable
    coordinator = representable.makeCoordinator()
    view = representable.makeUIView(
      context: .init(coordinator: coordinator, transaction: context.transaction, environment: context.environment))
    super.init(context: context)
    holder.addSubview(view)
    holder.host = graph.host
  }

  private var given: Representable.Context {
    .init(coordinator: coordinator, transaction: context.transaction, environment: context.environment)
  }

  func update(to representable: Representable) {
    self.representable = representable
    holder.takeTraits(of: context.environment)
    representable.updateUIView(view, context: given)
    setNeedsLayout()
  }

  override var layer: CALayer? { outer.layer }
  override func assemble() { outer.layer.setSublayers([holder.layer]) }
  override func contains(_ point: CGPoint) -> Bool { frame.contains(point) }
  override func end() { Representable.dismantleUIView(view, coordinator: coordinator) }

  /// A view keeps its intrinsic length as far as its priorities are at least high.
  override func measure(_ proposal: ProposedViewSize) -> CGSize {
    if let size = representable.sizeThatFits(proposal, uiView: view, context: given) { return size }
    func length(along axis: Axis) -> CGFloat {
      let intrinsic = view.intrinsicContentSize[axis]
      guard intrinsic >= 0, let proposed = proposal[axis] else { return proposal[axis] ?? max(intrinsic, 0) }
      let own: NSLayoutConstraint.Axis = axis == .horizontal ? .horizontal : .vertical
      let priority =
        proposed > intrinsic
        ? view.contentHuggingPriority(for: own) : view.contentCompressionResistancePriority(for: own)
      return priority >= .defaultHigh ? intrinsic : proposed
    }
    return CGSize(width: length(along: .horizontal), height: length(along: .vertical))
  }

  override func arrange(_ change: Change, in space: Space) {
    let bounds = CGRect(origin: .zero, size: pixelFrame.size)
    outer.setFrame(pixelFrame, change: change)
    view.translatesAutoresizingMaskIntoConstraints = true
    // UIKit works the safe area out from the frame in the hosting view, and leaves transforms out of that.
    let place = pixelFrame.origin.moved(by: space.layoutOrigin)
    holder.bounds = bounds
    holder.center = CGPoint(x: place.x + bounds.midX, y: place.y + bounds.midY)
    holder.transform = CGAffineTransform(translationX: -place.x, y: -place.y)
    animated.setFrame(bounds, boundsOrigin: view.bounds.origin, change: change)
  }

}
