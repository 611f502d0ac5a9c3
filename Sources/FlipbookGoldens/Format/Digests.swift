import CZlib

/// Gives the CRC-32 of each frame's raw RGBA. It tells any change of one pixel for certain, and others all but always.
struct FrameDigester {
  private var previous: [(band: BandData, sum: UInt)] = []

  mutating func digest(of frame: Frame) -> UInt32 {
    let pieces = frame.rawPieces
    previous = pieces.indices.map { index in
      if index < previous.count, previous[index].band === frame.bands[index] { return previous[index] }
      return (
        frame.bands[index],
        crc32_z(0, pieces[index].baseAddress?.assumingMemoryBound(to: UInt8.self), pieces[index].count)
      )
    }
    return UInt32(zip(previous, pieces).reduce(0) { crc32_combine($0, $1.0.sum, $1.1.count) })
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
