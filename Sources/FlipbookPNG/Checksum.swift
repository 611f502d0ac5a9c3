import CZlib
import FlipbookGraphics

/// The CRC-32 of some bytes, in a form that joins to that of the bytes after them.
package struct Checksum: Sendable {
  package private(set) var value: UInt32 = 0
  private var length = 0

  package init() {}

  package init(_ view: PixelView) {
    let rows = view.rows
    var row = Checksum()
    row.length = 4 * view.area.width
    for (index, pixels) in rows.enumerated() {
      // Comparing is many times quicker than summing, and flat pictures repeat most rows.
      if index == 0 || memcmp(pixels, rows[index - 1], row.length) != 0 {
        row.value = UInt32(crc32_z(0, UnsafeRawPointer(pixels).assumingMemoryBound(to: UInt8.self), row.length))
      }
      self = followed(by: row)
    }
  }

  package func followed(by next: Checksum) -> Checksum {
    var joined = self
    joined.value = UInt32(crc32_combine(UInt(value), UInt(next.value), next.length))
    joined.length += next.length
    return joined
  }
}
