import FlipbookSupport

/// A time that a filmstrip shows, and why.
package struct Moment: Equatable {
  package enum Role: String {
    case start, rest, end, overshoot, keyframe, peak
    case other = ""
  }

  package let time: Double
  package let role: Role

  /// To the millisecond, such as "0.25 s".
  package var timeLabel: String { ((time * 1000).rounded() / 1000).short + " s" }
}

extension MotionSurvey {
  private static let momentCount = 8

  /// The moments that tell most, then others wherever most is left untold.
  func chooseMoments() -> [Moment] {
    let start = span.lowerBound
    guard end > start else { return [Moment(time: start, role: .rest)] }
    var moments = [Moment(time: start, role: .start), Moment(time: end, role: comesToRest ? .rest : .end)]
    if isPartial {
      let inner = (1..<Self.momentCount - 1).map { start.mixed(with: end, Double($0) / Double(Self.momentCount - 1)) }
      return [moments[0]] + inner.map { Moment(time: $0, role: .other) } + [moments[1]]
    }
    func add(_ times: [Double], as role: Moment.Role, atMost most: Int) {
      let limit = min(moments.count + most, Self.momentCount)
      while moments.count < limit {
        func room(_ time: Double) -> Double { moments.map { abs($0.time - time) }.min() ?? 0 }
        let inside = times.filter { $0 > start && $0 < end && room($0) > (end - start) / 40 }
        guard let time = inside.max(by: { room($0) < room($1) }) else { return }
        moments.append(Moment(time: time, role: role))
      }
    }
    let turns = tracks.flatMap { track in
      track.channels.flatMap(\.turningPoints).map { (time: track.times[$0.index], isOvershoot: $0.isOvershoot) }
    }
    add(keyframeTimes.sorted(), as: .keyframe, atMost: 4)
    add(turns.filter(\.isOvershoot).map(\.time), as: .overshoot, atMost: 2)
    add(turns.filter { !$0.isOvershoot }.map(\.time), as: .peak, atMost: 1)
    add(eventTimes, as: .other, atMost: 1)

    let progress = progressOfMotion
    while moments.count < Self.momentCount {
      let reached = moments.map { moment in progress.last { $0.time <= moment.time }?.done ?? 0 }.sorted()
      guard let gap = zip(reached, reached.dropFirst()).max(by: { $0.1 - $0.0 < $1.1 - $1.0 }),
        let time = progress.first(where: { $0.done >= (gap.0 + gap.1) / 2 })?.time,
        !moments.contains(where: { abs($0.time - time) < 1e-3 })
      else { break }
      moments.append(Moment(time: time, role: .other))
    }
    return moments.sorted { $0.time < $1.time }
  }

  /// How much has happened by each time. Time itself counts a little, for motion that no track shows.
  private var progressOfMotion: [(time: Double, done: Double)] {
    let times = tracks.first?.times ?? (0...240).map { span.lowerBound.mixed(with: end, Double($0) / 240) }
    let channels = tracks.flatMap(\.channels).filter(\.moves).map { ($0.values, $0.extent) }
    var done = 0.0
    return times.indices.map { index in
      let before = max(index - 1, 0)
      let steps = channels.map { values, extent in
        values[index].flatMap { value in values[before].map { abs(value - $0) / extent } } ?? 0
      }
      // A jump has no middle to show, so it counts for little.
      done += min(steps.max() ?? 0, 0.05) + 0.3 * (times[index] - times[before]) / (end - span.lowerBound)
      return (times[index], done)
    }
  }
}
