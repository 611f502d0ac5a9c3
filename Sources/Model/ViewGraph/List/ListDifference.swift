import FlipbookLists
import Foundation

/// The keys of a list's sections and rows, as its table has them.
@MainActor struct ListKeys {
  /// A section that gains or loses a header or a footer counts as another.
  struct Section: Hashable {
    let number: Int
    let hasHeader: Bool
    let hasFooter: Bool
  }

  let sections: [Section]
  var rows: [[Row.Key]]

  init(_ outline: Outline) {
    sections = outline.sections.map {
      Section(number: $0.number, hasHeader: $0.header != nil, hasFooter: $0.footer != nil)
    }
    rows = outline.sections.map { $0.rows.map(\.key) }
  }

  var hasDuplicates: Bool { rows.contains { Set($0).count != $0.count } }

  /// Tells the table how these differ from the old ones, in a batch of updates.
  func announce(to table: UITableView, after old: ListKeys) {
    let changes = Difference(from: old.sections, to: sections)
    table.deleteSections(IndexSet(changes.removed), with: .fade)
    table.insertSections(IndexSet(changes.inserted), with: .fade)
    for (from, to) in changes.moved { table.moveSection(from, toSection: to) }
    for (before, after) in changes.kept where old.rows[before] != rows[after] {
      let inner = Difference(from: old.rows[before], to: rows[after])
      table.deleteRows(at: inner.removed.map { [before, $0] }, with: .fade)
      table.insertRows(at: inner.inserted.map { [after, $0] }, with: .fade)
      for (from, to) in inner.moved { table.moveRow(at: [before, from], to: [after, to]) }
    }
  }
}

/// Of two lists with no duplicates. It takes linear time, since it does not look for the fewest moves.
private struct Difference {
  let removed: [Int]
  let inserted: [Int]
  let kept: [(old: Int, new: Int)]
  let moved: [(old: Int, new: Int)]

  init<Key: Hashable>(from old: [Key], to new: [Key]) {
    let oldPlaces = Dictionary(zip(old, 0...)) { first, _ in first }
    let newKeys = Set(new)
    removed = old.indices.filter { !newKeys.contains(old[$0]) }
    inserted = new.indices.filter { oldPlaces[new[$0]] == nil }
    kept = new.indices.compactMap { index in oldPlaces[new[index]].map { ($0, index) } }
    moved = zip(kept, kept.map(\.old).sorted()).filter { $0.old != $1 }.map(\.0)
  }
}
