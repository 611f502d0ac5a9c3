import FlipbookTesting
import Testing
import UIKit

@testable import Player

@MainActor struct PlayerTests {
  private func makeStage(width: CGFloat = 80, appearance: Appearance = .light) -> Stage {
    Stage(
      size: CGSize(width: width, height: 80), scale: 2, background: .systemBackground, appearance: appearance, fps: 10)
  }

  @Test(arguments: [Appearance.light, .dark]) func like(appearance: Appearance) {
    let stage = makeStage(appearance: appearance)
    stage.view.addSubview(LikeButton(frame: stage.view.bounds))
    stage.tap(at: stage.view.center)
    assertAnimation(of: stage, named: "\(appearance)")
  }

  @Test func sleepTimer() {
    let stage = makeStage()
    let timer = SleepTimerView(frame: stage.view.bounds.insetBy(dx: 6, dy: 6))
    stage.view.addSubview(timer)
    timer.start(seconds: 1)
    assertAnimation(of: stage)
  }

  @Test func levels() {
    let stage = makeStage()
    let meter = LevelMeter(frame: stage.view.bounds.insetBy(dx: 10, dy: 16))
    stage.view.addSubview(meter)
    meter.start()
    stage.at(0.7) { NotificationCenter.default.post(name: .playbackDidStop, object: nil) }
    assertAnimation(of: stage)
  }

  @Test func scrubbing() {
    final class Listener: ScrubberDelegate {
      var fractions: [CGFloat] = []

      func scrubber(_ scrubber: Scrubber, didEndAt fraction: CGFloat) { fractions.append(fraction) }
    }
    let stage = makeStage(width: 160)
    let scrubber = Scrubber(frame: stage.view.bounds.insetBy(dx: 20, dy: 20))
    let listener = Listener()
    scrubber.delegate = listener
    stage.view.addSubview(scrubber)
    stage.drag(from: CGPoint(x: 20, y: 40), to: CGPoint(x: 110, y: 40), duration: 0.4)
    stage.at(0.7) { stage.press(at: stage.view.center, duration: 0.6) }
    assertAnimation(of: stage)
    #expect(listener.fractions == [0.75])
  }

  @Test func download() async {
    let stage = makeStage(width: 160)
    let download = DownloadView(frame: stage.view.bounds)
    stage.view.addSubview(download)
    download.start()
    stage.at(0.9) { stage.tap(at: stage.view.center) }
    await assertAnimation(playing: stage)
  }
}
