import FlipbookAnimation
import FlipbookGraphics
import FlipbookSupport
import Foundation

/// Owns a view, hears when that appears and lays out, and holds or presents other controllers.
///
/// As with a view, all that is open on iOS is here, and the workings are in the files beside this one.
@preconcurrency @MainActor open class UIViewController: UIResponder, UIContentContainer {
  private var ownView: UIView?
  package internal(set) var visibility = Visibility()
  /// The presentation that shows this controller, and the one that this controller has started.
  weak var shownBy: Presentation?
  var presentation: Presentation?
  var keptPresentationController: UIPresentationController?
  /// The push, the pop or the change of tab that this controller, as their container, has under way.
  package var containerTransition: Transition?
  /// What the bars of its container cover of its view.
  package var barInsets = UIEdgeInsets.zero { didSet { if barInsets != oldValue { addedInsetsDidChange() } } }
  /// Its items in its containers' bars, by their classes, which are in a module above this one.
  package var barItems: [ObjectIdentifier: NSObject] = [:]

  /// Makes a controller. There are no nibs, so a name gets a warning.
  public init(nibName nibNameOrNil: String?, bundle nibBundleOrNil: Bundle?) {
    if let nibNameOrNil {
      Timeline.current.warn("the nib '\(nibNameOrNil)' cannot be loaded, so the view of \(Self.self) starts empty")
    }
  }

  /// Makes a controller.
  public override convenience init() { self.init(nibName: nil, bundle: nil) }

  // This lets `T()` and `T(nibName:bundle:)` reach a subclass's initialisers: see `Constructible`.
  @_silgen_name("flipbook_controller_make") @usableFromInline convenience init(
    forMakeWith name: String?, _ bundle: Bundle?
  ) {
    self.init(nibName: name, bundle: bundle)
  }

  /// There are no archives to decode, so this fails.
  public required init?(coder: NSCoder) { nil }

  // MARK: The view

  /// The view, which is loaded when it is first asked for.
  open var view: UIView! {
    get {
      loadViewIfNeeded()
      return ownView
    }
    set {
      ownView?.controller = nil
      ownView = newValue
      newValue?.controller = self
      newValue?.inheritTraits()
    }
  }

  /// The view, if it has been loaded.
  open var viewIfLoaded: UIView? { ownView }

  /// Whether it has.
  open var isViewLoaded: Bool { ownView != nil }

  /// Sets ``view``. By default to an empty one of the screen's size.
  open func loadView() {
    view = UIView(frame: Timeline.current.root?.bounds ?? .zero)
    ownView?.autoresizingMask = [.flexibleWidth, .flexibleHeight]
  }

  /// Loads the view, if that has not been done.
  open func loadViewIfNeeded() {
    guard ownView == nil else { return }
    loadView()
    if ownView == nil {
      Timeline.current.fail(.invalid(ViewFault.viewNotLoaded(controller: "\(Self.self)")))
      view = UIView()
    }
    viewDidLoad()
  }

  /// Called once the view has been loaded.
  open func viewDidLoad() {}

  /// Called before the view comes on screen.
  open func viewWillAppear(_ animated: Bool) {}

  /// Called once the view is in its place, before its first layout there.
  open func viewIsAppearing(_ animated: Bool) {}

  /// Called when the view is on screen, and any transition has ended.
  open func viewDidAppear(_ animated: Bool) {}

  /// Called before the view leaves the screen.
  open func viewWillDisappear(_ animated: Bool) {}

  /// Called when it has left.
  open func viewDidDisappear(_ animated: Bool) {}

  /// Called before the view lays out its subviews.
  open func viewWillLayoutSubviews() {}

  /// Called after the view has laid out its subviews.
  open func viewDidLayoutSubviews() {}

  /// Called in place of the view's `updateConstraints()`, which it calls.
  open func updateViewConstraints() { ownView?.updateConstraints() }

  /// Called when the view's safe area has changed.
  open func viewSafeAreaInsetsDidChange() {}

