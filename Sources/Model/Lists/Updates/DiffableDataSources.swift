import FlipbookViews
import Foundation

/// Shows snapshots in a table, and animates from each to the next.
@preconcurrency @MainActor
open class UITableViewDiffableDataSource<SectionIdentifierType: Hashable, ItemIdentifierType: Hashable>: NSObject,
  UITableViewDataSource
{
  /// Makes an item's cell.
  public typealias CellProvider = (UITableView, IndexPath, ItemIdentifierType) -> UITableViewCell?

  private let store = SnapshotStore<SectionIdentifierType, ItemIdentifierType>()
  private weak var table: UITableView?
  private let cellProvider: CellProvider
  /// How rows come and go.
  public var defaultRowAnimation = UITableView.RowAnimation.automatic

  /// Becomes the table's data source. The table does not keep it.
  public init(tableView: UITableView, cellProvider: @escaping CellProvider) {
    table = tableView
    self.cellProvider = cellProvider
    super.init()
    tableView.dataSource = self
  }

  /// Shows a snapshot, by the fewest changes.
  open func apply(
    _ snapshot: NSDiffableDataSourceSnapshot<SectionIdentifierType, ItemIdentifierType>,
    animatingDifferences: Bool = true, completion: (() -> Void)? = nil
  ) {
    store.apply(
      snapshot, to: table?.tiler, animation: defaultRowAnimation, animated: animatingDifferences, completion: completion
    )
  }

  /// Shows a snapshot, by making all cells again.
  open func applySnapshotUsingReloadData(
    _ snapshot: NSDiffableDataSourceSnapshot<SectionIdentifierType, ItemIdentifierType>, completion: (() -> Void)? = nil
  ) {
    store.apply(snapshot, to: table?.tiler, animation: nil, animated: false, completion: completion)
  }

  /// Shows a snapshot, and waits until its animation has ended.
  open func apply(
    _ snapshot: NSDiffableDataSourceSnapshot<SectionIdentifierType, ItemIdentifierType>,
    animatingDifferences: Bool = true
  ) async {
    await withCheckedContinuation { apply(snapshot, animatingDifferences: animatingDifferences, completion: $0.resume) }
  }

  /// Shows a snapshot by making all cells again, and waits for that.
  open func applySnapshotUsingReloadData(
    _ snapshot: NSDiffableDataSourceSnapshot<SectionIdentifierType, ItemIdentifierType>
  ) async {
    await withCheckedContinuation { applySnapshotUsingReloadData(snapshot, completion: $0.resume) }
  }

  /// What shows now.
  open func snapshot() -> NSDiffableDataSourceSnapshot<SectionIdentifierType, ItemIdentifierType> { store.snapshot }
  /// The item at a place.
  open func itemIdentifier(for indexPath: IndexPath) -> ItemIdentifierType? { store.item(at: indexPath) }
  /// An item's place.
  open func indexPath(for itemIdentifier: ItemIdentifierType) -> IndexPath? { store.path(of: itemIdentifier) }
  /// The section at a place.
  open func sectionIdentifier(for index: Int) -> SectionIdentifierType? { store.section(at: index) }
  /// A section's place.
  open func index(for sectionIdentifier: SectionIdentifierType) -> Int? {
    store.snapshot.indexOfSection(sectionIdentifier)
  }

  /// From the snapshot.
  open func numberOfSections(in tableView: UITableView) -> Int { store.rows.count }
  /// From the snapshot.
  open func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int {
    store.count(inSection: section)
  }

  /// From the provider.
  open func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath) -> UITableViewCell {
    if let cell = store.item(at: indexPath).flatMap({ cellProvider(tableView, indexPath, $0) }) { return cell }
    tableView.fail(.noCell(indexPath))
    return UITableViewCell()
  }

  /// `nil`.
  open func tableView(_ tableView: UITableView, titleForHeaderInSection section: Int) -> String? { nil }
  /// `nil`.
  open func tableView(_ tableView: UITableView, titleForFooterInSection section: Int) -> String? { nil }
  /// True.
  open func tableView(_ tableView: UITableView, canEditRowAt indexPath: IndexPath) -> Bool { true }
  /// False.
  open func tableView(_ tableView: UITableView, canMoveRowAt indexPath: IndexPath) -> Bool { false }
  /// Does nothing.
  open func tableView(
    _ tableView: UITableView, commit editingStyle: UITableViewCell.EditingStyle, forRowAt indexPath: IndexPath
  ) {}
  /// Does nothing.
  open func tableView(
    _ tableView: UITableView, moveRowAt sourceIndexPath: IndexPath, to destinationIndexPath: IndexPath
  ) {}
}

