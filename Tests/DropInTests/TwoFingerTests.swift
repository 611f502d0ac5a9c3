import Testing
import UIKit

@MainActor private final class Together: UIGestureRecognizerDelegate {
  func gestureRecognizer(
    _ recognizer: UIGestureRecognizer, shouldRecognizeSimultaneouslyWith other: UIGestureRecognizer
  ) -> Bool { true }
}

@MainActor struct TwoFingerTests {
  private let stage = Stage.phone()
  private let pinch = UIPinchGestureRecognizer()
  private let rotation = UIRotationGestureRecognizer()
  private let center = CGPoint(x: 160, y: 240)

  init() { [pinch, rotation].forEach(stage.view.addGestureRecognizer) }

  @Test func aPinchFollowsTheDistanceAndCountsOnFromWhatIsSet() throws {
    stage.pinch(at: center, scale: 3, duration: 1)
    try stage.advance(to: 0.5)
    #expect(abs(pinch.scale - 2) < 1e-9 && abs(pinch.velocity - 2) < 0.05 && pinch.location(in: nil) == center)
    #expect(pinch.state == .changed && rotation.state == .failed)
    pinch.scale = 1
    try stage.advance(to: 1)
    #expect(abs(pinch.scale - 1.5) < 1e-9)
  }

  @Test func aRotationGoesOnPastHalfATurnBesideAPinch() throws {
    let together = Together()
    rotation.delegate = together
    stage.pinch(at: center, scale: 0.5, rotation: 4, duration: 1)
    try withExtendedLifetime(together) { try stage.advance(to: 1) }
    #expect(abs(rotation.rotation - 4) < 1e-9 && abs(rotation.velocity - 4) < 1e-6 && abs(pinch.scale - 0.5) < 1e-9)
    #expect(rotation.state == .changed && pinch.state == .changed)
  }

  @Test(arguments: [0, -1, CGFloat.nan]) func aScaleThatNoFingersHaveFailsTheStage(scale: CGFloat) {
    stage.pinch(at: center, scale: scale, duration: 1)
    #expect(stage.failure.contains("pinch"))
  }
}
