@MainActor struct ViewTests {
  private let stage = Stage()
  private let view: UIView

  init() throws { view = try stage.commit(view: UIView(frame: rect(-5, -5, 10, 10))) }

  private func linear(
    _ duration: Double, _ options: UIView.AnimationOptions = [], _ body: () -> Void, completion: ((Bool) -> Void)? = nil
  ) {
    UIView.animate(
      withDuration: duration, options: options.union(.curveLinear), animations: body, completion: completion)
  }

  @Test func positionsAddUpAndBothBlocksFinish() throws {
    var log: [String] = []
    linear(1) {
      view.center.x = 100
    } completion: {
      log.append("\($0) \(stage.time)")
    }
    stage.at(0.5) {
      linear(1) {
        view.center.x = 0
      } completion: {
        log.append("\($0) \(stage.time)")
      }
    }
    #expect(
      try stage.number(view.layer, "position.x", at: 0.75) == 50
        && view.layer.animationKeys() == ["position", "position-2"])
    #expect(try stage.number(view.layer, "position.x", at: 1.25) == 25)
    try stage.advanceToRest()
    #expect(log == ["true 1.0", "true 1.5"])
  }

  @Test(arguments: [(false, 0.0), (true, 0.5)]) func opacityIsReplacedFromTheModelOrTheScreen(
    isFromScreen: Bool, start: Double
  ) throws {
    var finished: Bool?
    linear(1) {
      view.alpha = 0
    } completion: {
      finished = $0
    }
    stage.at(0.5) { linear(1, isFromScreen ? .beginFromCurrentState : []) { view.alpha = 1 } }
    #expect(try stage.number(view.layer, "opacity", at: 0.5) == start && finished == false)
  }

  @Test func boundsSplitAndTransformsCompose() throws {
    view.transform = CGAffineTransform(translationX: 10, y: 0)
    linear(1) {
      view.bounds.size.width = 30
      view.transform = CGAffineTransform(scaleX: 3, y: 3)
      view.layer.borderWidth = 4
    }
    #expect(view.layer.animationKeys() == ["bounds.size", "transform"])
    expectClose(
      try ["bounds.size.width", "transform.translation.x", "transform.scale.x"].map {
        try stage.number(view.layer, $0, at: 0.5)
      }, [20, 5, 2])
    stage.at(1) { linear(1) { view.transform = CGAffineTransform(scaleX: 0, y: 0) } }
    expectClose(try stage.number(view.layer, "transform.scale.x", at: 1.5), 1.5)
  }

  @Test func nestedBlocksInheritUnlessTheyOverride() {
    linear(2) {
      UIView.animate(withDuration: 9) { view.alpha = 0 }
      UIView.animate(withDuration: 9, options: [.overrideInheritedDuration, .overrideInheritedCurve]) {
        view.center.x = 9
      }
      UIView.performWithoutAnimation { UIView.animate(withDuration: 9) { view.layer.cornerRadius = 2 } }
    }
    let timings = view.layer.animationKeys()?.compactMap(view.layer.animation).map {
      "\($0.duration) \($0.timingFunction?.description ?? "")"
    }
    #expect(timings == ["2.0 linear", "9.0 easeInEaseOut"])
  }

  @Test func delayRepeatAndAutoreverse() throws {
    UIView.animate(withDuration: 1, delay: 1, options: [.curveLinear, .repeat, .autoreverse]) { view.center.x = 100 }
    expectClose(
      try [0.5, 1.25, 2.25, 99.25].map { try stage.number(view.layer, "position.x", at: $0) }, [0, 25, 75, 25])
    linear(1) { view.center.x = 0 }
    #expect(view.layer.animationKeys() == ["position"])
  }

  @Test func aBlockWithNoTimeCompletesInTheNextTurn() throws {
    var log: [Bool] = []
    linear(0) {
      view.alpha = 0
    } completion: {
      log.append($0)
    }
    linear(5) {
    } completion: {
      log.append($0)
    }
    UIView.animate(withDuration: 0, delay: 1) { view.center.x = 9 }
    #expect(log.isEmpty)
    #expect(
      try stage.number(view.layer, "position.x", at: 0) == 0 && log == [true, true]
        && stage.number(view.layer, "position.x", at: 1) == 9)
  }

  @Test func keyframesHoldThroughTheirGaps() throws {
    UIView.animateKeyframes(
      withDuration: 4, delay: 0, options: .init(rawValue: UIView.AnimationOptions.curveLinear.rawValue)
    ) {
      UIView.addKeyframe(withRelativeStartTime: 0, relativeDuration: 0.25) { view.center.x = 10 }
      UIView.addKeyframe(withRelativeStartTime: 0.5, relativeDuration: 0.25) { view.center.x = 30 }
    }
    expectClose(try [0.5, 1.5, 2.5, 3.5].map { try stage.number(view.layer, "position.x", at: $0) }, [5, 10, 20, 30])
  }

  @Test(arguments: [
    "animate: {repeat: true, duration: 1, curve: linear, SET}",
    "animateKeyframes: {duration: 1, curve: linear, keyframes: [{SET}]}",
  ])
  func twoChangesToOnePropertyMoveTogether(step: String) throws {
    let step = step.replacing("SET", with: "set: {v.position.x: 100, v.position.y: 100}")
    let stage = try Stage.yaml("{size: [9, 9], layers: [{id: v, type: view}], timeline: [{\(step)}]}")
    #expect(try ["x", "y"].map { try stage.number("v.position." + $0, at: 0.5) } == [50, 50])
  }

  @Test func aLayoutMayLayOutItsSubviewsAtOnce() throws {
    final class Eager: UIView {
      var layouts = 0
      override func layoutSubviews() {
        layouts += 1
        subviews.first?.layoutIfNeeded()
      }
    }
    let parent = Eager()
    parent.addSubview(UIView())
    #expect(try stage.commit(view: parent).layouts == 1)
  }

  @Test func aTransitionCrossfadesAndDoesNotAnimateItsContent() throws {
    view.backgroundColor = .red
    try stage.advance(to: 0)
    UIView.transition(with: view, duration: 1, options: [.transitionCrossDissolve, .curveLinear]) {
      view.backgroundColor = .blue
    }
    #expect(view.layer.animationKeys() == ["transition"])
    expectPixel(try stage.picture(at: 0.25)[2, 2], [191, 0, 64, 255])
  }

  @Test func autoresizingSharesGrowthAndAnimatesWithItsBlock() throws {
    let child = UIView(frame: rect(2, 2, 6, 6))
    child.autoresizingMask = [.flexibleWidth, .flexibleTopMargin, .flexibleBottomMargin]
    view.addSubview(child)
    linear(1) { view.bounds.size = CGSize(width: 30, height: 30) }
    #expect(try child.frame == rect(2, 12, 26, 6) && stage.number(child.layer, "bounds.size.width", at: 0.5) == 16)
  }

  @Test func subviewsHearOfTheirSuperviewWindowAndTint() throws {
    final class Listening: UIView {
      var log: [String] = []
      override func didMoveToSuperview() { log.append("superview \(superview != nil)") }
      override func didMoveToWindow() { log.append("window \(window != nil)") }
      override func tintColorDidChange() { log.append("tint \(tintColor == .red)") }
      override func layoutSubviews() { log.append("layout") }
    }
    let (parent, child) = (UIView(), Listening())
    parent.addSubview(child)
    try stage.commit(view: parent)
    stage.view.tintColor = .red
    child.removeFromSuperview()
    #expect(
      child.log == [
        "superview true", "window true", "layout", "tint true", "tint false", "window false", "superview false",
      ])
  }

  @Test func aSuperviewKeepsItsSubviewsAndOnlyWhileTheyAreThere() {
    view.addSubview(UIView())
    weak let child = view.subviews.first
    #expect(child != nil)
    child?.removeFromSuperview()
    #expect(child == nil)
  }

  @Test func contentModeTopIsTheTopOnScreen() throws {
    let imageView = UIImageView(
      image: UIImage(cgImage: try CGImage([[[255, 0, 0, 255]]])).withRenderingMode(.alwaysTemplate))
    (imageView.frame, imageView.contentMode, imageView.tintColor) = (rect(0, 0, 9, 9), .topRight, .green)
    try stage.commit(view: imageView)
    #expect(try stage.picture()[8, 0] == [0, 255, 0, 255])
  }
}
