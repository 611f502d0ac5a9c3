import FlipbookTesting
import Testing
import UIKit

@testable import Player

@MainActor struct QueueTests {
  private let stage = Stage(size: CGSize(width: 240, height: 260), background: .systemBackground, fps: 8)
  private let queue = QueueController()

  init() { stage.rootViewController = UINavigationController(rootViewController: queue) }

  @Test func theListIsFlungAndATrackIsPushed() {
    stage.drag(from: CGPoint(x: 120, y: 200), to: CGPoint(x: 120, y: 160), duration: 0.1)
    stage.at(2) { stage.tap(at: CGPoint(x: 120, y: 130)) }
    assertAnimation(of: stage)
    #expect(queue.navigationController?.topViewController?.title == "Track 8" && stage.warnings.isEmpty)
  }

  @Test func aTrackIsSwipedAwayAndAnotherIsMoved() {
    stage.drag(from: CGPoint(x: 220, y: 110), to: CGPoint(x: 40, y: 110), duration: 0.4)
    stage.at(1) { stage.tap(at: CGPoint(x: 210, y: 22)) }
    stage.at(1.5) { stage.drag(from: CGPoint(x: 213, y: 66), to: CGPoint(x: 213, y: 154), duration: 0.5, hold: 0.2) }
    assertAnimation(of: stage)
    #expect(queue.tracks.prefix(3) == ["Track 3", "Track 4", "Track 1"] && stage.warnings.isEmpty)
  }
}
