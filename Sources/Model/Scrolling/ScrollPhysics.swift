import FlipbookSupport
import Foundation

// These laws were fitted to nine recordings of the iOS simulator, which `ScrollTraceTests` has.
//
// A fling loses a fixed share of its speed in each millisecond. Beyond an edge it goes on in just that way, while all that
// lies beyond the edge shrinks by a hundredth in each millisecond. That one law gives the bounce after an impact, and after
// a release from beyond the edge.

/// The motion of one coordinate of an offset, as a function of the seconds since it began.
protocol AxisMotion {
  /// Where it is, and whether it has ended.
  func offset(at time: Double) -> (value: Double, isOver: Bool)
}

enum ScrollPhysics {
  /// How far a finger moves before the content follows it.
  static let slop = 10.0
  /// Slower than this, in points a second, a lifted finger flings nothing.
  static let leastFlingSpeed = 250.0
  /// A fling stops at this speed.
  static let restingSpeed = 10.0
  /// A fling begins this long after the finger has lifted.
  static let delay = 0.001
  /// That of `setContentOffset(_:animated:)`.
  static let glideDuration = 0.3

  /// How far the content shows beyond an edge when it is pulled `distance` beyond it, in a view of `length`.
  static func stretch(_ distance: Double, in length: Double) -> Double {
    length > 0 ? distance * 0.55 * length / (abs(distance) * 0.55 + length) : 0
  }

  /// The pull that shows as `stretch`.
  static func pull(for stretch: Double, in length: Double) -> Double {
    stretch * length / (0.55 * max(length - abs(stretch), 1))
  }

  static func glideProgress(at time: Double) -> Double { (1 - cos(.pi * min(time / glideDuration, 1))) / 2 }
}

/// A slowing from a speed, with a bounce at the end of `range`.
struct Fling: AxisMotion {
  let start: Double
  /// In points a second.
  let velocity: Double
  /// The share of the speed that is left after a millisecond.
  let rate: Double
  let range: ClosedRange<Double>
  let bounces: Bool

  private static let bounceRate = 0.99

  /// Where iOS says that it will stop, were there no edges. That is a little further than it gets.
  var aim: Double { start + spentSpeed / 1000 / -log(rate) }

  /// The fling that stops at `end`.
  func stopping(at end: Double) -> Fling {
    let speed = abs(end - start) / reach + ScrollPhysics.restingSpeed
    return Fling(start: start, velocity: end < start ? -speed : speed, rate: rate, range: range, bounces: bounces)
  }

  /// The distance that is covered for each point a second of speed that is lost.
  private var reach: Double { rate / (1 - rate) / 1000 }
  private var spentSpeed: Double { max(abs(velocity) - ScrollPhysics.restingSpeed, 0) * (velocity < 0 ? -1 : 1) }
  private func travel(by time: Double) -> Double { velocity * reach * (1 - pow(rate, time * 1000)) }

  func offset(at time: Double) -> (value: Double, isOver: Bool) {
    let end = start + spentSpeed * reach
    let isSpent = abs(travel(by: time)) >= abs(end - start)
    let free = isSpent ? end : start + travel(by: time)
    let edge = start.clamped(to: range)
    // A finger that throws the content back from beyond an edge hard enough leaves the edge behind.
    let escapes = (end - edge) * (start - edge) < 0
    if start != edge, !escapes { return bounce(at: edge, since: 0, time: time) }
    let reached = free.clamped(to: range)
    guard free != reached, (free - reached) * velocity > 0 else { return (free, isSpent) }
    guard bounces else { return (reached, true) }
    return bounce(at: reached, since: log(1 - (reached - start) / (velocity * reach)) / log(rate) / 1000, time: time)
  }

  private func bounce(at edge: Double, since impact: Double, time: Double) -> (value: Double, isOver: Bool) {
    let shrinking = pow(Self.bounceRate, (time - impact) * 1000)
    let beyond = (start + travel(by: time) - edge) * shrinking
    // It has turned round by the time that the shrinking has come to a third.
    return abs(beyond) < 0.5 && shrinking < 1 / 3 ? (edge, true) : (edge + beyond, false)
  }
}

/// A spring that brings a page to rest, and just does not overshoot. No recording confirms its rate.
struct Settling: AxisMotion {
  let start: Double
  let velocity: Double
  let end: Double
  private static let frequency = 16.0

  func offset(at time: Double) -> (value: Double, isOver: Bool) {
    let distance = start - end
    // A faster finger would carry the page past its place.
    let push = (velocity + Self.frequency * distance) * distance < 0 ? 0 : velocity + Self.frequency * distance
    let left = (distance + push * time) * exp(-Self.frequency * time)
    return abs(left) < 0.25 ? (end, true) : (end + left, false)
  }
}
