import CWebP

/// Single pictures, compressed without loss by libwebp.
enum LibWebP {
  static let longestSide = Int(WEBP_MAX_DIMENSION)

  /// The `VP8L` chunk, with its header, for rows of straight RGBA.
  static func losslessChunk(_ pixels: PixelView) throws(FlipbookError) -> [UInt8] {
    let (width, height) = (pixels.area.width, pixels.area.height)
    func failure(_ reason: String) -> FlipbookError { .system(action: "encode a WebP frame", reason: reason) }
    var (config, picture, writer) = (WebPConfig(), WebPPicture(), WebPMemoryWriter())
    guard WebPConfigInit(&config) != 0, WebPPictureInit(&picture) != 0 else {
      throw failure("libwebp is not the version that Flipbook was built with")
    }
    WebPConfigLosslessPreset(&config, width * height <= 1 << 18 ? 4 : 2)
    config.exact = 1
    (picture.use_argb, picture.width, picture.height) = (1, Int32(width), Int32(height))
    WebPMemoryWriterInit(&writer)
    defer {
      WebPPictureFree(&picture)
      WebPMemoryWriterClear(&writer)
      withExtendedLifetime(pixels) {}
    }
    let succeeded = withUnsafeMutablePointer(to: &writer) { writer in
      (picture.writer, picture.custom_ptr) = (WebPMemoryWrite, UnsafeMutableRawPointer(writer))
      let bytes = UnsafeRawPointer(pixels.row(pixels.area.top)).assumingMemoryBound(to: UInt8.self)
      return WebPPictureImportRGBA(&picture, bytes, Int32(4 * width)) != 0 && WebPEncode(&config, &picture) != 0
    }
    guard succeeded else { throw failure("libwebp's error \(picture.error_code.rawValue)") }
    let fileHeaderLength = 12
    return Array(UnsafeBufferPointer(start: writer.mem, count: writer.size).dropFirst(fileHeaderLength))
  }
}
