import Synchronization
import Testing
import UIKit

@testable import Player

@MainActor struct RepeatabilityTests {
  /// The frames of all views at once. With `stalls`, real time runs on between them.
  private func frames(seed: UInt64, stalls: Bool = false) async throws -> [[UInt8]?] {
    let stage = Stage(size: CGSize(width: 360, height: 80), background: .white)
    stage.seed = seed
    let like = LikeButton(frame: CGRect(x: 0, y: 0, width: 80, height: 80))
    let timer = SleepTimerView(frame: CGRect(x: 80, y: 0, width: 80, height: 80))
    let meter = LevelMeter(frame: CGRect(x: 160, y: 0, width: 80, height: 80))
    let download = DownloadView(frame: CGRect(x: 240, y: 0, width: 120, height: 80))
    [like, timer, meter, download].forEach(stage.view.addSubview)
    timer.start(seconds: 1)
    meter.start()
    download.start()
    stage.tap(at: like.center)
    var frames: [[UInt8]?] = []
    for step in 0..<12 {
      if stalls { try await ContinuousClock().sleep(for: .milliseconds(step % 3 * 60)) }
      try await stage.play(to: Double(step) / 10)
      frames.append(try stage.image().cgImage?.rgba)
    }
    return frames
  }

  /// The cases run in parallel, and each keeps more threads busy than a small machine has.
  @Test(arguments: UInt64(1)...4) func theFramesDependOnTheSeedAndNotOnTheLoad(seed: UInt64) async throws {
    let calm = try await frames(seed: seed)
    let isDone = Atomic(false)
    defer { isDone.store(true, ordering: .relaxed) }
    for _ in 0..<3 {
      Thread.detachNewThread { while !isDone.load(ordering: .relaxed) {} }
    }
    let isSame = try await frames(seed: seed, stalls: true) == calm
    let differsBySeed = try await frames(seed: seed + 10) != calm
    #expect(isSame && differsBySeed)
  }
}
