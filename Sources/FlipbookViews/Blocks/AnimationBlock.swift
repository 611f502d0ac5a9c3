/// An animation block that is open. Views ask the innermost one for their actions.
@MainActor final class AnimationBlock {
  enum Mode {
    case animates
    /// Changes take effect at once.
    case suppresses
    /// Changes are handed over, to be animated together when the block closes.
    case collects((LayerChange) -> Void)
  }

  let mode: Mode
  var duration: Double
  var delay = 0.0
  var curve: CAMediaTimingFunction
  var repeatCount: Float = 0
  var autoreverses = false
  var beginsFromCurrentState = false
  var spring: Spring?
  /// In a keyframe block, the fractions of the duration that the keyframe being added spans.
  var keyframe: ClosedRange<Double>?
  /// Whether `commitAnimations()` is what closes the block.
  var isOpenEnded = false
  let completion: BlockCompletion
  private let timeline: Timeline
  private var laysOut = false

  static func innermost(on timeline: Timeline) -> AnimationBlock? { timeline.viewBlocks.last as? AnimationBlock }

  /// Opens a block on the current stage. A nested one takes what it does not override from the one outside it.
  init(
    _ mode: Mode, duration: Double = 0, delay: Double = 0, options: UIView.AnimationOptions = [],
    completion: ((Bool) -> Void)? = nil
  ) {
    timeline = .current
    let outer = Self.innermost(on: timeline)
    let isSuppressed = !timeline.allowsViewAnimations || outer?.isSuppressing == true
    self.mode = isSuppressed ? .suppresses : mode
    self.completion = BlockCompletion(on: timeline, inside: outer?.completion, then: completion)
    (self.duration, self.delay) = (duration.clamped(to: 0...(.infinity)), delay.isFinite ? delay : 0)
    (curve, repeatCount) = (options.curve.function, options.contains(.repeat) ? .infinity : 0)
    (autoreverses, beginsFromCurrentState) = (options.contains(.autoreverse), options.contains(.beginFromCurrentState))
    laysOut = options.contains(.layoutSubviews)
    if let outer, case .animates = outer.mode { inherit(from: outer, options: options) }
    timeline.viewBlocks.append(self)
    timeline.isInViewAnimation = !isSuppressing
  }

  var isSuppressing: Bool { if case .suppresses = mode { true } else { false } }

  /// Runs `body` in the block, then `finish`, which may still add animations for it, and closes it.
  func run(_ body: () -> Void, finish: () -> Void = {}) {
    body()
    if laysOut { timeline.root?.layoutIfNeeded() }
    if let index = timeline.viewBlocks.lastIndex(where: { $0 === self }) {
      timeline.viewBlocks.removeSubrange(index...)
    }
    timeline.isInViewAnimation = Self.innermost(on: timeline)?.isSuppressing == false
    finish()
    completion.close()
  }

  private func inherit(from outer: AnimationBlock, options: UIView.AnimationOptions) {
    delay += outer.delay
    if !options.contains(.overrideInheritedDuration) { duration = outer.duration }
    if !options.contains(.overrideInheritedCurve) { curve = outer.curve }
    if options.isDisjoint(with: [.overrideInheritedDuration, .overrideInheritedCurve]) { spring = outer.spring }
    guard !options.contains(.overrideInheritedOptions) else { return }
    repeatCount = max(repeatCount, outer.repeatCount)
    autoreverses = autoreverses || outer.autoreverses
    beginsFromCurrentState = beginsFromCurrentState || outer.beginsFromCurrentState
  }

  /// Whether what changes in the block takes any time to show.
  var takesTime: Bool { !isSuppressing && timeline.allowsViewAnimations && (duration > 0 || delay > 0) }

  /// Gives `animation` the block's timing, and makes the block's completion wait for it.
  func applyTiming(to animation: CAAnimation, on layer: CALayer) {
    // A duration of 0 would become the transaction's.
    animation.duration = max(duration, 1e-12)
    if delay != 0 { animation.beginTime = layer.convertTime(timeline.now, from: nil) + delay }
    (animation.repeatCount, animation.autoreverses, animation.fillMode) = (repeatCount, autoreverses, .both)
    let canSpring = animation is CABasicAnimation
    animation.timingFunction = spring == nil ? curve : CAMediaTimingFunction(name: canSpring ? .linear : .easeOut)
    if canSpring, let spring { animation.settings.spring = spring }
    animation.delegate = completion.relaying(to: animation.delegate)
  }

  func action(for layer: CALayer, forKey key: String) -> (any CAAction)? {
    guard let property = Property(animatedByViews: key) else { return nil }
    if case .collects(let collect) = mode { return Collecting(collect: collect) }
    guard takesTime else { return nil }
    let animation = spring == nil ? CABasicAnimation(keyPath: key) : CASpringAnimation(keyPath: key)
    applyTiming(to: animation, on: layer)
    animation.settings.from =
      beginsFromCurrentState ? layer.valueOnScreen(LayerKeyPath(property)) : layer.values[property]
    if property.definition.motion == .viewAdditive { animation.settings.customRun = Self.addAdditively }
    return animation
  }

  /// Animates the difference between the old and the new value away, on top of whatever is already running.
  private nonisolated static func addAdditively(_ animation: CAAnimation, key: String, to layer: CALayer) {
    guard animation.settings.keyPath == key, animation.settings.to == nil, let (root, old) = layer.replacedValue else {
      return layer.add(animation, forKey: key)
    }
    let new = layer.values[root]
    let parts =
      key == "bounds"
      ? [("bounds.origin", old[.origin], new[.origin]), ("bounds.size", old[.size], new[.size])] : [(key, old, new)]
    for (keyPath, old, new) in parts where old != new {
      let part = animation.duplicate()
      (part.settings.keyPath, part.settings.from) = (keyPath, old)
      let replacesRepeat =
        layer.animation(forKey: keyPath).map { $0.repeatCount != 0 && $0.delegate !== animation.delegate } ?? false
      // A transform that flattens everything cannot be undone, so no difference leads back from it.
      guard !replacesRepeat, let inverse = new.matrix.inverse else {
        layer.add(part, forKey: keyPath)
        continue
      }
      let isTransform = key == "transform"
      part.settings.from = isTransform ? .transform(old.matrix.then(inverse)) : old.adding(new, times: -1)
      part.settings.to = isTransform ? .transform(.identity) : new.adding(new, times: -1)
      part.settings.isAdditive = true
      let keys = (1...).lazy.map { $0 == 1 ? keyPath : "\(keyPath)-\($0)" }
      layer.add(part, forKey: keys.first { layer.animation(forKey: $0) == nil })
    }
  }

  private struct Collecting: CAAction {
    let collect: (LayerChange) -> Void

    func run(forKey event: String, object anObject: Any, arguments dict: [AnyHashable: Any]?) {
      guard let layer = anObject as? CALayer, let (root, old) = layer.replacedValue else { return }
      collect(LayerChange(layer: layer, key: event, root: root, old: old, new: layer.values[root]))
    }
  }
}

extension Property {
  init?(animatedByViews key: String) {
    guard let property = Property(name: key, of: .layer), [.view, .viewAdditive].contains(property.definition.motion)
    else { return nil }
    self = property
  }
}
