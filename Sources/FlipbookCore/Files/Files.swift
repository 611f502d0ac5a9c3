/// The file system, with errors that name the file and the cause.
package enum Files {
  package static func name(of path: String) -> String { String(path.split(separator: "/").last ?? "") }

  package static func folder(of path: String) -> String {
    guard let slash = path.utf8.lastIndex(of: UInt8(ascii: "/")) else { return "." }
    return slash == path.startIndex ? "/" : String(path[..<slash])
  }

  /// What follows the name's last dot, in lower case.
  package static func suffix(of path: String) -> String {
    name(of: path).dropFirst(stem(of: path).count + 1).lowercased()
  }

  /// The name without its suffix.
  package static func stem(of path: String) -> String {
    let name = name(of: path)
    return name.lastIndex(of: ".").flatMap { $0 == name.startIndex ? nil : String(name[..<$0]) } ?? name
  }

  /// `path` as seen from `folder`.
  package static func path(_ path: String, in folder: String) -> String {
    path.hasPrefix("/") || folder == "." ? path : folder.hasSuffix("/") ? folder + path : "\(folder)/\(path)"
  }

  /// The absolute path with no links in it, or `path` if nothing is there.
  package static func resolved(_ path: String) -> String {
    guard let resolved = realpath(path, nil) else { return path }
    defer { free(resolved) }
    return String(cString: resolved)
  }

  package static func exists(_ path: String) -> Bool { access(path, F_OK) == 0 }

  package static func isFolder(_ path: String) -> Bool {
    var status = stat()
    return stat(path, &status) == 0 && status.st_mode & S_IFMT == S_IFDIR
  }

  /// A file that is absent or too long is bad input; one that cannot be read is a failure of the system.
  package static func read(_ path: String, limit: Int = 1 << 31) throws(FlipbookError) -> [UInt8] {
    func failure() -> FlipbookError {
      let code = errno
      guard [ENOENT, EISDIR, ENOTDIR, ENAMETOOLONG].contains(code) else { return .lastSystemError("read '\(path)'") }
      return .badFile(path: path, reason: code == EISDIR ? "it is a folder" : "there is no such file")
    }
    let descriptor = open(path, O_RDONLY | O_CLOEXEC)
    guard descriptor >= 0 else { throw failure() }
    defer { close(descriptor) }
    var (bytes, status) = ([UInt8](), stat())
    fstat(descriptor, &status)
    while max(bytes.count, status.st_size) <= limit {
      var count = 0
      let room = max(status.st_size - bytes.count, 1 << 16)
      bytes += [UInt8](unsafeUninitializedCapacity: room) { buffer, filled in
        count = Glibc.read(descriptor, buffer.baseAddress, room)
        filled = max(count, 0)
      }
      if count == 0 { return bytes }
      if count < 0, errno != EINTR { throw failure() }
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

  /// Writes a file so that it appears whole or not at all. Returns its length.
  @discardableResult package static func write(_ pieces: [Buffer<UInt8>], to path: String) throws(FlipbookError) -> Int
  {
    defer { withExtendedLifetime(pieces) {} }
    let file = try AtomicFile(path)
    let count = try file.append(pieces.map { UnsafeRawBufferPointer($0.elements) })
    try file.commit()
    return count
  }

  /// Makes the file's folder first.
  package static func write(_ bytes: some Sequence<UInt8>, creatingFolderFor path: String) throws(FlipbookError) {
    try makeFolder(folder(of: path))
    try write([Buffer(Array(bytes))], to: path)
  }

  /// A closed pipe is an error here, not a signal that ends the process.
  package static func writeAll(
    _ pieces: [UnsafeRawBufferPointer], to descriptor: Int32, name: @autoclosure () -> String
  ) throws(FlipbookError) -> Int {
    var (brokenPipe, before) = (sigset_t(), sigset_t())
    sigaddset(&brokenPipe, SIGPIPE)
    pthread_sigmask(SIG_BLOCK, &brokenPipe, &before)
    defer { pthread_sigmask(SIG_SETMASK, &before, nil) }
    var rest = pieces.map {
      iovec(iov_base: UnsafeMutableRawPointer(mutating: $0.baseAddress), iov_len: $0.count)
    }[...]
    while !rest.isEmpty {
      var written = rest.prefix(1024).withUnsafeBufferPointer { writev(descriptor, $0.baseAddress, Int32($0.count)) }
      if written < 0, errno == EINTR { continue }
      if written < 0, errno == EAGAIN {
        var waiting = pollfd(fd: descriptor, events: Int16(POLLOUT), revents: 0)
        poll(&waiting, 1, -1)
        continue
      }
      guard written >= 0 else {
        let error = FlipbookError.lastSystemError("write \(name())")
        var noWait = timespec()
        sigtimedwait(&brokenPipe, nil, &noWait)
        throw error
      }
      while let first = rest.first, written >= first.iov_len { written -= rest.removeFirst().iov_len }
      if let first = rest.first {
        rest[rest.startIndex] = iovec(iov_base: first.iov_base + written, iov_len: first.iov_len - written)
      }
    }
    return pieces.reduce(0) { $0 + $1.count }
  }

  package static func makeFolder(_ path: String) throws(FlipbookError) {
    guard !isFolder(path) else { return }
    guard !exists(path) else { throw .invalid("'\(path)' is a file, where a folder is needed") }
    try makeFolder(folder(of: path))
    guard mkdir(path, 0o777) == 0 || (errno == EEXIST && isFolder(path)) else {
      throw .lastSystemError("make the folder '\(path)'")
    }
  }

  /// Sorted.
  package static func names(in folder: String) throws(FlipbookError) -> [String] {
    do {
      return try FileManager.default.contentsOfDirectory(atPath: folder).sorted()
    } catch {
      throw .system(action: "list '\(folder)'", reason: error.localizedDescription)
    }
  }

  package static func move(_ path: String, to newPath: String) throws(FlipbookError) {
    guard rename(path, newPath) == 0 else { throw .lastSystemError("write '\(newPath)'") }
  }

  package static func remove(_ path: String) throws(FlipbookError) {
    guard unlink(path) == 0 || errno == ENOENT else { throw .lastSystemError("remove '\(path)'") }
  }
}
