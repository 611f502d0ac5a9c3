import FlipbookSupport
import Foundation

/// A colour in sRGB. One from another space is converted when it is made.
public final class CGColor: Hashable, Sendable, CustomStringConvertible {
  package let color: Color

  package init(_ color: Color) { self.color = color }

  /// Makes a colour from components in `0...1`.
  public convenience init(red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
    self.init(Color(red.native, green.native, blue.native, alpha.native))
  }

  /// Makes a colour from components in `0...1`.
  public convenience init(srgbRed red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
    self.init(red: red, green: green, blue: blue, alpha: alpha)
  }

  /// Makes a grey.
  public convenience init(gray: CGFloat, alpha: CGFloat) { self.init(red: gray, green: gray, blue: gray, alpha: alpha) }

  /// Makes a colour from the space's components, followed by its alpha.
  public convenience init?(colorSpace space: CGColorSpace, components: UnsafePointer<CGFloat>) {
    self.init(space.color(of: components))
  }

  /// Always sRGB.
  public var colorSpace: CGColorSpace? { CGColorSpace(.sRGB) }

  /// Red, green, blue and alpha, for greys too.
  public var components: [CGFloat]? { color.components.map { CGFloat($0) } }

  /// Always four.
  public var numberOfComponents: Int { 4 }

  /// The opacity, in `0...1`.
  public var alpha: CGFloat { color.alpha }

  /// The same colour with another opacity.
  public func copy(alpha: CGFloat) -> CGColor? { CGColor(color.withAlpha(alpha.native)) }

  /// The components, as `rgba(1, 0, 0, 1)`.
  public var description: String { "rgba(\(color.components.map(\.short).joined(separator: ", ")))" }

  /// Colours are equal when their components are.
  public static func == (a: CGColor, b: CGColor) -> Bool { a.color == b.color }

  /// Hashes the components.
  public func hash(into hasher: inout Hasher) { hasher.combine(color) }
}