  /// Makes the view's safe area smaller.
  open var additionalSafeAreaInsets = UIEdgeInsets.zero {
    didSet { addedInsetsDidChange() }
  }

  var addedInsets: UIEdgeInsets { additionalSafeAreaInsets.combined(with: barInsets, by: +) }

  private func addedInsetsDidChange() {
    (ownView?.layer.governingTimeline ?? .current).views.usesSafeArea = true
    ownView?.insetsDidChange()
  }

  /// What lies above the view's safe area.
  open var topLayoutGuide: any UILayoutSupport { BarGuide.of(view, isAbove: true) }

  /// What lies below it.
  open var bottomLayoutGuide: any UILayoutSupport { BarGuide.of(view, isAbove: false) }

  /// The least margins of the view: 16 points at each side, or 20 on a wide phone.
  open var systemMinimumLayoutMargins: NSDirectionalEdgeInsets {
    let side: CGFloat = ownView?.layer.governingTimeline.root?.bounds.width ?? 0 >= 414 ? 20 : 16
    return NSDirectionalEdgeInsets(top: 0, leading: side, bottom: 0, trailing: side)
  }

  /// Whether the view has at least those margins.
  open var viewRespectsSystemMinimumLayoutMargins = true { didSet { ownView?.insetsDidChange() } }

  /// The traits of the stage, with the overrides that the controller has or inherits.
  open var traitCollection: UITraitCollection {
    UITraitCollection((ownView?.layer.governingTimeline ?? .current).views.traits.applying(forcedTraits))
  }

  /// Gives the controller, its children and their views traits of their own.
  open var traitOverrides = UITraitOverrides() { didSet { ownView?.inheritTraits() } }

  /// Gives the controller, its children and their views an appearance of their own.
  open var overrideUserInterfaceStyle = UIUserInterfaceStyle.unspecified { didSet { ownView?.inheritTraits() } }

  /// The view's superview.
  open override var next: UIResponder? { ownView?.superview ?? parent }

  // MARK: Children

  /// The controllers whose views are part of this one's.
  open private(set) var children: [UIViewController] = []

  /// The controller that has this one as a child.
  open private(set) weak var parent: UIViewController?

  /// Whether the controller is between ``willMove(toParent:)`` and ``didMove(toParent:)``, on its way in or out.
  open private(set) var isMovingToParent = false, isMovingFromParent = false

  /// Adds a child. Add its view yourself, and then call its ``didMove(toParent:)``.
  open func addChild(_ childController: UIViewController) {
    guard childController.parent !== self else { return }
    guard !sequence(first: self, next: \.parent).contains(childController) else {
      return Timeline.current.fail(.invalid(ViewFault.ownChild(controller: "\(type(of: childController))")))
    }
    childController.removeFromParent()
    childController.willMove(toParent: self)
    children.append(childController)
    childController.parent = self
    childController.ownView?.inheritTraits()
  }

  /// Takes the controller from its parent. Call ``willMove(toParent:)`` with `nil`, and remove the view, first.
  open func removeFromParent() {
    guard let old = parent else { return }
    parent = nil
    old.children.removeAll { $0 === self }
    didMove(toParent: nil)
  }

  /// Called before the parent changes.
  open func willMove(toParent parent: UIViewController?) {
    isMovingToParent = parent != nil
    isMovingFromParent = parent == nil
  }

  /// Called after the parent has changed.
  open func didMove(toParent parent: UIViewController?) {
    isMovingToParent = false
    isMovingFromParent = false
  }

  /// Whether the children appear and disappear with this controller and with their views.
  open var shouldAutomaticallyForwardAppearanceMethods: Bool { true }

  /// Calls ``viewWillAppear(_:)`` or ``viewWillDisappear(_:)``, here and in the children.
  open func beginAppearanceTransition(_ isAppearing: Bool, animated: Bool) {
    beginAppearing(isAppearing, animated: animated)
  }

