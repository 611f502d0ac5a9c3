import FlipbookGraphics
import FlipbookScrolling
import FlipbookSupport
import FlipbookViews
import FlipbookWidgets
import Foundation

/// Lays out a container's bars whenever the scroll view under them moves.
@MainActor final class ScrollWatcher: ScrollFollowing {
  private(set) weak var scrollView: UIScrollView?
  private let onScroll: () -> Void
  /// How far the top bar can shrink. A fling never leaves it half way.
  var shrinkableHeight: CGFloat = 0

  init(onScroll: @escaping () -> Void) { self.onScroll = onScroll }

  func watch(_ controller: UIViewController?) {
    let shown = (controller as? UINavigationController)?.topViewController ?? controller
    let found = shown?.mainScrollView
    guard found !== scrollView else { return }
    scrollView?.followers.removeAll { $0.value === self }
    scrollView = found
    found?.followers.append(Weak(self))
  }

  /// How far the contents have been scrolled from their top.
  var distance: CGFloat { scrollView.map { $0.contentOffset.y + $0.adjustedContentInset.top } ?? 0 }

  /// How far they lie under a bar at the bottom, from 0 to 1.
  var bottomCoverage: CGFloat {
    scrollView.map { (($0.range(along: 1).upperBound - $0.contentOffset.y) / 10).clamped(to: 0...1) } ?? 0
  }

  func follow(_ scrollView: UIScrollView) { onScroll() }

  func restingOffset(for offset: CGPoint, in scrollView: UIScrollView) -> CGPoint {
    let top = -scrollView.adjustedContentInset.top
    guard offset.y > top, offset.y < top + shrinkableHeight else { return offset }
    return scrollView.reachable(
      CGPoint(x: offset.x, y: offset.y - top < shrinkableHeight / 2 ? top : top + shrinkableHeight))
  }
}
