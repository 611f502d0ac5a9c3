/// Writes an animated GIF. Its one palette can be chosen only after the last frame, so the frames wait in a spool.
final class GIFSink: FrameSink, @unchecked Sendable {
  let bandForm = BandData.Form.pixels
  let needsOrder = true
  private let file: AtomicFile
  private let format: FrameFormat
  private let matte: Matte?
  private let length: Double?
  private let spool: PatchSpool
  private let census: ColorCensus
  private var previous: Frame?
  private var frameCount = 0
  private var hasLostAlpha = false

  private static let mostSeconds = 100_000_000

  /// `length` is how long the animation lasts, where that is not the frames' own time.
  init(_ path: String, format: FrameFormat, matte: Matte?, length: Double?) throws(FlipbookError) {
    (self.format, self.matte, self.length) = (format, matte, length)
    (file, spool) = try (AtomicFile(path), PatchSpool())
    census = ColorCensus(width: format.width, height: format.height)
  }

  func write(_ frame: Frame) throws(FlipbookError) -> Int {
    defer { (previous, frameCount) = (frame, frameCount + 1) }
    guard let area = previous.map(frame.changedArea) ?? PixelRect(width: frame.width, height: frame.height) else {
      return 0
    }
    let pixels = frame.pixels(in: area)
    pixels.update { $0 >> 24 == 255 ? $0 : opaqueOrClear($0) }
    census.add(pixels, frame: frameCount)
    try spool.add(pixels, frame: frameCount)
    return 0
  }

  func finish(_ summary: inout RenderSummary) throws(FlipbookError) {
    guard frameCount > 0 else { throw .invalid("there are no frames to put in an animation") }
    let length = length ?? Double(frameCount) / format.fps
    guard length <= Double(Self.mostSeconds) else {
      throw .overLimit("the GIF lasts too many seconds", limit: Self.mostSeconds)
    }
    let palette = Palette(census, frameCount: frameCount)
    let screen = try GIFScreen(file, format: format, palette: palette)
    let delays = GIFTiming.delays(startFrames: spool.entries.map(\.frame), fps: format.fps, length: length)
    var picture = [UInt8](repeating: 0, count: format.width * format.height)
    for (entry, delay) in zip(spool.entries, delays) {
      let (area, pixels) = (entry.area, try spool.pixels(of: entry))
      for y in area.top..<area.bottom {
        for x in area.left..<area.right {
          picture[y * format.width + x] = palette.index(of: pixels[x, y], x: x, y: y)
        }
      }
      if delay > 0 { try screen.show(picture, for: delay) }
    }
    try screen.close()
    summary.bytes = file.contents.size
    try file.commit()
    if hasLostAlpha {
      summary.notices.append(
        "a GIF has no partly clear pixels, so edges are hard; a matte or a background smooths them")
    }
  }

  private func opaqueOrClear(_ pixel: UInt32) -> UInt32 {
    guard pixel >> 24 != 0 else { return 0 }
    if let matte { return matte.behind(pixel) }
    hasLostAlpha = true
    return pixel >> 24 >= 128 ? pixel | 0xFF00_0000 : 0
  }
}
