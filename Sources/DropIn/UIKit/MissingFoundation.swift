// What Foundation and Core Image have on iOS and not on Linux.

extension NSAttributedString {
  /// Makes an empty string.
  public convenience init(_ nothing: Void = ()) { self.init(string: "") }
}

extension NSMutableString {
  /// Appends what `String(format:)` makes.
  public func appendFormat(_ format: String, _ arguments: any CVarArg...) {
    append(String(format: format, arguments: arguments))
  }
}

/// A colour's components in sRGB.
public final class CIColor: Sendable {
  /// From 0 to 1.
  public let red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat

  /// Takes a colour apart.
  public init(cgColor: CGColor) {
    let parts = cgColor.components ?? [0, 0, 0, 0]
    red = parts[0]
    green = parts[1]
    blue = parts[2]
    alpha = parts[3]
  }

  /// The same.
  public convenience init(color: UIColor) { self.init(cgColor: color.cgColor) }
}
