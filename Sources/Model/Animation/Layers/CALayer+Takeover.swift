import FlipbookRenderTree

// For an animation that takes over from all that has been asked of a layer so far, whether or not that is committed.

extension CALayer {
  /// What would show if the layer were committed now. Endless animations are left out, apart from tweens.
  package var pendingSample: Sample {
    var sample = Sample(values)
    let counted = animations.all.filter { $0.stored.settings.isTween || $0.effect.timing.span.isFinite }
    guard !counted.isEmpty else { return sample }
    let now = timeByModel
    for animation in counted { animation.effect.apply(to: &sample, elapsed: animation.elapsed(at: now)) }
    return sample
  }

  /// How long the animation under a key still runs. It is 0 if there is none, or if that never ends.
  package func timeLeft(forKey key: String) -> Double {
    guard let animation = animations[key], animation.effect.timing.span.isFinite else { return 0 }
    return max(animation.effect.timing.span - animation.elapsed(at: timeByModel), 0)
  }

  /// Removes the animations whose key paths `isTakenOver`, and returns whether there were any.
  ///
  /// A file's own stay, and so do endless ones that are not tweens.
  @discardableResult package func removeAnimations(onlyTweens: Bool = false, where isTakenOver: (LayerKeyPath) -> Bool)
    -> Bool
  {
    let taken = (onlyTweens ? animations.tweens : animations.all).filter { animation in
      let settings = animation.stored.settings
      let mayGo = settings.isTween || animation.effect.timing.span.isFinite && settings.onset == nil
      return mayGo && animation.effect.target.map { isTakenOver($0.keyPath) } == true
    }
    for animation in taken { interrupt(animation, because: "a later animation takes over") }
    return !taken.isEmpty
  }
}

extension RunningAnimation {
  /// One that is not committed, and has no time of its own, begins now.
  fileprivate func elapsed(at now: Double) -> Double {
    now - (beginTime ?? (stored.beginTime == 0 ? now : stored.beginTime))
  }
}
