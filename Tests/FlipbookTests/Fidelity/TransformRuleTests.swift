/// How iOS gets from one whole transform to another. `docs/differences.md` has the evidence for each rule.
@MainActor struct TransformRuleTests {
  private func turn(_ angle: Double, about axis: SIMD3<Double> = SIMD3(0, 0, 1)) -> Matrix {
    Matrix(angle: angle, axis: axis)
  }

  private func expect(
    _ start: Matrix, to end: Matrix, passes middle: Matrix, at location: SourceLocation = #_sourceLocation
  ) {
    let error = zip(TransformParts.mix(start, end, 0.5).entries, middle.entries).map { abs($0 - $1) }.max() ?? 1
    #expect(error < 1e-6, sourceLocation: location)
  }

  @Test(arguments: [Double.pi, -.pi]) func aChevronTurnsClockwiseAndOnClockwiseBack(angle: Double) throws {
    let stage = Stage()
    let view = try stage.commit(view: UIView())
    UIView.animate(withDuration: 1) { view.transform = CGAffineTransform(rotationAngle: angle) }
    stage.at(2) { UIView.animate(withDuration: 1) { view.transform = .identity } }
    expectClose(try stage.number(view.layer, "transform.rotation.z", at: 0.5), .pi / 2)
    expectClose(try stage.number(view.layer, "transform.rotation.z", at: 2.5), -.pi / 2)
  }

  @Test(arguments: [[1, 0, 0], [0, 1, 0], [0, 0, 1], [1, 2, 0]] as [SIMD3<Double>], [Double.pi, -.pi])
  func aLayersHalfTurnGoesTheNegativeWay(axis: SIMD3<Double>, angle: Double) {
    expect(.identity, to: turn(angle, about: axis), passes: turn(-.pi / 2, about: axis))
    expect(turn(angle, about: axis), to: .identity, passes: turn(-.pi / 2, about: axis))
  }

  @Test(arguments: [3.14159, -3.14159]) func justShortOfAHalfTurnGoesItsOwnWay(angle: Double) {
    expect(.identity, to: turn(angle), passes: turn(angle / 2))
  }

  @Test func twoMirroredTransformsTurnIntoEachOther() {
    let mirror = Matrix(scale: SIMD3(1, -1, 1))
    expect(mirror, to: mirror.then(turn(2)), passes: mirror.then(turn(1)))
  }

  @Test func oneMirrorFlipsAlongItsOwnAxis() {
    expect(.identity, to: Matrix(scale: SIMD3(1, -1, 1)), passes: Matrix(scale: SIMD3(1, 0, 1)))
  }

  @Test func shearWeakensMidwayThroughATurn() {
    var skew = Matrix.identity
    skew.y.x = -tan(26 * .pi / 180)
    let m = TransformParts.mix(skew, skew.then(turn(.pi / 3)), 0.5355)
    // The axes of the ellipse that a unit circle becomes.
    let (mean, spread) = (hypot(m.x.x + m.y.y, m.x.y - m.y.x) / 2, hypot(m.x.x - m.y.y, m.x.y + m.y.x) / 2)
    #expect(abs(mean + spread - 1.16) < 0.005 && abs(mean - spread - 0.90) < 0.005)
  }

  @Test func aMixStartsAndEndsWithoutAJump() {
    var dice = Dice(seed: 7)
    func flat() -> Matrix {
      var matrix = Matrix.identity
      for axis in 0..<2 {
        (matrix.x[axis], matrix.y[axis], matrix.w[axis]) = (
          dice.number(-2...2), dice.number(-2...2), dice.number(-9...9)
        )
      }
      return matrix
    }
    for _ in 0..<200 {
      let (start, end) = (flat(), flat())
      for (amount, near) in [(1e-9, start), (1 - 1e-9, end)] {
        #expect(zip(TransformParts.mix(start, end, amount).entries, near.entries).allSatisfy { abs($0 - $1) < 1e-6 })
      }
    }
  }
}
