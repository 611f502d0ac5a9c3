import CZlib

/// Gives the CRC-32 of each frame's raw RGBA. It tells any change of one pixel for certain, and others all but always.
struct FrameDigester {
  private var previous: [(band: BandData, sum: UInt, bytes: Int)] = []

  mutating func digest(of frame: Frame) -> UInt32 {
    previous = frame.bands.enumerated().map { index, band in
      if index < previous.count, previous[index].band === band { return previous[index] }
      let (rows, length) = (band.rows, 4 * frame.width)
      let sum = rows.reduce(0) { crc32_z($0, UnsafeRawPointer($1).assumingMemoryBound(to: UInt8.self), length) }
      return (band, sum, rows.count * length)
    }
    return UInt32(previous.reduce(0) { crc32_combine($0, $1.sum, $1.bytes) })
  }
}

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
