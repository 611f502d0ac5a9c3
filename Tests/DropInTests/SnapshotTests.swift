import Testing
import UIKit

@MainActor struct SnapshotTests {
  private let stage = Stage.phone()
  private var snapshot = NSDiffableDataSourceSnapshot<String, Int>()

  init() {
    snapshot.appendSections(["a", "b"])
    snapshot.appendItems([1, 2, 3], toSection: "a")
    snapshot.appendItems([4])
  }

  @Test mutating func itemsAndSectionsMove() {
    snapshot.moveItem(1, afterItem: 4)
    snapshot.insertItems([5], beforeItem: 3)
    snapshot.moveSection("b", beforeSection: "a")
    #expect(snapshot.itemIdentifiers == [4, 1, 2, 5, 3] && snapshot.sectionIdentifier(containingItem: 1) == "b")
    snapshot.deleteSections(["b"])
    #expect(snapshot.numberOfItems == 3 && snapshot.indexOfItem(3) == 2)
  }

  @Test mutating func anIdentifierThatComesTwiceFailsTheStage() {
    snapshot.appendItems([7, 7])
    #expect(stage.failure.contains("'7' twice"))
  }

  @Test mutating func onlyWhatHasChangedIsFilledAgain() throws {
    let table = UITableView()
    var filled: [Int] = []
    table.register(UITableViewCell.self, forCellReuseIdentifier: "cell")
    let source = UITableViewDiffableDataSource<String, Int>(tableView: table) { table, path, item in
      filled.append(item)
      return table.dequeueReusableCell(withIdentifier: "cell", for: path)
    }
    source.apply(snapshot)
    try stage.fill(with: table)
    let cells = table.visibleCells
    filled = []
    snapshot.moveItem(1, afterItem: 4)
    snapshot.reconfigureItems([2])
    snapshot.reloadItems([3])
    source.apply(snapshot)
    try stage.advanceToRest()
    #expect(filled == [2, 3] && source.indexPath(for: 1) == row(1, in: 1))
    #expect(table.visibleCells.map(cells.firstIndex) == [1, nil, 3, 0])
  }
}
