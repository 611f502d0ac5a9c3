import Foundation

/// Runs the compiler on rewritten files, as far as it takes to find their errors.
struct TypeChecker: Decodable {
  let compiler: String
  /// Those with which the module will be compiled, and finds its imports.
  let flags: [String]

  struct Failure: Error, CustomStringConvertible { let description: String }

  /// The errors in `chosen`, which are among `files`. The work is shared among the processors.
  func problems(in chosen: [String], of files: [String], skippingBodies: Bool, scratch: URL) throws -> [Problem] {
    let shares = max(min(ProcessInfo.processInfo.activeProcessorCount, chosen.count / 4), 1)
    let host = try Self.hostLibraries(of: compiler, scratch: scratch)
    let common =
      [
        "-parse-as-library", "-suppress-warnings", "-diagnostic-style", "llvm", "-plugin-path",
        host + "/plugins",
      ]
      + ["-in-process-plugin-server-path", host + "/libSwiftInProcPluginServer.so"] + flags
      // Some errors, such as a missing return, are found only after the types have been checked.
      + (skippingBodies ? ["-typecheck", "-experimental-skip-all-function-bodies"] : ["-emit-sil"])
    let runs = try (0..<shares).map { share in
      let own = Set(stride(from: share, to: chosen.count, by: shares).map { chosen[$0] })
      // The lists can be too long for a command line.
      let list = scratch.appending(path: "arguments\(share).txt")
      let outputs = skippingBodies ? [] : own.flatMap { _ in ["-o", "/dev/null"] }
      let words = common + outputs + files.flatMap { own.contains($0) ? ["-primary-file", $0] : [$0] }
      try words.map { "\"" + $0.replacing("\\", with: "\\\\").replacing("\"", with: "\\\"") + "\"" }.joined(
        separator: "\n"
      ).write(to: list, atomically: false, encoding: .utf8)
      return try Run(compiler, ["-frontend", "@" + list.path], log: scratch.appending(path: "messages\(share).txt"))
    }
    return try runs.flatMap { run in
      let (said, hasSucceeded) = try run.finish()
      let problems = Self.problems(in: said)
      guard hasSucceeded || !problems.isEmpty else {
        throw Failure(description: "the compiler has failed:\n\(said.prefix(2000))")
      }
      return problems
    }
  }

  static func problems(in messages: String) -> [Problem] {
    var problems: [Problem] = []
    var crash: Place?
    for line in messages.utf8.split(separator: UInt8(ascii: "\n")).map({ String(decoding: $0, as: UTF8.self) }) {
      if line.contains("\tWhile "), let match = line.firstMatch(of: /(?:at |@|\[)([^:\[@]+\.swift):(\d+):(\d+)/) {
        crash = Place(match.1, match.2, match.3)
      }
      guard line.contains(": error: ") || line.contains(": note: protocol requires"),
        let match = line.wholeMatch(of: /(.+?):(\d+):(\d+): (error|note): (.*)/)
      else { continue }
      let place = Place(match.1, match.2, match.3)
      if match.4 == "error" {
        problems.append(Problem(place: place, message: String(match.5)))
      } else if !problems.isEmpty {
        problems[problems.count - 1].requirements.append(place)
      }
    }
    // Errors often are what makes it crash, and may be mended first.
    return problems.isEmpty
      ? crash.map { [Problem(place: $0, message: "the compiler crashes on this")] } ?? [] : problems
  }

  private nonisolated(unsafe) static var knownHostLibraries: String?

  /// Where the toolchain's macros are.
  private static func hostLibraries(of compiler: String, scratch: URL) throws -> String {
    if let knownHostLibraries { return knownHostLibraries }
    let (said, _) = try Run(compiler, ["-frontend", "-print-target-info"], log: scratch.appending(path: "target.json"))
      .finish()
    let found = (said.firstMatch(of: /"runtimeResourcePath": "(.*)"/)?.1 ?? "") + "/host"
    knownHostLibraries = String(found)
    return String(found)
  }
}

private struct Run {
  private let process = Process()
  private let log: URL

  init(_ program: String, _ arguments: [String], log: URL) throws {
    self.log = log
    try Data().write(to: log)
    let output = try FileHandle(forWritingTo: log)
    process.executableURL = URL(filePath: program)
    process.arguments = arguments
    process.standardOutput = output
    process.standardError = output
    try process.run()
  }

  func finish() throws -> (said: String, hasSucceeded: Bool) {
    process.waitUntilExit()
    return (String(decoding: try Data(contentsOf: log), as: UTF8.self), process.terminationStatus == 0)
  }
}

extension Place {
  fileprivate init(_ path: Substring, _ line: Substring, _ column: Substring) {
    self.init(path: String(path), line: Int(line) ?? 1, column: Int(column) ?? 1)
  }
}
