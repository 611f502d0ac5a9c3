import FlipbookKernelTypes
import Foundation

/// How drawing is combined with what a context holds already.
public enum CGBlendMode: Int32, Sendable {
  case normal, multiply, screen, overlay, darken, lighten, colorDodge, colorBurn, softLight, hardLight
  case difference, exclusion, hue, saturation, color, luminosity
  case clear, copy, sourceIn, sourceOut, sourceAtop, destinationOver, destinationIn, destinationOut, destinationAtop
  case xor, plusDarker, plusLighter
}

extension BlendMode {
  /// The two list the same modes in the same order, which a test holds them to.
  package init(_ mode: CGBlendMode) { self = Self.allCases[Int(mode.rawValue)] }
}

extension CGContext {
  /// Sets how drawing is combined with what has been drawn. It changes nothing outside the shape that is drawn.
  public func setBlendMode(_ mode: CGBlendMode) {
    state.blendMode = BlendMode(mode)
  }

  /// Makes a rectangle clear, as far as the clip lets it.
  public func clear(_ rect: CGRect) {
    saveGState()
    state.shadow = nil
    fill(rect, blendMode: .clear)
    restoreGState()
  }

  package func fill(_ rect: CGRect, blendMode: CGBlendMode) {
    let outer = state.blendMode
    setBlendMode(blendMode)
    fill(rect)
    state.blendMode = outer
  }

  /// Puts the fill colour in place of what a rectangle holds.
  package func replace(_ rect: CGRect) {
    let isOpaque = Pixel(state.fillColor).isOpaque
    fill(rect, blendMode: isOpaque || state.shadow != nil ? .normal : .copy)
  }

  /// Narrows the clip to an image that is placed as `draw(_:in:)` would place it. An image of greys with no alpha lets
  /// drawing through where it is white; any other, where it is opaque.
  public func clip(to rect: CGRect, mask: CGImage) {
    var stencil = mask
    if mask.origin.isGray {
      let levels = Bitmap(width: mask.width, height: mask.height) { pixels in
        pixels.copy(from: mask.bitmap.pixels)
        pixels.update { $0 << 24 }
      }
      stencil = CGImage(levels)
    }
    let (shape, paint) = placement(of: stencil, in: rect)
    state.clip = Clip(shape: shape.transformed(by: state.transform), mask: paint, outer: state.clip)
  }
}

extension DisplayList {
  /// Blends the item that starts at `start` with what came before it. The mode acts only where the item lies, or all
  /// over a `region`.
  package mutating func blend(from start: Int, by mode: BlendMode, over region: Rect?) {
    guard mode.isUnbounded else { return wrap(from: start, in: Group(blendMode: mode)) }
    if let region {
      return wrap(from: start, in: Group(clip: Shape(.box(Box(region)), transform: .identity), blendMode: mode))
    }
    guard count == start + 1, let shape = shape(at: start) else {
      let end = count
      append(copy(start..<end))
      return wrap(from: start, in: Group(isMasked: true, blendMode: mode), operandFrom: end)
    }
    guard let extent = shape.extent else { return removeOperations(from: start) }
    // The shape becomes the clip and its paint spills past it, so that its edge is antialiased only once.
    let pixel = 1 / max(shape.transform.magnification(in: extent).min(), 1e-6)
    setShape(Shape(.box(Box(extent.grown(by: 8 * pixel))), transform: shape.transform), at: start)
    wrap(from: start, in: Group(clip: shape, blendMode: mode))
  }

  var blends: Bool {
    operations.contains { if case .group(let entry) = $0 { entry.blendMode != .normal } else { false } }
  }

  /// Keeps the list's blend modes from reaching whatever it is drawn on.
  package mutating func isolateBlending() {
    if blends { wrap(from: 0, in: Group(isIsolated: true)) }
  }
}
