import CZlib
import FlipbookSupport
import Foundation

package enum Gzip {
  /// The contents of a gzip file. Any other file is returned as it is.
  package static func unpacked(_ file: [UInt8], path: String) throws(FlipbookError) -> [UInt8] {
    guard file.starts(with: [0x1F, 0x8B]) else { return file }
    let (input, piece) = (Buffer(file), Buffer<UInt8>(count: 1 << 16, zeroed: false))
    let stream = Buffer<z_stream>(count: 1, zeroed: true)
    // Adding 16 to the window's size asks for the gzip wrapper.
    guard inflateInit2_(stream.start, MAX_WBITS + 16, ZLIB_VERSION, Int32(MemoryLayout<z_stream>.size)) == Z_OK else {
      throw .system(action: "unpack '\(path)'", reason: "zlib cannot start")
    }
    defer { withExtendedLifetime(input) { _ = inflateEnd(stream.start) } }
    stream.start.pointee.next_in = input.start
    stream.start.pointee.avail_in = UInt32(file.count)
    var contents: [UInt8] = []
    while contents.count <= Limits.sceneBytes {
      stream.start.pointee.next_out = piece.start
      stream.start.pointee.avail_out = UInt32(piece.count)
      let status = inflate(stream.start, Z_NO_FLUSH)
      contents += UnsafeBufferPointer(start: piece.start, count: piece.count - Int(stream.start.pointee.avail_out))
      if status == Z_STREAM_END { return contents }
      guard status == Z_OK else { throw .badFile(path: path, reason: "its gzip data is damaged or cut short") }
    }
    throw .overLimit("'\(path)' unpacks to too many bytes", limit: Limits.sceneBytes)
  }
}
