import FlipbookGraphics
import FlipbookViews
import Foundation

/// What fills a shape or a text.
public protocol ShapeStyle: Sendable {
  /// The style that it comes to.
  associatedtype Resolved: ShapeStyle = Never

  /// The style that it comes to in an environment.
  func resolve(in environment: EnvironmentValues) -> Resolved
}

extension Never: ShapeStyle {}

extension ShapeStyle where Resolved == Never {
  /// A built-in style comes to no other.
  public func resolve(in environment: EnvironmentValues) -> Never { preconditionFailure("\(Self.self) is built in") }
}

protocol PrimitiveStyle: ShapeStyle {
  func paint(in environment: EnvironmentValues) -> StylePaint
}

extension ShapeStyle {
  func resolvedPaint(in environment: EnvironmentValues) -> StylePaint {
    (self as? any PrimitiveStyle)?.paint(in: environment) ?? resolve(in: environment).resolvedPaint(in: environment)
  }

  /// The same style, with its opacity multiplied.
  @_disfavoredOverload public func opacity(_ opacity: Double) -> some ShapeStyle {
    FadedStyle(base: self, opacity: opacity)
  }
}

private struct FadedStyle<Base: ShapeStyle>: PrimitiveStyle {
  let base: Base
  let opacity: Double

  func paint(in environment: EnvironmentValues) -> StylePaint { base.resolvedPaint(in: environment).faded(to: opacity) }
}

/// A style of any type.
public struct AnyShapeStyle: ShapeStyle, PrimitiveStyle {
  private let style: any ShapeStyle

  /// Hides the type of `style`.
  public init(_ style: some ShapeStyle) { self.style = style }

  func paint(in environment: EnvironmentValues) -> StylePaint { style.resolvedPaint(in: environment) }
}

/// The styles that views have set for what is inside them, as they were where they were set.
private struct InheritedStyles: EnvironmentKey {
  var foreground: [Inherited] = []
  var background: Inherited?
  var tint: Inherited?

  static var defaultValue: InheritedStyles { InheritedStyles() }

  /// A style that speaks of the foreground means the one outside it.
  indirect enum Inherited {
    case style(any ShapeStyle, outer: InheritedStyles)

    func paint(in environment: EnvironmentValues) -> StylePaint {
      guard case .style(let style, let outer) = self else { return StylePaint(.clear) }
      var environment = environment
      environment[InheritedStyles.self] = outer
      return style.resolvedPaint(in: environment)
    }
  }
}

extension EnvironmentValues {
  mutating func setForeground(_ levels: [any ShapeStyle]) {
    let outer = self[InheritedStyles.self]
    self[InheritedStyles.self].foreground = levels.map { .style($0, outer: outer) }
  }
}

/// One of the levels of the foreground style, from the strongest to the faintest.
public struct HierarchicalShapeStyle: ShapeStyle, PrimitiveStyle {
  private let level: Int

  /// The levels.
  public static let primary = Self(level: 0), secondary = Self(level: 1), tertiary = Self(level: 2),
    quaternary = Self(level: 3), quinary = Self(level: 4)

  func paint(in environment: EnvironmentValues) -> StylePaint {
    let given = environment[InheritedStyles.self].foreground
    if level < given.count { return given[level].paint(in: environment) }
    if let last = given.last { return last.paint(in: environment).faded(to: [1, 0.5, 0.25, 0.18, 0.09][level]) }
    let labels: [UIColor] = [.label, .secondaryLabel, .tertiaryLabel, .quaternaryLabel]
    return Color(uiColor: labels[min(level, 3)]).opacity(level > 3 ? 0.5 : 1).paint(in: environment)
  }
}

/// The style that the view's foreground has.
public struct ForegroundStyle: ShapeStyle, PrimitiveStyle {
  /// Makes the style.
  public init() {}

  func paint(in environment: EnvironmentValues) -> StylePaint { HierarchicalShapeStyle.primary.paint(in: environment) }
}

/// The style that the view's background has, which is the system's unless a view sets it.
public struct BackgroundStyle: ShapeStyle, PrimitiveStyle {
  /// Makes the style.
  public init() {}

  func paint(in environment: EnvironmentValues) -> StylePaint {
    environment[InheritedStyles.self].background?.paint(in: environment)
      ?? Color(uiColor: .systemBackground).paint(in: environment)
  }
}

extension EnvironmentValues {
  /// The tint, for a control of UIKit's, if a view has set one.
  var givenTint: UIColor? { self[InheritedStyles.self].tint == nil ? nil : uiTint }

