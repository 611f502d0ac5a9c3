import FlipbookAnimation
import FlipbookCore
import FlipbookRenderTree
import FlipbookScene
import FlipbookSupport

/// What moves on a stage, and when. It runs the timeline three times without drawing: for its length, for what is
/// animated, and for the values.
@MainActor struct MotionSurvey {
  /// A value to sample.
  private struct Probe {
    let title: String
    let isAngle: Bool
    let read: (Roster) -> Value
  }

  /// Numbers the layers as they appear, which finds one that has no name again in another run.
  private struct Roster {
    private(set) var layers: [CALayer] = []
    private(set) var present: [CALayer] = []
    private(set) var numbers: [ObjectIdentifier: Int] = [:]

    @MainActor mutating func update(from stage: Stage) {
      present = stage.layer.subtree
      for layer in present where numbers[ObjectIdentifier(layer)] == nil {
        numbers[ObjectIdentifier(layer)] = layers.count
        layers.append(layer)
      }
    }
  }

  /// From the first moment to the last that is looked at.
  let span: ClosedRange<Double>
  /// When the motion is over, or else the last frame's time.
  let end: Double
  let comesToRest: Bool
  /// When a step ran or an animation ended.
  let eventTimes: [Double]
  private(set) var keyframeTimes: Set<Double> = []
  private(set) var tracks: [Track] = []
  /// Whether more is animated than was looked at, as in most Lottie files.
  private(set) var isPartial = false

  private static let sampleCount = 360
  private static let mostEvents = 200
  private static let mostProbes = 32

  init(plots: [String]?, reaching latest: Double?, makeStage: () throws -> Stage) throws {
    let stage = try makeStage()
    let start = stage.time
    var events: [Double] = []
    var last = try stage.duration.map {
      try start + Double(stage.frameCount(lasting: $0, includesEnd: false) - 1) / stage.fps
    }
    try stage.advance(to: start)
    while events.count < Self.mostEvents, let next = stage.timeline.nextEventTime, next <= last ?? .infinity {
      try stage.advance(to: next)
      events.append(next)
    }
    do {
      if let last { try stage.advance(to: last) } else { try stage.advanceToRest() }
    } catch {
      guard let latest, error.isNeverRests else { throw error }
      last = latest
    }
    comesToRest = stage.timeline.nextEventTime == nil && stage.timeline.endlessAnimation == nil
    end = comesToRest ? max(stage.timeline.clock.lastEventTime, start) : last ?? stage.time
    span = start...max(end, latest ?? end, start)
    eventTimes = events

    let even = (0...Self.sampleCount).map { [span] in
      span.lowerBound.mixed(with: span.upperBound, Double($0) / Double(Self.sampleCount))
    }
    let times = (even + events).sorted().reduce(into: [start]) { if $1 > $0[$0.count - 1] + 1e-7 { $0.append($1) } }
    let (found, layers) = try findAnimations(on: makeStage(), at: times)
    isPartial = found.count >= Self.mostProbes
    let probes = try plots?.map { try Self.probe(for: $0, among: layers) } ?? found
    tracks = try Self.sample(probes, on: makeStage(), at: times).filter { plots != nil || $0.moves }
    if plots == nil {
      // That a layer comes and goes can be seen in the frames.
      let isSwitch = { (track: Track) in track.title.hasSuffix(".hidden") }
      tracks = tracks.filter { !isSwitch($0) } + tracks.filter(isSwitch)
    }
    if let blank = tracks.first(where: \.channels.isEmpty) {
      throw FlipbookError.invalid("'\(blank.title)' cannot be plotted, because its value is never made of numbers")
    }
  }

  private mutating func findAnimations(on stage: Stage, at times: [Double]) throws -> ([Probe], layers: [CALayer]) {
    var roster = Roster()
    var probes = [Probe]()
    var seen = Set<String>()
    for time in times {
      try stage.advance(to: time)
      roster.update(from: stage)
      for layer in roster.present where !layer.isInternal && probes.count < Self.mostProbes {
        for outline in layer.animationOutlines {
          keyframeTimes.formUnion(outline.keyframeTimes)
          guard let number = roster.numbers[ObjectIdentifier(layer)], seen.insert("\(number).\(outline.name)").inserted
          else { continue }
          let title = "\(layer.givenName ?? "layer \(number)").\(outline.name)"
          probes.append(
            Probe(title: title, isAngle: outline.keyPath.kind == .angle) { roster in
              roster.layers.dropFirst(number).first.flatMap { $0.isCommitted ? $0.valueOnScreen(outline.keyPath) : nil }
                ?? .none
            })
        }
      }
    }
    return (probes, roster.layers)
  }

  private static func probe(for plot: String, among layers: [CALayer]) throws(FlipbookError) -> Probe {
    let known = layers.layer(namedAtStartOf: plot).map { [$0.layer.label, $0.keyPath].compactMap(\.self) }
    let parts = known ?? plot.split(separator: ".", maxSplits: 1).map(String.init)
    guard parts.count == 2 else {
      throw .invalid("a plot is a layer and a key path, as in 'box.opacity'; not '\(plot)'")
    }
    let name = parts[0]
    guard let layer = layers.first(where: { $0.givenName == name }) else {
      throw .invalid("there is no layer '\(name)' to plot\(name.suggestion(among: layers.compactMap(\.givenName)))")
    }
    let target: Target
    if layer.values[.custom(parts[1])] != .none, let own = LayerKeyPath(parts[1], of: type(of: layer).kind) {
      target = .layer(own, name: parts[1])
    } else {
      target = try Target(parts[1], on: LayerType(of: layer), subject: "layer '\(name)'")
    }
    let isAngle = if case .layer(let keyPath, _) = target { keyPath.kind == .angle } else { false }
    return Probe(title: plot, isAngle: isAngle) { roster in
      roster.present.first { $0.givenName == name }.map { target.value(on: $0, model: false) } ?? .none
    }
  }

  private static func sample(_ probes: [Probe], on stage: Stage, at times: [Double]) throws -> [Track] {
    var roster = Roster()
    var values = probes.map { _ in [Value]() }
    for time in times where !probes.isEmpty {
      try stage.advance(to: time)
      roster.update(from: stage)
      for index in probes.indices { values[index].append(probes[index].read(roster)) }
    }
    return zip(probes, values).map { Track(title: $0.title, isAngle: $0.isAngle, times: times, values: $1) }
  }
}

extension FlipbookError {
  fileprivate var isNeverRests: Bool {
    switch self {
    case .neverRests: true
    case .located(_, let error): error.isNeverRests
    default: false
    }
  }
}
