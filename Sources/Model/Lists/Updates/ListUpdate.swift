import FlipbookSupport
import Foundation

/// Changes to a list that are made together. Deletions and reloads go by the old numbers, and insertions by the new.
struct ListUpdate {
  typealias Animation = UITableView.RowAnimation

  struct Changes<Place: Hashable> {
    var deleted: [Place: Animation] = [:]
    var inserted: [Place: Animation] = [:]
    var reloaded: [Place: Animation] = [:]
    var moved: [Place: Place] = [:]

    var isEmpty: Bool { deleted.isEmpty && inserted.isEmpty && reloaded.isEmpty && moved.isEmpty }
  }

  var sections = Changes<Int>()
  var items = Changes<ListKey>()
  /// The cells that are filled again in place.
  var reconfigured: Set<ListKey> = []

  var isEmpty: Bool { sections.isEmpty && items.isEmpty && reconfigured.isEmpty }
}

extension Dictionary where Value == UITableView.RowAnimation {
  mutating func add(_ places: some Sequence<Key>, _ animation: Value = .automatic) {
    for place in places { self[place] = animation }
  }
}

/// Where the numbers of a row of things go when some are taken out and others put in.
private struct Renumbering {
  /// Both in order.
  var removed: [Int] = []
  var added: [Int] = []

  var reversed: Renumbering { Renumbering(removed: added, added: removed) }

  /// For a number that is not removed.
  func callAsFunction(_ old: Int) -> Int {
    let rank = old - removed.count(below: old)
    return rank + countPassing(added.count) { added[$0] - $0 <= rank }
  }
}

/// Tells where each view of a list is after an update, and was before it.
struct UpdateMap {
  let update: ListUpdate
  private let sections: Renumbering
  /// By the old section, and by the new.
  private var removedItems: [Int: [Int]] = [:], addedItems: [Int: [Int]] = [:]
  private let sectionSources: [Int: Int]
  private let itemSources: [ListKey: ListKey]

  /// Throws unless the update leads from the counts `old` to the counts `new`.
  init(_ update: ListUpdate, from old: [Int], to new: [Int]) throws(FlipbookError) {
    self.update = update
    let (changes, items) = (update.sections, update.items)
    sections = Renumbering(
      removed: (Array(changes.deleted.keys) + changes.moved.keys).sorted(),
      added: (Array(changes.inserted.keys) + changes.moved.values).sorted())
    sectionSources = Dictionary(changes.moved.map { ($1, $0) }, uniquingKeysWith: min)
    itemSources = Dictionary(items.moved.map { ($1, $0) }) { first, _ in first }
    let removed = Array(items.deleted.keys) + items.moved.keys
    let added = Array(items.inserted.keys) + items.moved.values
    removedItems = Dictionary(grouping: removed, by: \.section).mapValues { $0.map(\.item).sorted() }
    addedItems = Dictionary(grouping: added, by: \.section).mapValues { $0.map(\.item).sorted() }

    try Self.check(
      sections.removed + changes.reloaded.keys, removed + items.reloaded.keys + update.reconfigured, in: old,
      "delete, move or reload")
    try Self.checkDistinct(sections.removed, removed)
    try Self.checkDistinct(sections.added, added)
    try checkCounts(from: old, to: new)
    try Self.check(sections.added, added, in: new, "insert")
  }

  private static func check(_ sections: [Int], _ items: [ListKey], in counts: [Int], _ verb: String)
    throws(FlipbookError)
  {
    if let section = sections.filter({ !counts.indices.contains($0) }).min() {
      throw .invalid(ListFault.noSuchSection(section, verb: verb))
    }
    if let path = items.filter({ !counts.holds($0) }).map(\.path).min() {
      throw .invalid(ListFault.noSuchItem(path, verb: verb))
    }
  }

  private static func checkDistinct(_ sections: [Int], _ items: [ListKey]) throws(FlipbookError) {
    if let section = sections.repeated.min() { throw .invalid(ListFault.conflict(place: "section \(section)")) }
    if let path = items.repeated.map(\.path).min() { throw .invalid(ListFault.conflict(place: "the row at \(path)")) }
  }

  private func checkCounts(from old: [Int], to new: [Int]) throws(FlipbookError) {
    guard old.count - sections.removed.count + sections.added.count == new.count else {
      throw .invalid(
        ListFault.wrongSectionCount(
          before: old.count, after: new.count, added: update.sections.inserted.count,
          removed: update.sections.deleted.count))
    }
    for source in old.indices where update.sections.reloaded[source] == nil {
      guard let section = newSection(of: source), new.indices.contains(section) else { continue }
      let (added, removed) = (addedItems[section]?.count ?? 0, removedItems[source]?.count ?? 0)
      guard old[source] + added - removed != new[section] else { continue }
      throw .invalid(
        ListFault.wrongCount(section: section, before: old[source], after: new[section], added: added, removed: removed)
      )
    }
  }

  func newSection(of old: Int) -> Int? {
    update.sections.moved[old] ?? (update.sections.deleted[old] == nil ? sections(old) : nil)
  }
  func oldSection(of new: Int) -> Int? {
    sectionSources[new] ?? (update.sections.inserted[new] == nil ? sections.reversed(new) : nil)
  }

  /// Where a view lies afterwards, or the one that replaces it; `nil` if it is deleted.
  func new(of key: ListKey) -> ListKey? {
    if key.isCell, let moved = update.items.moved[key] { return moved }
    guard let section = newSection(of: key.section), update.items.deleted[key] == nil else { return nil }
    return key.renumbered(
      in: section, by: Renumbering(removed: removedItems[key.section] ?? [], added: addedItems[section] ?? []))
  }

  /// Where a view lay before, or the one that it replaces; `nil` if it is inserted.
  func old(of key: ListKey) -> ListKey? {
    if key.isCell, let moved = itemSources[key] { return moved }
    guard let section = oldSection(of: key.section), update.items.inserted[key] == nil else { return nil }
    return key.renumbered(
      in: section, by: Renumbering(removed: addedItems[key.section] ?? [], added: removedItems[section] ?? []))
  }

  /// How the view at an old place goes, if it does.
  func exit(of key: ListKey) -> ListUpdate.Animation? {
    let reload = update.items.reloaded[key] ?? update.sections.reloaded[key.section]
    return update.items.moved[key] != nil
      ? reload : reload ?? update.items.deleted[key] ?? update.sections.deleted[key.section]
  }

  /// How the view at a new place comes, if it does.
  func entrance(of key: ListKey) -> ListUpdate.Animation? {
    guard let old = old(of: key) else { return update.items.inserted[key] ?? update.sections.inserted[key.section] }
    return exit(of: old)
  }

  /// The sizes that still hold, by the new places.
  func carry<Value>(_ values: [ListKey: Value]) -> [ListKey: Value] {
    Dictionary(values.compactMap { key, value in exit(of: key) == nil ? new(of: key).map { ($0, value) } : nil }) {
      first, _ in first
    }
  }
}

extension ListKey {
  fileprivate func renumbered(in section: Int, by renumbering: Renumbering) -> ListKey {
    ListKey(kind: kind, section: section, item: isCell ? renumbering(item) : item, isDecoration: isDecoration)
  }
}

extension [Int] {
  /// For the counts of a list's sections.
  func holds(_ key: ListKey) -> Bool {
    indices.contains(key.section) && (!key.isCell || (0..<self[key.section]).contains(key.item))
  }
}

extension Array where Element: Hashable {
  /// Those that have come before.
  var repeated: [Element] {
    var seen: Set<Element> = []
    return filter { !seen.insert($0).inserted }
  }
}
