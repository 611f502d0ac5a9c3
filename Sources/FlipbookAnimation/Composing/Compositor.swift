/// Turns committed layers at one moment into display items.
package struct Compositor {
  /// A layer at this moment, and where it lies in the space of the nearest layer that flattens it.
  struct Placed {
    let node: RenderNode
    let values: LayerValues
    let time: Double
    let parentTime: Double
    /// From the layer's superlayer to that space, if they differ.
    let outer: Outer?
    let transition: (look: TransitionSettings, progress: Double)?
    /// What the siblings are sorted by.
    var depth: Double

    var matrix: Matrix { outer?.matrix.map(values.toSuperlayer.then) ?? values.toSuperlayer }
  }

  /// What the layers above add to a layer before it is flattened.
  final class Outer {
    let matrix: Matrix?
    let tint: Pixel

    init(matrix: Matrix?, tint: Pixel) { (self.matrix, self.tint) = (matrix, tint) }
  }

  /// The flat space that layers are drawn in.
  struct Plane: Equatable {
    var toCanvas: Projection
    var isFlipped = false
    var nesting = 0
  }

  var items: [DisplayItem] = []
  var layerCount = 0
  /// How many of the layers so far depend on the time.
  var movingCount = 0
  /// Whether the items of still subtrees are kept from frame to frame.
  var reuses = false

  /// The items of a committed layer and all that it holds, as seen from its superlayer.
  package static func items(of layer: CALayer, at time: Double, transform: Projection, reusing: Bool = false)
    throws(FlipbookError) -> [DisplayItem]
  {
    var compositor = Compositor(reuses: reusing)
    // The window does not count towards the limit on nesting.
    if let node = layer.committed?.node {
      try compositor.draw(node, at: time, outer: nil, in: Plane(toCanvas: transform, nesting: -1))
    }
    return compositor.items
  }

  /// The items of a layer as it is on screen, or by its model if it is on no stage, in its own coordinates.
  package static func items(inside layer: CALayer) throws(FlipbookError) -> [DisplayItem] {
    let layer = layer.model()
    var compositor = Compositor()
    let (node, time) = (
      layer.timeOnScreen.flatMap { _ in layer.committed?.node } ?? RenderNode(modelOf: layer), layer.timeOnScreen ?? 0
    )
    var sample = node.sample(at: time)
    let placed = Placed(
      node: node, values: sample.finish(), time: time, parentTime: time, outer: nil, transition: nil, depth: 0)
    try compositor.drawFlat(placed, in: Plane(toCanvas: .identity))
    return compositor.items
  }

  mutating func draw(_ node: RenderNode, at parentTime: Double, outer: Outer?, in plane: Plane) throws(FlipbookError) {
    var placed: [Placed] = []
    try place(node, at: parentTime, outer: outer, nesting: plane.nesting, into: &placed)
    try draw(placed, in: plane)
  }

  /// Samples a layer, unless its timing hides it.
  private mutating func place(
    _ node: RenderNode, at parentTime: Double, outer: Outer?, nesting: Int, into list: inout [Placed]
  ) throws(FlipbookError) {
    try count(1)
    guard nesting <= Limits.nesting else { throw .overLimit("layers are nested too deeply", limit: Limits.nesting) }
    if node.dependsOnTime { movingCount += 1 }
    guard let time = node.values.time(inParent: parentTime) else { return }
    var sample = node.sample(at: time)
    let values = sample.finish()
    list.append(
      Placed(
        node: node, values: values, time: time, parentTime: parentTime, outer: outer, transition: sample.transition,
        depth: values.zPosition))
  }

  mutating func count(_ layers: Int) throws(FlipbookError) {
    layerCount += layers
    // The root is not the user's, and a transition draws its subtree twice.
    guard layerCount <= 2 * Limits.layers + 2 else {
      throw .overLimit("there are too many layers, with replicators expanded", limit: Limits.layers)
    }
  }

  /// A layer's sublayers, each copy of them for a replicator, from back to front.
  mutating func placeSublayers(of layer: Placed, outer: Outer?, nesting: Int) throws(FlipbookError) -> [Placed] {
    guard !layer.node.sublayers.isEmpty else { return [] }
    let values = layer.values
    let matrix = [values.sublayerMatrix, outer?.matrix].compactMap { $0 }.reduce(nil) { $0?.then($1) ?? $1 }
    var list: [Placed] = []
    list.reserveCapacity(layer.node.sublayers.count)
    func placeCopy(_ copy: Outer?, at time: Double) throws(FlipbookError) {
      let first = list.count
      for node in layer.node.sublayers { try place(node, at: time, outer: copy, nesting: nesting + 1, into: &list) }
      if list[first...].contains(where: { $0.depth != 0 }) { list[first...].sort { $0.depth < $1.depth } }
    }
    let tint = outer?.tint ?? .white
    guard layer.node.kind == .replicator else {
      try placeCopy(matrix == nil && tint == .white ? nil : Outer(matrix: matrix, tint: tint), at: layer.time)
      return list
    }
    let copies = try values.copyCount()
    let step = values[.instanceTransform].matrix.about(SIMD3(values.bounds.center, 0))
    let shift = SIMD4(
      [Property.instanceRedOffset, .instanceGreenOffset, .instanceBlueOffset, .instanceAlphaOffset].map {
        values[$0].number
      })
    var moved = Matrix.identity
    for copy in (0..<copies).lazy.map(Double.init) {
      let color = Pixel(Color((values[.instanceColor].color ?? .white).channels + shift * copy))
      try placeCopy(
        Outer(matrix: matrix.map(moved.then) ?? moved, tint: color.multiplied(by: tint)),
        at: layer.time - copy * values[.instanceDelay].number)
      moved = moved.then(step)
    }
    return list
  }

  mutating func draw(_ layers: [Placed], in plane: Plane) throws(FlipbookError) {
    for layer in layers {
      if let (look, progress) = layer.transition {
        try drawTransition(of: layer, look: look, progress: progress, in: plane)
      } else {
        try drawOrReuse(layer, in: plane)
      }
    }
  }

  mutating func draw(_ layer: Placed, in plane: Plane) throws(FlipbookError) {
    guard layer.values.isShown else { return }
    if layer.keepsDepth {
      let leaves = try leaves(of: layer, nesting: plane.nesting).sorted { $0.depth < $1.depth }
      return try draw(
        leaves, in: Plane(toCanvas: plane.toCanvas, isFlipped: plane.isFlipped, nesting: plane.nesting + 1))
    }
    let matrix = layer.matrix
    if layer.values.has(.doubleSided), !layer.values[.doubleSided].bool, matrix.facesAway { return }
    let toCanvas = matrix.flattened.then(plane.toCanvas)
    guard toCanvas.isFinite else { return }
    let start = items.count
    try drawFlat(
      layer, in: Plane(toCanvas: toCanvas, isFlipped: plane.isFlipped != layer.values.isFlipped, nesting: plane.nesting)
    )
    if let outer = layer.outer { items.multiply(from: start, by: outer.tint) }
  }

  /// The flat layers inside one that keeps depth, each with the depth of its centre.
  private mutating func leaves(of layer: Placed, nesting: Int) throws(FlipbookError) -> [Placed] {
    let tint = Pixel(opacity: layer.values[.opacity].number).multiplied(by: layer.outer?.tint ?? .white)
    var found: [Placed] = []
    for var child in try placeSublayers(of: layer, outer: Outer(matrix: layer.matrix, tint: tint), nesting: nesting) {
      if child.keepsDepth, child.transition == nil {
        if child.values.isShown { found += try leaves(of: child, nesting: nesting + 1) }
      } else {
        let center = child.matrix.apply(SIMD4(lowHalf: child.values.bounds.center, highHalf: Vector(0, 1)))
        child.depth = (center.z / center.w).stable.clamped(to: -1e300...1e300)
        found.append(child)
      }
    }
    return found
  }
}

extension Compositor.Placed {
  fileprivate var keepsDepth: Bool {
    node.kind == .transform || (node.kind == .replicator && values[.preservesDepth].bool)
  }
}

extension LayerValues {
  var isShown: Bool {
    !(has(.hidden) && self[.hidden].bool) && !(has(.opacity) && Pixel.level(self[.opacity].number) == 0)
  }
}

extension Matrix {
  /// A mirror reverses the picture too, but leaves the front in front.
  fileprivate var facesAway: Bool { (flattened.determinant < 0) != (x.xyz.dot(y.xyz.cross(z.xyz)) < 0) }
}

extension RenderNode {
  /// A node for a layer that is on no stage.
  fileprivate convenience init(modelOf layer: CALayer, depth: Int = 0) {
    layer.layoutIfDue()
    layer.displayIfNeeded()
    let values = layer.values
    let isTooDeep = depth > Limits.nesting
    self.init(
      kind: type(of: layer).kind, values: values,
      sublayers: isTooDeep ? [] : layer.children.map { RenderNode(modelOf: $0, depth: depth + 1) },
      mask: isTooDeep ? nil : layer.maskLayer.map { RenderNode(modelOf: $0, depth: depth + 1) })
  }
}
