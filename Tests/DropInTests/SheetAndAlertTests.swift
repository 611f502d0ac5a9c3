import Testing
import UIKit

@MainActor struct SheetAndAlertTests {
  private let stage = Stage.phone()
  private let root = UIViewController()
  private let log = CallLog()

  init() { stage.rootViewController = root }

  private func present(_ controller: UIViewController) throws {
    root.present(controller, animated: true)
    try stage.advanceToRest()
  }

  private func pull(from start: CGFloat, to end: CGFloat) throws {
    stage.pull(from: (100, start), to: (100, end))
    try stage.advanceToRest()
  }

  @Test func aFingerMovesASheetBetweenItsDetentsAndAway() throws {
    let sheet = UIViewController()
    sheet.sheetPresentationController?.detents = [.custom { _ in 100 }, .medium(), .large()]
    try present(sheet)
    #expect(sheet.view.frame == rect(0, 380, 320, 100))
    try pull(from: 400, to: 280)
    #expect(sheet.view.frame.minY == 240 && sheet.sheetPresentationController?.selectedDetentIdentifier == .medium)
    sheet.isModalInPresentation = true
    try pull(from: 250, to: 470)
    #expect(sheet.view.frame.minY == 380)
    sheet.isModalInPresentation = false
    try pull(from: 390, to: 470)
    #expect(root.presentedViewController == nil)
  }

  @Test func aListLiftsItsSheetBeforeItScrolls() throws {
    let list = TextTable(count: 50)
    list.sheetPresentationController?.detents = [.medium(), .large()]
    try present(list)
    try pull(from: 400, to: 200)
    #expect(list.view.frame.minY == 10 && list.tableView.contentOffset.y == 0)
    try pull(from: 400, to: 290)
    #expect(list.view.frame.minY == 10 && list.tableView.contentOffset.y == 100)
  }

  private func makeAlert(_ style: UIAlertController.Style) -> UIAlertController {
    let alert = UIAlertController(title: "Delete?", message: "It is gone for good.", preferredStyle: style)
    for (title, style) in [("Delete", UIAlertAction.Style.destructive), ("Cancel", .cancel)] {
      alert.addAction(
        UIAlertAction(title: title, style: style) { _ in log.note("\(title) \(root.presentedViewController == nil)") })
    }
    return alert
  }

  @Test func anAlertsActionRunsOnceItHasGone() throws {
    let alert = makeAlert(.alert)
    try present(alert)
    #expect(alert.view.frame.width == 270 && abs(alert.view.center.y - 240) <= 0.5)
    try stage.tap(10, 10)
    let button = try #require(alert.view.label("Delete")).frameOnStage
    #expect(button.minX > 160, "the button that cancels comes first")
    try stage.tap(button.midX, button.midY)
    #expect(log.take() == "Delete true")
  }

  @Test func aTapBesideAnActionSheetCancels() throws {
    let alert = makeAlert(.actionSheet)
    try present(alert)
    #expect(alert.view.frame.maxY == 472)
    try stage.tap(10, 10)
    #expect(log.take() == "Cancel true")
  }

  @Test func aSecondActionThatCancelsFailsTheStage() {
    makeAlert(.alert).addAction(UIAlertAction(title: "No", style: .cancel))
    #expect(stage.failure.contains("only one action"))
  }
}
