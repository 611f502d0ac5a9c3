/// A rounded rectangle under an affine transform, in a space of its own with the origin at its centre.
package struct BoxCoverage {
  package struct Outline {
    package var halfWidth: Float
    package var halfHeight: Float
    package var radius: Float

    package init(halfWidth: Float, halfHeight: Float, radius: Float) {
      self.halfWidth = halfWidth
      self.halfHeight = halfHeight
      self.radius = radius
    }
  }

  /// The box's centre on the canvas.
  package var center: SIMD2<Float>
  /// How the box's own `u` and `v` change with each pixel across and down.
  package var u: SIMD2<Float>
  package var v: SIMD2<Float>
  package var outer: Outline
  /// The inner edge of a border.
  package var inner: Outline?
  /// See ``StencilCoverage/borderAlpha``.
  package var borderAlpha: Float = 0
  /// Bit 0 is the corner of least `u` and `v`; 1 has most `u`, 2 has most `v`, and 3 has most of both.
  package var roundedCorners: UInt32 = 15
  /// Scratch memory for the cells of eight rows, and eight more.
  package var edgeCells: UnsafeMutablePointer<Int32>?
  package let sideRamp: EdgeRamp
  package let endRamp: EdgeRamp
  /// How far a pixel reaches from its centre, in the box's units.
  package let margin: Float

  package init(center: SIMD2<Float>, u: SIMD2<Float>, v: SIMD2<Float>, outer: Outline, hasHardEdges: Bool) {
    (self.center, self.u, self.v, self.outer) = (center, u, v, outer)
    sideRamp = EdgeRamp(gradient: u, isHard: hasHardEdges)
    endRamp = EdgeRamp(gradient: v, isHard: hasHardEdges)
    let (falling, rising) = (SIMD2(u.x + u.y, v.x + v.y), SIMD2(u.x - u.y, v.x - v.y))
    margin = max((falling * falling).sum(), (rising * rising).sum()).squareRoot() * 0.5
  }
}

/// Closed polygons that lie on the canvas, with points on a grid of 1/256 pixel.
@usableFromInline package struct PolygonCoverage {
  /// A stretch of consecutive points, so that a band can pass over the edges that miss it.
  package struct Chain: BitwiseCopyable {
    package var first: Int32
    package var last: Int32
    package var top: Float
    package var bottom: Float

    package init(first: Int32, last: Int32, top: Float, bottom: Float) {
      self.first = first
      self.last = last
      self.top = top
      self.bottom = bottom
    }
  }

  /// Scratch memory for a band, all zero between uses.
  package struct Accumulator {
    /// For each pixel, how much more of it is covered than of its left neighbour. Rows have two spare cells.
    package var deltas: UnsafeMutablePointer<Int32>
    package var stride: Int
    /// A bit for each cell that holds a delta.
    package var touched: UnsafeMutablePointer<UInt64>
    package var wordsPerRow: Int
    /// Room for ``PolygonCoverage/crossingFields`` lists of ``PolygonCoverage/crossingCapacity`` numbers. Not zero.
    package var crossings: UnsafeMutablePointer<Float>

    package init(
      deltas: UnsafeMutablePointer<Int32>, stride: Int, touched: UnsafeMutablePointer<UInt64>, words: Int,
      crossings: UnsafeMutablePointer<Float>
    ) {
      self.crossings = crossings
      self.deltas = deltas
      self.stride = stride
      self.touched = touched
      wordsPerRow = words
    }
  }

  @inlinable package static var crossingFields: Int { 10 }
  @inlinable package static var crossingCapacity: Int { 208 }

  package var points: UnsafePointer<SIMD2<Float>>
  package var chains: UnsafeBufferPointer<Chain>
  package var accumulator: Accumulator
  package var isEvenOdd = false
  package var hasHardEdges = false

  package init(points: UnsafePointer<SIMD2<Float>>, chains: UnsafeBufferPointer<Chain>, accumulator: Accumulator) {
    self.points = points
    self.chains = chains
    self.accumulator = accumulator
  }
}

/// Coverage that has been drawn on a surface.
package struct StencilCoverage {
  package var surface: Surface
  /// With `nil` the coverage is the surface's alpha. Otherwise red is an outer outline and green an inner one, and a
  /// border of this alpha will be drawn between them later. A brush that is not framed then paints just so much that
  /// it neither tints the border's outer edge nor leaves a seam at its inner one.
  package var borderAlpha: Float?

  package init(surface: Surface, borderAlpha: Float?) {
    self.surface = surface
    self.borderAlpha = borderAlpha
  }
}

/// A blurred mask that has a value for each column of pixels, but may have fewer rows.
package struct ShadowCoverage {
  package var values: UnsafePointer<UInt8>
  package var stride: Int
  /// The canvas column of each row's first value.
  package var left: Int
  /// Canvas row `y` lies at `firstRow + y * rowStep` in the mask.
  package var firstRow: Double
  package var rowStep: Double

  package init(values: UnsafePointer<UInt8>, stride: Int, left: Int, firstRow: Double, rowStep: Double) {
    self.values = values
    self.stride = stride
    self.left = left
    self.firstRow = firstRow
    self.rowStep = rowStep
  }
}
