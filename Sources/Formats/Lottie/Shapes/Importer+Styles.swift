import FlipbookGraphics
import FlipbookImport
import FlipbookRenderTree
import FlipbookSupport

extension Importer {
  /// A shape with a fill or a stroke, and no path yet.
  func styled(by json: JSONValue, in scope: Scope) throws(Problem) -> Part {
    var shape = Part(path: nil)
    let type = json["ty"]?.string
    let paint =
      type == "gf" || type == "gs"
      ? try gradient(json, in: scope) : try color(json["c"], in: scope).mapLinearly(Value.color)
    set(.opacity, of: &shape, toNumber: try fraction(json["o"], in: scope))
    guard type == "st" || type == "gs" else {
      set(.fillColor, of: &shape, to: paint)
      if json.code("r") == 2 { shape[.fillRule] = .option(.evenOdd) }
      return shape
    }
    set(.strokeColor, of: &shape, to: paint)
    set(.lineWidth, of: &shape, toNumber: try animated(json["w"], or: 1.0, in: scope))
    shape[.lineCap] = .option([1: .butt, 3: .square][json.code("lc")] ?? .round)
    shape[.lineJoin] = .option([1: .miter, 3: .bevel][json.code("lj")] ?? .round)
    set(.miterLimit, of: &shape, toNumber: try animated(json["ml2"] ?? json["ml"], or: 4.0, in: scope))
    var lengths: [Animated<Double>] = []
    var isDash: [Bool] = []
    for dash in json["d"]?.items ?? [] {
      let length = try animated(dash["v"], or: 0.0, in: scope)
      if dash["n"]?.string == "o" {
        set(.lineDashPhase, of: &shape, toNumber: length)
      } else {
        lengths.append(length)
        isDash.append(dash["n"]?.string == "d")
      }
    }
    guard !lengths.isEmpty else { return shape }
    let pattern = Animated(all: lengths).map { [isDash] lengths -> Value in
      guard lengths.contains(where: { $0 != 0 }) else { return .none }
      // On iOS a dot is a dash of a hundredth of a point, which adds up along a path.
      return .numbers(zip(lengths, isDash).map { $1 && $0 == 0 ? 0.01 : $0 })
    }
    set(.lineDashPattern, of: &shape, to: pattern)
    return shape
  }

  private func gradient(_ json: JSONValue, in scope: Scope) throws(Problem) -> Animated<Value> {
    var count = json["g"]?.code("p") ?? 0
    var table = json["g"]?["k"]
    var given: [Double]?
    if let id = json["g"]?["sid"] {
      given = try slots.given(for: id)
      table = slots.property(for: id)?["k"] ?? table
      count = slots.property(for: id)?.code("p") ?? count
      try job.spend(values: table?.weight ?? 0, at: id.place)
    }
    let numbers = try animated(given == nil ? table : nil, or: given ?? [], in: scope) { [count] in
      self.recolored($0, at: stride(from: 1, to: 4 * min(count, $0.count), by: 4))
    }
    let stops = numbers.map { [count] in GradientStops($0, colorCount: count) }
    let (start, end) = try (
      animated(json["s"], or: Vector.zero, in: scope), animated(json["e"], or: Vector.zero, in: scope)
    )
    let (highlight, turn) = try (fraction(json["h"], or: 0, in: scope), angle(json["a"], in: scope))
    let type = json.code("t")
    let changes = Changes(union: [stops.changes, start.changes, end.changes, highlight.changes, turn.changes])
    return Animated(changes: changes) { frame in
      let stops = stops[frame]
      let start = start[frame]
      let axis = end[frame] - start
      guard axis.length > 1e-6, stops.colors.count > 1 else { return stops.colors.last.map(Value.color) ?? .none }
      var form = GradientPaint.Form.axial
      var placement = GradientPaint.placement(start: start, axis: axis)
      if type == 2 {
        // The rings spread from the highlight, which stays inside the outermost.
        let shift = highlight[frame].clamped(to: -0.99...0.99)
        let toward = Projection(rotation: turn[frame]).apply(axis)
        form = .radial(shift: shift, startRadius: 0, endRadius: 1)
        placement = GradientPaint.placement(start: start + toward * shift, axis: -toward)
      } else if type == 3 {
        form = .conic
      }
      return GradientPaint(form: form, placement: placement, colors: stops.colors, locations: stops.locations).map(
        Value.gradient) ?? .none
    }.remembered()
  }
}

/// A gradient's stops. The file lists the colours, and then the opacities at places of their own.
private struct GradientStops {
  var locations: [Double] = []
  var colors: [Color] = []

  init(_ numbers: [Double], colorCount: Int) {
    let count = min(max(colorCount, 0), numbers.count / 4)
    var tones: [(at: Double, value: Color)] = []
    for first in stride(from: 0, to: 4 * count, by: 4) {
      tones.append((numbers[first], Color(SIMD4(SIMD3(numbers[first + 1...first + 3]), 1))))
    }
    tones.sort { $0.at < $1.at }
    var opacities: [(at: Double, value: Double)] = []
    for first in stride(from: 4 * count, to: numbers.count - 1, by: 2) {
      opacities.append((numbers[first], numbers[first + 1]))
    }
    opacities.sort { $0.at < $1.at }
    guard !tones.isEmpty else { return }
    // Where two stops share a place the value jumps, so each place is looked at from both sides.
    for place in Set(tones.map(\.at) + opacities.map(\.at)).sorted() {
      for isAfter in [false, true] {
        let color = (Self.value(of: tones, at: place, isAfter) ?? .clear).withAlpha(
          Self.value(of: opacities, at: place, isAfter) ?? 1)
        guard !isAfter || color != colors.last else { continue }
        locations.append(place)
        colors.append(color)
      }
    }
  }

  private static func value<Key: Keyable>(of stops: [(at: Double, value: Key)], at place: Double, _ isAfter: Bool)
    -> Key?
  {
    let next = stops.partitioningIndex { isAfter ? $0.at > place : $0.at >= place }
    guard next > 0, next < stops.count else { return (next == 0 ? stops.first : stops.last)?.value }
    let before = stops[next - 1]
    let after = stops[next]
    return place == after.at
      ? after.value : before.value.mixed(with: after.value, (place - before.at) / (after.at - before.at))
  }
}
