/// Writes a golden. Nothing replaces the old one until ``commit(_:of:scene:)``.
final class Recorder {
  private let path: String
  private let picture: APNGSink
  private var sidecar: Sidecar
  private var lastValues: [String: String] = [:]
  private var valueLines = ""

  init(_ path: String, format: FrameFormat) throws(FlipbookError) {
    try Files.makeFolder(Files.folder(of: path))
    (self.path, picture) = (path, try APNGSink(path, format: format))
    sidecar = Sidecar(
      revision: Correction.revision, width: format.width, height: format.height, fps: format.fps, plays: format.plays)
  }

  func add(_ frame: Frame, digest: UInt32, values snapshot: ValueSnapshot) throws(FlipbookError) {
    _ = try picture.write(frame)
    sidecar.digests.append(digest)
    let values = snapshot.spelledOut
    for key in Set(values.keys).union(lastValues.keys).filter({ values[$0] != lastValues[$0] }).sorted() {
      valueLines += "\(frame.index) \(key) \(values[key] ?? ValueSnapshot.implied(for: key))\n"
    }
    lastValues = values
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
