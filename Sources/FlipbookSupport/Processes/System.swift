/// What Flipbook asks of the machine and the process, apart from files.
package enum System {
  package static var processorCount: Int { ProcessInfo.processInfo.activeProcessorCount }
  package static var environment: [String: String] { ProcessInfo.processInfo.environment }
  package static var processNumber: Int { Int(getpid()) }
  package static var temporaryFolder: String { NSTemporaryDirectory() }

  package static func sleep(seconds: Double) { Thread.sleep(forTimeInterval: seconds) }
}
