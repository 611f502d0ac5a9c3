/// An immutable picture.
public final class CGImage: Hashable, Sendable, CustomStringConvertible {
  /// The size in pixels.
  public let width: Int, height: Int
  package let isOpaque: Bool
  /// The file that the image was read from, for messages.
  package let path: String?
  /// Premultiplied pixels, row by row, then a spare row and pixel so that a sampler can read pairs at the edge.
  package nonisolated(unsafe) let pixels: UnsafePointer<UInt32>
  /// Smaller copies of parts of the image, which the rasterizer makes so that minified contents do not shimmer.
  package let reductions = Memo<[Int], CGImage>(capacity: 24)

  /// Makes an image whose premultiplied pixels `fill` writes.
  package init<Failure>(
    width: Int, height: Int, path: String? = nil, fill: (UnsafeMutableBufferPointer<UInt32>) throws(Failure) -> Void
  ) throws(Failure) {
    let storage = UnsafeMutablePointer<UInt32>.allocate(capacity: width * (height + 1) + 1)
    (storage + width * height).initialize(repeating: 0, count: width + 1)
    let visible = UnsafeMutableBufferPointer(start: storage, count: width * height)
    do {
      try fill(visible)
    } catch {
      storage.deallocate()
      throw error
    }
    (self.width, self.height, self.path) = (width, height, path)
    pixels = UnsafePointer(storage)
    isOpaque = visible.reduce(UInt32.max, &) >> 24 == 255
  }

  /// Makes an image from rows of 8-bit red, green, blue and straight alpha, top row first.
  public convenience init(width: Int, height: Int, rgba: [UInt8]) throws(FlipbookError) {
    try Limits.check(width: Double(width), height: Double(height), of: "the image")
    guard rgba.count == 4 * width * height else {
      throw .invalid("an image of \(width) × \(height) needs \(4 * width * height) bytes, not \(rgba.count)")
    }
    self.init(width: width, height: height) { pixels in
      UnsafeMutableRawBufferPointer(pixels).copyBytes(from: rgba)
      Self.premultiply(pixels)
    }
  }

  deinit { pixels.deallocate() }

  package static func premultiply(_ pixels: UnsafeMutableBufferPointer<UInt32>) {
    for index in pixels.indices where pixels[index] < 0xFF00_0000 {
      let alpha = Pixel(bits: (pixels[index] >> 24) * 0x0101_0101)
      pixels[index] = Pixel(bits: pixels[index] | 0xFF00_0000).multiplied(by: alpha).bits
    }
  }

  package var size: Vector { Vector(Double(width), Double(height)) }

  /// The part of the image in `rect`, in pixels, or `nil` if none is.
  public func cropping(to rect: CGRect) -> CGImage? {
    let part = PixelRect(enclosing: Rect(rect.standardized), within: PixelRect(width: width, height: height))
    guard !part.isEmpty else { return nil }
    return CGImage(width: part.width, height: part.height) { output in
      for y in 0..<part.height {
        output.baseAddress?.advanced(by: y * part.width)
          .update(from: pixels + (part.top + y) * width + part.left, count: part.width)
      }
    }
  }

  /// The size, and the file's name if there is one.
  public var description: String {
    "\(path.map { ($0 as NSString).lastPathComponent } ?? "image") (\(width)×\(height))"
  }

  /// An image equals only itself.
  public static func == (a: CGImage, b: CGImage) -> Bool { a === b }

  /// Hashes the image's identity.
  public func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
}
