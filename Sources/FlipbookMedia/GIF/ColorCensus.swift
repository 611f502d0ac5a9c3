/// Counts how much of an animation each colour covers, over space and time. A frame costs only what changed in it.
final class ColorCensus {
  struct Count {
    /// Pixels times frames.
    var weight: Double
    /// Whether the colour fills a block of 3 × 3 pixels somewhere.
    var isSolid: Bool
  }

  private(set) var hasClearPixels = false
  private let counts = ColorTable<Count>()
  private let width: Int
  private let canvas: Buffer<UInt32>
  /// The frame at which each pixel took its colour.
  private let since: Buffer<Int32>

  init(width: Int, height: Int) {
    (self.width, canvas, since) = (width, Buffer(count: width * height), Buffer(count: width * height))
  }

  /// Each of `pixels` is opaque, or 0.
  func add(_ pixels: Buffer<UInt32>, in area: PixelRect, frame: Int) {
    for y in area.top..<area.bottom {
      let row = pixels.start + (y - area.top) * area.width
      for x in area.left..<area.right {
        let (color, place) = (row[x - area.left], y * width + x)
        if color == 0 { hasClearPixels = true }
        guard color != canvas.start[place] else { continue }
        settle(place, frame: frame)
        canvas.start[place] = color
        if color != 0, x >= 2, y >= 2, !counts[color].isSolid, endsBlock(place) { counts[color].isSolid = true }
      }
    }
  }

  /// Ends the count, and returns every colour that was seen, and the flat ones among them with the heaviest first.
  func close(frameCount: Int) -> (all: [(color: UInt32, weight: Double)], flat: [UInt32]) {
    for place in 0..<canvas.count { settle(place, frame: frameCount) }
    var all: [(color: UInt32, weight: Double)] = []
    counts.visitAll { color, count in if count.weight > 0 { all.append((color, count.weight)) } }
    let total = all.reduce(0) { $0 + $1.weight }
    let flat = all.filter { counts[$0.color].isSolid && ($0.weight > total / 50 || standsOut($0.color)) }
    return (all, flat.sorted { ($0.weight, $0.color) > ($1.weight, $1.color) }.map(\.color))
  }

  private func settle(_ place: Int, frame: Int) {
    if canvas.start[place] != 0 { counts[canvas.start[place]].weight += Double(frame - Int(since.start[place])) }
    since.start[place] = Int32(frame)
  }

  private func endsBlock(_ place: Int) -> Bool {
    (1..<9).allSatisfy { canvas.start[place - $0 / 3 * width - $0 % 3] == canvas.start[place] }
  }

  /// A slow gradient has solid blocks too, but there the colours one level away are about as common.
  private func standsOut(_ color: UInt32) -> Bool {
    (0..<27).allSatisfy { step in
      let neighbor = RGB(pixel: color) + RGB(Float(step % 3 - 1), Float(step / 3 % 3 - 1), Float(step / 9 - 1), 0)
      guard neighbor.min() >= 0, neighbor.max() <= 255, neighbor.pixel != color else { return true }
      return 4 * counts[neighbor.pixel].weight <= counts[color].weight
    }
  }
}
