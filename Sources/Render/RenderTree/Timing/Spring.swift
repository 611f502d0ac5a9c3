import FlipbookSupport
import Foundation

/// A mass on a damped spring that is let go one unit from its rest.
package struct Spring: Sendable {
  package var mass = 1.0
  package var stiffness = 100.0
  package var damping = 10.0
  /// In whole distances a second, towards the rest.
  package var velocity = 0.0
  package var allowsOverdamping = false

  package init() {}

  /// A spring counts as settled when it stays this close to its rest.
  private static let closeEnough = 0.001
  /// A jump of this share of the distance goes unseen.
  package static let sliver = 0.01

  private var frequency: Double { (stiffness / mass).squareRoot() }
  private var decay: Double { damping / (2 * mass) }
  private var swings: Bool { decay < frequency * (1 - 1e-12) }
  private var swingRate: Double { abs(frequency * frequency - decay * decay).squareRoot() }
  package var isValid: Bool { mass > 0 && stiffness > 0 && damping >= 0 && (frequency + decay + velocity).isFinite }

  /// How much of the distance has been covered after `time`.
  package func progress(at time: Double) -> Double {
    if swings {
      let angle = swingRate * time
      return 1 - exp(-decay * time) * (cos(angle) + (decay - velocity) / swingRate * sin(angle))
    }
    guard allowsOverdamping, decay > frequency * (1 + 1e-9) else {
      return 1 - (1 + (frequency - velocity) * time) * exp(-frequency * time)
    }
    let slowShare = (1 + (decay - velocity) / swingRate) / 2
    return 1 - slowShare * exp((swingRate - decay) * time) - (1 - slowShare) * exp(-(swingRate + decay) * time)
  }

  /// How far from its rest the spring may still be after `time`.
  package func unrest(after time: Double) -> Double {
    swings ? (1 + abs(decay - velocity) / swingRate) * exp(-decay * time) : abs(1 - progress(at: time))
  }

  package var settlingDuration: Double {
    guard isValid else { return 0 }
    if swings { return (log(1 + abs(decay - velocity) / swingRate) - log(Self.closeEnough)) / decay }
    let tenths = (1...100_000).first { unrest(after: Double($0) / 10) < Self.closeEnough }
    return tenths.map { Double($0) / 10 } ?? .infinity
  }
}

extension Spring {
  /// The spring of a view animation block: as soft as can be while it still settles within `duration`.
  package init(dampingRatio: Double, duration: Double, velocity: Double) {
    let ratio = dampingRatio.clamped(to: 0.001...1)
    func isUnsettled(_ frequency: Double) -> Bool {
      let amplitude =
        ratio < 1
        ? (ratio - velocity / frequency) / (1 - ratio * ratio).squareRoot() : 1 + (frequency - velocity) * duration
      return abs(amplitude) * exp(-ratio * frequency * duration) > Self.closeEnough
    }
    // Walk down from a spring that is surely stiff enough to the greatest root, then close in on it.
    var high = 60 / (ratio * duration)
    for _ in 0..<2000 where !isUnsettled(high * 0.99) { high *= 0.99 }
    var low = high * 0.99
    for _ in 0..<60 {
      if isUnsettled((low + high) / 2) { low = (low + high) / 2 } else { high = (low + high) / 2 }
    }
    stiffness = high * high
    damping = 2 * ratio * high
    self.velocity = velocity
  }

  package init(perceptualDuration duration: Double, bounce: Double) {
    let frequency = 2 * .pi / duration
    let ratio = bounce < 0 ? 1 / (1 + bounce) : 1 - bounce
    stiffness = frequency * frequency
    damping = 2 * ratio * frequency
    allowsOverdamping = true
  }
}
