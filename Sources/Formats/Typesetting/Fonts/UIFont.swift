import FlipbookGraphics
import FlipbookRenderTree
import FlipbookSupport
import Foundation

/// A typeface at a size and a weight. The system font has Roboto's glyphs, and takes the room that it does on iOS.
public final class UIFont: NSObject, Sendable {
  /// How heavy a face is, from -1 to 1. The nearest that the family has is used.
  public struct Weight: RawRepresentable, Hashable, Sendable {
    /// Apple's number for the weight.
    public let rawValue: CGFloat
    /// Makes a weight from its number.
    public init(rawValue: CGFloat) { self.rawValue = rawValue }

    /// The lighter weights.
    public static let ultraLight = Self(rawValue: -0.8), thin = Self(rawValue: -0.6), light = Self(rawValue: -0.4),
      regular = Self(rawValue: 0)
    /// The heavier weights.
    public static let medium = Self(rawValue: 0.23), semibold = Self(rawValue: 0.3), bold = Self(rawValue: 0.4),
      heavy = Self(rawValue: 0.56)
    /// The heaviest weight.
    public static let black = Self(rawValue: 0.62)

    /// From 100 to 900.
    package static let named: KeyValuePairs<String, Weight> = [
      "ultraLight": ultraLight, "thin": thin, "light": light, "regular": regular, "medium": medium,
      "semibold": semibold, "bold": bold,
      "heavy": heavy, "black": black,
    ]

    package init?(name: String?) {
      guard let weight = Self.named.first(where: { $0.key == name }) else { return nil }
      self = weight.value
    }

    /// The nearest to one of CSS's numbers. A half goes to the heavier.
    package init(number: Double) { self = Self.named[Int((number / 100).rounded().clamped(to: 1...9)) - 1].value }

    package var name: String? { Self.named.first { $0.value == self }?.key }

    package var number: Int {
      100
        * (1
          + (Self.named.indices.min {
            abs(Self.named[$0].value.rawValue - rawValue) < abs(Self.named[$1].value.rawValue - rawValue)
          } ?? 3))
    }
  }

  /// One of the system's families.
  package enum Design: Sendable {
    case standard, rounded, serif, monospaced

    /// Whether it is known what room iOS gives it. The rounded one differs little from the standard one.
    var hasRecordedMetrics: Bool { self != .serif }

    /// The family that stands in for it, if not Roboto.
    package var family: String? {
      [.rounded: "Quicksand", .serif: "DejaVu Serif", .monospaced: "DejaVu Sans Mono"][self]
    }
  }

  /// The size of the em, in points.
  public let pointSize: CGFloat
  /// The weight. Not in Apple's API.
  public let weight: Weight
  package let isItalic: Bool
  package let hasTabularFigures: Bool
  /// What is tried, in order, for a character that the face lacks.
  package let fallbacks: [Typeface]
  /// `nil` for the system font, which is loaded only when it is used.
  package let face: Typeface?
  /// `nil` for a font that was asked for by its name.
  package let design: Design?
  package let scaling: (any FontScaling)?
  /// The room between two lines, beside ``lineHeight``. Only the font of a text style has any.
  public let leading: CGFloat

  /// The usual sizes. The first is that of a label's text unless it is given another.
  public static let labelFontSize: CGFloat = 17, systemFontSize: CGFloat = 14, buttonFontSize: CGFloat = 18,
    smallSystemFontSize: CGFloat = 12

  package init(
    face: Typeface?, fallbacks: [Typeface] = [], size: CGFloat, weight: Weight = .regular, isItalic: Bool = false,
    hasTabularFigures: Bool = false, design: Design? = nil, leading: CGFloat = 0,
    scaling: (any FontScaling)? = nil
  ) {
    self.scaling = scaling
    self.face = face
    self.design = face == nil ? .standard : design
    self.leading = leading
    self.fallbacks = fallbacks
    pointSize = size
    self.weight = weight
    self.isItalic = isItalic
    self.hasTabularFigures = hasTabularFigures
  }

  /// Makes a font from a font file. Not in Apple's API.
  public convenience init(contentsOfFile path: String, size: CGFloat) throws(FlipbookError) {
    self.init(face: try Typeface.named(path.contains("/") ? path : "./" + path), size: size)
  }

  /// The system font.
  public static func systemFont(ofSize size: CGFloat, weight: Weight = .regular) -> UIFont {
    UIFont(face: nil, size: size, weight: weight)
  }

