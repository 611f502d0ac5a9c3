import FlipbookGraphics
import FlipbookKernelTypes

/// A display item in the terms of the kernels.
final class Node: @unchecked Sendable {
  enum Operation {
    case nothing
    case fill(Brush, isOpaque: Bool)
    case fade(opacity: UInt32)
    case clip(opacity: UInt32)
    /// The mask is `other`.
    case mask(opacity: UInt32)
    case shadow(ShadowMask)
    /// From `children` to `other`.
    case mix(progress: UInt32)
  }

  /// Only the thread that plans frames uses this.
  var item: DisplayItem
  let operation: Operation
  /// No pixel outside this is changed.
  let bounds: PixelRect
  let children: [Node]
  let other: [Node]
  /// What is filled or clipped to. It is not in `operation`, since every switch would copy it.
  private(set) var area = Area.nowhere
  private var ink: Ink?

  private init(
    _ item: DisplayItem, _ operation: Operation, _ bounds: PixelRect, children: [Node] = [], other: [Node] = []
  ) {
    (self.item, self.operation, self.children, self.other) = (item, operation, children, other)
    self.bounds = bounds.isEmpty ? .empty : bounds
  }

  convenience init(_ item: DisplayItem, fill shape: Shape, _ paint: Paint, on canvas: PixelRect, simd: SIMDLevel) {
    let bounds = shape.pixelBounds(on: canvas)
    if !bounds.isEmpty, let ink = Ink(paint, for: shape, bounds: bounds, simd: simd) {
      self.init(item, .fill(ink.brush, isOpaque: ink.isOpaque), bounds)
      (area, self.ink) = (Area(shape, on: canvas), ink)
    } else {
      self.init(item, .nothing, .empty)
    }
  }

  convenience init(_ item: DisplayItem, group: Group, _ children: [Node], mask: [Node]?, on canvas: PixelRect) {
    if let clip = group.clip {
      let bounds = children.bounds.intersection(clip.pixelBounds(on: canvas))
      self.init(item, .clip(opacity: group.opacity), bounds, children: children)
      area = Area(clip, on: canvas)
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
