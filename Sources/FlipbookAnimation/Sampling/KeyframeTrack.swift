/// The values of a keyframe animation, with the time of each worked out.
final class KeyframeTrack: Sendable {
  let values: [Value]
  let path: CGPath?
  /// For a path, the curve that leads from each value to the next.
  private let segments: [MeasuredSegment]
  /// Rising from 0 to 1, one for each value.
  private let times: [Double]
  private let curves: [CAMediaTimingFunction]
  /// For a spline, the slope with which each value is reached and left.
  private let tangents: [(arriving: SIMD4<Double>, leaving: SIMD4<Double>)]
  private let isDiscrete: Bool
  private let isPaced: Bool
  /// What is added to the course's angle, if the layer turns with it.
  private let turn: Double?
  /// Why the key times that were given could not be used.
  let ignoredKeyTimes: String?

  init(_ settings: KeyframeSettings, target: Effect.Target) throws(FlipbookError) {
    let mode = settings.mode
    guard CAAnimationCalculationMode.all.contains(mode) else {
      throw .invalid("there is no calculation mode '\(mode.rawValue)'")
    }
    path = settings.path
    segments = settings.path?.contours.flatMap(\.segments).map(MeasuredSegment.init) ?? []
    let points = segments.prefix(1).map(\.segment.start) + segments.map(\.segment.end)
    values = try (settings.path == nil ? settings.values ?? [] : points.map(Value.point)).map(target.admit)
    guard !values.isEmpty else { throw .invalid("it has neither values nor a path with a segment") }

    (isDiscrete, isPaced) = (mode == .discrete, mode == .paced || mode == .cubicPaced)
    curves = isPaced ? [] : settings.curves ?? []
    turn = settings.rotationMode.map { $0 == .rotateAutoReverse ? .pi : 0 }
    tangents = (mode == .cubic || mode == .cubicPaced) && segments.isEmpty ? Self.tangents(values, settings) : []

    let count = values.count
    let even = (0..<count).map { Double($0) / Double(max(mode == .discrete ? count : count - 1, 1)) }
    ignoredKeyTimes =
      isPaced ? nil : settings.keyTimes.flatMap { Self.problem(with: $0, count: count, isDiscrete: mode == .discrete) }
    if isPaced {
      let steps =
        segments.isEmpty ? zip(values, values.dropFirst()).map { $0.distance(to: $1) } : segments.map(\.length)
      let reached = steps.reduce(into: [0.0]) { $0.append($0[$0.count - 1] + $1) }
      times = reached[count - 1] > 0 ? reached.map { $0 / reached[count - 1] } : even
    } else {
      times = ignoredKeyTimes == nil ? Array((settings.keyTimes ?? even).prefix(count)) : even
    }
  }

  /// The moments at which a value is reached, as fractions of the duration.
  var keyTimes: [Double] { times }

  func value(at progress: Double) -> Value {
    let (index, amount) = place(at: progress)
    guard !isDiscrete, index + 1 < values.count else { return values[index] }
    if !segments.isEmpty {
      return values[index].with(
        linear: SIMD4(lowHalf: segments[index].segment.point(at: parameter(index, amount)), highHalf: .zero))
    }
    guard !tangents.isEmpty, let a = values[index].linear, let b = values[index + 1].linear else {
      return values[index].mixed(with: values[index + 1], amount)
    }
    let (t, s) = (amount, 1 - amount)
    let bulge = (tangents[index].leaving * s - tangents[index + 1].arriving * t) * (s * t)
    return values[index].with(linear: a + (b - a) * (t * t * (3 - 2 * t)) + bulge)
  }

  /// The angle to turn the layer by, if it turns with its course.
  func heading(at progress: Double) -> Double? {
    guard let turn, values.count > 1 else { return nil }
    let (index, amount) = place(at: progress)
    let step = min(index, values.count - 2)
    var course = values[step + 1].vector - values[step].vector
    if !segments.isEmpty {
      course = segments[step].segment.direction(at: parameter(step, index == step ? amount : 1)) ?? course
    } else if !tangents.isEmpty {
      course = value(at: min(progress + 1e-4, 1)).vector - value(at: max(progress - 1e-4, 0)).vector
    }
    return atan2(course.y, course.x) + turn
  }

  private func parameter(_ index: Int, _ amount: Double) -> Double {
    isPaced ? segments[index].parameter(at: amount * segments[index].length) : amount
  }

  /// The last value that has been reached, and how far it is from there to the next.
  private func place(at progress: Double) -> (index: Int, amount: Double) {
    var (low, high) = (0, isDiscrete ? times.count : max(times.count - 1, 1))
    while high - low > 1 {
      let middle = (low + high) / 2
      if times[middle] <= progress + Timing.tolerance { low = middle } else { high = middle }
    }
    guard low + 1 < times.count else { return (low, 0) }
    let length = times[low + 1] - times[low]
    var amount = length > 0 ? (progress - times[low]) / length : progress < times[low] ? 0 : 1
    // Only a timing function that overshoots may carry the value past the first or the last one.
    if (0...1).contains(progress) || times[low] > 0 && progress < 0 || times[low + 1] < 1 && progress > 1 {
      amount = amount.clamped(to: 0...1)
    }
    return (low, low < curves.count ? curves[low].progress(at: amount) : amount)
  }

  private static func problem(with times: [Double], count: Int, isDiscrete: Bool) -> String? {
    guard times.count == count || (isDiscrete && times.count == count + 1) else {
      return "there are \(times.count) for \(count.counting("value")), which need \(isDiscrete ? count + 1 : count)"
    }
    return zip([0] + times, times + [1]).allSatisfy(<=) ? nil : "they must rise from 0 to 1"
  }

  /// Kochanek and Bartels's tangents. At each end the missing difference is the one beside it.
  private static func tangents(_ values: [Value], _ settings: KeyframeSettings) -> [(
    arriving: SIMD4<Double>, leaving: SIMD4<Double>
  )] {
    let points = values.compactMap(\.linear)
    guard points.count == values.count, points.count > 1 else { return [] }
    let steps = zip(points, points.dropFirst()).map { $1 - $0 }
    return points.indices.map { index in
      func setting(_ list: [Double]?) -> Double { list?.dropFirst(index).first ?? 0 }
      let (slack, continuity, bias) = (
        (1 - setting(settings.tensions)) / 2, setting(settings.continuities), setting(settings.biases)
      )
      let before = steps[max(index - 1, 0)] * (slack * (1 + bias))
      let after = steps[min(index, steps.count - 1)] * (slack * (1 - bias))
      return (
        before * (1 - continuity) + after * (1 + continuity), before * (1 + continuity) + after * (1 - continuity)
      )
    }
  }
}