  /// Calls ``viewDidAppear(_:)`` or ``viewDidDisappear(_:)``, to match.
  open func endAppearanceTransition() { endAppearing() }

  /// Replaces one child's view by another's, with the animations and the transition that are given.
  open func transition(
    from fromViewController: UIViewController, to toViewController: UIViewController, duration: TimeInterval,
    options: UIView.AnimationOptions = [], animations: (() -> Void)?, completion: ((Bool) -> Void)? = nil
  ) {
    guard let container = fromViewController.view.superview else {
      return Timeline.current.fail(
        .invalid(ViewFault.noPlaceForTransition(controller: "\(type(of: fromViewController))")))
    }
    fromViewController.beginAppearanceTransition(false, animated: duration > 0)
    toViewController.beginAppearanceTransition(true, animated: duration > 0)
    container.addSubview(toViewController.view)
    if options.transition != nil { fromViewController.view.removeFromSuperview() }
    UIView.transition(
      with: container, duration: duration, options: options.union(.allowAnimatedContent), animations: animations
    ) { finished in
      fromViewController.view.removeFromSuperview()
      fromViewController.endAppearanceTransition()
      toViewController.endAppearanceTransition()
      completion?(finished)
    }
  }

  /// The size that the controller would like, of which its parent and its presentation controller are told.
  open var preferredContentSize = CGSize.zero {
    didSet {
      guard preferredContentSize != oldValue else { return }
      parent?.preferredContentSizeDidChange(forChildContentContainer: self)
      if shownBy != nil { keptPresentationController?.preferredContentSizeDidChange(forChildContentContainer: self) }
    }
  }

  /// Called when a child would like another size.
  open func preferredContentSizeDidChange(forChildContentContainer container: any UIContentContainer) {}

  // MARK: Presenting

  /// What this controller covers when it is presented. `automatic`, the default, reads back as `pageSheet`.
  open var modalPresentationStyle = UIModalPresentationStyle.pageSheet {
    didSet {
      if modalPresentationStyle == .automatic { modalPresentationStyle = .pageSheet }
      if modalPresentationStyle != oldValue, shownBy == nil { keptPresentationController = nil }
    }
  }

  /// How it comes and goes, without a ``transitioningDelegate``.
  open var modalTransitionStyle = UIModalTransitionStyle.coverVertical

  /// Gives the transitions by which it comes and goes.
  open weak var transitioningDelegate: (any UIViewControllerTransitioningDelegate)?

  /// Whether what is presented over the current context covers just this controller's view.
  open var definesPresentationContext = false

  /// The controller that this one, or one that holds it, has presented.
  open var presentedViewController: UIViewController? { presentation?.presented ?? parent?.presentedViewController }

  /// The controller that has presented this one, or one that holds it.
  open var presentingViewController: UIViewController? { shownBy?.presenter ?? parent?.presentingViewController }

  /// What places this controller's view when it is presented.
  open var presentationController: UIPresentationController? { makePresentationController(source: self) }

  /// The same, if the style is `pageSheet` or `formSheet`.
  open var sheetPresentationController: UISheetPresentationController? {
    presentationController as? UISheetPresentationController
  }

  /// The same, if the style is `popover`.
  open var popoverPresentationController: UIPopoverPresentationController? {
    presentationController as? UIPopoverPresentationController
  }

  /// Whether the controller is on its way in.
  open var isBeingPresented: Bool { shownBy?.transition?.isPresenting == true }

  /// Whether it is on its way out.
  open var isBeingDismissed: Bool { shownBy?.transition?.isPresenting == false }

  /// The transition that this controller takes part in, if one is under way.
  open var transitionCoordinator: (any UIViewControllerTransitionCoordinator)? {
    containerTransition ?? presentation?.transition ?? shownBy?.transition ?? parent?.transitionCoordinator
  }

  /// Shows a controller over this one.
  open func present(_ viewControllerToPresent: UIViewController, animated flag: Bool, completion: (() -> Void)? = nil) {
    Presentation.start(viewControllerToPresent, from: self, animated: flag, completion: completion)
  }

