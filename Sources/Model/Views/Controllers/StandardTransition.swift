import FlipbookAnimation
import FlipbookGraphics
import FlipbookRenderTree
import Foundation

/// The transitions of `UIModalTransitionStyle`.
@MainActor final class StandardTransition: SystemTransition {
  private let style: UIModalTransitionStyle
  private let isPresenting: Bool

  init(_ style: UIModalTransitionStyle, isPresenting: Bool) {
    self.style = style
    self.isPresenting = isPresenting
  }

  var pace: Pace? { style == .coverVertical ? .system : nil }

  func transitionDuration(using context: (any UIViewControllerContextTransitioning)?) -> TimeInterval {
    style == .flipHorizontal ? 0.7 : 0.5
  }

  func animateTransition(using context: any UIViewControllerContextTransitioning) {
    let container = context.containerView
    guard let view = context.view(forKey: isPresenting ? .to : .from) else { return context.completeTransition(true) }
    if style == .partialCurl { container.layer.warn("a page curl is not drawn, so the controller dissolves") }
    let center = view.center
    let alpha = view.alpha
    func set(isShown: Bool) {
      switch style {
      case .coverVertical:
        view.center.y = center.y + (isShown ? 0 : container.bounds.maxY - view.untransformedFrame.origin.y)
      case .flipHorizontal: view.isHidden = !isShown
      case .crossDissolve, .partialCurl: view.alpha = isShown ? alpha : 0
      }
    }
    if isPresenting {
      UIView.performWithoutAnimation {
        container.addSubview(view)
        view.layoutIfNeeded()
        set(isShown: false)
      }
    }
    let block = AnimationBlock(.animates, duration: transitionDuration(using: context)) { [self] _ in
      context.completeTransition(!context.transitionWasCancelled)
      if !isPresenting { UIView.performWithoutAnimation { set(isShown: true) } }
    }
    if let pace { block.take(pace) }
    block.run {
      let flip = (isPresenting ? UIView.AnimationOptions.transitionFlipFromRight : .transitionFlipFromLeft).transition
      if style == .flipHorizontal, let flip, let layer = container.superview?.layer,
        let timed = UIView.timedByBlock(flip, for: layer)
      {
        layer.add(timed, forKey: nil)
      }
      set(isShown: isPresenting)
    }
  }
}
