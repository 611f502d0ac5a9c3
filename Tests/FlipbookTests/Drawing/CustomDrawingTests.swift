@MainActor struct CustomDrawingTests {
  private final class Bar: CALayer {
    override class func needsDisplay(forKey key: String) -> Bool { key == "progress" }
    override func draw(in ctx: CGContext) {
      ctx.fill(rect(0, 0, 100 * (value(forKey: "progress") as? Double ?? 0), 10))
    }
  }

  private final class Canvas: UIView {
    var body: (CGContext) -> Void = { _ in }
    var draws = 0

    override func draw(_ rect: CGRect) {
      draws += 1
      UIGraphicsGetCurrentContext().map(body)
    }
  }

  @Test func animatingAStoredPropertyWarns() throws {
    class Ring: CALayer {
      var progress = 0.0
      override class func needsDisplay(forKey key: String) -> Bool { key == "progress" }
    }
    final class ThinRing: Ring {}
    let (stage, animation) = (Stage(), CABasicAnimation(keyPath: "progress"))
    (animation.fromValue, animation.toValue) = (0, 1)
    for layer in [Bar(), ThinRing()] {
      stage.layer.addSublayer(layer)
      layer.add(animation, forKey: nil)
    }
    #expect(stage.warnings.count == 1 && "\(stage.warnings)".contains("is a stored property"))
  }

  private func draw(_ body: @escaping (CGContext) -> Void) throws -> CGImage {
    let (stage, canvas) = (Stage(), Canvas(frame: rect(0, 0, 50, 50)))
    canvas.body = body
    try stage.commit(view: canvas)
    return try stage.picture()
  }

  @Test func aCustomPropertyRedrawsAsItAnimates() throws {
    let stage = Stage()
    let bar = try stage.commit(Bar(), frame: rect(0, 0, 100, 10))
    let animation = CABasicAnimation(keyPath: "progress")
    (animation.fromValue, animation.toValue, animation.duration) = (0, 1, 1)
    bar.add(animation, forKey: nil)
    #expect(try [0.25, 0.5, 2].map { try stage.picture(at: $0).coverage } == [250, 500, 0])
  }

  @Test func aViewDrawsOnceUntilAskedAgain() throws {
    let stage = Stage()
    let canvas = try stage.commit(view: Canvas(frame: rect(0, 0, 50, 50)))
    try stage.advance(to: 1)
    canvas.setNeedsDisplay()
    canvas.setNeedsDisplay()
    try stage.advance(to: 2)
    #expect(canvas.draws == 2)
  }

  @Test func drawingIsCutToTheBoundsAndToClipsUntilRestored() throws {
    #expect(try draw { $0.fill(rect(-9, -9, 99, 99)) }.coverage == 2500)
    let picture = try draw { context in
      context.saveGState()
      context.translateBy(x: 10, y: 0)
      UIBezierPath(rect: rect(0, 0, 10, 10)).addClip()
      context.clip(to: rect(5, 0, 50, 50))
      context.fill(rect(-50, 0, 100, 50))
      context.restoreGState()
      context.scaleBy(x: 2, y: 2)
      UIColor.red.setStroke()
      context.addLines(between: [CGPoint(x: 0, y: 20), CGPoint(x: 10, y: 20)])
      context.strokePath()
    }
    #expect(picture.coverage == 50 + 40 && picture[17, 5] == [0, 0, 0, 255] && picture[5, 40] == [255, 0, 0, 255])
  }

  @Test func imagesAreUpsideDownOnlyThroughCoreGraphics() throws {
    let image = try CGImage([[[255, 0, 0, 255]], [[0, 0, 255, 255]]])
    #expect(try draw { $0.draw(image, in: rect(0, 0, 1, 2)) }[0, 0] == [0, 0, 255, 255])
    #expect(try draw { _ in UIImage(cgImage: image).draw(at: .zero) }[0, 0] == [255, 0, 0, 255])
  }

  @Test func gradientsStopAtTheirEndsUnlessExtended() throws {
    let gradient = try #require(
      CGGradient(colorsSpace: nil, colors: [UIColor.black.cgColor, UIColor.white.cgColor] as CFArray, locations: nil))
    let (start, end) = (CGPoint(x: 10, y: 25), CGPoint(x: 30, y: 25))
    #expect(try draw { $0.drawLinearGradient(gradient, start: start, end: end, options: []) }.coverage == 1000)
    #expect(
      try draw { $0.drawLinearGradient(gradient, start: start, end: end, options: .drawsAfterEndLocation) }.coverage
        == 2000)
    let ring = try draw {
      $0.drawRadialGradient(gradient, startCenter: end, startRadius: 5, endCenter: end, endRadius: 15, options: [])
    }
    expectClose(ring.coverage, 200 * .pi, within: 12)
  }

  @Test func renderInAContextGivesWhatTheScreenWould() throws {
    let stage = try Stage.yaml(
      """
      size: [40, 40]
      layers: [{id: a, frame: [9, 9, 20, 20], cornerRadius: 5, backgroundColor: red, shadowOpacity: 1, animations: [{keyPath: opacity, to: 0, duration: 1}]}]
      """)
    let screen = try stage.picture(at: 0.5)
    #expect(
      UIGraphicsImageRenderer(size: stage.size).image { stage.layer.render(in: $0.cgContext) }.cgImage?.rgba
        == screen.rgba)
  }
}
