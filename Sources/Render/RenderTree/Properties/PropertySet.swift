/// Some properties, with a bit for each of the 256 that ``Property``'s raw value can number.
package struct PropertySet: Equatable, Sendable {
  private var low: UInt128 = 0
  private var high: UInt128 = 0

  package init() {}

  static let timing = Property.allCases.filter(\.definition.isTiming).reduce(into: PropertySet()) { $0.insert($1) }

  static let emitting = Property.allCases.filter { $0.owner == .emitter }.reduce(into: PropertySet()) { $0.insert($1) }
  static let filtering = [Property.compositingFilter, .filters, .backgroundFilters, .layerBlur, .backdropBlur]
    .reduce(into: PropertySet()) { $0.insert($1) }

  package func contains(_ property: Property) -> Bool { contains(number: property.rawValue) }
  package mutating func insert(_ property: Property) { insert(number: property.rawValue) }

  package mutating func formUnion(_ other: PropertySet) {
    low |= other.low
    high |= other.high
  }

  func intersects(_ other: PropertySet) -> Bool { (low & other.low) | (high & other.high) != 0 }

  package func contains(number: UInt8) -> Bool { (number < 128 ? low : high) & Self.bit(number) != 0 }

  package mutating func insert(number: UInt8) {
    if number < 128 { low |= Self.bit(number) } else { high |= Self.bit(number) }
  }

  /// How many members have a lower number.
  package func count(before number: UInt8) -> Int {
    let below = Self.bit(number) &- 1
    return number < 128 ? (low & below).nonzeroBitCount : low.nonzeroBitCount + (high & below).nonzeroBitCount
  }

  /// The shift wraps at 128.
  private static func bit(_ number: UInt8) -> UInt128 { 1 &<< UInt128(number) }
}
