import FlipbookAnimation
import FlipbookGraphics
import FlipbookRenderTree
import Foundation

/// A colour in sRGB, which may have one form for a light appearance and another for a dark one.
public final class UIColor: NSObject, Sendable, ValueConvertible {
  private enum Source: @unchecked Sendable {
    case fixed(DynamicColor)
    case provider((UITraitCollection) -> UIColor)
  }

  private let source: Source

  /// What fills in place of the colour, which is then clear.
  let pattern: UIImage?

  /// Its dark form in a sheet, if that is another.
  private let elevated: Color?

  package init(light: Color, dark: Color, elevated: Color? = nil, pattern: UIImage? = nil) {
    self.elevated = elevated
    source = .fixed(DynamicColor(light: light, dark: dark))
    self.pattern = pattern
  }

  /// Makes a clear colour.
  public override convenience init() { self.init(Color(0, 0, 0, 0)) }

  /// Makes a colour that repeats an image. It works as a view's background, and through ``setFill()``.
  public convenience init(patternImage image: UIImage) {
    self.init(light: Color(0, 0, 0, 0), dark: Color(0, 0, 0, 0), pattern: image)
  }

  package convenience init(_ color: Color) { self.init(light: color, dark: color) }

  /// Makes a colour from components in `0...1`.
  public convenience init(red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
    self.init(Color(red.native, green.native, blue.native, alpha.native))
  }

  /// Makes a grey.
  public convenience init(white: CGFloat, alpha: CGFloat) {
    self.init(red: white, green: white, blue: white, alpha: alpha)
  }

  /// Makes a colour from a hue, a saturation and a brightness, each in `0...1`.
  public convenience init(hue: CGFloat, saturation: CGFloat, brightness: CGFloat, alpha: CGFloat) {
    self.init(
      Color(hue: hue.native, low: (brightness * (1 - saturation)).native, high: brightness.native, alpha: alpha.native))
  }

  /// Makes a colour from Core Graphics's.
  public convenience init(cgColor: CGColor) { self.init(cgColor.color) }

  /// Makes the nearest colour in sRGB to one in Display P3.
  public convenience init(displayP3Red red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
    let channels = CGColorSpace.Kind.displayP3.toSRGB(SIMD3(red.native, green.native, blue.native))
    self.init(Color(SIMD4(channels, alpha.native)))
  }

  /// Makes a colour that follows the stage's appearance. Not in Apple's API.
  public convenience init(light: UIColor, dark: UIColor) {
    self.init(light: light.color(in: .light), dark: dark.color(in: .dark))
  }

  /// Makes a colour that asks `dynamicProvider` each time that it is resolved.
  public init(dynamicProvider: @escaping (UITraitCollection) -> UIColor) {
    source = .provider(dynamicProvider)
    elevated = nil
    pattern = nil
  }

  /// The colour in the appearance of `UITraitCollection.current`.
  public var cgColor: CGColor {
    if pattern != nil {
      Timeline.current.warn("a pattern is clear as a CGColor; use it as a view's backgroundColor, or through setFill()")
    }
    if let fixedForms, fixedForms.light == fixedForms.dark { return CGColor(fixedForms.light) }
    let traits = Traits.current
    return CGColor(color(in: traits.appearance, level: traits.level))
  }

  package var asValue: Value { .color(cgColor.color) }

  package func color(in appearance: Appearance, level: UIUserInterfaceLevel = .base) -> Color {
    switch source {
    case .fixed(let forms):
      return (appearance == .dark && level == .elevated ? elevated : nil) ?? forms.color(in: appearance)
    case .provider(let provider):
      var traits = Traits(appearance: appearance, scale: Traits.current.scale)
      if level == .elevated { traits.level = level }
      return provider(UITraitCollection(traits)).color(in: appearance, level: level)
    }
  }