  /// The system font in bold.
  public static func boldSystemFont(ofSize size: CGFloat) -> UIFont { systemFont(ofSize: size, weight: .bold) }

  /// The system font in italics.
  public static func italicSystemFont(ofSize size: CGFloat) -> UIFont { UIFont(face: nil, size: size, isItalic: true) }

  /// The same font at another size.
  public func withSize(_ size: CGFloat) -> UIFont { with(size: size) }

  /// The same font at another weight. Not in Apple's API.
  public func withWeight(_ weight: Weight) -> UIFont { with(weight: weight) }

  /// The same font in italics, or upright. Not in Apple's API.
  public func withItalic(_ isItalic: Bool = true) -> UIFont { with(isItalic: isItalic) }

  /// The same font with digits that all have one width, if its face has such. Not in Apple's API.
  public func withTabularFigures() -> UIFont { with(hasTabularFigures: true) }

  /// The same font, with the faces of `fonts` tried in order for the characters that it lacks. Not in Apple's API.
  public func withFallbacks(_ fonts: [UIFont]) -> UIFont {
    with(fallbacks: fonts.compactMap { try? Typeface.orStandard($0.face) })
  }

  /// The same font, apart from what is given.
  package func with(
    face: Typeface?? = nil, fallbacks: [Typeface]? = nil, size: CGFloat? = nil, weight: Weight? = nil,
    isItalic: Bool? = nil,
    hasTabularFigures: Bool? = nil, design: Design? = nil
  ) -> UIFont {
    UIFont(
      face: face ?? self.face, fallbacks: fallbacks ?? self.fallbacks, size: size ?? pointSize,
      weight: weight ?? self.weight, isItalic: isItalic ?? self.isItalic,
      hasTabularFigures: hasTabularFigures ?? self.hasTabularFigures, design: face == nil ? self.design : design,
      leading: size ?? pointSize == pointSize ? leading : 0)
  }

  /// The same font in the faces that `names` stand for, or the system's if there are none.
  package func with(names: [FontName]) -> UIFont {
    with(
      face: .some(names.first?.typeface), fallbacks: names.dropFirst().map(\.typeface), weight: names.first?.weight,
      isItalic: names.first?.isItalic ?? false)
  }

  /// The family's name.
  public var familyName: String { face?.family ?? "Roboto" }

  /// The name by which `UIFont(name:size:)` finds the same face, such as `Roboto-Bold` or the system's `.SFUI-Bold`.
  public var fontName: String {
    let style =
      (weight == .regular ? "" : Weight(number: Double(weight.number)).name ?? "") + (isItalic ? "Italic" : "")
    guard face != nil else { return ".SFUI-" + (style.isEmpty ? "Regular" : style.capitalizedFirst) }
    return style.isEmpty ? familyName : "\(familyName)-\(style.capitalizedFirst)"
  }

  /// How far a line reaches above its baseline.
  public var ascender: CGFloat { (emptyLine?.ascent ?? 0) * pointSize.native / TextLayout.em }

  /// How far a line reaches below its baseline, as a negative number.
  public var descender: CGFloat { -(emptyLine?.descent ?? 0) * pointSize.native / TextLayout.em }

  /// The distance from one baseline to the next.
  public var lineHeight: CGFloat { ascender - descender }

  /// The height of a capital.
  public var capHeight: CGFloat { height(of: "H") }

  /// The height of a small letter.
  public var xHeight: CGFloat { height(of: "x") }

  private func height(of letter: String) -> CGFloat {
    (try? TextLayout(text: letter, font: self).shaped())?.hull?.size.y ?? 0
  }

  private var emptyLine: TextLine? { try? TextLayout(text: "", font: self).lines(of: []).first }

  /// Fonts are equal when they draw alike.
  public override func isEqual(_ object: Any?) -> Bool {
    (object as? UIFont).map {
      $0.face === face && $0.pointSize == pointSize && $0.weight == weight && $0.isItalic == isItalic
        && $0.hasTabularFigures == hasTabularFigures && $0.fallbacks == fallbacks && $0.design == design
        && $0.leading == leading
    } ?? false
  }

  /// Hashes the size.
  public override var hash: Int { pointSize.hashValue }

  /// The family and the size.
  public override var description: String { "\(familyName) \(pointSize.native.short)" }
}

extension UIFont: ValueDescribing {
  package var stableDescription: String { "\(self) weight \(weight.number)\(isItalic ? " italic" : "")" }
}

/// How a font follows the size of text that the user has chosen. That is known only to a module above this one.
package protocol FontScaling: Sendable {}
