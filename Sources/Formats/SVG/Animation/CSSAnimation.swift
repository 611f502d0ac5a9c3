import FlipbookGraphics
import FlipbookImport
import FlipbookSupport

/// One of the animations that an element's `animation` properties list.
struct CSSAnimation: Sendable {
  let name: String
  private let duration: Ticks
  private let delay: Ticks
  private let count: Double
  private let direction: String
  private let fill: String
  private let isPaused: Bool
  private let easing: Easing

  /// On one element.
  private static let most = 64

  static func all(of styled: Styled) -> [CSSAnimation] {
    guard let names = styled["animation-name"]?.pieces(between: ",") else { return [] }
    styled.warn(ofUndrawn: ["animation-composition", "animation-timeline"], idle: ["replace", "auto"])
    if names.count > most { styled.warn("has over \(most) animations, and the rest are not played") }
    let parts = ["duration", "delay", "iteration-count", "direction", "fill-mode", "play-state", "timing-function"]
    let lists = Dictionary(
      uniqueKeysWithValues: parts.map { ($0, styled["animation-" + $0]?.pieces(between: ",") ?? []) })
    return names.prefix(most).enumerated().map { index, name in
      // A list that is too short repeats.
      CSSAnimation(name: name.unquoted, of: styled) { lists[$0].flatMap { $0.isEmpty ? nil : $0[index % $0.count] } }
    }
  }

  private init(name: String, of styled: Styled, part: (String) -> String?) {
    func read<Result>(_ key: String, _ parse: (String) -> Result?) -> Result? {
      guard let text = part(key) else { return nil }
      let value = text.utf8.count < 2048 ? parse(text) : nil
      if value == nil, text != "0" { styled.warn(Style.complaint(of: text, for: "animation-" + key)) }
      return value
    }
    self.name = name
    duration = max(read("duration", Ticks.init(css:)) ?? 0, 0)
    delay = read("delay", Ticks.init(css:)) ?? 0
    count = max(read("iteration-count") { $0 == "infinite" ? .infinity : Quantity($0)?.number } ?? 1, 0)
    direction = part("direction") ?? "normal"
    fill = part("fill-mode") ?? "none"
    isPaused = part("play-state") == "paused"
    easing = read("timing-function", Easing.init(css:)) ?? Easing(css: "ease") ?? .linear
  }

  private var length: Ticks {
    let length = duration > 0 ? (duration * count).rounded() : 0
    return length < Ticks(seconds: .infinity) ? length : .infinity
  }

  private var alternates: Bool { direction.hasPrefix("alternate") }

  func add(to rhythm: inout Rhythm) {
    guard !isPaused else { return }
    guard length.isInfinite else { return rhythm.add(end: delay + length) }
    rhythm.add(period: alternates ? 2 * duration : duration, from: delay)
  }

  /// One for each property that the keyframes have.
  func effects(of keyframes: [StyleSheet.Keyframe], on styled: Styled) throws(Problem) -> [Effect] {
    var variables = styled.style.variables
    var tracks: [String: [(offset: Double, text: String?, easing: Easing)]] = [:]
    for keyframe in keyframes {
      let declarations = keyframe.declarations.flatMap { declaration in
        variables.substituted(in: declaration.value).map { Declaration(name: declaration.name, value: $0).longhands }
          ?? []
      }
      try styled.job.spend(
        values: declarations.reduce(keyframe.declarations.count + 1) { $0 + 20 + 4 * $1.weight },
        at: styled.element.place)
      let own = declarations.last { $0.name == "animation-timing-function" }.flatMap { Easing(css: $0.value) }
      for declaration in declarations where !declaration.name.hasPrefix("animation") && styled.canAnimate(declaration) {
        if tracks[declaration.name]?.last?.offset == keyframe.offset { tracks[declaration.name]?.removeLast() }
        tracks[declaration.name, default: []].append((keyframe.offset, declaration.value, own ?? easing))
      }
    }
    return tracks.sorted { $0.key < $1.key }.map { name, given in
      // An end that is not given is the value that lies under the animation.
      let start = given.first?.offset == 0 ? [] : [(offset: 0.0, text: String?.none, easing: easing)]
      let end = given.last?.offset == 1 ? [] : [(offset: 1.0, text: String?.none, easing: easing)]
      let track = start + given + end
      let keyTimes = KeyTimes(times: track.map(\.offset), easings: track.map(\.easing))
      let texts = track.map { $0.text.map { styled.style.recolored($0, of: name) } }
      return effect(on: name, texts: texts, at: keyTimes, currentColor: styled.restingColor)
    }
  }

  private func effect(on name: String, texts: [String?], at keyTimes: KeyTimes, currentColor: Color) -> Effect {
    let values = texts.map { $0.map { Blendable($0, of: name, currentColor: currentColor) } }
    return Effect(
      name: name, keyframes: texts.compactMap(\.self), stretches: isPaused ? [] : [delay...delay + length], phase: phase
    ) { phase, under in
      let (from, to, amount) = keyTimes.place(of: phase.progress)
      let ends = [from, to].map { values[$0] ?? Blendable(under, of: name, currentColor: currentColor) }
      if let mixed = ends[0].mixed(with: ends[1], amount) { return mixed.text }
      let words = [from, to].map { texts[$0] ?? under }
      // What is on its way to or from being seen is seen all the while.
      if name == "visibility" || name == "display", amount > 0, amount < 1 {
        return words.first { $0 != "hidden" && $0 != "none" } ?? words[0]
      }
      return words[amount < 0.5 ? 0 : 1]
    }
  }

  private func phase(at time: Ticks) -> Effect.Phase? {
    let elapsed = (isPaused ? 0 : time) - delay
    let hasEnded = elapsed >= length
    if elapsed < 0, fill != "backwards", fill != "both" { return nil }
    if hasEnded, fill != "forwards", fill != "both" { return nil }
    // They lie under SMIL's animations, in the order of their list.
    var phase = Effect.Phase(begin: -.infinity, progress: hasEnded ? 1 : 0, iteration: 0)
    if duration > 0 {
      phase = Effect.Phase(
        begin: -.infinity, elapsed: elapsed.clamped(to: 0...length), duration: duration, hasEnded: hasEnded)
    }
    let isOnWayBack = alternates && phase.iteration.truncatingRemainder(dividingBy: 2) == 1
    if isOnWayBack != direction.hasSuffix("reverse") { phase.progress = 1 - phase.progress }
    return phase
  }
}
