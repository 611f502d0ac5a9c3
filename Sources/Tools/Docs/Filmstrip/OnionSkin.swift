import FlipbookGraphics

extension DisplayList {
  /// What lies still under and over the motion is drawn once. The rest is drawn for each moment, fading in to the last.
  init(onionSkinOf moments: [DisplayList]) {
    self.init()
    let spans = moments.map { list in list.items(in: list.indices).map(list.span) }
    let shortest = spans.map(\.count).min() ?? 0
    func isStill(_ item: ([Range<Int>]) -> Range<Int>) -> Bool {
      zip(moments, spans).allSatisfy { $0.matches(item($1), moments[0], item(spans[0])) }
    }
    let under = (0..<shortest).prefix { place in isStill { $0[place] } }.count
    let over = (0..<shortest - under).prefix { back in isStill { $0[$0.count - 1 - back] } }.count
    let moving = zip(moments, spans).map { list, spans in
      let start = spans.prefix(under).last?.upperBound ?? 0
      return list.copy(start..<(spans.suffix(over).first?.lowerBound ?? list.count))
    }
    for span in spans[0].prefix(under) { append(moments[0], span) }
    appendGhosts(moving)
    for span in spans[0].suffix(over) { append(moments[0], span) }
  }

  private mutating func appendGhosts(_ moments: [DisplayList]) {
    // Motion inside a clip that stands still has its own backdrop, which would wash out the earlier ghosts.
    if let group = moments[0].loneGroup, moments.allSatisfy({ $0.hasSameLoneGroup(as: moments[0]) }) {
      let start = count
      append(DisplayList(onionSkinOf: moments.map { $0.copy($0.parts(at: $0.count - 1).content) }))
      let operand = count
      append(moments[0], moments[0].parts(at: moments[0].count - 1).operand)
      return wrap(from: start, in: group, operandFrom: operand)
    }
    for (index, moment) in moments.enumerated() {
      let opacity = index == moments.count - 1 ? 1 : 0.15 + 0.35 * Double(index) / Double(moments.count)
      let start = count
      append(moment)
      wrap(from: start, in: Group(opacity: Pixel.level(opacity)))
    }
  }

  /// The group that holds all the rest, if there is one and it has no effect.
  private var loneGroup: Group? {
    guard !isEmpty, span(at: count - 1) == indices else { return nil }
    return group(at: count - 1).flatMap { $0.effects.isEmpty ? $0 : nil }
  }

  private func hasSameLoneGroup(as other: DisplayList) -> Bool {
    loneGroup != nil && matches(at: count - 1, other, at: other.count - 1)
      && matches(parts(at: count - 1).operand, other, other.parts(at: other.count - 1).operand)
  }
}
