import FlipbookGraphics

/// The colours of code, in one appearance.
struct CodeTheme {
  private let isDark: Bool

  init(_ appearance: Appearance) { isDark = appearance == .dark }

  var ink: Color { pick(0x1F2430, 0xE4E7EE) }
  var background: Color { pick(0xF6F7FA, 0x1B1E26) }
  var accent: Color { pick(0x1060F0, 0x6CA4FF) }
  var highlight: Color { accent.withAlpha(isDark ? 0.2 : 0.12) }

  private var faint: Color { pick(0x687186, 0x8B94A7) }
  private var red: Color { pick(0xC62B2B, 0xFF8178) }
  private var green: Color { pick(0x117A4B, 0x63D6A0) }
  private var yellow: Color { pick(0x9A6200, 0xF0C36B) }
  private var magenta: Color { pick(0xB0238F, 0xFF83CE) }
  private var cyan: Color { pick(0x08748C, 0x62CFE3) }
  private var violet: Color { pick(0x6B3FD4, 0xBBA0FF) }

  /// For a kind of Pygments's tokens, such as `Literal.String.Double`.
  func color(ofToken kind: Substring) -> Color {
    let colors: KeyValuePairs<String, Color> = [
      "Comment.Preproc": yellow, "Comment": faint, "Keyword.Type": cyan, "Keyword": magenta, "Operator.Word": magenta,
      "Literal.String": green, "Literal.Number": yellow, "Literal.Date": yellow, "Name.Function": accent,
      "Name.Class": cyan, "Name.Builtin": violet, "Name.Decorator": yellow, "Name.Tag": accent,
      "Name.Attribute": violet,
      "Name.Constant": yellow, "Name.Variable": violet, "Name.Exception": cyan, "Name.Label": accent,
      "Generic.Inserted": green, "Generic.Deleted": red, "Generic.Error": red, "Generic.Prompt": accent,
      "Generic.Output": faint, "Generic.Heading": accent, "Generic.Subheading": violet,
    ]
    return colors.first { kind.hasPrefix($0.key) }?.value ?? ink
  }

  /// One of a terminal's 256 colours. The first sixteen suit the theme, so that none is lost on its background.
  func color(ofTerminal number: Int) -> Color {
    switch number {
    case ..<16: return [faint, red, green, yellow, accent, magenta, cyan, ink][number % 8]
    case ..<232:
      let levels = [36, 6, 1].map { (number - 16) / $0 % 6 }.map { $0 == 0 ? 0 : Double(55 + 40 * $0) / 255 }
      return Color(SIMD4(levels + [1]))
    default:
      let level = Double(8 + 10 * (number - 232)) / 255
      return Color(level, level, level, 1)
    }
  }

  private func pick(_ light: UInt32, _ dark: UInt32) -> Color { Color(hex: isDark ? dark : light) }
}

/// Some code of one look. It may hold line breaks.
struct CodeSpan {
  struct Look: Equatable {
    var color: Color
    var background: Color?
    var isBold = false
    var isItalic = false
  }

  var text: String
  let look: Look
}
