import Testing
import UIKit

@testable import Cases

@MainActor struct SyntaxTests {
  private let stage = Stage(size: CGSize(width: 100, height: 100))
  private let dial = FineDial(frame: CGRect(x: 0, y: 0, width: 100, height: 100))

  init() { stage.view.addSubview(dial) }

  @Test func selectorsReachPrivateMethodsWithTheirArguments() throws {
    dial.wire()
    stage.tap(at: dial.center)
    try stage.advanceToRest()
    NotificationCenter.default.post(
      name: UIApplication.didBecomeActiveNotification, object: nil, userInfo: ["count": 2])
    NotificationCenter.default.post(name: UIApplication.willTerminateNotification, object: nil)
    #expect(dial.log == ["pressed", "released true 0.1", "heard 2", "heard true"])
  }

  @Test func namesAreThoseOfObjectiveC() {
    #expect(Dial.names == ["turnBy:", "clear", "setSteps:"])
    #expect(Dial.paths == ["opacity", "hidden", "layer.cornerRadius"])
    #expect(Dial.platform == "iOS")
  }

  @Test func aSelectorFromAStringFindsTheOverride() {
    dial.perform(Selector("clear"))
    #expect(dial.log == ["fine reset"])
    #expect(!dial.responds(to: Selector("wire")))
  }

  @Test func anObjCPropertyHasAKey() {
    dial.setValue(7, forKey: "steps")
    #expect(dial.steps == 7 && dial.value(forKey: "steps") as? Int == 7)
  }

  @Test func anOptionalMethodIsCalledOnlyIfItIsThere() {

    final class Eager: DialDelegate {
      func dialDidTurn(_ dial: Dial, by steps: Int) { dial.steps += steps }
      func title(for dial: Dial) -> String { "volume" }
    }
    for (delegate, title, steps) in [
      (IdleDelegate() as DialDelegate, "untitled", 0), (Eager(), "volume", 3), (LateDelegate(), "untitled", 6),
    ] {
      dial.delegate = delegate
      dial.turn(by: 3)
      #expect(dial.title == title && dial.steps == steps && dial.isWatched == (steps > 0))
    }
  }

  @Test func extensionsOverrideAndAreOverridden() throws {
    try stage.advance(to: 0)
    (dial as UIControl).isSelected = true
    #expect(dial.log == ["selected after 1 layout"])
    #expect((dial as Dial).describe() == "fine dial")
  }

  @Test func aManagedPropertyAnimates() throws {
    let ring = RingLayer()
    ring.frame = dial.frame
    stage.layer.addSublayer(ring)
    #expect(ring.progress == 0 && ring.tint == nil && ring.owner == nil)
    ring.tint = .red
    ring.owner = dial
    let animation = CABasicAnimation(keyPath: "progress")
    animation.toValue = 1
    animation.duration = 1
    ring.add(animation, forKey: nil)
    try stage.advance(to: 0.25)
    _ = try stage.image()
    #expect(RingLayer.drawn.last == 0.25)
    #expect(ring.presentation()?.tint == .red && ring.presentation()?.owner === dial)
  }

  @Test func theModelDisplaysEachMomentAndTheEnd() throws {
    let bar = BarLayer()
    bar.frame = dial.frame
    bar.color = .red
    stage.layer.addSublayer(bar)
    stage.at(1) { bar.level = 80 }
    for (time, width) in [(1.25, 20), (1.75, 60), (3, 80)] {
      try stage.advance(to: time)
      let row = try #require(stage.image().cgImage?.rgba.prefix(400))
      #expect(stride(from: 0, to: 400, by: 4).count { row[$0] == 255 } == width)
    }
  }

  @Test func aPodsBundleHoldsTheModulesResources() { #expect(Pod.note == "A resource.\n" && noteOfPackage != nil) }

  @Test func placesAreTheUsersOwn() throws {
    let file = URL(filePath: #filePath + "/../../../Source/Syntax.swift").standardized
    let lines = try String(contentsOf: file, encoding: .utf8).split(separator: "\n", omittingEmptySubsequences: false)
    let index = try #require(lines.firstIndex { $0.contains("#line") })
    #expect(placeOfThisCall() == "Syntax.swift:\(index + 1)")
  }
}
