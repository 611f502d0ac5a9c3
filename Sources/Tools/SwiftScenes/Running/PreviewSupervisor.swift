import FlipbookAnimation
import FlipbookCore
import FlipbookRuntime
import FlipbookSupport
import Foundation

/// Plays a preview's stage wherever a command advances it, so that its tasks run; and has the watchdog watch.
///
/// The commands run on the main thread, outside the main queue. So they can wait for a task of the main actor by
/// running the run loop, which serves that queue.
@MainActor final class PreviewSupervisor: StageSupervisor {
  private var subject: Watchdog.Subject

  /// What lies within this of the target is played in one go, which spares each frame a round of its own.
  private static let step = 0.1

  init(_ subject: Watchdog.Subject) { self.subject = subject }

  func watch<Result>(at time: Double, _ work: () throws(FlipbookError) -> Result) throws(FlipbookError) -> Result {
    subject.time = time
    let result = try Watchdog.watch(subject, work)
    // On a thread of the user's own, a stub has no stage to fail.
    if let chain = PluginModule.missingCode { throw .invalid(MissingCode(chain: chain)) }
    return result
  }

  func advance(_ stage: Stage, to time: Double) throws(FlipbookError) {
    try stage.timeline.checkCanAdvance(to: time)
    stage.timeline.makeCurrent()
    try watch(at: stage.time) { () throws(FlipbookError) in
      var outcome: Result<Void, FlipbookError>?
      Task {
        do throws(FlipbookError) {
          try await Self.play(stage, to: time)
          outcome = .success(())
        } catch {
          outcome = .failure(error)
        }
      }
      while outcome == nil { _ = RunLoop.main.run(mode: .default, before: .distantFuture) }
      try outcome?.get()
    }
  }

  private static func play(_ stage: Stage, to time: Double) async throws(FlipbookError) {
    if stage.time == 0, time > 0 { try await stage.play(to: 0) }
    while let next = stage.timeline.nextEventTime, next < time - step {
      Watchdog.noteProgress(to: next)
      try await stage.play(to: next)
    }
    Watchdog.noteProgress(to: time)
    try await stage.play(to: time)
  }
}
