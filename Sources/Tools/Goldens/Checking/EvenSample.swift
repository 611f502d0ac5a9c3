/// Keeps an even sample of a sequence whose length is not known. When it outgrows its room, it drops every other element.
struct EvenSample<Element> {
  private var entries: [(place: Int, element: Element, bytes: Int)] = []
  private(set) var bytes = 0
  private let leastCount: Int
  private var offered = 0
  /// It has the elements whose places are multiples of this.
  private var step = 1

  /// So many are kept whatever their size.
  init(leastCount: Int = 0) { self.leastCount = leastCount }

  var elements: [Element] { entries.map(\.element) }

  /// `make` is called only for an element that is wanted.
  mutating func offer<Failure>(_ make: () throws(Failure) -> (element: Element, bytes: Int)) throws(Failure) {
    defer { offered += 1 }
    guard offered.isMultiple(of: step) else { return }
    let (element, size) = try make()
    entries.append((offered, element, size))
    bytes += size
  }

  mutating func shrink(toFit room: Int) {
    while bytes > room, entries.count > 2 * leastCount {
      step *= 2
      entries = entries.count == 1 ? [] : entries.filter { $0.place.isMultiple(of: step) }
      bytes = entries.reduce(0) { $0 + $1.bytes }
    }
  }
}
