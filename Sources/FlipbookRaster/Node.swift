import FlipbookGraphics
import FlipbookKernelTypes

/// One operation of a display list in the terms of the kernels. A plan's nodes lie in the same order as the operations.
struct Node: @unchecked Sendable {
  enum Action {
    case nothing
    case fill(Brush, isOpaque: Bool)
    case fade(opacity: UInt32)
    case clip(opacity: UInt32)
    case mask(opacity: UInt32)
    case shadow(ShadowMask)
    case mix(progress: UInt32)
    indirect case filter(any PixelFilter)
  }

  /// No pixel outside this is changed.
  var bounds = PixelRect.empty
  var action = Action.nothing
  /// For a group that is drawn on a clear picture, how that is then blended.
  var isolation: BlendMode?
  var contentCount: Int32 = 0
  var operandCount: Int32 = 0
  /// What the brush points into.
  var ink: Ink?
  /// What is filled or clipped to. It is not in `action`, since every switch would copy it.
  var area = Area.nowhere
}

/// The nodes that make up a range of a plan, from the top down.
struct Siblings: Sequence, IteratorProtocol {
  let nodes: UnsafeBufferPointer<Node>
  var range: Range<Int>

  @inline(__always) mutating func next() -> Int? {
    guard !range.isEmpty else { return nil }
    let last = range.upperBound - 1
    range = range.lowerBound..<last - Int(nodes[last].contentCount) - Int(nodes[last].operandCount)
    return last
  }
}
