import FlipbookAnimation
import FlipbookControls
import FlipbookTypesetting
import FlipbookViews
import Foundation

/// A typeface at a size.
public struct Font: Hashable, Sendable {
  /// How heavy a face is.
  public struct Weight: Hashable, Sendable {
    let value: UIFont.Weight

    /// The lighter weights.
    public static let ultraLight = Self(value: .ultraLight), thin = Self(value: .thin), light = Self(value: .light),
      regular = Self(value: .regular)
    /// The heavier weights.
    public static let medium = Self(value: .medium), semibold = Self(value: .semibold), bold = Self(value: .bold),
      heavy = Self(value: .heavy), black = Self(value: .black)
  }

  /// One of the system's families.
  public enum Design: Sendable { case `default`, serif, rounded, monospaced }

  /// What a piece of text is for.
  public enum TextStyle: CaseIterable, Sendable {
    case largeTitle, title, title2, title3, headline, subheadline, body, callout, footnote, caption, caption2
  }

  private enum Base: Hashable {
    case style(TextStyle)
    case size(CGFloat)
    /// With the style whose growth it follows.
    case named(String, CGFloat, TextStyle?)
    case platform(UIFont)
  }

  /// What modifiers change of a font. `nil` leaves it.
  struct Changes: Hashable {
    var weight: Weight?
    var design: Design?
    var isBold: Bool?
    var isItalic: Bool?
    var hasTabularFigures: Bool?

    func over(_ base: Changes) -> Changes {
      Changes(
        weight: weight ?? base.weight, design: design ?? base.design,
        isBold: isBold ?? (weight == nil ? base.isBold : nil),
        isItalic: isItalic ?? base.isItalic, hasTabularFigures: hasTabularFigures ?? base.hasTabularFigures)
    }
  }

  private let base: Base
  private var changes = Changes()

  private init(base: Base, changes: Changes = Changes()) {
    self.base = base
    self.changes = changes
  }

  /// Makes a font of UIKit's.
  public init(_ font: UIFont) { self.init(base: .platform(font)) }

  /// The styles of titles.
  public static let largeTitle = system(.largeTitle), title = system(.title), title2 = system(.title2),
    title3 = system(.title3), headline = system(.headline), subheadline = system(.subheadline)
  /// The styles of running text.
  public static let body = system(.body), callout = system(.callout), footnote = system(.footnote),
    caption = system(.caption), caption2 = system(.caption2)

  /// The system font for a style.
  public static func system(_ style: TextStyle, design: Design? = nil, weight: Weight? = nil) -> Font {
    Font(base: .style(style), changes: Changes(weight: weight, design: design))
  }

  /// The system font at a size.
  public static func system(size: CGFloat, weight: Weight? = nil, design: Design? = nil) -> Font {
    Font(base: .size(size), changes: Changes(weight: weight, design: design))
  }

  /// A font by its name. A missing one is the system font, with a warning.
  public static func custom(_ name: String, size: CGFloat, relativeTo textStyle: TextStyle = .body) -> Font {
    Font(base: .named(name, size, textStyle))
  }

  /// A font by its name.
  public static func custom(_ name: String, fixedSize: CGFloat) -> Font { Font(base: .named(name, fixedSize, nil)) }

  /// The same font at another weight.
  public func weight(_ weight: Weight) -> Font { changed(by: Changes(weight: weight)) }

  /// The same font in bold.
  public func bold() -> Font { changed(by: Changes(isBold: true)) }

  /// The same font in italics.
  public func italic() -> Font { changed(by: Changes(isItalic: true)) }

  /// The monospaced font of the same size.
  public func monospaced() -> Font { changed(by: Changes(design: .monospaced)) }

  /// The same font with digits that all have one width.
  public func monospacedDigit() -> Font { changed(by: Changes(hasTabularFigures: true)) }

  func changed(by more: Changes) -> Font { Font(base: base, changes: more.over(changes)) }

  func uiFont(at size: DynamicTypeSize) -> UIFont { resolved(at: size).font }

  /// `missingName` is that of a custom font that is not found.
  func resolved(at size: DynamicTypeSize) -> (font: UIFont, missingName: String?) {
    let plain = plainFont(at: size)
    return (changing(plain.font), plain.missingName)
  }

  private func changing(_ plain: UIFont) -> UIFont {
    var font = plain
    if let design = changes.design, font.design != nil {
      let designs: [Design: UIFont.Design] = [.serif: .serif, .rounded: .rounded, .monospaced: .monospaced]
      font = font.with(systemDesign: designs[design] ?? .standard)
    }
    let weight = changes.isBold == true ? boldWeight : changes.weight?.value
    return font.with(weight: weight, isItalic: changes.isItalic, hasTabularFigures: changes.hasTabularFigures)
  }

  /// As on iOS, the bold of the smaller text styles is only semibold.
  private var boldWeight: UIFont.Weight {
    guard case .style(let style) = base else { return .bold }
    return [.largeTitle, .title, .title2, .headline].contains(style) ? .bold : .semibold
  }

  private func plainFont(at textSize: DynamicTypeSize) -> (font: UIFont, missingName: String?) {
    let category = UIContentSizeCategory(textSize)
    switch base {
    case .style(let style): return (UIFont.preferredFont(forTextStyle: style.uiStyle).adjusted(to: category), nil)
    case .size(let size): return (.systemFont(ofSize: size), nil)
    case .named(let name, let given, let style):
      let growth = style?.uiStyle.growth(at: category) ?? 1
      let size = growth == 1 ? given : (given * growth).rounded()
      return UIFont(name: name, size: size).map { ($0, nil) } ?? (.systemFont(ofSize: size), name)
    case .platform(let font): return (font, nil)
    }
  }
}

extension Font.TextStyle {
  var uiStyle: UIFont.TextStyle {
    let styles: [UIFont.TextStyle] = [
      .largeTitle, .title1, .title2, .title3, .headline, .subheadline, .body, .callout, .footnote, .caption1, .caption2,
    ]
    return styles[Self.allCases.firstIndex(of: self) ?? 0]
  }
}
