import FlipbookGraphics
import FlipbookRenderTree
import FlipbookSupport

extension Grammar {
  static let curveNames = CAMediaTimingFunction.byName.map(\.name)
}

extension CAMediaTimingFunction {
  /// The control points that the web's style sheets commonly give Robert Penner's curves: in, out, and both.
  private static let families: KeyValuePairs<String, [SIMD4<Double>]> = [
    "Sine": [[0.12, 0, 0.39, 0], [0.61, 1, 0.88, 1], [0.37, 0, 0.63, 1]],
    "Quad": [[0.11, 0, 0.5, 0], [0.5, 1, 0.89, 1], [0.45, 0, 0.55, 1]],
    "Cubic": [[0.32, 0, 0.67, 0], [0.33, 1, 0.68, 1], [0.65, 0, 0.35, 1]],
    "Quart": [[0.5, 0, 0.75, 0], [0.25, 1, 0.5, 1], [0.76, 0, 0.24, 1]],
    "Quint": [[0.64, 0, 0.78, 0], [0.22, 1, 0.36, 1], [0.83, 0, 0.17, 1]],
    "Expo": [[0.7, 0, 0.84, 0], [0.16, 1, 0.3, 1], [0.87, 0, 0.13, 1]],
    "Circ": [[0.55, 0, 1, 0.45], [0, 0.55, 0.45, 1], [0.85, 0, 0.15, 1]],
    "Back": [[0.36, 0, 0.66, -0.56], [0.34, 1.56, 0.64, 1], [0.68, -0.6, 0.32, 1.6]],
  ]

  fileprivate static let byName: [(name: String, curve: CAMediaTimingFunction)] = {
    let apples = standard.map { ($0.rawValue, CAMediaTimingFunction($1)) }
    let synonyms = [("easeInOut", "easeInEaseOut"), ("ease", "default")].flatMap { name, meaning in
      apples.filter { $0.0 == meaning }.map { (name, $1) }
    }
    let beziers = families.flatMap { family, points in
      zip(Formula.Ends.allCases, points).map { ($0.rawValue + family, CAMediaTimingFunction($1)) }
    }
    let formulas = Formula.Ends.allCases.flatMap { [Formula.bounce($0), .elastic($0)] }
    return apples + synonyms + beziers + formulas.map { ($0.name, CAMediaTimingFunction(formula: $0)) }
  }()
}

extension Node {
  private static let curveSpellings = "a curve's name such as easeOut, steps(n), cubic-bezier() or [x1, y1, x2, y2]"

  func timingFunction(_ what: String) throws(Problem) -> CAMediaTimingFunction {
    if items != nil { return try bezier(numbers(what, count: 4, as: Self.curveSpellings), what) }
    let text = scalar ?? ""
    if let named = CAMediaTimingFunction.byName.first(where: { $0.name.folded == text.folded }) { return named.curve }
    guard let calls = CSS.functionCalls(in: text), calls.count == 1 else {
      throw mismatch(what, Self.curveSpellings, hint: text.suggestion(among: Grammar.curveNames))
    }
    let (name, arguments) = calls[0]
    if name == "cubicbezier", arguments.count == 4, case let points = arguments.compactMap(CSS.decimal),
      points.count == 4
    {
      return try bezier(points, what)
    }
    guard name == "steps" else { throw mismatch(what, Self.curveSpellings) }
    let jumpsAtEnd =
      arguments.dropFirst().allSatisfy { ["end", "jumpend"].contains($0.folded) } && arguments.count <= 2
    guard jumpsAtEnd, let count = arguments.first.flatMap({ Int($0) }), count > 0 else {
      throw problem("steps() takes a whole number above 0, and jumps at the end of each step; not \(summary)")
    }
    return CAMediaTimingFunction(formula: .steps(count))
  }

  private func bezier(_ numbers: [Double], _ what: String) throws(Problem) -> CAMediaTimingFunction {
    let points = numbers.map(Float.init)
    for (name, number) in zip(["x1", "y1", "x2", "y2"], points) {
      if name.hasPrefix("x"), !(0...1).contains(number) { throw problem("\(name) of '\(what)' must be from 0 to 1") }
      guard number.isFinite else { throw problem("\(name) of '\(what)' is too large") }
    }
    return CAMediaTimingFunction(controlPoints: points[0], points[1], points[2], points[3])
  }
}
