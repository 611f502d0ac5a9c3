import Foundation

/// A program that reads its standard input and writes one file. No shell sees its arguments.
///
/// The file has no name, so a child that outlives this process can harm nothing.
package final class Subprocess {
  package struct Ending {
    /// How it failed, as "failed with status 1"; or `nil` if it did not, as far as can be told.
    package let failure: String?
    /// `nil` if a signal has ended it.
    package let status: Int32?
    /// The last lines that it printed.
    package let lastLines: [String]
  }

  package let input: Descriptor
  package let output: Descriptor
  private let log: Descriptor
  /// `nil` once it has ended.
  private var process: pid_t?

  /// The name by which the program reaches ``output``.
  package static let outputPath = "/proc/self/fd/\(outputNumber)"
  private static let outputNumber: Int32 = 3

  /// `cure` says what to do if the program is not installed. With `printsOutput`, the file is its standard output too.
  package init(
    _ program: String, arguments: [String], environment: [String: String] = [:], printsOutput: Bool = false,
    cure: String
  ) throws(FlipbookError) {
    log = try .temporaryFile()
    output = try .temporaryFile()
    // Unlike a pipe, a socket pair can be closed on exec from the start, so no other child holds it open.
    var ends: [Int32] = [-1, -1]
    socketpair(AF_UNIX, Int32(SOCK_STREAM.rawValue | SOCK_CLOEXEC.rawValue), 0, &ends)
    let pair = ends.compactMap { Descriptor(owning: $0, name: "to \(program)") }
    guard pair.count == 2 else { throw .lastSystemError("run \(program)") }
    input = pair[1]
    var child = pid_t()
    // The output comes last, since its number may be one that the others have here.
    let descriptors = [pair[0], printsOutput ? output : log, log, output]
    let code = Self.spawn([program] + arguments, environment: environment, descriptors: descriptors, as: &child)
    guard code == 0 else {
      let reason = code == ENOENT ? "it is not on the PATH; \(cure)" : String(cString: strerror(code))
      throw .system(action: "run \(program)", reason: reason)
    }
    process = child
  }

  deinit {
    guard let process else { return }
    kill(process, SIGKILL)
    _ = wait()
  }

  /// Ends the input, and waits for the program.
  package func finish() throws(FlipbookError) -> Ending {
    shutdown(input.number, Int32(SHUT_WR))
    let status = wait()
    let signal = status & 0x7F
    let failure = signal == 0 ? "failed with status \(status >> 8)" : "was stopped by signal \(signal)"
    let said = String(decoding: try log.read(max(log.size - 4096, 0)..<log.size), as: UTF8.self)
    return Ending(
      failure: status == 0 ? nil : failure, status: signal == 0 ? status >> 8 : nil,
      lastLines: said.split(separator: "\n").suffix(6).map(String.init))
  }

  /// What it has printed, up to the first megabyte.
  package func messages() throws(FlipbookError) -> String {
    String(decoding: try log.read(0..<min(log.size, 1 << 20)), as: UTF8.self)
  }

  /// In a process that ignores SIGCHLD the status is lost, and reads as 0.
  private func wait() -> Int32 {
    guard let child = process else { return 0 }
    process = nil
    var status: Int32 = 0
    while waitpid(child, &status, 0) < 0, errno == EINTR {}
    return status
  }

  /// The child gets `descriptors` under the numbers from 0. Returns an error number, or 0.
  private static func spawn(
    _ words: [String], environment added: [String: String], descriptors: [Descriptor], as child: inout pid_t
  ) -> Int32 {
    var actions = posix_spawn_file_actions_t()
    var attributes = posix_spawnattr_t()
    var noSignals = sigset_t()
    posix_spawn_file_actions_init(&actions)
    posix_spawnattr_init(&attributes)
    let arguments = words.map { strdup($0) }
    let environment = System.environment.merging(added) { $1 }.map { strdup("\($0)=\($1)") }
    defer {
      posix_spawn_file_actions_destroy(&actions)
      posix_spawnattr_destroy(&attributes)
      for text in arguments + environment { free(text) }
      withExtendedLifetime(descriptors) {}
    }
    for (number, descriptor) in descriptors.enumerated() {
      posix_spawn_file_actions_adddup2(&actions, descriptor.number, Int32(number))
    }
    // This thread may block signals, and a child that inherited that would ignore Ctrl-C.
    posix_spawnattr_setsigmask(&attributes, &noSignals)
    posix_spawnattr_setflags(&attributes, Int16(POSIX_SPAWN_SETSIGMASK))
    return posix_spawnp(&child, words[0], &actions, &attributes, arguments + [nil], environment + [nil])
  }
}
