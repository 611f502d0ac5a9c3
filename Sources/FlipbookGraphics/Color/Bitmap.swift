/// An image's pixels in memory.
package final class Bitmap: Sendable {
  package let width: Int, height: Int
  /// Premultiplied pixels, row by row, then a spare row and pixel so that a sampler can read pairs at the edge.
  package nonisolated(unsafe) let pixels: UnsafePointer<UInt32>
  /// Smaller copies of parts of it, which the rasterizer makes so that minified contents do not shimmer.
  package let reductions = Memo<[Int], Bitmap>(capacity: 24)

  /// Makes a bitmap whose premultiplied pixels `fill` writes.
  package init<Failure>(width: Int, height: Int, fill: (UnsafeMutableBufferPointer<UInt32>) throws(Failure) -> Void)
    throws(Failure)
  {
    let storage = UnsafeMutablePointer<UInt32>.allocate(capacity: width * (height + 1) + 1)
    (storage + width * height).initialize(repeating: 0, count: width + 1)
    do {
      try fill(UnsafeMutableBufferPointer(start: storage, count: width * height))
    } catch {
      storage.deallocate()
      throw error
    }
    self.width = width
    self.height = height
    pixels = UnsafePointer(storage)
  }

  deinit { pixels.deallocate() }

  package var size: Vector { Vector(Double(width), Double(height)) }

  var isOpaque: Bool { UnsafeBufferPointer(start: pixels, count: width * height).reduce(UInt32.max, &) >> 24 == 255 }

  package static func premultiply(_ pixels: UnsafeMutableBufferPointer<UInt32>) {
    for index in pixels.indices where pixels[index] < 0xFF00_0000 {
      let alpha = Pixel(bits: (pixels[index] >> 24) * 0x0101_0101)
      pixels[index] = Pixel(bits: pixels[index] | 0xFF00_0000).multiplied(by: alpha).bits
    }
  }
}
