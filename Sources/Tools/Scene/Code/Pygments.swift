import FlipbookSupport
import Foundation

/// Tells the tokens of code apart, by running Pygments's program.
enum Pygments {
  typealias Token = (kind: Substring, text: String)

  /// Some of its patterns take for ever on text that is made to trip them.
  private static let mostSeconds = 30
  /// Starting it takes far longer than its work, and a scene is read several times.
  private static let answers = Memo<[String], Result<String, FlipbookError>>(capacity: 256)

  /// Such as "Pygments 2.14.0".
  static var version: String? { (try? run(["-V"]))?.firstMatch(of: /\d+(?:\.\d+)+/).map { "Pygments \($0.0)" } }

  /// The lines of `code` end in line feeds.
  static func tokens(of code: String, language: String) throws(FlipbookError) -> [Token] {
    let listing: String
    do {
      // Some lexers take only whole lines.
      listing = try run(["-l" + language, "-fraw", "-Ostripnl=False,inencoding=utf-8"], input: code + "\n")
    } catch {
      guard case .invalid = error, let names = try? languages(), !names.contains(language.lowercased()) else {
        throw error
      }
      let slip = language.suggestion(among: names + ["ansi"])
      throw .invalid("there is no language '\(language)'\(slip.isEmpty ? "; 'pygmentize -L lexers' lists them" : slip)")
    }
    var rest = code.unicodeScalars[...]
    var tokens = listing.split(separator: "\n").map { line -> Token in
      let kind = line.prefix { $0 != "\t" }
      let text = rest.prefix(length(ofLiteral: line.dropFirst(kind.count + 1)))
      rest = rest[text.endIndex...]
      return (kind.trimmingPrefix("Token."), String(text))
    }
    tokens.append(("Text", String(rest)))
    return tokens
  }

  /// The language of a file, by its name.
  static func language(ofFile path: String) throws(FlipbookError) -> String {
    try run(["-N" + Files.name(of: path)]).trimmingCharacters(in: .whitespacesAndNewlines)
  }

  /// How many characters a string has that Python has written in ASCII, with its quotes.
  private static func length(ofLiteral literal: Substring) -> Int {
    var rest = literal.utf8.dropFirst().dropLast()
    var count = 0
    while let byte = rest.popFirst() {
      count += 1
      guard byte == UInt8(ascii: "\\"), let escape = rest.popFirst() else { continue }
      rest = rest.dropFirst([UInt8(ascii: "x"): 2, UInt8(ascii: "u"): 4, UInt8(ascii: "U"): 8][escape] ?? 0)
    }
    return count
  }

  private static func languages() throws(FlipbookError) -> [String] {
    try run(["-L", "lexers"]).split(separator: "\n").filter { $0.hasPrefix("* ") }.flatMap { line in
      line.dropFirst(2).dropLast().split(separator: ", ").map(String.init)
    }
  }

  private static func run(_ arguments: [String], input: String = "") throws(FlipbookError) -> String {
    try answers.value(for: arguments + [input]) {
      Result { () throws(FlipbookError) in try answer(to: arguments, input: input) }
    }.get()
  }

  private static func answer(to arguments: [String], input: String) throws(FlipbookError) -> String {
    let program = try Subprocess(
      "timeout", arguments: ["\(mostSeconds)", "pygmentize"] + arguments, printsOutput: true, cure: "install coreutils")
    // If it has refused its arguments, it reads nothing, and its ending tells why.
    _ = try? program.input.write(Array(input.utf8))
    let ending = try program.finish()
    // `timeout` has statuses of its own for a program that is missing, or that it has stopped.
    switch ending.status {
    case 0: return String(decoding: try program.output.read(0..<program.output.size), as: UTF8.self)
    case 127:
      throw .system(
        action: "run pygmentize, which colours code", reason: "it is not on the PATH; install python3-pygments")
    case 124:
      throw .overLimit("Pygments takes too many seconds to colour this code", limit: mostSeconds)
    default: throw .invalid("Pygments cannot colour this code: \(ending.lastLines.last ?? "it has failed")")
    }
  }
}
