import FlipbookSupport
import Foundation

extension Stage {
  /// Commits, runs everything that is due up to `time`, and leaves the clock there. It draws nothing.
  public func advance(to time: TimeInterval) throws(FlipbookError) { try timeline.advance(to: time) }

  /// Moves the clock on by `interval`.
  public func advance(by interval: TimeInterval) throws(FlipbookError) { try advance(to: time + interval) }

  /// Moves the clock on until nothing moves and nothing is due. Throws if that never happens.
  public func advanceToRest() throws(FlipbookError) {
    var wait = RestWait(self)
    defer { wait.end() }
    try advance(to: time)
    while let next = try wait.nextTime() { try advance(to: next) }
  }

  /// Does what ``advance(to:)`` does, and lets the tasks that were started on the stage run and sleep on its clock.
  public func play(to time: TimeInterval) async throws(FlipbookError) { try await timeline.play(to: time) }

  /// Plays on for `interval`.
  public func play(for interval: TimeInterval) async throws(FlipbookError) { try await play(to: time + interval) }

  /// Plays on until nothing moves and nothing is due. Throws if that never happens.
  public func playToRest() async throws(FlipbookError) {
    var wait = RestWait(self)
    defer { wait.end() }
    try await play(to: time)
    while let next = try wait.nextTime() { try await play(to: next) }
  }

  var tooManyFrames: FlipbookError {
    .overLimit(
      "\(timeline.someAnimation ?? "the timeline") goes on for too many frames; give a duration", limit: Limits.frames)
  }

  /// Throws if something still moves although no event is due.
  func checkRests() throws(FlipbookError) {
    if let endless = timeline.endlessAnimation { throw .neverRests("\(endless.label) never ends").at(endless.source) }
  }
}

/// Leads a stage from event to event, until there are none.
@MainActor private struct RestWait {
  private let stage: Stage
  private let horizon: Double
  private let outer: Double?
  private var instants = 0

  init(_ stage: Stage) {
    self.stage = stage
    horizon = stage.time + Double(Limits.frames) / stage.fps
    outer = stage.timeline.runLoop.restAwaitedSince
    stage.timeline.runLoop.restAwaitedSince = stage.time
  }

  mutating func nextTime() throws(FlipbookError) -> Double? {
    guard let next = stage.timeline.nextEventTime else {
      try stage.checkRests()
      return nil
    }
    instants += 1
    guard next <= horizon, instants <= 2 * Limits.frames else { throw stage.tooManyFrames }
    return next
  }

  func end() { stage.timeline.runLoop.restAwaitedSince = outer }
}
