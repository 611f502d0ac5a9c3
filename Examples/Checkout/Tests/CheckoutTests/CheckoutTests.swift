import FlipbookTesting
import SwiftUI
import Testing

@testable import Checkout

@MainActor struct CheckoutTests {
  @Test func previews() async {
    await assertPreviews()
  }

  @Test func flingingAndPushing() {
    let stage = makeBasketStage()
    stage.drag(from: CGPoint(x: 120, y: 280), to: CGPoint(x: 120, y: 200), duration: 0.2)
    stage.at(2.4) { stage.tap(at: CGPoint(x: 120, y: 200)) }
    assertAnimation(of: stage)
  }

  @Test func editing() {
    let stage = makeBasketStage()
    stage.tap(at: CGPoint(x: 210, y: 22))
    stage.at(0.6) { stage.tap(at: CGPoint(x: 27, y: 162)) }
    stage.at(1.3) { stage.tap(at: CGPoint(x: 210, y: 162)) }
    assertAnimation(of: stage)
  }

  private func makeBasketStage() -> Stage {
    let stage = Stage(size: CGSize(width: 240, height: 320), background: .systemBackground, fps: 10)
    stage.rootViewController = UIHostingController(rootView: Basket())
    return stage
  }

  @Test func paying() async {
    let order = Order()
    let stage = Stage(size: CGSize(width: 136, height: 60), scale: 2, fps: 10)
    stage.rootViewController = UIHostingController(rootView: PayButton(order: order))
    stage.duration = 1.5
    stage.tap(at: stage.view.center)
    await assertAnimation(playing: stage)
    #expect(order.status == .paid)
  }
}
