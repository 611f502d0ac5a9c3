extension NSCoder {
  /// Reads `{x, y}`. Other text gives zero, as on iOS.
  public static func cgPoint(for string: String) -> CGPoint {
    numbers(in: string, count: 2).map { CGPoint(x: $0[0], y: $0[1]) } ?? .zero
  }

  /// Reads `{width, height}`. Other text gives zero.
  public static func cgSize(for string: String) -> CGSize { Vector(cgPoint(for: string)).cgSize }

  /// Reads `{{x, y}, {width, height}}`. Other text gives zero.
  public static func cgRect(for string: String) -> CGRect {
    numbers(in: string, count: 4).map { CGRect(x: $0[0], y: $0[1], width: $0[2], height: $0[3]) } ?? .zero
  }

  /// Writes `{x, y}`.
  public static func string(for point: CGPoint) -> String { String(format: "{%.17g, %.17g}", point.x, point.y) }

  /// Writes `{width, height}`.
  public static func string(for size: CGSize) -> String { string(for: Vector(size).cgPoint) }

  /// Writes `{{x, y}, {width, height}}`.
  public static func string(for rect: CGRect) -> String { "{\(string(for: rect.origin)), \(string(for: rect.size))}" }

  private static func numbers(in string: String, count: Int) -> [Double]? {
    let words = string.split { "{},".contains($0) || $0.isWhitespace }
    let numbers = words.compactMap { Double($0) }
    return words.count == count && numbers.count == count ? numbers : nil
  }
}
