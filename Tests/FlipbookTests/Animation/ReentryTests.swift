/// Users' code that calls back into Flipbook, and trees and chains that grow without end.
@MainActor struct ReentryTests {
  private final class Canvas: CALayer {
    nonisolated(unsafe) static var draw: (CALayer, CGContext) -> Void = { _, _ in }

    override class func needsDisplay(forKey key: String) -> Bool { key == "progress" }
    override func draw(in ctx: CGContext) { if model() !== self { Self.draw(self, ctx) } }
  }

  private struct Action: CAAction {
    let body: () -> Void

    func run(forKey event: String, object anObject: Any, arguments dict: [AnyHashable: Any]?) { body() }
  }

  @Test(arguments: ["image()", "render(in:)"]) func aDrawingThatAsksForItsOwnPictureIsAnError(call: String) throws {
    let stage = Stage()
    for _ in 0..<20 {
      let animation = CABasicAnimation(keyPath: "progress")
      (animation.fromValue, animation.toValue) = (0, 1)
      try stage.commit(Canvas(), frame: rect(0, 0, 9, 9)).add(animation, forKey: nil)
    }
    defer { Canvas.draw = { _, _ in } }
    Canvas.draw = { layer, context in
      guard call == "image()" else { return layer.model().superlayer?.render(in: context) ?? () }
      MainActor.assumeIsolated { _ = try? stage.image() }
    }
    let error = #expect(throws: FlipbookError.self) { try stage.picture(at: 0.1) }
    #expect(error?.description.contains(call) == true)
  }

  @Test func aDeepTreeOfAnyClassIsFreed() throws {
    weak var deepest: CALayer?
    do {
      var top: CALayer = CAShapeLayer()
      deepest = top
      for level in 0..<100_000 {
        let next = CAShapeLayer()
        next.frame = CGRect(x: 0, y: 0, width: 4, height: 4)
        next.backgroundColor = UIColor.red.cgColor
        if level % 100 == 0 { next.mask = top } else { next.addSublayer(top) }
        top = next
      }
      let stage = Stage()
      try stage.commit(top)
      #expect(throws: FlipbookError.self) { try stage.image() }
    }
    #expect(deepest == nil)
  }

  @Test func sublayersAreFoundAfterManyInsertsAtOnePlace() {
    let (parent, layers) = (CALayer(), (0..<200).map { _ in CALayer() })
    parent.sublayers = [layers[0], layers[1]]
    for layer in layers.dropFirst(2) { parent.insertSublayer(layer, below: layers[1]) }
    for index in stride(from: 2, to: 200, by: 2) { layers[index].removeFromSuperlayer() }
    #expect(parent.sublayers == [layers[0]] + stride(from: 3, to: 200, by: 2).map { layers[$0] } + [layers[1]])
  }

  @Test func aDeepTreeOfViewsIsFreed() {
    weak var deepest: UIView?
    do {
      var top = UIView()
      deepest = top
      for _ in 0..<50_000 {
        let next = UIView()
        next.addSubview(top)
        top = next
      }
    }
    #expect(deepest == nil)
  }

  @Test func aLoopOnARemovedViewWaitsForTheViewToComeBack() throws {
    let stage = Stage()
    let view = try stage.commit(view: UIView())
    func pulse() {
      UIView.animate(withDuration: 1, animations: { view.alpha = 1 - view.alpha }, completion: { _ in pulse() })
    }
    pulse()
    stage.at(2.5) { view.removeFromSuperview() }
    try stage.advanceToRest()
    #expect(stage.time == 2.5)
    stage.view.addSubview(view)
    expectClose(try stage.number(view.layer, "opacity", at: 4), 0.5)
  }

  @Test func anAnimationDoesNotOutliveItsStage() throws {
    let layer = CALayer()
    do {
      let first = Stage()
      try first.commit(layer)
      let fade = CABasicAnimation(keyPath: "opacity")
      (fade.fromValue, fade.toValue, fade.duration) = (0, 0, 100)
      layer.add(fade, forKey: "fade")
      try first.advance(to: 1)
    }
    let second = Stage()
    try second.commit(layer)
    #expect(try second.number(layer, "opacity", at: 2) == 1)
  }

