import FlipbookCore
import FlipbookSupport

extension Scene {
  /// Whether only running the scene through tells its length, or all that is wrong with it.
  package var needsRehearsal: Bool {
    duration == nil || start > 0 || loader.changesCopies
      || cues.contains { if case .after = $0.start { true } else { false } }
  }

  /// Runs the whole scene on `stage` without drawing, and returns how many frames it has.
  package func rehearse(on stage: Stage) throws(FlipbookError) -> Int {
    guard let duration else {
      if loader.changesCopies { try checkCopies(on: stage, frames: nil) }
      try stage.advanceToRest()
      try checkStart(isBefore: stage.time + hold)
      return try stage.frameCount(lasting: stage.time + hold - start, includesEnd: true)
    }
    try checkStart(isBefore: duration)
    let count = try stage.frameCount(lasting: duration - start, includesEnd: false)
    if loader.changesCopies { try checkCopies(on: stage, frames: count) }
    try stage.advance(to: start + stage.time(ofFrame: count - 1))
    if endInFile != nil, start == 0, speed == 1 {
      for index in stage.script?.waitingSteps ?? [] { warnOfLateStep(cues[index], on: stage) }
    }
    return count
  }

  private func checkStart(isBefore end: Double) throws(FlipbookError) {
    guard start == 0 || start < end else {
      throw .invalid("'\(path)' ends at \(end.short) s, so nothing is left from \(start.short) s on")
    }
  }

  func warnOfLateStep(_ cue: Cue, on stage: Stage) {
    stage.timeline.note(
      .warning, nil, source: cue.location,
      "the step on line \(cue.location.line) comes after the last frame, so it never shows; make 'duration' longer, or leave that out"
    )
  }

  /// Counts the layers of each frame: of so many, or with `nil` until the stage is at rest.
  private func checkCopies(on stage: Stage, frames: Int?) throws(FlipbookError) {
    let timeline = stage.timeline
    try stage.advance(to: 0)
    for frame in 0..<(frames ?? Limits.frames) {
      let time = start + stage.time(ofFrame: frame)
      while let next = timeline.nextEventTime, next < time { try stage.advance(to: next) }
      let isAtRest = frames == nil && timeline.nextEventTime == nil
      if !isAtRest { try stage.advance(to: time) }
      try timeline.root?.checkLayerCount(at: stage.time)
      if isAtRest { return }
    }
  }
}
