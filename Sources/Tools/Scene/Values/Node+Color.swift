import FlipbookGraphics
import FlipbookSupport
import FlipbookViews

extension Node {
  /// Where CSS has the same name, as for `green`, that comes first.
  private static let systemColors = Dictionary(uniqueKeysWithValues: UIColor.system.map { ($0.folded, $1) })

  func color(_ what: String, in appearance: Appearance) throws(Problem) -> Color {
    if isMap {
      let forms = try Fields(self, Grammar.dynamicColor, what: what)
      guard let light = forms["light"], let dark = forms["dark"] else {
        throw problem("'\(forms["light"] == nil ? "light" : "dark")' is missing")
      }
      let both = try (light: light.color(what, in: .light), dark: dark.color(what, in: .dark))
      return appearance == .dark ? both.dark : both.light
    }
    if let items {
      let channels = try numbers(what, count: items.count == 3 ? 3 : 4, as: "a colour, such as [r, g, b, a]")
      guard channels.allSatisfy((0...1).contains) else {
        throw problem(
          "the numbers of '\(what)' run from 0 to 1; for 0 to 255 write \"rgb(\(channels.prefix(3).map(\.short).joined(separator: ", ")))\""
        )
      }
      return Color(SIMD4((channels + [1]).prefix(4)))
    }
    let text = scalar ?? ""
    guard let color = CSS.color(text) ?? Self.systemColors[text.folded]?.color(in: appearance) else {
      let names = Array(ColorNames.all.keys) + UIColor.system.keys
      let hint = CSS.color("#" + text) == nil ? text.suggestion(among: names) : "; did you mean \"#\(text)\"?"
      throw mismatch(what, "a colour (a CSS or iOS name, \"#rrggbb\", rgb(), hsl() or [r, g, b, a])", hint: hint)
    }
    return color
  }
}
