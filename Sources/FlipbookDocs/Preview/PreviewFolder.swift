/// The files of a preview: a page, the frames, and a script with the state, which the page loads again and again.
///
/// A page that is opened as a file may not fetch its neighbours, but it may run them; so there is no server.
@MainActor package final class PreviewFolder {
  package let pagePath: String
  private let folder: String
  private let title: String
  /// The last animation that rendered. It stays on the page under an error.
  private var animation = JSON.null
  private var renders = 0

  private static let mostEvents = 2000

  package init(_ folder: String, title: String) throws(FlipbookError) {
    guard !folder.isEmpty else { throw .invalid("the output's name is empty") }
    (self.folder, self.title, pagePath) = (folder, title, Files.path("index.html", in: folder))
    if Files.isPlain(pagePath), !String(decoding: try Files.read(pagePath), as: UTF8.self).contains(PreviewPage.mark) {
      throw .invalid("'\(pagePath)' is not a preview, and would be replaced; choose another folder")
    }
    try Files.write(PreviewPage.html.utf8, creatingFolderFor: pagePath)
  }

  /// Renders `stage`, which should be recording its events, and tells the page. Returns how many frames there are.
  @discardableResult package func show(_ stage: Stage, options: RenderOptions) throws(FlipbookError) -> Int {
    // Two folders take turns, so the frames on the page stay whole while the next are written.
    let frames = "frames-\(renders % 2)"
    let summary = try stage.renderFrames(to: Files.path(frames, in: folder), options: options)
    let events = stage.events.prefix(Self.mostEvents).map { event in
      JSON.members([
        "time": .number(event.time), "kind": .string(event.kind.rawValue), "message": .string(event.message),
        "line": event.source.map { .whole($0.line) } ?? .null,
      ])
    }
    animation = .members([
      "id": .string(UUID().uuidString), "folder": .string(frames), "count": .whole(summary.frames),
      "fps": .number(stage.fps), "width": .whole(summary.width), "height": .whole(summary.height),
      "scale": .number(stage.scale.native), "events": .list(events),
      "moreEvents": .whole(stage.events.count - events.count),
    ])
    renders += 1
    try publish(error: nil)
    return summary.frames
  }

  package func show(error: String) throws(FlipbookError) { try publish(error: error) }

  private func publish(error: String?) throws(FlipbookError) {
    let state = JSON.members([
      "title": .string(title), "error": error.map(JSON.string) ?? .null, "animation": animation,
    ])
    try Files.write("showState(\(state.text()));\n".utf8, creatingFolderFor: Files.path("state.js", in: folder))
  }
}
