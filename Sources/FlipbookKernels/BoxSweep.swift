// Rounded rectangles are most of what layers draw, so they skip the polygon filler. For eight rows at a time, the
// sweep solves where each row enters and leaves the box, and where it is wholly inside. Only the cells in between
// compute coverage, as the area under the nearest edges, or under the tangent in a corner.
//
// A plain distance field was rejected: it is off by 4% along diagonals, which makes thin borders look like rope.

import FlipbookKernelTypes

extension BoxCoverage: Sweep {
  @inline(__always) func sweep(_ painter: some Painter, on target: Surface, _ window: Window) {
    let core = inner ?? self.outer
    let list = workspace.unsafelyUnwrapped.cells
    var (top, listed) = (window.top, 0)
    while top < window.bottom {
      let down = laneNumbers + (Float(top) + 0.5 - center.y)
      let rowU = down * self.u.y
      let rowV = down * self.v.y
      let touched = columns(of: self.outer, grownBy: margin, isRounded: roundedCorners == 15, rowU, rowV, window)
      let covered = columns(of: core, grownBy: -margin, isRounded: true, rowU, rowV, window)
      let left = touched.first & ~7
      let right = (touched.end &+ 7) & ~7
      let solidLeft = (covered.first &+ 7) & ~7
      let solidRight = covered.end & ~7
      // A row with no solid cells is all left edge.
      let hasSolid = (solidLeft &- solidRight) &>> 31
      let leftEnd = solidLeft & hasSolid | right & ~hasSolid
      let rightStart = solidRight & hasSolid | right & ~hasSolid
      for lane in 0..<min(8, window.bottom &- top) {
        let y = top &+ lane
        if leftEnd[lane] < rightStart[lane] { painter.fill(target.row(y), Int(leftEnd[lane]), Int(rightStart[lane])) }
        append(left[lane], leftEnd[lane], y: y, to: list, count: &listed)
        append(rightStart[lane], right[lane], y: y, to: list, count: &listed)
      }
      top &+= 8
    }
    for start in stride(from: 0, to: listed, by: Workspace.batchSize) {
      paintEdges(list + start, count: min(listed &- start, Workspace.batchSize), painter, on: target)
    }
  }

  /// Appends the cells from `left` to `right`, each as its row above its column.
  @inline(__always) private func append(
    _ left: Int32, _ right: Int32, y: Int, to list: UnsafeMutablePointer<Int32>, count: inout Int
  ) {
    let (first, added) = (Int32(truncatingIfNeeded: y &<< 16) &+ left, max(Int(right &- left) &>> 3, 0))
    var done = 0
    repeat {
      store(
        Ints(0, 8, 16, 24, 32, 40, 48, 56) &+ (first &+ Int32(truncatingIfNeeded: 8 &* done)), to: list + count + done)
      done &+= 8
    } while done < added
    count &+= added
  }

  @inline(__always) private func paintEdges(
    _ cells: UnsafePointer<Int32>, count: Int, _ painter: some Painter, on target: Surface
  ) {
    let (outers, inners, hasBorder, borderAlpha) = (coverages(0), coverages(1), inner != nil, borderAlpha)
    cover(cells, count: count)
    for index in 0..<count {
      let (row, x) = (target.row(Int(cells[index] &>> 16)), Int(cells[index] & 0xFFFF))
      if hasBorder {
        painter.paint(
          row, x, outer: outers[index], inner: lesser(inners[index], outers[index]), borderAlpha: borderAlpha)
      } else {
        painter.paint(row, x, coverage: levels(outers[index]))
      }
    }
  }

  @inline(__always) private func coverages(_ outline: Int) -> UnsafeMutablePointer<Floats> {
    workspace.unsafelyUnwrapped.lists.assumingMemoryBound(to: Floats.self) + outline * Workspace.batchSize
  }

  /// Covers the cells as if the corners were square, and then goes back to the few that lie in a round one.
  ///
  /// Short loops with no branches are quicker than one long one, since their turns overlap in the processor.
  @inline(never) private func cover(_ cells: UnsafePointer<Int32>, count: Int) {
    let (box, outers, inners) = (self, coverages(0), coverages(1))
    let corners = UnsafeMutableRawPointer(coverages(2)).assumingMemoryBound(to: UInt8.self)
    var cornerCount = 0
    for index in 0..<count {
      let (u, v) = box.place(of: cells[index])
      outers[index] = box.square(box.outer, u, v)
      if let inner = box.inner { inners[index] = box.square(inner, u, v) }
      corners[cornerCount] = UInt8(truncatingIfNeeded: index)
      cornerCount &+= signBits(box.corner(of: box.outer, u, v).signs) != 0 ? 1 : 0
    }
    @inline(__always) func round(_ coverages: UnsafeMutablePointer<Floats>, of outline: Outline) {
      for corner in 0..<(outline.radius > 0 ? cornerCount : 0) {
        let index = Int(corners[corner])
        let (u, v) = box.place(of: cells[index])
        coverages[index] = box.rounded(coverages[index], of: outline, u, v)
      }
    }
    round(outers, of: box.outer)
    if let inner = box.inner { round(inners, of: inner) }
  }

  /// The centres of a cell's pixels, in the box's space.
  @inline(__always) private func place(of cell: Int32) -> (u: Floats, v: Floats) {
    let across = laneNumbers + (floats(Ints(repeating: cell) & 0xFFFF) + 0.5 - center.x)
    let down = floats(Ints(repeating: cell) &>> 16) + 0.5 - center.y
    return (across * u.x + down * u.y, across * v.x + down * v.y)
  }

