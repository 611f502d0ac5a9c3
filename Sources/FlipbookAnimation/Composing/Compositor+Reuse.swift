/// The items of a subtree in which nothing depends on the time. They hold until its plane moves.
final class StillDrawing {
  fileprivate var plane: Compositor.Plane
  /// `nil` until the subtree is drawn a second time in one place, so that one which is carried along keeps nothing.
  fileprivate var items: [DisplayItem]?
  fileprivate var layerCount = 0

  fileprivate init(plane: Compositor.Plane) { self.plane = plane }
}

extension Compositor {
  mutating func drawOrReuse(_ layer: Placed, in plane: Plane) throws(FlipbookError) {
    guard reuses, layer.outer == nil, !layer.node.dependsOnTime else { return try draw(layer, in: plane) }
    let still = layer.node.stillDrawing
    let isInPlace = still?.plane == plane
    if isInPlace, let still, let kept = still.items {
      items += kept
      return try count(still.layerCount)
    }
    let before = (items: items.count, layers: layerCount, moving: movingCount)
    try draw(layer, in: plane)
    guard movingCount == before.moving else {
      layer.node.stillDrawing = nil
      return
    }
    guard let still else {
      layer.node.stillDrawing = StillDrawing(plane: plane)
      return
    }
    still.plane = plane
    still.layerCount = layerCount - before.layers
    still.items = isInPlace ? Array(items[before.items...]) : nil
    // Or each level of a deep tree would keep the same items.
    if isInPlace { for sublayer in layer.node.sublayers { sublayer.stillDrawing?.items = nil } }
  }
}
