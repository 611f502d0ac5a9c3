import FlipbookSupport

/// Colours to use in place of others, as a file is read. They match by red, green and blue, whatever their opacity.
package final class Recoloring: Hashable, Sendable {
  package struct Pair: Hashable, Sendable {
    package let old: Color
    package let new: Color

    package init(old: Color, new: Color) {
      self.old = old
      self.new = new
    }
  }

  private let pairs: [Pair]
  /// For the colours that none of the pairs has.
  private let outer: Recoloring?
  private let used = Guarded<Set<Int>>([])

  package init(_ pairs: [Pair], within outer: Recoloring? = nil) {
    self.pairs = pairs
    self.outer = outer
  }

  package func apply(to color: Color) -> Color {
    let opaque = Pixel(color.withAlpha(1))
    guard color.alpha > 0, let index = pairs.firstIndex(where: { Pixel($0.old.withAlpha(1)) == opaque }) else {
      return outer?.apply(to: color) ?? color
    }
    used.withLock { _ = $0.insert(index) }
    return pairs[index].new.withAlpha(pairs[index].new.alpha * color.alpha)
  }

  /// The old colours that have not come up.
  package var unused: [Color] {
    used.withLock { used in pairs.indices.filter { !used.contains($0) } }.map { pairs[$0].old }
  }

  package static func == (a: Recoloring, b: Recoloring) -> Bool { a === b }
  package func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
}
