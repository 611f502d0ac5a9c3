import Testing
import UIKit

/// After loading, a fling does the same work however long its list is.
@MainActor struct ListCostTests {
  private func fling(_ list: UIViewController, counting work: () -> [Int]) throws -> [Int] {
    let stage = Stage.phone()
    stage.rootViewController = list
    try stage.advance(by: 0)
    let loading = work()
    stage.fling(from: (100, 400), to: (100, 100))
    try stage.advanceToRest()
    return zip(work(), loading).map { $0 - $1 }
  }

  @Test func inATable() throws {
    let work = try [1000, 100_000].map { count in
      let list = TextTable(count: count)
      return try fling(list) { [list.work.made, list.work.filled, list.work.heights] }
    }
    // It travels 1,782 points, which is 41 rows.
    #expect(work[0] == work[1] && work[0][0] <= 2 && work[0][1] == 41)
  }

  @Test(arguments: [true, false]) func inACollection(isFlow: Bool) throws {
    let work = try [1000, 100_000].map { count in
      let grid = NumberGrid(
        [count],
        layout: isFlow ? UICollectionViewFlowLayout() : UICollectionViewCompositionalLayout(section: .rows(of: 2)))
      return try fling(grid) { [grid.cells.count, grid.filled] }
    }
    #expect(work[0] == work[1] && work[0][0] <= 5 && work[0][1] == (isFlow ? 150 : 36))
  }
}