  /// Takes away what this controller has presented, or else this controller.
  open func dismiss(animated flag: Bool, completion: (() -> Void)? = nil) {
    let holders = Array(sequence(first: self, next: \.parent))
    guard let ending = holders.lazy.compactMap(\.presentation).first ?? holders.lazy.compactMap(\.shownBy).first else {
      return completion?() ?? ()
    }
    ending.dismiss(animated: flag, completion: completion)
  }

  /// Pushes a controller, in a navigation controller, and else presents it.
  open func show(_ vc: UIViewController, sender: Any?) {
    if let parent { parent.show(vc, sender: sender) } else { present(vc, animated: true) }
  }

  /// The same, as on a phone.
  open func showDetailViewController(_ vc: UIViewController, sender: Any?) { show(vc, sender: sender) }

  /// Whether a swipe leaves the controller's sheet where it is.
  open var isModalInPresentation = false

  // MARK: Bars

  /// What its containers' bars call it.
  open var title: String? {
    didSet { for case let item as any TitleShowing in barItems.values { item.title = title } }
  }
  /// The bars that its view reaches under.
  open var edgesForExtendedLayout = UIRectEdge.all { didSet { parent?.viewIfLoaded?.setNeedsLayout() } }
  /// Whether it reaches under bars that are not translucent too.
  open var extendedLayoutIncludesOpaqueBars = false { didSet { parent?.viewIfLoaded?.setNeedsLayout() } }
  /// Whether the tab bar goes away while this controller is on a navigation controller's stack.
  open var hidesBottomBarWhenPushed = false

  private var editing = false
  /// Whether the controller is in its editing mode.
  open var isEditing: Bool {
    get { editing }
    set { setEditing(newValue, animated: false) }
  }

  /// Enters or leaves the editing mode.
  open func setEditing(_ editing: Bool, animated: Bool) {
    self.editing = editing
    for case let item as any EditingShowing in barItems.values { item.show(isEditing: editing) }
  }

  // MARK: Inert, since a stage has no status bar and never turns

  /// Inert: there is no status bar.
  open var modalPresentationCapturesStatusBarAppearance = false

  /// Never asked.
  open var preferredStatusBarStyle: UIStatusBarStyle { .default }

  /// Never asked.
  open var prefersStatusBarHidden: Bool { false }

  /// Never asked.
  open var preferredStatusBarUpdateAnimation: UIStatusBarAnimation { .fade }

  /// Never asked.
  open var childForStatusBarStyle: UIViewController? { nil }

  /// Never asked.
  open var childForStatusBarHidden: UIViewController? { nil }

  /// Never asked.
  open var supportedInterfaceOrientations: UIInterfaceOrientationMask { .allButUpsideDown }

  /// Never asked.
  open var preferredInterfaceOrientationForPresentation: UIInterfaceOrientation { .portrait }

  /// Never asked.
  open var shouldAutorotate: Bool { true }

  /// Does nothing.
  open func setNeedsStatusBarAppearanceUpdate() {}

  /// Never called.
  open func viewWillTransition(to size: CGSize, with coordinator: any UIViewControllerTransitionCoordinator) {}

  /// Never called.
  open func willTransition(
    to newCollection: UITraitCollection, with coordinator: any UIViewControllerTransitionCoordinator
  ) {}
  /// Never asked.
  open var prefersHomeIndicatorAutoHidden: Bool { false }
  /// Never asked.
  open var childForHomeIndicatorAutoHidden: UIViewController? { nil }
  /// Never asked.
  open var childForScreenEdgesDeferringSystemGestures: UIViewController? { nil }
  /// Never called.
  open func didReceiveMemoryWarning() {}
}

/// An item of a bar that takes its controller's title.
@MainActor package protocol TitleShowing: AnyObject {
  var title: String? { get set }
}

/// An item of a bar that shows whether its controller is editing.
@MainActor package protocol EditingShowing {
  func show(isEditing: Bool)
}
