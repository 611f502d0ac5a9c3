/// One call at a moment of virtual time, which can be called off.
package final class Alarm {
  /// A display link or a timer that sets one alarm after another: what it is called, and when it began.
  package typealias Repetition = (label: String, since: Double)

  private var action: (() -> Void)?
  private weak var event: Event?
  private let link: Timeline.Link
  private let allowedRealTime: Bool

  /// As with an endless animation, `Stage.run(_:then:)` does not wait for what repeats.
  @discardableResult package init(
    on timeline: Timeline, at time: Double, repetition: Repetition? = nil, isDisplayLink: Bool = false,
    _ action: @escaping () -> Void
  ) {
    self.action = action
    link = timeline.link
    allowedRealTime = !timeline.hasStage || timeline.runLoop.allowsRealTime
    guard time.isFinite else { return }
    var context = timeline.context
    if repetition != nil { context.activity = nil }
    event = timeline.enqueue(isDisplayLink ? .displayLink : .step, at: time, context: context) { [self] in
      link.timeline?.use(.timers)
      ring()
    }
    event?.repetition = repetition
  }

  package var timeline: Timeline? { link.timeline }

  /// When it is due. A stage that takes over the timeline moves that on by its own time.
  package var time: Double? { event?.time }

  /// Whether the real run loop may ring it; see ``RunLoopState/allowsRealTime``.
  package var allowsRealTime: Bool {
    action != nil && timeline.map { !$0.hasStage || $0.runLoop.allowsRealTime } ?? allowedRealTime
  }

  package func cancel() {
    action = nil
    event?.finish()
  }

  /// Runs the call for the real run loop, if it has not run yet. `subject` names it, if it is early by the stage's clock.
  package func ringInRealTime(_ subject: String) {
    guard let action else { return }
    let due = time
    cancel()
    guard let timeline, timeline.hasStage else { return action() }
    if let due, due > timeline.now {
      timeline.warn(
        "\(subject) ran in real time while the stage's clock stood still; build with the plugin to prevent that")
    }
    timeline.whileCurrent(action)
  }

  private func ring() { action.take()?() }
}
