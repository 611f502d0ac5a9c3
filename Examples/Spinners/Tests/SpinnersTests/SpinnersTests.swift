import FlipbookTesting
import Spinners
import Testing
import UIKit

@MainActor struct SpinnersTests {
  private let stage = Stage(size: CGSize(width: 48, height: 48), scale: 2, background: .white, fps: 20)
  private let frame = CGRect(x: 6, y: 6, width: 36, height: 36)

  @Test func ring() {
    stage.view.addSubview(RingSpinner(frame: frame))
    assertAnimation(of: stage, duration: 1)
  }

  @Test func dots() {
    let dots = DotsLayer(color: .systemPink)
    dots.frame = frame
    stage.layer.addSublayer(dots)
    dots.start()
    assertAnimation(of: stage, duration: 0.9)
  }

  @Test func checkbox() {
    let checkbox = Checkbox(frame: frame)
    var settledAt: TimeInterval?
    checkbox.onSettled = { settledAt = CACurrentMediaTime() }
    stage.view.addSubview(checkbox)
    stage.at(0.1) { checkbox.sendActions(for: .touchUpInside) }
    assertAnimation(of: stage)
    #expect(settledAt == 0.5)
  }
}
