import FlipbookPNG

/// Compares frames with a golden's as they are rendered. While their checksums agree, it decodes nothing.
final class Comparison {
  private let golden: Golden
  private let tolerance: Tolerance
  private var digests: [UInt32] = []
  private var failing: [Difference.FrameError] = []
  private var album: Album
  private var values: ValueComparison?

  /// How many frames a report shows before the first failing one.
  private static let leadIn = 20

  init(with golden: Golden, tolerance: Tolerance, keepsManyPictures: Bool) {
    self.golden = golden
    self.tolerance = tolerance
    album = Album(isForReport: keepsManyPictures)
  }

  func add(_ frame: Frame, digest: UInt32, values snapshot: ValueSnapshot) throws(FlipbookError) {
    digests.append(digest)
    let index = frame.index
    let isComparable = index < golden.frameCount && frame.width == golden.width && frame.height == golden.height
    var error: (summary: Difference.FrameError, picture: [UInt32])?
    if isComparable, golden.trustedDigest(ofFrame: index) != digest {
      error = compare(frame, with: try golden.pixels(ofFrame: index))
    }
    if let error {
      if failing.isEmpty { values = golden.sidecar.map { ValueComparison(changes: $0.changes, from: index) } }
      failing.append(error.summary)
    }
    if index < golden.frameCount { values?.add(snapshot, forFrame: index) }

    let pixels = error?.summary.pixels ?? 0
    guard error != nil || !isComparable || !album.isEmpty, album.wants(frame: index, differing: pixels) else { return }
    let actual = try withExtendedLifetime(frame) { () throws(FlipbookError) in
      try LibPNG.encode(rows: frame.rows, width: frame.width, hasAlpha: true, level: 6)
    }
    let expected =
      index >= golden.frameCount
      ? nil : golden.trustedDigest(ofFrame: index) == digest ? actual : try goldenPicture(index)
    var kept = Difference.Pictures(index: index, expected: expected, actual: actual)
    if let picture = error?.picture {
      if failing.count == 1 { kept.difference = try png(picture) }
      // Only the marks are not grey.
      if album.isForReport { kept.marks = try png(picture.map { $0 & 255 == $0 >> 8 & 255 ? 0 : $0 }) }
    }
    album.add(kept, differing: pixels)
  }

  /// `nil` if the render matches.
  @MainActor func difference(from summary: RenderSummary, of stage: Stage, start: Double) throws(FlipbookError)
    -> Difference?
  {
    let diagnosis = Diagnosis(
      golden: golden, stage: stage, summary: summary, digests: digests, hasFailingFrames: !failing.isEmpty,
      valueCauses: values?.causes)
    let causes = try diagnosis.causes()
    guard !causes.isEmpty || !failing.isEmpty else { return nil }
    try addUnrenderedPictures(after: summary.frames)
    return Difference(
      fps: stage.fps, start: start, frameCount: summary.frames, failing: failing, causes: causes,
      version: golden.version, series: values?.series ?? [], pictures: album.pictures)
  }

  /// Also gives the difference as a picture: the frame faded, with what differs in red, stronger where it differs more.
  private func compare(_ frame: Frame, with expected: [UInt32]) -> (summary: Difference.FrameError, picture: [UInt32])?
  {
    let golden = PixelView(Buffer(expected), area: PixelRect(width: frame.width, height: frame.height))
    let rows = frame.views.flatMap { view in (view.area.top..<view.area.bottom).map { (y: $0, view: view) } }
    guard !rows.allSatisfy({ $1.hasSameRow($0, as: golden) }) else { return nil }
    var (count, largest, picture) = (0, 0, expected)
    for (y, view) in rows {
      for x in 0..<frame.width {
        let (a, b) = (view[x, y], golden[x, y])
        // A pixel with no alpha has no colour, whatever another tool stored there.
        let delta =
          a == b || (a | b) >> 24 == 0
          ? 0 : stride(from: 0, to: 32, by: 8).reduce(0) { max($0, abs(Int(a >> $1 & 255) - Int(b >> $1 & 255))) }
        if delta > tolerance.maxDelta { (count, largest) = (count + 1, max(largest, delta)) }
        let grey = 255 - (255 - (a >> 8 & 255)) * (a >> 24) / 1275
        picture[y * frame.width + x] =
          delta > tolerance.maxDelta
          ? 0xFF00_00FF | UInt32(max(120 - 4 * delta, 0)) * 0x01_0100 : 0xFF00_0000 | grey * 0x01_0101
      }
    }
    return count > tolerance.maxPixels
      ? (Difference.FrameError(index: frame.index, pixels: count, largest: largest), picture) : nil
  }

  /// The frames that only the golden has, and those before the failure, where both sides are the golden's.
  private func addUnrenderedPictures(after count: Int) throws(FlipbookError) {
    for index in stride(from: count, to: golden.frameCount, by: 1) where album.wants(frame: index, differing: 0) {
      album.add(Difference.Pictures(index: index, expected: try goldenPicture(index), actual: nil), differing: 0)
    }
    guard let first = album.pictures.first?.index else { return }
    for index in max(first - Self.leadIn, 0)..<min(first, golden.frameCount)
    where album.wants(frame: index, differing: 0) {
      let picture = try goldenPicture(index)
      album.add(Difference.Pictures(index: index, expected: picture, actual: picture), differing: 0)
    }
  }

  private func goldenPicture(_ index: Int) throws(FlipbookError) -> [UInt8] { try png(golden.pixels(ofFrame: index)) }

  private func png(_ pixels: [UInt32]) throws(FlipbookError) -> [UInt8] {
    let stored = PixelView(Buffer(pixels), area: PixelRect(width: golden.width, height: golden.height))
    defer { withExtendedLifetime(stored) {} }
    return try LibPNG.encode(
      rows: stored.rows, width: golden.width,
      hasAlpha: true, level: 6)
  }
}
