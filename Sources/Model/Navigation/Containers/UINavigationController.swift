import FlipbookAnimation
import FlipbookGraphics
import FlipbookScrolling
import FlipbookSupport
import FlipbookViews
import Foundation

/// Holds a stack of controllers, and shows the top one under a navigation bar.
open class UINavigationController: UIViewController {
  /// Which way a transition goes.
  public enum Operation: Int, Sendable { case none, push, pop }
  /// How long a bar takes to slide in or out.
  public nonisolated static let hideShowBarDuration: CGFloat = 0.2

  private var stack: [UIViewController] = []
  /// The stack that is on screen, which differs while a change waits for a transition to end.
  private var shownStack: [UIViewController] = []
  private var waitsAnimated = false
  /// Whether a transition is being set up. Code of the user's runs meanwhile, and may lay out or push.
  private var isPreparing = false
  private var isBusy: Bool { isPreparing || containerTransition != nil }
  private let area = UIView()
  private let edgePan = BackSwipe()
  private var swipe: UIPercentDrivenInteractiveTransition?
  private lazy var watcher = ScrollWatcher { [unowned self] in placeBars() }
  private var hidden = (navigationBar: false, toolbar: true)
  private var barClass = UINavigationBar.self

  /// The bar at the top.
  open private(set) lazy var navigationBar: UINavigationBar = barClass.init(
    frame: CGRect(x: 0, y: 0, width: Timeline.current.root?.bounds.width ?? 0, height: 44))
  /// The bar at the bottom, which is hidden at first.
  open private(set) lazy var toolbar: UIToolbar! = UIToolbar()
  /// Hears of pushes and pops, and may animate them.
  open weak var delegate: (any UINavigationControllerDelegate)?
  /// The swipe from the left edge that pops.
  open var interactivePopGestureRecognizer: UIGestureRecognizer? { edgePan }

  /// Makes a controller with an empty stack.
  public override init(nibName nibNameOrNil: String?, bundle nibBundleOrNil: Bundle?) {
    super.init(nibName: nibNameOrNil, bundle: nibBundleOrNil)
  }

  /// Makes one with a controller on its stack.
  public init(rootViewController: UIViewController) {
    super.init(nibName: nil, bundle: nil)
    pushViewController(rootViewController, animated: false)
  }

  /// Makes one whose navigation bar is of a class of your own.
  public init(navigationBarClass: AnyClass?, toolbarClass: AnyClass?) {
    barClass = navigationBarClass as? UINavigationBar.Type ?? UINavigationBar.self
    super.init(nibName: nil, bundle: nil)
    if let toolbarClass = toolbarClass as? UIToolbar.Type { toolbar = toolbarClass.init(frame: .zero) }
  }

  /// There are no archives to decode, so this fails.
  public required init?(coder: NSCoder) { nil }

  // MARK: The stack

  /// The stack, from the bottom.
  open var viewControllers: [UIViewController] {
    get { stack }
    set { setViewControllers(newValue, animated: false) }
  }
  /// The top of the stack.
  open var topViewController: UIViewController? { stack.last }
  /// What that has presented, or else itself.
  open var visibleViewController: UIViewController? { presentedViewController ?? topViewController }

  /// Replaces the stack. It looks like a pop if the new top was on the old stack, and else like a push.
  open func setViewControllers(_ viewControllers: [UIViewController], animated: Bool) {
    change(to: viewControllers, animated: animated)
  }
  /// Slides a controller in over the top one.
  open func pushViewController(_ viewController: UIViewController, animated: Bool) {
    change(to: stack + [viewController], animated: animated)
  }
  /// Slides the top controller away, unless it is the only one.
  @discardableResult open func popViewController(animated: Bool) -> UIViewController? {
    pop(leaving: stack.count - 1, animated: animated)?.first
  }
  /// Takes away all above a controller.
  @discardableResult open func popToViewController(_ viewController: UIViewController, animated: Bool)
    -> [UIViewController]?
  {
    guard let index = stack.firstIndex(of: viewController) else {
      Timeline.current.fail(.invalid(NavigationFault.notOnStack))
      return nil
    }
    return pop(leaving: index + 1, animated: animated)
  }
  /// Takes away all but the first.
  @discardableResult open func popToRootViewController(animated: Bool) -> [UIViewController]? {
    pop(leaving: 1, animated: animated)
  }
  /// Pushes.
  open override func show(_ vc: UIViewController, sender: Any?) { pushViewController(vc, animated: true) }

  private func pop(leaving count: Int, animated: Bool) -> [UIViewController]? {
    guard (1..<max(stack.count, 1)).contains(count) else { return nil }
    defer { change(to: Array(stack.prefix(count)), animated: animated) }
    return Array(stack.dropFirst(count))
  }

