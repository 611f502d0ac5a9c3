/// The opaque colour that pixels are blended with where a format cannot keep their alpha.
struct Matte {
  private let backdrop: Pixel

  init(_ color: Color) throws(FlipbookError) {
    backdrop = Pixel(color)
    guard backdrop.isOpaque else { throw .invalid("the matte must be opaque, but its alpha is \(color.alpha.short)") }
  }

  private init(backdrop: Pixel) { self.backdrop = backdrop }

  /// The colour of a plain page.
  static func page(in appearance: Appearance) -> Matte { Matte(backdrop: Pixel(appearance == .dark ? .black : .white)) }

  /// A pixel with straight alpha, over the matte.
  func behind(_ pixel: UInt32) -> UInt32 {
    guard pixel >> 24 != 255 else { return pixel }
    return Pixel(bits: pixel | 0xFF00_0000).multiplied(by: Pixel(bits: (pixel >> 24) * 0x0101_0101)).over(backdrop).bits
  }
}
