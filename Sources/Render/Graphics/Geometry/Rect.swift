import Foundation

/// A rectangle in `Double`.
@usableFromInline package struct Rect: BitwiseCopyable, Equatable, Sendable {
  @usableFromInline package var origin: Vector
  @usableFromInline package var size: Vector

  package static var zero: Rect { Rect(origin: .zero, size: .zero) }
  package static var unit: Rect { Rect(origin: .zero, size: .one) }

  @inlinable package init(origin: Vector, size: Vector) {
    self.origin = origin
    self.size = size
  }
  @inlinable package init(from start: Vector, to end: Vector) { self.init(origin: start, size: end - start) }
  package init(_ rect: CGRect) { self.init(origin: Vector(rect.origin), size: Vector(rect.size)) }

  /// The box round `points`, or `nil` if there are none.
  package init?(around points: [Vector]) {
    guard var low = points.first else { return nil }
    var high = low
    for point in points {
      low = Vector(min(low.x, point.x), min(low.y, point.y))
      high = Vector(max(high.x, point.x), max(high.y, point.y))
    }
    self.init(from: low, to: high)
  }

  /// The box round those that are given, or `nil` if none is.
  package init?(union rects: [Rect?]) {
    let given = rects.compactMap(\.self)
    guard let first = given.first else { return nil }
    self = given.reduce(first) { $0.union($1) }
  }

  package var cgRect: CGRect { CGRect(origin: origin.cgPoint, size: size.cgSize) }
  @inlinable package var end: Vector { origin + size }
  @inlinable package var center: Vector { origin + size / 2 }
  @inlinable package var isEmpty: Bool { !(size.x > 0 && size.y > 0) }
  @inlinable package var isFinite: Bool { origin.isFinite && size.isFinite }
  @inlinable package var quantized: Rect { Rect(origin: origin.quantized, size: size.quantized) }

  /// From the origin, along x first.
  package var corners: [Vector] { [origin, Vector(end.x, origin.y), end, Vector(origin.x, end.y)] }

  /// The same area with a size that is not negative.
  @inlinable package var standardized: Rect {
    Rect(origin: origin + Vector(min(size.x, 0), min(size.y, 0)), size: Vector(abs(size.x), abs(size.y)))
  }

  @inlinable package func grown(by amount: Double) -> Rect { grown(by: Vector(repeating: amount)) }
  @inlinable package func grown(by amount: Vector) -> Rect { Rect(origin: origin - amount, size: size + 2 * amount) }

  /// The point at a fraction of the width and of the height.
  @inlinable package func point(at unit: Vector) -> Vector { origin + unit * size }
  package func part(_ unit: Rect) -> Rect { Rect(origin: point(at: unit.origin), size: unit.size * size) }

  @inlinable package func contains(_ other: Rect) -> Bool { all(origin .<= other.origin) && all(other.end .<= end) }
  @inlinable package func touches(_ other: Rect) -> Bool { all(origin .<= other.end) && all(other.origin .<= end) }

  @inlinable package func union(_ other: Rect) -> Rect {
    Rect(from: pointwiseMin(origin, other.origin), to: pointwiseMax(end, other.end))
  }

  @inlinable package func intersection(_ other: Rect) -> Rect {
    Rect(from: pointwiseMax(origin, other.origin), to: pointwiseMin(end, other.end))
  }
}
