import FlipbookRuntime
import FlipbookViews
import Foundation

/// Hears of pushes and pops, and may animate them. All its methods are optional.
@preconcurrency @MainActor public protocol UINavigationControllerDelegate: AnyObject {
  /// A controller is about to be the top one.
  func navigationController(
    _ navigationController: UINavigationController, willShow viewController: UIViewController, animated: Bool)
  /// It now is.
  func navigationController(
    _ navigationController: UINavigationController, didShow viewController: UIViewController, animated: Bool)
  /// What animates a push or a pop.
  func navigationController(
    _ navigationController: UINavigationController, animationControllerFor operation: UINavigationController.Operation,
    from fromVC: UIViewController, to toVC: UIViewController
  ) -> (any UIViewControllerAnimatedTransitioning)?
  /// What steers that.
  func navigationController(
    _ navigationController: UINavigationController,
    interactionControllerFor animationController: any UIViewControllerAnimatedTransitioning
  ) -> (any UIViewControllerInteractiveTransitioning)?
}

@_documentation(visibility: internal) extension UINavigationControllerDelegate {
  public func navigationController(
    _ navigationController: UINavigationController, willShow viewController: UIViewController, animated: Bool
  ) { tellSubclass(self, navigationController, viewController, animated) }
  public func navigationController(
    _ navigationController: UINavigationController, didShow viewController: UIViewController, animated: Bool
  ) { tellSubclass(self, navigationController, viewController, animated) }
  public func navigationController(
    _ navigationController: UINavigationController, animationControllerFor operation: UINavigationController.Operation,
    from fromVC: UIViewController, to toVC: UIViewController
  ) -> (any UIViewControllerAnimatedTransitioning)? { inSubclass(self, navigationController, operation, fromVC, toVC) }
  public func navigationController(
    _ navigationController: UINavigationController,
    interactionControllerFor animationController: any UIViewControllerAnimatedTransitioning
  ) -> (any UIViewControllerInteractiveTransitioning)? { inSubclass(self, navigationController, animationController) }
}

/// Hears of changes of tab, and may animate them. All its methods are optional.
@preconcurrency @MainActor public protocol UITabBarControllerDelegate: AnyObject {
  /// Whether a tap may select a controller.
  func tabBarController(_ tabBarController: UITabBarController, shouldSelect viewController: UIViewController) -> Bool
  /// A tap has.
  func tabBarController(_ tabBarController: UITabBarController, didSelect viewController: UIViewController)
  /// What animates the change.
  func tabBarController(
    _ tabBarController: UITabBarController, animationControllerForTransitionFrom fromVC: UIViewController,
    to toVC: UIViewController
  ) -> (any UIViewControllerAnimatedTransitioning)?
  /// What steers that.
  func tabBarController(
    _ tabBarController: UITabBarController,
    interactionControllerFor animationController: any UIViewControllerAnimatedTransitioning
  ) -> (any UIViewControllerInteractiveTransitioning)?
}

@_documentation(visibility: internal) extension UITabBarControllerDelegate {
  public func tabBarController(_ tabBarController: UITabBarController, shouldSelect viewController: UIViewController)
    -> Bool
  { inSubclass(self, tabBarController, viewController) ?? true }
  public func tabBarController(_ tabBarController: UITabBarController, didSelect viewController: UIViewController) {
    tellSubclass(self, tabBarController, viewController)
  }
  public func tabBarController(
    _ tabBarController: UITabBarController, animationControllerForTransitionFrom fromVC: UIViewController,
    to toVC: UIViewController
  ) -> (any UIViewControllerAnimatedTransitioning)? { inSubclass(self, tabBarController, fromVC, toVC) }
  public func tabBarController(
    _ tabBarController: UITabBarController,
    interactionControllerFor animationController: any UIViewControllerAnimatedTransitioning
  ) -> (any UIViewControllerInteractiveTransitioning)? { inSubclass(self, tabBarController, animationController) }
}

/// Hears of taps on a tab bar.
@preconcurrency @MainActor public protocol UITabBarDelegate: AnyObject {
  /// A tap has selected an item.
  func tabBar(_ tabBar: UITabBar, didSelect item: UITabBarItem)
}

@_documentation(visibility: internal) extension UITabBarDelegate {
  public func tabBar(_ tabBar: UITabBar, didSelect item: UITabBarItem) { tellSubclass(self, tabBar, item) }
}

/// Gives a page view controller its pages. Only the first two methods are required.
@preconcurrency @MainActor public protocol UIPageViewControllerDataSource: AnyObject {
  /// The page before one.
  func pageViewController(
    _ pageViewController: UIPageViewController, viewControllerBefore viewController: UIViewController
  ) -> UIViewController?
  /// The page after it.
  func pageViewController(
    _ pageViewController: UIPageViewController, viewControllerAfter viewController: UIViewController
  ) -> UIViewController?
  /// How many dots show below the pages. By default none.
  func presentationCount(for pageViewController: UIPageViewController) -> Int
  /// The dot of the page that has been set.
  func presentationIndex(for pageViewController: UIPageViewController) -> Int
}

@_documentation(visibility: internal) extension UIPageViewControllerDataSource {
  public func presentationCount(for pageViewController: UIPageViewController) -> Int {
    inSubclass(self, pageViewController) ?? 0
  }
  public func presentationIndex(for pageViewController: UIPageViewController) -> Int {
    inSubclass(self, pageViewController) ?? 0
  }
}

/// Hears when a finger turns pages. All its methods are optional.
@preconcurrency @MainActor public protocol UIPageViewControllerDelegate: AnyObject {
  /// A page starts to come.
  func pageViewController(
    _ pageViewController: UIPageViewController, willTransitionTo pendingViewControllers: [UIViewController])
  /// The pages have come to rest.
  func pageViewController(
    _ pageViewController: UIPageViewController, didFinishAnimating finished: Bool,
    previousViewControllers: [UIViewController], transitionCompleted completed: Bool)
}

@_documentation(visibility: internal) extension UIPageViewControllerDelegate {
  public func pageViewController(
    _ pageViewController: UIPageViewController, willTransitionTo pendingViewControllers: [UIViewController]
  ) { tellSubclass(self, pageViewController, pendingViewControllers) }
  public func pageViewController(
    _ pageViewController: UIPageViewController, didFinishAnimating finished: Bool,
    previousViewControllers: [UIViewController], transitionCompleted completed: Bool
  ) { tellSubclass(self, pageViewController, finished, previousViewControllers, completed) }
}
