extension UIView {
  /// The margins and lengths of a view that give when its superview is resized.
  public struct AutoresizingMask: OptionSet, Sendable {
    /// The mask's bits.
    public let rawValue: UInt
    /// Makes a mask from its bits.
    public init(rawValue: UInt) { self.rawValue = rawValue }

    /// The parts across.
    public static let flexibleLeftMargin = Self(rawValue: 1), flexibleWidth = Self(rawValue: 2),
      flexibleRightMargin = Self(rawValue: 4)
    /// The parts down.
    public static let flexibleTopMargin = Self(rawValue: 8), flexibleHeight = Self(rawValue: 16),
      flexibleBottomMargin = Self(rawValue: 32)
  }

  /// How a view places its contents. Unlike a layer's gravity, `top` is the top on screen.
  public enum ContentMode: Int, CaseIterable, Sendable {
    case scaleToFill, scaleAspectFit, scaleAspectFill, redraw, center, top, bottom, left, right
    case topLeft, topRight, bottomLeft, bottomRight

    var gravity: CALayerContentsGravity {
      let gravities: [CALayerContentsGravity] = [
        .resize, .resizeAspect, .resizeAspectFill, .resize, .center, .bottom, .top, .left, .right, .bottomLeft,
        .bottomRight, .topLeft, .topRight,
      ]
      return gravities[rawValue]
    }
  }

  /// A side of ``intrinsicContentSize`` that the view does not mind.
  public static let noIntrinsicMetric: CGFloat = -1

  /// Shares the superview's growth among the flexible parts, in proportion to their lengths.
  func autoresize(from old: Vector, to new: Vector) {
    let anchor = Vector(layer.anchorPoint)
    var size = layer.values.bounds.size
    var origin = Vector(center) - anchor * size
    for axis in 0..<2 {
      let isFlexible = SIMD3((0..<3).map { Double(autoresizingMask.rawValue >> (3 * axis + $0) & 1) })
      let lengths =
        pointwiseMax(SIMD3(origin[axis], size[axis], old[axis] - origin[axis] - size[axis]), .zero) * isFlexible
      let weights = lengths.sum() > 0 ? lengths : isFlexible
      guard weights.sum() > 0 else { continue }
      let growth = weights / weights.sum() * (new[axis] - old[axis])
      origin[axis] += growth.x
      size[axis] = max(size[axis] + growth.y, 0)
    }
    center = (origin + anchor * size).cgPoint
    bounds.size = size.cgSize
  }
}
