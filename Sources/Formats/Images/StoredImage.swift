import FlipbookGraphics
import FlipbookPNG
import FlipbookSupport

/// An image as its file has it: in its own colours, with straight alpha, and perhaps on its side.
struct StoredImage {
  /// What the four bytes of a pixel hold. A grey is in each of the first three.
  enum Channels { case color, gray, invertedInks }

  private let bitmap: Bitmap
  private let channels: Channels
  var origin: CGImage.Origin
  var profile: ColorProfile?
  /// It may begin with the word that JPEG puts in front of it.
  var exif: [UInt8] = []

  init(_ bitmap: Bitmap, channels: Channels, path: String) {
    self.bitmap = bitmap
    self.channels = channels
    origin = CGImage.Origin(path: path, isGray: channels == .gray)
  }

  /// Reads a file of any kind that is known, whatever its name says.
  init(_ file: [UInt8], path: String) throws(FlipbookError) {
    if file.starts(with: Self.jpegSignature) {
      try self.init(jpeg: file, path: path)
    } else if Self.isWebP(file) {
      try self.init(webP: file, path: path)
    } else if file.starts(with: Chunk.signature) {
      do {
        try self.init(png: file, path: path)
      } catch {
        throw .badFile(path: path, reason: error.reason)
      }
    } else if file.dropFirst(4).starts(with: "ftyp".utf8) {
      throw .badFile(
        path: path, reason: "it is HEIC, AVIF or video, which cannot be read; export it as a JPEG or a PNG")
    } else {
      throw .badFile(path: path, reason: Files.reasonForUnknownBytes(file, expected: "a PNG, a JPEG or a WebP"))
    }
  }

  /// The image upright, in premultiplied sRGB.
  consuming func finished() -> (Bitmap, CGImage.Origin) {
    let outcome = profile?.convert(bitmap.pixels, channels: channels)
    if outcome == .unusable { origin.warning = "its colour profile is damaged, or is for another kind of pixel" }
    let hasInks = channels == .invertedInks
    // With no profile, inverted inks multiply as straight alpha does, with black as the alpha.
    if !hasInks || outcome != .converted { Bitmap.premultiply(bitmap.pixels) }
    if hasInks { bitmap.pixels.update { $0 | 0xFF00_0000 } }
    guard let orientation, (2...8).contains(orientation) else { return (bitmap, origin) }
    return (bitmap.oriented(exif: orientation), origin)
  }

  /// The Orientation tag of the EXIF data's first directory.
  private var orientation: Int? {
    let tiff = exif.dropFirst(exif.starts(with: "Exif\0\0".utf8) ? 6 : 0)
    func number(at offset: Int, count: Int) -> Int {
      let bytes = Array(tiff.dropFirst(offset).prefix(count))
      return Int(bigEndianBytes: tiff.first == UInt8(ascii: "I") ? bytes.reversed() : bytes)
    }
    let directory = number(at: 4, count: 4)
    let entries = (0..<number(at: directory, count: 2)).map { directory + 2 + 12 * $0 }
    return entries.first { number(at: $0, count: 2) == 0x0112 }.map { number(at: $0 + 8, count: 2) }
  }
}
