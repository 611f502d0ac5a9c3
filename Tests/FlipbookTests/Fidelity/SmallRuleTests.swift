/// Rules of Apple's headers about transactions, animations, layers, contexts and text.
@MainActor struct SmallRuleTests {
  private let stage = Stage(size: CGSize(width: 100, height: 30))

  private func slide(duration: Double = 1) -> CABasicAnimation {
    let animation = CABasicAnimation(keyPath: "position.x")
    (animation.fromValue, animation.toValue, animation.duration) = (0, 100, duration)
    return animation
  }

  @Test func aTransactionsCurveReplacesAllButASprings() throws {
    let (view, layer, sprung) = try (stage.commit(view: UIView()), stage.commit(), stage.commit(view: UIView()))
    let own = slide()
    own.timingFunction = CAMediaTimingFunction(name: .easeOut)
    CATransaction.begin()
    CATransaction.setAnimationTimingFunction(CAMediaTimingFunction(name: .easeIn))
    layer.add(own, forKey: nil)
    UIView.animate(withDuration: 1) { view.center.x = 100 }
    UIView.animate(withDuration: 1, delay: 0, usingSpringWithDamping: 1, initialSpringVelocity: 0) {
      sprung.center.x = 100
    }
    CATransaction.commit()
    #expect(abs(try stage.number(layer, "position.x", at: 0.25) - 9.3465) < 1e-3)
    #expect(abs(try stage.number(view.layer, "position.x", at: 0.25) - 9.3465) < 1e-3)
    let phase = 9.23341 / 4
    #expect(abs(try stage.number(sprung.layer, "position.x", at: 0.25) - 100 * (1 - (1 + phase) * exp(-phase))) < 1e-2)
  }

  @Test(arguments: [0.0, 3]) func aSavedAnimationGoesOnWhereItWas(start: Double) throws {
    let layer = try stage.commit()
    try stage.advance(to: start)
    layer.add(slide(duration: 10), forKey: "slide")
    #expect(layer.animation(forKey: "slide")?.beginTime == 0)
    try stage.advance(to: start + 2)
    let saved = try #require(layer.animation(forKey: "slide"))
    expectClose(saved.beginTime, start)
    layer.removeAllAnimations()
    stage.at(start + 4) { layer.add(saved, forKey: "slide") }
    expectClose(try stage.number(layer, "position.x", at: start + 5), 50)
  }

  @Test func anAnimationsPropertiesHaveKeys() {
    let animation = CASpringAnimation(keyPath: "opacity")
    let given: [String: Any] = ["duration": 2, "toValue": 0.5, "fillMode": "both", "additive": true, "mass": 3.0]
    for (key, value) in given { animation.setValue(value, forKey: key) }
    #expect(animation.duration == 2 && animation.toValue as? Double == 0.5 && animation.fillMode == .both)
    #expect(animation.isAdditive && animation.mass == 3)
    #expect(animation.value(forKey: "keyPath") as? String == "opacity" && animation.value(forKey: "fromValue") == nil)
    #expect(animation.value(forKeyPath: "stiffness") as? CGFloat == 100)
    // Only a transition has a type, so here it is a key of the user's own.
    animation.setValue("mine", forKey: "type")
    #expect(
      animation.value(forKey: "type") as? String == "mine" && CATransition().value(forKey: "type") as? String == "fade")
    stage.onWarning = { _ in }
    animation.setValue("long", forKey: "duration")
    #expect(animation.duration == 2 && stage.warnings.count == 1)
  }

  @Test func aCompletionThatIsReplacedAtOnceWaitsForNothing() throws {
    let layer = try stage.commit()
    var times: [Double] = []
    CATransaction.begin()
    for _ in 0..<2 { CATransaction.setCompletionBlock { times.append(CACurrentMediaTime()) } }
    layer.add(slide(), forKey: nil)
    CATransaction.commit()
    try stage.advanceToRest()
    #expect(times == [0, 1])
  }

  @Test(arguments: ["bounds.size.width", "transform.rotation", "position.x"])
  func boundsAndTransformAskTheSuperlayerForLayout(keyPath: String) throws {
    let layer = try stage.commit()
    layer.setValue(1, forKeyPath: keyPath)
    #expect([layer, stage.layer].allSatisfy { $0.needsLayout() == (keyPath != "position.x") })
  }

  private final class Listener: CALayerDelegate, CAAction {
    var heard: [String] = []

    func action(for layer: CALayer, forKey event: String) -> (any CAAction)? { event == kCAOnOrderIn ? self : nil }
    func run(forKey event: String, object anObject: Any, arguments dict: [AnyHashable: Any]?) { heard.append(event) }
    func layerWillDraw(_ layer: CALayer) { heard.append("willDraw") }
    func draw(_ layer: CALayer, in ctx: CGContext) { heard.append("draw") }
  }

  @Test func aLayerIsOrderedInWithItsAncestor() throws {
    let (outer, middle, inner, listener) = (CALayer(), CALayer(), CALayer(), Listener())
    inner.delegate = listener
    middle.addSublayer(inner)
    outer.addSublayer(middle)
    try stage.commit(outer)
    #expect(listener.heard.count == 1)
    (outer.isHidden, middle.isHidden) = (true, true)
    outer.isHidden = false
    #expect(listener.heard.count == 1)
    middle.isHidden = false
    #expect(listener.heard.count == 2)
  }

  @Test func aDelegateIsToldBeforeDrawing() {
    let (layer, listener) = (CALayer(), Listener())
    (layer.delegate, layer.frame) = (listener, rect(0, 0, 4, 4))
    layer.display()
    #expect(listener.heard == ["willDraw", "draw"])
  }

  @Test func contentsScaleAnimates() throws {
    let layer = try stage.commit()
    CATransaction.setAnimationTimingFunction(CAMediaTimingFunction(name: .linear))
    layer.contentsScale = 3
    expectClose(try stage.number(layer, "contentsScale", at: 0.125), 2)
  }

  @Test func viewsHaveTheFlagsOfIOS() {
    #expect(UIView().isOpaque && !CALayer().isOpaque && UIView().isUserInteractionEnabled)
    for view in [UILabel(), UIImageView(), UIImageView(image: nil)] { #expect(!view.isUserInteractionEnabled) }
  }

  @Test func aRectangleClearsAContextsPath() {
    for use in [CGContext.fill(_:), CGContext.stroke(_:), CGContext.clip(to:), CGContext.fillEllipse(in:)] {
      let context = CGContext(bounds: rect(0, 0, 9, 9))
      context.addRect(rect(0, 0, 4, 4))
      use(context)(rect(1, 1, 2, 2))
      #expect(context.path?.isEmpty == true)
    }
  }

  @Test func aTransformWithDepthHasNoAffineForm() {
    let layer = CALayer()
    layer.transform = CATransform3DMakeRotation(1, 0, 1, 0)
    #expect(layer.affineTransform() == .identity)
    layer.transform = CATransform3DMakeScale(2, 3, 1)
    #expect(layer.affineTransform() == CGAffineTransform(scaleX: 2, y: 3))
  }

  @Test(arguments: ["Total", "שלום"], ["left", "center", "right"])
  func trailingSpacesDoNotMoveText(text: String, alignment: String) throws {
    let pictures = try [text, text + "   "].map {
      let label = "{type: label, frame: [0, 0, 100, 30], text: '\($0)', textAlignment: \(alignment)}"
      return try Stage.yaml("{size: [100, 30], layers: [\(label)]}").picture().rgba
    }
    #expect(zip(pictures[0], pictures[1]).allSatisfy { abs(Int($0) - Int($1)) <= 1 })
  }
}
