import Testing
import UIKit

@MainActor struct AnimatorTests {
  private final class Ends {
    var positions: [UIViewAnimatingPosition] = []
  }

  private let stage = Stage(size: CGSize(width: 200, height: 100))
  private let box = UIView(frame: CGRect(x: -10, y: 0, width: 20, height: 20))
  private let ends = Ends()
  private let easeIn = CAMediaTimingFunction(name: .easeIn)

  init() throws {
    stage.view.addSubview(box)
    try stage.advance(to: 0)
  }

  /// Moves the box from 0 to 100, and fades it out, in a second.
  private func makeAnimator(_ curve: UIView.AnimationCurve = .linear) -> UIViewPropertyAnimator {
    let animator = UIViewPropertyAnimator(duration: 1, curve: curve) {
      box.center.x = 100
      box.alpha = 0.5
    }
    animator.addCompletion { ends.positions.append($0) }
    return animator
  }

  private func x(at time: Double) throws -> Double {
    try stage.advance(to: time)
    return ((box.layer.presentation()?.position.x ?? .nan) * 1e6).rounded() / 1e6
  }

  @Test func theDefaultsAreTheRecordedOnes() {
    let (animator, curve) = (makeAnimator(), UICubicTimingParameters())
    #expect(animator.state == .inactive && animator.isInterruptible && animator.scrubsLinearly && box.alpha == 1)
    #expect(curve.controlPoint1 == CGPoint(x: 0.25, y: 0.1) && curve.controlPoint2 == CGPoint(x: 0.25, y: 1))
  }

  @Test func aPausedAnimatorIsScrubbedLinearlyAndIsAtRest() throws {
    let animator = makeAnimator(.easeIn)
    animator.fractionComplete = 0.25
    #expect(try x(at: 5) == 25 && box.layer.presentation()?.opacity == 0.875 && box.center.x == 100)
    animator.scrubsLinearly = false
    animator.fractionComplete = 0.5
    #expect(try abs(x(at: 6) - 100 * easeIn.progress(at: 0.5)) < 1e-5)
    try stage.advanceToRest()
    #expect(stage.time == 6 && animator.state == .active && ends.positions.isEmpty)
  }

  @Test func aPauseMovesNothingAndTheCurveGoesOnAfterIt() throws {
    let animator = makeAnimator(.easeIn)
    animator.startAnimation()
    let before = try x(at: 0.5)
    #expect(animator.fractionComplete == 0.5)
    animator.pauseAnimation()
    #expect(try x(at: 2) == before && abs(100 * animator.fractionComplete - before) < 1e-5)
    animator.startAnimation()
    #expect(try abs(x(at: 2.25) - 100 * easeIn.progress(at: 0.75)) < 1e-5)
    try stage.advanceToRest()
    #expect(abs(stage.time - 2.5) < 1e-6 && ends.positions == [.end] && box.layer.animationKeys() == nil)
  }

  @Test func aReversedAnimatorGoesBackAndRestoresTheValues() throws {
    let animator = makeAnimator()
    animator.addAnimations { box.transform = CGAffineTransform(rotationAngle: 1) }
    animator.startAnimation()
    try stage.advance(to: 0.75)
    animator.isReversed = true
    #expect(abs(animator.fractionComplete - 0.25) < 1e-9)
    #expect(try x(at: 1) == 50)
    try stage.advanceToRest()
    #expect(abs(stage.time - 1.5) < 1e-6 && ends.positions == [.start])
    #expect(box.center.x == 0 && box.alpha == 1 && box.transform == .identity)
  }

  @Test func newParametersPaceTheRestOfTheWay() throws {
    let animator = makeAnimator()
    animator.fractionComplete = 0.6
    animator.continueAnimation(
      withTimingParameters: UICubicTimingParameters(animationCurve: .easeIn), durationFactor: 2)
    #expect(try abs(x(at: 1) - 60 - 40 * easeIn.progress(at: 0.5)) < 1e-5)
    try stage.advanceToRest()
    #expect(stage.time == 2 && ends.positions == [.end])
  }

  @Test func aSpringStartsFromWhereTheViewIsAtItsVelocity() throws {
    let animator = makeAnimator()
    animator.fractionComplete = 0.5
    let spring = UISpringTimingParameters(mass: 1, stiffness: 100, damping: 5, initialVelocity: CGVector(dx: 4, dy: 0))
    animator.continueAnimation(withTimingParameters: spring, durationFactor: 0)
    #expect(try abs((x(at: 1e-4) - 50) / 1e-4 - 200) < 1)
    #expect(try x(at: 0.3) > 110)
    try stage.advanceToRest()
    #expect(stage.time > 2 && box.center.x == 100)
  }

