import Testing
import UIKit

/// Puts each item 50 points further down and to the right, and lets those that come grow from half their size.
private final class Stairs: UICollectionViewLayout {
  private var count: Int { collectionView?.numberOfItems(inSection: 0) ?? 0 }

  override var collectionViewContentSize: CGSize { CGSize(width: 320, height: 50 * count) }

  override func layoutAttributesForElements(in rect: CGRect) -> [UICollectionViewLayoutAttributes]? {
    (0..<count).compactMap { layoutAttributesForItem(at: row($0)) }
  }

  override func layoutAttributesForItem(at indexPath: IndexPath) -> UICollectionViewLayoutAttributes? {
    let attributes = UICollectionViewLayoutAttributes(forCellWith: indexPath)
    attributes.frame = CGRect(x: 50 * indexPath.item, y: 50 * indexPath.item, width: 40, height: 40)
    return attributes
  }

  override func initialLayoutAttributesForAppearingItem(at indexPath: IndexPath) -> UICollectionViewLayoutAttributes? {
    let attributes = layoutAttributesForItem(at: indexPath)
    attributes?.transform = CGAffineTransform(scaleX: 0.5, y: 0.5)
    return attributes
  }
}

@MainActor struct CollectionViewTests {
  private let stage = Stage.phone()
  private let flow = UICollectionViewFlowLayout()

  init() { flow.itemSize = CGSize(width: 90, height: 60) }

  private func show(_ counts: [Int], in layout: UICollectionViewLayout) throws -> NumberGrid {
    let grid = NumberGrid(counts, layout: layout)
    stage.rootViewController = grid
    try stage.advance(by: 0)
    return grid
  }

  @Test func aFlowSpreadsItsItemsAndKeepsToItsColumns() throws {
    flow.sectionInset = UIEdgeInsets(top: 5, left: 10, bottom: 5, right: 10)
    flow.headerReferenceSize = CGSize(width: 0, height: 20)
    let grid = try show([5, 1], in: flow)
    #expect(grid.frames.map(\.minX) == [10, 115, 220, 10, 115, 10])
    #expect(grid.frames.map(\.minY) == [25, 25, 25, 95, 95, 185])
    #expect(grid.collectionView.contentSize == CGSize(width: 320, height: 250))
    try stage.tap(120, 100)
    #expect(grid.collectionView.indexPathsForSelectedItems == [row(4)])
  }

  @Test func aFlowScrollsSideways() throws {
    flow.scrollDirection = .horizontal
    let grid = try show([70], in: flow)
    grid.collectionView.scrollToItem(at: row(35), at: .centeredHorizontally, animated: true)
    try stage.advanceToRest()
    #expect(grid.collectionView.cellForItem(at: row(35))?.frameOnStage == rect(115, 0, 90, 60))
  }

