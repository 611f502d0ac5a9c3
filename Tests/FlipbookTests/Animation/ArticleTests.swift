/// The experiments of the five articles that describe how views, actions and transactions fit together.
@MainActor struct ArticleTests {
  private final class SpyLayer: CALayer {
    var added: [CAAnimation] = []

    override func add(_ anim: CAAnimation, forKey key: String?) {
      added.append(anim)
      super.add(anim, forKey: key)
    }
  }

  private final class SpyView: UIView {
    override class var layerClass: AnyClass { SpyLayer.self }
  }

  private let stage = Stage()

  // MARK: View-layer synergy

  @Test func aViewAnswersNullOutsideABlockAndAnAnimationInside() {
    let view = UIView()
    #expect(view.action(for: view.layer, forKey: "position") is NSNull && view.layer.action(forKey: "position") == nil)
    UIView.animate(withDuration: 0.3) { #expect(view.action(for: view.layer, forKey: "position") is CABasicAnimation) }
  }

  @Test func aBlocksAnimationsGoThroughAddAndShareADelegate() throws {
    let view = try stage.commit(view: SpyView())
    UIView.animate(withDuration: 0.3) { (view.alpha, view.center.x) = (0, 5) }
    let added = try #require(view.layer as? SpyLayer).added
    #expect(added.count == 2 && added[0].delegate === added[1].delegate)
    #expect(
      added[0].debugDescription.contains(
        "keyPath = opacity; fromValue = 1; duration = 0.3; timingFunction = easeInEaseOut; fillMode = both"))
  }

  @Test func aPopPeaksAtThirtyFivePercentAndLeavesTheModel() throws {
    let view = try stage.commit(view: UIView())
    var finishedAt: Double?
    UIView.pop(withDuration: 2) {
      view.center.x = 100
    } completion: { _ in
      finishedAt = stage.time
    }
    #expect(view.center.x == 0)
    expectClose(try [0.7, 2].map { try stage.number(view.layer, "position.x", at: $0) }, [100, 0], within: 0.05)
    #expect(finishedAt == 2)
  }

  @Test func aCustomBlockSeesEachPropertysFirstAndLastValue() throws {
    let view = try stage.commit(view: UIView())
    var seen: [String] = []
    UIView.animate { change in
      seen.append("\(change.key) \(change.oldValue) \(change.newValue)")
      return nil
    } animations: {
      for alpha in [0.25, 0.5] { view.alpha = alpha }
    }
    #expect(seen == ["opacity 1.0 0.5"] || seen == ["opacity 1 0.5"])
  }

  @Test func anImageViewStepsThroughDiscreteKeyframes() throws {
    let view = try stage.commit(view: UIImageView(frame: rect(0, 0, 4, 4)))
    view.animationImages = try [255, 0, 99].map { UIImage(cgImage: try CGImage([[[$0, 0, 0, 255]]])) }
    view.startAnimating()
    let animation = try #require(view.layer.animation(forKey: "contents") as? CAKeyframeAnimation)
    #expect(animation.calculationMode == .discrete && animation.duration == 0.1 && animation.keyTimes == nil)
    #expect(try [0.01, 0.05, 0.09, 7.01].map { try stage.picture(at: $0)[1, 1][0] } == [255, 0, 99, 255])
    view.stopAnimating()
    #expect(try !view.isAnimating && stage.picture().coverage == 0)
  }

  // MARK: Hacking animation blocks

  @Test func anOwnKeyBorrowsTheTimingAndCompletionOfTheBoundsAction() throws {
    final class Ticker: UIView {
      override func action(for layer: CALayer, forKey event: String) -> (any CAAction)? {
        guard event == "count", let model = super.action(for: layer, forKey: "bounds") as? CAAnimation else {
          return super.action(for: layer, forKey: event)
        }
        let transition = CATransition()
        (transition.duration, transition.timingFunction, transition.delegate) = (
          model.duration, model.timingFunction, model.delegate
        )
        return transition
      }
    }
    let view = try stage.commit(view: Ticker())
    view.layer.setValue(1, forKey: "count")
    #expect(view.layer.animationKeys() == nil)
    var finishedAt: Double?
    UIView.animate(withDuration: 3) {
      view.layer.setValue(2, forKey: "count")
    } completion: { _ in
      finishedAt = stage.time
    }
    try stage.advanceToRest()
    #expect(finishedAt == 3)
  }

