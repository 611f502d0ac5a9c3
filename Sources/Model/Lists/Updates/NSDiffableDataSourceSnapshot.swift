import FlipbookAnimation
import FlipbookSupport
import Foundation

/// The sections and the items of a list at one moment, each by an identifier that no other has.
public struct NSDiffableDataSourceSnapshot<SectionIdentifierType: Hashable, ItemIdentifierType: Hashable> {
  /// The sections, in their order.
  public private(set) var sectionIdentifiers: [SectionIdentifierType] = []
  private var items: [SectionIdentifierType: [ItemIdentifierType]] = [:]
  private var homes: [ItemIdentifierType: SectionIdentifierType] = [:]
  /// What is to be made again when the snapshot is applied.
  public private(set) var reloadedSectionIdentifiers: [SectionIdentifierType] = [],
    reloadedItemIdentifiers: [ItemIdentifierType] = []
  /// What is to be filled again in place.
  public private(set) var reconfiguredItemIdentifiers: [ItemIdentifierType] = []

  /// Makes an empty snapshot.
  public init() {}

  /// How many sections there are.
  public var numberOfSections: Int { sectionIdentifiers.count }
  /// How many items there are in all.
  public var numberOfItems: Int { homes.count }
  /// All items, in their order.
  public var itemIdentifiers: [ItemIdentifierType] { sectionIdentifiers.flatMap(itemIdentifiers) }
  /// How many items a section has.
  public func numberOfItems(inSection identifier: SectionIdentifierType) -> Int {
    itemIdentifiers(inSection: identifier).count
  }
  /// A section's items.
  public func itemIdentifiers(inSection identifier: SectionIdentifierType) -> [ItemIdentifierType] {
    has(section: identifier) ? items[identifier] ?? [] : []
  }
  /// The section that has an item.
  public func sectionIdentifier(containingItem identifier: ItemIdentifierType) -> SectionIdentifierType? {
    homes[identifier]
  }
  /// An item's place among all items.
  public func indexOfItem(_ identifier: ItemIdentifierType) -> Int? { itemIdentifiers.firstIndex(of: identifier) }
  /// A section's place.
  public func indexOfSection(_ identifier: SectionIdentifierType) -> Int? {
    sectionIdentifiers.firstIndex(of: identifier)
  }

  /// Adds items at the end of a section, by default the last.
  public mutating func appendItems(
    _ identifiers: [ItemIdentifierType], toSection sectionIdentifier: SectionIdentifierType? = nil
  ) {
    guard let section = sectionIdentifier ?? sectionIdentifiers.last else {
      return identifiers.isEmpty ? () : Self.fail(.noSection)
    }
    if has(section: section) { insert(identifiers, in: section) { $0.count } }
  }

  /// Adds items before another.
  public mutating func insertItems(_ identifiers: [ItemIdentifierType], beforeItem beforeIdentifier: ItemIdentifierType)
  { insert(identifiers, beside: beforeIdentifier, offset: 0) }
  /// Adds items after another.
  public mutating func insertItems(_ identifiers: [ItemIdentifierType], afterItem afterIdentifier: ItemIdentifierType) {
    insert(identifiers, beside: afterIdentifier, offset: 1)
  }
  /// Moves an item before another.
  public mutating func moveItem(_ identifier: ItemIdentifierType, beforeItem toIdentifier: ItemIdentifierType) {
    if has(item: identifier) { insertItems([identifier], beforeItem: toIdentifier) }
  }
  /// Moves an item after another.
  public mutating func moveItem(_ identifier: ItemIdentifierType, afterItem toIdentifier: ItemIdentifierType) {
    if has(item: identifier) { insertItems([identifier], afterItem: toIdentifier) }
  }

  /// Takes items out.
  public mutating func deleteItems(_ identifiers: [ItemIdentifierType]) {
    let gone = Set(identifiers)
    for section in Set(identifiers.compactMap { homes.removeValue(forKey: $0) }) {
      items[section]?.removeAll(where: gone.contains)
    }
  }

  /// Takes all items out, and all sections.
  public mutating func deleteAllItems() { self = Self() }
  /// Has items' cells made again.
  public mutating func reloadItems(_ identifiers: [ItemIdentifierType]) {
    reloadedItemIdentifiers += identifiers.filter(has(item:))
  }
  /// Has items' cells filled again in place.
  public mutating func reconfigureItems(_ identifiers: [ItemIdentifierType]) {
    reconfiguredItemIdentifiers += identifiers.filter(has(item:))
  }

