import FlipbookGraphics
import FlipbookRenderTree
import Foundation

extension CALayer {
  /// The timing of each layer from the root down to this one that has any of its own.
  var timings: [Timing] { model().timings { $0.values.timing } }

  /// The same by any rule. It is asked for each animation, so it is a plain loop.
  @inline(__always) func timings(_ timing: (CALayer) -> Timing?) -> [Timing] {
    var timings: [Timing] = []
    var next: CALayer? = self
    while let layer = next {
      if let own = timing(layer) { timings.append(own) }
      next = layer.superlayer
    }
    timings.reverse()
    return timings
  }

  /// Takes this layer's coordinates to its superlayer's.
  private var toSuperlayer: Matrix {
    let isMask = model().parent?.maskLayer === model()
    return (isMask ? nil : superlayer?.values.sublayerMatrix).map(values.toSuperlayer.then) ?? values.toSuperlayer
  }

  /// Goes by way of the nearest layer that holds both, so that what lies above that cannot spoil it.
  package static func projection(from source: CALayer?, to target: CALayer?) -> Projection {
    var up = source.map { Array($0.lineage) } ?? []
    var down = target.map { Array($0.lineage) } ?? []
    while let a = up.last, let b = down.last, a.model() === b.model() {
      up = up.dropLast()
      down = down.dropLast()
    }
    func climb(_ layers: [CALayer]) -> Projection {
      layers.reduce(Matrix.identity) { matrix, layer in
        (type(of: layer).kind == .transform ? matrix : Matrix(matrix.flattened)).then(layer.toSuperlayer)
      }.flattened
    }
    return climb(up).then(climb(down).inverse ?? .identity)
  }

  func topmostLayer(at point: CGPoint) -> CALayer? {
    guard !isHidden, let inverse = toSuperlayer.flattened.inverse else { return nil }
    let local = inverse.apply(Vector(point)).cgPoint
    let isInside = contains(local)
    if masksToBounds, !isInside { return nil }
    for sublayer in (sublayers ?? []).sorted(by: { $0.values.zPosition < $1.values.zPosition }).reversed() {
      if let hit = sublayer.hitTest(local) { return hit }
    }
    return isInside && Self.kind != .transform ? self : nil
  }
}
