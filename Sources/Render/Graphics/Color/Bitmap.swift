import FlipbookSupport

/// An image's pixels in memory.
package final class Bitmap: Sendable {
  /// Premultiplied. A spare row and pixel follow them, so that a sampler can read pairs at the edge.
  package let pixels: PixelView
  /// Smaller copies of parts of it, which the rasterizer makes so that minified contents do not shimmer.
  package let reductions = Memo<[Int], Bitmap>(capacity: 24)

  /// Makes a bitmap, all of whose premultiplied pixels `fill` writes.
  package init<Failure>(width: Int, height: Int, fill: (PixelView) throws(Failure) -> Void) throws(Failure) {
    let memory = Buffer<UInt32>(count: width * (height + 1) + 1, zeroed: false)
    (memory.start + width * height).initialize(repeating: 0, count: width + 1)
    pixels = PixelView(memory, area: PixelRect(width: width, height: height))
    try fill(pixels)
  }

  package var width: Int { pixels.area.width }
  package var height: Int { pixels.area.height }
  package var size: Vector { Vector(Double(width), Double(height)) }

  var isOpaque: Bool { pixels.contiguous.reduce(UInt32.max, &) >> 24 == 255 }

  package static func premultiply(_ pixels: PixelView) {
    pixels.update { bits in
      bits >= 0xFF00_0000
        ? bits : Pixel(bits: bits | 0xFF00_0000).multiplied(by: Pixel(bits: (bits >> 24) * 0x0101_0101)).bits
    }
  }
}
