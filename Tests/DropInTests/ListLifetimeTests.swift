import Testing
import UIKit

/// Something that is still moving 0.15 s after it has started.
enum Motion: CaseIterable {
  case fling, drag, glide, update, push, swipeBack, alert, sheet

  @MainActor fileprivate func start(in list: TextTable, on stage: Stage) throws {
    switch self {
    case .fling: stage.fling(from: (100, 400), to: (100, 200))
    case .drag: stage.pull(from: (100, 400), to: (100, 200))
    case .glide: list.tableView.scrollToRow(at: row(40), at: .top, animated: true)
    case .update: list.tableView.reloadRows(at: [row(1)], with: .fade)
    case .push: list.show(UIViewController(), sender: nil)
    case .swipeBack:
      list.navigationController?.pushViewController(UIViewController(), animated: false)
      try stage.advanceToRest()
      stage.pull(from: (5, 300), to: (200, 300))
    case .alert: list.present(UIAlertController(title: "Hello", message: nil, preferredStyle: .alert), animated: true)
    case .sheet: list.present(UIViewController(), animated: true)
    }
    try stage.advance(by: 0.15)
  }
}

@MainActor struct ListLifetimeTests {
  /// Returns a test of whether the list and all round it have been freed.
  private func start(_ motion: Motion, on stage: Stage) throws -> () -> [Bool] {
    let list = TextTable(count: 50)
    let navigation = UINavigationController(rootViewController: list)
    let tabs = UITabBarController()
    tabs.viewControllers = [navigation]
    stage.rootViewController = tabs
    try stage.advanceToRest()
    try motion.start(in: list, on: stage)
    return { [weak list, weak table = list.tableView, weak navigation, weak tabs] in
      [list, table, navigation, tabs].map { (part: NSObject?) in part == nil }
    }
  }

  @Test(arguments: Motion.allCases) func aListThatIsTakenAwayInMotionIsFreed(motion: Motion) throws {
    let stage = Stage.phone()
    let areFreed = try start(motion, on: stage)
    stage.rootViewController = UIViewController()
    try stage.advance(by: 5)
    #expect(areFreed() == [true, true, true, true])
  }

  @Test(arguments: Motion.allCases) func aStageThatIsFreedInMotionFreesItsList(motion: Motion) throws {
    let areFreed = try start(motion, on: .phone())
    // The task keeps the clock of its current stage.
    try Stage.phone().advance(by: 1)
    #expect(areFreed() == [true, true, true, true])
  }

  @Test(arguments: [0.05, 0.3]) func aDelegateMayLetGoOfItsScrollView(time: Double) throws {
    @MainActor final class Remover: UIScrollViewDelegate {
      var time = 0.0

      func scrollViewDidScroll(_ scrollView: UIScrollView) {
        if CACurrentMediaTime() >= time { scrollView.removeFromSuperview() }
      }
    }
    let stage = Stage.phone()
    let remover = Remover()
    remover.time = time
    weak var freed: UIScrollView?
    do {
      let view = UIScrollView()
      view.contentSize = CGSize(width: 320, height: 5000)
      view.delegate = remover
      try stage.fill(with: view)
      freed = view
    }
    stage.fling(from: (100, 400), to: (100, 200))
    try withExtendedLifetime(remover) { try stage.advance(to: 5) }
    #expect(freed == nil)
  }
}
