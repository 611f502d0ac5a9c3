/// JSON to be written. Unlike Foundation's, it keeps its members in order and prints numbers the same on every host.
package enum JSON: Sendable {
  case null
  case bool(Bool)
  case number(Double)
  case string(String)
  case list([JSON])
  case object([(String, JSON)])

  package static func members(_ members: KeyValuePairs<String, JSON>) -> JSON { .object(Array(members)) }
  package static func whole(_ number: Int) -> JSON { .number(Double(number)) }

  /// On one line; or, given the `indent` that it starts at, with a line for each member of an object.
  package func text(indent: String? = nil) -> String {
    func joined(_ parts: [String], _ open: String, _ close: String, spread: Bool) -> String {
      guard let indent, spread else { return open + parts.joined(separator: ", ") + close }
      return "\(open)\n\(parts.map { "\(indent)  \($0)" }.joined(separator: ",\n"))\n\(indent)\(close)"
    }
    let inner = indent.map { $0 + "  " }
    switch self {
    case .null: return "null"
    case .bool(let flag): return "\(flag)"
    case .string(let text): return text.quotedForJSON
    case .number(let number):
      guard number.isFinite else { return number.short.quotedForJSON }
      // Nine decimals keep all that an animation means, and drop float error.
      let rounded = abs(number) < 1e6 ? (number * 1e9).rounded() / 1e9 : number
      return Int(exactly: rounded).map(String.init) ?? "\(rounded)"
    case .list(let items):
      return joined(
        items.map { $0.text(indent: inner) }, "[", "]",
        spread: items.contains { if case .object = $0 { true } else { false } })
    case .object(let members):
      return joined(
        members.map { "\($0.quotedForJSON): \($1.text(indent: inner))" }, "{", "}", spread: !members.isEmpty)
    }
  }
}
