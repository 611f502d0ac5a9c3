/// What painting keeps from one frame to the next. It changes no result, and one thread uses it at a time.
package final class PaintCache {
  /// A subtree in which nothing depends on the time. Its items hold until its plane moves.
  fileprivate final class Still {
    /// Held, so that its address is not given to another.
    private let node: RenderNode
    var plane: LayerPainter.Plane?
    var layerCount = 0
    /// `nil` until it is painted a second time in one place, so that one which is carried along copies nothing.
    var list: DisplayList?

    init(_ node: RenderNode) { self.node = node }
  }

  /// How many layers have been painted, and not copied from an earlier frame.
  package fileprivate(set) var layersPainted = 0
  /// Empty storage for animated layers' values, and for lists of siblings.
  var spareValues: [[Value]] = []
  var spareSiblings: [[LayerPainter.Placed]] = []
  private(set) var lastList = DisplayList()
  fileprivate var stills: [ObjectIdentifier: Still] = [:]
  fileprivate var lastStills: [ObjectIdentifier: Still] = [:]

  package init() {}

  /// What a frame has not used is forgotten.
  func finishFrame(_ list: DisplayList) {
    lastList = list
    swap(&stills, &lastStills)
    stills.removeAll(keepingCapacity: true)
  }
}

extension LayerPainter {
  mutating func paintOrReuse(_ layer: Placed, in plane: Plane) throws(FlipbookError) {
    let node = layer.node
    // A plain leaf is painted as quickly as it is looked up.
    guard reuses, layer.outer == nil, !node.census.dependsOnTime,
      node.census.layers > 1 || node.kind != .layer || node.values.has(.contents)
    else {
      cache.layersPainted += 1
      return try paint(layer, in: plane)
    }
    let key = ObjectIdentifier(node)
    let still = cache.lastStills[key] ?? PaintCache.Still(node)
    cache.stills[key] = still
    let isInPlace = still.plane == plane
    if isInPlace, let kept = still.list {
      list.append(kept)
      return try count.add(still.layerCount)
    }
    let before = (operations: list.count, layers: count.value)
    cache.layersPainted += 1
    try paint(layer, in: plane)
    still.plane = plane
    still.layerCount = count.value - before.layers
    still.list = isInPlace ? list.copyForReuse(before.operations..<list.count) : nil
    // Or each level of a deep tree would keep the same items.
    if isInPlace { for sublayer in node.sublayers { cache.stills[ObjectIdentifier(sublayer)]?.list = nil } }
  }
}
