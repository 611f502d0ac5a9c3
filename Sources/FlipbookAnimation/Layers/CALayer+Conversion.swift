extension CALayer {
  /// A point in `layer`'s coordinates, in this layer's. `nil` stands for the coordinates that the root lies in.
  public func convert(_ p: CGPoint, from layer: CALayer?) -> CGPoint {
    Self.projection(from: layer, to: self).apply(Vector(p)).cgPoint
  }

  /// A point in this layer's coordinates, in `layer`'s.
  public func convert(_ p: CGPoint, to layer: CALayer?) -> CGPoint {
    Self.projection(from: self, to: layer).apply(Vector(p)).cgPoint
  }

  /// The box, in this layer's coordinates, round a rectangle in `layer`'s.
  public func convert(_ r: CGRect, from layer: CALayer?) -> CGRect {
    Self.projection(from: layer, to: self).bounds(of: Rect(r))?.cgRect ?? .null
  }

  /// The box, in `layer`'s coordinates, round a rectangle in this layer's.
  public func convert(_ r: CGRect, to layer: CALayer?) -> CGRect {
    Self.projection(from: self, to: layer).bounds(of: Rect(r))?.cgRect ?? .null
  }

  /// A moment in `layer`'s time, in this layer's. `nil` stands for the stage's clock.
  public func convertTime(_ t: CFTimeInterval, from layer: CALayer?) -> CFTimeInterval {
    timings.reduce(layer?.convertTime(t, to: nil) ?? t) { $1.linearTime($0) }
  }

  /// A moment in this layer's time, in `layer`'s.
  public func convertTime(_ t: CFTimeInterval, to layer: CALayer?) -> CFTimeInterval {
    let onStage = timings.reversed().reduce(t) { $1.parentTime($0) }
    return layer?.convertTime(onStage, from: nil) ?? onStage
  }

  /// The timing of each layer from the root down to this one that has any of its own.
  var timings: [Timing] { model().lineage.filter(\.values.hasTiming).map { Timing(layer: $0.values) }.reversed() }

  /// Takes this layer's coordinates to its superlayer's.
  private var toSuperlayer: Matrix {
    let isMask = model().parent?.maskLayer === model()
    return (isMask ? nil : superlayer?.values.sublayerMatrix).map(values.toSuperlayer.then) ?? values.toSuperlayer
  }

  /// Goes by way of the nearest layer that holds both, so that what lies above that cannot spoil it.
  private static func projection(from source: CALayer?, to target: CALayer?) -> Projection {
    var (up, down) = (source.map { Array($0.lineage) } ?? [], target.map { Array($0.lineage) } ?? [])
    while let a = up.last, let b = down.last, a.model() === b.model() { (up, down) = (up.dropLast(), down.dropLast()) }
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
