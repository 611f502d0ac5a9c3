import FlipbookCore
import FlipbookGoldens
import FlipbookScene
import FlipbookSupport

/// Plays the files of a test, with the limits that the command line gives.
@MainActor struct CaseRunner {
  private let arguments: Arguments
  private let console: Console
  private let maxDelta: Int?
  private let maxPixels: Int?
  private let budget: Int?
  private var options = RenderOptions()

  init(_ arguments: Arguments, _ console: Console) throws(FlipbookError) {
    self.arguments = arguments
    self.console = console
    maxDelta = try arguments.read(.maxDelta, Spellings.level)
    maxPixels = try arguments.read(.maxPixels, Spellings.whole)
    budget = try arguments.read(.goldenSize, Spellings.fileSize)
    options.threads = try arguments.read(.threads, Spellings.whole)
  }

  func load(_ path: String, as variation: Variation) throws(FlipbookError) -> SceneSession {
    try SceneSession(path, arguments, console, appearance: variation.appearance, options: variation.options)
  }

  /// For a file that is not under test itself, so that its warnings do not count.
  func loadQuietly(_ path: String, as variation: Variation, root: String? = nil) throws(FlipbookError) -> SceneSession {
    let session = try SceneSession(
      path, arguments, .silent, appearance: variation.appearance, options: variation.options, root: root)
    session.isStrict = false
    return session
  }

  func fingerprint(of path: String) -> Fingerprint {
    (try? Fingerprint(loadQuietly(path, as: Variation()).makeStage())) ?? Fingerprint()
  }

  /// Completes `check` with what the scene says, and runs it.
  func run(_ check: GoldenCheck, on load: () throws(FlipbookError) -> SceneSession) -> Verdict {
    var check = check
    do {
      let session = try load()
      let scene = session.scene
      check.tolerance = Tolerance(
        maxDelta: maxDelta ?? scene.maxDelta ?? 0, maxPixels: maxPixels ?? scene.maxPixels ?? 0)
      check.budget = check.keepsAllPictures ? .max : budget ?? scene.goldenSize ?? check.budget
      check.markers = scene.markers.map(Marker.init)
      let prepared = try session.prepare(options)
      return check.run(prepared.stage, options: prepared.options)
    } catch {
      return check.verdict(.broken(error))
    }
  }
}