  @Test func aFlowsHeaderSticks() throws {
    flow.headerReferenceSize = CGSize(width: 0, height: 20)
    flow.sectionHeadersPinToVisibleBounds = true
    let view: UICollectionView = try show([60], in: flow).collectionView
    view.contentOffset.y = 300
    try stage.advance(by: 0)
    #expect(
      view.visibleSupplementaryViews(ofKind: UICollectionView.elementKindSectionHeader).map(\.frameOnStage) == [
        rect(0, 0, 320, 20)
      ])
  }

  @Test func groupsShareWhatTheInsetsLeave() throws {
    let section = NSCollectionLayoutSection.rows(of: 2)
    section.contentInsets = NSDirectionalEdgeInsets(top: 10, leading: 20, bottom: 0, trailing: 20)
    section.interGroupSpacing = 8
    let grid = try show([3], in: UICollectionViewCompositionalLayout(section: section))
    #expect(grid.frames == [rect(20, 10, 140, 100), rect(160, 10, 140, 100), rect(20, 118, 140, 100)])
  }

  @Test func aSectionScrollsAcrossByGroupsAndKeepsItsPlace() throws {
    let section = NSCollectionLayoutSection.rows(of: 1, width: .absolute(200))
    section.orthogonalScrollingBehavior = .groupPagingCentered
    let view: UICollectionView = try show(
      Array(repeating: 10, count: 20), in: UICollectionViewCompositionalLayout(section: section)
    ).collectionView
    stage.fling(from: (250, 150), to: (150, 150))
    try stage.advanceToRest()
    for offset in [1200, 0] as [CGFloat] {
      view.contentOffset.y = offset
      try stage.advance(by: 0)
    }
    #expect(view.cellForItem(at: row(0))?.frameOnStage == rect(60, 0, 200, 100))
    #expect(view.cellForItem(at: row(1, in: 1))?.frameOnStage == rect(60, 100, 200, 100))
    try stage.tap(160, 150)
    #expect(view.indexPathsForSelectedItems == [row(1, in: 1)])
  }

  @Test func aListSizesItsRows() throws {
    let layout = UICollectionViewCompositionalLayout.list(
      using: UICollectionLayoutListConfiguration(appearance: .insetGrouped))
    let view = UICollectionView(frame: .zero, collectionViewLayout: layout)
    let registration = UICollectionView.CellRegistration<UICollectionViewListCell, String> { cell, _, text in
      var content = cell.defaultContentConfiguration()
      content.text = text
      cell.contentConfiguration = content
    }
    let source = UICollectionViewDiffableDataSource<Int, String>(collectionView: view) {
      $0.dequeueConfiguredReusableCell(using: registration, for: $1, item: $2)
    }
    var snapshot = source.snapshot()
    snapshot.appendSections([0])
    snapshot.appendItems(["one", "one\ntwo", "three"])
    source.apply(snapshot)
    try stage.fill(with: view)
    let frames = view.visibleCells.map(\.frame)
    #expect(frames[0] == rect(16, 17.5, 288, 44) && (63...67).contains(frames[1].height))
    #expect(frames[2].minY == frames[1].maxY && source.itemIdentifier(for: row(2)) == "three")
  }

  @Test func cellsSizeThemselvesInAFlow() throws {
    final class Tags: NumberGrid {
      override func collectionView(_ view: UICollectionView, cellForItemAt indexPath: IndexPath) -> UICollectionViewCell
      {
        let cell = super.collectionView(view, cellForItemAt: indexPath)
        Box(CGFloat(100 + 20 * indexPath.item), 30, in: cell.contentView).pin(to: cell.contentView.safeAreaLayoutGuide)
        return cell
      }
    }
    flow.estimatedItemSize = UICollectionViewFlowLayout.automaticSize
    let grid = Tags([4], layout: flow)
    stage.rootViewController = grid
    try stage.advance(by: 0)
    #expect(grid.frames == [rect(0, 0, 100, 30), rect(200, 0, 120, 30), rect(0, 40, 140, 30), rect(150, 40, 160, 30)])
  }

  @Test func aSectionsHandlerChangesTheCellsAsItScrolls() throws {
    let section = NSCollectionLayoutSection.rows(of: 1, width: .absolute(200))
    section.orthogonalScrollingBehavior = .continuous
    section.visibleItemsInvalidationHandler = { items, offset, _ in
      for item in items { item.alpha = 1 - abs(item.frame.minX - offset.x) / 400 }
    }
    let grid = try show([5], in: UICollectionViewCompositionalLayout(section: section))
    stage.pull(from: (250, 50), to: (140, 50))
    try stage.advanceToRest()
    #expect(grid.collectionView.visibleCells.map(\.alpha) == [0.75, 0.75, 0.25])
  }

  @Test func aSubclassOfFlowIsAskedAgainAsTheViewScrolls() throws {
    final class Fading: UICollectionViewFlowLayout {
      override func shouldInvalidateLayout(forBoundsChange newBounds: CGRect) -> Bool { true }

      override func layoutAttributesForElements(in rect: CGRect) -> [UICollectionViewLayoutAttributes]? {
        let all = super.layoutAttributesForElements(in: rect)
        for item in all ?? [] { item.alpha = item.frame.minY < collectionView?.contentOffset.y ?? 0 ? 0.5 : 1 }
        return all
      }
    }
    let view: UICollectionView = try show([100], in: Fading()).collectionView
    view.contentOffset.y = 70
    try stage.advance(by: 0)
    #expect([5, 10].map { view.cellForItem(at: row($0))?.alpha } == [0.5, 1])
  }

  @Test func aLayoutOfYourOwnPlacesItemsAndSaysHowTheyCome() throws {
    let grid = try show([2], in: Stairs())
    grid.sections[0].insert(9, at: 1)
    grid.collectionView.insertItems(at: [row(1)])
    try stage.advance(to: 0.1)
    let cells = grid.collectionView.visibleCells
    #expect(cells.map(\.tag) == [0, 9, 1])
    #expect(abs(cells[1].shownFrame.width - 20 * (1 + rowProgress(at: 0.1))) < 0.1)
    #expect(abs(cells[2].shownFrame.minX - 50 * (1 + rowProgress(at: 0.1))) < 0.1)
  }

  @Test func itemsSlideToANewLayout() throws {
    let grid = try show([3], in: Stairs())
    grid.collectionView.setCollectionViewLayout(flow, animated: true)
    try stage.advance(to: 0.1)
    #expect(abs(grid.collectionView.visibleCells[2].shownFrame.minY - 100 * (1 - rowProgress(at: 0.1))) < 0.2)
    #expect(grid.frames == [rect(0, 0, 90, 60), rect(115, 0, 90, 60), rect(230, 0, 90, 60)])
  }

  @Test func twoSectionsThatMoveToOnePlaceFailTheStage() throws {
    let section = NSCollectionLayoutSection.rows(of: 1)
    section.orthogonalScrollingBehavior = .continuous
    let view: UICollectionView = try show([1, 1, 1], in: UICollectionViewCompositionalLayout(section: section))
      .collectionView
    view.performBatchUpdates { for source in 0...1 { view.moveSection(source, toSection: 2) } }
    #expect(stage.failure.contains("section 2 twice"))
  }
}
