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

/// A container's view. It does the container's own layout, which a subclass's override could otherwise leave out.
final class ContainerView: UIView {
  var onLayout: () -> Void = {}

  override func layoutSubviews() { onLayout() }
}

extension UIViewController {
  /// Gives the controller's view its frame in `area`, of which bars cover `top` and `bottom` beyond the safe area.
  func fit(
    in area: UIView, top: CGFloat = 0, bottom: CGFloat = 0, topIsOpaque: Bool = false, bottomIsOpaque: Bool = false
  ) {
    let safe = area.safeAreaInsets
    let isUnderTop =
      top == 0 || edgesForExtendedLayout.contains(.top) && (!topIsOpaque || extendedLayoutIncludesOpaqueBars)
    let isUnderBottom =
      bottom == 0 || edgesForExtendedLayout.contains(.bottom) && (!bottomIsOpaque || extendedLayoutIncludesOpaqueBars)
    let frame = area.bounds.inset(
      by: UIEdgeInsets(
        top: isUnderTop ? 0 : safe.top + top, left: 0, bottom: isUnderBottom ? 0 : safe.bottom + bottom, right: 0))
    barInsets = UIEdgeInsets(top: isUnderTop ? top : 0, left: 0, bottom: isUnderBottom ? bottom : 0, right: 0)
    view.place(in: Rect(frame))
  }

  /// Takes the place of `old` in `area`, as a transition of `container`'s.
  func replace(
    _ old: UIViewController, in area: UIView, of container: UIViewController, isForward: Bool,
    animator: (any UIViewControllerAnimatedTransitioning)?,
    interaction: (any UIViewControllerInteractiveTransitioning)? = nil,
    alongside: @escaping () -> Void = {}, completion: @escaping (_ isComplete: Bool) -> Void
  ) {
    let (oldFrame, newFrame) = (old.view.frame, view.frame)
    let isAnimated = animator != nil
    let transition = Transition(
      from: Transition.Party(old, view: { old.view }, initialFrame: { oldFrame }),
      to: Transition.Party(self, view: { self.view }, finalFrame: { newFrame }),
      in: area, isPresenting: isForward, isAnimated: isAnimated)
    container.containerTransition = transition
    // A container that is not on screen tells its children when it comes there.
    let isShown = container.visibility.isShown
    if isShown {
      old.beginAppearanceTransition(false, animated: isAnimated)
      beginAppearanceTransition(true, animated: isAnimated)
    }
    transition.animate { _ in alongside() }
    transition.onEnd = { [weak container, unowned transition] isComplete in
      let (gone, staying) = isComplete ? (old, self) : (self, old)
      if isShown, !isComplete {
        gone.beginAppearanceTransition(false, animated: true)
        staying.beginAppearanceTransition(true, animated: true)
      }
      gone.view.removeFromSuperview()
      if staying.view.superview !== area { area.addSubview(staying.view) }
      withExtendedLifetime(transition) {
        container?.containerTransition = nil
        completion(isComplete)
        if isShown { for party in [gone, staying] { party.endAppearanceTransition() } }
        transition.runCompletions()
      }
    }
    transition.start(animator ?? SlideTransition(isPush: isForward), interaction)
  }
}

/// A push or a pop. The upper view slides over the whole width, and the one under it over three tenths of that.
@MainActor final class SlideTransition: SystemTransition {
  private let isPush: Bool

  init(isPush: Bool) { self.isPush = isPush }

  var pace: Pace? { .system }
  func transitionDuration(using context: (any UIViewControllerContextTransitioning)?) -> TimeInterval { 0.35 }

  func animateTransition(using context: any UIViewControllerContextTransitioning) {
    guard let old = context.view(forKey: .from), let new = context.view(forKey: .to) else {
      return context.completeTransition(true)
    }
    let area = context.containerView
    let (upper, lower) = isPush ? (new, old) : (old, new)
    let places = (upper: upper.center, lower: lower.center)
    let dimming = UIView.shape(size: Vector(area.bounds.size), color: UIColor(white: 0, alpha: 0.1))
    func show(isCovered: Bool) {
      upper.center.x = places.upper.x + (isCovered ? 0 : area.bounds.width)
      lower.center.x = places.lower.x - (isCovered ? 0.3 * area.bounds.width : 0)
      dimming.alpha = isCovered ? 1 : 0
    }
    UIView.performWithoutAnimation {
      if isPush { area.addSubview(upper) } else { area.insertSubview(lower, belowSubview: upper) }
      area.insertSubview(dimming, belowSubview: upper)
      new.layoutIfNeeded()
      show(isCovered: !isPush)
    }
    area.isUserInteractionEnabled = false
    let end = { (_: Bool) in
      area.isUserInteractionEnabled = true
      dimming.removeFromSuperview()
      UIView.performWithoutAnimation {
        upper.center = places.upper
        lower.center = places.lower
      }
      context.completeTransition(!context.transitionWasCancelled)
    }
    guard context.isInteractive else { return UIView.animate(at: pace, { show(isCovered: isPush) }, completion: end) }
    UIView.animate(
      withDuration: transitionDuration(using: context), delay: 0, options: .curveLinear,
      animations: { show(isCovered: isPush) }, completion: end)
  }
}
