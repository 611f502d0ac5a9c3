// These belong to the kernels. Declared there, they would bring routines for copying them that the linker shares
// between modules, and a processor without AVX2 could then get the copy that needs it.

/// The red, green and blue of a cell's pixels.
@usableFromInline package struct CellColors {
  @usableFromInline package var red: SIMD8<Float>
  @usableFromInline package var green: SIMD8<Float>
  @usableFromInline package var blue: SIMD8<Float>

  @inlinable @inline(__always) package init(red: SIMD8<Float>, green: SIMD8<Float>, blue: SIMD8<Float>) {
    self.red = red
    self.green = green
    self.blue = blue
  }
}

/// A cell with a vector for each channel, premultiplied and from 0 to 1.
@usableFromInline package struct CellPlanes {
  @usableFromInline package var color: CellColors
  @usableFromInline package var alpha: SIMD8<Float>

  @inlinable @inline(__always) package init(_ color: CellColors, alpha: SIMD8<Float>) {
    self.color = color
    self.alpha = alpha
  }
}
