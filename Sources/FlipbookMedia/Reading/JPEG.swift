import CJPEG
import FlipbookPNG

enum JPEG {
  static let signature: [UInt8] = [0xFF, 0xD8, 0xFF]

  /// The picture, turned the way up that its EXIF data asks for.
  static func bitmap(_ file: [UInt8], path: String) throws(FlipbookError) -> Bitmap {
    var info = flipbook_jpeg_info()
    func decode(into pixels: UnsafeMutablePointer<UInt32>?) throws(FlipbookError) {
      guard !flipbook_jpeg_decode(file, file.count, &info, pixels) else { return }
      let said = withUnsafeBytes(of: info.error) { String(decoding: $0.prefix { $0 != 0 }, as: UTF8.self) }
      throw .badFile(path: path, reason: "the JPEG is damaged (\(said))")
    }
    try decode(into: nil)
    let (width, height) = (Int(info.width), Int(info.height))
    try Limits.check(width: Double(width), height: Double(height), of: "'\(path)'")
    let stored = try Bitmap(width: width, height: height) { pixels throws(FlipbookError) in
      try decode(into: pixels.contiguous.baseAddress)
      guard info.is_cmyk else { return }
      // Inverted inks multiply as straight alpha does, with black as the alpha.
      Bitmap.premultiply(pixels)
      pixels.update { $0 | 0xFF00_0000 }
    }
    return orient(stored, orientation(of: file) ?? 1)
  }

  private static func orient(_ image: Bitmap, _ orientation: Int) -> Bitmap {
    guard (2...8).contains(orientation) else { return image }
    let (swapsAxes, mirrorsX, mirrorsY) = (
      orientation >= 5, [2, 3, 7, 8].contains(orientation), [3, 4, 6, 7].contains(orientation)
    )
    let (width, height) = swapsAxes ? (image.height, image.width) : (image.width, image.height)
    return Bitmap(width: width, height: height) { pixels in
      for y in 0..<height {
        for x in 0..<width {
          let (column, row) = swapsAxes ? (y, x) : (x, y)
          pixels[x, y] =
            image.pixels[mirrorsX ? image.width - 1 - column : column, mirrorsY ? image.height - 1 - row : row]
        }
      }
    }
  }

  /// The Orientation tag of the first directory in the EXIF segment.
  private static func orientation(of file: [UInt8]) -> Int? {
    var rest = file.dropFirst(2)
    while rest.count > 4, rest.first == 0xFF, !rest.starts(with: [0xFF, 0xDA]) {
      let segment = rest.dropFirst(2).prefix(max(Int(bigEndianBytes: rest.dropFirst(2).prefix(2)), 2))
      if rest.starts(with: [0xFF, 0xE1]), segment.dropFirst(2).starts(with: "Exif\0\0".utf8) {
        return orientation(inTIFF: segment.dropFirst(8))
      }
      rest = rest.dropFirst(2 + segment.count)
    }
    return nil
  }

  private static func orientation(inTIFF tiff: ArraySlice<UInt8>) -> Int? {
    func number(at offset: Int, count: Int) -> Int {
      let bytes = Array(tiff.dropFirst(offset).prefix(count))
      return Int(bigEndianBytes: tiff.first == UInt8(ascii: "I") ? bytes.reversed() : bytes)
    }
    let directory = number(at: 4, count: 4)
    let entries = (0..<number(at: directory, count: 2)).map { directory + 2 + 12 * $0 }
    return entries.first { number(at: $0, count: 2) == 0x0112 }.map { number(at: $0 + 8, count: 2) }
  }
}
