import FlipbookAnimation
import FlipbookRuntime
import FlipbookScrolling
import FlipbookViews
import Foundation

/// What the controllers of tables and of collection views share. Use one of those.
@_documentation(visibility: internal) open class ListController: UIViewController, UIScrollViewDelegate {
  /// Whether the selection is cleared as the view appears.
  open var clearsSelectionOnViewWillAppear = true

  func show(_ list: UIScrollView) {
    list.frame = Timeline.current.root?.bounds ?? .zero
    list.autoresizingMask = [.flexibleWidth, .flexibleHeight]
    view = list
  }

  // These do what the protocol's defaults do, and are here to be overridden.
  open func scrollViewDidScroll(_ scrollView: UIScrollView) {}
  open func scrollViewWillBeginDragging(_ scrollView: UIScrollView) {}
  open func scrollViewWillEndDragging(
    _ scrollView: UIScrollView, withVelocity velocity: CGPoint, targetContentOffset: UnsafeMutablePointer<CGPoint>
  ) {}
  open func scrollViewDidEndDragging(_ scrollView: UIScrollView, willDecelerate decelerate: Bool) {}
  open func scrollViewWillBeginDecelerating(_ scrollView: UIScrollView) {}
  open func scrollViewDidEndDecelerating(_ scrollView: UIScrollView) {}
  open func scrollViewDidEndScrollingAnimation(_ scrollView: UIScrollView) {}
  open func scrollViewDidChangeAdjustedContentInset(_ scrollView: UIScrollView) {}
  open func scrollViewShouldScrollToTop(_ scrollView: UIScrollView) -> Bool { true }
  open func scrollViewDidScrollToTop(_ scrollView: UIScrollView) {}
}
