import FlipbookCore
import FlipbookRenderTree
import FlipbookSupport

/// Finds out once whether an animation looks the same in both appearances.
///
/// The two stages run side by side. Frames are drawn only where their display lists differ, and the first whose pixels
/// differ ends it, so either answer costs far less than a render.
@MainActor final class Likeness {
  struct Verdict {
    let framesAreEqual: Bool
    let isOpaque: Bool
  }

  private var known: Verdict?

  func verdict(of makeStages: () throws -> (Stage, Stage)) throws -> Verdict {
    if let known { return known }
    let (light, dark) = try makeStages()
    let isOpaque = light.background.color(in: .light).alpha == 1
    let verdict = Verdict(framesAreEqual: try Self.haveEqualFrames(light, dark), isOpaque: isOpaque)
    known = verdict
    return verdict
  }

  private static func haveEqualFrames(_ a: Stage, _ b: Stage) throws -> Bool {
    guard a.duration == b.duration, a.hold == b.hold, a.fps == b.fps, a.plays == b.plays, a.time == b.time else {
      return false
    }
    let start = a.time
    let caches = (PaintCache(), PaintCache())
    for frame in 0..<(try a.duration.map { try a.frameCount(lasting: $0, includesEnd: false) } ?? Limits.frames) {
      for stage in [a, b] { try stage.advance(to: start + a.time(ofFrame: frame)) }
      let (one, other) = try (a.canvas(cache: caches.0), b.canvas(cache: caches.1))
      guard one == other || (one.width == other.width && one.image().rgba == other.image().rgba) else { return false }
      let rests = [a, b].map { a.duration == nil && $0.timeline.nextEventTime == nil }
      if rests.contains(true) { return !rests.contains(false) }
    }
    return true
  }
}
