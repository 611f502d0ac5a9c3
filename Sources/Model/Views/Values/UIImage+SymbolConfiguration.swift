import FlipbookAnimation
import Foundation

extension UIImage {
  /// How heavy a symbol's lines are.
  public enum SymbolWeight: Int, Sendable {
    case unspecified, ultraLight, thin, light, regular, medium, semibold, bold, heavy, black
  }

  /// How large a symbol is beside text of its point size.
  public enum SymbolScale: Int, Sendable {
    case `default` = -1
    case unspecified, small, medium, large
  }

  /// How an image is to be drawn. Only symbols have any such settings.
  public typealias Configuration = SymbolConfiguration

  /// The size, weight and scale of a symbol. What it leaves open is 17 points, regular and medium.
  public final class SymbolConfiguration: NSObject, Sendable {
    package let pointSize: CGFloat?
    package let weight: SymbolWeight
    package let scale: SymbolScale

    /// A configuration that leaves everything open.
    public static let unspecified = SymbolConfiguration(pointSize: 0)

    /// Makes a configuration. A point size of 0 or less is left open.
    public init(pointSize: CGFloat, weight: SymbolWeight = .unspecified, scale: SymbolScale = .unspecified) {
      self.pointSize = pointSize <= 0 ? nil : pointSize
      self.weight = weight
      self.scale = scale
    }

    /// Makes a configuration that has only a weight.
    public convenience init(weight: SymbolWeight) { self.init(pointSize: 0, weight: weight) }

    /// Makes a configuration that has only a scale.
    public convenience init(scale: SymbolScale) { self.init(pointSize: 0, scale: scale) }

    /// A symbol has one colour, its tint, so this sets nothing and warns.
    public convenience init(paletteColors: [UIColor]) {
      self.init(pointSize: 0)
      Timeline.current.warn("a symbol's palette and hierarchy are not drawn, so it has its tint colour")
    }

    /// The same.
    public convenience init(hierarchicalColor: UIColor) { self.init(paletteColors: [hierarchicalColor]) }

    /// This configuration, with what the other one sets in place of its own.
    public func applying(_ otherConfiguration: SymbolConfiguration?) -> SymbolConfiguration {
      guard let other = otherConfiguration else { return self }
      return SymbolConfiguration(
        pointSize: other.pointSize ?? pointSize ?? 0, weight: other.weight == .unspecified ? weight : other.weight,
        scale: other.scale == .unspecified ? scale : other.scale)
    }

    /// The same, with the scale left open.
    public func withoutScale() -> SymbolConfiguration { SymbolConfiguration(pointSize: pointSize ?? 0, weight: weight) }

    /// The same, with the weight left open.
    public func withoutWeight() -> SymbolConfiguration { SymbolConfiguration(pointSize: pointSize ?? 0, scale: scale) }

    /// The same, with only the scale set.
    public func withoutPointSizeAndWeight() -> SymbolConfiguration { SymbolConfiguration(scale: scale) }

    /// Whether the two set the same.
    public func isEqual(to otherConfiguration: SymbolConfiguration?) -> Bool { isEqual(otherConfiguration) }

    /// Configurations are equal when they set the same.
    public override func isEqual(_ object: Any?) -> Bool {
      guard let other = object as? SymbolConfiguration else { return false }
      return other.pointSize == pointSize && other.weight == weight && other.scale == scale
    }

    /// Hashes the point size.
    public override var hash: Int { pointSize.hashValue }
  }
}
