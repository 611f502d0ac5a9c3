import FlipbookRenderTree

// For an animation that takes over from all that has been asked of a layer so far, whether or not that is committed.

extension CALayer {
  /// What would show if the layer were committed now. Endless animations are left out.
  package var pendingSample: Sample {
    var sample = Sample(values)
    let finite = animations.all.filter(\.effect.timing.span.isFinite)
    guard !finite.isEmpty else { return sample }
    let now = timeByModel
    for animation in finite { animation.effect.apply(to: &sample, elapsed: animation.elapsed(at: now)) }
    return sample
  }

  /// How long the animation under a key still runs. It is 0 if there is none, or if that never ends.
  package func timeLeft(forKey key: String) -> Double {
    guard let animation = animations[key], animation.effect.timing.span.isFinite else { return 0 }
    return max(animation.effect.timing.span - animation.elapsed(at: timeByModel), 0)
  }

  /// Removes the animations whose key paths `isTakenOver`, and returns those. Endless ones and a file's own stay.
  @discardableResult package func removeAnimations(where isTakenOver: (LayerKeyPath) -> Bool) -> [LayerKeyPath] {
    animations.all.compactMap { animation in
      guard let keyPath = animation.effect.target?.keyPath, isTakenOver(keyPath), animation.effect.timing.span.isFinite,
        animation.stored.settings.onset == nil
      else { return nil }
      interrupt(animation, because: "a later animation takes over")
      return keyPath
    }
  }
}

extension RunningAnimation {
  /// One that is not committed, and has no time of its own, begins now.
  fileprivate func elapsed(at now: Double) -> Double {
    now - (beginTime ?? (stored.beginTime == 0 ? now : stored.beginTime))
  }
}
