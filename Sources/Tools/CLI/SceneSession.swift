import FlipbookAnimation
import FlipbookCore
import FlipbookDocs
import FlipbookGoldens
import FlipbookGraphics
import FlipbookScene
import FlipbookSupport
import FlipbookSwiftScenes

/// A scene as the command line has adjusted it, whose warnings are printed once however often it is run.
@MainActor final class SceneSession {
  let scene: Scene
  let playback: Playback
  let recoloring: Recoloring?
  private let console: Console
  var isStrict: Bool
  private var warnings: Set<String> = []
  private var repeats = RepeatedWarnings()
  private var fatalCount = 0
  /// Off where the command shows warnings in its own way.
  var printsWarnings = true

  /// `options` take the place of those on the command line, and `root` of its `--root`.
  init(
    _ path: String, _ arguments: Arguments, _ console: Console, appearance: Appearance? = nil,
    options: Variation.Options? = nil, root: String? = nil, onInput: @escaping (String) -> Void = { _ in }
  ) throws(FlipbookError) {
    self.console = console
    console.sayHeldBack()
    isStrict = arguments.has(.strict)
    let look: Appearance =
      if let appearance { appearance } else { try arguments.read(.appearance, Spellings.option) ?? .light }
    let options = if let options { options } else { try arguments.playingOptions(for: path) }
    let fps = try arguments.read(.fps, Spellings.positive)
    playback = try Playback(arguments)
    recoloring = playback.recoloring(in: look)
    if Scene.isSwift(path) {
      guard recoloring == nil else {
        throw .invalid("'--recolor' is for scenes, Lottie files and SVG files, and '\(path)' is a Swift file")
      }
      var request = try options.request(for: path)
      request.isDark = look == .dark
      request.fps = fps
      request.duration = playback.end
      scene = try SwiftFile(request, isTried: arguments.outlivesCrashes, onInput: onInput).scene()
    } else {
      var vars = Scene.Overrides(options.variables) { "--var \($0)=\($1.count > 40 ? $1.prefix(40) + "…" : $1[...])" }
      vars.recoloring = recoloring
      vars.marker = options.marker
      vars.animation = options.animation
      vars.theme = options.theme
      vars.root = if let root { root } else { try arguments.root() }
      scene = try Scene.load(path, vars: vars, appearance: look, onInput: onInput)
    }
    scene.fps = fps ?? scene.fps
    scene.scale = try arguments.read(.scale, Spellings.positive) ?? scene.scale
    playback.apply(to: scene)
    scene.background = try arguments.read(.background, Spellings.color) ?? scene.background
  }

  func makeStage(recording: Bool = false, needsLength: Bool = true) throws(FlipbookError) -> Stage {
    try scene.makeStage(needsLength: needsLength) { stage in
      stage.recordsEvents = recording
      stage.onWarning = { [self] in receive($0) }
    }
  }

  /// Throws unless the file at `path` may be replaced. `isNamed` says that the user gave that name.
  func checkPlace(of path: String, isNamed: Bool) throws(FlipbookError) {
    guard Files.isPlain(path) else { return }
    // A picture that Flipbook wrote may be made for another scene to show. Any other is not to be lost by a slip.
    let isForeign = OutputKind.picture.isForeign(path)
    let rule = ReplacementRule(
      sparing: self.scene.inputFiles + (isForeign ? self.scene.inputsOfNeighbors(naming: path) : []))
    if isNamed { try rule.check(named: path) } else { try rule.check(path, is: .picture) }
  }

  /// Leaves out the warnings that another run of the scene has printed.
  func continueWarnings(of other: SceneSession) { warnings = other.warnings }

  private func line(for warning: StageEvent) -> String {
    "\(warning.source?.description ?? scene.path): \(isStrict ? "error" : "warning"): \(warning.message)"
  }

  private func receive(_ warning: StageEvent) {
    guard warnings.insert(line(for: warning)).inserted else { return }
    if isStrict { fatalCount += 1 }
    guard printsWarnings || isStrict else { return }
    guard repeats.count(warning) > RepeatedWarnings.shown else { return console.say(line(for: warning)) }
    console.heldBack = { [self] in
      repeats.takeLeftOut().map { example, others in
        line(for: example) + (others > 0 ? " (and \(others.grouped) more like it, which 'flipbook explain' lists)" : "")
      }
    }
  }

  /// Runs the scene without drawing, and returns how many frames it has.
  @discardableResult func rehearse() throws(FlipbookError) -> Int {
    let count = try scene.rehearse(on: makeStage())
    try checkStrictness()
    return count
  }

  /// A fresh stage, and `options` with its number of frames. What would stop the render is found before it starts.
  func prepare(_ options: RenderOptions = RenderOptions()) throws(FlipbookError) -> (
    stage: Stage, options: RenderOptions
  ) {
    var options = options
    if options.time == nil, scene.needsRehearsal || isStrict { options.frameCount = try rehearse() }
    let stage = try makeStage(needsLength: options.time == nil)
    if let time = options.time ?? (scene.start > 0 ? scene.start : nil) { try stage.advance(to: time) }
    try checkStrictness()
    return (stage, options)
  }

  /// The moment that stands for the scene, as on a poster.
  func posterTime() throws(FlipbookError) -> Double {
    guard try rehearse() > 1 else { return 0 }
    return try FlipbookError.catching { try PosterChoice().time(in: scene.appearance) { _ in try makeStage() } }
  }

  func checkStrictness() throws(FlipbookError) {
    console.sayHeldBack()
    if fatalCount > 0 {
      throw .invalid("--strict makes \(fatalCount.counting("warning")) in '\(scene.path)' fatal")
    }
  }
}
