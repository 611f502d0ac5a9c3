import FlipbookGraphics
import FlipbookScrolling
import FlipbookSupport

/// A section's items, broken into lines that follow each other along an axis.
///
/// A line is a table's row, a line of a flow layout, or a group of a compositional one. Only where each starts is kept,
/// and its frames are worked out when they are wanted.
@MainActor final class Lines {
  struct Line {
    /// At least one, from the line's own corner.
    var frames: [Rect]
    var size: Vector
  }

  /// Makes the line that begins with an item. It is given the sizes that have been measured.
  typealias Breaker = (_ first: Int, _ measured: [Int: Vector]) -> Line

  let axis: Int
  let count: Int
  private let spacing: Double
  private let breaker: Breaker
  private(set) var measured: [Int: Vector]
  /// Each line's first item.
  private var firsts: [Int] = []
  /// Each with the spacing after it.
  private var extents = Extents()
  /// That of the broadest line.
  private(set) var breadth = 0.0

  init(count: Int = 0, axis: Int = 1, spacing: Double = 0, measured: [Int: Vector] = [:], breaker: @escaping Breaker) {
    self.count = count
    self.axis = axis
    self.spacing = spacing
    self.measured = measured
    self.breaker = breaker
    breakLines(from: 0)
  }

  /// One item to a line, each `width` wide.
  static func rows(count: Int, width: Double, measured: [Int: Vector], height: @escaping (Int) -> Double) -> Lines {
    Lines(count: count, measured: measured) { row, measured in
      let size = Vector(width, measured[row]?.y ?? height(row))
      return Line(frames: [Rect(origin: .zero, size: size)], size: size)
    }
  }

  static var none: Lines { rows(count: 0, width: 0, measured: [:]) { _ in 0 } }

  var length: Double { firsts.isEmpty ? 0 : extents.total - spacing }

  func items(touching range: ClosedRange<Double>) -> [(item: Int, frame: Rect)] {
    extents.indices(touching: range).flatMap { line in frames(ofLine: line).enumerated().map { (firsts[line] + $0, $1) }
    }
  }

  func frame(of item: Int) -> Rect? {
    guard (0..<count).contains(item) else { return nil }
    let line = line(of: item)
    // A custom group may give fewer frames than it did before.
    return frames(ofLine: line).dropFirst(item - firsts[line]).first
  }

  /// The spans of the lines that touch `range`.
  func spans(touching range: ClosedRange<Double>) -> [(start: Double, length: Double)] {
    extents.indices(touching: range).map { (extents.start(of: $0), extents[$0] - spacing) }
  }

  func resize(_ item: Int, to size: Vector) {
    measured[item] = size
    let index = line(of: item)
    // An item that has shrunk may now fit at the end of the line before.
    for index in max(index - 1, 0)...index {
      let line = breaker(firsts[index], measured)
      let next = index + 1 < firsts.count ? firsts[index + 1] : count
      guard firsts[index] + line.frames.count == next else { return breakLines(from: index) }
      extents[index] = extent(of: line)
      breadth = firsts.count == 1 ? line.size[1 - axis] : max(breadth, line.size[1 - axis])
    }
  }

  private func extent(of line: Line) -> Double { max(line.size[axis] + spacing, 0) }

  private func breakLines(from start: Int) {
    var item = start < firsts.count ? firsts[start] : 0
    var lengths = (0..<start).map { extents[$0] }
    firsts.removeLast(firsts.count - start)
    while item < count {
      let line = breaker(item, measured)
      firsts.append(item)
      lengths.append(extent(of: line))
      breadth = max(breadth, line.size[1 - axis])
      item += max(line.frames.count, 1)
    }
    extents = Extents(lengths)
  }

  func firstOfLine(holding item: Int) -> Int { firsts.isEmpty ? 0 : firsts[max(line(of: item), 0)] }

  private func line(of item: Int) -> Int { firsts.count(below: item + 1) - 1 }

  private func frames(ofLine line: Int) -> [Rect] {
    let start = Vector(along: axis, extents.start(of: line))
    return breaker(firsts[line], measured).frames.map { $0.moved(by: start) }
  }
}

extension [Int] {
  /// The numbers must be in order.
  func count(below limit: Int) -> Int { countPassing(count) { self[$0] < limit } }
}

/// How many of `0..<count` pass a test, which all that pass come before all that fail.
func countPassing(_ count: Int, _ passes: (Int) -> Bool) -> Int {
  var low = 0
  var high = count
  while low < high {
    let middle = (low + high) / 2
    if passes(middle) { low = middle + 1 } else { high = middle }
  }
  return low
}

extension Vector {
  init(along axis: Int, _ length: Double, across breadth: Double = 0) {
    self = axis == 0 ? Vector(length, breadth) : Vector(breadth, length)
  }

  /// With no side below 0, or too large for a layer.
  var asSize: Vector { Vector(x.clamped(to: 0...1e7), y.clamped(to: 0...1e7)) }
}

extension Rect {
  func moved(by offset: Vector) -> Rect { Rect(origin: origin + offset, size: size) }
  func span(along axis: Int) -> ClosedRange<Double> { .between(origin[axis], end[axis]) }
}
