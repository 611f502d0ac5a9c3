import Testing
import UIKit

@MainActor private final class Book: UIPageViewControllerDataSource, UIPageViewControllerDelegate {
  let log = CallLog()
  lazy var pages = ["A", "B", "C"].map { NotingScreen($0, log) }

  func pageViewController(_ pager: UIPageViewController, viewControllerBefore page: UIViewController)
    -> UIViewController?
  {
    pages.prefix { $0 !== page }.last
  }

  func pageViewController(_ pager: UIPageViewController, viewControllerAfter page: UIViewController)
    -> UIViewController?
  {
    pages.drop { $0 !== page }.dropFirst().first
  }

  func pageViewController(
    _ pager: UIPageViewController, didFinishAnimating: Bool, previousViewControllers: [UIViewController],
    transitionCompleted: Bool
  ) {
    log.note("turned \(transitionCompleted)")
  }
}

@MainActor struct TabAndPageTests {
  private let stage = Stage.phone()
  private let book = Book()

  private func show(_ controller: UIViewController) throws {
    stage.rootViewController = controller
    try stage.advanceToRest()
    #expect(book.log.take() == "A willAppear, A didAppear")
  }

  private func showPages() throws -> UIPageViewController {
    let pager = UIPageViewController(
      transitionStyle: .scroll, navigationOrientation: .horizontal, options: [.interPageSpacing: 20])
    pager.dataSource = book
    pager.delegate = book
    pager.setViewControllers([book.pages[0]], direction: .forward, animated: false)
    try show(pager)
    return pager
  }

  @Test func aTapChangesTheTab() throws {
    let tabs = UITabBarController()
    tabs.viewControllers = book.pages
    stage.safeAreaInsets.bottom = 34
    try show(tabs)
    #expect(tabs.tabBar.frame == rect(0, 397, 320, 83) && !book.pages[2].isViewLoaded)
    try stage.tap(270, 420)
    #expect(book.log.take() == "A willDisappear, C willAppear, A didDisappear, C didAppear")
    #expect(tabs.selectedIndex == 2 && book.pages[2].view.safeAreaInsets.bottom == 83)
  }

  @Test func aPushCanTakeTheTabBarAway() throws {
    let navigation = UINavigationController(rootViewController: book.pages[0])
    let tabs = UITabBarController()
    tabs.viewControllers = [navigation]
    try show(tabs)
    book.pages[1].hidesBottomBarWhenPushed = true
    navigation.pushViewController(book.pages[1], animated: true)
    try stage.advance(by: 0.1)
    #expect(abs(tabs.tabBar.shownFrame.maxX - book.pages[1].view.shownFrame.minX) < 1e-6)
    try stage.advanceToRest()
    #expect(book.pages[1].view.safeAreaInsets.bottom == 0)
  }

  @Test(arguments: [true, false]) func aPageHasAppearedOnlyOnceItRests(turns: Bool) throws {
    let pager = try showPages()
    stage.pull(from: (300, 200), to: (turns ? 50 : 200, 200))
    try stage.advance(by: 0.6)
    #expect(book.log.take() == "B willAppear, A willDisappear")
    #expect(book.pages[1].view.frameOnStage.minX - book.pages[0].view.frameOnStage.maxX == 20)
    try stage.advanceToRest()
    #expect(
      book.log.take()
        == (turns
          ? "B didAppear, A didDisappear, turned true"
          : "B willDisappear, A willAppear, A didAppear, B didDisappear, turned false"))
    #expect(pager.children == [book.pages[turns ? 1 : 0]] && pager.children[0].view.frameOnStage == stage.view.bounds)
  }

  @Test func codeTurnsAPageBack() throws {
    let pager = try showPages()
    pager.setViewControllers([book.pages[2]], direction: .reverse, animated: true) { book.log.note("done \($0)") }
    try stage.advance(by: 0.15)
    #expect(book.pages[2].view.frameOnStage.minX == -170)
    try stage.advanceToRest()
    #expect(book.log.take() == "C willAppear, A willDisappear, C didAppear, A didDisappear, done true")
  }
}