  @inline(__always) private func square(_ outline: Outline, _ u: Floats, _ v: Floats) -> Floats {
    sideRamp.share(outline.halfWidth - magnitude(u)) * endRamp.share(outline.halfHeight - magnitude(v))
  }

  /// The way to the centre of the nearest corner's circle. All three are negative inside that corner.
  @inline(__always) private func corner(of outline: Outline, _ u: Floats, _ v: Floats) -> (
    u: Floats, v: Floats, signs: Floats
  ) {
    let cornerU = outline.halfWidth - magnitude(u) - outline.radius
    let cornerV = outline.halfHeight - magnitude(v) - outline.radius
    return (cornerU, cornerV, bits((bits(cornerU) as Ints) & (bits(cornerV) as Ints)))
  }

  @inline(__always) private func rounded(_ square: Floats, of outline: Outline, _ u: Floats, _ v: Floats) -> Floats {
    var (cornerU, cornerV, inCorner) = corner(of: outline, u, v)
    if roundedCorners != 15 { inCorner = bits((bits(inCorner) as Ints) & (bits(roundedSigns(u, v)) as Ints)) }
    let distance = squareRoot(cornerU * cornerU + cornerV * cornerV)
    let turnedV = select(bySignOf: u * v, negative: -cornerV, positive: cornerV)
    let round = EdgeRamp.share(
      (outline.radius - sag(of: outline) - distance) * distance,
      across: magnitude(cornerU * self.u.x + turnedV * self.v.x),
      down: magnitude(cornerU * self.u.y + turnedV * self.v.y))
    return select(bySignOf: inCorner, negative: lesser(round, square), positive: square)
  }

  /// How far an arc lies inside its tangent, on average across a pixel.
  @inline(__always) private func sag(of outline: Outline) -> Float {
    margin * margin / (12 * max(outline.radius, margin))
  }

  /// Has the sign bit set for the points that lie towards a rounded corner.
  @inline(__always) private func roundedSigns(_ u: Floats, _ v: Floats) -> Floats {
    @inline(__always) func corner(_ bit: UInt32) -> Floats { bits(Pixels(repeating: roundedCorners &<< (31 - bit))) }
    return select(
      bySignOf: v, negative: select(bySignOf: u, negative: corner(0), positive: corner(1)),
      positive: select(bySignOf: u, negative: corner(2), positive: corner(3)))
  }

  /// For each of eight rows, the columns of `window` whose centres lie in the outline.
  @inline(__always) private func columns(
    of outline: Outline, grownBy growth: Float, isRounded: Bool, _ rowU: Floats, _ rowV: Floats,
    _ window: Window
  ) -> (first: Ints, end: Ints) {
    let (width, height) = (outline.halfWidth + growth, outline.halfHeight + growth)
    let radius = isRounded && outline.radius > 0 ? max(outline.radius + growth, 0) : 0
    var span = Span()
    span.add(Span(within: width, self.u.x, rowU), Span(within: height - radius, self.v.x, rowV))
    if radius > 0 {
      span.add(Span(within: width - radius, self.u.x, rowU), Span(within: height, self.v.x, rowV))
      let (u, v) = (width - radius, height - radius)
      let step = SIMD2(self.u.x, self.v.x)
      span.addCircle(radius, step, rowU - u, rowV - v)
      span.addCircle(radius, step, rowU + u, rowV - v)
      span.addCircle(radius, step, rowU - u, rowV + v)
      span.addCircle(radius, step, rowU + u, rowV + v)
    }
    let (left, right) = (Float(window.left), Float(window.right))
    return (nearest(clamp(span.low + center.x, left, right)), nearest(clamp(span.high + center.x, left, right)))
  }
}

/// A stretch of each of eight rows, measured from the box's centre. It starts empty.
private struct Span {
  var low = Floats(repeating: .infinity)
  var high = Floats(repeating: -.infinity)

  @inline(__always) init() {}

  /// Where `offset + x * step` is within `limit` of zero.
  @inline(__always) init(within limit: Float, _ step: Float, _ offset: Floats) {
    let inverse = 1 / max(abs(step), 0x1p-40)
    let middle = step < 0 ? offset : -offset
    low = (middle - limit) * inverse
    high = (middle + limit) * inverse
  }

  /// Grows to hold what `a` and `b` share.
  @inline(__always) mutating func add(_ a: Span, _ b: Span) {
    let (start, end) = (greater(a.low, b.low), lesser(a.high, b.high))
    add(start, end, unlessNegative: end - start)
  }

  /// Grows to hold where `(u, v) + x * step` is within `radius` of the origin.
  @inline(__always) mutating func addCircle(_ radius: Float, _ step: SIMD2<Float>, _ u: Floats, _ v: Floats) {
    let squaredStep = (step * step).sum()
    let miss = u * step.y - v * step.x
    let room = radius * radius * squaredStep - miss * miss
    let middle = (u * step.x + v * step.y) * (-1 / squaredStep)
    let half = squareRoot(magnitude(room)) * (1 / squaredStep)
    add(middle - half, middle + half, unlessNegative: room)
  }

  @inline(__always) private mutating func add(_ start: Floats, _ end: Floats, unlessNegative test: Floats) {
    low = select(bySignOf: test, negative: low, positive: lesser(low, start))
    high = select(bySignOf: test, negative: high, positive: greater(high, end))
  }
}
