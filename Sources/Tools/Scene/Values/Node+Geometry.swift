import FlipbookGraphics
import FlipbookSupport
import Foundation

extension Node {
  func transform(_ what: String) throws(Problem) -> Matrix {
    if let items, items.count == 6 || items.count == 16 { return Self.matrix(try numbers(what)) }
    if scalar?.folded == "identity" || isNull { return .identity }
    guard let calls = scalar.flatMap(CSS.functionCalls) else {
      throw mismatch(what, "identity, a list such as \"translate(10, 0) rotate(45deg)\", or 6 or 16 numbers")
    }
    // As in CSS, the last function is applied first.
    var matrix = Matrix.identity
    for (name, arguments) in calls { matrix = try transform(name, arguments).then(matrix) }
    return matrix
  }

  private static func matrix(_ n: [Double]) -> Matrix {
    n.count == 16 ? Matrix(entries: n) : Matrix(Projection(CGAffineTransform(n[0], n[1], n[2], n[3], n[4], n[5])))
  }

  /// Each function, with how many arguments it takes.
  private static let functions: [String: ClosedRange<Int>] = [
    "translate": 1...3, "translateX": 1...1, "translateY": 1...1, "translateZ": 1...1, "scale": 1...3, "scaleX": 1...1,
    "scaleY": 1...1, "scaleZ": 1...1, "rotate": 1...1, "rotateX": 1...1, "rotateY": 1...1, "rotateZ": 1...1,
    "skew": 1...2,
    "skewX": 1...1, "skewY": 1...1, "perspective": 1...1, "matrix": 6...6, "matrix3d": 16...16,
  ]

  private func transform(_ typed: String, _ arguments: [String]) throws(Problem) -> Matrix {
    guard let (name, counts) = Self.functions.first(where: { $0.key.folded == typed }) else {
      throw problem("unknown transform function '\(typed)'\(typed.suggestion(among: Self.functions.keys))")
    }
    let takesAngles = name.hasPrefix("rotate") || name.hasPrefix("skew")
    let n = arguments.compactMap {
      takesAngles ? CSS.angle($0) : CSS.quantity($0, units: ["px": { $0 }, "pt": { $0 }])
    }
    guard n.count == arguments.count, counts.contains(n.count), name != "perspective" || n[0] != 0 else {
      let noun = takesAngles ? "angle" : "number"
      let wanted =
        name == "perspective"
        ? "a distance other than 0" : (counts.count > 1 ? "up to " : "") + counts.upperBound.counting(noun)
      throw problem("\(name)() takes \(wanted), not '\(arguments.joined(separator: ", "))'")
    }
    let axis = ["X", "Y", "Z"].firstIndex(where: name.hasSuffix)
    func vector(filledWith rest: Double) -> SIMD3<Double> {
      SIMD3((0..<3).map { index in axis.map { $0 == index ? n[0] : rest } ?? n.dropFirst(index).first ?? rest })
    }
    var matrix = Matrix.identity
    switch name.trimmingCharacters(in: ["X", "Y", "Z"]) {
    case "translate": matrix = Matrix(translation: vector(filledWith: 0))
    case "scale": matrix = Matrix(scale: axis == nil && n.count == 1 ? SIMD3(n[0], n[0], 1) : vector(filledWith: 1))
    case "rotate": matrix = Matrix(angle: n[0], axis: SIMD3((0..<3).map { $0 == axis ?? 2 ? 1 : 0 }))
    case "skew": (matrix.y.x, matrix.x.y) = (tan(vector(filledWith: 0).x), tan(vector(filledWith: 0).y))
    case "perspective": matrix.z.w = -1 / n[0]
    default: matrix = Self.matrix(n)
    }
    return matrix
  }

  func path(_ what: String) throws(Problem) -> CGPath {
    guard isMap else {
      guard let data = scalar, !isBlank else { throw mismatch(what, "SVG path data, {rect: ...} or {ellipse: ...}") }
      do {
        return try CGPath(svg: data)
      } catch {
        throw problem("'\(what)' has \(error)")
      }
    }
    let fields = try Fields(self, Grammar.pathShape, what: what)
    if let seconds = fields["seconds"] { throw seconds.problem("'seconds' is for the graph of a 'timing'") }
    if let ellipse = fields["ellipse"] {
      guard fields.names.count == 1 else { throw problem("an 'ellipse' takes no other keys") }
      return CGPath(ellipseIn: try ellipse.rect("ellipse").cgRect, transform: nil)
    }
    guard let rect = fields["rect"] else { throw problem("'rect' is missing") }
    var box = Box(try rect.rect("rect").standardized)
    guard let radius = try fields["cornerRadius"]?.number("cornerRadius") else {
      return CGPath(rect: box.rect.cgRect, transform: nil)
    }
    // Even a radius of 0 gets the corners' curves, so that it can morph into any other.
    box.radius = radius.clamped(to: 0...box.rect.size.min() / 2)
    return CGPath(roundedRect: box.rect.cgRect, cornerWidth: box.radius, cornerHeight: box.radius, transform: nil)
  }
}
