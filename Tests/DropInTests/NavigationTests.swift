import Testing
import UIKit

/// A controller that notes when it appears and disappears.
final class NotingScreen: UIViewController {
  private let log: CallLog

  init(_ name: String, _ log: CallLog) {
    self.log = log
    super.init(nibName: nil, bundle: nil)
    title = name
  }

  required init?(coder: NSCoder) { nil }

  private func note(_ event: String) { log.note("\(title ?? "") \(event)") }

  override func viewWillAppear(_ animated: Bool) { note("willAppear") }
  override func viewDidAppear(_ animated: Bool) { note("didAppear") }
  override func viewWillDisappear(_ animated: Bool) { note("willDisappear") }
  override func viewDidDisappear(_ animated: Bool) { note("didDisappear") }
}

/// Fades the new view in, evenly, in one second.
@MainActor final class FadeTransition: UIViewControllerAnimatedTransitioning {
  func transitionDuration(using context: (any UIViewControllerContextTransitioning)?) -> TimeInterval { 1 }

  func animateTransition(using context: any UIViewControllerContextTransitioning) {
    guard let view = context.view(forKey: .to) else { return }
    view.alpha = 0
    context.containerView.addSubview(view)
    UIView.animate(withDuration: 1, delay: 0, options: .curveLinear) {
      view.alpha = 1
    } completion: { _ in
      context.completeTransition(true)
    }
  }
}

@MainActor private final class Guide: UINavigationControllerDelegate {
  let log = CallLog()
  var animator: FadeTransition?

  func navigationController(_ navigation: UINavigationController, willShow shown: UIViewController, animated: Bool) {
    log.note(navigation.transitionCoordinator?.isInteractive == true ? "willShow by finger" : "willShow")
  }

  func navigationController(_ navigation: UINavigationController, didShow shown: UIViewController, animated: Bool) {
    log.note("didShow")
  }

  func navigationController(
    _ navigation: UINavigationController, animationControllerFor operation: UINavigationController.Operation,
    from: UIViewController, to: UIViewController
  ) -> (any UIViewControllerAnimatedTransitioning)? { animator }
}

@MainActor struct NavigationTests {
  private let stage = Stage.phone()
  private let guide = Guide()
  private let navigation: UINavigationController
  private let a: NotingScreen
  private let b: NotingScreen

  init() throws {
    a = NotingScreen("A", guide.log)
    b = NotingScreen("B", guide.log)
    navigation = UINavigationController(rootViewController: a)
    stage.safeAreaInsets.top = 20
    stage.rootViewController = navigation
    try stage.advanceToRest()
    navigation.delegate = guide
    #expect(guide.log.take() == "A willAppear, A didAppear")
  }

  private func pushB() throws {
    navigation.pushViewController(b, animated: false)
    try stage.advanceToRest()
    _ = guide.log.take()
  }

  @Test(arguments: [true, false]) func aPushAndTheBackButtonTellBothControllers(animated: Bool) throws {
    navigation.pushViewController(b, animated: animated)
    try stage.advanceToRest()
    #expect(guide.log.take() == "A willDisappear, B willAppear, willShow, A didDisappear, B didAppear, didShow")
    #expect(a.view.window == nil && b.view.safeAreaInsets.top == 64)
    try stage.tap(20, 42)
    #expect(guide.log.take() == "B willDisappear, A willAppear, willShow, B didDisappear, A didAppear, didShow")
    #expect(navigation.children == [a] && a.view.frame == stage.view.bounds)
  }

  @Test func theOldViewMovesThreeTenthsAsFarAsTheNew() throws {
    navigation.pushViewController(b, animated: true)
    let title = try #require(navigation.navigationBar.label("B")?.superview)
    for time in [0.05, 0.2, 0.4] {
      try stage.advance(to: time)
      let progress = 1 - b.view.shownFrame.minX / 320
      #expect(progress > 0.1 && progress < 1 && abs(a.view.shownFrame.minX + 0.3 * 320 * progress) < 1e-6)
      #expect(abs(title.shownAlpha - progress) < 1e-4, "the bar keeps pace")
    }
  }

