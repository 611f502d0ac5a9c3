/// The user's `ffmpeg`, running as a child process that reads standard input. No shell sees its arguments.
final class FFmpeg {
  private let input: Int32
  private let log: UnnamedFile
  /// `nil` once it has ended.
  private var process: pid_t?

  init(arguments: [String]) throws(FlipbookError) {
    log = try UnnamedFile()
    // Unlike a pipe, a socket pair can be closed on exec from the start, so no other child holds it open.
    var ends: [Int32] = [-1, -1]
    guard socketpair(AF_UNIX, Int32(SOCK_STREAM.rawValue | SOCK_CLOEXEC.rawValue), 0, &ends) == 0 else {
      throw .lastSystemError("run ffmpeg")
    }
    defer { close(ends[0]) }
    input = ends[1]
    process = try Self.spawn(["ffmpeg"] + arguments, input: ends[0], output: log.descriptor)
  }

  deinit {
    if let process {
      kill(process, SIGKILL)
      _ = wait()
    }
    close(input)
  }

  func send(_ bytes: UnsafeRawBufferPointer) throws(FlipbookError) {
    do {
      _ = try Files.writeAll([bytes], to: input, name: "to ffmpeg")
    } catch {
      // If it has failed, its own words say more than a broken pipe does.
      try finish()
      throw error
    }
  }

  /// Ends the input, and throws unless ffmpeg then succeeds.
  func finish() throws(FlipbookError) {
    shutdown(input, Int32(SHUT_WR))
    let status = wait()
    guard status != 0 else { return }
    let signal = status & 0x7F
    let ending = signal == 0 ? "ffmpeg failed with status \(status >> 8)" : "ffmpeg was stopped by signal \(signal)"
    let lines = String(decoding: try log.read(max(log.size - 4096, 0)..<log.size), as: UTF8.self).split(separator: "\n")
    throw .system(
      action: "encode the video", reason: ([ending] + lines.suffix(6).map { "  " + $0 }).joined(separator: "\n"))
  }

  private func wait() -> Int32 {
    guard let child = process else { return 0 }
    process = nil
    var status: Int32 = 0
    while waitpid(child, &status, 0) < 0, errno == EINTR {}
    return status
  }

  private static func spawn(_ words: [String], input: Int32, output: Int32) throws(FlipbookError) -> pid_t {
    var (actions, attributes, noSignals) = (posix_spawn_file_actions_t(), posix_spawnattr_t(), sigset_t())
    posix_spawn_file_actions_init(&actions)
    posix_spawnattr_init(&attributes)
    let arguments = words.map { strdup($0) }
    let environment = ProcessInfo.processInfo.environment.map { strdup("\($0)=\($1)") }
    defer {
      posix_spawn_file_actions_destroy(&actions)
      posix_spawnattr_destroy(&attributes)
      for text in arguments + environment { free(text) }
    }
    posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO)
    posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO)
    posix_spawn_file_actions_adddup2(&actions, output, STDERR_FILENO)
    // Dispatch's threads block signals, and a child that inherited that would ignore Ctrl-C.
    posix_spawnattr_setsigmask(&attributes, &noSignals)
    posix_spawnattr_setflags(&attributes, Int16(POSIX_SPAWN_SETSIGMASK))
    var child = pid_t()
    let code = posix_spawnp(&child, words[0], &actions, &attributes, arguments + [nil], environment + [nil])
    guard code == 0 else {
      let absent = "it is not on the PATH; install it (apt install ffmpeg), or write a .gif, .webp or .apng"
      throw .system(action: "run ffmpeg", reason: code == ENOENT ? absent : String(cString: strerror(code)))
    }
    return child
  }
}
