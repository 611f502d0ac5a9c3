import FlipbookAnimation
import FlipbookGraphics
import FlipbookSupport
import FlipbookTypesetting
import FlipbookViews
import FlipbookWidgets
import Foundation

/// A button of an alert.
@preconcurrency @MainActor open class UIAlertAction: NSObject {
  /// Plain; bold and set apart; or red.
  public enum Style: Int, Sendable { case `default`, cancel, destructive }

  /// What it was made with.
  public let title: String?, style: Style
  let handler: ((UIAlertAction) -> Void)?
  weak var button: UIControl?
  /// Whether it can be tapped.
  open var isEnabled = true { didSet { button?.isEnabled = isEnabled } }
  /// Inert text for assistive technology.
  open var accessibilityLabel: String?, accessibilityIdentifier: String?

  /// Makes an action. `handler` runs once the alert has gone.
  public init(title: String?, style: Style, handler: ((UIAlertAction) -> Void)? = nil) {
    self.title = title
    self.style = style
    self.handler = handler
  }
}

/// An alert in the middle of the screen, or a sheet of actions at its bottom.
open class UIAlertController: UIViewController, SelfPresenting {
  /// Where it shows.
  public enum Style: Int, Sendable { case actionSheet, alert }

  /// Where it shows.
  open private(set) var preferredStyle = Style.alert
  /// The text below the title.
  open var message: String?
  /// The buttons.
  open private(set) var actions: [UIAlertAction] = []
  /// The one that is bold, in place of the one that cancels.
  open var preferredAction: UIAlertAction?
  /// The fields below the message.
  open private(set) var textFields: [UITextField]?

  /// Makes an alert with no buttons.
  public convenience init(title: String?, message: String?, preferredStyle: Style) {
    self.init(nibName: nil, bundle: nil)
    self.title = title
    self.message = message
    self.preferredStyle = preferredStyle
    modalPresentationStyle = .custom
  }

  /// Adds a button.
  open func addAction(_ action: UIAlertAction) {
    guard action.style != .cancel || cancelAction == nil else {
      return Timeline.current.fail(.invalid(NavigationFault.secondCancelAction))
    }
    actions.append(action)
  }

  /// Adds a field.
  open func addTextField(configurationHandler: ((UITextField) -> Void)? = nil) {
    let field = UITextField()
    field.borderStyle = .roundedRect
    field.font = .systemFont(ofSize: 13)
    textFields = (textFields ?? []) + [field]
    configurationHandler?(field)
  }

  /// Makes the view.
  open override func loadView() { view = AlertView() }

  var cancelAction: UIAlertAction? { actions.first { $0.style == .cancel } }

  func choose(_ action: UIAlertAction) { presentingViewController?.dismiss(animated: true) { action.handler?(action) } }

  package func makeOwnPresentationController() -> UIPresentationController {
    AlertPresentation(presentedViewController: self, presenting: nil)
  }

  package func animator(isPresenting: Bool) -> any UIViewControllerAnimatedTransitioning {
    AlertTransition(isPresenting: isPresenting, slides: preferredStyle == .actionSheet)
  }
}

private final class AlertPresentation: UIPresentationController {
  private let dimming = DimmingView()
  private var alert: UIAlertController? { presentedViewController as? UIAlertController }

  override var frameOfPresentedViewInContainerView: CGRect {
    guard let containerView, let size = presentedView?.bounds.size else { return .zero }
    let room = containerView.bounds.inset(by: containerView.safeAreaInsets)
    let top =
      alert?.preferredStyle == .alert
      ? room.midY - size.height / 2 : min(room.maxY, containerView.bounds.maxY - 8) - size.height
    return CGRect(origin: CGPoint(x: room.midX - size.width / 2, y: top.rounded()), size: size)
  }

  override func presentationTransitionWillBegin() {
    guard let containerView, let alert else { return }
    (presentedView as? AlertView)?.show(alert, within: containerView.bounds.width)
    dimming.frame = containerView.bounds
    dimming.backgroundColor = UIColor(light: UIColor(white: 0, alpha: 0.2), dark: UIColor(white: 0, alpha: 0.48))
    dimming.alpha = 0
    dimming.onTap = { [weak alert] in
      if alert?.preferredStyle == .actionSheet { alert?.cancelAction.map { alert?.choose($0) } }
    }
    containerView.addSubview(dimming)
    alert.transitionCoordinator?.animate { [dimming] _ in dimming.alpha = 1 }
  }

  override func dismissalTransitionWillBegin() {
    alert?.transitionCoordinator?.animate { [dimming] _ in dimming.alpha = 0 }
  }
}

/// An alert shrinks into place as it fades in, and only fades out. A sheet slides.
@MainActor private final class AlertTransition: SystemTransition {
  private let isPresenting: Bool
  private let slides: Bool

  init(isPresenting: Bool, slides: Bool) {
    self.isPresenting = isPresenting
    self.slides = slides
  }

  var pace: Pace? { .rows }
  func transitionDuration(using context: (any UIViewControllerContextTransitioning)?) -> TimeInterval {
    Pace.rows.duration
  }

  func animateTransition(using context: any UIViewControllerContextTransitioning) {
    guard let view = context.view(forKey: isPresenting ? .to : .from) else { return context.completeTransition(true) }
    let below = CGAffineTransform(translationX: 0, y: context.containerView.bounds.maxY - view.frame.minY)
    func set(isShown: Bool) {
      view.alpha = isShown || slides ? 1 : 0
      view.transform =
        isShown ? .identity : (slides ? below : (isPresenting ? CGAffineTransform(scaleX: 1.2, y: 1.2) : .identity))
    }
    if isPresenting {
      UIView.performWithoutAnimation {
        context.containerView.addSubview(view)
        view.layoutIfNeeded()
        set(isShown: false)
      }
    }
    UIView.animate(at: pace) {
      set(isShown: isPresenting)
    } completion: { _ in
      context.completeTransition(true)
      set(isShown: true)
    }
  }
}
