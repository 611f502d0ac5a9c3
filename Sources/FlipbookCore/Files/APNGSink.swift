import FlipbookPNG

/// Writes a lossless animated PNG. Each frame holds only the rectangle that changed, and repeats become a longer delay.
///
/// An opaque animation is smaller without an alpha channel, unless clear pixels can stand for enough of what did not
/// change. One header serves all frames, so both files are made and the smaller is kept.
package final class APNGSink: FrameSink, @unchecked Sendable {
  private struct Patch {
    let area: PixelRect
    /// Whether it is drawn over the frame before, with clear pixels where nothing changed.
    let blends: Bool
    let data: [UInt8]
  }

  package let bandForm = BandData.Form.pixels
  package let needsOrder = true
  private let file: AtomicFile
  private let format: FrameFormat
  /// One frame's time, as the fraction of 16-bit numbers that the format wants.
  private let frameTime: (numerator: Int, denominator: Int)
  private var previous: Frame?
  /// A patch is written once it is known how many frames it lasts.
  private var pending: (patch: Patch, withoutAlpha: Patch?, frames: Int)?
  private var patchCount = 0
  private var hasShortDelay = false
  /// The frames' chunks for the file without alpha, while that is still possible and worth making.
  private var chunksWithoutAlpha: [UInt8]? = []

  private static let mostBytesInMemory = 64 << 20

  package init(_ path: String, format: FrameFormat) throws(FlipbookError) {
    (file, self.format, frameTime) = (try AtomicFile(path), format, Self.fraction(near: 1 / format.fps))
    try file.contents.write(header(hasAlpha: true))
  }

  private func header(hasAlpha: Bool) -> [UInt8] {
    Chunk.signature + Chunk.header(width: format.width, height: format.height, hasAlpha: hasAlpha).bytes
      + Chunk("acTL", patchCount.bigEndianBytes() + (format.plays ?? 0).bigEndianBytes()).bytes
  }

  package func write(_ frame: Frame) throws(FlipbookError) -> Int {
    defer { previous = frame }
    let changed = previous.map(frame.changedArea) ?? PixelRect(width: frame.width, height: frame.height)
    if changed == nil, let frames = pending?.frames, (frames + 1) * frameTime.numerator <= 0xFFFF {
      pending?.frames += 1
    } else {
      try flush()
      if frame.hasAlpha { chunksWithoutAlpha = nil }
      let (patch, withoutAlpha) = try smallestPatches(of: frame, in: changed ?? PixelRect(width: 1, height: 1))
      pending = (patch, withoutAlpha, 1)
    }
    return 0
  }

  package func finish(_ summary: inout RenderSummary) throws(FlipbookError) {
    guard pending != nil else { throw .invalid("there are no frames to put in an animation") }
    try flush()
    if let chunks = chunksWithoutAlpha, header(hasAlpha: false).count + chunks.count < file.contents.size {
      try file.contents.removeAll()
      try file.contents.write(header(hasAlpha: false) + chunks)
    } else {
      try file.contents.overwrite(at: 0, with: header(hasAlpha: true))
    }
    try file.contents.write(Chunk("IEND", []).bytes)
    summary.bytes = file.contents.size
    try file.commit()
    if hasShortDelay, patchCount > 1 { summary.notices.append(RenderSummary.noticeOfShortFrames(in: "APNG")) }
  }

  private func flush() throws(FlipbookError) {
    guard let (patch, withoutAlpha, frames) = pending else { return }
    try file.contents.write(chunks(for: patch, lasting: frames))
    if let withoutAlpha { chunksWithoutAlpha? += chunks(for: withoutAlpha, lasting: frames) }
    if chunksWithoutAlpha?.count ?? 0 > min(2 * file.contents.size, Self.mostBytesInMemory) { chunksWithoutAlpha = nil }
    patchCount += 1
    hasShortDelay = hasShortDelay || 1000 * frames * frameTime.numerator / frameTime.denominator <= 10
  }

  private func chunks(for patch: Patch, lasting frames: Int) -> [UInt8] {
    let sequence = max(2 * patchCount - 1, 0)
    let place = [sequence, patch.area.width, patch.area.height, patch.area.left, patch.area.top].flatMap {
      $0.bigEndianBytes()
    }
    let delay = [frames * frameTime.numerator, frameTime.denominator].flatMap { $0.bigEndianBytes(2) }
    let data = patchCount == 0 ? Chunk("IDAT", patch.data) : Chunk("fdAT", (sequence + 1).bigEndianBytes() + patch.data)
    return Chunk("fcTL", place + delay + [0, patch.blends ? 1 : 0]).bytes + data.bytes
  }

  /// Flat drawings pack best unfiltered and gradients filtered, and only trying tells whether blending helps.
  private func smallestPatches(of frame: Frame, in area: PixelRect) throws(FlipbookError) -> (
    Patch, withoutAlpha: Patch?
  ) {
    let replacing = frame.pixels(in: area)
    let overlay = previous.flatMap { frame.overlay(on: $0, in: area) }
    defer { withExtendedLifetime((replacing, overlay)) {} }
    func patch(blends: Bool, filters: Bool, level: Int, hasAlpha: Bool = true) throws(FlipbookError) -> Patch {
      let rows = (blends ? overlay ?? replacing : replacing).rows
      let png = try LibPNG.encode(rows: rows, width: area.width, hasAlpha: hasAlpha, filters: filters, level: level)
      return Patch(
        area: area, blends: blends, data: ((try? Chunk.all(in: png)) ?? []).filter { $0.type == "IDAT" }.flatMap(\.body)
      )
    }
    let (trialLevel, level) = area.width * area.height <= 1 << 18 ? (5, 8) : (1, 6)
    var (best, filtersReplacement) = ((blends: false, filters: false, size: Int.max), false)
    for blends in overlay == nil ? [false] : [false, true] {
      for filters in [false, true] {
        let size = try patch(blends: blends, filters: filters, level: trialLevel).data.count
        if size < best.size { best = (blends, filters, size) }
      }
      if !blends { filtersReplacement = best.filters }
    }
    return try (
      patch(blends: best.blends, filters: best.filters, level: level),
      chunksWithoutAlpha == nil ? nil : patch(blends: false, filters: filtersReplacement, level: level, hasAlpha: false)
    )
  }

  /// The last convergent of `seconds` that fits.
  private static func fraction(near seconds: Double) -> (numerator: Int, denominator: Int) {
    var (rest, before, best) = (seconds.clamped(to: 1 / 65_535...65_535), (0, 1), (1, 0))
    while rest < 1e6 {
      let whole = Int(rest + 1e-9)
      let next = (whole * best.0 + before.0, whole * best.1 + before.1)
      guard max(next.0, next.1) <= 0xFFFF else { break }
      (before, best, rest) = (best, next, 1 / abs(rest - Double(whole)))
    }
    return best
  }
}
