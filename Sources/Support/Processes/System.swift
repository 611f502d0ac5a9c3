import Foundation

/// What Flipbook asks of the machine and the process, apart from files.
package enum System {
  package static var processorCount: Int { ProcessInfo.processInfo.activeProcessorCount }
  package static var environment: [String: String] { ProcessInfo.processInfo.environment }
  package static var processNumber: Int { Int(getpid()) }
  package static var temporaryFolder: String { NSTemporaryDirectory() }
  package static var programPath: String { Files.resolved("/proc/self/exe") }

  /// Of the process that started this one.
  package static var parentIdentity: String { identity(ofProcess: Int(getppid())) }

  /// Whether `identity` is a process's, and that has ended.
  package static func hasEnded(_ identity: String) -> Bool {
    guard let number = identity.wholeMatch(of: /(\d+)-(?:\d+|gone)/).flatMap({ Int($0.1) }) else { return false }
    return Self.identity(ofProcess: number) != identity
  }

  /// Tells a process from any other, even one that has had its number.
  private static func identity(ofProcess number: Int) -> String {
    let status = (try? String(contentsOfFile: "/proc/\(number)/stat", encoding: .utf8)) ?? ""
    // Its start time is the twentieth field after its name, which may hold spaces.
    let startTime = status.split(separator: ")").last?.split(separator: " ").dropFirst(19).first
    return "\(number)-\(startTime ?? "gone")"
  }

  package static func setEnvironment(_ name: String, to value: String) { setenv(name, value, 1) }

  package static func sleep(seconds: Double) { Thread.sleep(forTimeInterval: seconds) }
}
