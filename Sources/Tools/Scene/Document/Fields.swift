import FlipbookSupport
import Foundation

extension Node {
  struct Entry {
    /// The key as it is matched.
    let name: String
    let key: Node
    let value: Node
  }

  /// A map's entries in order, with those of `<<` first unless the map has its own. A repeated key is an error,
  /// which goes to `mistakes` if there are any.
  func entries(_ what: @autoclosure () -> String, folding: Bool = true, mistakes: Mistakes? = nil) throws(Problem)
    -> [Entry]
  {
    guard isMap, let nodes = children?.nodes else { throw mismatch(what(), "keys with values") }
    var own = [Entry]()
    var merged = [Entry]()
    var seen = Set<String>()
    own.reserveCapacity(nodes.count / 2)
    // Looking through a few keys is quicker than hashing them.
    let isShort = nodes.count <= 32
    for index in stride(from: 0, to: nodes.count, by: 2) {
      let key = nodes[index]
      let value = nodes[index + 1]
      guard let text = key.scalar else { throw key.problem("a key must be a word, not \(key.summary)") }
      if case .plain("<<") = key.content {
        guard value.weight <= Scene.mostWeight else { throw value.problem(.tooMuchToRead) }
        for source in value.items ?? [value] {
          merged += try source.entries("<<", folding: folding, mistakes: mistakes)
        }
        continue
      }
      let name = folding ? text.folded : text
      guard isShort ? !own.contains(where: { $0.name == name }) : seen.insert(name).inserted else {
        guard let mistakes else { throw key.problem("'\(text)' is given twice") }
        mistakes.add(key.problem("'\(text)' is given twice"))
        continue
      }
      own.append(Entry(name: name, key: key, value: value))
    }
    guard !merged.isEmpty else { return own }
    seen = Set(own.map(\.name))
    return merged.filter { seen.insert($0.name).inserted } + own
  }

  /// A list's items. Nothing at all is an empty list.
  func list(_ what: @autoclosure () -> String) throws(Problem) -> [Node] {
    guard let items = items ?? (isBlank || isNull ? [] : nil) else { throw mismatch(what(), "a list") }
    return items
  }

  /// The problem of a value that is not what its key takes, with the likely cause.
  func mismatch(_ what: String, _ wanted: String, hint: String = "") -> Problem {
    // A verb comes with its quotes.
    let what = what.trimmingCharacters(in: ["'"])
    if isBlank {
      return problem(
        "'\(what)' has no value; it takes \(wanted). In YAML '#' starts a comment, so quote a value that starts with one"
      )
    }
    let text = scalar ?? ""
    var hint = hint
    if text.contains("("), !text.contains(")") {
      hint = "; inside brackets or braces, quote a value that holds a comma"
    }
    if Double(text.replacing(",", with: ".")) != nil, text.contains(",") { hint = "; write decimals with a point" }
    if text.dropFirst().contains("$") || text.contains(/^\$\S+ +[-+*\/]/) {
      hint = "; put arithmetic, or a variable inside a function, in calc()"
    }
    if text.contains("${") { hint = "; to put values in text, write {format: \"...\"}" }
    if isMap, let key = children?.nodes.first?.scalar, ["light", "dark"].contains(key.folded) {
      hint = "; a choice has both 'light' and 'dark', and no other key"
    }
    if text == "$it" || text.hasPrefix("$it.") { hint = "; '$it' has a value only inside 'each'" }
    return problem("'\(what)' takes \(wanted), not \(summary)\(hint)")
  }
}

/// A map whose keys have been checked against the ones that the grammar allows.
///
/// With `mistakes`, a key that is unknown or has a bad value goes there, and counts as not given.
final class Fields {
  let node: Node
  private var values: [(name: String, value: Node)] = []
  private let mistakes: Mistakes?
  private var hasMistake = false

  init(_ node: Node, _ form: Grammar.Form, what: @autoclosure () -> String, mistakes: Mistakes? = nil) throws(Problem) {
    self.node = node
    self.mistakes = mistakes
    for entry in try node.entries(what(), mistakes: mistakes) {
      let problem: Problem
      if let name = form.name(matching: entry.name) {
        guard self[name] != nil else {
          values.append((name, entry.value))
          continue
        }
        problem = entry.key.problem("'\(name)' is given twice")
      } else {
        let names = form.keys.map(\.name)
        let slip =
          OtherWords.hint(for: entry.name, where: names.contains) ?? (entry.key.scalar ?? "").suggestion(among: names)
        let hint = slip.isEmpty ? "; it takes \(names.joined(separator: ", "))" : slip
        problem = entry.key.problem("unknown key \(entry.key.summary) in \(what())\(hint)")
      }
      guard let mistakes else { throw problem }
      mistakes.add(problem)
      hasMistake = true
    }
  }

  var names: [String] { values.map(\.name) }

  /// Takes the values of `other` for the keys that it lacks.
  func fill(from other: Fields) { values += other.values.filter { self[$0.name] == nil } }

  subscript(name: String) -> Node? { values.first { $0.name == name }?.value }

  func required(_ name: String) throws -> Node {
    guard let value = self[name] else { throw lack("'\(name)' is missing") }
    return value
  }

  /// The error for something that is missing, unless that may be the key which was misspelt.
  func lack(_ message: String) -> any Error { hasMistake ? Mistakes.AlreadyTold() : node.problem(message) }

  /// The value of `name`, if it is given, as `reader` reads it.
  func value<Result>(_ name: String, _ reader: (Node) throws -> Result) throws -> Result? {
    guard let node = self[name] else { return nil }
    guard let mistakes else { return try reader(node) }
    let result = try mistakes.attempt { try reader(node) }
    if result == nil { hasMistake = true }
    return result
  }

  /// The same, for one of `Node`'s readers.
  func read<Result>(_ name: String, _ reader: (Node) -> (String) throws -> Result) throws -> Result? {
    try value(name) { try reader($0)(name) }
  }
}

extension FlipbookError {
  static var tooMuchToRead: FlipbookError {
    .overLimit(
      "the scene holds too many values once its aliases, variables and loops are expanded", limit: Scene.mostWeight)
  }
}