  @Test(arguments: [true, false]) func aSwipeFromTheEdgePopsOrComesBack(finishes: Bool) throws {
    try pushB()
    let distance: CGFloat = finishes ? 240 : 80
    stage.pull(from: (5, 300), to: (5 + distance, 300))
    try stage.advance(by: 0.6)
    #expect(
      abs(b.view.shownFrame.minX - distance) < 0.01 && abs(a.view.shownFrame.minX + 0.3 * (320 - distance)) < 0.01)
    #expect(guide.log.take() == "B willDisappear, A willAppear, willShow by finger")
    try stage.advanceToRest()
    #expect(
      guide.log.take().hasPrefix(
        finishes ? "B didDisappear, A didAppear" : "A willDisappear, B willAppear, A didDisappear, B didAppear"))
    #expect(
      navigation.viewControllers == (finishes ? [a] : [a, b]) && navigation.children == navigation.viewControllers)
    #expect(navigation.navigationBar.topItem?.title == (finishes ? "A" : "B"))
    #expect(navigation.topViewController?.view.shownFrame == stage.view.bounds)
  }

  @Test func aTransitionOfYourOwnTakesThePushsPlace() throws {
    guide.animator = FadeTransition()
    navigation.pushViewController(b, animated: true)
    try stage.advance(to: 0.25)
    #expect(b.view.shownAlpha == 0.25 && b.view.shownFrame == stage.view.bounds)
    try stage.advanceToRest()
    #expect(stage.time == 1 && a.view.window == nil)
  }

  @Test func aPushDuringAPushWaits() throws {
    let c = NotingScreen("C", guide.log)
    navigation.pushViewController(b, animated: true)
    navigation.pushViewController(c, animated: true)
    try stage.advanceToRest()
    #expect([a, b, c].map { $0.view.window != nil } == [false, false, true])
    #expect(navigation.popToRootViewController(animated: true) == [b, c])
    try stage.advanceToRest()
    #expect(navigation.children == [a])
  }

  @Test(arguments: [true, false]) func aControllerMayPushAnotherAsItLoads(isRoot: Bool) throws {
    final class Forwarder: UIViewController {
      let target = UIViewController()

      override func viewDidLoad() { show(target, sender: nil) }
    }
    let forwarder = Forwarder()
    if isRoot { navigation.viewControllers = [] }
    navigation.pushViewController(forwarder, animated: true)
    try stage.advanceToRest()
    #expect(navigation.viewControllers.suffix(2) == [forwarder, forwarder.target])
    #expect(navigation.viewControllers.filter { $0.view.window != nil } == [forwarder.target])
  }

  @Test func aControllerThatIsPushedTwiceFailsTheStage() {
    navigation.pushViewController(a, animated: true)
    #expect(stage.failure.contains("twice"))
  }

  @Test func aPopToAStrangerFailsTheStage() {
    navigation.popToViewController(b, animated: true)
    #expect(stage.failure.contains("not on its stack"))
  }

  @Test func aLargeTitleThatIsScrolledAwayStaysSoInAPop() throws {
    let list = TextTable(count: 50)
    list.title = "List"
    navigation.navigationBar.prefersLargeTitles = true
    navigation.viewControllers = [list]
    try stage.advanceToRest()
    list.tableView.contentOffset.y = 300
    try pushB()
    navigation.popViewController(animated: true)
    try stage.advance(by: 0.1)
    let titles = navigation.navigationBar.descendants(UILabel.self).filter {
      $0.text == "List" && $0.frame.height == 41
    }
    #expect(titles.map { $0.superview?.shownFrame.height } == [0])
  }

  @Test func aLargeTitleShrinksWithTheListAndNeverRestsHalfWay() throws {
    let list = TextTable(count: 50)
    navigation.navigationBar.prefersLargeTitles = true
    navigation.viewControllers = [list]
    try stage.advanceToRest()
    #expect(navigation.navigationBar.frame == rect(0, 20, 320, 96) && list.tableView.contentOffset.y == -116)
    stage.pull(from: (100, 300), to: (100, 260))
    try stage.advance(by: 0.6)
    #expect(navigation.navigationBar.frame.height == 66)
    try stage.advanceToRest()
    #expect(navigation.navigationBar.frame.height == 44 && list.tableView.contentOffset.y == -64)
  }

  @Test func theBarsBackgroundsFadeWithAPushAndAPop() throws {
    let stage = Stage.phone()
    let list = TextTable(count: 50)
    let navigation = UINavigationController(rootViewController: list)
    let tabs = UITabBarController()
    tabs.viewControllers = [navigation]
    stage.rootViewController = tabs
    try stage.advanceToRest()
    list.tableView.contentOffset.y = 300
    try stage.advanceToRest()
    let glass = [navigation.navigationBar, tabs.tabBar].flatMap { $0.descendants(UIVisualEffectView.self) }.filter {
      $0.effect != nil
    }
    #expect(glass.map(\.shownAlpha) == [1, 1])
    let detail = UIViewController()
    for isPush in [true, false] {
      navigation.setViewControllers(isPush ? [list, detail] : [list], animated: true)
      try stage.advance(by: 0.1)
      for view in glass { #expect(abs(view.shownAlpha - detail.view.shownFrame.minX / 320) < 1e-4) }
      try stage.advanceToRest()
    }
  }

  @Test func barButtonsTakeTaps() throws {
    a.navigationItem.rightBarButtonItem = a.editButtonItem
    try stage.tap(295, 42)
    #expect(a.isEditing && navigation.navigationBar.label("Done") != nil)
  }
}
