import CCPU
import FlipbookKernelTypes

extension KernelSet {
  package func unpremultiply(_ pixels: UnsafePointer<UInt32>, to output: UnsafeMutablePointer<UInt32>, count: Int) {
    for x in cells(0, count) {
      let cell: Pixels = load(pixels + x)
      let alpha = cell &>> 24
      guard equalLanes(alpha, Pixels()) | equalLanes(alpha, Pixels(repeating: 255)) != 255 else {
        store(cell, to: output + x)
        continue
      }
      let factor = 255 / greater(floats(bits(alpha)), Floats(repeating: 1))
      @inline(__always) func channel(_ shift: UInt32) -> Pixels {
        (bits(nearest(clamp(floats(bits((cell &>> shift) & 255)) * factor, 0, 255))) as Pixels) &<< shift
      }
      store(channel(0) | channel(8) | channel(16) | (alpha &<< 24), to: output + x)
    }
  }

  package func filter(_ pixels: UnsafePointer<UInt32>, predicted: UnsafePointer<UInt32>, into row: FilteredRow)
    -> RowSums
  {
    let words = row.width / 64 + 1
    row.runStarts[words - 1] = 0
    let marks = UnsafeMutableRawPointer(row.runStarts).assumingMemoryBound(to: UInt8.self)
    let channelMask: UInt32 = row.hasAlpha ? .max : 0x00FF_FFFF
    var (previous, sums, sumsOfSums, inner) = (Pixels(), Pixels(), Pixels(), Pixels())
    @inline(__always) func filterCell(_ x: Int, keeping mask: Pixels) {
      let residuals =
        (bits((load(pixels + x) as SIMD32<UInt8>) &- (load(predicted + x) as SIMD32<UInt8>)) as Pixels) & mask
      store(residuals, to: row.residuals + x)
      marks[x &>> 3] = ~equalLanes(residuals, bits(shifted(bits(residuals), after: bits(previous))))
      previous = residuals
      sums = sums &+ weighBytes(residuals, by: 0x0101_0101)
      inner = inner &+ weighBytes(residuals, by: 0x0302_0100)
      sumsOfSums = sumsOfSums &+ sums
    }
    let whole = row.width & ~7
    var x = 0
    while x < whole {
      // What was not drawn again has left the cache.
      flipbook_prefetch(pixels + x + 1024)
      flipbook_prefetch(pixels + x + 1040)
      // Most of a flat picture repeats the row above. No run starts there, so its residuals will not be read.
      if x > 0, x &+ 32 <= whole, previous[7] == 0, isSame(32, pixels + x, predicted + x) {
        store(UInt32(0), to: marks + (x &>> 3))
        sumsOfSums = sumsOfSums &+ (sums &<< 2)
      } else {
        for x in cells(x, min(x &+ 32, whole)) { filterCell(x, keeping: Pixels(repeating: channelMask)) }
      }
      x &+= 32
    }
    if whole < row.width {
      let inside = (Ints(0, 1, 2, 3, 4, 5, 6, 7) &- Int32(truncatingIfNeeded: row.width - whole)) &>> 31
      filterCell(whole, keeping: (bits(inside) as Pixels) & channelMask)
    }
    let end = UInt64(1) &<< UInt64(truncatingIfNeeded: row.width)
    row.runStarts[words - 1] = row.runStarts[words - 1] & (end &- 1) | end
    row.runStarts[0] |= 1

    // `sumsOfSums` weights a pixel by the cells from its own to the last. Turn that into bytes to the row's end.
    var (plain, weighted, runs) = (0, 0, -1)
    for lane in 0..<8 {
      let pixelsToEnd = 8 * Int(sumsOfSums[lane]) - (lane + (-row.width & 7)) * Int(sums[lane])
      plain += Int(sums[lane])
      weighted += (row.hasAlpha ? 4 : 3) * pixelsToEnd - Int(inner[lane])
    }
    for word in 0..<words { runs += row.runStarts[word].nonzeroBitCount }
    return RowSums(plain: plain, weighted: weighted, runs: runs)
  }

  @inline(__always) private func isSame(_ count: Int, _ a: UnsafePointer<UInt32>, _ b: UnsafePointer<UInt32>) -> Bool {
    var differences = Pixels()
    for x in cells(0, count) { differences |= (load(a + x) as Pixels) ^ (load(b + x) as Pixels) }
    return equalLanes(differences, Pixels()) == 255
  }
}
