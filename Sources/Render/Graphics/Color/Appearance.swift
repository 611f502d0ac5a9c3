/// Which of a colour's two forms a stage shows.
public enum Appearance: String, CaseIterable, Sendable { case light, dark }

/// A colour with a form for each appearance.
package struct DynamicColor: Hashable, Sendable {
  package let light: Color
  package let dark: Color

  package init(light: Color, dark: Color) {
    self.light = light
    self.dark = dark
  }

  package init(_ color: Color) { self.init(light: color, dark: color) }

  package func color(in appearance: Appearance) -> Color { appearance == .dark ? dark : light }
}
