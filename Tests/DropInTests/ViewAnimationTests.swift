import Testing
import UIKit

@MainActor struct ViewAnimationTests {
  private let stage = Stage(size: CGSize(width: 100, height: 100))
  private let view = UIView(frame: CGRect(x: -5, y: 0, width: 10, height: 10))

  init() throws {
    stage.view.addSubview(view)
    try stage.advance(to: 0)
  }

  private func x(at time: Double) throws -> CGFloat {
    try stage.advance(to: time)
    return try #require(view.layer.presentation()).position.x
  }

  @Test func anAnimatorRunsItsChangesWhenItIsStarted() throws {
    var ends: [(UIViewAnimatingPosition, CFTimeInterval)] = []
    let animator = UIViewPropertyAnimator(duration: 2, curve: .linear) { view.center.x = 100 }
    animator.addCompletion { ends.append(($0, CACurrentMediaTime())) }
    #expect(view.center.x == 0)
    animator.startAnimation(afterDelay: 1)
    #expect(try abs(x(at: 1.5) - 25) < 1e-6 && animator.isRunning)
    try stage.advance(to: 4)
    #expect(ends.count == 1 && ends[0] == (.end, 3) && !animator.isRunning)
  }

  @Test func aSpringWithNoBounceIsCriticallyDamped() throws {
    UIView.animate(springDuration: 1, bounce: 0) { view.center.x = 100 }
    let left: Double = (1 + Double.pi) * exp(-Double.pi)
    let expected: Double = 100 * (1 - left)
    #expect(try abs(x(at: 0.5) - expected) < 1e-6)
  }

  @Test func modifiedAnimationsRepeatWithTheBlocksTiming() throws {
    UIView.animate(withDuration: 1, delay: 0, options: .curveLinear) {
      UIView.modifyAnimations(withRepeatCount: 2, autoreverses: true) { view.center.x = 100 }
    }
    #expect(try [1.25, 2.25, 4.5].map { try x(at: $0).rounded() } == [75, 25, 100])
  }

  @Test func theFirstSubviewGoesBehindTheViewsOwnSublayers() {
    let (own, subview) = (CALayer(), UIView(frame: view.bounds))
    view.layer.addSublayer(own)
    view.insertSubview(subview, at: 0)
    #expect(view.layer.sublayers == [subview.layer, own])
    #expect(stage.view.hitTest(CGPoint(x: 2, y: 2), with: nil) === subview)
    #expect(stage.view.hitTest(CGPoint(x: 7, y: 2), with: nil) === stage.view)
  }
}
