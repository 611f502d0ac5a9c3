import CZlib
import FlipbookSupport

/// CRC-32, as sidecars spell it.
enum Digest {
  static func of(_ bytes: UnsafeRawBufferPointer) -> UInt32 {
    UInt32(crc32_z(0, bytes.baseAddress?.assumingMemoryBound(to: UInt8.self), bytes.count))
  }

  static func of(_ text: String) -> UInt32 { Array(text.utf8).withUnsafeBytes(of) }
  static func of(file path: String) throws(FlipbookError) -> UInt32 { try Files.read(path).withUnsafeBytes(of) }
  static func hex(_ digest: UInt32) -> String { String(digest, radix: 16).leftPadded(to: 8, with: "0") }
}
