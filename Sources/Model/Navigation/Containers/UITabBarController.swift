import FlipbookAnimation
import FlipbookViews
import Foundation

/// Shows one of several controllers, above a tab bar. All of them get a tab, however many there are.
open class UITabBarController: UIViewController, UITabBarDelegate {
  private var controllers: [UIViewController]?
  private var selected: UIViewController?
  private var shown: UIViewController?
  private let area = UIView()
  private lazy var watcher: ScrollWatcher = ScrollWatcher { [unowned self] in tabBar.coverage = watcher.bottomCoverage }
  /// Whether a controller that hides the bar has been pushed.
  private var isPushedAside = false
  private var isHiddenByRequest = false

  /// The bar.
  open private(set) lazy var tabBar = UITabBar()
  /// Hears of changes of tab, and may animate them.
  open weak var delegate: (any UITabBarControllerDelegate)?

  /// The controllers, in the order of their tabs.
  open var viewControllers: [UIViewController]? {
    get { controllers }
    set { setViewControllers(newValue, animated: false) }
  }

  /// Replaces them. The one that is selected stays so if it is among the new ones.
  open func setViewControllers(_ viewControllers: [UIViewController]?, animated: Bool) {
    let new = viewControllers ?? []
    let gone = (controllers ?? []).filter { !new.contains($0) }
    controllers = viewControllers
    for controller in new where controller.parent !== self {
      addChild(controller)
      controller.didMove(toParent: self)
    }
    select(new.first { $0 === selected } ?? new.first)
    for controller in gone { controller.removeFromParent() }
    showItems(animated: animated)
  }

  /// The controller that shows.
  open var selectedViewController: UIViewController? {
    get { selected }
    set { if let newValue, controllers?.contains(newValue) == true { select(newValue) } }
  }

  /// Its place, or `NSNotFound`.
  open var selectedIndex: Int {
    get { selected.flatMap { controllers?.firstIndex(of: $0) } ?? NSNotFound }
    set { if let controllers, controllers.indices.contains(newValue) { select(controllers[newValue]) } }
  }

  /// Whether the bar has been sent away.
  open var isTabBarHidden: Bool {
    get { isHiddenByRequest }
    set { setTabBarHidden(newValue, animated: false) }
  }

  /// Slides the bar down or up.
  open func setTabBarHidden(_ hidden: Bool, animated: Bool) {
    if animated { viewIfLoaded?.layoutIfNeeded() }
    isHiddenByRequest = hidden
    viewIfLoaded?.setNeedsLayout()
    if animated { UIView.animate(at: .system) { viewIfLoaded?.layoutIfNeeded() } }
  }

  /// Called when a tab has been tapped. It does nothing here.
  open func tabBar(_ tabBar: UITabBar, didSelect item: UITabBarItem) {}

  /// Makes the view, with the bar.
  open override func loadView() {
    let container = ContainerView(frame: Timeline.current.root?.bounds ?? .zero)
    container.autoresizingMask = [.flexibleWidth, .flexibleHeight]
    container.onLayout = { [weak self] in self?.layOut() }
    view = container
    [area, tabBar].forEach(container.addSubview)
    tabBar.delegate = self
    tabBar.maySelect = { [weak self] item in
      guard let self, let controller = controller(of: item) else { return false }
      return containerTransition == nil && delegate?.tabBarController(self, shouldSelect: controller) != false
    }
    tabBar.didSelect = { [weak self] item in self?.controller(of: item).map { self?.tap($0) } }
    placeBar()
    showSelection()
  }

  func showItems(animated: Bool = false) {
    tabBar.setItems(controllers?.map(\.tabBarItem), animated: animated)
    tabBar.selectedItem = selected?.tabBarItem
  }

  private func controller(of item: UITabBarItem) -> UIViewController? {
    tabBar.items?.firstIndex(of: item).flatMap { controllers?.dropFirst($0).first }
  }

  private func tap(_ controller: UIViewController) {
    if controller === selected { (controller as? UINavigationController)?.popToRootViewController(animated: true) }
    select(controller)
    delegate?.tabBarController(self, didSelect: controller)
  }

  private func select(_ controller: UIViewController?) {
    selected = controller
    tabBar.selectedItem = controller?.tabBarItem
    if isViewLoaded { showSelection() }
  }

  private func showSelection() {
    guard containerTransition == nil, selected !== shown else { return }
    let old = shown
    shown = selected
    view.setNeedsLayout()
    UIView.performWithoutAnimation { followStack(of: selected) }
    guard let old, let new = selected else {
      old?.viewIfLoaded?.removeFromSuperview()
      return selected.map { area.addSubview($0.view) } ?? ()
    }
    let animator =
      view.window == nil ? nil : delegate?.tabBarController(self, animationControllerForTransitionFrom: old, to: new)
    let interaction = animator.flatMap { delegate?.tabBarController(self, interactionControllerFor: $0) }
    new.replace(
      old, in: area, of: self, isForward: true, animator: animator, interaction: interaction,
      completion: { [weak self] isComplete in
        if !isComplete {
          self?.shown = old
          self?.select(old)
        }
        self?.view.setNeedsLayout()
      })
  }

  /// Moves the bar aside while a controller that hides it is on the selected stack.
  func followStack(of controller: UIViewController?) {
    guard controller === shown, isViewLoaded else { return }
    isPushedAside =
      (controller as? UINavigationController)?.viewControllers.dropFirst().contains(where: \.hidesBottomBarWhenPushed)
      ?? false
    placeBar()
    UIView.performWithoutAnimation {
      fitShown()
      controller?.viewIfLoaded?.layoutIfNeeded()
    }
    // In a push, the background fades with that.
    followScrolling()
    tabBar.layoutIfNeeded()
    view.setNeedsLayout()
  }

  private func layOut() {
    showSelection()
    placeBar()
    guard containerTransition == nil else { return }
    fitShown()
    shown?.view.layoutIfNeeded()
    followScrolling()
  }

  private func followScrolling() {
    watcher.watch(shown)
    tabBar.coverage = watcher.bottomCoverage
  }

  private func fitShown() {
    let isAway = isPushedAside || isHiddenByRequest || tabBar.isHidden
    shown?.fit(
      in: area, bottom: isAway ? 0 : tabBar.bounds.height - view.safeAreaInsets.bottom,
      bottomIsOpaque: !tabBar.isTranslucent)
  }

  private func placeBar() {
    let size = view.bounds.size
    let height = tabBar.sizeThatFits(size).height
    area.frame = view.bounds
    tabBar.bounds.size = CGSize(width: size.width, height: height)
    tabBar.center = CGPoint(
      x: size.width * (isPushedAside ? -0.5 : 0.5), y: size.height + height * (isHiddenByRequest ? 0.5 : -0.5))
  }
}
