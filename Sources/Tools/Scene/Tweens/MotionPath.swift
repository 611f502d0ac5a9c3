import FlipbookAnimation
import FlipbookGraphics
import FlipbookRenderTree
import FlipbookSupport
import Foundation

/// A layer's way along the path of another.
struct MotionPath {
  var isReversed = false
  /// Whether the layer's x axis turns to point along the path.
  var orients = false

  /// Leaves `layer` at the path's end. Returns whether `guide` has a path.
  @MainActor func move(_ layer: CALayer, along guide: CALayer, at pace: Pace?, poses: inout Poses) -> Bool {
    let own = guide.values[.path].path?.contours.map { $0.transformed(by: guide.projection(into: layer.superlayer)) }
    let contours = own ?? Strokes(of: guide).path(in: layer.superlayer)
    let path = MeasuredPath(isReversed ? contours.reversed().map(\.reversed) : contours)
    guard path.length > 0 else { return false }
    layer.follow(.position, at: pace) { .point(path.extended(to: $0).point) }
    guard orients else { return true }
    let pose = poses[layer, .transform]
    layer.follow(.transform, at: pace) { progress in
      var turned = pose
      let direction = path.extended(to: progress).direction
      turned.angles.z = atan2(direction.y, direction.x)
      return .transform(turned.matrix)
    }
    return true
  }
}

extension MeasuredPath {
  /// What overshoots goes straight on past the end.
  fileprivate func extended(to share: Double) -> (point: Vector, direction: Vector) {
    let inside = share.clamped(to: 0...1)
    let (point, direction) = place(at: inside * length)
    return (point + direction * (share - inside) * length, direction)
  }
}
