/// Lengths that lie end to end. Changing one, and finding where one starts, take logarithmic time: it is a Fenwick tree.
struct Extents {
  private var lengths: [Double]
  /// The entry at `i` is the sum of the `i & -i` lengths that end before `i`.
  private var sums: [Double]

  init(_ lengths: [Double] = []) {
    self.lengths = lengths
    sums = [0] + lengths
    for index in sums.indices.dropFirst() {
      let parent = index + (index & -index)
      if parent < sums.count { sums[parent] += sums[index] }
    }
  }

  var count: Int { lengths.count }
  var total: Double { start(of: count) }

  subscript(index: Int) -> Double {
    get { lengths[index] }
    set {
      let growth = newValue - lengths[index]
      lengths[index] = newValue
      var node = index + 1
      while node < sums.count {
        sums[node] += growth
        node += node & -node
      }
    }
  }

  func start(of index: Int) -> Double {
    var sum = 0.0
    var node = index
    while node > 0 {
      sum += sums[node]
      node -= node & -node
    }
    return sum
  }

  /// Those that reach into `range`, or touch it.
  func indices(touching range: ClosedRange<Double>) -> Range<Int> {
    countEnding(before: range.lowerBound)..<min(countEnding(before: range.upperBound.nextUp) + 1, count)
  }

  private func countEnding(before place: Double) -> Int {
    var node = 0
    var left = place
    for bit in (0..<Int.bitWidth - count.leadingZeroBitCount).reversed() {
      let next = node + 1 << bit
      guard next <= count, sums[next] < left else { continue }
      left -= sums[next]
      node = next
    }
    return node
  }
}
