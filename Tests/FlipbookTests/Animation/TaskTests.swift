/// Apple's static API in tasks that have no stage, or another one.
@MainActor struct TaskTests {
  private final class Token {}

  @Test func aBlockInANewTaskIsRunByItsViewsStage() async throws {
    let stage = Stage()
    let view = try stage.commit(view: UIView())
    try stage.advance(to: 5)
    var finishedAt: Double?
    await Task { @MainActor in
      UIView.animate(withDuration: 1, delay: 1, options: .curveLinear) {
        view.alpha = 0
      } completion: { _ in
        finishedAt = CACurrentMediaTime()
      }
    }.value
    expectClose(try stage.number(view.layer, "opacity", at: 6.25), 0.75)
    try stage.advanceToRest()
    #expect(finishedAt == 7 && stage.warnings.isEmpty)
  }

  @Test func aTransactionInANewTaskTimesItsLayers() async throws {
    let stage = Stage()
    let layer = try stage.commit()
    var isDone = false
    await Task { @MainActor in
      linearly(2) {
        layer.opacity = 0
      } completion: {
        isDone = true
      }
    }.value
    expectClose(try stage.number(layer, "opacity", at: 0.5), 0.75)
    try stage.advanceToRest()
    #expect(isDone && stage.time == 2 && stage.warnings.isEmpty)
  }

  @Test func aBlockThatChangesNothingStillCompletesOnItsViewsStage() async throws {
    let stage = Stage()
    let view = try stage.commit(view: UIView())
    var isDone = false
    await Task { @MainActor in
      UIView.animate(withDuration: 1, animations: { view.alpha = 1 }, completion: { isDone = $0 })
    }.value
    try stage.advanceToRest()
    #expect(isDone)
  }

  @Test func aBlockAnimatesAViewOfAStageThatIsNotCurrent() throws {
    let stage = Stage()
    let view = try stage.commit(view: UIView())
    let other = Stage()
    var isDone = false
    other.perform { UIView.animate(withDuration: 1, animations: { view.alpha = 0 }, completion: { isDone = $0 }) }
    try stage.advanceToRest()
    #expect(isDone && stage.time == 1)
  }

  @Test func aTaskThatMakesNoStageKeepsNothing() async {
    weak var timeline: Timeline?
    weak var kept: Token?
    await Task { @MainActor in
      let token = Token()
      kept = token
      CATransaction.begin()
      CATransaction.setValue(token, forKey: "token")
      timeline = .current
      UIView.animate(withDuration: CACurrentMediaTime() + 1) { UIView().alpha = 0 }
      #expect(timeline != nil)
      CATransaction.commit()
    }.value
    #expect(timeline == nil && kept == nil)
  }

  @Test func completionsThatNoStageWillRunDoNotPileUp() async {
    weak var first: Token?
    for index in 0..<300 {
      await Task { @MainActor in
        let token = Token()
        if index == 0 { first = token }
        UIView.animate(withDuration: 1, animations: {}, completion: { _ in _ = token })
      }.value
    }
    #expect(first == nil)
  }
}
