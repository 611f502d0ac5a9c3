import FlipbookAnimation
import FlipbookRenderTree
import Foundation

/// Places a presented controller's view, and adds what goes round it, such as a dimming view.
@preconcurrency @MainActor open class UIPresentationController: NSObject, UIContentContainer {
  // The presented controller keeps this one, and its presenter keeps that.
  private weak var presented: UIViewController?
  weak var presenting: UIViewController?

  /// Holds the views of the presentation, while there is one.
  open internal(set) weak var containerView: UIView?

  /// Never called, since a stage's size is fixed and no swipe dismisses a sheet.
  open weak var delegate: (any UIAdaptivePresentationControllerDelegate)?

  /// Makes a presentation controller.
  public init(presentedViewController: UIViewController, presenting presentingViewController: UIViewController?) {
    presented = presentedViewController
    presenting = presentingViewController
  }

  /// The controller that is shown.
  open var presentedViewController: UIViewController { presented ?? UIViewController() }

  /// The controller that it is shown over.
  open var presentingViewController: UIViewController { presenting ?? UIViewController() }

  /// The view that transitions move. By default the presented controller's.
  open var presentedView: UIView? { presented?.view }

  /// The presented controller's style.
  open var presentationStyle: UIModalPresentationStyle { presented?.modalPresentationStyle ?? .none }

  /// The appearance of the stage.
  open var traitCollection: UITraitCollection { containerView?.traitCollection ?? .current }

  /// Where the presented view ends up. By default it fills the container.
  open var frameOfPresentedViewInContainerView: CGRect { containerView?.bounds ?? .zero }

  /// Whether the presenter's view leaves the screen once it is covered.
  open var shouldRemovePresentersView: Bool { presentationStyle.removesPresenter }

  /// Whether the container fills the stage, and not just the view that defines the context.
  open var shouldPresentInFullscreen: Bool { !presentationStyle.isOverContext }

  /// Zero.
  open var preferredContentSize: CGSize { .zero }

  /// The size for the presented controller, for a subclass's own use. By default `parentSize`.
  open func size(forChildContentContainer container: any UIContentContainer, withParentContainerSize parentSize: CGSize)
    -> CGSize
  { parentSize }

  /// Never called.
  open func viewWillTransition(to size: CGSize, with coordinator: any UIViewControllerTransitionCoordinator) {}

  /// Called before the view comes in.
  open func presentationTransitionWillBegin() {}

  /// Called after that, with false if the transition was cancelled.
  open func presentationTransitionDidEnd(_ completed: Bool) {}

  /// Called before the view goes out.
  open func dismissalTransitionWillBegin() {}

  /// Called after that, with false if the transition was cancelled.
  open func dismissalTransitionDidEnd(_ completed: Bool) {}

  /// Called before the container lays out.
  open func containerViewWillLayoutSubviews() {}

  /// Called after the container has laid out.
  open func containerViewDidLayoutSubviews() {}
}

/// A view controller or a presentation controller.
@preconcurrency @MainActor public protocol UIContentContainer: AnyObject {
  /// The size that it would like.
  var preferredContentSize: CGSize { get }
}

/// Inert: would hear of a change of size class, and of a swipe that dismisses a sheet.
@preconcurrency @MainActor public protocol UIAdaptivePresentationControllerDelegate: AnyObject {}

/// The default style: a card below the safe area's top, over a dimmed presenter.
final class SheetPresentationController: UIPresentationController {
  private let dimming = UIView()

  override var frameOfPresentedViewInContainerView: CGRect {
    super.frameOfPresentedViewInContainerView.inset(
      by: UIEdgeInsets(top: (containerView?.safeAreaInsets.top ?? 0) + 10, left: 0, bottom: 0, right: 0))
  }

  override func presentationTransitionWillBegin() {
    dimming.frame = containerView?.bounds ?? .zero
    dimming.backgroundColor = UIColor(light: UIColor(white: 0, alpha: 0.12), dark: UIColor(white: 0, alpha: 0.48))
    dimming.alpha = 0
    containerView?.addSubview(dimming)
    presentedView?.layer.cornerRadius = 10
    presentedView?.layer.maskedCorners = [.layerMinXMinYCorner, .layerMaxXMinYCorner]
    presentedView?.clipsToBounds = true
    fade(to: 1)
  }

  override func dismissalTransitionWillBegin() { fade(to: 0) }

  private func fade(to alpha: CGFloat) {
    presentedViewController.transitionCoordinator?.animate(alongsideTransition: { [dimming] _ in dimming.alpha = alpha }
    )
  }
}

extension UIViewController {
  func makePresentationController(source: UIViewController) -> UIPresentationController {
    if let kept = keptPresentationController { return kept }
    let own =
      modalPresentationStyle != .custom
      ? nil
      : transitioningDelegate?.presentationController(
        forPresented: self, presenting: shownBy?.presenter, source: source)
    let made =
      own
      ?? (modalPresentationStyle.isSheet
        ? SheetPresentationController(presentedViewController: self, presenting: nil)
        : UIPresentationController(presentedViewController: self, presenting: nil))
    // The style may still change before the controller is presented.
    if own != nil || shownBy != nil { keptPresentationController = made }
    return made
  }
}
