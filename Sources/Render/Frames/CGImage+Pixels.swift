import FlipbookGraphics
import FlipbookKernelTypes
import FlipbookPNG
import FlipbookRaster
import FlipbookSupport

extension CGImage {
  /// Rows of 8-bit red, green, blue and straight alpha, top row first. Not in Apple's API.
  public var rgba: [UInt8] {
    withExtendedLifetime(straightPixels) { Array(UnsafeRawBufferPointer($0.contiguous)) }
  }

  package var straightPixels: PixelView {
    let memory = Buffer<UInt32>(count: (width * height).roundedUp(toMultipleOf: cellWidth))
    let straight = PixelView(memory, area: PixelRect(width: width, height: height))
    straight.copy(from: bitmap.pixels)
    SIMDLevel.auto.kernels.unpremultiply(memory.start, count: memory.count)
    return straight
  }

  /// The image as a PNG file.
  package func png() throws(FlipbookError) -> [UInt8] {
    let straight = straightPixels
    defer { withExtendedLifetime(straight) {} }
    return try LibPNG.encode(
      rows: straight.rows, width: width, hasAlpha: !isOpaque)
  }
}
