import FlipbookAnimation
import FlipbookViews
import Foundation

/// A view that a list keeps for another row once its own has left the screen.
@MainActor protocol Reusable: UIView {
  /// Under which it waits.
  var poolKey: ReusePool.Key? { get set }
  func prepareForReuse()
}

/// The views that are off screen, and the classes to make more from.
@MainActor final class ReusePool {
  struct Key: Hashable {
    /// `nil` for a cell.
    var kind: String?
    let identifier: String
  }

  var classes: [Key: AnyClass] = [:]
  private var waiting: [Key: [any Reusable]] = [:]
  /// While a cell is reconfigured, it is the one that is dequeued.
  private var offered: UIView?

  func dequeue(_ key: Key, make: (AnyClass) -> (any Reusable)?) -> UIView? {
    if let view = offered as? any Reusable, view.poolKey == key { return view }
    if let view = waiting[key]?.popLast() {
      view.prepareForReuse()
      return view
    }
    let view = classes[key].flatMap(make)
    view?.poolKey = key
    return view
  }

  func offering(_ view: UIView, _ body: () -> UIView?) -> UIView? {
    offered = view
    defer { offered = nil }
    return body()
  }

  func recycle(_ view: UIView) {
    view.removeFromSuperview()
    view.layer.removeAllAnimations()
    if let view = view as? any Reusable, let key = view.poolKey { waiting[key, default: []].append(view) }
  }

  /// For a view that comes back without having been dequeued.
  func withdraw(_ view: UIView) { (view as? any Reusable)?.poolKey.map { waiting[$0]?.removeAll { $0 === view } } }
}
