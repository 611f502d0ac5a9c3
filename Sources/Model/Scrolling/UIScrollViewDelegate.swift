import FlipbookRuntime
import FlipbookViews
import Foundation

/// Hears of scrolling and zooming. All its methods are optional.
@preconcurrency @MainActor public protocol UIScrollViewDelegate: AnyObject {
  /// The offset has changed.
  func scrollViewDidScroll(_ scrollView: UIScrollView)
  /// A finger starts to move the content.
  func scrollViewWillBeginDragging(_ scrollView: UIScrollView)
  /// The finger lifts, with a velocity in points a millisecond. The place where the content is to stop can be changed.
  func scrollViewWillEndDragging(
    _ scrollView: UIScrollView, withVelocity velocity: CGPoint, targetContentOffset: UnsafeMutablePointer<CGPoint>)
  /// The finger has lifted.
  func scrollViewDidEndDragging(_ scrollView: UIScrollView, willDecelerate decelerate: Bool)
  /// The content moves on by itself.
  func scrollViewWillBeginDecelerating(_ scrollView: UIScrollView)
  /// It has come to rest.
  func scrollViewDidEndDecelerating(_ scrollView: UIScrollView)
  /// An animated change of the offset has ended.
  func scrollViewDidEndScrollingAnimation(_ scrollView: UIScrollView)
  /// The adjusted insets have changed.
  func scrollViewDidChangeAdjustedContentInset(_ scrollView: UIScrollView)
  /// The subview that zooms.
  func viewForZooming(in scrollView: UIScrollView) -> UIView?
  /// Zooming starts.
  func scrollViewWillBeginZooming(_ scrollView: UIScrollView, with view: UIView?)
  /// The scale has changed.
  func scrollViewDidZoom(_ scrollView: UIScrollView)
  /// Zooming has ended.
  func scrollViewDidEndZooming(_ scrollView: UIScrollView, with view: UIView?, atScale scale: CGFloat)
  /// Never asked: a stage has no status bar to tap.
  func scrollViewShouldScrollToTop(_ scrollView: UIScrollView) -> Bool
  /// Never called.
  func scrollViewDidScrollToTop(_ scrollView: UIScrollView)
}

@_documentation(visibility: internal) extension UIScrollViewDelegate {
  public func scrollViewDidScroll(_ view: UIScrollView) { tellSubclass(self, view) }
  public func scrollViewWillBeginDragging(_ view: UIScrollView) { tellSubclass(self, view) }
  public func scrollViewWillEndDragging(
    _ view: UIScrollView, withVelocity velocity: CGPoint, targetContentOffset: UnsafeMutablePointer<CGPoint>
  ) { tellSubclass(self, view, velocity, targetContentOffset) }
  public func scrollViewDidEndDragging(_ view: UIScrollView, willDecelerate: Bool) {
    tellSubclass(self, view, willDecelerate)
  }
  public func scrollViewWillBeginDecelerating(_ view: UIScrollView) { tellSubclass(self, view) }
  public func scrollViewDidEndDecelerating(_ view: UIScrollView) { tellSubclass(self, view) }
  public func scrollViewDidEndScrollingAnimation(_ view: UIScrollView) { tellSubclass(self, view) }
  public func scrollViewDidChangeAdjustedContentInset(_ view: UIScrollView) { tellSubclass(self, view) }
  public func viewForZooming(in view: UIScrollView) -> UIView? { inSubclass(self, view) }
  public func scrollViewWillBeginZooming(_ view: UIScrollView, with zoomed: UIView?) {
    tellSubclass(self, view, zoomed)
  }
  public func scrollViewDidZoom(_ view: UIScrollView) { tellSubclass(self, view) }
  public func scrollViewDidEndZooming(_ view: UIScrollView, with zoomed: UIView?, atScale: CGFloat) {
    tellSubclass(self, view, zoomed, atScale)
  }
  public func scrollViewShouldScrollToTop(_ view: UIScrollView) -> Bool { inSubclass(self, view) ?? true }
  public func scrollViewDidScrollToTop(_ view: UIScrollView) { tellSubclass(self, view) }
}

/// Gives a scroll view its `delegate`. A member of the class itself could not have another type in a table view.
@_documentation(visibility: internal) @preconcurrency @MainActor public protocol ScrollViewDelegating: UIScrollView {}

extension UIScrollView: ScrollViewDelegating {}

extension ScrollViewDelegating {
  /// Hears of scrolling and zooming.
  public var delegate: (any UIScrollViewDelegate)? {
    get { scrollDelegate }
    set { scrollDelegate = newValue }
  }
}