  private func change(to new: [UIViewController], animated: Bool) {
    guard Set(new).count == new.count, !new.contains(where: { $0 is UINavigationController }) else {
      return Timeline.current.fail(.invalid(NavigationFault.badStack))
    }
    for gone in stack where !new.contains(gone) {
      gone.willMove(toParent: nil)
      if !shownStack.contains(gone) { gone.removeFromParent() }
    }
    stack = new
    new.forEach(addChild)
    waitsAnimated = animated
    if isViewLoaded { showStack() } else { navigationBar.items = new.map(\.navigationItem) }
  }

  private func showStack() {
    guard !isBusy, stack != shownStack else { return }
    let (before, after) = (shownStack, stack)
    shownStack = after
    let isPush = after.last.map(before.contains) != true
    guard let old = before.last, let new = after.last, old !== new else { return replaceAtOnce(before) }
    let animated = waitsAnimated && view.window != nil && UIView.areAnimationsEnabled
    isPreparing = true
    new.loadViewIfNeeded()
    navigationBar.prepare(for: after.map(\.navigationItem), isPush: isPush)
    toolbar.setItems(new.toolbarItems, animated: animated)
    UIView.performWithoutAnimation { fit(new) }
    let own =
      animated
      ? delegate?.navigationController(self, animationControllerFor: isPush ? .push : .pop, from: old, to: new) : nil
    let interaction = own.map { delegate?.navigationController(self, interactionControllerFor: $0) } ?? swipe
    new.replace(
      old, in: area, of: self, isForward: isPush, animator: animated ? own ?? SlideTransition(isPush: isPush) : nil,
      interaction: interaction
    ) {
      isPreparing = false
      delegate?.navigationController(self, willShow: new, animated: animated)
    } alongside: { [weak self] in
      self?.moveBars(for: new, isPush: isPush)
    } completion: { [weak self] isComplete in
      if !isComplete { self?.restore(before, from: after) }
      self?.navigationBar.settle()
      self?.finishChange(from: before, animated: animated)
    }
  }

  /// Call it in the transition's animation block.
  private func moveBars(for top: UIViewController, isPush: Bool) {
    // The controller may have changed its bars as it was told that it appears.
    UIView.performWithoutAnimation { fit(top) }
    watcher.watch(top)
    placeBars()
    navigationBar.slide(isPush: isPush)
    navigationBar.layoutIfNeeded()
    toolbar.layoutIfNeeded()
    tabBarController?.followStack(of: self)
  }

  /// After a transition that was cancelled.
  private func restore(_ before: [UIViewController], from after: [UIViewController]) {
    if stack == after { stack = before }
    shownStack = before
    for controller in after where !stack.contains(controller) { controller.removeFromParent() }
    navigationBar.items = before.map(\.navigationItem)
    toolbar.items = before.last?.toolbarItems
    tabBarController?.followStack(of: self)
  }

  private func replaceAtOnce(_ before: [UIViewController]) {
    navigationBar.items = stack.map(\.navigationItem)
    guard before.last !== stack.last else { return finishChange(from: before, animated: nil) }
    before.last?.viewIfLoaded?.removeFromSuperview()
    if let top = stack.last {
      isPreparing = true
      top.loadViewIfNeeded()
      delegate?.navigationController(self, willShow: top, animated: false)
      isPreparing = false
      fit(top)
      area.addSubview(top.view)
      toolbar.items = top.toolbarItems
    }
    finishChange(from: before, animated: false)
  }

  /// With no `animated`, the top has stayed.
  private func finishChange(from before: [UIViewController], animated: Bool?) {
    view.setNeedsLayout()
    // In the next turn, so that the controllers still know that they are moving when they hear that they have appeared.
    let timeline = view.layer.governingTimeline
    timeline.schedule(at: timeline.now) { [self] in
      for controller in children {
        if !stack.contains(controller), !shownStack.contains(controller) {
          controller.removeFromParent()
        } else if containerTransition == nil, controller.isMovingToParent || controller.isMovingFromParent {
          controller.didMove(toParent: self)
        }
      }
      if let animated, let top = shownStack.last {
        delegate?.navigationController(self, didShow: top, animated: animated)
      }
      showStack()
    }
  }

  // MARK: The bars

  /// Whether the bar at the top is hidden.
  open var isNavigationBarHidden: Bool {
    get { hidden.navigationBar }
    set { setNavigationBarHidden(newValue, animated: false) }
  }
  /// Whether the bar at the bottom is.
  open var isToolbarHidden: Bool {
    get { hidden.toolbar }
    set { setToolbarHidden(newValue, animated: false) }
  }
  /// Slides the bar at the top out or in.
  open func setNavigationBarHidden(_ hidden: Bool, animated: Bool) {
    if hidden != isNavigationBarHidden { slideBars(animated) { self.hidden.navigationBar = hidden } }
  }
  /// Slides the bar at the bottom out or in.
  open func setToolbarHidden(_ hidden: Bool, animated: Bool) {
    if hidden != isToolbarHidden { slideBars(animated) { self.hidden.toolbar = hidden } }
  }

