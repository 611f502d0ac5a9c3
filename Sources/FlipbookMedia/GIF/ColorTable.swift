/// A value for each 24-bit colour, zero at first. Only the parts of the colour cube that are used take memory.
final class ColorTable<Element: BitwiseCopyable> {
  private var pages = [Buffer<Element>?](repeating: nil, count: 1 << 16)

  /// Alpha is ignored.
  subscript(color: UInt32) -> Element {
    get { place(of: color).pointee }
    set { place(of: color).pointee = newValue }
  }

  /// Visits every colour that may have been set, in order.
  func visitAll(_ visit: (_ color: UInt32, Element) -> Void) {
    for case (let number, let page?) in pages.enumerated() {
      for red in 0..<256 { visit(0xFF00_0000 | UInt32(number << 8 | red), page.start[red]) }
    }
  }

  private func place(of color: UInt32) -> UnsafeMutablePointer<Element> {
    let number = Int(color >> 8 & 0xFFFF)
    if let page = pages[number] { return page.start + Int(color & 255) }
    pages[number] = Buffer(count: 256)
    return place(of: color)
  }
}

/// Red, green and blue from 0 to 255. The fourth lane is 0.
typealias RGB = SIMD4<Float>

extension SIMD4<Float> {
  init(pixel: UInt32) { self.init(Float(pixel & 255), Float(pixel >> 8 & 255), Float(pixel >> 16 & 255), 0) }

  /// The nearest opaque pixel.
  var pixel: UInt32 { 0xFF00_0000 | UInt32(x + 0.5) | UInt32(y + 0.5) << 8 | UInt32(z + 0.5) << 16 }

  func dot(_ other: Self) -> Float { x * other.x + y * other.y + z * other.z }
  func squaredDistance(to other: Self) -> Float { (self - other).dot(self - other) }
}

extension [RGB] {
  func indexOfNearest(to color: RGB) -> Int {
    var best = (index: 0, distance: Float.infinity)
    for index in indices {
      let distance = self[index].squaredDistance(to: color)
      if distance < best.distance { best = (index, distance) }
    }
    return best.index
  }
}
