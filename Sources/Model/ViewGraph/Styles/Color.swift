import FlipbookFiles
import FlipbookGraphics
import FlipbookViews
import Foundation

/// A colour, which may follow the appearance. As a view it fills the room that it is offered.
public struct Color: Hashable, Sendable, CustomStringConvertible {
  /// What components mean.
  public enum RGBColorSpace: Sendable { case sRGB, sRGBLinear, displayP3 }

  private indirect enum Source: Hashable {
    case fixed(RGBA)
    case dynamic(UIColor)
    case accent
    case mix(Color, Color, Double)
  }

  private let source: Source
  private var alpha = 1.0

  private init(source: Source) { self.source = source }

  init(_ rgba: RGBA) { source = .fixed(rgba) }

  /// Makes a colour from components in `0...1`.
  public init(_ colorSpace: RGBColorSpace = .sRGB, red: Double, green: Double, blue: Double, opacity: Double = 1) {
    switch colorSpace {
    case .sRGB: self.init(RGBA(red, green, blue, opacity))
    case .sRGBLinear: self.init(RGBA(linear: [red, green, blue], alpha: opacity))
    case .displayP3: self.init(cgColor: UIColor(displayP3Red: red, green: green, blue: blue, alpha: opacity).cgColor)
    }
  }

  /// Makes a grey.
  public init(_ colorSpace: RGBColorSpace = .sRGB, white: Double, opacity: Double = 1) {
    self.init(colorSpace, red: white, green: white, blue: white, opacity: opacity)
  }

  /// Makes a colour from a hue, a saturation and a brightness, each in `0...1`.
  public init(hue: Double, saturation: Double, brightness: Double, opacity: Double = 1) {
    self.init(RGBA(hue: hue, low: brightness * (1 - saturation), high: brightness, alpha: opacity))
  }

  /// Makes a colour of UIKit's.
  public init(uiColor: UIColor) { source = .dynamic(uiColor) }

  /// Makes a colour of UIKit's.
  @_disfavoredOverload public init(_ color: UIColor) { self.init(uiColor: color) }

  /// Makes a colour of Core Graphics's.
  public init(cgColor: CGColor) { self.init(cgColor.color) }

  /// Makes a colour of Core Graphics's.
  @_disfavoredOverload public init(_ cgColor: CGColor) { self.init(cgColor: cgColor) }

  /// Reads a colour of an asset catalog. A missing one is clear, with a warning.
  public init(_ name: String, bundle: Bundle? = nil) {
    self.init(uiColor: UIColor(named: name, in: bundle, compatibleWith: nil) ?? .clear)
  }

  /// Reads a colour of an asset catalog.
  public init(_ resource: ColorResource) { self.init(uiColor: UIColor(resource: resource)) }

  /// Colours that are the same in both appearances.
  public static let black = Color(RGBA.black), white = Color(RGBA.white), clear = Color(RGBA.clear)
  /// The system's warm colours.
  public static let red = Color(uiColor: .systemRed), orange = Color(uiColor: .systemOrange),
    yellow = Color(uiColor: .systemYellow), pink = Color(uiColor: .systemPink), brown = Color(uiColor: .systemBrown)
  /// The system's greens.
  public static let green = Color(uiColor: .systemGreen), mint = Color(uiColor: .systemMint),
    teal = Color(uiColor: .systemTeal)
  /// The system's cool colours.
  public static let cyan = Color(uiColor: .systemCyan), blue = Color(uiColor: .systemBlue),
    indigo = Color(uiColor: .systemIndigo), purple = Color(uiColor: .systemPurple), gray = Color(uiColor: .systemGray)
  /// The colours of text.
  public static let primary = Color(uiColor: .label), secondary = Color(uiColor: .secondaryLabel)
  // swift-format-ignore: DontRepeatTypeInStaticProperties
  /// The environment's accent, which is blue unless a view sets it.
  public static let accentColor = Color(source: .accent)

  /// The same colour, with its opacity multiplied.
  public func opacity(_ opacity: Double) -> Color {
    var copy = self
    copy.alpha *= opacity
    return copy
  }

  /// The colour that lies the fraction `fraction` of the way to another.
  public func mix(with rhs: Color, by fraction: Double) -> Color { Color(source: .mix(self, rhs, fraction)) }

