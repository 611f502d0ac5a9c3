// Exporters wrap a keyframe's number or path in a list, and give vectors a third number, or only one.

import FlipbookGraphics
import FlipbookSupport

extension Double: Keyable {
  static let noun = "a number"

  init(_ json: JSONValue) throws(Problem) { self = try (json.first ?? json).requiredNumber() }
  init?(spelled text: String) {
    guard let number = CSS.decimal(text) else { return nil }
    self = number
  }

  init?(_ result: ExpressionValue) {
    guard let number = result.numbers.first else { return nil }
    self = number
  }
}

extension Vector: Keyable {
  static let noun = "two numbers, such as 10,20"

  init(_ json: JSONValue) throws(Problem) {
    var items = json.children
    let x = try (items.next() ?? json).requiredNumber()
    self.init(x, try items.next()?.requiredNumber() ?? (json.kind == .list ? 0 : x))
  }

  init?(spelled text: String) {
    guard let numbers = [Double](spelled: text), (2...3).contains(numbers.count) else { return nil }
    self.init(numbers[0], numbers[1])
  }

  init?(_ result: ExpressionValue) {
    guard let x = result.numbers.first else { return nil }
    self.init(x, result.numbers.dropFirst().first ?? x)
  }

  var channelCount: Int { 2 }

  func mixed(with end: Self, byChannel amounts: [Double]) -> Self { self + (end - self) * Vector(amounts) }
}

extension [Double]: Keyable {
  static let noun = "a list of numbers"

  init(_ json: JSONValue) throws(Problem) {
    // Some exporters write null as a colour's fourth number, which is not used.
    self = try json.items.enumerated().map { index, item throws(Problem) in
      index == 3 && item.kind == .null ? 1 : try item.requiredNumber()
    }
  }

  init?(spelled text: String) {
    let words = text.split { "[], ".contains($0) }
    self = words.compactMap(CSS.decimal)
    if count < words.count { return nil }
  }

  func mixed(with end: Self, _ amount: Double) -> Self {
    count == end.count ? zip(self, end).map { $0.mixed(with: $1, amount) } : self
  }

  init?(_ result: ExpressionValue) { self = result.numbers }

  /// A longer list is a gradient's, which moves as one.
  var channelCount: Int { (1...4).contains(count) ? count : 1 }

  func mixed(with end: Self, byChannel amounts: [Double]) -> Self {
    count == end.count ? indices.map { self[$0].mixed(with: end[$0], amounts[$0]) } : self
  }
}

extension Color: Keyable {
  static let noun = "a colour"

  /// A fourth number is not an opacity; that is a property of its own.
  init(_ json: JSONValue) throws(Problem) {
    if let named = json.string.flatMap({ CSS.color($0) }) {
      self = named
      return
    }
    guard let color = Color(levels: try [Double](json)) else {
      throw json.problem(.invalid(LottieFault.badColor))
    }
    self = color
  }

  init?(spelled text: String) {
    guard let color = CSS.color(text) ?? [Double](spelled: text).flatMap(Color.init(levels:)) else { return nil }
    self = color
  }

  init?(_ result: ExpressionValue) { self.init(levels: result.numbers) }

  func recolored(by recoloring: Recoloring) -> Color { recoloring.apply(to: self) }

  var channelCount: Int { 3 }

  func mixed(with end: Self, byChannel amounts: [Double]) -> Self {
    Color(channels + (end.channels - channels) * SIMD4(amounts + [0]))
  }

  /// Old files, and some tools, have numbers that run to 255.
  private init?(levels: [Double]) {
    guard levels.count >= 3 else { return nil }
    let channels = SIMD3(levels.prefix(3))
    self.init(SIMD4(channels / (channels.max() > 1.5 ? 255 : 1), 1))
  }
}

extension JSONValue {
  func requiredNumber() throws(Problem) -> Double {
    guard let number = number ?? string.flatMap(CSS.decimal), abs(number) < 1e15 else {
      throw problem(
        .invalid(LottieFault.notANumber(String(spelling.prefix(40)), isTooLong: self.number != nil)))
    }
    return number
  }

  func number(_ key: StaticString) throws(Problem) -> Double? { try self[key]?.requiredNumber() }

  /// One of the format's numbered choices.
  func code(_ key: StaticString) -> Int? { self[key]?.number.flatMap(Int.init(exactly:)) }

  func flag(_ key: StaticString) -> Bool { self[key]?.number ?? 0 != 0 }

  /// At 29.97 frames a second, exporters write frame 30 as 30.0000012.
  func frame(_ key: StaticString) throws(Problem) -> Double? {
    try number(key).map { abs($0 - $0.rounded()) < 1e-3 ? $0.rounded() : $0 }
  }

  func positive(_ key: StaticString, _ meaning: String) throws(Problem) -> Double {
    guard let number = try? number(key), number > 0 else {
      throw (self[key] ?? self).problem(.invalid(LottieFault.notPositive(key: "\(key)", meaning: meaning)))
    }
    return number
  }
}
