import Foundation
import SwiftParser
import SwiftSyntax

/// One of the user's files, with the edits that are to be made to its text.
final class SourceFile {
  struct Diagnostic {
    enum Severity { case note, warning, error }

    let severity: Severity
    let text: String
  }

  struct Unreadable: Error, CustomStringConvertible {
    let description: String
  }

  let path: String
  /// Its place among the module's files, which keeps generated names apart.
  let number: Int
  let parsed: ParsedText
  private(set) var diagnostics: [Diagnostic] = []
  /// Code to follow the user's.
  var appendix = ""
  /// On Linux, that part of Foundation is a module of its own.
  var needsNetworking = false
  private(set) var text: EditedText

  convenience init(path: String, number: Int) throws {
    guard let text = try? String(contentsOfFile: path, encoding: .utf8) else {
      throw Unreadable(description: "\(path) cannot be read as UTF-8 text")
    }
    self.init(path: path, number: number, ParsedText(text, path: path))
  }

  init(path: String, number: Int, _ parsed: ParsedText) {
    self.path = path
    self.number = number
    self.parsed = parsed
    text = EditedText(parsed.text)
    reportWhatIsLeftOpen()
  }

  var tree: SourceFileSyntax { parsed.tree }
  var members: [Member] { parsed.members }
  private var converter: SourceLocationConverter { parsed.converter }

  /// The compiler would find it only at the end of the code that is added, which is no place of the user's.
  private func reportWhatIsLeftOpen() {
    guard let last = tree.endOfFileToken.previousToken(viewMode: .all), last.presence == .missing,
      [.rightBrace, .poundEndif].contains(last.tokenKind), let opened = last.parent
    else { return }
    report(.error, at: opened, "the file ends without the '\(last.text)' that closes this")
  }

  func all<Node: SyntaxProtocol>(_ type: Node.Type) -> [Node] { parsed.all(type) }

  /// Takes nodes out of the output, and out of the sight of all later rules.
  func leaveOut(_ removed: [Syntax]) {
    for node in removed { replace(node, with: "") }
    parsed.forget(nodesIn: removed.map(\.textRange))
  }

  func replace(_ range: Range<Int>, with new: String) { text.replace(range, with: new) }
  func replace(_ node: some SyntaxProtocol, with text: String) { replace(node.textRange, with: text) }
  /// Changes one word, which must stay joined to what follows it.
  func rename(_ node: some SyntaxProtocol, to new: String) { text.rename(node.textRange, to: new) }
  func insert(_ new: String, at offset: Int) { text.insert(new, at: offset) }

  /// Adds code after the user's. It is compiled only if `origin` is, and messages about it point there.
  func append(_ code: String, for origin: some SyntaxProtocol) { appendix += attributing(code, to: origin) + "\n" }

  func attributing(_ code: String, to origin: some SyntaxProtocol) -> String {
    // Each line begins where the node does, so that an error in any is the node's.
    let indent = String(repeating: " ", count: location(of: origin).column - 1)
    let lines = code.split(separator: "\n").map { "\(directive(at: origin))\n\(indent)\($0)" }
    return origin.guarding((lines + ["#sourceLocation()"]).joined(separator: "\n"))
  }

  /// Puts lines from elsewhere before `token`. Messages about them point at `origin` in `file`.
  func insert(lines: String, from origin: some SyntaxProtocol, in file: SourceFile, before token: TokenSyntax) {
    insert("\n\(file.directive(at: origin))\n\(lines)\n\(directive(at: token))\n", at: token.textRange.lowerBound)
  }

  /// Puts `text` before `node`, which keeps its line and its column. That must be the start of a statement.
  func insert(line text: String, before node: some SyntaxProtocol) {
    let indent = String(repeating: " ", count: node.startLocation(converter: converter).column - 1)
    insert("\(text)\n\(directive(at: node))\n\(indent)", at: node.textRange.lowerBound)
  }

  /// As the arguments of a call.
  func place(of node: some SyntaxProtocol) -> String {
    let place = node.startLocation(converter: converter)
    return "file: \(path.quoted), line: \(place.line), column: \(place.column)"
  }

  func location(of node: some SyntaxProtocol) -> Place {
    let start = node.startLocation(converter: converter)
    return Place(path: path, line: start.line, column: start.column)
  }

  /// The place in the line's code that is nearest to a column. An edit may have made the line longer.
  func offset(ofLine line: Int, column: Int) -> Int {
    let start = converter.position(ofLine: line, column: 1).utf8Offset
    let end = converter.position(ofLine: line + 1, column: 1).utf8Offset
    let wanted = max(min(start + column - 1, end - 2), start)
    let token = tree.token(at: AbsolutePosition(utf8Offset: wanted))?.textRange ?? wanted..<wanted
    return max(min(wanted, token.upperBound - 1), token.lowerBound)
  }

  func report(_ severity: Diagnostic.Severity, at node: some SyntaxProtocol, _ message: String) {
    diagnostics.append(Diagnostic(severity: severity, text: "\(location(of: node)): \(severity): \(message)"))
  }

  /// Every file sees UIKit, so that all agree on what `Timer` and `Selector` are.
  var output: String {
    "import UIKit\(needsNetworking ? "; import FoundationNetworking" : "")\n\(directive(line: 1))\n\(text.whole)\n#sourceLocation()\n\(appendix)"
  }

  private func directive(at node: some SyntaxProtocol) -> String {
    directive(line: node.startLocation(converter: converter).line)
  }

  private func directive(line: Int) -> String { "#sourceLocation(file: \(path.quoted), line: \(line))" }
}
