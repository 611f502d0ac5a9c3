import FlipbookAnimation
import FlipbookGraphics
import FlipbookRenderTree
import FlipbookRuntime
import Foundation

/// Hears of a sheet's moves.
@preconcurrency @MainActor
public protocol UISheetPresentationControllerDelegate: UIAdaptivePresentationControllerDelegate {
  /// Called when a finger has moved the sheet to another detent.
  func sheetPresentationControllerDidChangeSelectedDetentIdentifier(
    _ sheetPresentationController: UISheetPresentationController)
}

@_documentation(visibility: internal) extension UISheetPresentationControllerDelegate {
  public func sheetPresentationControllerDidChangeSelectedDetentIdentifier(_ sheet: UISheetPresentationController) {
    tellSubclass(self, sheet)
  }
}

/// A card that rises from the bottom, over a dimmed presenter. A finger can move it between its detents, and away.
open class UISheetPresentationController: UIPresentationController {
  private let look = SheetLook()
  private let pan = SheetPan()

  /// The heights at which the sheet may rest, from the least.
  open var detents: [Detent] = [.large()] { didSet { place() } }
  /// The one at which it rests. By default the first.
  open var selectedDetentIdentifier: Detent.Identifier? { didSet { place() } }
  /// The radius of the top corners. By default 10.
  open var preferredCornerRadius: CGFloat?
  /// Whether a small bar shows at the top.
  open var prefersGrabberVisible = false
  /// Up to which detent the presenter is neither dimmed nor kept from touches. By default it always is.
  open var largestUndimmedDetentIdentifier: Detent.Identifier? { didSet { place() } }
  /// Whether a drag upwards in a scroll view first lifts the sheet to its greatest detent.
  open var prefersScrollingExpandsWhenScrolledToEdge = true
  /// Inert: a stage never turns, and is a phone.
  open var prefersEdgeAttachedInCompactHeight = false, widthFollowsPreferredContentSizeWhenEdgeAttached = false

  /// Each detent with where it puts the card's top.
  private var stops: [(name: Detent.Identifier, top: CGFloat)] {
    guard let context = containerView.map(DetentContext.init) else { return [] }
    func top(_ height: CGFloat) -> CGFloat { context.floor - min(max(height, 0), context.maximumDetentValue) }
    let stops = detents.compactMap { detent in detent.resolvedValue(in: context).map { (detent.identifier, top($0)) } }
    return stops.isEmpty ? [(.large, top(.infinity))] : stops
  }

  private var restingTop: CGFloat { (stops.first { $0.name == selectedDetentIdentifier } ?? stops.first)?.top ?? 0 }
  private var highestTop: CGFloat { stops.map(\.top).min() ?? 0 }

  private var isDimmed: Bool {
    guard let name = largestUndimmedDetentIdentifier else { return true }
    return stops.first { $0.name == name }.map { restingTop < $0.top } ?? (name != .large)
  }

  /// Animates the changes to the detents that `changes` makes.
  open func animateChanges(_ changes: () -> Void) {
    let block = AnimationBlock(.animates, duration: Spring.systemDuration, options: .layoutSubviews)
    block.spring = .system
    block.run(changes)
  }

  /// Has the detents' heights worked out again.
  open func invalidateDetents() { place() }

  /// The container, from the selected detent down.
  open override var frameOfPresentedViewInContainerView: CGRect { SheetLook.frame(in: containerView, from: restingTop) }

  /// Rounds the card, and dims what is behind it.
  open override func presentationTransitionWillBegin() {
    look.show(for: self, cornerRadius: preferredCornerRadius)
    look.fade(to: isDimmed ? 1 : 0, for: self)
    look.dimming.onTap = { [weak self] in self?.swipeAway() }
    if prefersGrabberVisible, let presentedView { look.addGrabber(to: presentedView) }
    pan.takesOverScrolling = { [weak self] in self?.takesOver($0, movingDown: $1) ?? false }
    pan.onReport = { [weak self] in self?.follow($0) }
    presentedView?.addGestureRecognizer(pan)
  }

  /// Takes the dimming away.
  open override func dismissalTransitionWillBegin() { look.fade(to: 0, for: self) }

  /// Gives the view back as it was.
  open override func dismissalTransitionDidEnd(_ completed: Bool) {
    if completed { pan.view?.removeGestureRecognizer(pan) }
  }

  var letsTouchesThrough: Bool { !isDimmed }

  private func place() {
    guard containerView != nil else { return }
    presentedView?.frame = frameOfPresentedViewInContainerView
    look.dimming.alpha = isDimmed ? 1 : 0
  }

  // MARK: Dragging

  private func takesOver(_ scrolling: any Scrolling, movingDown: Bool) -> Bool {
    scrolling.isAtTop && (movingDown || prefersScrollingExpandsWhenScrolledToEdge && restingTop > highestTop)
  }

  private func follow(_ state: UIGestureRecognizer.State) {
    guard let containerView, let lowestTop = stops.map(\.top).max() else { return }
    let top = max(restingTop + pan.translation(in: containerView).y, highestTop)
    guard state == .ended || state == .cancelled else {
      // Below its least detent the card keeps its size.
      presentedView?.frame = SheetLook.frame(in: containerView, from: min(top, lowestTop)).offsetBy(
        dx: 0, dy: max(top - lowestTop, 0))
      return
    }
    // Where the card would come to rest, if it were flung like a scroll view that slows quickly.
    let aim = top + pan.velocity(in: containerView).y * 0.1
    if aim > (lowestTop + containerView.bounds.height) / 2, swipeAway() { return }
    let before = restingTop
    animateChanges { selectedDetentIdentifier = stops.min { abs($0.top - aim) < abs($1.top - aim) }?.name }
    guard restingTop != before else { return }
    (delegate as? any UISheetPresentationControllerDelegate)?
      .sheetPresentationControllerDidChangeSelectedDetentIdentifier(self)
  }