  /// Adds sections at the end.
  public mutating func appendSections(_ identifiers: [SectionIdentifierType]) {
    insert(sections: identifiers, at: numberOfSections)
  }

  /// Adds sections before another.
  public mutating func insertSections(
    _ identifiers: [SectionIdentifierType], beforeSection toIdentifier: SectionIdentifierType
  ) {
    if has(section: toIdentifier), let index = indexOfSection(toIdentifier) { insert(sections: identifiers, at: index) }
  }

  /// Adds sections after another.
  public mutating func insertSections(
    _ identifiers: [SectionIdentifierType], afterSection toIdentifier: SectionIdentifierType
  ) {
    if has(section: toIdentifier), let index = indexOfSection(toIdentifier) {
      insert(sections: identifiers, at: index + 1)
    }
  }

  /// Takes sections out, with their items.
  public mutating func deleteSections(_ identifiers: [SectionIdentifierType]) {
    for item in identifiers.flatMap({ items.removeValue(forKey: $0) ?? [] }) { homes[item] = nil }
    sectionIdentifiers.removeAll(where: Set(identifiers).contains)
  }

  /// Moves a section before another.
  public mutating func moveSection(
    _ identifier: SectionIdentifierType, beforeSection toIdentifier: SectionIdentifierType
  ) { move(identifier, beside: toIdentifier, offset: 0) }
  /// Moves a section after another.
  public mutating func moveSection(
    _ identifier: SectionIdentifierType, afterSection toIdentifier: SectionIdentifierType
  ) { move(identifier, beside: toIdentifier, offset: 1) }
  /// Has sections made again.
  public mutating func reloadSections(_ identifiers: [SectionIdentifierType]) {
    reloadedSectionIdentifiers += identifiers.filter(has(section:))
  }

  /// As a data source keeps it, once it has been applied.
  var withoutMarks: Self {
    var plain = self
    plain.reloadedSectionIdentifiers = []
    plain.reloadedItemIdentifiers = []
    plain.reconfiguredItemIdentifiers = []
    return plain
  }

  private static func fail(_ fault: ListFault) { Timeline.current.fail(.invalid(fault)) }

  private func has(section: SectionIdentifierType) -> Bool {
    if items[section] == nil { Self.fail(.unknown(identifier: "\(section)")) }
    return items[section] != nil
  }

  private func has(item: ItemIdentifierType) -> Bool {
    if homes[item] == nil { Self.fail(.unknown(identifier: "\(item)")) }
    return homes[item] != nil
  }

  private mutating func insert(_ identifiers: [ItemIdentifierType], beside neighbor: ItemIdentifierType, offset: Int) {
    guard has(item: neighbor), let section = homes[neighbor] else { return }
    insert(identifiers.filter { $0 != neighbor }, in: section) { ($0.firstIndex(of: neighbor) ?? 0) + offset }
  }

  /// As on iOS, an item that is there already is moved.
  private mutating func insert(
    _ identifiers: [ItemIdentifierType], in section: SectionIdentifierType, at place: ([ItemIdentifierType]) -> Int
  ) {
    if let twice = identifiers.repeated.first {
      return Self.fail(.twice(identifier: "\(twice)"))
    }
    deleteItems(identifiers)
    let index = place(items[section] ?? [])
    items[section]?.insert(contentsOf: identifiers, at: index)
    for item in identifiers { homes[item] = section }
  }

  private mutating func insert(sections: [SectionIdentifierType], at index: Int) {
    if let twice = sections.first(where: { items[$0] != nil }) ?? sections.repeated.first {
      return Self.fail(.twice(identifier: "\(twice)"))
    }
    sectionIdentifiers.insert(contentsOf: sections, at: index)
    for section in sections { items[section] = [] }
  }

  private mutating func move(_ section: SectionIdentifierType, beside neighbor: SectionIdentifierType, offset: Int) {
    guard section != neighbor, has(section: section), has(section: neighbor) else { return }
    sectionIdentifiers.removeAll { $0 == section }
    sectionIdentifiers.insert(section, at: (indexOfSection(neighbor) ?? 0) + offset)
  }
}

extension NSDiffableDataSourceSnapshot: Sendable where SectionIdentifierType: Sendable, ItemIdentifierType: Sendable {}
