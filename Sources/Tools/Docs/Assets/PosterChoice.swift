import FlipbookCore
import FlipbookGraphics
import FlipbookSupport
import Foundation

/// Finds the moment that stands for an animation, once for each appearance.
///
/// That is the end, or the middle of what ends as it began. Where that shows next to nothing, as after a burst, it is
/// the frame that shows the most.
@MainActor package final class PosterChoice {
  package init() {}

  private var times: [Appearance: Double] = [:]

  /// How many frames are looked through.
  private static let mostFrames = 60
  /// A frame shows next to nothing if another has this many times its detail.
  private static let emptyRatio = 10

  package func time(in appearance: Appearance, makeStage: (Appearance) throws -> Stage) throws -> Double {
    if let known = times[appearance] { return known }
    let (usual, end) = try Self.usualTime(on: makeStage(appearance))
    let stage = try makeStage(appearance)
    let start = stage.time
    let count = try stage.frameCount(lasting: end - start, includesEnd: false)
    let frames = stride(from: 0, to: count, by: (count + Self.mostFrames - 1) / Self.mostFrames)
    var details: [(time: Double, detail: Int)] = []
    for time in Set(frames.map { start + stage.time(ofFrame: $0) } + [usual]).sorted() {
      try stage.advance(to: time)
      details.append((time, try stage.image().cgImage?.detail ?? 0))
    }
    let usualDetail = details.first { $0.time == usual }?.detail ?? 0
    let fullest = details.max { $0.detail < $1.detail } ?? (usual, 0)
    let time = fullest.detail > Self.emptyRatio * usualDetail ? fullest.time : usual
    times[appearance] = time
    return time
  }

  private static func usualTime(on stage: Stage) throws(FlipbookError) -> (usual: Double, end: Double) {
    let start = stage.time
    let first = try stage.image().cgImage?.rgba
    if let duration = stage.duration {
      let lastFrame = try stage.time(ofFrame: stage.frameCount(lasting: duration, includesEnd: false) - 1)
      try stage.advance(by: stage.plays == 1 ? duration : lastFrame)
    } else {
      try stage.advanceToRest()
    }
    let endsAsItBegan = try stage.image().cgImage?.rgba == first
    return (endsAsItBegan ? (start + stage.time) / 2 : stage.time, stage.time)
  }
}

extension CGImage {
  /// How much there is to see: the sum of the steps between neighbouring pixels, over all channels.
  fileprivate var detail: Int {
    // Premultiplied, so that what has all but faded counts for little.
    let bytes = withExtendedLifetime(bitmap) { Array(UnsafeRawBufferPointer($0.pixels.contiguous)) }
    let rowLength = 4 * width
    return bytes.withUnsafeBufferPointer { bytes in
      var sum = 0
      for row in stride(from: 0, to: bytes.count, by: rowLength) {
        for index in row + 4..<row + rowLength { sum += abs(Int(bytes[index]) - Int(bytes[index - 4])) }
      }
      for index in rowLength..<bytes.count { sum += abs(Int(bytes[index]) - Int(bytes[index - rowLength])) }
      return sum
    }
  }
}
