// Calls that stand for several others.
extension CGContext {
  /// Whether the current path has no elements.
  public var isPathEmpty: Bool { path?.isEmpty ?? true }

  /// Where the next element of the current path would start.
  public var currentPointOfPath: CGPoint { path?.currentPoint ?? .zero }

  /// The box round the current path.
  public var boundingBoxOfPath: CGRect { path?.boundingBoxOfPath ?? .null }

  /// Adds rectangles.
  public func addRects(_ rects: [CGRect]) { rects.forEach(addRect) }

  /// Fills rectangles as one shape.
  public func fill(_ rects: [CGRect]) {
    beginPath()
    addRects(rects)
    fillPath()
  }

  /// Narrows the clip to rectangles.
  public func clip(to rects: [CGRect]) {
    beginPath()
    addRects(rects)
    clip()
  }

  /// Strokes a rectangle with a width of its own.
  public func stroke(_ rect: CGRect, width: CGFloat) {
    saveGState()
    setLineWidth(width)
    stroke(rect)
    restoreGState()
  }

  /// Strokes a line between each pair of points.
  public func strokeLineSegments(between points: [CGPoint]) {
    beginPath()
    for end in stride(from: 1, to: points.count, by: 2) { addLines(between: [points[end - 1], points[end]]) }
    strokePath()
  }

  /// The same as ``beginTransparencyLayer(auxiliaryInfo:)``, within `rect`.
  public func beginTransparencyLayer(in rect: CGRect, auxiliaryInfo: [AnyHashable: Any]?) {
    beginTransparencyLayer(auxiliaryInfo: auxiliaryInfo)
    clip(to: rect)
  }

  /// Inert: curves are always drawn finely enough.
  public func setFlatness(_ flatness: CGFloat) {}

  /// Inert: text is always drawn in one way.
  public func setShouldSmoothFonts(_ shouldSmoothFonts: Bool) {}

  /// Inert: text is always drawn in one way.
  public func setAllowsFontSmoothing(_ allowsFontSmoothing: Bool) {}
}
