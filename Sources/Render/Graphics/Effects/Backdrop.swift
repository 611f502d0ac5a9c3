import FlipbookSupport

/// Fills a shape with what has been drawn under it, blurred and recoloured, in place of what is there.
///
/// The blur takes in only what lies within the box round the shape, and its weights add up to one there.
package struct Backdrop: GroupEffect {
  package private(set) var shape: Shape
  private(set) var blur = Blur(sigma: .zero)
  /// The changes of colour on either side of the blur.
  private(set) var before: [ColorFilter] = []
  private(set) var after: [ColorFilter] = []
  /// Out of 255.
  package private(set) var opacity: UInt32 = 255
  /// Known only once the frame's list is whole.
  package internal(set) var source: BackdropSource?

  /// Several blurs among `filters` become one, at the place of the first.
  package init(_ shape: Shape, filters: [any GroupEffect]) {
    self.shape = shape
    for filter in filters {
      if let next = filter as? Blur {
        if blur.sigma == .zero { swap(&before, &after) }
        blur = blur.then(next)
      } else if let recoloring = filter as? ColorFilter {
        after.append(recoloring)
      }
    }
  }

  package var route: EffectRoute { .backdrop(self) }
  package var spreads: Bool { true }

  package func reach(from content: Rect?) -> Rect? { shape.bounds }

  /// The result has to be given its source again.
  package func transformed(by transform: Projection, near point: Vector) -> Backdrop {
    var moved = self
    moved.blur = blur.transformed(by: transform, near: shape.bounds?.center ?? point)
    moved.shape = shape.transformed(by: transform)
    moved.source = nil
    return moved
  }

  package func multiplied(by tint: Pixel) -> Backdrop {
    var faded = self
    faded.opacity = (opacity * tint.alpha + 127) / 255
    return faded
  }
}

/// All that a backdrop's picture depends on. While that stays the same, frames share one, so it equals only itself.
package final class BackdropSource: Equatable, Sendable {
  package struct Content: Equatable, Sendable {
    package let area: PixelRect
    package let blur: Blur
    package let after: [ColorFilter]
    package let background: Pixel
    /// The items that touch the area. Backdrops among them have their own sources.
    package let list: DisplayList
  }

  package let content: Content
  /// The rasterizer keeps the result here, at the size at which it was blurred.
  package let picture = Once<Bitmap>()
  /// Without this, a picture that only bands need is not kept.
  package let share: MemoryBudget.Share?

  init(_ content: Content) {
    self.content = content
    let counts = content.blur.texelCounts(across: content.area.rect.size)
    share = MemoryBudget.blurs.take(4 * counts.x * counts.y)
  }

  package static func == (a: BackdropSource, b: BackdropSource) -> Bool { a === b }
}
