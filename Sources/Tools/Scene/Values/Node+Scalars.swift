import FlipbookGraphics
import FlipbookRenderTree
import FlipbookSupport
import Foundation

// Each reader takes the name of the key, for its message.
extension Node {
  /// Reflection, which names the cases, is slow.
  private static let optionNames = Memo<ObjectIdentifier, [String]>(capacity: 32)

  private func required(_ value: Double?, _ what: String, _ wanted: String) throws(Problem) -> Double {
    guard let value, value.isFinite else { throw mismatch(what, wanted) }
    return value
  }

  func number(_ what: String) throws(Problem) -> Double { try required(scalar.flatMap(CSS.decimal), what, "a number") }

  func positive(_ what: String) throws(Problem) -> Double {
    try required(scalar.flatMap(CSS.decimal).flatMap { $0 > 0 ? $0 : nil }, what, "a number above 0")
  }

  func fraction(_ what: String) throws(Problem) -> Double {
    try required(scalar.flatMap(CSS.decimal).flatMap { (0...1).contains($0) ? $0 : nil }, what, "a number from 0 to 1")
  }

  func angle(_ what: String) throws(Problem) -> Double {
    try required(scalar.flatMap(CSS.angle), what, "an angle, in radians or as 90deg")
  }

  /// A moment, which may be negative.
  func time(_ what: String) throws(Problem) -> Double {
    try required(
      scalar.flatMap { CSS.quantity($0, units: ["ms": { $0 / 1000 }, "s": { $0 }]) }, what,
      "a time, in seconds or as 250ms")
  }

  func duration(_ what: String) throws(Problem) -> Double {
    let time = try time(what)
    guard time >= 0 else { throw mismatch(what, "a time that is not negative") }
    return time
  }

  var isInfinity: Bool {
    scalar?.hasPrefix("-") == false
      && ["infinity", "infinite", "inf", ".inf", "+infinity", "+inf", "+.inf"].contains(scalar?.folded)
  }

  func count(_ what: String) throws(Problem) -> Double {
    isInfinity
      ? .infinity
      : try required(
        scalar.flatMap(CSS.decimal).flatMap { $0 >= 0 ? $0 : nil }, what, "a number that is not negative, or infinity")
  }

  /// True is for ever, and false once.
  func repeats(_ what: String) throws(Problem) -> Double {
    if let asFlag { asFlag ? .infinity : 1 } else { try count(what) }
  }

  func whole(_ what: String) throws(Problem) -> Int {
    guard let value = scalar.flatMap(CSS.decimal).flatMap(Int.init(exactly:)), value >= 0 else {
      throw mismatch(what, "a whole number that is not negative")
    }
    return value
  }

  /// In bytes.
  func fileSize(_ what: String) throws(Problem) -> Int {
    let units: KeyValuePairs<String, (Double) -> Double> = [
      "kib": { $0 * 0x1p10 }, "mib": { $0 * 0x1p20 }, "kb": { $0 * 1e3 }, "mb": { $0 * 1e6 }, "gb": { $0 * 1e9 },
      "k": { $0 * 1e3 }, "m": { $0 * 1e6 }, "b": { $0 },
    ]
    guard let bytes = scalar.flatMap({ CSS.quantity($0, units: units) }), bytes >= 1 else {
      throw mismatch(what, "a size such as 500kB or 1MB")
    }
    return Int(min(bytes + 1e-6, 1e15))
  }

  /// How far a channel may be off.
  func level(_ what: String) throws(Problem) -> Int {
    guard let level = try? whole(what), level <= 255 else { throw mismatch(what, "a whole number from 0 to 255") }
    return level
  }

  var asFlag: Bool? {
    ["true": true, "yes": true, "on": true, "false": false, "no": false, "off": false][scalar?.folded]
  }

  func flag(_ what: String) throws(Problem) -> Bool {
    guard let asFlag else { throw mismatch(what, "true or false") }
    return asFlag
  }

  func text(_ what: String) throws(Problem) -> String {
    guard let scalar, !isBlank else { throw mismatch(what, "text") }
    return scalar
  }

  /// The one of `names` that is meant.
  func option(_ what: String, among names: [String]) throws(Problem) -> String {
    let typed = scalar?.folded
    guard let name = names.first(where: { $0.folded == typed }) else {
      throw mismatch(what, ValueKind.option(names).noun, hint: scalar?.suggestion(among: names) ?? "")
    }
    return name
  }

  /// The case whose Swift name is meant.
  func option<Option: CaseIterable>(_ what: String, of type: Option.Type) throws(Problem) -> Option {
    let cases = Array(Option.allCases)
    let names = Self.optionNames.value(for: ObjectIdentifier(Option.self)) { Option.allCases.map { "\($0)" } }
    return cases[try names.firstIndex(of: option(what, among: names)) ?? 0]
  }

  /// The bits of a set whose members are `names`, the first being the lowest.
  func set(_ what: String, of names: [String]) throws(Problem) -> UInt {
    var bits: UInt = 0
    for item in items ?? [self] {
      // Apple's corners are spelled layerMinXMinYCorner.
      let long = names.first { "layer\($0.folded)corner" == item.scalar?.folded }
      let name = if let long { long } else { try item.option(what, among: names) }
      bits |= 1 << (names.firstIndex(of: name) ?? 0)
    }
    return bits
  }

  func numbers(_ what: String) throws(Problem) -> [Double] {
    guard let items else { throw mismatch(what, "a list of numbers") }
    return try items.map { item throws(Problem) in try item.number(what) }
  }

  func numbers(_ what: String, count: Int, as form: String) throws(Problem) -> [Double] {
    guard items?.count == count else { throw mismatch(what, form) }
    return try numbers(what)
  }

  func point(_ what: String) throws(Problem) -> Vector { Vector(try numbers(what, count: 2, as: "[x, y]")) }
  func size(_ what: String) throws(Problem) -> Vector { Vector(try numbers(what, count: 2, as: "[width, height]")) }

  func rect(_ what: String) throws(Problem) -> Rect {
    let numbers = try numbers(what, count: 4, as: "[x, y, width, height]")
    return Rect(origin: Vector(numbers[0], numbers[1]), size: Vector(numbers[2], numbers[3]))
  }
}
