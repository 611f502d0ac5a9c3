import FlipbookGraphics
import FlipbookScrolling
import FlipbookSupport
import FlipbookViews
import FlipbookWidgets
import Foundation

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
    // A paused animation keeps its completion, also once its stage has gone.
    let end = { [weak context, weak area, weak dimming, weak upper, weak lower] (_: Bool) in
      area?.isUserInteractionEnabled = true
      dimming?.removeFromSuperview()
      UIView.performWithoutAnimation {
        upper?.center = places.upper
        lower?.center = places.lower
      }
      guard let context else { return }
      context.completeTransition(!context.transitionWasCancelled)
    }
    guard context.isInteractive else { return UIView.animate(at: pace, { show(isCovered: isPush) }, completion: end) }
    UIView.animate(
      withDuration: transitionDuration(using: context), delay: 0, options: .curveLinear,
      animations: { show(isCovered: isPush) }, completion: end)
  }
}
