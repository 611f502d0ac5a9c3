/// One of many small copies of a few images, each with a place and a colour of its own.
@usableFromInline package struct Sprite: BitwiseCopyable, Equatable, Sendable {
  package var center: SIMD2<Float>
  /// The image's top side from left to right, and its left side from top to bottom.
  @usableFromInline package var across: SIMD2<Float>
  @usableFromInline package var down: SIMD2<Float>
  /// A premultiplied colour that the image is multiplied by.
  package var tint: UInt32
  /// Which of the images it shows.
  package var image: Int32

  package init(center: SIMD2<Float>, across: SIMD2<Float>, down: SIMD2<Float>, tint: UInt32, image: Int32) {
    self.center = center
    self.across = across
    self.down = down
    self.tint = tint
    self.image = image
  }

  /// How far it reaches from its centre.
  @inlinable package var reach: SIMD2<Float> {
    SIMD2((abs(across.x) + abs(down.x)) * 0.5, (abs(across.y) + abs(down.y)) * 0.5)
  }
}

/// The texels that a sprite shows.
package struct SpriteImage: BitwiseCopyable {
  /// The first one. A row and a texel beyond the last may be read, with no weight.
  package var texels: UnsafePointer<UInt32>
  package var stride: Int32
  package var size: SIMD2<Float>
  package var isNearest: Bool

  package init(texels: UnsafePointer<UInt32>, stride: Int32, size: SIMD2<Float>, isNearest: Bool) {
    self.texels = texels
    self.stride = stride
    self.size = size
    self.isNearest = isNearest
  }
}
