import Testing
import UIKit

/// Plays the fingers of iOS's recordings on a scroll view.
@MainActor private final class Replay: UIScrollViewDelegate {
  let stage = Stage(size: CGSize(width: 393, height: 852), scale: 3)
  let view = UIScrollView()
  private(set) var release: (velocity: CGFloat, target: CGFloat)?
  /// How much of the recorded rest is left out.
  private let omitted: Double
  private let trace: ScrollTrace

  init(_ trace: ScrollTrace) throws {
    self.trace = trace
    // In two recordings the finger keeps its speed through a rest of 312 ms, which is probably an artefact of their
    // synthetic touches. Those are played with no rest, and their later times are shifted.
    omitted = trace.velocity == 0 ? 0 : trace.lift - trace.lastMove - trace.interval
    view.contentSize = CGSize(width: 393, height: 40000)
    view.delegate = self
    try stage.fill(with: view)
    view.contentOffset.y = trace.start
    stage.refreshRate = 1 / trace.interval
    stage.drag(
      from: CGPoint(x: 196.5, y: trace.finger.from), to: CGPoint(x: 196.5, y: trace.finger.to),
      duration: trace.lastMove, hold: trace.lift - trace.lastMove - omitted)
  }

  func offset(at recorded: Double) throws -> Double {
    try stage.advance(to: min(recorded, trace.lastMove))
    guard recorded > trace.lift else { return view.contentOffset.y }
    // The offset moves at refreshes, so one must fall on the sample's time.
    let time = recorded - omitted
    stage.refreshRate = (time * 60).rounded(.up) / time
    try stage.advance(to: time)
    return view.contentOffset.y
  }

  func scrollViewWillEndDragging(
    _ scrollView: UIScrollView, withVelocity velocity: CGPoint, targetContentOffset: UnsafeMutablePointer<CGPoint>
  ) {
    release = (velocity.y, targetContentOffset.pointee.y)
  }
}

@MainActor struct ScrollTraceTests {
  @Test(arguments: ScrollTrace.all) func eachOffsetIsWithinAPointOfIOS(trace: ScrollTrace) throws {
    for (time, recorded) in trace.samples {
      let offset = try Replay(trace).offset(at: time)
      // Both lie on pixels, of which a point has three.
      #expect((abs(offset - recorded) * 3).rounded() <= 3, "at \(time) s")
    }
  }

  @Test(arguments: ScrollTrace.all) func theTargetAndTheEndAreWithinAPointOfIOS(trace: ScrollTrace) throws {
    let replay = try Replay(trace)
    try replay.stage.advanceToRest()
    let release = try #require(replay.release)
    #expect(abs(release.velocity - trace.velocity) < 1e-6)
    #expect(abs(release.target - trace.target) <= 1)
    #expect(abs(replay.view.contentOffset.y - trace.end) <= 1)
  }

  @Test func anAnimatedOffsetIsWithinAPointOfIOS() throws {
    let stage = Stage(size: CGSize(width: 393, height: 852), scale: 3)
    let view = UIScrollView()
    view.contentSize = CGSize(width: 393, height: 40000)
    try stage.fill(with: view)
    view.setContentOffset(CGPoint(x: 0, y: 400), animated: true)
    for (frame, recorded) in [(8.0, 165.5), (16, 388), (18, 400)] {
      try stage.advance(to: frame / 60)
      #expect(abs(view.contentOffset.y - recorded) <= 1)
    }
  }
}
