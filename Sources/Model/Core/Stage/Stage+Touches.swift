import FlipbookGraphics
import FlipbookViews
import Foundation

extension Stage {
  /// Taps at a point of the root view. The finger comes down now and is lifted 0.1 s later, as the clock advances.
  public func tap(at point: CGPoint) { press(at: point, duration: TouchSynthesizer.tapDuration) }

  /// Holds a finger on a point of the root view, from now on.
  public func press(at point: CGPoint, duration: TimeInterval) { drag(from: point, to: point, duration: duration) }

  /// Puts a finger down now, moves it evenly in a straight line, and lifts it `hold` seconds after it has arrived.
  ///
  /// A finger that is held for less than 0.1 s is still moving as it lifts, and so flings a scroll view.
  public func drag(from start: CGPoint, to end: CGPoint, duration: TimeInterval, hold: TimeInterval = 0) {
    let first = Vector(view.convert(start, to: nil))
    let last = Vector(view.convert(end, to: nil))
    guard duration >= 0, hold >= 0, [duration, hold, first.sum(), last.sum()].allSatisfy(\.isFinite) else {
      timeline.diagnostics.failure = .invalid(StageFault.badTouch(start: start, end: end, duration: duration + hold))
      return
    }
    touchSynthesizer.play(.init(duration: duration, hold: hold) { $0 == 1 ? last : first + (last - first) * $0 })
  }

  /// Puts two fingers down now, `distance` apart round `center`, and moves them evenly until they are `scale` times
  /// as far apart and have turned clockwise by `rotation`, in radians.
  public func pinch(
    at center: CGPoint, scale: CGFloat = 1, rotation: CGFloat = 0, distance: CGFloat = 80, duration: TimeInterval
  ) {
    let middle = Vector(view.convert(center, to: nil))
    guard duration >= 0, scale > 0, distance > 0,
      [duration, middle.sum(), scale, rotation, distance].allSatisfy(\.isFinite)
    else {
      timeline.diagnostics.failure = .invalid(StageFault.badPinch)
      return
    }
    for side in [-0.5, 0.5] {
      touchSynthesizer.play(
        .init(duration: duration, hold: 1 / refreshRate) { progress in
          let apart: Double = distance * (1 + (scale - 1) * progress)
          return middle + Vector(angle: rotation * progress) * (side * apart)
        })
    }
  }
}