  @Test func aViewsContentsDoNotAnimateEvenInABlock() throws {
    let (view, image) = try (stage.commit(view: UIView()), CGImage([[[0, 0, 0, 255]]]))
    UIView.animate(withDuration: 1) { view.layer.contents = image }
    #expect(view.layer.animationKeys() == nil)
  }

  // MARK: Implicit animations

  @Test func aCompletionSpinsInTheDefaultTransaction() throws {
    let layer = try stage.commit()
    linearly(1) {
      layer.backgroundColor = UIColor.red.cgColor
    } completion: {
      layer.setAffineTransform(layer.affineTransform().rotated(by: .pi / 2))
    }
    expectClose(
      try [1, 1.125, 1.25].map { try stage.number(layer, "transform.rotation.z", at: $0) }, [0, 1.2604, .pi / 2],
      within: 1e-3)
  }

  @Test func aBackingLayerIgnoresTransactionsButNotBeginAnimations() throws {
    let view = try stage.commit(view: UIView())
    linearly(1) { view.layer.backgroundColor = UIColor.red.cgColor }
    #expect(view.layer.animationKeys() == nil && stage.warnings.first?.message.contains("use an animate block") == true)
    UIView.beginAnimations(nil, context: nil)
    view.alpha = 0
    UIView.commitAnimations()
    view.center.x = 9
    #expect(view.layer.animationKeys() == ["opacity"] && view.layer.animation(forKey: "opacity")?.duration == 0.2)
  }

  // MARK: Sublayers that follow a view

  @Test(arguments: [(false, 0.25), (true, 2.0)]) func aForwarderGivesASublayerTheViewsRules(
    isForwarded: Bool, duration: Double
  ) throws {
    final class Framed: UIView {
      let inner = CALayer()
      override func layoutSubviews() { inner.frame = bounds }
    }
    let view = Framed(frame: rect(0, 0, 10, 10))
    view.layer.addSublayer(view.inner)
    if isForwarded { view.inner.delegate = view.actionForwarder }
    try stage.commit(view: view)
    view.frame.size.width = 20
    try stage.advance(to: 0)
    #expect((view.inner.animationKeys() == nil) == isForwarded)
    try stage.advance(to: 1)
    UIView.animate(withDuration: 2) {
      view.frame.size.width = 40
      view.layoutIfNeeded()
    }
    #expect(view.inner.animation(forKey: "position")?.duration == duration && stage.warnings.isEmpty == isForwarded)
  }

  // MARK: Target-action layers

  @Test func theDelegateCanRecogniseAnAnimationThatIsKept() throws {
    final class Recognising: CALayer, CAAnimationDelegate {
      var isRecognised = false
      func animationDidStop(_ anim: CAAnimation, finished flag: Bool) {
        isRecognised = anim === animation(forKey: "fade")
      }
    }
    let (layer, animation) = (try stage.commit(Recognising()), CABasicAnimation(keyPath: "opacity"))
    (animation.delegate, animation.isRemovedOnCompletion) = (layer, false)
    layer.add(animation, forKey: "fade")
    try stage.advanceToRest()
    #expect(layer.isRecognised)
  }

  @Test func finishActionsAreReusedRegisteredLateAndSkipInterruptions() throws {
    let layer = try stage.commit()
    var log: [Double] = []
    func fade() { linearly(1) { layer.add(CABasicAnimation(keyPath: "opacity"), forKey: "fade") } }
    fade()
    let action = layer.addFinishAction(forKey: "fade") { _ in log.append(stage.time) }
    layer.addFinishAction(action, forKey: "fade")
    #expect(layer.finishActions(forKey: "fade").count == 1)
    for time in [2, 2.5, 5] { stage.at(time, fade) }
    stage.at(5.5) { layer.removeFinishAction(action, forKey: "fade") }
    try stage.advanceToRest()
    #expect(log == [1, 3.5])
  }
}
