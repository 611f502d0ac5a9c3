// A crossing is the part of an edge that lies in one row. Taken one at a time, each is a long chain of dependent steps
// behind a branch that cannot be predicted. So they go through three loops that have none: edges are cut into crossings
// eight rows at a time, the crossings' ramps are worked out eight at a time, and then each is added to its row.

import FlipbookKernelTypes

extension PolygonCoverage {
  // The lists in the accumulator's `crossings`.
  @inline(__always) private func list(_ field: Int) -> UnsafeMutablePointer<Float> {
    accumulator.crossings + field * Self.crossingCapacity
  }
  @inline(__always) private var lefts: UnsafeMutablePointer<Float> { list(0) }
  @inline(__always) private var rights: UnsafeMutablePointer<Float> { list(1) }
  @inline(__always) private var areas: UnsafeMutablePointer<Float> { list(2) }
  @inline(__always) private var rows: UnsafeMutablePointer<Float> { list(3) }
  @inline(__always) private var middles: UnsafeMutablePointer<Float> { list(4) }
  @inline(__always) private var reaches: UnsafeMutablePointer<Float> { list(5) }
  @inline(__always) private var straightReaches: UnsafeMutablePointer<Float> { list(6) }
  @inline(__always) private var slopes: UnsafeMutablePointer<Float> { list(7) }
  @inline(__always) private var bends: UnsafeMutablePointer<Float> { list(8) }
  @inline(__always) private var halfAreas: UnsafeMutablePointer<Float> { list(9) }

  @inline(never) func accumulate(_ window: Window) {
    let polygon = self
    let (top, bottom) = (Float(window.top), Float(window.bottom))
    var count = 0
    for chain in polygon.chains where chain.top < bottom && chain.bottom > top {
      for index in Int(chain.first)..<Int(chain.last) {
        count = polygon.cut(polygon.points[index], polygon.points[index &+ 1], top: top, bottom: bottom, after: count)
        guard count > Self.crossingCapacity - 48 else { continue }
        polygon.addCrossings(count, firstRow: window.top)
        count = 0
      }
    }
    polygon.addCrossings(count, firstRow: window.top)
  }

  /// Lists an edge's crossings between `top` and `bottom`, which are 32 rows apart at most. Returns the new count.
  @inline(__always) private func cut(_ a: SIMD2<Float>, _ b: SIMD2<Float>, top: Float, bottom: Float, after count: Int)
    -> Int
  {
    let (startY, endY) = (Floats(repeating: a.y), Floats(repeating: b.y))
    let (start, end) = (clamp(lesser(startY, endY), top, bottom), clamp(greater(startY, endY), top, bottom))
    let first = Int(start[0])
    // Points lie on a grid of 1/256, so this rounds up.
    let added = start[0] < end[0] ? Int(end[0] + 255 / 256) &- first : 0
    let (lean, winding) = ((b.x - a.x) / (b.y - a.y), Float(signOf: b.y - a.y, magnitudeOf: Float(whole)))
    var done = 0
    repeat {
      let lines = laneNumbers + Float(first &+ done)
      let (upper, lower) = (greater(lines, start), lesser(lines + 1, end))
      let (enters, leaves) = ((upper - startY) * lean + a.x, (lower - startY) * lean + a.x)
      store(lesser(enters, leaves), to: lefts + count + done)
      store(greater(enters, leaves), to: rights + count + done)
      store((lower - upper) * winding, to: areas + count + done)
      store(lines, to: rows + count + done)
      done &+= 8
    } while done < added
    return count &+ added
  }

  @inline(__always) private func addCrossings(_ count: Int, firstRow: Int) {
    // Each crossing's `EdgeRamp`, scaled by its area.
    for index in cells(0, count) {
      let (left, right, area): (Floats, Floats, Floats) = (
        load(lefts + index), load(rights + index), load(areas + index)
      )
      let long = greater(right - left, Floats(repeating: 1))
      let short = clamp(right - left, 0x1p-14, 1)
      let bend = area * 0.5 / (long * short)
      store((left + right) * 0.5 - 0.5, to: middles + index)
      store((long + short) * 0.5, to: reaches + index)
      store((long - short) * 0.5, to: straightReaches + index)
      store(short * 2 * bend, to: slopes + index)
      store(bend, to: bends + index)
      store(area * 0.5, to: halfAreas + index)
    }
    for index in 0..<count {
      let row = Int(rows[index]) &- firstRow
      let deltas = accumulator.deltas + row &* accumulator.stride
      let touched = accumulator.touched + row &* accumulator.wordsPerRow
      let last = Int(rights[index]) &+ 1
      var (x, before) = (Int(lefts[index]), Ints())
      touched[last &>> 9] |= 1 &<< UInt64(truncatingIfNeeded: last &>> 3)
      repeat {
        let held = clamp(laneNumbers + (Float(x) - middles[index]), -reaches[index], reaches[index])
        let excess = held - clamp(held, -straightReaches[index], straightReaches[index])
        let covered = nearest((held * slopes[index] + halfAreas[index]) - excess * magnitude(excess) * bends[index])
        store(covered &- shifted(covered, after: before) &+ (load(deltas + x) as Ints), to: deltas + x)
        touched[x &>> 9] |= 1 &<< UInt64(truncatingIfNeeded: x &>> 3)
        before = covered
        x &+= cellWidth
      } while x <= last
    }
  }
}
