import FlipbookGraphics
import FlipbookSupport

/// Works out one `calc()`: numbers, times, angles and variables, with `+ - * /` and brackets.
struct Arithmetic {
  /// Takes a variable off the front of some text, and gives its value.
  typealias Variables = (inout Substring) throws -> Double

  private var rest: Substring
  private let variable: Variables
  private var depth = 0

  private static let deepest = 64

  /// Takes `calc(...)` off the front of `text`.
  static func value(consuming text: inout Substring, variable: @escaping Variables) throws -> Double {
    var arithmetic = Arithmetic(rest: text, variable: variable)
    let value = try arithmetic.factor()
    guard value.isFinite else { throw FlipbookError.invalid("calc() comes to a number that is too large") }
    text = arithmetic.rest
    return value
  }

  /// A number, or a time in seconds, or an angle in radians.
  static func quantity(_ text: String) -> Double? {
    CSS.angle(text) ?? CSS.quantity(text, units: ["ms": { $0 / 1000 }, "s": { $0 }, "pt": { $0 }, "px": { $0 }])
  }

  private init(rest: Substring, variable: @escaping Variables) {
    self.rest = rest
    self.variable = variable
  }

  private mutating func take(_ symbol: String) -> Bool {
    rest = rest.drop(while: \.isWhitespace)
    guard rest.hasPrefix(symbol) else { return false }
    rest = rest.dropFirst(symbol.count)
    return true
  }

  private mutating func sum() throws -> Double {
    var value = try product()
    while true {
      if take("+") {
        value += try product()
      } else if take("-") {
        value -= try product()
      } else {
        return value
      }
    }
  }

  private mutating func product() throws -> Double {
    var value = try factor()
    while true {
      if take("*") {
        value *= try factor()
      } else if take("/") {
        let divisor = try factor()
        guard divisor != 0 else { throw FlipbookError.invalid("calc() divides by zero") }
        value /= divisor
      } else {
        return value
      }
    }
  }

  private mutating func factor() throws -> Double {
    guard depth < Self.deepest else {
      throw FlipbookError.overLimit("calc() is nested too deeply", limit: Self.deepest)
    }
    depth += 1
    defer { depth -= 1 }
    if take("-") { return try -factor() }
    if take("+") { return try factor() }
    if take("(") || take("calc(") {
      let value = try sum()
      guard take(")") else { throw expected("+, -, *, / or ')'") }
      return value
    }
    if rest.first == "$" { return try variable(&rest) }
    var before: Character = " "
    let word = rest.prefix { character in
      defer { before = character }
      let isSignOfExponent = "+-".contains(character) && "eE".contains(before)
      return character.isLetter || character.isNumber || ".°".contains(character) || isSignOfExponent
    }
    guard let value = Self.quantity(String(word)) else { throw expected("a number, a $variable or '('") }
    rest = rest[word.endIndex...]
    return value
  }

  private func expected(_ wanted: String) -> FlipbookError {
    .invalid("calc() needs \(wanted) \(rest.isEmpty ? "at its end" : "at '\(rest.prefix(20))'")")
  }
}
