import FlipbookGraphics
import FlipbookSupport

extension CGImage {
  /// Decodes a PNG, a JPEG or a WebP. `path` is for messages.
  package static func decoding(_ file: [UInt8], path: String, warn: (String) -> Void) throws(FlipbookError) -> CGImage {
    let image = try CGImage { () throws(FlipbookError) in try StoredImage(file, path: path).finished() }
    if let warning = image.origin.warning { warn("'\(path)' is taken to be sRGB, since \(warning)") }
    return image
  }
}
