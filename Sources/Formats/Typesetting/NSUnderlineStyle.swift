/// The line under text, or through it.
public struct NSUnderlineStyle: OptionSet, Sendable {
  /// The style's bits.
  public let rawValue: Int

  /// Makes a style from its bits.
  public init(rawValue: Int) { self.rawValue = rawValue }

  /// One line, one of twice the thickness, or two lines.
  public static let single = Self(rawValue: 1), thick = Self(rawValue: 2), double = Self(rawValue: 9)
}
