import FlipbookAnimation
import FlipbookGraphics
import Foundation

// A view's safe area is the part of its superview's that it overlaps. `frame` lets the engine ask what the insets will
// be once its solution has been applied.
extension UIView {
  private static let usualMargins = UIEdgeInsets(top: 8, left: 8, bottom: 8, right: 8)

  func safeArea(framedBy frame: (UIView) -> Rect) -> UIEdgeInsets {
    guard let timeline = layer.timeline, timeline.views.usesSafeArea else {
      return controller?.addedInsets ?? .zero
    }
    var insets = timeline.window?.screenInsets ?? .zero
    var outer = UIView?.none
    for view in sequence(first: self, next: \.superview).reversed() {
      if let scrolling = outer as? any Scrolling {
        if !scrolling.passesSafeArea { insets = .zero }
      } else if let outer {
        insets = insets.overlap(with: frame(view), in: frame(outer).size)
      }
      insets = insets.combined(with: view.controller?.addedInsets ?? .zero, by: +)
      outer = view
    }
    return insets
  }

  func margins(framedBy frame: (UIView) -> Rect) -> UIEdgeInsets {
    var margins = layoutItem?.margins ?? (controller != nil || self is UIStackView ? .zero : Self.usualMargins)
    if let controller, controller.viewRespectsSystemMinimumLayoutMargins {
      margins = margins.combined(
        with: UIEdgeInsets(controller.systemMinimumLayoutMargins, isRightToLeft: false), by: max)
    }
    if insetsLayoutMarginsFromSafeArea { margins = margins.combined(with: safeArea(framedBy: frame), by: +) }
    guard preservesSuperviewLayoutMargins, let superview else { return margins }
    var outer = superview.margins(framedBy: frame).overlap(with: frame(self), in: frame(superview).size)
    if superview is any Scrolling {
      outer.top = 0
      outer.bottom = 0
    }
    return margins.combined(with: outer, by: max)
  }

  func insets(_ kind: UILayoutGuide.Insets, framedBy frame: (UIView) -> Rect) -> UIEdgeInsets {
    switch kind {
    case .safeArea: safeArea(framedBy: frame)
    case .margins: margins(framedBy: frame)
    case .frame: .zero
    }
  }

  func guide(keepingClearOf insets: UILayoutGuide.Insets) -> UILayoutGuide {
    if let guide = item.guides.first(where: { $0.insets == insets }) { return guide }
    let guide = UILayoutGuide()
    guide.insets = insets
    addLayoutGuide(guide)
    return guide
  }

  /// Has this view and all below it lay out by their new insets.
  package func insetsDidChange() {
    for view in viewsInSubtree { view.setNeedsLayout() }
    restartEngines()
  }

  /// Tells the view and its controller if the safe area is not what they last knew.
  func announceSafeArea() {
    let insets = safeAreaInsets
    guard insets != announcedSafeArea else { return }
    announcedSafeArea = insets
    for view in subviews { view.setNeedsLayout() }
    if layoutItem != nil { setNeedsSolving() }
    safeAreaInsetsDidChange()
    layoutMarginsDidChange()
    controller?.viewSafeAreaInsetsDidChange()
  }
}

extension UIEdgeInsets {
  package init(_ insets: NSDirectionalEdgeInsets, isRightToLeft: Bool = false) {
    self.init(
      top: insets.top, left: isRightToLeft ? insets.trailing : insets.leading, bottom: insets.bottom,
      right: isRightToLeft ? insets.leading : insets.trailing)
  }

  package func combined(with other: Self, by combine: (CGFloat, CGFloat) -> CGFloat) -> Self {
    Self(
      top: combine(top, other.top), left: combine(left, other.left), bottom: combine(bottom, other.bottom),
      right: combine(right, other.right))
  }

  /// What these insets of a view of `size` leave for a subview with `frame`.
  fileprivate func overlap(with frame: Rect, in size: Vector) -> Self {
    let gaps = Self(
      top: frame.origin.y, left: frame.origin.x, bottom: size.y - frame.end.y, right: size.x - frame.end.x)
    return combined(with: gaps) { inset, gap in gap > 0 ? max(inset - gap, 0) : inset }
  }
}
