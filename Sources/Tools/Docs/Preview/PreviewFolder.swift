import FlipbookCore
import FlipbookFrames
import FlipbookGraphics
import FlipbookScene
import FlipbookSupport
import Foundation

/// The files of a preview: a page, the frames, and a script with the state, which the page loads again and again.
///
/// A page that is opened as a file may not fetch its neighbours, but it may run them; so there is no server.
@MainActor package final class PreviewFolder {
  package let pagePath: String
  private let folder: String
  private let title: String
  /// The last animation that rendered in each appearance. They stay on the page under an error.
  private var animations: [Appearance: JSON] = [:]
  private var renders: [Appearance: Int] = [:]
  /// The one that the page opens with.
  private let appearance: Appearance

  private static let mostEvents = 2000

  package init(_ folder: String, title: String, appearance: Appearance, rule: ReplacementRule) throws(FlipbookError) {
    guard !folder.isEmpty else { throw .invalid(SinkFault.noName) }
    self.folder = folder
    self.title = title
    self.appearance = appearance
    pagePath = Files.path("index.html", in: folder)
    try checkPlace(by: rule)
    try Files.write(PreviewPage.html.utf8, creatingFolderFor: pagePath)
  }

  private func checkPlace(by rule: ReplacementRule) throws(FlipbookError) {
    try rule.check(pagePath, is: OutputKind("a preview", startingWith: PreviewPage.mark))
    try rule.check(statePath, is: OutputKind("a preview's script", startingWith: #"showState({"title": "#))
    for frames in Appearance.allCases.flatMap({ [framesFolder(turn: 0, $0), framesFolder(turn: 1, $0)] }) {
      try rule.check(layersPath(frames), is: OutputKind("a preview's script", startingWith: #"showLayers(""#))
      let refusals = try FrameFolder(Files.path(frames, in: folder)).refusals(by: rule)
      if let first = refusals.min(by: { $0.key < $1.key }) { throw first.value }
    }
  }

  private var statePath: String { Files.path("state.js", in: folder) }

  private func layersPath(_ frames: String) -> String { Files.path("\(frames)/layers.js", in: folder) }

  /// Two folders take turns, so the frames on the page stay whole while the next are written.
  private func framesFolder(turn: Int, _ look: Appearance) -> String {
    "frames-\(turn % 2)" + (look == appearance ? "" : "-\(look)")
  }

  /// Renders `stage`, which should be recording its events, and tells the page. Returns how many frames there are.
  @discardableResult package func show(_ stage: Stage, options: RenderOptions) throws(FlipbookError) -> Int {
    let frames = framesFolder(turn: renders[stage.appearance, default: 0], stage.appearance)
    let id = UUID().uuidString
    let log = LayerLog()
    var options = options
    options.progress = { done, _ in log.add(stage, frame: done - 1) }
    let summary = try stage.renderFrames(to: Files.path(frames, in: folder), options: options)
    // The layers have a file of their own, since the state is read four times a second.
    let script = "showLayers(\(id.quotedForJSON), \(log.json.text()));\n"
    try Files.write(script.utf8, creatingFolderFor: layersPath(frames))
    let events = stage.events.prefix(Self.mostEvents).map { event in
      JSON.members([
        "time": .number(event.time), "kind": .string(event.kind.rawValue), "message": .string(event.message),
        "hint": stage.hint(for: event).map(JSON.string) ?? .null,
        "line": event.source.map { .string("\(Files.name(of: $0.file)):\($0.line)") } ?? .null,
      ])
    }
    animations[stage.appearance] = .members([
      "id": .string(id), "folder": .string(frames), "count": .whole(summary.frames),
      "fps": .number(stage.fps), "width": .whole(summary.width), "height": .whole(summary.height),
      "scale": .number(stage.scale.native), "events": .list(events),
      "moreEvents": .whole(stage.events.count - events.count),
    ])
    renders[stage.appearance, default: 0] += 1
    try publish(error: nil)
    return summary.frames
  }

  package func show(error: String) throws(FlipbookError) { try publish(error: error) }

  private func publish(error: String?) throws(FlipbookError) {
    let state = JSON.members([
      "title": .string(title), "error": error.map(JSON.string) ?? .null, "appearance": .string("\(appearance)"),
      "animations": .object(Appearance.allCases.map { ("\($0)", animations[$0] ?? .null) }),
    ])
    try Files.write("showState(\(state.text()));\n".utf8, creatingFolderFor: statePath)
  }
}
