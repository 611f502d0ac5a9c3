/// All values of one layer. Only those that differ from the table's are stored, in the table's order.
package struct LayerValues: Sendable {
  private var stored: [Value] = []
  private var present = PropertySet()
  /// Values under keys of the user's own.
  package var custom: [String: Value] = [:]

  package init() {}

  package subscript(property: Property) -> Value {
    get { present.contains(property) ? stored[present.count(before: property)] : property.initial }
    set {
      if present.contains(property) {
        stored[present.count(before: property)] = newValue
      } else {
        stored.insert(newValue, at: present.count(before: property))
        present.insert(property)
      }
    }
  }

  /// Gives these values storage of their own in one step, with room for `count` more.
  mutating func prepareToChange(_ count: Int) { stored.reserveCapacity(stored.count + count) }

  /// Whether the property may differ from the table's value. It is cheaper to ask this than to read it.
  package func has(_ property: Property) -> Bool { present.contains(property) }

  var hasTiming: Bool { present.intersects(.timing) }
}

package struct PropertySet: Sendable {
  private var bits: UInt128 = 0

  package init() {}

  static let timing = Property.allCases.filter(\.isTiming).reduce(into: PropertySet()) { $0.insert($1) }

  package func contains(_ property: Property) -> Bool { bits & Self.bit(property) != 0 }
  func intersects(_ other: PropertySet) -> Bool { bits & other.bits != 0 }
  func count(before property: Property) -> Int { (bits & (Self.bit(property) &- 1)).nonzeroBitCount }
  package mutating func insert(_ property: Property) { bits |= Self.bit(property) }
  package mutating func formUnion(_ other: PropertySet) { bits |= other.bits }

  private static func bit(_ property: Property) -> UInt128 { 1 &<< UInt128(property.rawValue) }
}
