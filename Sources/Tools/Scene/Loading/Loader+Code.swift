import FlipbookAnimation
import FlipbookControls
import FlipbookGraphics
import FlipbookRenderTree
import FlipbookSupport
import FlipbookTypesetting
import Foundation

/// What all the texts of one code layer share.
struct CodeStyle {
  let language: Node
  let theme: CodeTheme
  let font: UIFont
  let lineHeight: Double

  var isTerminal: Bool { language.scalar?.lowercased() == "ansi" }
  var usesPygments: Bool { !isTerminal && language.scalar?.lowercased() != "text" }
}

extension Loader {
  private static let usualCodeSize = 14.0

  /// The steps that fill a code layer, once it has its frame.
  func codeSetUp(of node: Node, _ entries: [Node.Entry], keepsPosition: Bool?) throws -> [LayerChangeStep] {
    let fields = try ownFields(of: node, entries, Grammar.code)
    let style = try codeStyle(fields)
    let padding = try fields.value("padding") { try value($0, of: .number, in: .notNegative, "padding").number } ?? 0
    let hasBackground = fields["theme"] != nil && !entries.contains { $0.name == "backgroundcolor" }
    let listing = try listing(of: fields, in: style)
    let fill: LayerChangeStep = { layer, _ in
      guard let code = layer as? CodeLayer else { return }
      code.theme = style.theme
      code.padding = padding
      code.keepsPosition = keepsPosition
      code.usesPygments = style.usesPygments
      code.masksToBounds = true
      if hasBackground { code.backgroundColor = CGColor(style.theme.background) }
      code.show(listing, at: nil)
    }
    return [fill]
      + (try ["typed", "caret", "highlight"].compactMap { key in
        try fields[key].map { try codeChange(key, to: $0, in: style).change }
      })
  }

  func codeStyle(_ fields: Fields) throws -> CodeStyle {
    let named = try fields["source"].map { source in
      try fields["language"]
        ?? source.with(.literal(at(source) { try Pygments.language(ofFile: source.text("source")) }))
    }
    let size = try fields.read("fontSize", Node.positive) ?? Self.usualCodeSize
    let font = UIFont.monospacedSystemFont(ofSize: size, weight: .regular)
    let height = try fields.value("lineHeight") { try value($0, of: .number, in: .positive, "lineHeight").number }
    return try CodeStyle(
      language: named ?? fields["language"] ?? fields.node.with(.literal("text")),
      theme: CodeTheme(fields.value("theme") { try $0.option("theme", of: Appearance.self) } ?? appearance),
      font: fields.value("font", fonts).map(font.with(names:)) ?? font, lineHeight: height ?? (1.5 * size).rounded(.up))
  }

  /// For one of ``CodeLayer/keys``.
  func codeChange(_ key: String, to node: Node, in style: CodeStyle) throws -> Setting {
    let change: @MainActor (CodeLayer, Pace?) -> Void
    if key != "typed" { try refuseRunningBack(key, at: node) }
    switch key {
    case "typed":
      let share = try node.fraction(key)
      change = { $0.type(to: share, at: $1) }
    case "caret":
      let isOff = node.isNull || node.asFlag == false
      let color = isOff ? nil : node.asFlag == true ? style.theme.accent : try color(node, key)
      change = { $0.showCaret(color, at: $1) }
    case "highlight":
      let runs = try node.lineRuns(key)
      change = { $0.highlight(runs, at: $1) }
    default:
      let written = node.asMap(under: key)
      let form = Grammar.Form(Grammar.code.keys.filter { ["text", "source", "lines"].contains($0.name) })
      let listing = try listing(of: Fields(written, form, what: "'\(key)'"), in: style)
      change = { $0.show(listing, at: $1) }
    }
    return Setting(timesItself: true) { layer, performance in
      (layer as? CodeLayer).map { change($0, performance.pace(ofChangeOf: key, on: layer)) }
    }
  }

