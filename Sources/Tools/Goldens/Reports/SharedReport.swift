import FlipbookSupport
import Foundation

/// One report for all the processes of a test run. `swift test` starts one for each framework, and with `--parallel` one
/// for each test. Each leaves its results in a folder that is named for their common parent, and makes the page from all.
package struct SharedReport: Sendable {
  private let folder: String
  private let run: String

  /// The reports that have results which their page lacks.
  private static let unfinished = Guarded<[String: SharedReport]>([:])
  private static let finishesAtExit = atexit {
    // The tests are over, so there is nobody to tell of a failure.
    for report in SharedReport.unfinished.withLock({ $0 }).values where Files.exists(report.resultsFolder) {
      _ = try? report.writePage()
    }
  }

  package init(folder: String, run: String = System.parentIdentity) {
    self.folder = folder
    self.run = run
  }

  private var allRunsFolder: String { Files.path(".results", in: folder) }
  private var resultsFolder: String { Files.path(run, in: allRunsFolder) }

  /// Returns the page's path after a failure. A pass reaches the page with the next failure, or when the process ends.
  package func add(_ verdict: Verdict, record: (Recording) -> String) throws(FlipbookError) -> String? {
    try Report.checkPlace(folder, for: [verdict.name], by: ReplacementRule())
    try Report.writePictures(of: verdict, to: folder)
    try Files.write(
      Report.result(verdict, record: record).utf8,
      creatingFolderFor: Files.path(verdict.name + ".json", in: resultsFolder))
    guard verdict.isGood else { return try writePage() }
    Self.unfinished.withLock { $0[folder] = self }
    _ = Self.finishesAtExit
    return nil
  }

  private func writePage() throws(FlipbookError) -> String {
    Self.unfinished.withLock { $0[folder] = nil }
    for earlier in try Files.names(in: allRunsFolder) where earlier != run && System.hasEnded(earlier) {
      Files.discardFolder(Files.path(earlier, in: allRunsFolder))
    }
    while true {
      let names = try Files.files(below: resultsFolder)
      let results = try names.map { name throws(FlipbookError) in
        String(decoding: try Files.read(Files.path(name, in: resultsFolder)), as: UTF8.self)
      }
      let page = try Report.writePage(results: results, to: folder)
      // Another process may have written a fuller page meanwhile, which this one has replaced.
      if try Files.files(below: resultsFolder) == names { return page }
    }
  }
}
