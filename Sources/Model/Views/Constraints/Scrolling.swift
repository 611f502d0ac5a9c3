import FlipbookGraphics
import Foundation

/// A scroll view, which is in a module above this one. Constraints between it and its subviews are about its contents.
@MainActor package protocol Scrolling: UIView {
  var contentSize: CGSize { get }
  var scrollsVertically: Bool { get }
  var isAtTop: Bool { get }
  /// Whether its subviews get its safe area as it is, as pages do. Otherwise they get none.
  var passesSafeArea: Bool { get }
}

extension Scrolling {
  package var contentGuide: UILayoutGuide {
    if let guide = item.guides.first(where: \.isContent) { return guide }
    let guide = UILayoutGuide()
    guide.isContent = true
    guide.identifier = "contentLayoutGuide"
    addLayoutGuide(guide)
    return guide
  }

  package var frameGuide: UILayoutGuide { guide(keepingClearOf: .frame) }

  /// The size that constraints have given the contents, if any are about them.
  package var solvedContentSize: CGSize? { layoutItem?.guides.first(where: \.isContent)?.item.solvedFrame?.size.cgSize }

  package func noteNewOffset() { if layoutItem?.followsOffset == true { setNeedsSolving() } }

  package func noteNewContentSize() { if let solved = solvedContentSize, solved != contentSize { setNeedsSolving() } }
}
