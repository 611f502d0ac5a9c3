import FlipbookSupport
import Foundation

/// Drawing that is done once, and then drawn into contexts any number of times.
public final class CGLayer {
  /// The size in points.
  public let size: CGSize
  /// What to draw in.
  public let context: CGContext?
  /// What has been drawn up to the last use.
  private var drawn = DisplayList()

  /// Makes an empty layer.
  public init?(_ context: CGContext, size: CGSize, auxiliaryInfo: [AnyHashable: Any]?) {
    guard size.width > 0, size.height > 0 else { return nil }
    self.size = size
    self.context = CGContext(bounds: CGRect(origin: .zero, size: size))
  }

  fileprivate func draw(in target: CGContext) {
    if let more = context?.finish().list {
      let joined = CGContext(bounds: CGRect(origin: .zero, size: size))
      joined.draw(drawn)
      joined.draw(more)
      drawn = joined.finish().list
    }
    target.draw(drawn)
  }
}

extension CGContext {

  /// Draws a layer, scaled to `rect`.
  public func draw(_ layer: CGLayer, in rect: CGRect) {
    saveGState()
    translateBy(x: rect.minX, y: rect.minY)
    scaleBy(x: rect.width / layer.size.width, y: rect.height / layer.size.height)
    layer.draw(in: self)
    restoreGState()
  }

  /// Draws a layer at its own size.
  public func draw(_ layer: CGLayer, at point: CGPoint) { draw(layer, in: CGRect(origin: point, size: layer.size)) }

  /// With `byTiling`, the image repeats from `rect` over the clip, at most 4,096 times each way.
  public func draw(_ image: CGImage, in rect: CGRect, byTiling: Bool) {
    let (tile, area) = (Rect(rect.standardized), Rect(boundingBoxOfClipPath))
    guard byTiling, tile.size.min() > 0, area.isFinite else { return draw(image, in: rect) }
    let first = tile.origin + ((area.origin - tile.origin) / tile.size).rounded(.down) * tile.size
    let counts = ((area.end - first) / tile.size).rounded(.up)
    for row in 0..<Int(counts.y.clamped(to: 0...4096)) {
      for column in 0..<Int(counts.x.clamped(to: 0...4096)) {
        draw(image, in: Rect(origin: first + Vector(Double(column), Double(row)) * tile.size, size: tile.size).cgRect)
      }
    }
  }
}
