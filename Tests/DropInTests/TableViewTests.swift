import Testing
import UIKit

@MainActor struct TableViewTests {
  private let stage = Stage.phone()

  private func show<Table: TextTable>(_ list: Table, rowHeight: CGFloat = 40) throws -> Table {
    list.tableView.rowHeight = rowHeight
    stage.rootViewController = list
    try stage.advance(by: 0)
    return list
  }

  @Test func cellsAreReused() throws {
    let list = try show(TextTable(count: 1000))
    #expect(list.shown == (0..<12).map(String.init) && list.tableView.contentSize.height == 40000)
    list.tableView.setContentOffset(CGPoint(x: 0, y: 2010), animated: true)
    try stage.advanceToRest()
    #expect(list.shown == (50...62).map(String.init) && list.work.made == 13)
  }

  @Test func rowsSizeThemselvesAndAreScrolledToExactly() throws {
    let texts = (0..<300).map { $0.isMultiple(of: 2) ? "one" : "one\ntwo\nthree" }
    let table: UITableView = try show(TextTable([texts]), rowHeight: UITableView.automaticDimension).tableView
    let heights = table.visibleCells.map(\.frame.height)
    #expect(heights[0] == 44 && (83...89).contains(heights[1]))
    for (target, animated) in [(201, false), (100, true)] {
      table.scrollToRow(at: row(target), at: .bottom, animated: animated)
      try stage.advanceToRest()
      #expect(table.cellForRow(at: row(target))?.frameOnStage.maxY == 480)
    }
  }

  @Test func rowsThatAreMeasuredAboveDoNotMoveThoseOnScreen() throws {
    let list = try show(
      TextTable([Array(repeating: "one\ntwo\nthree", count: 300)]), rowHeight: UITableView.automaticDimension)
    list.tableView.scrollToRow(at: row(200), at: .top, animated: false)
    stage.pull(from: (100, 50), to: (100, 360))
    try stage.advanceToRest()
    #expect(list.tableView.cellForRow(at: row(200))?.frameOnStage.minY == 300)
  }

