import FlipbookKernelTypes

extension DisplayList {
  /// Adds some of another list's items, or all of them, moved by `transform`.
  package mutating func append(_ other: DisplayList, _ range: Range<Int>? = nil, transform: Projection? = nil) {
    for index in range ?? other.indices {
      switch other.operations[index] {
      case .fill(let shape, let paint):
        operations.append(.fill(adopt(shape, from: other, transform: transform), adopt(paint, from: other)))
      case .group(let entry): appendGroup(entry, at: index, of: other, transform: transform)
      }
    }
  }

  private mutating func appendGroup(_ entry: GroupEntry, at index: Int, of other: DisplayList, transform: Projection?) {
    var entry = entry
    if let clip = entry.clip { entry.clip = adopt(clip, from: other, transform: transform) }
    if var effect = entry.effect.map({ other.effects[Int($0)] }) {
      if let transform {
        let center = transform.isAffine ? nil : other.boundsOfContent(at: index)?.center
        effect = effect.transformed(by: transform, near: center ?? .zero)
      }
      entry.effect = effects.indexOfAppending(effect)
    }
    if let shared = other.sharedContent(at: index) {
      entry.sharedContent = sharedLists.indexOfAppending(
        transform == nil ? shared : SharedList(shared.list.copy(transform: transform)))
    }
    operations.append(.group(entry))
  }

  /// A copy of some items that is quick to append and to compare, since its large groups share their content.
  package func copyForReuse(_ range: Range<Int>) -> DisplayList {
    // Fewer operations than this are copied as quickly as they are looked up.
    let fewest = 16
    var copy = DisplayList()
    for index in items(in: range) {
      let (content, operand) = parts(at: index)
      // A backdrop depends on what lies outside its group.
      guard content.count >= fewest, case .group(var entry) = operations[index], !content.contains(where: isBackdrop)
      else {
        copy.append(self, span(at: index))
        continue
      }
      copy.append(self, operand)
      copy.appendGroup(entry, at: index, of: self, transform: nil)
      if case .group(let adopted) = copy.operations[copy.count - 1] { entry = adopted }
      entry.contentCount = 0
      entry.sharedContent = copy.sharedLists.indexOfAppending(SharedList(self.copy(content)))
      copy.operations[copy.count - 1] = .group(entry)
    }
    return copy
  }

  /// Some of the items, or all of them, as a list of their own.
  package func copy(_ range: Range<Int>? = nil, transform: Projection? = nil) -> DisplayList {
    var copy = DisplayList()
    copy.append(self, range, transform: transform)
    return copy
  }

  /// Multiplies each paint from `start` on by `tint`, one by one. Masks are left alone, since they are not seen.
  package mutating func multiply(from start: Int, by tint: Pixel) {
    guard tint != .white else { return }
    var index = count - 1
    while index >= start {
      switch operations[index] {
      case .fill(let shape, .color(let color)): operations[index] = .fill(shape, .color(color.multiplied(by: tint)))
      case .fill(let shape, .framed(let inside, let ring)):
        operations[index] = .fill(shape, .framed(inside: inside.multiplied(by: tint), ring: ring.multiplied(by: tint)))
      case .fill(_, .image(let image)): images[Int(image)].tint = images[Int(image)].tint.multiplied(by: tint)
      case .fill(_, .gradient(let gradient)):
        gradients[Int(gradient)].tint = gradients[Int(gradient)].tint.multiplied(by: tint)
      case .group(let entry):
        if let effect = entry.effect { effects[Int(effect)] = effects[Int(effect)].multiplied(by: tint) }
        if let shared = entry.sharedContent {
          var tinted = sharedLists[Int(shared)].list
          tinted.multiply(from: 0, by: tint)
          sharedLists[Int(shared)] = SharedList(tinted)
        }
        if entry.isMasked { index -= Int(entry.operandCount) }
      }
      index -= 1
    }
  }

  /// Fades the items from `start` on as one. A lone fill needs no group for that, and a lone group no second one.
  package mutating func fade(from start: Int, to opacity: Double) {
    let level = Pixel.level(opacity)
    guard level < 255, start < count else { return }
    let isAlone = span(at: count - 1).lowerBound == start
    switch operations[count - 1] {
    case .fill where isAlone: multiply(from: start, by: Pixel(opacity: opacity))
    case .group(var entry) where isAlone && entry.opacity == 255 && entry.effect == nil && entry.blendMode == .normal:
      entry.opacity = level
      entry.isIsolated = true
      operations[count - 1] = .group(entry)
    default: wrap(from: start, in: Group(opacity: level, isIsolated: true))
    }
  }
}
