/// A temporary file that has no name, so that nothing is left of it however the process ends.
final class UnnamedFile {
  let descriptor: Int32

  init() throws(FlipbookError) {
    let path = Files.path("flipbook-\(UUID().uuidString)", in: NSTemporaryDirectory())
    descriptor = open(path, O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, 0o600)
    guard descriptor >= 0 else { throw .lastSystemError("make a temporary file in '\(NSTemporaryDirectory())'") }
    unlink(path)
  }

  deinit { if descriptor >= 0 { close(descriptor) } }

  var size: Int { lseek(descriptor, 0, SEEK_END) }

  /// Returns where the bytes are.
  func append(_ bytes: UnsafeRawBufferPointer) throws(FlipbookError) -> Range<Int> {
    let start = size
    return try start..<start + Files.writeAll([bytes], to: descriptor, name: "a temporary file")
  }

  func read(_ range: Range<Int>) throws(FlipbookError) -> [UInt8] {
    var bytes = [UInt8](repeating: 0, count: range.count)
    guard pread(descriptor, &bytes, range.count, range.lowerBound) == range.count else {
      throw .lastSystemError("read a temporary file")
    }
    return bytes
  }
}
