import FlipbookPNG
import FlipbookSupport

/// The kinds of video file, and how to tell a whole one.
///
/// ffmpeg can end with status 0 after a failed write, and its status is lost in a process that ignores SIGCHLD. Both
/// containers state their length, which ffmpeg fills in last.
enum VideoContainer: String {
  case mp4, webm

  func isWhole(_ file: Descriptor) throws(FlipbookError) -> Bool {
    let size = file.size
    var offset = 0
    var parts: [[UInt8]] = []
    while offset < size {
      let header = try file.read(offset..<min(offset + 16, size))
      guard let part = self == .mp4 ? Self.box(header) : Self.element(header), part.length <= size - offset else {
        return false
      }
      parts.append(part.name)
      offset += part.length
    }
    let needed = self == .mp4 ? [Array("moov".utf8), Array("mdat".utf8)] : [Self.segment]
    return needed.allSatisfy(parts.contains)
  }

  private static let segment: [UInt8] = [0x18, 0x53, 0x80, 0x67]

  /// An MP4 box starts with its length and its name. A length of 1 says that a longer one follows.
  private static func box(_ header: [UInt8]) -> (name: [UInt8], length: Int)? {
    guard header.count >= 8 else { return nil }
    let short = Int(bigEndianBytes: header[0..<4])
    let length = short == 1 ? Int(bigEndianBytes: header.dropFirst(9)) : short
    return length >= 8 ? (Array(header[4..<8]), length) : nil
  }

  /// A top-level EBML element starts with four bytes of name. The first set bit after them gives its length's length.
  private static func element(_ header: [UInt8]) -> (name: [UInt8], length: Int)? {
    guard header.count > 4, header[4] != 0 else { return nil }
    let digits = header[4].leadingZeroBitCount + 1
    let length = Int(bigEndianBytes: header.dropFirst(4).prefix(digits)) & (1 << (7 * digits) - 1)
    return (Array(header.prefix(4)), 4 + digits + length)
  }
}