  /// The colour, unless it follows the environment.
  public var cgColor: CGColor? { if case .fixed = source { CGColor(rgba(in: EnvironmentValues())) } else { nil } }

  /// The colour as it is in a light appearance.
  public var description: String { rgba(in: EnvironmentValues()).hex }

  func rgba(in environment: EnvironmentValues) -> RGBA {
    let plain =
      switch source {
      case .fixed(let rgba): rgba
      case .dynamic(let color): color.color(in: environment.appearance, level: environment.surroundings.level)
      case .accent: (environment.surroundings.accent ?? .blue).rgba(in: environment.withoutAccent)
      case .mix(let from, let to, let share): from.rgba(in: environment).blended(with: to.rgba(in: environment), share)
      }
    return RGBA(plain.withAlpha(plain.alpha * alpha).channels.clamped(lowerBound: .zero, upperBound: .one))
  }
}

extension Color: View {
  /// A filled rectangle.
  public var body: some View { ShapeView(shape: Rectangle(), style: self, name: "Color") }
}

extension Color: ShapeStyle, PrimitiveStyle {
  /// A colour's components, in one environment.
  public struct Resolved: Hashable, ShapeStyle, PrimitiveStyle {
    /// In sRGB, each in `0...1`.
    public var red: Float, green: Float, blue: Float, opacity: Float

    /// Makes a colour from components in sRGB.
    public init(red: Float, green: Float, blue: Float, opacity: Float = 1) {
      self.red = red
      self.green = green
      self.blue = blue
      self.opacity = opacity
    }

    /// The colour as Core Graphics's.
    public var cgColor: CGColor { CGColor(rgba) }

    fileprivate var rgba: RGBA { RGBA(SIMD4(SIMD4(red, green, blue, opacity))) }
    func paint(in environment: EnvironmentValues) -> StylePaint { StylePaint(rgba) }
  }

  /// Makes a colour of its components.
  @_disfavoredOverload public init(_ resolved: Resolved) { self.init(resolved.rgba) }

  /// The components in an environment.
  public func resolve(in environment: EnvironmentValues) -> Resolved {
    let channels = SIMD4<Float>(rgba(in: environment).channels)
    return Resolved(red: channels.x, green: channels.y, blue: channels.z, opacity: channels.w)
  }

  func paint(in environment: EnvironmentValues) -> StylePaint { StylePaint(rgba(in: environment)) }
}

extension EnvironmentValues {
  /// An accent may itself be given as the accent.
  fileprivate var withoutAccent: EnvironmentValues {
    var copy = self
    if copy.surroundings.accent != nil { copy.surroundings.accent = nil }
    return copy
  }
}

extension UIColor {
  /// Makes a colour of SwiftUI's, with both its appearances.
  @_disfavoredOverload public convenience init(_ color: Color) {
    var dark = EnvironmentValues()
    dark.colorScheme = .dark
    self.init(light: color.rgba(in: EnvironmentValues()), dark: color.rgba(in: dark))
  }
}

extension ShapeStyle where Self == Color {
  /// The colour.
  public static var black: Color { Color.black }
  /// The colour.
  public static var white: Color { Color.white }
  /// The colour.
  public static var clear: Color { Color.clear }
  /// The colour.
  public static var red: Color { Color.red }
  /// The colour.
  public static var orange: Color { Color.orange }
  /// The colour.
  public static var yellow: Color { Color.yellow }
  /// The colour.
  public static var pink: Color { Color.pink }
  /// The colour.
  public static var brown: Color { Color.brown }
  /// The colour.
  public static var green: Color { Color.green }
  /// The colour.
  public static var mint: Color { Color.mint }
  /// The colour.
  public static var teal: Color { Color.teal }
  /// The colour.
  public static var cyan: Color { Color.cyan }
  /// The colour.
  public static var blue: Color { Color.blue }
  /// The colour.
  public static var indigo: Color { Color.indigo }
  /// The colour.
  public static var purple: Color { Color.purple }
  /// The colour.
  public static var gray: Color { Color.gray }
  /// The colour of a divider.
  public static var separator: Color { Color(uiColor: .separator) }
}
