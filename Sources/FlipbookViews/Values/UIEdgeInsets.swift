/// How far in from each side of a rectangle.
public struct UIEdgeInsets: Hashable, Sendable {
  /// The distances. Negative ones go outwards.
  public var top: CGFloat, left: CGFloat, bottom: CGFloat, right: CGFloat

  /// No insets.
  public static let zero = UIEdgeInsets(top: 0, left: 0, bottom: 0, right: 0)

  /// Makes no insets.
  public init() { self = .zero }

  /// Makes insets from their distances.
  public init(top: CGFloat, left: CGFloat, bottom: CGFloat, right: CGFloat) {
    (self.top, self.left, self.bottom, self.right) = (top, left, bottom, right)
  }
}

extension CGRect {
  /// The rectangle with each side moved in.
  public func inset(by insets: UIEdgeInsets) -> CGRect {
    CGRect(
      x: minX + insets.left, y: minY + insets.top, width: width - insets.left - insets.right,
      height: height - insets.top - insets.bottom)
  }
}