  private func listing(of fields: Fields, in style: CodeStyle) throws -> Listing {
    let (code, place) = try code(in: fields)
    guard code.count <= Limits.shownCharacters else {
      throw place.problem(
        .overLimit("the code has too many characters; pick some with 'lines'", limit: Limits.shownCharacters))
    }
    let theme = style.theme
    var spans = [CodeSpan(text: code, look: CodeSpan.Look(color: theme.ink))]
    if style.usesPygments {
      let language = try style.language.text("language")
      let tokens = try at(style.language) {
        try Pygments.tokens(of: code.replacing("\r", with: "\n"), language: language)
      }
      spans = tokens.map { CodeSpan(text: $0.text, look: CodeSpan.Look(color: theme.color(ofToken: $0.kind))) }
    } else if style.isTerminal {
      let output = TerminalText(code, theme: theme)
      if output.movesCursor { warn(at: place, "this output moves the terminal's cursor, which is not followed") }
      spans = output.spans
    }
    return try at(place) {
      try Listing(spans, font: style.font, lineHeight: style.lineHeight, tabWidth: style.isTerminal ? 8 : 4)
    }
  }

  /// With line feeds, and none at its end.
  private func code(in fields: Fields) throws -> (code: String, place: Node) {
    guard let place = fields["text"] ?? fields["source"] else { throw fields.lack("code needs a 'text' or a 'source'") }
    guard fields["text"] == nil || fields["source"] == nil else {
      throw place.problem("give 'text' or 'source', not both")
    }
    var text = try place.text(fields["text"] == nil ? "source" : "text")
    if fields["source"] != nil {
      let path = try input(text, at: place)
      let file = try at(place) { try Files.read(path, limit: Limits.textFileBytes) }
      do {
        text = String(decoding: try SourceText(file).bytes, as: UTF8.self)
      } catch {
        throw place.problem("in \(path): \(error.error)")
      }
    }
    var lines = text.trimmingPrefix("\u{FEFF}").split(omittingEmptySubsequences: false) { $0 == "\n" || $0 == "\r\n" }
    if lines.count > 1, lines.last == "" { lines.removeLast() }
    guard let range = fields["lines"] else { return (lines.joined(separator: "\n"), place) }
    let runs = try range.lineRuns("lines")
    guard let last = runs.last?.upperBound, last <= lines.count else {
      throw range.problem("'lines' must lie within the \(lines.count.counting("line")) that the code has")
    }
    let picked = runs.flatMap { lines[$0.lowerBound - 1..<$0.upperBound] }
    // Lines from the middle of a file start at the left edge.
    let indent = picked.filter { !$0.allSatisfy(\.isWhitespace) }.map { $0.prefix(while: \.isWhitespace).count }.min()
    return (picked.map { $0.dropFirst(indent ?? 0) }.joined(separator: "\n"), place)
  }
}

extension Node {
  /// Numbers of lines such as `3`, `2-4` or a list of those, in order and with neighbours joined.
  fileprivate func lineRuns(_ what: String) throws -> [ClosedRange<Int>] {
    let words = try (items ?? (isNull ? [] : [self])).flatMap { try $0.text(what).split(separator: ",") }
    let runs = try words.map { word in
      guard let match = word.wholeMatch(of: /\s*(\d{1,9})\s*(?:(?:-|\.{2,3})\s*(\d{1,9})\s*)?/),
        let first = Int(match.1),
        let last = Int(match.2 ?? match.1), 1 <= first, first <= last
      else { throw mismatch(what, "lines from 1, such as 3, 2-4 or [1, 5-6]") }
      return first...last
    }
    return runs.sorted { $0.lowerBound < $1.lowerBound }.reduce(into: []) { joined, run in
      guard let last = joined.last, run.lowerBound <= last.upperBound + 1 else { return joined.append(run) }
      joined[joined.count - 1] = last.lowerBound...max(last.upperBound, run.upperBound)
    }
  }
}
