import FlipbookAnimation
import Foundation

/// The coordinates of a view, or of the screen.
@preconcurrency @MainActor public protocol UICoordinateSpace: AnyObject {
  /// Its area.
  var bounds: CGRect { get }
}

extension UIView: UICoordinateSpace {}

extension UICoordinateSpace {
  /// A point in these coordinates, in the other's.
  @_disfavoredOverload public func convert(_ point: CGPoint, to other: any UICoordinateSpace) -> CGPoint {
    (self as? UIView)?.layer.convert(point, to: (other as? UIView)?.layer) ?? point
  }

  /// The box, in the other's coordinates, round a rectangle in these.
  @_disfavoredOverload public func convert(_ rect: CGRect, to other: any UICoordinateSpace) -> CGRect {
    (self as? UIView)?.layer.convert(rect, to: (other as? UIView)?.layer) ?? rect
  }

  /// A point in the other's coordinates, in these.
  @_disfavoredOverload public func convert(_ point: CGPoint, from other: any UICoordinateSpace) -> CGPoint {
    other.convert(point, to: self)
  }
  /// The box, in these coordinates, round a rectangle in the other's.
  @_disfavoredOverload public func convert(_ rect: CGRect, from other: any UICoordinateSpace) -> CGRect {
    other.convert(rect, to: self)
  }
}

extension UIScreen {
  /// The coordinates of the current stage's window.
  @MainActor public var coordinateSpace: any UICoordinateSpace { Timeline.current.window ?? UIView() }
}
