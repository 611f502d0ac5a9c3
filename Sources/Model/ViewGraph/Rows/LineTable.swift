import Foundation

/// Where the lines of a lazy stack or grid lie. A line is a header, a footer, or one view for each track.
///
/// One that has not been measured counts as the estimate. The sums are in a Fenwick tree, so that scrolling costs no
/// more for many lines than for a few.
@MainActor struct LineTable {
  enum Kind: Hashable {
    case header, footer
    case rows(Range<Int>)
  }

  private let outline: Outline
  private let trackCount: Int
  /// The first line of each section, and then the count of all.
  private let firstLines: [Int]
  /// How far the measured lines are from the estimate, with the gap before each.
  private var excess: [Int: CGFloat] = [:]
  private var sums: [Int: CGFloat] = [:]
  let estimate: CGFloat

  init(_ outline: Outline = Outline(), trackCount: Int = 1, estimate: CGFloat = 0) {
    self.outline = outline
    self.trackCount = trackCount
    self.estimate = estimate
    firstLines = outline.sections.reduce(into: [0]) { lines, section in
      let boundaries = [section.header, section.footer].count { $0 != nil }
      lines.append(lines[lines.count - 1] + boundaries + (section.count + trackCount - 1) / trackCount)
    }
  }

  var count: Int { firstLines[firstLines.count - 1] }
  var length: CGFloat { start(of: count) }

  func lines(ofSection section: Int) -> Range<Int> { firstLines[section]..<firstLines[section + 1] }

  func content(of line: Int) -> (section: Int, kind: Kind) {
    let index = firstLines.indices.partitionPoint { firstLines[$0] > line } - 1
    let section = outline.sections[index]
    let first = (line - firstLines[index] - (section.header == nil ? 0 : 1)) * trackCount
    if first < 0 { return (index, .header) }
    return (index, first < section.count ? .rows(first..<min(first + trackCount, section.count)) : .footer)
  }

  func line(ofRow path: IndexPath) -> Int {
    firstLines[path[0]] + (outline.sections[path[0]].header == nil ? 0 : 1) + path[1] / trackCount
  }

  func start(of line: Int) -> CGFloat {
    var total = CGFloat(line) * estimate
    var index = line
    while index > 0 {
      total += sums[index] ?? 0
      index &= index - 1
    }
    return total
  }

  func length(of line: Int) -> CGFloat { estimate + (excess[line] ?? 0) }

  /// The first line that ends after a place, or else the last.
  func line(at place: CGFloat) -> Int {
    min((0..<count).partitionPoint { start(of: $0 + 1) > place }, max(count - 1, 0))
  }

  mutating func setLength(of line: Int, to length: CGFloat) {
    let change = length - self.length(of: line)
    excess[line] = length - estimate
    var index = line + 1
    while index <= count, change != 0 {
      sums[index, default: 0] += change
      index += index & -index
    }
  }
}
