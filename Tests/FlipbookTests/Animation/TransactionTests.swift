/// Runs `body` in a linear transaction.
func linearly(_ duration: Double, _ body: () -> Void, completion: (() -> Void)? = nil) {
  CATransaction.begin()
  CATransaction.setAnimationDuration(duration)
  CATransaction.setAnimationTimingFunction(CAMediaTimingFunction(name: .linear))
  CATransaction.setCompletionBlock(completion)
  body()
  CATransaction.commit()
}

@MainActor struct TransactionTests {
  private let stage = Stage()

  @Test func aChangeAnimatesForAQuarterSecondOnTheDefaultCurve() throws {
    let layer = try stage.commit()
    layer.position.x = 100
    #expect(layer.position.x == 100 && layer.presentation()?.position.x == 0 && layer.animationKeys() == ["position"])
    expectClose(try stage.number(layer, "position.x", at: 0.125), 80.24, within: 0.01)
    try stage.advanceToRest()
    #expect(stage.time == 0.25 && layer.animationKeys() == nil)
  }

  @Test func nothingAnimatesOrIsPresentedUntilCommittedOnAStage() throws {
    let layer = CALayer()
    stage.layer.addSublayer(layer)
    layer.opacity = 0.5
    #expect(layer.animationKeys() == nil && layer.presentation() == nil)
    CATransaction.flush()
    layer.opacity = 0
    #expect(layer.animationKeys() == ["opacity"] && layer.presentation()?.model() === layer)
  }

  @Test func nestedTransactionsKeepTheirOwnSettings() throws {
    let (a, b, c) = try (stage.commit(), stage.commit(), stage.commit())
    linearly(2) {
      CATransaction.setValue("outer", forKey: "mine")
      linearly(1) {
        a.opacity = 0
        #expect(CATransaction.value(forKey: "mine") as? String == "outer")
      }
      CATransaction.begin()
      CATransaction.setDisableActions(true)
      b.opacity = 0
      CATransaction.commit()
      c.opacity = 0
    }
    expectClose(try [a, b, c].map { try stage.number($0, "opacity", at: 0.5) }, [0.5, 0, 0.75])
  }

  @Test func anInterruptionStartsFromTheScreenWithAFullDuration() throws {
    let layer = try stage.commit()
    linearly(1) { layer.position.x = 100 }
    stage.at(0.5) { linearly(1) { layer.position.x = 0 } }
    expectClose(try [0.5, 1, 1.5].map { try stage.number(layer, "position.x", at: $0) }, [50, 25, 0])
  }

  @Test func completionsWaitOnlyForWhatIsAddedAfterThem() throws {
    let layer = try stage.commit()
    var log: [String] = []
    linearly(3) {
      layer.opacity = 0
      CATransaction.setCompletionBlock { log.append("first \(stage.time) \(CATransaction.animationDuration())") }
      linearly(1) { layer.zPosition = 1 }
      CATransaction.setCompletionBlock { log.append("second \(stage.time)") }
    }
    #expect(log.isEmpty)
    try stage.advanceToRest()
    #expect(log == ["second 0.0", "first 1.0 0.25"])
  }

  @Test func anEndlessAnimationHoldsACompletionUntilRemoved() throws {
    let (layer, animation) = (try stage.commit(), CABasicAnimation(keyPath: "opacity"))
    animation.repeatCount = .infinity
    var completedAt: Double?
    linearly(1) {
      layer.add(animation, forKey: "pulse")
    } completion: {
      completedAt = stage.time
    }
    #expect(#expect(throws: FlipbookError.self) { try stage.advanceToRest() }?.description.contains("'pulse'") == true)
    stage.at(7) { layer.removeAllAnimations() }
    try stage.advance(to: 9)
    #expect(completedAt == 7)
  }

  @Test func unbalancedCallsAreWarnedOfAndSurvived() throws {
    let layer = try stage.commit()
    CATransaction.commit()
    CATransaction.begin()
    layer.opacity = 0
    #expect(try stage.number(layer, "opacity", at: 1) == 0 && stage.warnings.count == 2)
  }

  @Test func layoutRunsBeforeDisplayAtTheCommit() throws {
    final class Logging: CALayer {
      var log: [String] = []
      override func layoutSublayers() { log.append("layout") }
      override func display() { log.append("display") }
    }
    let layer = Logging()
    layer.setNeedsDisplay()
    try stage.commit(layer, frame: rect(0, 0, 9, 9))
    layer.position.x = 50
    try stage.advance(to: 1)
    #expect(layer.log == ["layout", "display"])
  }
}
