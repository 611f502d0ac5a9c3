import FlipbookPNG

extension CGImage {
  /// Rows of 8-bit red, green, blue and straight alpha, top row first. Not in Apple's API.
  public var rgba: [UInt8] {
    withExtendedLifetime(straightPixels) { Array(UnsafeRawBufferPointer(start: $0.start, count: 4 * width * height)) }
  }

  package var straightPixels: Buffer<UInt32> {
    let count = (width * height).roundedUp(toMultipleOf: 8)
    let straight = Buffer<UInt32>(count: count)
    withExtendedLifetime(bitmap) { straight.start.update(from: $0.pixels, count: width * height) }
    SIMDLevel.auto.kernels.unpremultiply(straight.start, to: straight.start, count: count)
    return straight
  }

  /// The image as a PNG file.
  package func png() throws(FlipbookError) -> [UInt8] {
    let straight = straightPixels
    defer { withExtendedLifetime(straight) {} }
    return try LibPNG.encode(
      rows: (0..<height).map { UnsafePointer(straight.start + $0 * width) }, width: width, hasAlpha: !isOpaque)
  }
}

extension UIImage {
  /// The image as a PNG file.
  public func pngData() -> Data? { (try? cgImage?.png()).map { Data($0) } }
}
