import FlipbookGraphics
import FlipbookSupport
import FlipbookViews
import Foundation

/// A view of the system's that moves with a scroll view, such as a large title.
@MainActor package protocol ScrollFollowing: AnyObject {
  func follow(_ scrollView: UIScrollView)
  /// Where a fling that is aimed at `offset` is to stop.
  func restingOffset(for offset: CGPoint, in scrollView: UIScrollView) -> CGPoint
}

/// A scroll view that has places of its own to stop at.
@MainActor package protocol ScrollSnapping {
  /// `velocity` is in points a millisecond.
  func restingOffset(for offset: CGPoint, velocity: CGPoint) -> CGPoint
}

extension UIScrollView {
  package var scrollsVertically: Bool { isScrollEnabled && canMove(along: 1) }
  package var isAtTop: Bool { contentOffset.y <= range(along: 1).lowerBound }

  /// The offsets at which it can rest.
  package func range(along axis: Int) -> ClosedRange<Double> {
    let (before, after) = adjustedContentInset.along(axis == 0 ? .horizontal : .vertical)
    let last = Vector(contentSize)[axis] + after - Vector(bounds.size)[axis]
    guard (before + last).isFinite else { return 0...0 }
    return -before...max(last, -before)
  }

  func canMove(along axis: Int) -> Bool {
    let range = range(along: axis)
    return range.upperBound - range.lowerBound > 0.01
      || bounces && (axis == 0 ? alwaysBounceHorizontal : alwaysBounceVertical)
  }

  package func reachable(_ offset: CGPoint) -> CGPoint {
    CGPoint(x: offset.x.clamped(to: range(along: 0)), y: offset.y.clamped(to: range(along: 1)))
  }

  /// On each axis, `rect` lies that share of the way along the view. With `nil` the view moves as little as it can.
  package func offset(showing rect: CGRect, at shares: [Double?]) -> CGPoint {
    let (wanted, shown) = (Rect(rect), Rect(bounds.inset(by: adjustedContentInset)))
    var offset = Vector(contentOffset)
    for axis in 0..<2 {
      let toStart = wanted.origin[axis] - shown.origin[axis]
      let toEnd = wanted.end[axis] - shown.end[axis]
      offset[axis] +=
        shares[axis].map { toStart + (toEnd - toStart) * $0 }
        ?? 0.clamped(to: .between(toStart, toEnd))
    }
    return reachable(offset.cgPoint)
  }

  /// `target` is asked again on the way, since rows that have not been measured may move it.
  package func scroll(animated: Bool, to target: @escaping () -> CGPoint) {
    scroller.stop()
    if animated, UIView.areAnimationsEnabled { scroller.glide(to: target) } else { contentOffset = target() }
  }

  /// Moves the offset, and any motion that is under way, since contents before it have changed their size.
  package func shiftOffset(by distance: Vector) {
    scroller.shift(by: distance)
    contentOffset = (Vector(contentOffset) + distance).cgPoint
  }
}

extension UIViewController {
  /// The scroll view that the bars round the controller go by: the first one in its view that scrolls up and down.
  package var mainScrollView: UIScrollView? {
    var waiting = viewIfLoaded.map { [$0] } ?? []
    while let view = waiting.popLast() {
      if let found = view as? UIScrollView, found.scrollsVertically { return found }
      waiting += view.subviews.prefix(4).filter { !$0.isHidden && !$0.isLayoutRoot }.reversed()
    }
    return nil
  }
}

extension ClosedRange<Double> {
  /// The ends may come in either order. One that is not a number counts as 0, where `...` would trap.
  package static func between(_ first: Double, _ second: Double) -> Self {
    let first = first.isNaN ? 0 : first
    let second = second.isNaN ? 0 : second
    return Swift.min(first, second)...Swift.max(first, second)
  }
}
