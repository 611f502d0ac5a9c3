import FlipbookSupport
import Foundation

/// CSS's spellings of values, which scenes and SVG files share.
package enum CSS {
  /// A number in decimal notation, if `text` is one and it is finite.
  package static func decimal(_ text: some StringProtocol) -> Double? {
    guard !text.utf8.contains(where: { $0 | 32 == UInt8(ascii: "x") }), let value = Double(text), value.isFinite else {
      return nil
    }
    return value
  }

  /// A number that may be followed by one of `units`, scaled to the base unit.
  package static func quantity(_ text: String, units: KeyValuePairs<String, (Double) -> Double>) -> Double? {
    if let number = decimal(text) { return number }
    let text = text.lowercased().trimmingCharacters(in: .whitespaces)
    return units.lazy.compactMap {
      text.hasSuffix($0) ? decimal(text.dropLast($0.count).trimmingCharacters(in: .whitespaces)).map($1) : nil
    }.first
  }

  package static func angle(_ text: String) -> Double? {
    quantity(
      text, units: ["deg": { $0 / 180 * .pi }, "°": { $0 / 180 * .pi }, "rad": { $0 }, "turn": { $0 * 2 * .pi }])
  }

  /// The names and arguments of a CSS list such as `translate(10, 0) rotate(45deg)`.
  package static func functionCalls(in text: String) -> [(name: String, arguments: [String])]? {
    let pieces = text.split(separator: ")", omittingEmptySubsequences: false)
    let calls = pieces.dropLast().map { $0.split(separator: "(", omittingEmptySubsequences: false) }
    guard !calls.isEmpty, pieces.last?.allSatisfy(\.isWhitespace) == true, calls.allSatisfy({ $0.count == 2 }) else {
      return nil
    }
    return calls.map { call in
      (
        call[0].trimmingCharacters(in: .whitespacesAndNewlines).folded,
        call[1].split { $0.isWhitespace || $0 == "," || $0 == "/" }.map(String.init)
      )
    }
  }
}
