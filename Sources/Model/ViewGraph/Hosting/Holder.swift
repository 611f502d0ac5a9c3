import FlipbookAnimation
import FlipbookViews
import Foundation

/// The superview of a UIKit view among SwiftUI's. It passes on the traits and the touches.
final class Holder: UIView {
  weak var host: UIView?

  /// The layers of effects may lie between the two. The recognisers of the views above must still be found.
  override var superview: UIView? { layer.superlayer?.lineage.lazy.compactMap(\.view).first }

  override var next: UIResponder? { superview ?? host }

  func takeTraits(of environment: EnvironmentValues) {
    overrideUserInterfaceStyle = environment.colorScheme == .dark ? .dark : .light
    traitOverrides.preferredContentSizeCategory = UIContentSizeCategory(environment.dynamicTypeSize)
  }
}

/// An element that shows other hosting views, as a list shows its rows.
@MainActor protocol InnerHostHolder: Element {
  func innerViewsDidChange()
}

/// A built-in view that is one of UIKit's containers.
class EmbeddingLeaf<Content>: LeafElement<Content>, EmbeddingElement, InnerHostHolder {
  let holder = Holder()
  private lazy var animated = AnimatedLayer(holder.layer, named: "holder", in: context)
  private var embeddedController: UIViewController?

  /// The frame, and the unsafe parts of the screen that the view reaches into.
  private(set) var outerFrame = CGRect.zero

  /// Whether a view above has asked for a preference, and so must hear of changes inside.
  private var isAskedForPreferences = false

  /// The rows, pages or tabs whose preferences count.
  var innerHosts: [HostingView] { [] }

  override var layer: CALayer? { holder.layer }

  override func contains(_ point: CGPoint) -> Bool { outerFrame.contains(point) }

  override func preference<Key: PreferenceKey>(_ key: Key.Type) -> Key.Value? {
    isAskedForPreferences = true
    return Key.reduce((children + innerHosts.map(\.graph.root)).compactMap { $0.preference(key) })
  }

  final func innerViewsDidChange() {
    guard isAskedForPreferences else { return }
    if graph.isUpdating {
      graph.afterUpdate { [weak self] in self?.scheduleArrangement() }
    } else {
      scheduleArrangement()
    }
  }

  override func viewDidChange() {
    holder.host = graph.host
    holder.takeTraits(of: context.environment)
    setNeedsLayout()
  }

  /// Returns how far the view reaches past its frame.
  @discardableResult final func place(_ embedded: UIView, pastSafeArea edges: Edge.Set, _ change: Change)
    -> UIEdgeInsets
  {
    let safe = safeAreaInsets
    let wanted = EdgeInsets(1, on: edges)
    let insets = UIEdgeInsets(
      top: safe.top * wanted.top, left: safe.leading * wanted.leading, bottom: safe.bottom * wanted.bottom,
      right: safe.trailing * wanted.trailing)
    outerFrame = pixelFrame.inset(by: UIEdgeInsets.zero.combined(with: insets, by: -))
    animated.setFrame(outerFrame, change: change)
    embedded.frame = CGRect(origin: .zero, size: outerFrame.size)
    if embedded.superview !== holder { holder.addSubview(embedded) }
    return insets
  }

  /// Makes it a child of the nearest controller, so that it can present others and be dismissed.
  final func place(_ controller: UIViewController, pastSafeArea edges: Edge.Set, _ change: Change) {
    embeddedController = controller
    let parent = controller.parent == nil ? graph.host.nearestController : nil
    parent?.addChild(controller)
    place(controller.view, pastSafeArea: edges, change)
    if let parent { controller.didMove(toParent: parent) }
  }

  override func end() {
    embeddedController?.willMove(toParent: nil)
    embeddedController?.removeFromParent()
  }
}

extension UIResponder {
  var nearestController: UIViewController? {
    sequence(first: self, next: \.next).lazy.compactMap { $0 as? UIViewController }.first
  }
}
