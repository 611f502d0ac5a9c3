struct StrokerTests {
  /// The outlines' areas, with holes taken off. None of these paths overlaps itself.
  private func area(_ path: String, _ style: StrokeStyle) throws -> Double {
    let polygons = Outliner(stroke: style, scale: 10).outline(try CGPath(svg: path)).polygons
    return abs(
      polygons.reduce(0) { sum, points in
        zip(points, points.dropFirst() + points.prefix(1)).reduce(sum) { $0 + $1.0.cross($1.1) / 2 }
      })
  }

  @Test(arguments: [(CGLineCap.butt, 0.0), (.square, 100), (.round, 25 * .pi)])
  func capsAddTheirArea(cap: CGLineCap, extra: Double) throws {
    expectClose(try area("M0 0 L60 80", StrokeStyle(width: 10, cap: cap)), 1000 + extra, within: 0.1)
    expectClose(try area("M5 5 Z", StrokeStyle(width: 10, cap: cap)), extra, within: 0.1)
  }

  @Test(arguments: [(CGLineJoin.miter, 25.0), (.bevel, 12.5), (.round, 25 * .pi / 4)])
  func joinsFillTheirCorner(join: CGLineJoin, corner: Double) throws {
    let style = StrokeStyle(width: 10, join: join)
    expectClose(try area("M0 0 H100 V100", style), 1975 + corner, within: 0.1)
    expectClose(try area("M0 0 H100 V100 H0 Z", style), 4 * (975 + corner), within: 0.2)
  }

  @Test func aMitrePastTheLimitIsBevelled() throws {
    expectClose(try area("M0 0 H100 V100", StrokeStyle(width: 10, miterLimit: 1.42)), 2000)
    expectClose(try area("M0 0 H100 V100", StrokeStyle(width: 10, miterLimit: 1.41)), 1987.5)
  }

  @Test func aRingHasItsLengthTimesItsWidth() throws {
    expectClose(try area("M50 0 A50 50 0 0 1 -50 0 A50 50 0 0 1 50 0 Z", StrokeStyle(width: 10)), 1000 * .pi, within: 1)
  }

  @Test func dashesCoverTheirShare() throws {
    var style = StrokeStyle(width: 2)
    style.dashes = DashPattern(lengths: [6, 4], phase: 3)
    expectClose(try area("M0 0 H25", style), 2 * (3 + 6 + 6))
  }
}
