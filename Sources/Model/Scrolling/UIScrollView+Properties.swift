import FlipbookViews
import Foundation

extension UIScrollView: PropertyListing {
  package static let listedProperties = [
    ViewProperty("contentOffset", \UIScrollView.contentOffset),
    ViewProperty("contentSize", \UIScrollView.contentSize),
    ViewProperty("contentInset", \UIScrollView.contentInset),
    ViewProperty("zoomScale", \UIScrollView.zoomScale),
    ViewProperty("isScrollEnabled", \UIScrollView.isScrollEnabled),
    ViewProperty("isPagingEnabled", \UIScrollView.isPagingEnabled),
  ]
}