  @Test func constraintsSizeARegisteredCellAndAnEmptyUpdateAnimatesTheirChange() throws {
    final class Cell: UITableViewCell {
      let box = Box(-1, 50)

      override init(style: CellStyle, reuseIdentifier: String?) {
        super.init(style: style, reuseIdentifier: reuseIdentifier)
        contentView.addSubview(box)
        box.pin(to: contentView.layoutMarginsGuide)
      }

      required init?(coder: NSCoder) { nil }
    }
    final class Boxes: TextTable {
      override func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath) -> UITableViewCell {
        tableView.dequeueReusableCell(withIdentifier: "box", for: indexPath)
      }
    }
    let list = Boxes(count: 3)
    list.tableView.register(Cell.self, forCellReuseIdentifier: "box")
    list.tableView.tableHeaderView = UIView(frame: rect(0, 0, 0, 30))
    let cells = try show(list, rowHeight: UITableView.automaticDimension).tableView.visibleCells
    #expect(cells.map(\.frame.minY) == [30, 102, 174])
    (cells[0] as? Cell)?.box.size.height = 150
    list.tableView.performBatchUpdates(nil)
    try stage.advance(to: 0.1)
    #expect(abs(cells[1].shownFrame.minY - (102 + 100 * rowProgress(at: 0.1))) < 0.2)
    #expect((cells[0] as? Cell)?.box.frame == rect(16, 11, 288, 150))
  }

  @Test func rowsSlideDownAsTheLastIsDeleted() throws {
    let list = try show(TextTable(count: 50))
    list.tableView.scrollToRow(at: row(49), at: .bottom, animated: false)
    try stage.advance(by: 0)
    list.sections[0].removeLast()
    list.tableView.deleteRows(at: [row(49)], with: .fade)
    try stage.advance(to: 0.1)
    #expect(abs((list.tableView.layer.presentation()?.bounds.minY ?? 0) - (1520 - 40 * rowProgress(at: 0.1))) < 0.2)
    #expect(list.shown.first == "37")
  }

  @Test func aFlingGoesOnIntoRowsThatAreAddedMeanwhile() throws {
    let list = try show(TextTable(count: 30))
    stage.fling(from: (100, 400), to: (100, 200))
    try stage.advance(to: 0.2)
    list.sections[0] += Array(repeating: "more", count: 50)
    list.tableView.insertRows(at: (30..<80).map { row($0) }, with: .none)
    try stage.advanceToRest()
    // 190 points under the finger, and 0.499 for each point a second that is lost.
    #expect(list.tableView.contentOffset.y == 1183)
  }

  @Test func aReloadInTheMiddleOfAnUpdateLeavesNoCellBehind() throws {
    let list = try show(TextTable(count: 5))
    list.sections[0].removeFirst()
    list.tableView.deleteRows(at: [row(0)], with: .left)
    try stage.advance(to: 0.1)
    list.sections = [["a", "b"]]
    list.tableView.reloadData()
    try stage.advanceToRest()
    #expect(list.shown == ["a", "b"] && list.view.descendants(UITableViewCell.self).map(\.shownAlpha) == [1, 1])
  }

  @Test func aHeaderSticksUntilItsSectionLeaves() throws {
    let list = TextTable(Array(repeating: Array(repeating: "row", count: 10), count: 3))
    list.titles = ["A", "B", "C"]
    list.tableView.sectionHeaderHeight = 30
    list.tableView.sectionHeaderTopPadding = 0
    let table: UITableView = try show(list).tableView
    for (offset, tops) in [(200, [0, 230]), (420, [-20, 10])] as [(CGFloat, [CGFloat])] {
      table.contentOffset.y = offset
      try stage.advance(by: 0)
      #expect([0, 1].map { table.headerView(forSection: $0)?.frameOnStage.minY } == tops)
    }
  }

  @Test func tapsSelectAndDragsDoNot() throws {
    let list = try show(TextTable(count: 50))
    try stage.tap(100, 50)
    try stage.tap(100, 130)
    #expect(list.log.take() == "select 1, deselect 1, select 3")
    #expect(list.tableView.visibleCells.filter(\.isSelected) == [list.tableView.cellForRow(at: row(3))])
    stage.pull(from: (100, 300), to: (100, 280))
    try stage.advanceToRest()
    #expect(list.log.take() == "" && !list.tableView.visibleCells.contains(where: \.isHighlighted))
    list.sections[0].removeFirst()
    list.tableView.deleteRows(at: [row(0)], with: .fade)
    #expect(list.tableView.indexPathsForSelectedRows == [row(2)])
  }

  @Test func rowsComeGoAndMoveOnIOSsSpring() throws {
    let list = try show(TextTable(count: 50))
    let old = list.tableView.visibleCells
    var finishTime: Double?
    list.sections[0].replaceSubrange(0..<6, with: ["5", "new", "0", "1", "3", "4"])
    list.tableView.performBatchUpdates {
      list.tableView.deleteRows(at: [row(2)], with: .left)
      list.tableView.insertRows(at: [row(1)], with: .fade)
      list.tableView.moveRow(at: row(5), to: row(0))
    } completion: { _ in
      finishTime = stage.time
    }
    try stage.advance(to: 0.1)
    let progress = rowProgress(at: 0.1)
    #expect(abs(old[0].shownFrame.minY - 80 * progress) < 0.2)
    #expect(abs(old[5].shownFrame.minY - 200 * (1 - progress)) < 0.3)
    #expect(abs(old[2].shownFrame.minX + 320 * progress) < 0.5)
    #expect(abs((list.tableView.cellForRow(at: row(1))?.shownAlpha ?? 0) - progress) < 0.01)
    try stage.advanceToRest()
    #expect(finishTime == 0.441 && old[2].superview == nil && list.shown == Array(list.sections[0].prefix(12)))
  }

  @Test func aSecondUpdateGoesOnFromWhereTheRowsAre() throws {
    let list = try show(TextTable(count: 50))
    let cell = list.tableView.visibleCells[5]
    for time in [0.1, 0.2] {
      list.sections[0].removeFirst()
      list.tableView.deleteRows(at: [row(0)], with: .fade)
      try stage.advance(to: time)
    }
    #expect(abs(cell.shownFrame.minY - (200 - 40 * (rowProgress(at: 0.2) + rowProgress(at: 0.1)))) < 0.2)
  }

  @Test func changesAboveTheScreenMoveNothing() throws {
    let list = try show(TextTable(count: 100))
    list.tableView.contentOffset.y = 1000
    try stage.advance(by: 0)
    list.sections[0].insert("new", at: 0)
    list.tableView.insertRows(at: [row(0)], with: .top)
    try stage.advanceToRest()
    #expect(list.shown.first == "25" && list.tableView.contentOffset.y == 1040)
  }

  @Test func aReloadThatACellAsksForAsItShowsIsNotLost() throws {
    final class Reloading: TextTable {
      override func tableView(
        _ tableView: UITableView, willDisplay cell: UITableViewCell, forRowAt indexPath: IndexPath
      ) {
        guard indexPath.row == 1, sections[0][0] == "0" else { return }
        sections[0][0] = "loaded"
        tableView.reloadRows(at: [row(0)], with: .none)
      }
    }
    let list = try show(Reloading(count: 3))
    try stage.advanceToRest()
    #expect(list.shown == ["loaded", "1", "2"])
  }

  private static let mistakes: [(message: String, make: @MainActor (UITableView) -> Void)] = [
    ("has 3 rows; it had 3, with 1 added", { $0.insertRows(at: [row(0)], with: .fade) }),
    ("reload the row at [0, 7]", { $0.deleteRows(at: [row(7)], with: .fade) }),
    ("reload section 2", { $0.reloadSections([2], with: .fade) }),
    ("has 1 sections; it had 1, with 0 added and 1 removed", { $0.deleteSections([0], with: .fade) }),
    ("scroll to the row at [0, -1]", { $0.scrollToRow(at: row(-1), at: .top, animated: true) }),
    ("identifier 'other'", { _ = $0.dequeueReusableCell(withIdentifier: "other", for: row(0)) }),
    (
      "the row at [0, 2] twice",
      { table in table.performBatchUpdates { for source in 0...1 { table.moveRow(at: row(source), to: row(2)) } } }
    ),
  ]

  @Test(arguments: 0..<7) func whatRaisesOnIOSFailsTheStage(number: Int) throws {
    let list = try show(TextTable(count: 3))
    Self.mistakes[number].make(list.tableView)
    let failure = stage.failure
    #expect(failure.contains(Self.mistakes[number].message), "\(failure)")
  }

  @Test(arguments: [CGFloat.nan, .infinity, -5, 0]) func noHeightTraps(height: CGFloat) throws {
    let list = try show(TextTable(count: 3), rowHeight: height)
    stage.fling(from: (100, 300), to: (100, 200))
    try stage.advanceToRest()
    #expect(list.tableView.contentSize.height.isFinite)
  }
}
