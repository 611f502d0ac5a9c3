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
      sums &+= weighBytes(residuals, by: 0x0101_0101)
      inner &+= weighBytes(residuals, by: 0x0302_0100)
      sumsOfSums &+= sums
    }
    let whole = row.width & ~7
    for x in cells(0, whole) { filterCell(x, keeping: Pixels(repeating: channelMask)) }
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
      weighted += row.bytesPerPixel * pixelsToEnd - Int(inner[lane])
    }
    for word in 0..<words { runs += row.runStarts[word].nonzeroBitCount }
    return RowSums(plain: plain, weighted: weighted, runs: runs)
  }

  package func count(_ row: FilteredRow, first: Int, step: Int, into counts: SymbolTable) {
    var word = first
    while word <= row.width / 64 {
      row.forEachRun(endingIn: word, after: row.lastRunStart(before: word)) { pixel, repeated in
        for channel in 0..<row.bytesPerPixel { counts.literals[Int(pixel[channel])] &+= 1 }
        splitMatch(repeated &* row.bytesPerPixel) { counts.matches[$0] &+= 1 }
      }
      word += step
    }
  }

  package func encode(_ row: FilteredRow, codes: SymbolTable, to writer: inout BitWriter) {
    // Two copies, so that the channel count is a constant in each.
    if row.hasAlpha { encode(row, channels: 4, codes, &writer) } else { encode(row, channels: 3, codes, &writer) }
  }

  @inline(__always) private func encode(
    _ row: FilteredRow, channels: Int, _ codes: SymbolTable, _ output: inout BitWriter
  ) {
    var writer = output
    var start = 0
    for word in 0...row.width / 64 {
      start = row.forEachRun(endingIn: word, after: start) { pixel, repeated in
        var code = Code(codes.literals[Int(pixel[0])])
        code.append(codes.literals[Int(pixel[1])])
        code.append(codes.literals[Int(pixel[2])])
        if channels == 4 {
          writer.write(code.bits, count: code.length)
          code = Code(codes.literals[Int(pixel[3])])
        }
        splitMatch(repeated &* channels) { length in
          code.append(codes.matches[length])
          writer.write(code.bits, count: code.length)
          code = Code(0)
        }
      }
    }
    output = writer
  }

  /// Cuts a repeat of `bytes` into the lengths that deflate allows, 3 to 258. No repeat is one match of length 0.
  @inline(__always) private func splitMatch(_ bytes: Int, _ body: (Int) -> Void) {
    var rest = bytes
    while _slowPath(rest > 258) {
      let length = min(258, rest &- 3)
      body(length)
      rest &-= length
    }
    body(rest)
  }
}

/// Entries of a ``SymbolTable``, joined.
private struct Code {
  var bits: UInt64
  var length: UInt64

  @inline(__always) init(_ entry: UInt32) { (bits, length) = (UInt64(entry &>> 8), UInt64(entry & 255)) }

  @inline(__always) mutating func append(_ entry: UInt32) {
    bits |= UInt64(entry &>> 8) &<< length
    length &+= UInt64(entry & 255)
  }
}

extension FilteredRow {
  @inline(__always) fileprivate var bytesPerPixel: Int { hasAlpha ? 4 : 3 }

  @inline(__always) fileprivate func lastRunStart(before word: Int) -> Int {
    var word = word - 1
    while word >= 0, runStarts[word] == 0 { word -= 1 }
    return word < 0 ? 0 : word * 64 + 63 - runStarts[word].leadingZeroBitCount
  }

  /// Calls `body` with the bytes of each run's pixel and how often it is repeated. Returns where the next run starts.
  @discardableResult @inline(__always)
  fileprivate func forEachRun(endingIn word: Int, after first: Int, _ body: (UnsafePointer<UInt8>, Int) -> Void) -> Int
  {
    var start = first
    var ends = word == 0 ? runStarts[0] & ~1 : runStarts[word]
    while ends != 0 {
      let end = word &* 64 &+ ends.trailingZeroBitCount
      ends &= ends &- 1
      body(UnsafeRawPointer(residuals + start).assumingMemoryBound(to: UInt8.self), end &- start &- 1)
      start = end
    }
    return start
  }
}
