import CZlib
import FlipbookGraphics
import FlipbookKernelTypes

/// The CRC-32 of some bytes, in a form that joins to that of the bytes after them.
package struct Checksum: Sendable {
  package private(set) var value: UInt32 = 0
  private var length = 0

  package init() {}

  package init(_ bytes: UnsafeRawBufferPointer, kernels: any Kernels) {
    guard let start = bytes.baseAddress?.assumingMemoryBound(to: UInt8.self) else { return }
    length = bytes.count
    value = withUnsafeTemporaryAllocation(of: UInt8.self, capacity: 64) { folded in
      guard let short = folded.baseAddress else { return 0 }
      let taken = kernels.foldForChecksum(start, count: bytes.count, into: short)
      // zlib inverts the sum that it starts from, and the fold has done that already.
      let sum = taken == 0 ? 0 : crc32_z(0xFFFF_FFFF, short, folded.count)
      return UInt32(crc32_z(sum, start + taken, bytes.count - taken))
    }
  }

  package init(_ view: PixelView, kernels: any Kernels) {
    for piece in view.pieces { self = followed(by: Checksum(piece, kernels: kernels)) }
  }

  package func followed(by next: Checksum) -> Checksum {
    var joined = self
    joined.value = UInt32(crc32_combine(UInt(value), UInt(next.value), next.length))
    joined.length += next.length
    return joined
  }
}