  @Test(arguments: [(UIViewAnimatingPosition.start, 0.0), (.current, 40), (.end, 100)])
  func aStoppedAnimatorFinishesAnywhere(position: UIViewAnimatingPosition, expected: Double) throws {
    let animator = makeAnimator()
    animator.startAnimation()
    try stage.advance(to: 0.4)
    animator.stopAnimation(false)
    #expect(try animator.state == .stopped && x(at: 2) == 40 && abs(box.alpha - 0.8) < 1e-9 && ends.positions.isEmpty)
    animator.finishAnimation(at: position)
    #expect(try x(at: 3) == expected && ends.positions == [position] && animator.state == .inactive)
  }

  @Test func aStopWithoutFinishingRunsNoCompletion() throws {
    let animator = makeAnimator()
    animator.startAnimation(afterDelay: 1)
    #expect(try x(at: 1.5) == 50)
    animator.stopAnimation(true)
    #expect(try x(at: 3) == 50 && ends.positions.isEmpty && animator.state == .inactive)
  }

  @Test func pausingOnCompletionLetsItRunBack() throws {
    let animator = makeAnimator()
    animator.pausesOnCompletion = true
    animator.startAnimation()
    #expect(try x(at: 2) == 100 && !animator.isRunning && animator.state == .active)
    animator.isReversed = true
    animator.startAnimation()
    #expect(try x(at: 2.25) == 75 && x(at: 4) == 0 && ends.positions.isEmpty)
  }

  @Test func delayedLateAndKeyframedChangesKeepToTheirWindows() throws {
    let animator = UIViewPropertyAnimator(duration: 2, curve: .linear) {
      UIView.animateKeyframes(withDuration: 0, delay: 0) {
        UIView.addKeyframe(withRelativeStartTime: 0, relativeDuration: 0.5) { box.alpha = 0 }
      }
    }
    animator.addAnimations({ box.center.x = 100 }, delayFactor: 0.5)
    animator.fractionComplete = 0.25
    #expect(try x(at: 1) == 0 && box.layer.presentation()?.opacity == 0.5)
    animator.startAnimation()
    #expect(try x(at: 1.5) == 0 && x(at: 2) == 50)
    animator.addAnimations { box.center.y = 50 }
    #expect(try x(at: 2.25) == 75 && abs((box.layer.presentation()?.position.y ?? 0) - 30) < 1e-6)
    animator.isReversed = true
    #expect(try x(at: 2.75) == 25 && box.layer.presentation()?.position.y == 10)
  }

  @Test func aSpringThatIsPausedBeyondItsEndGoesOnFromThere() throws {
    let animator = UIViewPropertyAnimator(duration: 1, dampingRatio: 0.3) { box.center.x = 100 }
    animator.startAnimation()
    let before = try x(at: 0.16)
    animator.pauseAnimation()
    animator.startAnimation()
    #expect(try before > 120 && x(at: 0.161) > 120)
  }

  @Test func anAnimatorLivesAsLongAsItsAnimations() throws {
    weak var animator: UIViewPropertyAnimator?
    do {
      let paused = makeAnimator()
      paused.fractionComplete = 0.5
      animator = paused
    }
    #expect(try x(at: 1) == 50 && animator != nil)
    box.removeFromSuperview()
    try stage.advance(to: 2)
    #expect(animator == nil)
  }

  @Test func aViewIsTouchedWhereItShows() throws {
    let animator = makeAnimator()
    animator.fractionComplete = 0.5
    try stage.advance(to: 1)
    #expect([50, 100].map { stage.view.hitTest(CGPoint(x: $0, y: 10), with: nil) === box } == [true, false])
  }

  @Test func aMisuseIsAnError() {
    let animator = makeAnimator()
    animator.startAnimation()
    animator.finishAnimation(at: .end)
    let error = #expect(throws: FlipbookError.self) { try stage.advance(to: 1) }
    #expect(error?.description.contains("before it is stopped") == true)
  }

  @Test func theSpringBlockDefaultsToHalfASecondWithNoBounce() throws {
    UIView.animate { box.center.x = 100 }
    #expect(try abs(x(at: 0.5) - 100 * (1 - (1 + 2 * .pi) * exp(-2 * .pi))) < 1e-4)
  }
}
