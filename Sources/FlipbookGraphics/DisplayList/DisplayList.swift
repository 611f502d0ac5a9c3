/// One frame as plain values, in pixels. A frame's picture is a function of this alone.
package struct DisplayList: Equatable, Sendable {
  package var width: Int
  package var height: Int
  package var background: Pixel
  package var items: [DisplayItem]

  package init(width: Int, height: Int, background: Pixel, items: [DisplayItem]) {
    (self.width, self.height, self.background, self.items) = (width, height, background, items)
  }
}

/// Something to draw over what came before it.
package enum DisplayItem: Equatable, Sendable {
  case fill(Shape, Paint)
  /// Items that are drawn together, then faded and cut as one.
  indirect case group(Group, [DisplayItem])
  /// Items, with their shadow under them.
  indirect case shadowed(Shadow, [DisplayItem])
  /// A linear mix of two pictures. `progress` is out of 255.
  case mix(from: [DisplayItem], to: [DisplayItem], progress: UInt32)
}

package struct Group: Equatable, Sendable {
  package enum Cut: Equatable, Sendable {
    case clip(Shape)
    /// A picture whose alpha multiplies the group.
    case mask([DisplayItem])
  }

  /// Out of 255.
  package var opacity: UInt32
  package var cut: Cut?

  package init(opacity: UInt32 = 255, cut: Cut? = nil) { (self.opacity, self.cut) = (opacity, cut) }

  package var clip: Shape? { if case .clip(let shape) = cut { shape } else { nil } }
  package var mask: [DisplayItem]? { if case .mask(let items) = cut { items } else { nil } }
}

package struct Shadow: Equatable, Sendable {
  package var color: Pixel
  package var offset: Vector
  /// The Gaussian's deviation across and down. It is cut at twice that.
  package var sigma: Vector
  /// What casts the shadow, if not the items' own alpha.
  package var silhouette: Shape?

  package init(color: Pixel, offset: Vector, sigma: Vector, silhouette: Shape? = nil) {
    (self.color, self.offset, self.sigma, self.silhouette) = (color, offset, sigma, silhouette)
  }

  /// The shadow after `transform`, as it acts near `point`. Exact for moves, turns and scales along the axes.
  package func transformed(by transform: Projection, near point: Vector) -> Shadow {
    let (x, y) = transform.axes(at: point)
    let (across, down) = (x * sigma.x, y * sigma.y)
    return Shadow(
      color: color, offset: (x * offset.x + y * offset.y).stable,
      sigma: Vector(Vector(across.x, down.x).length, Vector(across.y, down.y).length).stable,
      silhouette: silhouette?.transformed(by: transform))
  }
}

/// Recorded drawing that a layer shows as its contents. Unlike an image it stays sharp under any transform.
package final class Drawing: Sendable, Equatable {
  package let items: [DisplayItem]
  /// The rectangle that was drawn in.
  package let bounds: Rect

  package init(items: [DisplayItem], bounds: Rect) { (self.items, self.bounds) = (items, bounds) }

  package static func == (a: Drawing, b: Drawing) -> Bool { a === b || (a.bounds == b.bounds && a.items == b.items) }
}
