/// A file that appears whole under its name, or not at all.
///
/// It is written under a hidden name that follows from the final one, so the next attempt takes over what a killed one
/// left. A lock keeps two processes that write the same file apart.
package final class AtomicFile: @unchecked Sendable {
  /// Where the bytes are until ``commit()``.
  package let partialPath: String
  private let path: String
  private var descriptor: Int32
  private static let suffix = ".flipbook-partial"

  package init(_ path: String) throws(FlipbookError) {
    self.path = path
    partialPath = "\(Files.folder(of: path))/.\(Files.name(of: path))\(Self.suffix)"
    while true {
      descriptor = open(partialPath, O_RDWR | O_CREAT | O_CLOEXEC | O_NOFOLLOW, 0o666)
      guard descriptor >= 0 else { throw .lastSystemError("write '\(path)'") }
      flock(descriptor, LOCK_EX)
      // Whoever held the lock may have renamed or removed the file in the meantime.
      var (opened, named) = (stat(), stat())
      if fstat(descriptor, &opened) == 0, stat(partialPath, &named) == 0, opened.st_ino == named.st_ino {
        if opened.st_size > 0, ftruncate(descriptor, 0) != 0 { throw .lastSystemError("write '\(path)'") }
        return
      }
      close(descriptor)
    }
  }

  deinit {
    guard descriptor >= 0 else { return }
    unlink(partialPath)
    close(descriptor)
  }

  @discardableResult package func append(_ pieces: [UnsafeRawBufferPointer]) throws(FlipbookError) -> Int {
    try Files.writeAll(pieces, to: descriptor, name: "'\(path)'")
  }

  @discardableResult package func append(_ bytes: [UInt8]) throws(FlipbookError) -> Int {
    try bytes.withUnsafeBytes { bytes in Result { () throws(FlipbookError) in try append([bytes]) } }.get()
  }

  /// Replaces bytes that have been written.
  package func overwrite(at offset: Int, with bytes: [UInt8]) throws(FlipbookError) {
    guard pwrite(descriptor, bytes, bytes.count, offset) == bytes.count else {
      throw .lastSystemError("write '\(path)'")
    }
  }

  /// Starts the file again.
  package func removeAll() throws(FlipbookError) {
    guard ftruncate(descriptor, 0) == 0, lseek(descriptor, 0, SEEK_SET) == 0 else {
      throw .lastSystemError("write '\(path)'")
    }
  }

  package var size: Int { lseek(descriptor, 0, SEEK_END) }

  /// Gives the file its name.
  package func commit() throws(FlipbookError) {
    try Files.move(partialPath, to: path)
    close(descriptor)
    descriptor = -1
  }

  package static func finalName(ofPartial name: String) -> String? {
    name.hasPrefix(".") && name.hasSuffix(suffix) ? String(name.dropFirst().dropLast(suffix.count)) : nil
  }

  /// Removes a partial file, unless a process is still writing it.
  package static func removeIfAbandoned(_ partialPath: String) {
    let descriptor = open(partialPath, O_RDWR | O_CLOEXEC | O_NOFOLLOW)
    guard descriptor >= 0 else { return }
    if flock(descriptor, LOCK_EX | LOCK_NB) == 0 { unlink(partialPath) }
    close(descriptor)
  }
}
