import FlipbookGraphics
import FlipbookImport
import FlipbookSupport
import Foundation

/// An `<animate>`, a `<set>` or the like, with the times at which it runs.
struct SMILAnimation {
  static let names: Set<String> = ["animate", "animateColor", "animateTransform", "animateMotion", "set"]

  let element: Element
  let schedule: Schedule
  /// For `<animateMotion>`, the data of the path to follow.
  let course: String?

  var accumulates: Bool { element["accumulate"] == "sum" }
  var isAdditive: Bool { element["additive"] == "sum" || (element["by"] != nil && texts.first == .some(nil)) }
  var mode: String { element["calcMode"] ?? (element.name == "animateMotion" ? "paced" : "linear") }

  /// Its values. A first one of `nil` is what lies under the animation, or with `by` zero.
  var texts: [String?] {
    if element.name == "set" { return element["to"].map { [$0.trimmed] } ?? [] }
    if let values = element["values"] { return values.split(separator: ";").map(\.trimmed).filter { !$0.isEmpty } }
    return (element["to"] ?? element["by"]).map { [element["from"]?.trimmed, $0.trimmed] } ?? []
  }

  /// `nil` if it does nothing, or has a mistake.
  func effect(on target: Styled) -> Effect? {
    guard element.name != "animateMotion" else { return motion(job: target.job) }
    guard let given = element["attributeName"]?.trimmed, !texts.isEmpty else { return nil }
    let name = given.hasSuffix(":href") ? "href" : given
    let function = element.name == "animateTransform" ? element["type"]?.trimmed ?? "translate" : nil
    let texts = texts.map { text in
      text.map { text in function.map { "\($0)(\(text))" } ?? target.style.recolored(text, of: name) }
    }
    guard texts.compactMap(\.self).allSatisfy({ target.canAnimate(Declaration(name: name, value: $0)) }) else {
      return nil
    }
    let color = target.restingColor
    let values = values(from: texts.map { $0.map { Blendable($0, of: name, currentColor: color) } })
    let known = values.compactMap(\.self)
    let blends = zip(known, known.dropFirst()).allSatisfy { $0.mixed(with: $1, 0.5) != nil }
    if !blends, name == "d", mode != "discrete", texts.contains(where: { $0?.lowercased().contains("a") == true }) {
      target.warn("morphs between arcs of different sizes, and jumps instead")
    }
    let distances =
      mode == "paced" && known.count == values.count ? zip(known, known.dropFirst()).map { $0.distance(to: $1) } : []
    guard let keyTimes = keyTimes(count: values.count, distances: distances, isDiscrete: !blends, job: target.job)
    else { return nil }
    let (isAdditive, accumulates) = (isAdditive && values[0] != nil, accumulates && values[0] != nil)
    return Effect(name: name, keyframes: texts.compactMap(\.self), stretches: schedule.stretches, phase: schedule.phase)
    { phase, under in
      func base() -> Blendable { Blendable(under, of: name, currentColor: color) }
      let (from, to, amount) = keyTimes.place(of: phase.progress)
      let ends = [from, to].map { values[$0] ?? base() }
      var value = ends[0].mixed(with: ends[1], amount) ?? ends[amount < 0.5 ? 0 : 1]
      if accumulates, let last = known.last { value = value.sum(1, last, phase.iteration) ?? value }
      guard isAdditive else { return value.text }
      if case .transform = value { return "\(base().text) \(value.text)" }
      return (base().sum(1, value, 1) ?? value).text
    }
  }

  /// `by` is a step from the first value, or from zero.
  func values(from given: [Blendable?]) -> [Blendable?] {
    guard element["values"] == nil, element["to"] == nil, let step = given.last.flatMap(\.self) else { return given }
    let start = given[0] ?? step.sum(0, step, 0) ?? step
    return [start, start.sum(1, step, 1) ?? step]
  }

  /// `distances` lie between the values, for an even pace. `nil`, with a warning, if the lists do not fit together.
  func keyTimes(count: Int, distances: [Double], isDiscrete: Bool = false, job: ImportJob) -> KeyTimes? {
    let isDiscrete = isDiscrete || mode == "discrete"
    var times = (0..<count).map { Double($0) / Double(isDiscrete ? count : max(count - 1, 1)) }
    var easings = [Easing](repeating: isDiscrete ? .hold : .linear, count: count)
    if case let whole = distances.reduce(0, +), whole > 0, whole.isFinite, !isDiscrete {
      times = distances.reduce(into: [0]) { $0.append($0[$0.count - 1] + $1 / whole) }
    } else if let given = numbers("keyTimes"), count > 1, mode != "paced" || element["keyPoints"] != nil {
      times = given
    }
    if mode == "spline", !isDiscrete {
      easings = (element["keySplines"] ?? "").split(separator: ";").compactMap { Easing(spline: $0) } + [.linear]
    }
    guard times.count == count, easings.count >= count, times == times.sorted() else {
      job.warn(
        at: element.place, "\(element.tag) is not played, since its keyTimes or keySplines do not fit its values")
      return nil
    }
    return KeyTimes(times: times, easings: easings)
  }

  func numbers(_ name: String) -> [Double]? { element[name].map { [Double](svg: $0.replacing(";", with: " ")) ?? [] } }
}
