extension Loader {
  /// What a block runs: its `set`, or its `do`.
  func body(do steps: Node?, set changes: Node?, in block: Fields) throws -> Step {
    if let steps, changes == nil { return try self.steps(steps, "do") }
    guard let changes, steps == nil else {
      let message = "a block takes either 'do' with a list of steps, or 'set'"
      throw steps == nil ? block.lack(message) : block.node.problem(message)
    }
    return try set(changes)
  }

  private func body(_ fields: Fields) throws -> Step {
    enclosingBlocks += 1
    defer { enclosingBlocks -= 1 }
    let step: Step? = try mistakes.attempt { try body(do: fields["do"], set: fields["set"], in: fields) }
    return { step?($0) }
  }

  private func completion(_ fields: Fields) throws -> (Performance) -> ((Bool) -> Void)? {
    let steps = try fields.value("completion") { try callback($0, "completion") }
    return { performance in steps.map { steps in { [unowned performance] _ in steps(performance) } } }
  }

  func transaction(_ fields: Fields) throws -> Step {
    let (duration, curve) = try (
      fields.read("duration", Node.duration), fields.read("timingFunction", Node.timingFunction)
    )
    let (disablesActions, body, completion) = try (
      fields.read("disableActions", Node.flag), body(fields), completion(fields)
    )
    return { performance in
      CATransaction.begin()
      duration.map(CATransaction.setAnimationDuration)
      curve.map(CATransaction.setAnimationTimingFunction)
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
    let (damping, velocity) = try (
      fields.read("springDamping", Node.positive), fields.read("initialVelocity", Node.number)
    )
    let hasDuration = fields["duration"] != nil
    if let node = fields["springDamping"], damping ?? 0 > 1 {
      throw node.mismatch("springDamping", "a ratio from just above 0 to 1")
    }
    if let node = fields["initialVelocity"], fields["springDamping"] == nil {
      throw node.problem("'initialVelocity' is for a spring; add 'springDamping'")
    }
    if let node = fields["curve"], damping != nil {
      warn(at: node, "a spring has its own pace, so 'curve' has no effect; leave it out")
    }
    return { performance in
      @MainActor func changes() {
        if hasDuration, UIView.inheritedAnimationDuration != timing.duration {
          performance.stage.timeline.warn(
            "a block inside another takes that one's duration and curve; put the two side by side")
        }
        timing.refine()
        body(performance)
      }
      if let damping {
        UIView.animate(
          withDuration: timing.duration, delay: timing.delay, usingSpringWithDamping: damping,
          initialSpringVelocity: velocity ?? 0,
          options: timing.options, animations: changes, completion: completion(performance))
      } else {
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
