import FlipbookAnimation

/// Runs a step at each refresh of the screen, until that says that it is done.
@MainActor package final class Ticker {
  private var alarm: Alarm?
  /// Rises whenever the work is stopped or replaced, which a step itself may do.
  private var generation = 0

  package init() {}

  package var isRunning: Bool { alarm != nil }

  /// `step` gets the seconds since now, and returns whether it is done.
  package func start(on timeline: Timeline, step: @escaping (Double) -> Bool, completion: @escaping () -> Void = {}) {
    stop()
    schedule(on: timeline, since: timeline.now, step, completion)
  }

  package func stop() {
    generation += 1
    alarm?.cancel()
    alarm = nil
  }

  private func schedule(
    on timeline: Timeline, since start: Double, _ step: @escaping (Double) -> Bool, _ completion: @escaping () -> Void
  ) {
    let rate = timeline.clock.refreshRate
    let next = ((timeline.now * rate + 1e-6).rounded(.down) + 1) / rate
    alarm = Alarm(on: timeline, at: next, isDisplayLink: true) { [weak self] in
      guard let self, let timeline = alarm?.timeline else { return }
      let before = generation
      let isDone = step(timeline.now - start)
      guard generation == before else { return }
      guard isDone else { return schedule(on: timeline, since: start, step, completion) }
      alarm = nil
      completion()
    }
  }
}
