/// Writes a golden. Nothing replaces the old one until ``commit(_:scene:fonts:)``.
final class Recorder {
  private let path: String
  private let picture: APNGSink
  private var sidecar: Sidecar
  private var lastValues: [String: String] = [:]
  private var valueLines = ""

  init(_ path: String, format: FrameFormat) throws(FlipbookError) {
    try Files.makeFolder(Files.folder(of: path))
    (self.path, picture) = (path, try APNGSink(path, format: format))
    sidecar = Sidecar(width: format.width, height: format.height, fps: format.fps)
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
  func commit(_ summary: inout RenderSummary, scene: String?, fonts: [String]) throws(FlipbookError) {
    try picture.finish(&summary)
    (sidecar.picture, sidecar.scene, sidecar.fonts) = (try Files.digest(ofFile: path), scene, fonts)
    try Files.write(sidecar.text(values: valueLines).utf8, creatingFolderFor: Sidecar.path(for: path))
  }
}
