/// A list that is added to at its end, and from which any element can be removed without moving the others.
@usableFromInline package struct OrderedSlots<Element> {
  /// By rising number. A removed element leaves its slot empty until half of them are.
  @usableFromInline var slots: [(number: Int, element: Element?)] = []
  @usableFromInline var emptyCount = 0

  @inlinable package init() {}

  @inlinable package var isEmpty: Bool { slots.count == emptyCount }
  @inlinable package var elements: [Element] { slots.compactMap(\.element) }

  @inlinable package func forEachElement(_ body: (Element) -> Void) {
    for index in slots.indices {
      if let element = slots[index].element { body(element) }
    }
  }

  /// `number` is greater than any before it.
  @inlinable package mutating func append(_ element: Element, number: Int) { slots.append((number, element)) }

  @inlinable package mutating func update(number: Int, _ change: (inout Element) -> Void) {
    guard let index = index(of: number), var element = slots[index].element else { return }
    change(&element)
    slots[index].element = element
  }

  @inlinable func index(of number: Int) -> Int? {
    let index = slots.partitioningIndex { $0.number >= number }
    return index < slots.count && slots[index].number == number ? index : nil
  }

  /// Returns the element that had `number`, if there is one.
  @inlinable @discardableResult package mutating func remove(number: Int) -> Element? {
    guard let index = index(of: number), let element = slots[index].element else { return nil }
    slots[index].element = nil
    emptyCount += 1
    if 2 * emptyCount > slots.count {
      slots.removeAll { $0.element == nil }
      emptyCount = 0
    }
    return element
  }
}
