import FlipbookCore
import FlipbookFrames
import FlipbookSupport

/// Writes a golden within a budget. Nothing replaces the old one until ``commit(_:of:header:)``.
///
/// The whole animation is written for as long as it may fit. Meanwhile a sample of the frames is kept, from which a
/// shorter one can be made.
final class Recorder: @unchecked Sendable {
  struct Plan {
    let path: String
    let budget: Int
    /// Whatever the budget.
    let keepsAllPictures: Bool
  }

  /// What a sidecar says that only the caller knows.
  struct Header {
    var scene: String?
    var options = Variation.Options()
    var markers: [Marker] = []
  }

  private let path: String
  private let format: FrameFormat
  private let budget: Int
  /// `nil` once it has outgrown the budget.
  private let whole: Guarded<APNGSink?>
  /// `nil` if every picture is kept, whatever the budget.
  private var abridger: Abridger?
  private var digests: [UInt32] = []
  private var valueLines = ""

  init(_ plan: Plan, format: FrameFormat) throws(FlipbookError) {
    path = plan.path
    self.format = format
    budget = plan.budget
    whole = Guarded(try APNGSink(format: format))
    abridger = plan.keepsAllPictures ? nil : Abridger(format: format)
  }

  /// As a sink does, it leaves for later only what must be done in order. That takes the frame's changed values.
  func encode(_ frame: Frame, after previous: Frame?, digest: UInt32)
    throws(FlipbookError) -> ([ValueLog.Change]) throws -> Void
  {
    let writePicture = try whole.withLock { $0 }?.encode(frame, after: previous)
    return { [self] changes in
      if digest != digests.last { try abridger?.add(frame) }
      digests.append(digest)
      for change in changes { valueLines += ValueLog.line(frame: frame.index, change) }
      guard let sink = whole.withLock({ $0 }) else { return }
      _ = try writePicture?()
      if abridger != nil, sink.size > budget { whole.withLock { $0 = nil } }
    }
  }

  /// The picture goes first. Should the sidecar not follow, the old one no longer matches it and is passed over.
  @MainActor func commit(_ summary: RenderSummary, of stage: Stage, header: Header) throws(FlipbookError)
    -> Verdict.Receipt
  {
    try Golden.checkPlace(path, by: stage.replacementRule)
    var sidecar = try makeSidecar(of: stage, header: header)
    let (picture, abridgement) = try fit(try wholePicture(summary), and: &sidecar)
    sidecar.picture = picture.withUnsafeBytes(Digest.of)
    let text = sidecar.bytes
    try Files.write(picture, creatingFolderFor: path, syncing: true)
    try Files.write(text, creatingFolderFor: Sidecar.path(for: path), syncing: true)
    return Verdict.Receipt(frames: digests.count, bytes: picture.count + text.count, abridgement: abridgement)
  }

  private func wholePicture(_ rendered: RenderSummary) throws(FlipbookError) -> [UInt8]? {
    guard let sink = whole.withLock({ $0 }) else { return nil }
    var summary = rendered
    try sink.finish(&summary)
    return try sink.bytes()
  }

  /// One with no values yet.
  @MainActor private func makeSidecar(of stage: Stage, header: Header) throws(FlipbookError) -> Sidecar {
    var sidecar = Sidecar(
      version: flipbookVersion, width: format.width, height: format.height, fps: format.fps, plays: format.plays)
    sidecar.appearance = stage.appearance
    sidecar.scene = header.scene
    sidecar.options = header.options
    sidecar.markers = header.markers
    sidecar.highlighter = stage.timeline.views.highlighter?()
    sidecar.fonts = stage.timeline.views.fonts.sorted()
    sidecar.fontFiles = try Sidecar.fontFiles(stage.timeline.views.fontFiles)
    sidecar.digests = digests
    return sidecar
  }

  /// Shares the budget between pictures and values. Values that are short stay plain, for a pull request to show.
  private func fit(_ whole: [UInt8]?, and sidecar: inout Sidecar) throws(FlipbookError) -> ([UInt8], String?) {
    let values = ValueLog(bytes: ArraySlice(valueLines.utf8))
    let plainRoom = budget - sidecar.bytes.count
    if let whole, whole.count + values.bytes.count <= plainRoom {
      sidecar.values = values
      return (whole, nil)
    }
    let room = plainRoom - "pictures 1000000\npacked 10000000000\n".utf8.count
    let valuesRoom = max(room / 2, room - (whole?.count ?? room))
    sidecar.values = values.bytes.count <= room / 16 ? values : values.abridged(toFit: valuesRoom)
    let picturesRoom = room - sidecar.values.bytes.count
    if let whole, whole.count <= picturesRoom { return (whole, nil) }
    guard let abridger else { return (whole ?? [], "with every picture, since it has a tolerance") }
    guard let abridged = try abridger.animation(of: digests.count, toFit: picturesRoom) else {
      throw .invalid(
        "the checksums of \(digests.count.counting("frame")) leave no room for a picture in a golden of "
          + "\(budget.asFileSize); give it a larger size")
    }
    sidecar.pictureCount = abridged.count
    let size = abridged.shrinkage == 1 ? "" : " at 1/\(abridged.shrinkage) of their size"
    return (abridged.file, "with \(abridged.count.counting("picture"))\(size)")
  }
}
