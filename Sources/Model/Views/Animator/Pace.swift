import FlipbookRenderTree

/// What timing parameters come to for one run.
package struct Pace {
  let easing: Easing
  /// For what moves a view up or down. Only a spring has one of its own.
  var verticalEasing: Easing
  package let duration: Double

  init(_ easing: Easing, duration: Double) {
    self.easing = easing
    verticalEasing = easing
    self.duration = duration
  }
}

extension Pace {
  /// That of sheets and pushes.
  package static let system = Pace(.spring(.system, duration: Spring.systemDuration), duration: Spring.systemDuration)

  /// That of a list's rows as they come, go and move: a spring that just does not overshoot.
  package static let rows = {
    var spring = Spring()
    spring.stiffness = 438.649
    spring.damping = 41.888
    return Pace(.spring(spring, duration: 0.441), duration: 0.441)
  }()
}

extension UIView {
  /// Animates as the system's own views do, which go on taking touches meanwhile. With no pace, the changes are made
  /// at once, or with the block that is open.
  package static func animate(at pace: Pace?, _ changes: () -> Void, completion: ((Bool) -> Void)? = nil) {
    guard let pace else {
      changes()
      return completion?(true) ?? ()
    }
    let block = AnimationBlock(
      .animates, duration: pace.duration, options: .allowUserInteraction, completion: completion)
    if block.duration == pace.duration { block.take(pace) }
    block.run(changes)
  }
}

extension Spring {
  /// That of the keyboard and of sheets.
  static let system = {
    var spring = Spring()
    spring.mass = 3
    spring.stiffness = 1000
    spring.damping = 500
    return spring
  }()

  static let systemDuration = 0.5
}