  /// Returns whether the sheet goes.
  @discardableResult private func swipeAway() -> Bool {
    guard !presentedViewController.isModalInPresentation, delegate?.presentationControllerShouldDismiss(self) != false
    else {
      delegate?.presentationControllerDidAttemptToDismiss(self)
      return false
    }
    delegate?.presentationControllerWillDismiss(self)
    presentingViewController.dismiss(animated: true) { [self, delegate] in
      delegate?.presentationControllerDidDismiss(self)
    }
    return true
  }
}

/// Begins for a drag up or down, unless that is a scroll view's.
private final class SheetPan: UIPanGestureRecognizer, UIGestureRecognizerDelegate {
  var takesOverScrolling: (any Scrolling, _ isMovingDown: Bool) -> Bool = { _, _ in false }

  init() {
    super.init(target: nil, action: nil)
    delegate = self
  }

  func gestureRecognizerShouldBegin(_ gestureRecognizer: UIGestureRecognizer) -> Bool {
    let moved = translation(in: nil)
    let scrolling = touchedView?.viewsUpwards.compactMap { $0 as? any Scrolling }.first(where: \.scrollsVertically)
    return abs(moved.y) > abs(moved.x) && scrolling.map { takesOverScrolling($0, moved.y > 0) } ?? true
  }

  override func shouldBeRequiredToFail(by other: UIGestureRecognizer) -> Bool {
    other is UIPanGestureRecognizer && other.view is any Scrolling && other.view !== view?.superview
  }
}

/// Inert: a popover is never shown with an arrow.
public struct UIPopoverArrowDirection: OptionSet, Sendable {
  /// The directions' bits.
  public let rawValue: UInt
  /// Makes directions from their bits.
  public init(rawValue: UInt) { self.rawValue = rawValue }
  /// One direction, or all.
  public static let up = Self(rawValue: 1), down = Self(rawValue: 2), left = Self(rawValue: 4),
    right = Self(rawValue: 8), any = Self(rawValue: 15)
}

/// Adds nothing, since a popover is shown as a sheet.
public protocol UIPopoverPresentationControllerDelegate: UIAdaptivePresentationControllerDelegate {}

/// As on a phone, a popover is shown as a large sheet.
open class UIPopoverPresentationController: UIPresentationController {
  private let look = SheetLook()
  /// Inert: what a popover would point at.
  open var sourceView: UIView?, sourceRect = CGRect.null, barButtonItem: NSObject?
  /// Inert: how it would look.
  open var permittedArrowDirections = UIPopoverArrowDirection.any, backgroundColor: UIColor?

  /// That of a large sheet.
  open override var frameOfPresentedViewInContainerView: CGRect {
    guard let context = containerView.map(DetentContext.init) else { return .zero }
    return SheetLook.frame(in: containerView, from: context.floor - context.maximumDetentValue)
  }

  /// Rounds the card, and dims what is behind it.
  open override func presentationTransitionWillBegin() {
    look.show(for: self, cornerRadius: nil)
    look.fade(to: 1, for: self)
  }

  /// Takes the dimming away.
  open override func dismissalTransitionWillBegin() { look.fade(to: 0, for: self) }
}

/// Darkens what a presentation covers.
package final class DimmingView: UIView {
  package var onTap: (() -> Void)?

  package override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent?) {
    if touches.contains(where: { $0.tapCount > 0 }) { onTap?() }
  }
}

@MainActor private final class SheetLook {
  let dimming = DimmingView()

  static func frame(in container: UIView?, from top: CGFloat) -> CGRect {
    container?.bounds.inset(by: UIEdgeInsets(top: top, left: 0, bottom: 0, right: 0)) ?? .zero
  }

  func show(for controller: UIPresentationController, cornerRadius: CGFloat?) {
    dimming.frame = controller.containerView?.bounds ?? .zero
    dimming.backgroundColor = UIColor(light: UIColor(white: 0, alpha: 0.12), dark: UIColor(white: 0, alpha: 0.48))
    dimming.alpha = 0
    controller.containerView?.addSubview(dimming)
    controller.containerView?.traitOverrides.userInterfaceLevel = .elevated
    controller.presentedView?.layer.cornerRadius = cornerRadius ?? 10
    controller.presentedView?.layer.maskedCorners = [.layerMinXMinYCorner, .layerMaxXMinYCorner]
    controller.presentedView?.clipsToBounds = true
  }

  func addGrabber(to card: UIView) {
    let grabber = UIView(frame: CGRect(x: card.bounds.midX - 18, y: 5, width: 36, height: 5))
    grabber.backgroundColor = .tertiaryLabel
    grabber.layer.cornerRadius = 2.5
    grabber.layer.zPosition = 1
    grabber.autoresizingMask = [.flexibleLeftMargin, .flexibleRightMargin]
    card.addSubview(grabber)
  }

  func fade(to alpha: CGFloat, for controller: UIPresentationController) {
    controller.presentedViewController.transitionCoordinator?.animate { [dimming] _ in dimming.alpha = alpha }
  }
}
