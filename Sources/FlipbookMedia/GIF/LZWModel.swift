/// Follows a GIF's LZW dictionary without writing any codes, to choose the spelling of a patch that packs best.
///
/// A pixel that is already on screen can be given as its colour or as clear.
final class LZWModel {
  private enum Spelling: CaseIterable {
    case asClear, asColor
    /// Whichever makes the string being matched longer.
    case extending
  }

  /// For each code and next index, the code of the longer string, or 0.
  private let longer = Buffer<UInt16>(count: 4096 << 8)
  private var used: [Int] = []
  private let indexBits: Int

  init(indexBits: Int) { self.indexBits = max(indexBits, 2) }

  /// The cheapest indices that turn `shown` into `wanted`.
  func cheapestSpelling(of wanted: [UInt8], over shown: [UInt8], clearIndex: UInt8) -> [UInt8] {
    Spelling.allCases.map { spell(wanted, over: shown, clearIndex: clearIndex, $0) }.min { $0.bits < $1.bits }?.indices
      ?? wanted
  }

  private func spell(_ wanted: [UInt8], over shown: [UInt8], clearIndex clear: UInt8, _ spelling: Spelling) -> (
    indices: [UInt8], bits: Int
  ) {
    var (indices, bits, code) = (wanted, 0, Int(wanted[0]))
    let (longer, firstCode) = (longer.start, 1 << indexBits + 2)
    forget()
    for place in indices.indices.dropFirst() {
      var index = wanted[place]
      if index == shown[place], spelling != .asColor {
        let onlyColorExtends = longer[code << 8 | Int(clear)] == 0 && longer[code << 8 | Int(index)] != 0
        if spelling == .asClear || !onlyColorExtends { index = clear }
        indices[place] = index
      }
      let slot = code << 8 | Int(index)
      if longer[slot] != 0 {
        code = Int(longer[slot])
        continue
      }
      let next = firstCode + used.count
      bits += Int.bitWidth - (next - 1).leadingZeroBitCount
      code = Int(index)
      if next >= 4095 {
        forget()
      } else {
        longer[slot] = UInt16(next)
        used.append(slot)
      }
    }
    return (indices, bits)
  }

  private func forget() {
    for slot in used { longer.start[slot] = 0 }
    used.removeAll(keepingCapacity: true)
  }
}
