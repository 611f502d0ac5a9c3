import FlipbookGraphics
import FlipbookScrolling
import FlipbookSupport
import FlipbookViews
import FlipbookWidgets
import Foundation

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
    willStart: () -> Void = {}, alongside: @escaping () -> Void = {}, completion: @escaping (_ isComplete: Bool) -> Void
  ) {
    let (oldFrame, newFrame) = (old.view.frame, view.frame)
    let isAnimated = animator != nil
    let transition = Transition(
      from: Transition.Party(old, view: { old.view }, initialFrame: { oldFrame }),
      to: Transition.Party(self, view: { self.view }, finalFrame: { newFrame }),
      in: area, isPresenting: isForward, isAnimated: isAnimated)
    let animator = animator ?? SlideTransition(isPush: isForward)
    transition.prepare(animator, interaction)
    container.containerTransition = transition
    // A container that is not on screen tells its children when it comes there.
    let isShown = container.visibility.isShown
    if isShown {
      old.beginAppearanceTransition(false, animated: isAnimated)
      beginAppearanceTransition(true, animated: isAnimated)
    }
    transition.animate { _ in alongside() }
    willStart()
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
    transition.start(animator, interaction)
  }
}
