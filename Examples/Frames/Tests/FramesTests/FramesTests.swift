import FlipbookTesting
import Testing

@MainActor @Test func fade() {
  let stage = Stage(size: CGSize(width: 16, height: 16), fps: 20)
  stage.view.backgroundColor = .systemBlue
  stage.at(0) { UIView.animate(withDuration: 0.25) { stage.view.alpha = 0 } }
  assertAnimation(of: stage)
}
