// An exact-area filler. Each edge adds, to every row that it crosses, how much it changes the covered area from one
// pixel to the next; summing a row from the left then gives its coverage. The sums are integers, so they cancel
// exactly, and a bit for each cell lets the sweep jump over the stretches where nothing changes.

import FlipbookKernelTypes

extension PolygonCoverage: Sweep {
  /// The sum for a pixel that is covered once.
  @inline(__always) var whole: Int32 { 1 << 16 }

  @inline(__always) func sweep(_ painter: some Painter, on target: Surface, _ window: Window) {
    accumulate(window)
    let scratch = accumulator
    for y in window.top..<window.bottom {
      let row = target.row(y)
      let deltas = scratch.deltas + (y &- window.top) &* scratch.stride
      let touched = scratch.touched + (y &- window.top) &* scratch.wordsPerRow
      var carried = Ints()
      var next = 0
      for word in 0..<scratch.wordsPerRow {
        var cells = touched[word]
        touched[word] = 0
        while cells != 0 {
          let x = (word &* 64 &+ cells.trailingZeroBitCount) &* cellWidth
          cells &= cells &- 1
          if carried[0] != 0, x > next {
            paintEvenly(painter, row, max(next, window.left), min(x, window.right), sums: carried)
          }
          let sums = runningSums(load(deltas + x)) &+ carried
          store(Ints(), to: deltas + x)
          carried = Ints(repeating: sums[7])
          next = x &+ cellWidth
          if x >= window.left, x < window.right { painter.paint(row, x, coverage: coverage(sums)) }
        }
      }
    }
  }

  @inline(__always) private func paintEvenly(_ painter: some Painter, _ row: Row, _ left: Int, _ right: Int, sums: Ints)
  {
    let level = coverage(sums)
    if level[0] == 255 {
      painter.fill(row, left, right)
    } else if level[0] != 0 {
      for x in cells(left, right) { painter.paint(row, x, coverage: level) }
    }
  }

  @inline(__always) private func coverage(_ sums: Ints) -> Ints {
    let wound = isEvenOdd ? ((sums &+ whole) & (2 * whole - 1)) &- whole : sums
    let level = nearest(lesser(magnitude(floats(wound)) * (255 / Float(whole)), Floats(repeating: 255)))
    return hasHardEdges ? (level &>> 7) &* 255 : level
  }
}
