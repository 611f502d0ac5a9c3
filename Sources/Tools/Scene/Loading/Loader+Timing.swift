import FlipbookAnimation
import FlipbookGraphics
import FlipbookRenderTree
import FlipbookSupport

/// How a block asks for a spring.
enum Springing {
  case damping(Double, velocity: Double)
  /// With no `period`, that is the block's duration.
  case bounce(Double, period: Double?, velocity: Double)

  static let usualPeriod = 0.5

  /// The spring for a block of this duration, and how long it runs. `nil` if the block takes no time.
  func timed(by duration: Double?, or usual: Double) -> (spring: Spring, duration: Double)? {
    switch self {
    case .damping(let ratio, let velocity):
      let length = duration ?? usual
      return length > 0 ? (Spring(dampingRatio: ratio, duration: length, velocity: velocity), length) : nil
    case .bounce(let bounce, let period, let velocity):
      guard case let period = period ?? duration ?? Self.usualPeriod, period > 0 else { return nil }
      var spring = Spring(perceptualDuration: period, bounce: bounce)
      spring.velocity = velocity
      return (spring, spring.settlingDuration)
    }
  }
}

extension Loader {
  func springing(_ fields: Fields) throws -> Springing? {
    let velocity = try fields.read("initialVelocity", Node.number)
    let given = ["springDamping", "bounce", "spring"].filter { fields[$0] != nil }
    guard let key = given.last, let node = fields[key] else {
      guard let node = fields["initialVelocity"] else { return nil }
      throw node.problem("'initialVelocity' is for a spring; add 'springDamping' or 'bounce'")
    }
    if let curve = fields["curve"] {
      warn(at: curve, "a spring has its own pace, so 'curve' has no effect; leave it out")
    }
    guard given.count == 1 else { throw node.problem("give '\(given[0])' or '\(key)', not both") }
    switch key {
    case "spring":
      if let duration = fields["duration"] {
        warn(at: duration, "this spring runs until it has settled, so 'duration' has no effect; leave it out")
      }
      let spring = try physics(node)
      let frequency = (spring.stiffness / spring.mass).squareRoot()
      let ratio = spring.damping / (2 * spring.mass * frequency)
      return .bounce(
        ratio > 1 ? 1 / ratio - 1 : 1 - ratio, period: 2 * .pi / frequency, velocity: velocity ?? spring.velocity)
    case "bounce":
      guard let bounce = try? node.number(key), abs(bounce) < 1 else {
        throw node.mismatch(key, "a number between -1 and 1")
      }
      return .bounce(bounce, period: nil, velocity: velocity ?? 0)
    default:
      let damping = try node.positive(key)
      guard damping <= 1 else { throw node.mismatch(key, "a ratio from just above 0 to 1") }
      return .damping(damping, velocity: velocity ?? 0)
    }
  }

  /// What `spring` takes.
  func physics(_ node: Node) throws -> Spring {
    let fields = try fields(node, Grammar.physics, what: "'spring'")
    var spring = Spring()
    spring.mass = try fields.read("mass", Node.positive) ?? spring.mass
    spring.stiffness = try fields.read("stiffness", Node.positive) ?? spring.stiffness
    spring.damping = try fields.read("damping", Node.positive) ?? spring.damping
    spring.velocity = try fields.read("initialVelocity", Node.number) ?? 0
    spring.allowsOverdamping = true
    guard spring.isValid, spring.settlingDuration > 0, spring.settlingDuration < 10_000 else {
      throw node.problem("this spring never settles; give it another 'damping'")
    }
    return spring
  }

  /// The timing of a tween, or `nil` if it takes no time. It fills `fields` in from their `timing`.
  func pace(_ fields: Fields, usualDuration: Double = 0.25) throws -> Pace? {
    if let timing = fields["timing"] { fields.fill(from: try timingFields(timing)) }
    let duration = try fields.read("duration", Node.duration)
    var pace = Pace(duration: duration ?? usualDuration)
    pace.curve = try fields.read("curve", Node.timingFunction) ?? pace.curve
    if let timed = try springing(fields)?.timed(by: duration, or: usualDuration) {
      pace.spring = timed.spring
      pace.duration = timed.duration
    }
    pace.repeatCount = try fields.read("repeat", Node.repeats) ?? 0
    if let node = fields["repeat"], pace.repeatCount != pace.repeatCount.rounded() {
      throw node.mismatch("repeat", "true, or a whole number of runs")
    }
    pace.autoreverses = try fields.read("autoreverse", Node.flag) ?? false
    return pace.duration > 0 ? pace : nil
  }

  /// What `timing` takes: the keys of a tween's timing, or just a curve.
  private func timingFields(_ node: Node) throws -> Fields {
    try fields(node.asMap(under: "curve"), Grammar.tweenTiming, what: "'timing'")
  }

  /// The path that `{timing: ..., rect: ...}` stands for: progress going up, over `seconds` going right.
  func graph(of timing: Node, over seconds: Double?, in box: Rect) throws -> CGPath {
    let fields = try timingFields(timing)
    if let steps = fields["completion"] { throw steps.problem("a graph runs no steps, so it takes no 'completion'") }
    let pace = try pace(fields) ?? Pace(duration: 1)
    let runs = (seconds ?? pace.duration) / pace.duration
    let points = (0...240).map { step in
      let across = Double(step) / 240
      return box.point(at: Vector(across, 1 - pace.progress(at: min(across * runs, 1))))
    }
    return CGPath([.move(points[0])] + points.dropFirst().map(CGPath.Element.line))
  }
}
