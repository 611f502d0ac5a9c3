import FlipbookGraphics

/// Gives each clear pixel the colour of the nearest one that shows, and leaves it clear.
///
/// Video stores colour for blocks of pixels, whatever their alpha, so the black of clear pixels would darken an edge.
final class ColorSpread {
  private let width: Int
  /// For each pixel, how many steps across and down its colour has come.
  private var distances: [UInt8]

  init(width: Int, height: Int) {
    self.width = width
    distances = Array(repeating: 0, count: width * height)
  }

  /// One sweep from the top left and one back find every distance exactly.
  func apply(to pixels: PixelView) {
    func take(_ x: Int, _ y: Int, from neighbor: (x: Int, y: Int)) {
      let distance = Int(distances[neighbor.y * width + neighbor.x]) + 1
      guard distance < distances[y * width + x] else { return }
      distances[y * width + x] = UInt8(distance)
      pixels[x, y] = pixels[neighbor.x, neighbor.y] & 0x00FF_FFFF
    }
    let height = pixels.area.height
    for y in 0..<height {
      for x in 0..<width {
        distances[y * width + x] = pixels[x, y] >> 24 == 0 ? .max : 0
        if x > 0 { take(x, y, from: (x - 1, y)) }
        if y > 0 { take(x, y, from: (x, y - 1)) }
      }
    }
    for y in (0..<height).reversed() {
      for x in (0..<width).reversed() where distances[y * width + x] > 0 {
        if x < width - 1 { take(x, y, from: (x + 1, y)) }
        if y < height - 1 { take(x, y, from: (x, y + 1)) }
      }
    }
  }
}
