import FlipbookFrames
import FlipbookGraphics
import FlipbookPNG
import FlipbookRaster
import FlipbookSupport

/// Makes an animation of as many of a render's pictures as fit in a size. Each shows until the next, so it lasts as long.
///
/// Pictures at their own size are exact, and serve a comparison. Where too few of those would fit to show the motion,
/// they are made smaller, and are only there to be seen.
struct Abridger {
  struct Animation {
    let file: [UInt8]
    /// Of its pictures.
    let count: Int
    /// What the sides are divided by.
    let shrinkage: Int
  }

  /// A frame as a PNG file. Its pieces are shared with the frames that have the same bands.
  private struct Still: Sendable {
    let index: Int
    let pieces: [Buffer<UInt8>]
    let hasAlpha: Bool
  }

  private enum Trial {
    case fits(Animation)
    /// With a guess at how many pictures would fit.
    case isTooLarge(guess: Int)
  }

  private let format: FrameFormat
  private var sample = EvenSample<Still>(leastCount: 16)
  private var last: Still?

  private static let sampleBytes = 64 << 20
  /// The start, the middle and the end.
  private static let leastExactPictures = 3
  private static let leastSmallPictures = 12
  private static let mostTrials = 6

  init(format: FrameFormat) { self.format = format }

  /// For a frame that differs from the one before.
  mutating func add(_ frame: Frame) throws(FlipbookError) {
    let still = Still(index: frame.index, pieces: try frame.png(), hasAlpha: frame.hasAlpha)
    last = still
    sample.offer { (still, still.pieces.reduce(0) { $0 + $1.count }) }
    sample.shrink(toFit: Self.sampleBytes)
  }

  /// `nil` if not even one pixel would fit.
  func animation(of frameCount: Int, toFit room: Int) throws(FlipbookError) -> Animation? {
    var stills = sample.elements
    if let last, last.index != stills.last?.index { stills.append(last) }
    func attempt(_ count: Int, shrinkage: Int) throws(FlipbookError) -> Trial {
      let chosen = (0..<count).map { stills[$0 * (stills.count - 1) / max(count - 1, 1)] }
      return try write(chosen, of: frameCount, shrinkage: shrinkage, room: room)
    }
    for shrinkage in sequence(first: 1, next: { $0 < max(format.width, format.height) ? 2 * $0 : nil }) where room > 0 {
      let least = min(shrinkage == 1 ? Self.leastExactPictures : Self.leastSmallPictures, stills.count)
      guard case .fits(var best) = try attempt(least, shrinkage: shrinkage) else { continue }
      var tooMany = stills.count + 1
      var guess = best.count * room / best.file.count
      for _ in 1..<Self.mostTrials where best.count + 1 < tooMany && best.file.count < room * 9 / 10 {
        let count = min(max(guess, best.count + 1), tooMany - 1)
        switch try attempt(count, shrinkage: shrinkage) {
        case .fits(let larger):
          best = larger
          guess = min(count * room / larger.file.count, (count + tooMany) / 2)
        case .isTooLarge(let fewer):
          tooMany = count
          guess = fewer > best.count ? fewer : (best.count + count) / 2
        }
      }
      return best
    }
    return nil
  }

  /// It gives up as soon as the file is larger than `room`.
  private func write(_ stills: [Still], of frameCount: Int, shrinkage: Int, room: Int)
    throws(FlipbookError) -> Trial
  {
    var small = format
    small.width = (format.width + shrinkage - 1) / shrinkage
    small.height = (format.height + shrinkage - 1) / shrinkage
    let sink = try APNGSink(format: small)
    let work = OrderedWork<Result<Encoded, FlipbookError>>(threads: format.threads)
    var written = 0
    func write(_ encoded: Result<Encoded, FlipbookError>) throws(FlipbookError) {
      let picture = try encoded.get()
      written += 1
      let end = written < stills.count ? stills[written].index : frameCount
      try FlipbookError.catching { _ = try picture.write() }
      for _ in picture.frame.index + 1..<end { try sink.writeRepeat(of: picture.frame) }
    }
    var previous: Frame?
    for still in stills {
      guard sink.size <= room else { return .isTooLarge(guess: written * 9 / 10) }
      let frame = try Self.frame(of: still, in: small, isShrunk: shrinkage > 1)
      let ready = work.add { [previous] in
        Result { () throws(FlipbookError) in Encoded(frame: frame, write: try sink.encode(frame, after: previous)) }
      }
      if let ready { try write(ready) }
      previous = frame
    }
    while let ready = work.next() { try write(ready) }
    var summary = RenderSummary(width: small.width, height: small.height)
    try sink.finish(&summary)
    guard summary.bytes <= room else { return .isTooLarge(guess: stills.count * room / summary.bytes) }
    return .fits(Animation(file: try sink.bytes(), count: stills.count, shrinkage: shrinkage))
  }

  /// It is made on one thread, and then used on another.
  private struct Encoded: @unchecked Sendable {
    let frame: Frame
    let write: FrameSink.Writing
  }

  private static func frame(of still: Still, in format: FrameFormat, isShrunk: Bool) throws(FlipbookError) -> Frame {
    let file = still.pieces.flatMap(\.elements)
    let pixels: PixelView
    do {
      if isShrunk {
        pixels = CGImage(try LibPNG.bitmap(file).averaged(width: format.width, height: format.height)).straightPixels
      } else {
        pixels = PixelView(area: PixelRect(width: format.width, height: format.height), cleared: false)
        try LibPNG.decode(file, into: pixels.contiguous)
      }
    } catch {
      throw .system(action: "keep a golden's pictures", reason: error.reason)
    }
    return Frame(index: still.index, pixels: pixels, hasAlpha: still.hasAlpha)
  }
}
