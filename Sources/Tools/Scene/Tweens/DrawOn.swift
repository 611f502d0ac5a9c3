import FlipbookAnimation
import FlipbookGraphics
import FlipbookRenderTree
import FlipbookSupport

/// Gives groups a `strokeEnd`, which draws their lines on one after another.
@MainActor struct DrawOn {
  nonisolated static let key = "strokeEnd"

  /// A property that a group's `strokeEnd` fades: what it is when all is drawn, and what it was last set to.
  private struct Faded {
    /// Held, so that its address is not used again.
    let layer: CALayer
    var whole: Value
    var last: Value
  }

  private var faded: [ObjectIdentifier: Faded] = [:]

  /// The share of the group's lines that is drawn, or `nil` if it has none.
  static func share(of strokes: Strokes, reading strokeEnd: (CALayer) -> Value) -> Double? {
    let drawn = strokes.lines.reduce(0) { $0 + strokeEnd($1.layer).number * $1.stretch.length }
    return strokes.length > 0 ? drawn / strokes.length : nil
  }

  mutating func draw(_ group: CALayer, to share: Double, at pace: Pace?) {
    let strokes = Strokes(of: group)
    let shown = Self.share(of: strokes) { $0.pendingValue(of: .strokeEnd) }
    guard let shown else {
      return group.warn("\(group.label) has no stroked shapes, so its strokeEnd shows nothing; fade it by its opacity")
    }
    let (from, to) = (shown * strokes.length, share * strokes.length)

    func drive(_ member: Strokes.Member, _ property: Property, value: @escaping @Sendable (Double) -> Value) {
      let stretch = member.stretch
      let moves = stretch.share(at: from) != stretch.share(at: to)
      member.layer.follow(property, at: moves ? pace : nil) { value(stretch.share(at: from.mixed(with: to, $0))) }
    }

    for line in strokes.lines {
      drive(line, .strokeEnd) { .number($0) }
      guard line.layer.values[.fillColor].color != nil else { continue }
      fade(.fillColor, of: line.layer) { whole in drive(line, .fillColor) { whole.faded(to: $0) } }
    }
    for ornament in strokes.ornaments {
      fade(.opacity, of: ornament.layer) { whole in drive(ornament, .opacity) { .number(whole.number * $0) } }
    }
  }

  private mutating func fade(_ property: Property, of layer: CALayer, _ drive: (_ whole: Value) -> Void) {
    let value = layer.values[property]
    // A step that has set the property since has the last word.
    let whole = faded[ObjectIdentifier(layer)].flatMap { $0.last == value ? $0.whole : nil } ?? value
    drive(whole)
    faded[ObjectIdentifier(layer)] = Faded(layer: layer, whole: whole, last: layer.values[property])
  }
}

extension Value {
  fileprivate func faded(to amount: Double) -> Value { color.map { .color($0.withAlpha($0.alpha * amount)) } ?? self }
}
