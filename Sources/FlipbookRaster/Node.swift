import FlipbookGraphics

/// A display item in the terms of the kernels.
final class Node: @unchecked Sendable {
  enum Operation {
    case nothing
    case fill(Area, Ink)
    case fade(opacity: UInt32)
    case clip(Area, opacity: UInt32)
    /// The mask is `other`.
    case mask(opacity: UInt32)
    case shadow(ShadowMask)
    /// From `children` to `other`.
    case mix(progress: UInt32)
  }

  let item: DisplayItem
  let operation: Operation
  /// No pixel outside this is changed.
  let bounds: PixelRect
  let children: [Node]
  let other: [Node]

  private init(
    _ item: DisplayItem, _ operation: Operation, _ bounds: PixelRect, children: [Node] = [], other: [Node] = []
  ) {
    (self.item, self.operation, self.children, self.other) = (item, operation, children, other)
    self.bounds = bounds.isEmpty ? .empty : bounds
  }

  convenience init(_ item: DisplayItem, fill shape: Shape, _ paint: Paint, on canvas: PixelRect, simd: SIMDLevel) {
    let bounds = shape.pixelBounds(on: canvas)
    if !bounds.isEmpty, let ink = Ink(paint, for: shape, bounds: bounds, simd: simd) {
      self.init(item, .fill(Area(shape, on: canvas), ink), bounds)
    } else {
      self.init(item, .nothing, .empty)
    }
  }

  convenience init(_ item: DisplayItem, group: Group, _ children: [Node], mask: [Node]?, on canvas: PixelRect) {
    if let clip = group.clip {
      let bounds = children.bounds.intersection(clip.pixelBounds(on: canvas))
      self.init(item, .clip(Area(clip, on: canvas), opacity: group.opacity), bounds, children: children)
    } else if let mask {
      self.init(
        item, .mask(opacity: group.opacity), children.bounds.intersection(mask.bounds), children: children, other: mask)
    } else {
      self.init(item, .fade(opacity: group.opacity), children.bounds, children: children)
    }
  }

  convenience init(_ item: DisplayItem, shadow: ShadowMask, _ children: [Node]) {
    self.init(item, .shadow(shadow), children.bounds.union(shadow.bounds), children: children)
  }

  convenience init(_ item: DisplayItem, mixing from: [Node], _ to: [Node], progress: UInt32) {
    self.init(item, .mix(progress: progress), from.bounds.union(to.bounds), children: from, other: to)
  }
}

extension [Node] {
  fileprivate var bounds: PixelRect { reduce(.empty) { $0.union($1.bounds) } }
}

extension Shape {
  /// With a pixel to spare, since the box kernel's coverage is not quite exact at a turned corner.
  fileprivate func pixelBounds(on canvas: PixelRect) -> PixelRect {
    bounds.map { PixelRect(enclosing: $0.grown(by: 1), within: canvas) } ?? .empty
  }
}
