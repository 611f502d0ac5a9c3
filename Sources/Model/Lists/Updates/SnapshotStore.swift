import FlipbookAnimation
import FlipbookViews
import Foundation

/// The snapshot that a diffable data source shows, and the update that leads to the next.
@MainActor final class SnapshotStore<Section: Hashable, Item: Hashable> {
  typealias Snapshot = NSDiffableDataSourceSnapshot<Section, Item>

  private(set) var snapshot = Snapshot()
  private(set) var rows: [[Item]] = []
  private var keys: [Item: ListKey] = [:]

  func item(at path: IndexPath) -> Item? {
    let key = ListKey(path)
    return rows.indices.contains(key.section) && rows[key.section].indices.contains(key.item)
      ? rows[key.section][key.item] : nil
  }

  func count(inSection section: Int) -> Int { rows.indices.contains(section) ? rows[section].count : 0 }
  func path(of item: Item) -> IndexPath? { keys[item]?.path }
  func section(at index: Int) -> Section? { rows.indices.contains(index) ? snapshot.sectionIdentifiers[index] : nil }

  /// With no animation given, the list is reloaded.
  func apply(
    _ new: Snapshot, to tiler: Tiler?, animation: ListUpdate.Animation?, animated: Bool, completion: (() -> Void)?
  ) {
    if animated, tiler?.list.window != nil { tiler?.tile() }
    let (oldSections, oldRows, oldKeys) = (snapshot.sectionIdentifiers, rows, keys)
    take(new)
    guard let tiler, let animation, tiler.isLoaded else {
      tiler?.reload()
      return Timeline.current.schedule(at: Timeline.current.now) { completion?() }
    }
    var update = ListUpdate()
    let sections = Dictionary(uniqueKeysWithValues: zip(new.sectionIdentifiers, 0...))
    let sectionTargets = oldSections.map { sections[$0] }
    update.sections.deleted.add(oldSections.indices.filter { sectionTargets[$0] == nil }, animation)
    update.sections.inserted.add(Set(rows.indices).subtracting(sectionTargets.compactMap(\.self)), animation)
    for source in sectionTargets.indicesOutOfOrder { update.sections.moved[source] = sectionTargets[source] }

    for (section, items) in oldRows.enumerated() {
      let targets = items.map { keys[$0] }
      let withinSection = targets.map { $0?.section == sectionTargets[section] ? $0?.item : nil }
      let displaced = Set(withinSection.indicesOutOfOrder)
      for (item, target) in targets.enumerated() where withinSection[item] == nil || displaced.contains(item) {
        let key = ListKey(section: section, item: item)
        if let target { update.items.moved[key] = target } else { update.items.deleted[key] = animation }
      }
    }
    update.items.inserted.add(keys.lazy.filter { oldKeys[$0.key] == nil }.map(\.value), animation)
    update.sections.reloaded.add(
      new.reloadedSectionIdentifiers.filter { sections[$0] != nil }.compactMap(oldSections.firstIndex), animation)
    update.items.reloaded.add(
      new.reloadedItemIdentifiers.filter { keys[$0] != nil }.compactMap { oldKeys[$0] }, animation)
    update.reconfigured = Set(new.reconfiguredItemIdentifiers.filter { keys[$0] != nil }.compactMap { oldKeys[$0] })
    tiler.perform(update, animated: animated) { _ in completion?() }
  }

  func take(_ new: Snapshot) {
    snapshot = new.withoutMarks
    rows = new.sectionIdentifiers.map(new.itemIdentifiers)
    keys = Dictionary(minimumCapacity: new.numberOfItems)
    for (section, items) in rows.enumerated() {
      for (place, item) in items.enumerated() { keys[item] = ListKey(section: section, item: place) }
    }
  }
}

extension [Int?] {
  /// The fewest numbers that must move for the rest to be in order: all but a longest increasing subsequence.
  fileprivate var indicesOutOfOrder: [Int] {
    /// For each length, the subsequence of it that ends lowest.
    var ends: [(index: Int, value: Int)] = []
    var previous = [Int?](repeating: nil, count: count)
    for case (let index, let value?) in enumerated() {
      let length = countPassing(ends.count) { ends[$0].value < value }
      previous[index] = length > 0 ? ends[length - 1].index : nil
      if length == ends.count { ends.append((index, value)) } else { ends[length] = (index, value) }
    }
    let staying = Set(ends.last.map { [Int](sequence(first: $0.index) { previous[$0] }) } ?? [])
    return indices.filter { self[$0] != nil && !staying.contains($0) }
  }
}
