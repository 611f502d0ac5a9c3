import FlipbookViews
import Foundation

/// Across or down.
public enum Axis: Int8, CaseIterable, Sendable {
  case horizontal, vertical

  /// Neither, one or both.
  public struct Set: OptionSet, Hashable, Sendable {
    /// The bits.
    public let rawValue: Int8

    /// Makes a set from its bits.
    public init(rawValue: Int8) { self.rawValue = rawValue }

    /// One axis.
    public static let horizontal = Set(rawValue: 1), vertical = Set(rawValue: 2)
  }

  var other: Axis { self == .horizontal ? .vertical : .horizontal }
}

/// A side of a rectangle.
public enum Edge: Int8, CaseIterable, Sendable {
  case top, leading, bottom, trailing

  /// Some of the sides.
  public struct Set: OptionSet, Hashable, Sendable {
    /// The bits.
    public let rawValue: Int8

    /// Makes a set from its bits.
    public init(rawValue: Int8) { self.rawValue = rawValue }

    /// Makes a set of one side.
    public init(_ edge: Edge) { rawValue = 1 << edge.rawValue }

    /// One side.
    public static let top = Set(.top), leading = Set(.leading), bottom = Set(.bottom), trailing = Set(.trailing)
    /// Two sides, or all four.
    public static let horizontal = Set(rawValue: 10), vertical = Set(rawValue: 5), all = Set(rawValue: 15)
  }

  var opposite: Edge { Edge.allCases[(Int(rawValue) + 2) % 4] }
}

/// A length for each side.
public struct EdgeInsets: Hashable, Sendable, Animatable {
  /// The lengths.
  public var top: CGFloat, leading: CGFloat, bottom: CGFloat, trailing: CGFloat

  /// Makes insets.
  public init(top: CGFloat, leading: CGFloat, bottom: CGFloat, trailing: CGFloat) {
    self.top = top
    self.leading = leading
    self.bottom = bottom
    self.trailing = trailing
  }

  /// Makes insets of 0.
  public init() { self.init(0, on: []) }

  init(_ length: CGFloat, on edges: Edge.Set) {
    func inset(_ edge: Edge.Set) -> CGFloat { edges.contains(edge) ? length : 0 }
    self.init(top: inset(.top), leading: inset(.leading), bottom: inset(.bottom), trailing: inset(.trailing))
  }

  /// The four lengths.
  public var animatableData: AnimatablePair<CGFloat, AnimatablePair<CGFloat, AnimatablePair<CGFloat, CGFloat>>> {
    get { AnimatablePair(top, AnimatablePair(leading, AnimatablePair(bottom, trailing))) }
    set {
      let rest = newValue.second
      self = Self(top: newValue.first, leading: rest.first, bottom: rest.second.first, trailing: rest.second.second)
    }
  }

  mutating func set(_ edges: Edge.Set, to other: EdgeInsets) {
    if edges.contains(.top) { top = other.top }
    if edges.contains(.leading) { leading = other.leading }
    if edges.contains(.bottom) { bottom = other.bottom }
    if edges.contains(.trailing) { trailing = other.trailing }
  }

  var total: CGSize { CGSize(width: leading + trailing, height: top + bottom) }
}

/// Whether content is made to fit in a space, or to fill it.
public enum ContentMode: CaseIterable, Sendable { case fit, fill }

extension CGSize {
  init(_ main: CGFloat, across cross: CGFloat, along axis: Axis) {
    self = axis == .horizontal ? CGSize(width: main, height: cross) : CGSize(width: cross, height: main)
  }

  subscript(axis: Axis) -> CGFloat { axis == .horizontal ? width : height }
}

extension CGPoint {
  subscript(axis: Axis) -> CGFloat { axis == .horizontal ? x : y }

  func moved(by offset: CGPoint) -> CGPoint { CGPoint(x: x + offset.x, y: y + offset.y) }
}

extension CGRect {
  /// With its edges on whole pixels.
  func rounded(toScale scale: CGFloat) -> CGRect {
    // Halves go one way on both sides of 0, so a view's size does not depend on its place.
    func round(_ value: CGFloat) -> CGFloat { (value * scale + 0.500_001).rounded(.down) / scale }
    let start = CGPoint(x: round(origin.x), y: round(origin.y))
    return CGRect(
      x: start.x, y: start.y, width: round(origin.x + size.width) - start.x,
      height: round(origin.y + size.height) - start.y)
  }
}
