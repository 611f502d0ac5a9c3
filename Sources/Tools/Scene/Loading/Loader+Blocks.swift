import FlipbookAnimation
import FlipbookCore
import FlipbookRenderTree
import FlipbookViews

extension Loader {
  /// What a block runs: its `set`, or its `do`.
  ///
  /// One of Apple's blocks makes no tween, and so keeps to Apple's rules even inside one.
  func body(_ fields: Fields, makeTween: @escaping @MainActor (Performance) -> Tween? = { _ in nil }) throws -> Step {
    enclosingBlocks += 1
    defer { enclosingBlocks -= 1 }
    let message = "a block takes either 'do' with a list of steps, or 'set'"
    let step: Step? = try mistakes.attempt {
      switch (fields["do"], fields["set"]) {
      case (let list?, nil): try steps(list, "do")
      case (nil, let changes?): try set(changes)
      case (nil, nil): throw fields.lack(message)
      default: throw fields.node.problem(message)
      }
    }
    return { performance in
      let outer = performance.tween
      performance.tween = makeTween(performance)
      step?(performance)
      performance.tween = outer
    }
  }

  private func completion(_ fields: Fields) throws -> (Performance) -> ((Bool) -> Void)? {
    let steps = try fields.value("completion") { try callback($0, "completion") }
    return { performance in steps.map { steps in { [unowned performance] _ in steps(performance) } } }
  }

  func transaction(_ fields: Fields) throws -> Step {
    let (duration, curve) = try (
      fields.read("duration", Node.duration), fields.read("curve", Node.timingFunction)
    )
    let (delay, springing) = try (fields.read("delay", Node.duration), springing(fields))
    let (disablesActions, body, completion) = try (
      fields.read("disableActions", Node.flag), body(fields), completion(fields)
    )
    return { performance in
      CATransaction.begin()
      duration.map(CATransaction.setAnimationDuration)
      if springing == nil { curve.map(CATransaction.setAnimationTimingFunction) }
      delay.map(CATransaction.setAnimationDelay)
      if let timed = springing?.timed(by: duration, or: CATransaction.animationDuration()) {
        CATransaction.setAnimationDuration(timed.duration)
        CATransaction.setSpring(timed.spring)
      } else if curve != nil || duration != nil {
        // An outer spring has a duration and a curve of its own.
        CATransaction.setSpring(nil)
      }
      disablesActions.map(CATransaction.setDisableActions)
      if let completion = completion(performance) { CATransaction.setCompletionBlock { completion(true) } }
      body(performance)
      CATransaction.commit()
    }
  }

  func withoutAnimation(_ fields: Fields) throws -> Step {
    let body = try body(fields)
    return { performance in
      CATransaction.begin()
      CATransaction.setDisableActions(true)
      UIView.performWithoutAnimation { body(performance) }
      CATransaction.commit()
    }
  }

  /// The timing that all view animation blocks take.
  @MainActor private struct BlockTiming {
    let duration: Double
    let delay: Double
    var options: UIView.AnimationOptions = []
    private var customCurve: CAMediaTimingFunction?
    private var repeatCount: Float?

    init(_ fields: Fields) throws {
      (duration, delay) = try (fields.read("duration", Node.duration) ?? 0.25, fields.read("delay", Node.duration) ?? 0)
      if try fields.read("autoreverse", Node.flag) == true { options.insert(.autoreverse) }
      if try fields.read("beginFromCurrentState", Node.flag) == true { options.insert(.beginFromCurrentState) }
      if try fields.read("allowUserInteraction", Node.flag) == true { options.insert(.allowUserInteraction) }
      if let repeats = fields["repeat"] {
        if repeats.asFlag == true { options.insert(.repeat) }
        if repeats.asFlag == nil { repeatCount = try fields.read("repeat", Node.count).map(Float.init) }
      }
      guard let curve = try fields.read("curve", Node.timingFunction) else { return }
      let named: [String: UIView.AnimationOptions] = [
        "easeInEaseOut": [], "easeIn": .curveEaseIn, "easeOut": .curveEaseOut, "linear": .curveLinear,
      ]
      if let option = named[curve.description] { options.insert(option) } else { customCurve = curve }
    }

    /// Sets what the options cannot say, from inside the block.
    func refine() {
      customCurve.map(UIView.setAnimationTimingFunction)
      repeatCount.map(UIView.setAnimationRepeatCount)
    }
  }

  func animate(_ fields: Fields) throws -> Step {
    let (timing, body, completion) = try (BlockTiming(fields), body(fields), completion(fields))
    let springing = try springing(fields)
    let hasDuration = fields["duration"] != nil
    let expectsOwnDuration = hasDuration && fields["bounce"] == nil && fields["spring"] == nil
    return { performance in
      @MainActor func changes() {
        if expectsOwnDuration, UIView.inheritedAnimationDuration != timing.duration {
          performance.stage.timeline.warn(
            "a block inside another takes that one's duration and curve; put the two side by side")
        }
        timing.refine()
        body(performance)
      }
      switch springing {
      case .bounce(let bounce, let period, let velocity):
        UIView.animate(
          springDuration: period ?? (hasDuration ? timing.duration : Springing.usualPeriod), bounce: bounce,
          initialSpringVelocity: velocity, delay: timing.delay, options: timing.options, animations: changes,
          completion: completion(performance))
      case .damping(let damping, let velocity):
        UIView.animate(
          withDuration: timing.duration, delay: timing.delay, usingSpringWithDamping: damping,
          initialSpringVelocity: velocity,
          options: timing.options, animations: changes, completion: completion(performance))
      case nil:
        UIView.animate(
          withDuration: timing.duration, delay: timing.delay, options: timing.options, animations: changes,
          completion: completion(performance))
      }
    }
  }

  func animateKeyframes(_ fields: Fields) throws -> Step {
    let (timing, completion) = try (BlockTiming(fields), completion(fields))
    let modes: [CAAnimationCalculationMode: UIView.KeyframeAnimationOptions] = [
      .discrete: .calculationModeDiscrete, .paced: .calculationModePaced, .cubic: .calculationModeCubic,
      .cubicPaced: .calculationModeCubicPaced,
    ]
    let options = UIView.KeyframeAnimationOptions(rawValue: timing.options.rawValue).union(
      modes[try calculationMode(fields)] ?? [])
    let keyframes = try each(of: fields.required("keyframes").list("keyframes")) { node in
      let fields = try self.fields(node, Grammar.keyframe, what: "a keyframe")
      let start = try fields.read("start", Node.fraction) ?? 0
      return try (start: start, duration: fields.read("duration", Node.fraction) ?? 1 - start, body: body(fields))
    }
    return { performance in
      @MainActor func addKeyframes() {
        timing.refine()
        for keyframe in keyframes {
          UIView.addKeyframe(withRelativeStartTime: keyframe.start, relativeDuration: keyframe.duration) {
            keyframe.body(performance)
          }
        }
      }
      UIView.animateKeyframes(
        withDuration: timing.duration, delay: timing.delay, options: options, animations: addKeyframes,
        completion: completion(performance))
    }
  }

  func pop(_ fields: Fields) throws -> Step {
    let (duration, body, completion) = try (
      fields.read("duration", Node.duration) ?? 0.25, body(fields), completion(fields)
    )
    return { performance in
      UIView.pop(withDuration: duration, animations: { body(performance) }, completion: completion(performance))
    }
  }
}
