import FlipbookGraphics
import FlipbookImport
import FlipbookRenderTree
import FlipbookSupport

/// A value that Lottie interpolates.
protocol Keyable: Equatable, Sendable {
  init(_ json: JSONValue) throws(Problem)
  /// From the way that a command line spells it.
  init?(spelled text: String)
  /// What that takes, for messages.
  static var noun: String { get }
  /// `nil` if an expression's result is of another kind.
  init?(_ result: ExpressionValue)
  func mixed(with end: Self, _ amount: Double) -> Self
  /// How many of its numbers can each have a pace of their own.
  var channelCount: Int { get }
  func mixed(with end: Self, byChannel amounts: [Double]) -> Self
  func recolored(by recoloring: Recoloring) -> Self
}

extension Keyable {
  var channelCount: Int { 1 }

  func recolored(by recoloring: Recoloring) -> Self { self }

  func mixed(with end: Self, byChannel amounts: [Double]) -> Self { mixed(with: end, amounts[0]) }
}

/// The keyframes of one property, on its composition's clock.
struct Track<Key: Keyable>: Sendable {
  /// From one keyframe to the next.
  struct Stretch {
    let start: Double
    let end: Double
    let from: Key
    let to: Key
    /// `nil` holds the value until the end.
    var curve: CAMediaTimingFunction?
    /// One for each channel, if they differ.
    var curves: [CAMediaTimingFunction] = []
    /// For a position that does not go in a straight line.
    var course: MeasuredSegment?

    var moves: Bool { curve != nil && (from != to || course != nil) }
  }

  private(set) var stretches: [Stretch] = []
  private let last: Key

  /// Old exporters give each stretch its end as `e`, and the last keyframe only a time.
  init(keyframes: [JSONValue], adjust: (Key) -> Key = { $0 }) throws(Problem) {
    let starts = try keyframes.map { keyframe throws(Problem) in try keyframe["s"].map(Key.init).map(adjust) }
    var reached = starts[0]
    var time = try keyframes[0].frame("t") ?? 0
    for (index, keyframe) in keyframes.dropLast().enumerated() {
      guard let from = starts[index] ?? reached else {
        throw keyframe.problem(.invalid(LottieFault.keyframeWithoutValue))
      }
      let end = max(try keyframes[index + 1].frame("t") ?? time, time)
      let target = try starts[index + 1].or { () throws(Problem) in try keyframe["e"].map(Key.init).map(adjust) ?? from
      }
      var stretch = Stretch(start: time, end: end, from: from, to: target)
      if keyframe["h"]?.number ?? 0 == 0 { try stretch.readMotion(of: keyframe) }
      stretches.append(stretch)
      reached = stretch.to
      time = end
    }
    guard let last = starts[starts.count - 1] ?? reached else {
      throw keyframes[0].problem(.invalid(LottieFault.keyframeWithoutValue))
    }
    self.last = last
  }

  var changes: Changes {
    Changes(
      stretches.indices.compactMap { index in
        let stretch = stretches[index]
        if stretch.moves { return stretch.start...stretch.end }
        return stretch.from == value(after: index) ? nil : stretch.end...stretch.end
      })
  }

  private func value(after index: Int) -> Key { index + 1 < stretches.count ? stretches[index + 1].from : last }

  func value(at frame: Double) -> Key {
    let index = stretches.partitioningIndex { $0.end > frame }
    guard index < stretches.count else { return last }
    return stretches[index].value(at: frame)
  }

  /// `nil` if Core Animation would take another way.
  var plainKeyframes: PlainKeyframes<Key>? {
    guard stretches.allSatisfy({ $0.course == nil && $0.curves.isEmpty }), let first = stretches.first else {
      return nil
    }
    var plain = PlainKeyframes(frames: [first.start], values: [first.from])
    func add(_ value: Key, at frame: Double, by curve: CAMediaTimingFunction?) {
      plain.frames.append(frame)
      plain.values.append(value)
      plain.curves.append(curve ?? .even)
    }
    for (index, stretch) in stretches.enumerated() {
      let reached = stretch.curve == nil ? stretch.from : stretch.to
      add(reached, at: stretch.end, by: stretch.curve)
      if reached != value(after: index) { add(value(after: index), at: stretch.end, by: nil) }
    }
    return plain
  }
}

extension Track.Stretch {
  fileprivate mutating func readMotion(of keyframe: JSONValue) throws(Problem) {
    let leaving = keyframe["o"]
    let arriving = keyframe["i"]
    let handles = [leaving?["x"], leaving?["y"], arriving?["x"], arriving?["y"]]
    func curve(along axis: Int) -> CAMediaTimingFunction {
      let numbers = handles.compactMap {
        $0?.number ?? ($0?.children.dropFirst(axis).first { _ in true } ?? $0?.first)?.number
      }
      return numbers.count == 4 ? CAMediaTimingFunction(SIMD4(numbers)) : .even
    }
    self.curve = curve(along: 0)
    course = try course(of: keyframe)
    guard course == nil, handles.contains(where: { $0?.weight ?? 0 > 2 }) else { return }
    let all = (0..<from.channelCount).map(curve)
    if all.contains(where: { $0 != all[0] }) { curves = all }
  }

  private func course(of keyframe: JSONValue) throws(Problem) -> MeasuredSegment? {
    guard let from = from as? Vector, let to = to as? Vector else { return nil }
    let (out, back) = try (keyframe["to"].map(Vector.init) ?? .zero, keyframe["ti"].map(Vector.init) ?? .zero)
    // Exporters give a straight course handles too, which change nothing since it is followed by length.
    func liesBetween(_ point: Vector) -> Bool {
      abs((point - from).length + (to - point).length - (to - from).length) < 1e-6
    }
    let isStraight = liesBetween(from + out) && liesBetween(to + back)
    return isStraight ? nil : MeasuredSegment(Segment(from, from + out, to + back, to))
  }

  fileprivate func value(at frame: Double) -> Key {
    guard moves, frame > start, let curve else { return from }
    let time = (frame - start) / (end - start)
    guard curves.isEmpty else { return from.mixed(with: to, byChannel: curves.map { $0.progress(at: time) }) }
    let amount = curve.progress(at: time)
    return course?.point(atShare: amount) as? Key ?? from.mixed(with: to, amount)
  }
}

extension MeasuredSegment {
  /// A curve that overshoots goes straight on past the ends.
  fileprivate func point(atShare share: Double) -> Vector {
    let within = share.clamped(to: 0...1)
    let point = segment.point(at: parameter(at: within * length))
    return share == within ? point : point + (segment.direction(at: within) ?? .zero) * (share - within) * length
  }
}

extension CAMediaTimingFunction {
  fileprivate static let even = CAMediaTimingFunction(SIMD4(0, 0, 1, 1))
}
