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
  func apply(to picture: Buffer<UInt32>) {
    let pixels = picture.start
    func take(_ place: Int, from neighbor: Int) {
      guard Int(distances[neighbor]) + 1 < distances[place] else { return }
      distances[place] = distances[neighbor] + 1
      pixels[place] = pixels[neighbor] & 0x00FF_FFFF
    }
    for place in distances.indices {
      distances[place] = pixels[place] >> 24 == 0 ? .max : 0
      if place % width > 0 { take(place, from: place - 1) }
      if place >= width { take(place, from: place - width) }
    }
    for place in distances.indices.reversed() where distances[place] > 0 {
      if place % width < width - 1 { take(place, from: place + 1) }
      if place + width < distances.count { take(place, from: place + width) }
    }
  }
}
