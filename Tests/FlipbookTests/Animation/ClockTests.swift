@MainActor struct ClockTests {
  @Test func twoStagesKeepTheirOwnClocksAndTransactions() throws {
    let (first, second) = (Stage(), Stage())
    let (a, b) = try (first.commit(), second.commit())
    try first.advance(to: 5)
    CATransaction.begin()
    CATransaction.setDisableActions(true)
    #expect(
      CACurrentMediaTime() == 5 && second.perform { CACurrentMediaTime() == 0 && !CATransaction.disableActions() })
    (a.opacity, b.opacity) = (0, 0)
    CATransaction.commit()
    #expect(a.animationKeys() == nil && b.animationKeys() == ["opacity"])
    var seen: Double?
    second.at(1) { seen = CACurrentMediaTime() }
    try first.advance(to: 6)
    try second.advance(to: 2)
    #expect(seen == 1)
  }

  @Test(arguments: 1...100) func testsThatInterleaveEachSeeTheirOwnStage(number: Int) async throws {
    let (stage, time) = (Stage(), Double(number))
    let layer = try stage.commit()
    try stage.advance(to: time)
    CATransaction.begin()
    CATransaction.setAnimationDuration(time)
    for _ in 0..<3 { await Task.yield() }
    #expect(CACurrentMediaTime() == time && CATransaction.animationDuration() == time)
    layer.opacity = 0
    CATransaction.commit()
    try stage.advanceToRest()
    #expect(stage.time == 2 * time)
  }

  @Test func whatIsSetUpBeforeTheStageExistsBelongsToIt() throws {
    let layer = CALayer()
    var isDone = false
    linearly(1) {
      layer.add(CABasicAnimation(keyPath: "opacity"), forKey: nil)
    } completion: {
      isDone = true
    }
    let stage = Stage()
    try stage.commit(layer)
    try stage.advanceToRest()
    #expect(isDone && stage.time == 1)
  }

  @Test func theClockRefusesToGoBackOrBeMovedFromInside() throws {
    let stage = Stage()
    var inner: (any Error)?
    stage.at(1) { do { try stage.advance(to: 2) } catch { inner = error } }
    try stage.advance(to: 1)
    #expect(inner != nil)
    #expect(throws: FlipbookError.timeGoesBackwards(from: 1, to: 0.5)) { try stage.advance(to: 0.5) }
  }

  @Test(arguments: [1, 2]) func aLoopThatTakesNoTimeIsAnError(branches: Int) {
    let stage = Stage()
    func again() { for _ in 0..<branches { CATransaction.setCompletionBlock(again) } }
    stage.at(1, again)
    #expect(
      #expect(throws: FlipbookError.self) { try stage.advance(to: 2) }?.description.contains("limit is 100,000") == true
    )
  }

  @Test(arguments: 1...25) func valuesAndCallbacksDoNotDependOnTheClocksSteps(seed: Int) throws {
    func history(stride: (inout Dice) -> Double) throws -> [String] {
      let stage = Stage()
      var (dice, log) = (Dice(seed: seed), [String]())
      let views = try (0..<3).map { _ in try stage.commit(view: UIView()) }
      let layers = try views.map(\.layer) + (0..<3).map { _ in try stage.commit() }
      @MainActor func act(_ name: String, depth: Int) {
        func done(_ finished: Bool) {
          log.append("\(name) \(finished) \(stage.time)")
          if depth > 0 { act(name + "+", depth: depth - 1) }
        }
        let (layer, duration, target) = (
          dice.pick(layers), dice.pick([0.1, 0.25, 1.0 / 3, 0.7] as [Double]), dice.number(0...99)
        )
        switch dice.whole(0...4) {
        case 0:
          linearly(duration) {
            layer.position.x = target
          } completion: {
            done(true)
          }
        case 1:
          UIView.animate(
            withDuration: duration, delay: dice.pick([0, 0.2]), animations: { dice.pick(views).center.x = target },
            completion: done)
        case 2: layer.speed = dice.pick([0.5, 1, 2])
        case 3: layer.removeAllAnimations()
        default:
          let animation = CABasicAnimation(keyPath: "position.x")
          (animation.byValue, animation.duration, animation.repeatCount) = (target, duration, dice.pick([1, 2.5]))
          animation.onStart = { log.append("\(name) starts \(stage.time)") }
          layer.add(animation, forKey: dice.pick([nil, "slide"]), completion: done)
        }
      }
      for step in 0..<20 { stage.at(Double(dice.whole(0...20)) / 10) { act("\(step)", depth: 2) } }
      var strides = Dice(seed: -seed & 0xFFFF)
      for checkpoint in [0.7, 1.5, 2.2, 9] {
        while case let next = stage.time + stride(&strides), next < checkpoint { try stage.advance(to: next) }
        log += try layers.map { "\(try stage.number($0, "position.x", at: checkpoint))" }
      }
      return log
    }
    let inLeaps = try history { _ in 99 }
    #expect(try history { _ in 0.1 } == inLeaps)
    #expect(try history { $0.number(0...0.05) } == inLeaps)
  }

  @Test func finishedAnimationsTheirClosuresAndRemovedLayersAreFreed() throws {
    let stage = Stage()
    weak var (weakLayer, weakAnimation, weakCapture, weakReplaced): (CALayer?, CAAnimation?, NSObject?, NSObject?)
    do {
      let (layer, capture, replaced) = (try stage.commit(), NSObject(), NSObject())
      let animation = CABasicAnimation(keyPath: "opacity")
      animation.duration = 99
      layer.add(animation, forKey: "fade") { _ in _ = replaced }
      try stage.advance(to: 0)
      animation.duration = 1
      layer.add(animation, forKey: "fade") { _ in _ = capture }
      (weakLayer, weakAnimation, weakCapture, weakReplaced) = (
        layer, layer.animation(forKey: "fade"), capture, replaced
      )
    }
    try stage.advance(to: 2)
    #expect(weakAnimation == nil && weakCapture == nil && weakReplaced == nil && weakLayer != nil)
    weakLayer?.removeFromSuperlayer()
    try stage.advance(to: 2)
    #expect(weakLayer == nil)
  }

  @Test func aStageThatIsDroppedFreesWhatIsStillRunning() throws {
    weak var weakCapture: NSObject?
    do {
      let (stage, capture) = (Stage(), NSObject())
      try stage.commit().add(CABasicAnimation(keyPath: "opacity"), forKey: nil) { _ in _ = capture }
      try stage.advance(to: 0.1)
      weakCapture = capture
    }
    #expect(weakCapture == nil)
  }

  @Test func aLoopThatTakesNextToNoTimeIsAnError() throws {
    let stage = Stage()
    func again() { stage.after(1e-8) { again() } }
    again()
    #expect(throws: FlipbookError.self) { try stage.advance(to: 1) }
  }

  @Test func aStageRestsOnlyOnceAReplicatorsLastCopyDoes() throws {
    let dot = "{animations: [{keyPath: opacity, to: 0, duration: 0.5, fillMode: both, removedOnCompletion: false}]}"
    let stage = try Stage.yaml(
      "{size: [9, 9], layers: [{type: replicator, instanceCount: 5, instanceDelay: 0.5, sublayers: [\(dot)]}]}")
    try stage.advanceToRest()
    #expect(stage.time == 2.5)
  }

  @Test func aTreeThatIsTooDeepIsRefusedAndFreedSafely() {
    let stage = Stage()
    var top = CALayer()
    for _ in 0..<50_000 {
      let parent = CALayer()
      parent.addSublayer(top)
      top = parent
    }
    stage.layer.addSublayer(top)
    #expect(#expect(throws: FlipbookError.self) { try stage.image() }?.description.contains("limit is 256") == true)
  }
}
