// An exact-area filler. Each edge adds, to every row that it crosses, how much it changes the covered area from one
// pixel to the next; summing a row from the left then gives its coverage. The sums are integers, so they cancel
// exactly, and a bit for each cell lets the sweep jump over the stretches where nothing changes.

import FlipbookKernelTypes

extension PolygonCoverage: Sweep {
  /// The sum for a pixel that is covered once.
  @inline(__always) private var whole: Int32 { 1 << 16 }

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

  @inline(never) private func accumulate(_ window: Window) {
    let (top, bottom) = (Float(window.top), Float(window.bottom))
    for chain in chains where chain.top < bottom && chain.bottom > top {
      for index in Int(chain.first)..<Int(chain.last) {
        addEdge(points[index], points[index &+ 1], top: top, bottom: bottom, firstRow: window.top)
      }
    }
  }

  @inline(__always) private func addEdge(_ a: SIMD2<Float>, _ b: SIMD2<Float>, top: Float, bottom: Float, firstRow: Int)
  {
    var upper = max(min(a.y, b.y), top)
    let end = min(max(a.y, b.y), bottom)
    guard upper < end else { return }
    let winding = Float(signOf: b.y - a.y, magnitudeOf: Float(whole))
    let lean = (b.x - a.x) / (b.y - a.y)
    var line = Int(upper)
    var enters = a.x + (upper - a.y) * lean
    repeat {
      let lower = min(Float(line &+ 1), end)
      let leaves = a.x + (lower - a.y) * lean
      addCrossing(row: line &- firstRow, min(enters, leaves), max(enters, leaves), area: (lower - upper) * winding)
      (upper, enters) = (lower, leaves)
      line &+= 1
    } while upper < end
  }

  /// Adds the part of an edge that lies in one row, between `left` and `right`.
  @inline(__always) private func addCrossing(row: Int, _ left: Float, _ right: Float, area: Float) {
    let scratch = accumulator
    let deltas = scratch.deltas + row &* scratch.stride
    let touched = scratch.touched + row &* scratch.wordsPerRow
    @inline(__always) func touch(_ x: Int) { touched[x &>> 9] |= 1 &<< UInt64(truncatingIfNeeded: x &>> 3) }

    let ramp = EdgeRamp(long: max(right - left, 1), short: min(right - left, 1))
    let middle = (left + right) * 0.5 - 0.5
    let last = Int(right) &+ 1
    var x = Int(left)
    var before = Ints()
    touch(last)
    repeat {
      let covered = nearest(ramp.share(laneNumbers + (Float(x) - middle)) * area)
      add(covered &- shifted(covered, after: before), to: deltas + x)
      touch(x)
      before = covered
      x &+= cellWidth
    } while x <= last
  }

  @inline(__always) private func add(_ values: Ints, to address: UnsafeMutablePointer<Int32>) {
    store(values &+ (load(address) as Ints), to: address)
  }
}
