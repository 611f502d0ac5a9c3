import FlipbookGraphics

/// What a program has printed to a terminal, with the colours that its escape codes ask for.
struct TerminalText {
  private(set) var spans: [CodeSpan] = []
  /// Whether it moves the cursor to another line or column, which is not followed.
  private(set) var movesCursor = false

  private let theme: CodeTheme
  private var look: CodeSpan.Look
  private var isFaint = false
  private var isInverse = false
  /// After a carriage return, the next text takes the place of the line, as a progress bar's does.
  private var isAtLineStart = false

  init(_ output: String, theme: CodeTheme) {
    self.theme = theme
    look = CodeSpan.Look(color: theme.ink)
    let pieces = /\e\[([0-?]*)[ -\/]*([@-~])|\e\][^\a\e]*(?:\a|\e\\)?|\e[ -\/]*[0-~]?|(\r)|([^\e\r]+)/
    for match in output.matches(of: pieces.matchingSemantics(.unicodeScalar)) {
      let (_, parameters, command, carriageReturn, text) = match.output
      if command == "m" {
        style(by: (parameters ?? "").split(separator: /[;:]+/).map { Int($0) ?? 0 })
      } else if carriageReturn != nil || command == "G" && Int(parameters ?? "") ?? 1 <= 1 {
        isAtLineStart = true
      } else if let command, "ABCDEFGHf".contains(command) {
        movesCursor = true
      } else if let text {
        add(String(text))
      }
    }
  }

  private mutating func add(_ text: String) {
    if isAtLineStart, !text.hasPrefix("\n") { eraseLine() }
    isAtLineStart = false
    var shown = look
    if isInverse {
      shown.color = look.background ?? theme.background
      shown.background = look.color
    }
    if isFaint { shown.color = shown.color.withAlpha(0.6) }
    spans.append(CodeSpan(text: text, look: shown))
  }

  private mutating func eraseLine() {
    while var last = spans.popLast() {
      guard let end = last.text.lastIndex(of: "\n") else { continue }
      last.text = String(last.text[...end])
      return spans.append(last)
    }
  }

  private mutating func style(by codes: [Int]) {
    var rest = codes.isEmpty ? [0] : codes[...]
    while let code = rest.popFirst() {
      switch code {
      case 0:
        look = CodeSpan.Look(color: theme.ink)
        isFaint = false
        isInverse = false
      case 1: look.isBold = true
      case 2: isFaint = true
      case 22:
        look.isBold = false
        isFaint = false
      case 3, 23: look.isItalic = code == 3
      case 7, 27: isInverse = code == 7
      case 30...37, 90...97: look.color = theme.color(ofTerminal: code % 10)
      case 40...47, 100...107: look.background = theme.color(ofTerminal: code % 10)
      case 38: look.color = color(from: &rest) ?? look.color
      case 48: look.background = color(from: &rest)
      case 39: look.color = theme.ink
      case 49: look.background = nil
      default: break
      }
    }
  }

  /// `5;N` is one of 256, and `2;R;G;B` any.
  private func color(from codes: inout ArraySlice<Int>) -> Color? {
    let count = codes.popFirst() == 2 ? 3 : 1
    let numbers = codes.prefix(count).map { min(max($0, 0), 255) }
    codes = codes.dropFirst(count)
    guard numbers.count == count else { return nil }
    return count == 1 ? theme.color(ofTerminal: numbers[0]) : Color(SIMD4(numbers.map { Double($0) / 255 } + [1]))
  }
}
