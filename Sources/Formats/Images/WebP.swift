import CWebP
import FlipbookGraphics
import FlipbookSupport

extension StoredImage {
  static func isWebP(_ file: [UInt8]) -> Bool {
    file.starts(with: "RIFF".utf8) && file.dropFirst(8).starts(with: "WEBP".utf8)
  }

  /// Of an animation, the first frame.
  init(webP file: [UInt8], path: String) throws(FlipbookError) {
    let damage = FlipbookError.badFile(path: path, reason: "the WebP is damaged or cut short")
    var (width, height): (Int32, Int32) = (0, 0)
    guard WebPGetInfo(file, file.count, &width, &height) != 0 else { throw damage }
    try Limits.check(width: Double(width), height: Double(height), of: "'\(path)'")
    let bytes = Buffer(file)
    var data = WebPData(bytes: bytes.start, size: bytes.count)
    guard let decoder = WebPAnimDecoderNew(&data, nil) else { throw damage }
    defer { withExtendedLifetime(bytes) { WebPAnimDecoderDelete(decoder) } }
    var (frame, time): (UnsafeMutablePointer<UInt8>?, Int32) = (nil, 0)
    guard WebPAnimDecoderGetNext(decoder, &frame, &time) != 0, let frame else { throw damage }
    let bitmap = Bitmap(width: Int(width), height: Int(height)) { pixels in
      UnsafeMutableRawBufferPointer(pixels.contiguous).copyMemory(
        from: UnsafeRawBufferPointer(start: frame, count: 4 * pixels.contiguous.count))
    }
    func chunk(_ name: String) -> [UInt8]? {
      var found = WebPChunkIterator()
      defer { WebPDemuxReleaseChunkIterator(&found) }
      guard WebPDemuxGetChunk(WebPAnimDecoderGetDemuxer(decoder), name, 1, &found) != 0 else { return nil }
      return Array(UnsafeBufferPointer(start: found.chunk.bytes, count: found.chunk.size))
    }
    self.init(bitmap, channels: .color, path: path)
    profile = chunk("ICCP").map(ColorProfile.icc)
    exif = chunk("EXIF") ?? []
  }
}
