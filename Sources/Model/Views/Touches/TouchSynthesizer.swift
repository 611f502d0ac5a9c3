import FlipbookAnimation
import FlipbookGraphics
import FlipbookRenderTree
import FlipbookSupport

/// Plays touches on a stage's window, as the clock advances.
@MainActor package final class TouchSynthesizer {
  package static let tapDuration = 0.1
  /// A touch that follows a tap within this time, and within ``tapReach`` points of it, counts on from that tap.
  static let tapInterval = 0.35
  static let tapReach = 45.0

  private weak var window: UIWindow?
  private var touches: Set<UITouch> = []
  private var lastTap: (time: Double, point: Vector, count: Int)?

  package init(window: UIWindow) { self.window = window }

  /// A finger that has been still for this long before it is lifted has no speed left.
  private static let restingTime = 0.1

  /// What one finger does. The points are the window's.
  package struct Stroke {
    let duration: Double
    /// How long it stays at the end.
    let hold: Double
    /// Where it is, from 0 to 1.
    let place: (Double) -> Vector

    package init(duration: Double, hold: Double = 0, place: @escaping (Double) -> Vector) {
      self.duration = duration
      self.hold = hold
      self.place = place
    }

    fileprivate var isStill: Bool { place(0) == place(0.25) && place(0) == place(1) }
  }

  /// Puts a finger down now, moves it, and lifts it.
  package func play(_ stroke: Stroke) {
    guard let timeline = window?.layer.timeline else { return }
    let touch = UITouch()
    let begin = timeline.now
    timeline.schedule(at: begin) { [self] in
      guard putDown(touch, at: stroke.place(0)) else { return }
      if stroke.isStill { return timeline.schedule(at: begin + stroke.duration + stroke.hold) { self.lift(touch) } }
      move(touch, step: 1, of: stroke, from: begin)
    }
  }

  private func putDown(_ touch: UITouch, at point: Vector) -> Bool {
    guard let window, let timeline = window.layer.timeline else { return false }
    touch.point = point
    touch.previousPoint = point
    touch.startPoint = point
    if let lastTap, timeline.now - lastTap.time < Self.tapInterval, (point - lastTap.point).length <= Self.tapReach {
      touch.tapCount = lastTap.count + 1
    }
    let place = "the touch at (\(point.x.short), \(point.y.short))"
    guard let view = window.hitTest(point.cgPoint, with: event(for: touch)) else {
      timeline.warn("\(place) is outside the stage")
      return false
    }
    if let busy = view.layer.lineage.first(where: \.blocksTouches) {
      timeline.warn("\(place) is ignored, as on iOS, since \(busy.label) is animating without allowUserInteraction")
      return false
    }
    timeline.note(.change, view.layer, "\(place) begins in \(view.layer.label)")
    touch.view = view
    touch.window = view.window
    touches.insert(touch)
    send(touch, .began)
    return true
  }

  /// One step is scheduled at a time, so that a long drag costs no memory.
  private func move(_ touch: UITouch, step: Int, of stroke: Stroke, from begin: Double) {
    guard let timeline = window?.layer.timeline else { return }
    let interval = 1 / timeline.clock.refreshRate
    let elapsed = Double(step) / timeline.clock.refreshRate
    let isLast = elapsed >= stroke.duration - Timing.tolerance
    timeline.schedule(at: begin + min(elapsed, stroke.duration)) { [self] in
      let progress = isLast ? 1 : elapsed / stroke.duration
      let earlier = max(progress - interval / max(stroke.duration, interval), 0)
      touch.previousPoint = touch.point
      touch.point = stroke.place(progress)
      touch.velocity = (touch.point - stroke.place(earlier)) / interval
      send(touch, .moved)
      guard isLast else { return move(touch, step: step + 1, of: stroke, from: begin) }
      guard stroke.hold > 0 else { return lift(touch) }
      if stroke.hold >= Self.restingTime { touch.velocity = .zero }
      timeline.schedule(at: timeline.now + stroke.hold) { self.lift(touch) }
    }
  }

  private func lift(_ touch: UITouch) {
    let isTap = (touch.point - touch.startPoint).length <= Self.tapReach
    if !isTap { touch.tapCount = 0 }
    send(touch, .ended)
    touches.remove(touch)
    lastTap = isTap ? (touch.timestamp, touch.point, touch.tapCount) : nil
  }

  private func send(_ touch: UITouch, _ phase: UITouch.Phase) {
    touch.phase = phase
    touch.timestamp = window?.layer.timeline?.now ?? 0
    touch.window?.sendEvent(event(for: touch))
  }

  private func event(for touch: UITouch) -> UIEvent {
    let event = UIEvent()
    event.touch = touch
    event.allTouches = touches.union([touch])
    return event
  }
}
