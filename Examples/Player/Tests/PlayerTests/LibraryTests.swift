import FlipbookTesting
import Testing
import UIKit

@testable import Player

@MainActor struct LibraryTests {
  private let stage = Stage(size: CGSize(width: 200, height: 220), scale: 2, background: .systemBackground, fps: 10)
  private let library = LibraryController()

  init() {
    stage.safeAreaInsets.top = 20
    stage.rootViewController = library
  }

  @Test func theCardOpens() {
    stage.tap(at: CGPoint(x: 100, y: 44))
    assertAnimation(of: stage)
    #expect(stage.warnings.isEmpty)
  }

  @Test func theSheetSpringsBackAndIsThenPulledOpen() {
    stage.drag(from: CGPoint(x: 100, y: 205), to: CGPoint(x: 100, y: 150), duration: 0.3)
    stage.at(0.8) {
      #expect(!library.isSheetOpen)
      stage.drag(from: CGPoint(x: 100, y: 205), to: CGPoint(x: 100, y: 115), duration: 0.3)
    }
    assertAnimation(of: stage)
    #expect(library.isSheetOpen && stage.warnings.isEmpty)
  }
}
