import CZlib

extension Files {
  /// The CRC-32 of a file, read a piece at a time.
  static func digest(ofFile path: String) throws(FlipbookError) -> UInt32 {
    guard let file = fopen(path, "rbe") else { throw .lastSystemError("read '\(path)'") }
    defer { fclose(file) }
    var (piece, sum) = ([UInt8](repeating: 0, count: 1 << 16), UInt(0))
    while case let count = fread(&piece, 1, piece.count, file), count > 0 { sum = crc32_z(sum, piece, count) }
    guard ferror(file) == 0 else { throw .lastSystemError("read '\(path)'") }
    return UInt32(sum)
  }
}
