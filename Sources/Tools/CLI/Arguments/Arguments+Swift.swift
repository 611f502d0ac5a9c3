import FlipbookGoldens
import FlipbookPreviews
import FlipbookScene
import FlipbookSupport
import FlipbookSwiftScenes

/// The options for Swift files.
extension Option {
  static let preview = Option("--preview", "NAME", "Which preview of a Swift file; one with no name has a number")
  static let previews = Option("--previews", nil, "In a folder, take the Swift files that have previews too")
  static let sources = Option(
    "--sources", "PATH", "More Swift files to build, or a folder of them; may be repeated", repeats: true)
  static let size = Option("--size", "WxH", "A preview's canvas in points, in place of its own")
  static let tap = Option("--tap", "X,Y@T", "Tap a preview at this point and time; may be repeated", repeats: true)

  static let drag = Option(
    "--drag", "X,Y:X,Y@T:T", "Drag a finger between two points and two times; may be repeated", repeats: true)
  static let ofSwift = [preview, sources, size, tap, drag]
}

/// A scene file, or one preview of a Swift file.
struct SceneChoice {
  let path: String
  let options: Variation.Options

  var title: String { options.preview.map { "\(path) (--preview \($0))" } ?? path }
}

extension Arguments {
  /// Adds what the command line says of the Swift file at `path`. Other files beside Swift ones ignore that.
  func addSwiftOptions(for path: String, to options: inout Variation.Options) throws(FlipbookError) {
    _ = try read(.size, Spellings.size)
    _ = try Spellings.touches(taps: all(.tap), drags: all(.drag))
    guard Scene.isSwift(path) else {
      guard let option = Option.ofSwift.first(where: has),
        !operands.contains(where: { Scene.isSwift($0) || Files.isFolder($0) })
      else { return }
      throw .invalid("'\(option.name)' is for Swift files, and '\(path)' is not one")
    }
    if let missing = all(.sources).first(where: { !Files.exists($0) }) {
      throw .invalid("'--sources' takes a file or a folder, and there is none at '\(missing)'")
    }
    options.preview = self[.preview]
    options.size = self[.size]
    options.taps = all(.tap)
    options.drags = all(.drag)
    options.sources = all(.sources).map { Files.reference(to: $0, from: Files.folder(of: path)) }
  }

  /// The scene files among the operands, or in their folders.
  @MainActor func findScenes() throws(FlipbookError) -> [String] {
    let paths = try Scene.find(in: operands, root: self[.root], takesPreviews: has(.previews))
    SwiftHost.takeOver(for: paths)
    return paths
  }

  /// Each preview of a Swift file, unless one is picked; or else just the file.
  @MainActor func choices(in path: String) throws(FlipbookError) -> [SceneChoice] {
    let options = try playingOptions(for: path)
    guard Scene.isSwift(path) else { return [SceneChoice(path: path, options: options)] }
    return try options.forEachPreview(of: path, isTried: outlivesCrashes).map { SceneChoice(path: path, options: $0) }
  }
}

extension Variation.Options {
  /// For the Swift file at `path`.
  func request(for path: String) throws(FlipbookError) -> PreviewRequest {
    guard animation == nil, theme == nil, marker == nil, variables.isEmpty else {
      throw .invalid("'\(path)' is a Swift file, so it has no variables, markers, animations or themes to choose from")
    }
    var request = PreviewRequest(path: path)
    request.preview = preview
    request.sources = sources.map { Files.path($0, in: Files.folder(of: path)) }
    request.size = try size.map { text throws(FlipbookError) in try Spellings.size(text, for: Option.size.name) }
    request.touches = try Spellings.touches(taps: taps, drags: drags)
    return request
  }

  /// These options for each preview of a Swift file, or for the one that they pick. A plain preview needs no name.
  @MainActor func forEachPreview(of path: String, isTried: Bool) throws(FlipbookError) -> [Variation.Options] {
    let file = try SwiftFile(request(for: path), isTried: isTried)
    let previews = preview == nil ? file.previews : [try file.preview(named: preview)]
    return previews.map { preview in
      var options = self
      options.preview = preview.isPlain ? nil : preview.name
      return options
    }
  }
}

extension Spellings {
  fileprivate static func touches(taps: [String], drags: [String]) throws(FlipbookError) -> [Touch] {
    try taps.map { text throws(FlipbookError) in try tap(text, for: Option.tap.name) }
      + drags.map { text throws(FlipbookError) in try drag(text, for: Option.drag.name) }
  }
}
