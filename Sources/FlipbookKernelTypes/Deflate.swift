/// A row of a PNG after its filter, seen as runs of equal pixels.
package struct FilteredRow {
  package var residuals: UnsafeMutablePointer<UInt32>
  /// A bit for each pixel that differs from the one before, and one just past the last pixel.
  package var runStarts: UnsafeMutablePointer<UInt64>
  package var width: Int
  package var hasAlpha: Bool

  package init(
    residuals: UnsafeMutablePointer<UInt32>, runStarts: UnsafeMutablePointer<UInt64>, width: Int, hasAlpha: Bool
  ) {
    self.residuals = residuals
    self.runStarts = runStarts
    self.width = width
    self.hasAlpha = hasAlpha
  }
}

/// What filtering learns about a row.
package struct RowSums {
  /// The sum of the row's bytes.
  package var plain: Int
  /// The sum with each byte weighted by its distance from the row's end, as Adler-32 needs.
  package var weighted: Int
  package var runs: Int

  package init(plain: Int, weighted: Int, runs: Int) {
    self.plain = plain
    self.weighted = weighted
    self.runs = runs
  }
}

/// A number for each literal byte and each match length: a count, or a code shifted left by 8 above its bit length.
package struct SymbolTable {
  package var literals: UnsafeMutablePointer<UInt32>
  /// Indexed by length in bytes, up to 258. Length 0 stands for no match.
  package var matches: UnsafeMutablePointer<UInt32>

  package init(literals: UnsafeMutablePointer<UInt32>, matches: UnsafeMutablePointer<UInt32>) {
    self.literals = literals
    self.matches = matches
  }
}

/// Appends bits, lowest first, to a buffer that has eight bytes to spare.
@usableFromInline package struct BitWriter {
  @usableFromInline package var next: UnsafeMutableRawPointer
  @usableFromInline var pending: UInt64 = 0
  @usableFromInline var pendingCount: UInt64 = 0

  package init(_ start: UnsafeMutableRawPointer) { next = start }

  /// Writes at most 56 bits.
  @inlinable @inline(__always) package mutating func write(_ bits: UInt64, count: UInt64) {
    pending |= bits &<< pendingCount
    pendingCount &+= count
    next.storeBytes(of: pending.littleEndian, as: UInt64.self)
    next += Int(truncatingIfNeeded: pendingCount &>> 3)
    pending &>>= pendingCount & ~7
    pendingCount &= 7
  }

  package mutating func padToByte() { write(0, count: (8 - pendingCount) & 7) }
}
