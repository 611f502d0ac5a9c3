import FlipbookCore
import FlipbookFrames
import FlipbookScene
import FlipbookSupport
import FlipbookSwiftScenes
import Foundation

/// A run of `flipbook render` over several files, or folders of them. One that fails does not stop the rest.
@MainActor struct RenderBatch {
  private var job: RenderJob
  private let arguments: Arguments
  private let console: Console
  private let folder: String
  /// By each output, the scene that has made it.
  private var owners: [String: String] = [:]
  private var colors = UnmatchedColors()
  private var bytes = 0
  private var failures: [Status] = []

  init(_ job: RenderJob, _ arguments: Arguments, _ console: Console) throws(FlipbookError) {
    self.job = job
    self.arguments = arguments
    self.console = console
    guard let folder = arguments[.renderOutput] else {
      throw .invalid("several files are rendered into a folder; name it with '-o'")
    }
    self.folder = folder
    guard !folder.isEmpty, folder != "-", !Files.isPlain(folder), !Self.namesAFile(folder) else {
      throw .invalid(
        "several files are rendered into a folder, and '\(folder)' is not one; '--format' picks their kind")
    }
  }

  static func namesAFile(_ path: String) -> Bool {
    !Files.isFolder(path) && RenderFormat.allCases.contains { $0 != .frames && path.lowercased().hasSuffix($0.ending) }
  }

  mutating func run() throws(FlipbookError) -> Status {
    var stopwatch = Stopwatch()
    // A mistake in an option would be told once for each file.
    _ = try Playback(arguments)
    let files = try findFiles()
    for (index, file) in files.enumerated() {
      if !arguments.has(.quiet) {
        job.options.progress = { [console] _, _ in console.showProgress(index, of: files.count, "files") }
      }
      do {
        for choice in try arguments.choices(in: file.path) { render(choice, below: Files.folder(of: file.below)) }
      } catch {
        failures.append(console.report(error, in: file.path))
      }
    }
    try colors.warnOfUnused(arguments, console)
    if !arguments.has(.quiet) || !failures.isEmpty {
      let failed = failures.isEmpty ? "" : "; \(failures.count.grouped) failed"
      let seconds = String(format: "%.2f", stopwatch.lap())
      console.say(
        "Rendered \(owners.count.counting("file")) to \(folder) (\(bytes.asFileSize)) in \(seconds) s\(failed)")
    }
    return failures.max() ?? .done
  }

  private mutating func findFiles() throws(FlipbookError) -> [FoundFile] {
    for path in arguments.operands where !Files.exists(path) {
      failures.append(console.report(.badFile(path: path, reason: "there is no such file or folder")))
    }
    let paths = arguments.operands.filter(Files.exists)
    let found = try Scene.findFiles(in: paths, root: arguments.root(), takesPreviews: arguments.has(.previews))
    let files = found.filter { !$0.isPart }
    try Scene.requireScenes(in: paths, among: files.map(\.path))
    SwiftHost.takeOver(for: files.map(\.path))
    return files
  }

  private mutating func render(_ choice: SceneChoice, below subfolder: String) {
    do throws(FlipbookError) {
      let session = try SceneSession(choice.path, arguments, console, options: choice.options)
      colors.add(session)
      let name = session.scene.name + (job.format ?? .frames).ending
      let output = Files.path(subfolder == "." ? name : Files.path(name, in: subfolder), in: folder)
      if let other = owners[output] { throw .invalid("'\(other)' has made '\(output)' already; rename one of the two") }
      let summary = try job.render(session, to: output, isNamed: false)
      owners[output] = choice.title
      bytes += summary.bytes
      for notice in summary.notices where !arguments.has(.quiet) { console.say("\(choice.title): note: \(notice)") }
    } catch {
      failures.append(console.report(error, in: choice.path))
    }
  }
}