  /// The colour in both appearances, as it is now.
  package var forms: DynamicColor { fixedForms ?? DynamicColor(light: color(in: .light), dark: color(in: .dark)) }

  private var fixedForms: DynamicColor? { if case .fixed(let forms) = source { forms } else { nil } }

  /// The colour as it is in one appearance.
  public func resolvedColor(with traitCollection: UITraitCollection) -> UIColor {
    UIColor(
      color(in: Appearance(traitCollection.userInterfaceStyle) ?? .light, level: traitCollection.userInterfaceLevel))
  }

  /// The same colour with another opacity.
  public func withAlphaComponent(_ alpha: CGFloat) -> UIColor {
    guard let forms = fixedForms else { return UIColor { self.resolvedColor(with: $0).withAlphaComponent(alpha) } }
    return UIColor(
      light: forms.light.withAlpha(alpha.native), dark: forms.dark.withAlpha(alpha.native),
      elevated: elevated?.withAlpha(alpha.native))
  }

  /// Writes the components in the current appearance, and returns true.
  @discardableResult public func getRed(
    _ red: UnsafeMutablePointer<CGFloat>?, green: UnsafeMutablePointer<CGFloat>?, blue: UnsafeMutablePointer<CGFloat>?,
    alpha: UnsafeMutablePointer<CGFloat>?
  ) -> Bool {
    for (target, value) in zip([red, green, blue, alpha], cgColor.components ?? []) { target?.pointee = value }
    return true
  }

  /// Writes the grey level and the alpha in the current appearance, and returns true.
  @discardableResult public func getWhite(
    _ white: UnsafeMutablePointer<CGFloat>?, alpha: UnsafeMutablePointer<CGFloat>?
  ) -> Bool {
    let color = cgColor.color
    white?.pointee = (color.channels.xyz * SIMD3(0.299, 0.587, 0.114)).sum()
    alpha?.pointee = color.alpha
    return true
  }

  /// Writes the hue, the saturation, the brightness and the alpha in the current appearance, and returns true.
  @discardableResult public func getHue(
    _ hue: UnsafeMutablePointer<CGFloat>?, saturation: UnsafeMutablePointer<CGFloat>?,
    brightness: UnsafeMutablePointer<CGFloat>?, alpha: UnsafeMutablePointer<CGFloat>?
  ) -> Bool {
    let color = cgColor.color
    let channels = color.channels.xyz
    let high = color.channels.xyz.max()
    let range = high - channels.min()
    let strongest = (0..<3).first { channels[$0] == high } ?? 0
    let lean = (channels[(strongest + 1) % 3] - channels[(strongest + 2) % 3]) / range
    let turns = range > 0 ? Double(strongest) / 3 + lean / 6 : 0
    hue?.pointee = turns < 0 ? turns + 1 : turns
    saturation?.pointee = high > 0 ? range / high : 0
    brightness?.pointee = high
    alpha?.pointee = color.alpha
    return true
  }

  /// Makes this the current context's fill colour.
  public func setFill() {
    guard let pattern else { return UIGraphicsGetCurrentContext()?.setFillColor(cgColor) ?? () }
    UIGraphicsGetCurrentContext()?.setFillPattern(pattern.cgImage, scale: pattern.scale.native)
  }

  /// Makes this the current context's stroke colour.
  public func setStroke() { UIGraphicsGetCurrentContext()?.setStrokeColor(cgColor) }

  /// Makes this the current context's fill and stroke colour.
  public func set() {
    setFill()
    setStroke()
  }

  /// Colours are equal when their components are, in both appearances. One with a provider equals only itself.
  public override func isEqual(_ object: Any?) -> Bool {
    guard let other = object as? UIColor else { return false }
    return other === self || fixedForms != nil && other.fixedForms == fixedForms && other.pattern === pattern
  }

  /// Hashes the components.
  public override var hash: Int { fixedForms.hashValue }

  /// The components.
  public override var description: String { cgColor.description }
}
