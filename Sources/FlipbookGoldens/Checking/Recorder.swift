/// Writes a golden. Nothing replaces the old one until ``commit(_:of:scene:)``.
final class Recorder {
  private let path: String
  private let picture: APNGSink
  private var sidecar: Sidecar
  private var lastSnapshot: ValueSnapshot?
  private var valueLines = ""

  init(_ path: String, format: FrameFormat) throws(FlipbookError) {
    try Files.makeFolder(Files.folder(of: path))
    (self.path, picture) = (path, try APNGSink(path, format: format))
    sidecar = Sidecar(
      version: flipbookVersion, width: format.width, height: format.height, fps: format.fps, plays: format.plays)
  }

  /// As a sink does, it leaves for later only what must be done in order.
  func encode(_ frame: Frame, after previous: Frame?, digest: UInt32, values snapshot: ValueSnapshot)
    throws(FlipbookError)
    -> FrameSink.Writing
  {
    let writePicture = try picture.encode(frame, after: previous)
    return { [self] in
      sidecar.digests.append(digest)
      for (key, value) in snapshot.changes(since: lastSnapshot) { valueLines += "\(frame.index) \(key) \(value)\n" }
      lastSnapshot = snapshot
      return try writePicture()
    }
  }

  /// The picture goes first. Should the sidecar not follow, the old one no longer matches it and is passed over.
  @MainActor func commit(_ summary: inout RenderSummary, of stage: Stage, scene: String?) throws(FlipbookError) {
    sidecar.appearance = stage.appearance
    sidecar.scene = scene
    sidecar.fonts = stage.timeline.fonts.sorted()
    sidecar.fontFiles = try Sidecar.fontFiles(stage.timeline.fontFiles)
    sidecar.values = ArraySlice(valueLines.utf8)
    try picture.finish(&summary)
    sidecar.picture = try Digest.of(file: path)
    try Files.write(sidecar.bytes, creatingFolderFor: Sidecar.path(for: path), syncing: true)
  }
}
