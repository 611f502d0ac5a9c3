import FlipbookAnimation
import FlipbookCore
import FlipbookGraphics
import FlipbookPreviews
import FlipbookScene
import FlipbookSupport

/// A Swift file that has been compiled, with its previews.
@MainActor package struct SwiftFile {
  /// There is at least one.
  package let previews: [Preview]
  private let request: PreviewRequest
  private let module: CompiledModule
  private let inputs: [String]
  private let isTried: Bool

  /// By the module, and then by the file. Listing them takes a copy of the module.
  private static var listings: [BuildCache.Key: [String: [Preview]]] = [:]

  /// With `isTried`, a crash or a hang of the user's code is an error like any other, and does not end the command.
  /// `onInput` hears of each file that is read, even if the source then turns out to have a mistake.
  package init(_ request: PreviewRequest, isTried: Bool, onInput: (String) -> Void = { _ in }) throws(FlipbookError) {
    let set = try SourceSet(request.path, with: request.sources)
    inputs = set.inputs()
    inputs.forEach(onInput)
    try SwiftHost.checkIsRunning()
    try Watchdog.checkSettings()
    module = try Compiler().compile(set)
    previews = try Self.previews(of: set, in: module, request: request, isTried: isTried)
    guard !previews.isEmpty else {
      throw .invalid("'\(request.path)' has no #Preview or PreviewProvider; add one, as in '#Preview { MyView() }'")
    }
    self.request = request
    self.isTried = isTried
  }

  private static func previews(of set: SourceSet, in module: CompiledModule, request: PreviewRequest, isTried: Bool)
    throws(FlipbookError) -> [Preview]
  {
    if let known = listings[module.key]?[set.file] { return known }
    if isTried {
      var listing = PreviewRequest(path: request.path)
      listing.sources = request.sources
      listing.onlyLists = true
      try Trial.run(listing, of: module)
    }
    let start = SceneLocation(file: set.file, line: 1, column: 1)
    let previews = try Watchdog.watch(Watchdog.Subject(place: start, title: "a PreviewProvider")) {
      () throws(FlipbookError) in try module.load { _ in }.previews(in: set.file)
    }
    listings[module.key, default: [:]][set.file] = previews
    return previews
  }

  package func preview(named name: String?) throws(FlipbookError) -> Preview {
    guard let name else { return previews[0] }
    guard let preview = previews.first(where: { $0.name == name }) else {
      let names = previews.map { "'\($0.name)'" }.joined(separator: ", ")
      throw .invalid("'\(request.path)' has no preview '\(name)'; it has \(names)")
    }
    return preview
  }

  /// The preview that was asked for.
  package func scene() throws(FlipbookError) -> Scene {
    let preview = try preview(named: request.preview)
    if isTried { try Trial.run(request, of: module) }
    let subject = Watchdog.Subject(
      place: preview.location, title: preview.isPlain ? "the preview" : "the preview '\(preview.name)'")
    let show = { [module] (stage: Stage) throws(FlipbookError) -> PreviewContent in
      stage.supervisor = PreviewSupervisor(subject)
      let copy = try module.load { stage.timeline.warn($0) }
      return try stage.supervised { () throws(FlipbookError) in try preview.show(from: copy, on: stage) }
    }
    var shown = ShownPreview(preview, show: show)
    shown.isPicked = request.preview != nil
    shown.touches = request.touches
    shown.inputs = inputs
    shown.warnings = module.warnings.map { ($0.place, $0.text) }
    return try Scene(shown, path: request.path, size: request.size, appearance: request.isDark ? .dark : .light)
  }
}
