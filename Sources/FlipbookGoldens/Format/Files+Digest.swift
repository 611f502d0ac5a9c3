import CZlib

extension Files {
  static func digest(ofFile path: String) throws(FlipbookError) -> UInt32 {
    let bytes = try read(path)
    return UInt32(crc32_z(0, bytes, bytes.count))
  }
}
