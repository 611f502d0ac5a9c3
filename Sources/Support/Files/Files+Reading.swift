import Foundation

extension Files {
  /// The bytes of a file or a pipe.
  ///
  /// One that is absent, too long or without an end is bad input; one that cannot be read is a failure of the system.
  package static func read(_ path: String, limit: Int = 1 << 31) throws(FlipbookError) -> [UInt8] {
    func failure() -> FlipbookError {
      let code = errno
      let reasons = [
        ENOENT: "there is no such file", ENOTDIR: "there is no such file", ENAMETOOLONG: "there is no such file",
        EISDIR: "it is a folder", ENXIO: "it is a socket or a device, not a file", ELOOP: "its links lead in a circle",
      ]
      return reasons[code].map { .badFile(path: path, reason: $0) } ?? .lastSystemError("read '\(path)'")
    }
    // Without O_NONBLOCK, opening a named pipe waits for ever for a writer.
    guard let file = Descriptor(owning: open(path, O_RDONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC), name: path) else {
      throw failure()
    }
    let status = file.status
    guard status.type != S_IFBLK, status.type != S_IFCHR || file.isTerminal else {
      throw .badFile(path: path, reason: "it is a device, not a file")
    }
    if status.type == S_IFIFO { file.wait(for: POLLIN, milliseconds: pipeWait) }
    var bytes: [UInt8] = []
    while max(bytes.count, status.st_size) <= limit {
      var count = 0
      let room = max(status.st_size - bytes.count, 1 << 16)
      let piece = [UInt8](unsafeUninitializedCapacity: room) { buffer, filled in
        count = Glibc.read(file.number, buffer.baseAddress, room)
        filled = max(count, 0)
      }
      switch count {
      case 0 where status.type == S_IFIFO && bytes.isEmpty:
        throw .badFile(path: path, reason: "it is a pipe, and nothing is written to it")
      case 0: return bytes
      case ..<0 where errno == EAGAIN || errno == EINTR: file.wait(for: POLLIN, milliseconds: -1)
      case ..<0: throw failure()
      case _ where bytes.isEmpty: bytes = piece
      default: bytes += piece
      }
    }
    throw .overLimit("'\(path)' has too many bytes (over \(limit >> 20) MB)", limit: limit)
  }

  /// Why a file is not what was `expected`.
  package static func reasonForUnknownBytes(_ file: [UInt8], expected: String) -> String {
    if file.starts(with: "version https://git-lfs".utf8) {
      return "it is a Git LFS pointer, not \(expected); run 'git lfs pull'"
    }
    return file.isEmpty ? "the file is empty" : "it is not \(expected)"
  }
}
