/// How iOS trims, dashes, joins and morphs paths. `docs/differences.md` has the evidence for each rule.
@MainActor struct StrokeRuleTests {
  private func picture(_ settings: String) throws -> CGImage {
    try Stage.yaml("{size: [200, 60], layers: [{type: shape, fillColor: clear, strokeColor: black, \(settings)}]}")
      .picture()
  }

  private func alphas(of picture: CGImage, row: Int) -> [Int] {
    let bytes = picture.rgba
    return (0..<picture.width).map { Int(bytes[(row * picture.width + $0) * 4 + 3]) }
  }

  @Test func anEndPicksItsCurveByLengthAndItsPlaceByParameter() throws {
    // The curve is the second half of the length. A quarter of its parameter is 3t² - 2t³ = 5/32 of its 96 points.
    let row = try alphas(of: picture("path: M0 9 H96 C96 9 192 9 192 9, lineWidth: 4, strokeEnd: 0.625"), row: 9)
    #expect(row.count { $0 == 255 } == 96 + 15 && row[111] == 0)
  }

  @Test func aCurveFarLargerThanTheCanvasIsTrimmedAsAWhole() throws {
    let row = try alphas(of: picture("path: M-4900 9 C-4900 9 27100 9 27100 9, lineWidth: 4, strokeEnd: 0.25"), row: 9)
    #expect(row.count { $0 > 128 } == 100)
  }

  @Test func dashesStartWhereTheStrokeDoes() throws {
    let row = try alphas(
      of: picture("path: M0 9 H200, lineWidth: 4, lineDashPattern: [8, 8], strokeStart: 0.06"), row: 9)
    #expect(row.prefix(32).indices.filter { row[$0] > 128 } == Array(12..<20) + Array(28..<32))
  }

  @Test func endsThatAreEqualAsFloatDrawNothing() throws {
    let line = "path: M0 9 H200, lineWidth: 8, lineCap: round, strokeStart: 0.5, strokeEnd: "
    #expect(try alphas(of: picture(line + "0.50000001"), row: 9).max() == 0)
    #expect(try alphas(of: picture(line + "0.5000001"), row: 9).max() == 255)
  }

  @Test(arguments: ["miter", "bevel"]) func aSmoothJoinBeforeAHairpinIsRound(join: String) throws {
    let hairpin = "path: M20 20 H100 C100.01 20 70 40 20 50, lineWidth: 20, lineJoin: "
    #expect(try picture(hairpin + join).rgba == picture(hairpin + "round").rgba)
    let corner = "path: M20 20 H100 L20 50, lineWidth: 20, lineJoin: "
    #expect(try picture(corner + join).rgba != picture(corner + "round").rgba)
  }

  @Test func aSlightCornerBetweenLinesKeepsItsJoin() throws {
    let bend = "path: M0 400 L100 397 L200 397, lineWidth: 760, lineJoin: "
    #expect(try picture(bend + "bevel").rgba != picture(bend + "miter").rgba)
  }

  private func middle(_ from: String, _ to: String) throws -> Segment {
    try #require(try CGPath(svg: from).mixed(with: CGPath(svg: to), 0.5).contours.first?.segments.first)
  }

  @Test func aHandleSwingsTheShortWayRound() throws {
    let curve = try middle("M0 0 C-30 30 90 0 90 0", "M10 0 C-20 -30 90 20 90 0")
    expectClose(curve.control1.x, 5 - 1800.0.squareRoot())
    expectClose(curve.control1.y, 0)
    // This one had no length, so it grows straight.
    #expect(curve.control2 == Vector(90, 10))
  }

  @Test func aLinesHandlesHaveNoLength() throws {
    let curve = try middle("M0 0 L90 0", "M0 0 C0 40 90 40 90 0")
    #expect(curve.control1 == Vector(0, 20) && curve.control2 == Vector(90, 20))
  }

  @Test func aCircleThatGrowsFromANegativeRadiusStaysRound() throws {
    func circle(_ radius: CGFloat) -> CGPath {
      UIBezierPath(arcCenter: .zero, radius: radius, startAngle: 0, endAngle: 2 * .pi, clockwise: true).cgPath
    }
    let stage = Stage()
    let shape = try stage.commit(CAShapeLayer())
    let growing = CABasicAnimation(keyPath: "path")
    (growing.fromValue, growing.toValue, growing.duration) = (circle(-2), circle(42), 1)
    shape.add(growing, forKey: nil)
    try stage.advance(to: 0.5)
    let path = try #require(shape.presentation()?.path)
    #expect(path.contains(CGPoint(x: 14, y: 14)) && !path.contains(CGPoint(x: 14.3, y: 14.3)))
  }
}
