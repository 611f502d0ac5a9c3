import FlipbookAnimation
import FlipbookRuntime
import FlipbookTypesetting
import FlipbookViews
import Foundation

/// Describes a font, so that a related one can be made.
public final class UIFontDescriptor: NSObject, Sendable {
  /// The styles that a font can be asked for.
  public struct SymbolicTraits: OptionSet, Sendable {
    /// The traits' bits, which are Apple's.
    public let rawValue: UInt32
    /// Makes traits from their bits.
    public init(rawValue: UInt32) { self.rawValue = rawValue }

    /// One style.
    public static let traitItalic = Self(rawValue: 1), traitBold = Self(rawValue: 2)
  }

  /// The system's families: Roboto, Quicksand, DejaVu Serif and DejaVu Sans Mono stand in for them.
  public enum SystemDesign: Sendable { case `default`, rounded, serif, monospaced }

  /// What ``addingAttributes(_:)`` can change: a name, a family, a size, or `[TraitKey: Any]`.
  public enum AttributeName: Sendable { case name, family, size, traits }

  /// A `UIFont.Weight` or its number; or ``SymbolicTraits`` or their bits.
  public enum TraitKey: Sendable { case weight, symbolic }

  fileprivate let font: UIFont

  fileprivate init(_ font: UIFont) { self.font = font }

  /// Describes the font of this name, or else the system's.
  public convenience init(name: String, size: CGFloat) {
    self.init(UIFont(name: name, size: size) ?? .systemFont(ofSize: size))
  }

  /// Describes the system font at 12 points, with these changes.
  public convenience init(fontAttributes attributes: [AttributeName: Any] = [:]) {
    self.init(UIFontDescriptor(.systemFont(ofSize: 12)).addingAttributes(attributes).font)
  }

  /// Describes the system font for a style.
  public static func preferredFontDescriptor(
    withTextStyle style: UIFont.TextStyle, compatibleWith traits: UITraitCollection? = nil
  ) -> UIFontDescriptor {
    UIFontDescriptor(.preferredFont(forTextStyle: style, compatibleWith: traits))
  }

  /// The size of the em.
  public var pointSize: CGFloat { font.pointSize }

  /// Whether the font is italic, and whether it is semibold or heavier.
  public var symbolicTraits: SymbolicTraits {
    [font.isItalic ? .traitItalic : [], font.weight.rawValue >= UIFont.Weight.semibold.rawValue ? .traitBold : []]
  }

  /// The same font at another size.
  public func withSize(_ size: CGFloat) -> UIFontDescriptor { UIFontDescriptor(font.withSize(size)) }

  /// The same font with just these styles.
  public func withSymbolicTraits(_ traits: SymbolicTraits) -> UIFontDescriptor? {
    let isBold = traits.contains(.traitBold)
    let newWeight: UIFont.Weight = isBold ? .bold : .regular
    let weight = isBold == symbolicTraits.contains(.traitBold) ? font.weight : newWeight
    return UIFontDescriptor(font.with(weight: weight, isItalic: traits.contains(.traitItalic)))
  }

  /// The same font in another of the system's families.
  public func withDesign(_ design: SystemDesign) -> UIFontDescriptor? {
    let designs: [SystemDesign: UIFont.Design] = [.rounded: .rounded, .serif: .serif, .monospaced: .monospaced]
    return UIFontDescriptor(font.with(systemDesign: designs[design] ?? .standard))
  }

  /// The same font with these changes.
  public func addingAttributes(_ attributes: [AttributeName: Any]) -> UIFontDescriptor {
    var changed = font
    if let name = (attributes[.name] ?? attributes[.family]) as? String {
      changed = UIFont(name: name, size: pointSize) ?? font
    }
    if let size = attributes[.size] as? NSNumber { changed = changed.withSize(size.doubleValue) }
    let traits = attributes[.traits] as? [TraitKey: Any] ?? [:]
    if let symbolic = Message.convert(traits[.symbolic], to: SymbolicTraits.self) {
      changed = changed.fontDescriptor.withSymbolicTraits(symbolic)?.font ?? changed
    }
    return UIFontDescriptor(changed.with(weight: Message.convert(traits[.weight], to: UIFont.Weight.self)))
  }
}

extension UIFont {
  /// Makes the font that is described. A size of 0 is the descriptor's own.
  public convenience init(descriptor: UIFontDescriptor, size: CGFloat) {
    let font = descriptor.font
    self.init(
      face: font.face, fallbacks: font.fallbacks, size: size > 0 ? size : font.pointSize, weight: font.weight,
      isItalic: font.isItalic, hasTabularFigures: font.hasTabularFigures, design: font.design,
      leading: size > 0 && size != font.pointSize ? 0 : font.leading)
  }

  /// Describes this font.
  public var fontDescriptor: UIFontDescriptor { UIFontDescriptor(self) }
}
