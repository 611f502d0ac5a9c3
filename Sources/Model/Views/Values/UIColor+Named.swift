import FlipbookGraphics
import Foundation

extension UIColor {
  /// The fixed greys.
  public static let clear = grey(0, alpha: 0), black = grey(0), darkGray = grey(1 / 3), gray = grey(0.5),
    lightGray = grey(2 / 3), white = grey(1)
  /// The fixed primary colours.
  public static let red = rgb(1, 0, 0), green = rgb(0, 1, 0), blue = rgb(0, 0, 1), cyan = rgb(0, 1, 1),
    yellow = rgb(1, 1, 0), magenta = rgb(1, 0, 1)
  /// The other fixed colours.
  public static let orange = rgb(1, 0.5, 0), purple = rgb(0.5, 0, 0.5), brown = rgb(0.6, 0.4, 0.2)

  /// The system's colours, which follow the appearance.
  public static let systemRed = pair(0xFF3B30, 0xFF453A), systemOrange = pair(0xFF9500, 0xFF9F0A),
    systemYellow = pair(0xFFCC00, 0xFFD60A)
  /// The system's colours, which follow the appearance.
  public static let systemGreen = pair(0x34C759, 0x30D158), systemTeal = pair(0x30B0C7, 0x40C8E0),
    systemBlue = pair(0x007AFF, 0x0A84FF)
  /// The system's colours, which follow the appearance.
  public static let systemIndigo = pair(0x5856D6, 0x5E5CE6), systemPurple = pair(0xAF52DE, 0xBF5AF2),
    systemPink = pair(0xFF2D55, 0xFF375F)
  /// The colours of text and of what lies behind it, which follow the appearance.
  public static let label = pair(0, 0xFFFFFF), systemBackground = background(0xFFFFFF, depth: 0),
    systemGray = pair(0x8E8E93, 0x8E8E93)
  /// The system's colours, which follow the appearance.
  public static let systemMint = pair(0x00C7BE, 0x63E6E2), systemCyan = pair(0x32ADE6, 0x64D2FF),
    systemBrown = pair(0xA2845E, 0xAC8E68)
  /// Greys that come ever closer to the background.
  public static let systemGray2 = pair(0xAEAEB2, 0x636366), systemGray3 = pair(0xC7C7CC, 0x48484A),
    systemGray4 = pair(0xD1D1D6, 0x3A3A3C), systemGray5 = pair(0xE5E5EA, 0x2C2C2E),
    systemGray6 = pair(0xF2F2F7, 0x1C1C1E)
  /// The colours of fainter text, and of what lies on the background.
  public static let secondaryLabel = pair(0x3C3C43, 0xEBEBF5).withAlphaComponent(0.6),
    tertiaryLabel = pair(0x3C3C43, 0xEBEBF5).withAlphaComponent(0.3),
    secondarySystemBackground = background(0xF2F2F7, depth: 1),
    tertiarySystemBackground = background(0xFFFFFF, depth: 2)

  /// The colours of the faintest text, of links, and of text that does not follow the appearance.
  public static let quaternaryLabel = pair(0x3C3C43, 0xEBEBF5, alphas: (0.18, 0.16)), placeholderText = tertiaryLabel,
    link = pair(0x007AFF, 0x0984FF), darkText = black, lightText = grey(1, alpha: 0.6), tintColor = systemBlue
  /// The colours of lines between rows.
  public static let separator = pair(0x3C3C43, 0x545458, alphas: (0.29, 0.6)),
    opaqueSeparator = pair(0xC6C6C8, 0x38383A)
  /// The colours of shapes that lie on a background, from thin to large.
  public static let systemFill = pair(0x787880, 0x787880, alphas: (0.2, 0.36)),
    secondarySystemFill = pair(0x787880, 0x787880, alphas: (0.16, 0.32)),
    tertiarySystemFill = pair(0x767680, 0x767680, alphas: (0.12, 0.24)),
    quaternarySystemFill = pair(0x747480, 0x767680, alphas: (0.08, 0.18))
  /// The backgrounds of grouped lists.
  public static let systemGroupedBackground = background(0xF2F2F7, depth: 0),
    secondarySystemGroupedBackground = background(0xFFFFFF, depth: 1),
    tertiarySystemGroupedBackground = background(0xF2F2F7, depth: 2), groupTableViewBackground = systemGroupedBackground

  /// By the names that they have here.
  package static let system: [String: UIColor] = [
    "clear": clear, "black": black, "darkGray": darkGray, "gray": gray, "lightGray": lightGray, "white": white,
    "red": red, "green": green, "blue": blue, "cyan": cyan, "yellow": yellow, "magenta": magenta, "orange": orange,
    "purple": purple, "brown": brown, "systemRed": systemRed, "systemOrange": systemOrange,
    "systemYellow": systemYellow, "systemGreen": systemGreen, "systemTeal": systemTeal, "systemBlue": systemBlue,
    "systemIndigo": systemIndigo, "systemPurple": systemPurple, "systemPink": systemPink, "systemMint": systemMint,
    "systemCyan": systemCyan, "systemBrown": systemBrown, "systemGray": systemGray, "systemGray2": systemGray2,
    "systemGray3": systemGray3, "systemGray4": systemGray4, "systemGray5": systemGray5, "systemGray6": systemGray6,
    "label": label, "secondaryLabel": secondaryLabel, "tertiaryLabel": tertiaryLabel,
    "quaternaryLabel": quaternaryLabel, "placeholderText": placeholderText, "link": link, "darkText": darkText,
    "lightText": lightText, "separator": separator, "opaqueSeparator": opaqueSeparator, "systemFill": systemFill,
    "secondarySystemFill": secondarySystemFill, "tertiarySystemFill": tertiarySystemFill,
    "quaternarySystemFill": quaternarySystemFill, "systemBackground": systemBackground,
    "secondarySystemBackground": secondarySystemBackground, "tertiarySystemBackground": tertiarySystemBackground,
    "systemGroupedBackground": systemGroupedBackground,
    "secondarySystemGroupedBackground": secondarySystemGroupedBackground,
    "tertiarySystemGroupedBackground": tertiarySystemGroupedBackground,
  ]

  private static func grey(_ level: CGFloat, alpha: CGFloat = 1) -> UIColor { UIColor(white: level, alpha: alpha) }
  private static func rgb(_ red: Double, _ green: Double, _ blue: Double) -> UIColor {
    UIColor(Color(red, green, blue, 1))
  }
  /// In the dark, a background is a step lighter for each that lies behind it, and one more in a sheet.
  private static func background(_ light: UInt32, depth: Int) -> UIColor {
    let steps: [UInt32] = [0, 0x1C1C1E, 0x2C2C2E, 0x3A3A3C]
    return UIColor(light: Color(hex: light), dark: Color(hex: steps[depth]), elevated: Color(hex: steps[depth + 1]))
  }

  private static func pair(_ light: UInt32, _ dark: UInt32, alphas: (Double, Double) = (1, 1)) -> UIColor {
    UIColor(light: Color(hex: light).withAlpha(alphas.0), dark: Color(hex: dark).withAlpha(alphas.1))
  }
}
