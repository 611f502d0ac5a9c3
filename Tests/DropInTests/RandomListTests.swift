import Testing
import UIKit

/// The same numbers on every run.
private struct Dice: RandomNumberGenerator {
  var state: UInt64

  mutating func next() -> UInt64 {
    state = state &* 6_364_136_223_846_793_005 &+ 1_442_695_040_888_963_407
    return state ^ state >> 29
  }

  mutating func roll(_ sides: Int) -> Int { Int.random(in: 0..<sides, using: &self) }
}

private typealias Snapshot = NSDiffableDataSourceSnapshot<Int, Int>

enum ListKind: CaseIterable { case table, flow, shelves }

/// A list on a stage of its own, whose cells have their items as their tags.
@MainActor private struct DiffableList {
  let stage = Stage.phone()
  let view: UIScrollView
  let apply: (Snapshot, _ animated: Bool) -> Void

  init(_ kind: ListKind) throws {
    if kind == .table {
      let table = UITableView()
      table.rowHeight = 50
      table.register(UITableViewCell.self, forCellReuseIdentifier: "cell")
      let source = UITableViewDiffableDataSource<Int, Int>(tableView: table) {
        Self.tagged($0.dequeueReusableCell(withIdentifier: "cell", for: $1), $2)
      }
      view = table
      apply = { source.apply($0, animatingDifferences: $1) }
    } else {
      let grid = UICollectionView(frame: .zero, collectionViewLayout: Self.layout(kind))
      grid.register(UICollectionViewCell.self, forCellWithReuseIdentifier: "cell")
      let source = UICollectionViewDiffableDataSource<Int, Int>(collectionView: grid) {
        Self.tagged($0.dequeueReusableCell(withReuseIdentifier: "cell", for: $1), $2)
      }
      view = grid
      apply = { source.apply($0, animatingDifferences: $1) }
    }
    try stage.fill(with: view)
  }

  private static func layout(_ kind: ListKind) -> UICollectionViewLayout {
    let flow = UICollectionViewFlowLayout()
    flow.itemSize = CGSize(width: 150, height: 90)
    guard kind == .shelves else { return flow }
    return UICollectionViewCompositionalLayout { number, _ in
      let section = NSCollectionLayoutSection.rows(of: 3)
      if number.isMultiple(of: 2) { section.orthogonalScrollingBehavior = .continuous }
      return section
    }
  }

  private static func tagged<Cell: UIView>(_ cell: Cell, _ item: Int) -> Cell {
    cell.tag = item
    return cell
  }
}

extension UIView {
  /// Every cell in the view, so that one that was left behind shows too.
  fileprivate var cellLooks: [String] {
    let cells: [UIView] = descendants(UITableViewCell.self) + descendants(UICollectionViewCell.self)
    return cells.map { "\($0.tag) \($0.frameOnStage) \($0.alpha)" }.sorted()
  }
}

/// After any changes, even in the middle of earlier ones, a list shows what a fresh one would.
@MainActor struct RandomListTests {
  private func snapshot(after old: Snapshot, _ dice: inout Dice) -> Snapshot {
    var new = Snapshot()
    let isFresh = old.numberOfItems == 0 || dice.roll(4) == 0
    new.appendSections(
      isFresh ? Array((0..<6).shuffled(using: &dice).prefix(dice.roll(5) + 1)) : old.sectionIdentifiers)
    for item in isFresh ? Array(0..<40) : old.itemIdentifiers + [40 + dice.roll(9)] where dice.roll(8) > 0 {
      let home = old.sectionIdentifier(containingItem: item).flatMap {
        new.indexOfSection($0) == nil || dice.roll(8) == 0 ? nil : $0
      }
      new.appendItems([item], toSection: home ?? new.sectionIdentifiers.randomElement(using: &dice))
    }
    new.reloadItems(new.itemIdentifiers.filter { _ in dice.roll(10) == 0 })
    new.reconfigureItems(new.itemIdentifiers.filter { _ in dice.roll(10) == 0 })
    new.reloadSections(new.sectionIdentifiers.filter { _ in dice.roll(10) == 0 })
    return new
  }

  @Test(arguments: ListKind.allCases, UInt64(1)...8) func afterSnapshots(kind: ListKind, seed: UInt64) throws {
    var dice = Dice(state: seed)
    let list = try DiffableList(kind)
    var latest = Snapshot()
    for _ in 0..<4 {
      for _ in 0...dice.roll(3) {
        latest = snapshot(after: latest, &dice)
        list.stage.perform { list.apply(latest, dice.roll(4) > 0) }
        try list.stage.advance(by: Double(dice.roll(3)) / 10)
        if dice.roll(3) == 0 { list.view.scrollRectToVisible(rect(0, CGFloat(dice.roll(1500)), 1, 1), animated: false) }
      }
      try list.stage.advanceToRest()
      let fresh = try DiffableList(kind)
      fresh.apply(latest, false)
      try fresh.stage.advanceToRest()
      fresh.view.contentOffset = list.view.contentOffset
      try fresh.stage.advanceToRest()
      try #require(list.view.cellLooks == fresh.view.cellLooks && list.view.contentSize == fresh.view.contentSize)
      #expect(list.view.contentOffset.y <= max(list.view.contentSize.height - 480, 0))
    }
  }

  @Test(arguments: UInt64(1)...8) func afterBatchUpdates(seed: UInt64) throws {
    var dice = Dice(state: seed)
    let stage = Stage.phone()
    let list = TextTable(count: 20)
    stage.rootViewController = list
    list.tableView.contentOffset.y = CGFloat(dice.roll(400))
    try stage.advance(by: 0)
    for round in 0..<6 {
      let old = list.sections[0]
      let leaving = old.indices.shuffled(using: &dice).prefix(dice.roll(5))
      let moving = leaving.prefix(dice.roll(3))
      var new = old.indices.filter { !leaving.contains($0) }.map { old[$0] }
      let fresh = (0..<dice.roll(4)).map { "new \(round) \($0)" }
      for text in moving.map({ old[$0] }) + fresh { new.insert(text, at: dice.roll(new.count + 1)) }
      let place = { row(new.firstIndex(of: $0) ?? -1) }
      list.tableView.performBatchUpdates {
        list.sections = [new]
        let animation = UITableView.RowAnimation(rawValue: dice.roll(7)) ?? .automatic
        list.tableView.deleteRows(at: leaving.dropFirst(moving.count).map { row($0) }, with: animation)
        list.tableView.insertRows(at: fresh.map(place), with: animation)
        for source in moving { list.tableView.moveRow(at: row(source), to: place(old[source])) }
      }
      try stage.advance(by: Double(dice.roll(4)) / 10)
    }
    try stage.advanceToRest()
    let other = Stage.phone()
    let fresh = TextTable(list.sections)
    other.rootViewController = fresh
    try other.advance(by: 0)
    fresh.tableView.contentOffset = list.tableView.contentOffset
    try other.advanceToRest()
    #expect(list.shown == fresh.shown && list.view.cellLooks == fresh.view.cellLooks)
  }
}