  /// During a push or a pop, the bars move with that.
  private func slideBars(_ animated: Bool, _ change: () -> Void) {
    let slides = animated && !isBusy && viewIfLoaded?.window != nil
    if slides { view.layoutIfNeeded() }
    change()
    viewIfLoaded?.setNeedsLayout()
    if slides {
      UIView.animate(
        withDuration: Self.hideShowBarDuration, delay: 0, options: .allowUserInteraction,
        animations: view.layoutIfNeeded)
    }
  }

  /// Makes the view, with the bars.
  open override func loadView() {
    let container = ContainerView(frame: Timeline.current.root?.bounds ?? .zero)
    container.autoresizingMask = [.flexibleWidth, .flexibleHeight]
    container.onLayout = { [weak self] in self?.layOut() }
    view = container
    area.frame = container.bounds
    area.clipsToBounds = true
    [area, toolbar, navigationBar].forEach(container.addSubview)
    navigationBar.onBack = { [weak self] in
      if self?.containerTransition == nil { self?.popViewController(animated: true) }
    }
    edgePan.mayPop = { [weak self] in
      self?.navigationBar.page?.showsBackButton == true && self?.isNavigationBarHidden == false
    }
    edgePan.onReport = { [weak self] in self?.followSwipe($0) }
    container.addGestureRecognizer(edgePan)
    showStack()
  }

  private func layOut() {
    area.frame = view.bounds
    guard !isBusy else { return }
    shownStack.last.map(fit)
    // The contents must know their size before the bars can go by them.
    shownStack.last?.view.layoutIfNeeded()
    watcher.watch(shownStack.last)
    placeBars()
  }

  private func fit(_ controller: UIViewController) {
    controller.fit(
      in: area, top: isNavigationBarHidden ? 0 : navigationBar.page?.fullHeight ?? UINavigationBar.height,
      bottom: isToolbarHidden ? 0 : 44,
      topIsOpaque: !navigationBar.isTranslucent, bottomIsOpaque: !toolbar.isTranslucent)
  }

  private func placeBars() {
    let (size, safe) = (view.bounds.size, view.safeAreaInsets)
    let page = navigationBar.page
    let shrinkable = isNavigationBarHidden ? 0 : page?.shrinkableHeight ?? 0
    let shrinking = watcher.distance.clamped(to: (page?.stretches == true ? -size.height : 0)...shrinkable)
    let height = (page?.fullHeight ?? UINavigationBar.height) - shrinking
    watcher.shrinkableHeight = shrinkable
    watcher.scrollView?.uncoveredTop = max(shrinking, 0)
    navigationBar.frame = CGRect(x: 0, y: isNavigationBarHidden ? -height : safe.top, width: size.width, height: height)
    navigationBar.alpha = isNavigationBarHidden ? 0 : 1
    navigationBar.coverage = ((watcher.distance - shrinkable) / 10).clamped(to: 0...1)
    toolbar.frame = CGRect(
      x: 0, y: size.height - (isToolbarHidden ? 0 : 44 + safe.bottom), width: size.width, height: 44 + safe.bottom)
    toolbar.alpha = isToolbarHidden ? 0 : 1
    toolbar.coverage = watcher.bottomCoverage
  }

  private func followSwipe(_ state: UIGestureRecognizer.State) {
    if state == .began, containerTransition == nil, stack.count > 1 {
      swipe = UIPercentDrivenInteractiveTransition()
      swipe?.completionCurve = .easeOut
      popViewController(animated: true)
    }
    let share = (edgePan.translation(in: view).x / view.bounds.width).clamped(to: 0...1)
    guard state == .ended || state == .cancelled else { return swipe?.update(share) ?? () }
    let aim = share + edgePan.velocity(in: view).x * 0.2 / view.bounds.width
    if state == .ended, aim > 0.5 { swipe?.finish() } else { swipe?.cancel() }
    swipe = nil
  }
}

/// It comes before any other drag that begins at the edge.
private final class BackSwipe: UIScreenEdgePanGestureRecognizer, UIGestureRecognizerDelegate {
  var mayPop: () -> Bool = { true }

  init() {
    super.init(target: nil, action: nil)
    edges = .left
    delegate = self
  }

  func gestureRecognizerShouldBegin(_ gestureRecognizer: UIGestureRecognizer) -> Bool {
    mayPop() && translation(in: view).x > abs(translation(in: view).y)
  }
  override func shouldBeRequiredToFail(by other: UIGestureRecognizer) -> Bool {
    other is UIPanGestureRecognizer && !(other is UIScreenEdgePanGestureRecognizer)
  }
}
