import FlipbookKernelTypes

/// The codes of one deflate block whose only matches repeat the pixel before (RFC 1951, section 3.2.7).
struct DeflateBlock {
  private let code: HuffmanCode

  /// Short enough that a pixel and a match fit one write of 56 bits.
  private static let longestCode = 12
  private static let endOfBlock = 256
  private static let longestMatch = CodeTable.longestMatch

  /// For each match length, its symbol, and the extra bits that tell it from the others of that symbol.
  private static let matchSymbols: [(symbol: Int, extra: UInt32, extraCount: UInt32)] = (0...longestMatch).map {
    length in
    if length == longestMatch { return (285, 0, 0) }
    let offset = UInt32(max(length - 3, 0))
    let extraCount = offset < 8 ? 0 : UInt32(29 - offset.leadingZeroBitCount)
    return (257 + Int(4 * extraCount + offset >> extraCount), offset & (1 << extraCount - 1), extraCount)
  }

  /// Unless the counts are `exact`, symbols that were not seen still get a code.
  init(counts: UnsafePointer<UInt32>, exact: Bool) {
    var totals = [UInt32](repeating: 0, count: 286)
    for byte in 0..<256 { totals[byte] = counts[byte] }
    for length in 3...Self.longestMatch { totals[Self.matchSymbols[length].symbol] += counts[CodeTable.firstMatch + length] }
    totals[Self.endOfBlock] = 1
    code = HuffmanCode(counts: exact ? totals : totals.map { 2 * $0 + 1 }, limit: Self.longestCode)
  }

  func fill(_ table: CodeTable, hasAlpha: Bool) {
    for byte in 0..<256 { (table.bits[byte], table.lengths[byte]) = (UInt64(code.entries[byte] >> 8), UInt64(code.lengths[byte])) }
    for (length, match) in Self.matchSymbols.enumerated().dropFirst(3) {
      let entry = code.entries[match.symbol]
      // The distance takes one bit: 0 for three bytes back and 1 for four.
      let suffix = match.extra | (hasAlpha ? 1 : 0) << match.extraCount
      table.bits[CodeTable.firstMatch + length] = UInt64(entry >> 8 | suffix << (entry & 255))
      table.lengths[CodeTable.firstMatch + length] = UInt64((entry & 255) + match.extraCount + 1)
    }
  }

  func writeHeader(to writer: inout BitWriter) {
    let steps = Self.runLengthEncode(code.lengths + [0, 0, 1, 1])
    var counts = [UInt32](repeating: 0, count: 19)
    for step in steps { counts[step.symbol] += 1 }
    let lengthCode = HuffmanCode(counts: counts, limit: 7)
    // Not the last block; dynamic codes; 286 literal and length codes, 4 distance codes and 19 length codes.
    writer.write(0b100 | 29 << 3 | 3 << 8 | 15 << 13, count: 17)
    for symbol in [16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15] {
      writer.write(UInt64(lengthCode.lengths[symbol]), count: 3)
    }
    for step in steps {
      writer.write(entry: lengthCode.entries[step.symbol])
      writer.write(UInt64(step.extra), count: step.extraCount)
    }
  }

  /// Ends the block, then adds an empty stored block, which brings the stream to a whole byte.
  func writeEnd(to writer: inout BitWriter) {
    writer.write(entry: code.entries[Self.endOfBlock])
    writer.write(0, count: 3)
    writer.padToByte()
    writer.write(0xFFFF_0000, count: 32)
  }

  private static func runLengthEncode(_ lengths: [UInt8]) -> [(symbol: Int, extra: Int, extraCount: UInt64)] {
    var steps: [(symbol: Int, extra: Int, extraCount: UInt64)] = []
    steps.reserveCapacity(lengths.count)
    var index = 0
    while index < lengths.count {
      let length = lengths[index]
      var run = 1
      while index + run < lengths.count, lengths[index + run] == length, run < (length == 0 ? 138 : 6) { run += 1 }
      if run >= 3, length == 0 {
        steps.append(run >= 11 ? (18, run - 11, 7) : (17, run - 3, 3))
      } else if run >= 3, index > 0, lengths[index - 1] == length {
        steps.append((16, run - 3, 2))
      } else {
        steps.append((Int(length), 0, 0))
        run = 1
      }
      index += run
    }
    return steps
  }
}

extension BitWriter {
  fileprivate mutating func write(entry: UInt32) { write(UInt64(entry >> 8), count: UInt64(entry & 255)) }
}
