import FlipbookSupport

/// A value for each 24-bit colour, zero at first. Only the parts of the colour cube that are used take memory.
final class ColorTable<Element: BitwiseCopyable> {
  /// A page holds this many reds of one green and blue. A picture's colours lie thinly, so longer ones stay nearly empty.
  private static var pageSize: Int { 64 }
  private static var pagesPerBlock: Int { 64 }

  /// Null for a page that is not used.
  private let pages = Buffer<UnsafeMutablePointer<Element>?>(count: (1 << 24) / pageSize)
  private var blocks: [Buffer<Element>] = []
  private var pageCount = 0

  /// Alpha is ignored.
  @inline(__always) subscript(color: UInt32) -> Element {
    unsafeAddress { UnsafePointer(place(of: color)) }
    unsafeMutableAddress { place(of: color) }
  }

  /// Visits every colour that may have been set, in order.
  func visitAll(_ visit: (_ color: UInt32, Element) -> Void) {
    for case (let number, let page?) in pages.elements.enumerated() {
      for place in 0..<Self.pageSize { visit(0xFF00_0000 | UInt32(number * Self.pageSize + place), page[place]) }
    }
  }

  @inline(__always) private func place(of color: UInt32) -> UnsafeMutablePointer<Element> {
    let (number, place) = Int(color & 0xFF_FFFF).quotientAndRemainder(dividingBy: Self.pageSize)
    return (pages.start[number] ?? addPage(number)) + place
  }

  @inline(never) private func addPage(_ number: Int) -> UnsafeMutablePointer<Element> {
    let (block, place) = pageCount.quotientAndRemainder(dividingBy: Self.pagesPerBlock)
    if place == 0 { blocks.append(Buffer(count: Self.pagesPerBlock * Self.pageSize)) }
    let page = blocks[block].start + place * Self.pageSize
    pages.start[number] = page
    pageCount += 1
    return page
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
