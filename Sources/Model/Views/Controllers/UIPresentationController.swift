import FlipbookAnimation
import FlipbookRenderTree
import FlipbookRuntime
import Foundation

/// Places a presented controller's view, and adds what goes round it, such as a dimming view.
@preconcurrency @MainActor open class UIPresentationController: NSObject, UIContentContainer {
  // The presented controller keeps this one, and its presenter keeps that.
  private weak var presented: UIViewController?
  weak var presenting: UIViewController?

  /// Holds the views of the presentation, while there is one.
  open internal(set) weak var containerView: UIView?

  /// Has a say in whether a swipe dismisses a sheet.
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

  /// Never called.
  open func traitCollectionDidChange(_ previousTraitCollection: UITraitCollection?) {}
  /// Called when the presented controller would like another size.
  open func preferredContentSizeDidChange(forChildContentContainer container: any UIContentContainer) {}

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

/// Has a say in whether a swipe dismisses a sheet.
@preconcurrency @MainActor public protocol UIAdaptivePresentationControllerDelegate: AnyObject {
  /// Whether it may. By default it may.
  func presentationControllerShouldDismiss(_ presentationController: UIPresentationController) -> Bool
  /// Called as the sheet starts to go.
  func presentationControllerWillDismiss(_ presentationController: UIPresentationController)
  /// Called when it has gone.
  func presentationControllerDidDismiss(_ presentationController: UIPresentationController)
  /// Called when the swipe was refused.
  func presentationControllerDidAttemptToDismiss(_ presentationController: UIPresentationController)
}

@_documentation(visibility: internal) extension UIAdaptivePresentationControllerDelegate {
  public func presentationControllerShouldDismiss(_ controller: UIPresentationController) -> Bool {
    inSubclass(self, controller) ?? true
  }
  public func presentationControllerWillDismiss(_ controller: UIPresentationController) {
    tellSubclass(self, controller)
  }
  public func presentationControllerDidDismiss(_ controller: UIPresentationController) {
    tellSubclass(self, controller)
  }
  public func presentationControllerDidAttemptToDismiss(_ controller: UIPresentationController) {
    tellSubclass(self, controller)
  }
}

/// A controller of the system's that has its own place and transition, such as an alert.
@MainActor package protocol SelfPresenting {
  func makeOwnPresentationController() -> UIPresentationController
  func animator(isPresenting: Bool) -> any UIViewControllerAnimatedTransitioning
}

extension UIViewController {
  func makePresentationController(source: UIViewController) -> UIPresentationController {
    let style = modalPresentationStyle
    if let kept = keptPresentationController { return kept }
    let own =
      style == .custom
      ? transitioningDelegate?.presentationController(
        forPresented: self, presenting: shownBy?.presenter, source: source)
      : nil
    let made = own ?? (self as? any SelfPresenting)?.makeOwnPresentationController() ?? standardPresentationController
    // The delegate may still be set before the controller is presented.
    if style != .custom || own != nil || shownBy != nil { keptPresentationController = made }
    return made
  }

  private var standardPresentationController: UIPresentationController {
    switch modalPresentationStyle {
    case .pageSheet, .formSheet: UISheetPresentationController(presentedViewController: self, presenting: nil)
    case .popover: UIPopoverPresentationController(presentedViewController: self, presenting: nil)
    default: UIPresentationController(presentedViewController: self, presenting: nil)
    }
  }
}
