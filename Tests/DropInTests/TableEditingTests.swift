import Testing
import UIKit

private final class Editable: TextTable {
  var hasActions = false

  override func tableView(_ tableView: UITableView, canMoveRowAt indexPath: IndexPath) -> Bool { true }

  override func tableView(_ tableView: UITableView, moveRowAt source: IndexPath, to destination: IndexPath) {
    sections[0].insert(sections[0].remove(at: source.row), at: destination.row)
  }

  override func tableView(
    _ tableView: UITableView, commit style: UITableViewCell.EditingStyle, forRowAt indexPath: IndexPath
  ) {
    sections[0].remove(at: indexPath.row)
    tableView.deleteRows(at: [indexPath], with: .automatic)
  }

  override func tableView(_ tableView: UITableView, trailingSwipeActionsConfigurationForRowAt indexPath: IndexPath)
    -> UISwipeActionsConfiguration?
  {
    let actions = ["Flag", "More"].map { (title: String) in
      UIContextualAction(style: .normal, title: title) { [log] _, _, done in
        log.note("\(title) \(indexPath.row)")
        done(true)
      }
    }
    return hasActions ? UISwipeActionsConfiguration(actions: actions) : nil
  }
}

@MainActor struct TableEditingTests {
  private let stage = Stage.phone()
  private let list = Editable(count: 5)

  init() throws {
    stage.rootViewController = list
    try stage.advance(by: 0)
  }

  @Test func theMinusSignUncoversAButtonThatDeletes() throws {
    list.setEditing(true, animated: true)
    try stage.advanceToRest()
    #expect(list.tableView.visibleCells.allSatisfy { $0.isEditing && $0.contentView.frame.minX == 38 })
    try stage.tap(27, 66)
    try stage.tap(290, 66)
    #expect(list.shown == ["0", "2", "3", "4"] && list.tableView.label("Delete") == nil)
  }

  @Test func aSwipeUncoversActionsAndATapDoesOne() throws {
    list.hasActions = true
    stage.pull(from: (250, 66), to: (130, 66))
    try stage.advanceToRest()
    #expect(list.tableView.visibleCells[1].contentView.frameOnStage.minX == -148)
    try stage.tap(200, 66)
    #expect(list.log.take() == "More 1" && list.tableView.visibleCells[1].contentView.frameOnStage.minX == 0)
  }

  @Test func aFullSwipeDoesTheFirstAction() throws {
    list.hasActions = true
    stage.pull(from: (300, 66), to: (30, 66))
    try stage.advanceToRest()
    #expect(list.log.take() == "Flag 1")
  }

  @Test func aTapElsewhereOnlyClosesTheRow() throws {
    list.hasActions = true
    stage.pull(from: (250, 66), to: (130, 66))
    try stage.advanceToRest()
    try stage.tap(100, 150)
    #expect(list.log.take() == "" && list.tableView.label("Flag") == nil)
  }

  @Test func theGripMovesARowAndTheOthersMakeWay() throws {
    list.setEditing(true, animated: false)
    try stage.advance(by: 0)
    let passed = list.tableView.visibleCells[1]
    stage.pull(from: (293, 22), to: (293, 112))
    try stage.advance(to: 0.69)
    #expect(abs(passed.shownFrame.minY) < 0.1)
    try stage.advance(to: 0.8)
    #expect(abs(passed.shownFrame.minY) < 0.1)
    try stage.advanceToRest()
    #expect(list.sections == [["1", "2", "0", "3", "4"]] && list.shown == list.sections[0])
    #expect(list.tableView.visibleCells.map(\.frame.minY) == [0, 44, 88, 132, 176])
  }

  @Test func severalRowsCanBeChosenWhileEditing() throws {
    list.tableView.allowsMultipleSelectionDuringEditing = true
    list.setEditing(true, animated: false)
    for y in [20, 110, 200, 110] as [CGFloat] { try stage.tap(150, y) }
    #expect(list.tableView.indexPathsForSelectedRows == [row(0), row(4)])
  }
}