  var uiTint: UIColor {
    let color = TintShapeStyle().paint(in: self).color
    return UIColor(light: color, dark: color)
  }
}

/// The style of buttons, which is the accent colour unless a view sets it.
public struct TintShapeStyle: ShapeStyle, PrimitiveStyle {
  /// Makes the style.
  public init() {}

  func paint(in environment: EnvironmentValues) -> StylePaint {
    environment[InheritedStyles.self].tint?.paint(in: environment) ?? Color.accentColor.paint(in: environment)
  }
}

/// Frosted glass.
public struct Material: ShapeStyle, PrimitiveStyle {
  private let style: UIBlurEffect.Style

  /// From the clearest to the most opaque, and that of bars.
  public static let ultraThin = Self(style: .systemUltraThinMaterial), thin = Self(style: .systemThinMaterial),
    regular = Self(style: .systemMaterial), thick = Self(style: .systemThickMaterial),
    ultraThick = Self(style: .systemThickMaterial), bar = Self(style: .systemChromeMaterial)

  func paint(in environment: EnvironmentValues) -> StylePaint { StylePaint(material: style) }
}

extension ShapeStyle where Self == HierarchicalShapeStyle {
  /// The level.
  public static var primary: Self { HierarchicalShapeStyle.primary }
  /// The level.
  public static var secondary: Self { HierarchicalShapeStyle.secondary }
  /// The level.
  public static var tertiary: Self { HierarchicalShapeStyle.tertiary }
  /// The level.
  public static var quaternary: Self { HierarchicalShapeStyle.quaternary }
  /// The level.
  public static var quinary: Self { HierarchicalShapeStyle.quinary }
}

extension ShapeStyle where Self == ForegroundStyle {
  /// The style that the view's foreground has.
  public static var foreground: Self { Self() }
}

extension ShapeStyle where Self == BackgroundStyle {
  /// The style that the view's background has.
  public static var background: Self { Self() }
}

extension ShapeStyle where Self == TintShapeStyle {
  /// The style of buttons.
  public static var tint: Self { Self() }
}

extension ShapeStyle where Self == Material {
  /// The material.
  public static var ultraThinMaterial: Self { .ultraThin }
  /// The material.
  public static var thinMaterial: Self { .thin }
  /// The material.
  public static var regularMaterial: Self { .regular }
  /// The material.
  public static var thickMaterial: Self { .thick }
  /// The material.
  public static var ultraThickMaterial: Self { .ultraThick }
  /// The material.
  public static var bar: Self { Material.bar }
}

extension View {
  /// Sets what text, shapes and symbols are filled with.
  public func foregroundStyle(_ style: some ShapeStyle) -> some View {
    changingEnvironment { $0.setForeground([style]) }
  }

  /// Sets the first two levels of the foreground.
  public func foregroundStyle(_ primary: some ShapeStyle, _ secondary: some ShapeStyle) -> some View {
    changingEnvironment { $0.setForeground([primary, secondary]) }
  }

  /// Sets the first three levels of the foreground.
  public func foregroundStyle(_ primary: some ShapeStyle, _ secondary: some ShapeStyle, _ tertiary: some ShapeStyle)
    -> some View
  {
    changingEnvironment { $0.setForeground([primary, secondary, tertiary]) }
  }

  /// Sets the colour of text, shapes and symbols. `nil` leaves it as it is.
  public func foregroundColor(_ color: Color?) -> some View {
    changingEnvironment { if let color { $0.setForeground([color]) } }
  }

  /// Sets the style that `.background` stands for.
  public func backgroundStyle(_ style: some ShapeStyle) -> some View {
    changingEnvironment { $0[InheritedStyles.self].background = .style(style, outer: $0[InheritedStyles.self]) }
  }

  /// Sets the style of buttons.
  public func tint(_ tint: (some ShapeStyle)?) -> some View {
    changingEnvironment { environment in
      let outer = environment[InheritedStyles.self]
      environment[InheritedStyles.self].tint = tint.map { .style($0, outer: outer) }
    }
  }

  /// Sets the colour of buttons.
  @_disfavoredOverload public func tint(_ tint: Color?) -> some View { self.tint(tint.map(AnyShapeStyle.init)) }

  /// Sets the accent colour.
  public func accentColor(_ accentColor: Color?) -> some View { environment(\.surroundings.accent, accentColor) }
}