/// Shows snapshots in a collection view, and animates from each to the next.
@preconcurrency @MainActor
open class UICollectionViewDiffableDataSource<SectionIdentifierType: Hashable, ItemIdentifierType: Hashable>: NSObject,
  UICollectionViewDataSource
{
  /// Makes an item's cell.
  public typealias CellProvider = (UICollectionView, IndexPath, ItemIdentifierType) -> UICollectionViewCell?
  /// Makes a header, a footer or another view of a kind.
  public typealias SupplementaryViewProvider = (UICollectionView, String, IndexPath) -> UICollectionReusableView?

  private let store = SnapshotStore<SectionIdentifierType, ItemIdentifierType>()
  private weak var collection: UICollectionView?
  private let cellProvider: CellProvider
  /// Makes the headers and the footers.
  public var supplementaryViewProvider: SupplementaryViewProvider?

  /// Becomes the view's data source. The view does not keep it.
  public init(collectionView: UICollectionView, cellProvider: @escaping CellProvider) {
    collection = collectionView
    self.cellProvider = cellProvider
    super.init()
    collectionView.dataSource = self
  }

  /// Shows a snapshot, by the fewest changes.
  open func apply(
    _ snapshot: NSDiffableDataSourceSnapshot<SectionIdentifierType, ItemIdentifierType>,
    animatingDifferences: Bool = true, completion: (() -> Void)? = nil
  ) {
    store.apply(
      snapshot, to: collection?.tiler, animation: .automatic, animated: animatingDifferences, completion: completion)
  }

  /// Shows a snapshot, by making all cells again.
  open func applySnapshotUsingReloadData(
    _ snapshot: NSDiffableDataSourceSnapshot<SectionIdentifierType, ItemIdentifierType>, completion: (() -> Void)? = nil
  ) {
    store.apply(snapshot, to: collection?.tiler, animation: nil, animated: false, completion: completion)
  }

  /// Shows a snapshot, and waits until its animation has ended.
  open func apply(
    _ snapshot: NSDiffableDataSourceSnapshot<SectionIdentifierType, ItemIdentifierType>,
    animatingDifferences: Bool = true
  ) async {
    await withCheckedContinuation { apply(snapshot, animatingDifferences: animatingDifferences, completion: $0.resume) }
  }

  /// Shows a snapshot by making all cells again, and waits for that.
  open func applySnapshotUsingReloadData(
    _ snapshot: NSDiffableDataSourceSnapshot<SectionIdentifierType, ItemIdentifierType>
  ) async {
    await withCheckedContinuation { applySnapshotUsingReloadData(snapshot, completion: $0.resume) }
  }

  /// What shows now.
  open func snapshot() -> NSDiffableDataSourceSnapshot<SectionIdentifierType, ItemIdentifierType> { store.snapshot }
  /// The item at a place.
  open func itemIdentifier(for indexPath: IndexPath) -> ItemIdentifierType? { store.item(at: indexPath) }
  /// An item's place.
  open func indexPath(for itemIdentifier: ItemIdentifierType) -> IndexPath? { store.path(of: itemIdentifier) }
  /// The section at a place.
  open func sectionIdentifier(for index: Int) -> SectionIdentifierType? { store.section(at: index) }
  /// A section's place.
  open func index(for sectionIdentifier: SectionIdentifierType) -> Int? {
    store.snapshot.indexOfSection(sectionIdentifier)
  }

  /// From the snapshot.
  open func numberOfSections(in collectionView: UICollectionView) -> Int { store.rows.count }
  /// From the snapshot.
  open func collectionView(_ collectionView: UICollectionView, numberOfItemsInSection section: Int) -> Int {
    store.count(inSection: section)
  }

  /// From the provider.
  open func collectionView(_ collectionView: UICollectionView, cellForItemAt indexPath: IndexPath)
    -> UICollectionViewCell
  {
    if let cell = store.item(at: indexPath).flatMap({ cellProvider(collectionView, indexPath, $0) }) { return cell }
    collectionView.fail(.noCell(indexPath))
    return UICollectionViewCell()
  }

  /// From the provider.
  open func collectionView(
    _ collectionView: UICollectionView, viewForSupplementaryElementOfKind kind: String, at indexPath: IndexPath
  ) -> UICollectionReusableView {
    supplementaryViewProvider?(collectionView, kind, indexPath)
      ?? collectionView.missingView(ofKind: kind, at: indexPath)
  }
}
