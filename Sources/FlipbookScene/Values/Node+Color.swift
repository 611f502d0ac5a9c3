extension Node {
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
    guard let color = Self.hexColor(text) ?? ColorNames.all[text.folded] ?? Self.functionColor(text) else {
      let hint =
        Self.hexColor("#" + text) == nil ? text.suggestion(among: ColorNames.all.keys) : "; did you mean \"#\(text)\"?"
      throw mismatch(what, "a colour (a CSS name, \"#rrggbb\", rgb(), hsl() or [r, g, b, a])", hint: hint)
    }
    return color
  }

  private static func hexColor(_ text: String) -> Color? {
    let count = text.utf8.count - 1
    guard text.utf8.first == UInt8(ascii: "#"), [3, 4, 6, 8].contains(count),
      text.dropFirst().first?.isHexDigit == true,
      let value = UInt32(text.dropFirst(), radix: 16)
    else { return nil }
    let bits = count < 6 ? 4 : 8
    let channels = (0..<count * 4 / bits).reversed().map {
      Double(Int(value) >> ($0 * bits) & (1 << bits - 1)) / Double(1 << bits - 1)
    }
    return Color(SIMD4((channels + [1]).prefix(4)))
  }

  private static func functionColor(_ text: String) -> Color? {
    guard let calls = functionCalls(in: text), calls.count == 1, (3...4).contains(calls[0].arguments.count) else {
      return nil
    }
    let (name, arguments) = calls[0]
    func share(_ index: Int, of whole: Double) -> Double? {
      quantity(arguments[index], units: ["%": { $0 / 100 * whole }]).flatMap {
        (0...whole).contains($0) ? $0 / whole : nil
      }
    }
    guard let alpha = arguments.count == 4 ? share(3, of: 1) : 1 else { return nil }
    if name == "rgb" || name == "rgba", let red = share(0, of: 255), let green = share(1, of: 255),
      let blue = share(2, of: 255)
    {
      return Color(red, green, blue, alpha)
    }
    guard name == "hsl" || name == "hsla",
      let turns = decimal(arguments[0]).map({ $0 / 360 }) ?? angle(arguments[0]).map({ $0 / (2 * .pi) }),
      let saturation = share(1, of: 100), let lightness = share(2, of: 100)
    else { return nil }
    let reach = saturation * min(lightness, 1 - lightness)
    return Color(hue: turns, low: lightness - reach, high: lightness + reach, alpha: alpha)
  }

  /// The names and arguments of a CSS list such as `translate(10, 0) rotate(45deg)`.
  static func functionCalls(in text: String) -> [(name: String, arguments: [String])]? {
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
