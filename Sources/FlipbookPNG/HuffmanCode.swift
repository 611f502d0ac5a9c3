/// A canonical prefix code, as deflate uses.
struct HuffmanCode {
  let lengths: [UInt8]
  /// Each symbol's code, reversed so that it can be written lowest bit first, shifted left by 8 above its length.
  let entries: [UInt32]

  /// A short code for symbols with these counts, none longer than `limit` bits. At least two counts are above zero.
  init(counts: [UInt32], limit: Int) {
    var (lengths, entries) = ([UInt8](repeating: 0, count: counts.count), [UInt32](repeating: 0, count: counts.count))
    // Most counts are 1, and those need no sorting.
    var (rarest, others) = ([UInt64](), [UInt64]())
    rarest.reserveCapacity(counts.count)
    others.reserveCapacity(counts.count)
    for (symbol, count) in counts.enumerated() where count > 0 {
      let key = UInt64(count) << 16 | UInt64(symbol)
      if count == 1 { rarest.append(key) } else { others.append(key) }
    }
    others.sort()
    let sorted = rarest + others

    let tally = Self.tally(weights: sorted.map { Int($0 >> 16) }, limit: limit)
    var position = 0
    for length in (1...limit).reversed() {
      for key in sorted[position..<position + tally[length]] { lengths[Int(key & 0xFFFF)] = UInt8(length) }
      position += tally[length]
    }
    var next = [UInt32](repeating: 0, count: limit + 1)
    for length in 1...limit { next[length] = (next[length - 1] + UInt32(tally[length - 1])) << 1 }
    for (symbol, length) in lengths.enumerated() where length > 0 {
      entries[symbol] = (Self.reversed(next[Int(length)]) >> (16 - UInt32(length))) << 8 | UInt32(length)
      next[Int(length)] += 1
    }
    (self.lengths, self.entries) = (lengths, entries)
  }

  /// How many codes have each length, for weights in rising order.
  private static func tally(weights: consuming [Int], limit: Int) -> [Int] {
    var tally = [Int](repeating: 0, count: limit + 1)
    var slots = weights
    slots.withUnsafeMutableBufferPointer { slots in
      // Joined nodes come out in rising order too, so the lightest node heads one of two queues. As Moffat and
      // Katajainen showed, one list is enough: a slot holds a leaf, then a node's weight, its parent, and its depth.
      let root = slots.count - 2
      var (leaf, joined) = (0, 0)
      for node in 0...root {
        var weight = 0
        for _ in 0..<2 {
          if leaf < slots.count, joined == node || slots[leaf] <= slots[joined] {
            (weight, leaf) = (weight + slots[leaf], leaf + 1)
          } else {
            weight += slots[joined]
            (slots[joined], joined) = (node, joined + 1)
          }
        }
        slots[node] = weight
      }
      slots[root] = 0
      for node in (0..<root).reversed() { slots[node] = slots[slots[node]] + 1 }
      // At each depth, the places that joined nodes do not take are leaves.
      var (node, places, depth) = (root, 1, 0)
      while places > 0 {
        let first = node
        while node >= 0, slots[node] == depth { node -= 1 }
        tally[min(depth, limit)] += places - (first - node)
        (places, depth) = (2 * (first - node), depth + 1)
      }
    }

    // Capping the lengths overfills the tree. Each step moves one capped leaf beside the deepest shorter one.
    let excess = (1...limit).reduce(-(1 << limit)) { $0 + tally[$1] << (limit - $1) }
    for _ in 0..<excess {
      guard let length = (1..<limit).last(where: { tally[$0] > 0 }) else { break }
      tally[limit] -= 1
      tally[length] -= 1
      tally[length + 1] += 2
    }
    return tally
  }

  /// The low 16 bits in the opposite order.
  private static func reversed(_ value: UInt32) -> UInt32 {
    var bits = value >> 1 & 0x5555 | (value & 0x5555) << 1
    bits = bits >> 2 & 0x3333 | (bits & 0x3333) << 2
    bits = bits >> 4 & 0x0F0F | (bits & 0x0F0F) << 4
    return bits >> 8 | (bits & 0xFF) << 8
  }
}