  @Test func aChainOnARemovedViewStillRunsToItsEnd() throws {
    let (stage, view) = (Stage(), UIView())
    var left = 500
    func shake() {
      left -= 1
      if left > 0 { UIView.animate(withDuration: 1, animations: { view.center.x += 1 }, completion: { _ in shake() }) }
    }
    shake()
    try stage.advanceToRest()
    #expect(left == 0)
  }

  @Test(arguments: [kCAOnOrderOut, "sublayers"]) func aLayerThatAnActionMovesIsInOnePlace(event: String) throws {
    let stage = Stage()
    let (home, refuge, layer) = try (stage.commit(), stage.commit(), CALayer())
    home.addSublayer(layer)
    try stage.advance(to: 0)
    (event == kCAOnOrderOut ? layer : home).actions = [event: Action { refuge.addSublayer(layer) }]
    layer.removeFromSuperlayer()
    try stage.advance(to: 1)
    let holders = [home, refuge].filter { $0.sublayers?.contains(layer) == true }
    #expect(holders == (event == kCAOnOrderOut ? [] : [refuge]) && layer.superlayer === holders.first)
    #expect((layer.presentation() == nil) == holders.isEmpty)
  }

  @Test func editsOfALongListOfSublayersReachTheScreenInOrder() throws {
    let stage = Stage(200, 1)
    var dice = Dice(seed: 1)
    func insert() {
      let layer = CALayer()
      layer.frame = rect(Double(dice.whole(0...190)), 0, 9, 1)
      layer.backgroundColor = CGColor(gray: dice.number(0...1), alpha: 1)
      stage.layer.insertSublayer(layer, at: UInt32(dice.whole(0...100)))
    }
    for _ in 0..<100 { insert() }
    for round in 1...40 {
      try stage.advance(to: Double(round))
      for _ in 0..<2 {
        insert()
        dice.pick(stage.layer.sublayers ?? []).removeFromSuperlayer()
        stage.layer.addSublayer(dice.pick(stage.layer.sublayers ?? []))
      }
    }
    let edited = try stage.picture().rgba
    let fresh = Stage(200, 1)
    fresh.layer.sublayers = stage.layer.sublayers
    #expect(try fresh.picture().rgba == edited)
  }

  @Test func crossfadesThatInterruptOneAnotherDoNotPileUp() throws {
    let stage = Stage(1, 1)
    let layer = try stage.commit(frame: rect(0, 0, 1, 1))
    let images = try [CGImage([[[255, 0, 0, 255]]]), CGImage([[[255, 0, 4, 255]]])]
    for step in 0..<9000 { stage.at(Double(step) / 10) { layer.contents = images[step % 2] } }
    expectPixel(try stage.picture(at: 899.95)[0, 0], [255, 0, 2, 255], within: 2)
  }

  @Test func transitionsOnNestedLayersDoNotDoubleTheWork() throws {
    let stage = Stage(4, 4)
    var layers = [try stage.commit(frame: rect(0, 0, 4, 4))]
    for _ in 1..<60 {
      layers.append(CALayer())
      layers[layers.count - 2].addSublayer(layers[layers.count - 1])
    }
    layers[59].frame = rect(0, 0, 4, 4)
    layers[59].backgroundColor = UIColor.red.cgColor
    for (index, layer) in layers.reversed().enumerated() {
      stage.at(0.001 * Double(index)) { layer.add(CATransition(), forKey: nil) }
    }
    expectPixel(try stage.picture(at: 0.1)[1, 1], [255, 0, 0, 255])
  }

  @Test func overlappingBlocksTakeTheLowestFreeKeysAndNeverShareOne() throws {
    let stage = Stage()
    let view = try stage.commit(view: UIView())
    for _ in 0..<40 { UIView.animate(withDuration: 1) { view.center.x += 1 } }
    #expect(view.layer.animationKeys() == ["position"] + (2...40).map { "position-\($0)" })
  }
}
