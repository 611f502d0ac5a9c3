/// A borrowed band of pixels, addressed in canvas coordinates.
package struct Surface {
  package var pixels: UnsafeMutablePointer<UInt32>
  package var stride: Int
  /// The canvas row that `pixels` starts with.
  package var top: Int

  package init(pixels: UnsafeMutablePointer<UInt32>, stride: Int, top: Int) {
    self.pixels = pixels
    self.stride = stride
    self.top = top
  }
}

/// The part of a band that a kernel may write: whole cells across, and any rows. The ends are excluded.
package struct Window {
  package var left: Int
  package var right: Int
  package var top: Int
  package var bottom: Int

  package init(left: Int, right: Int, top: Int, bottom: Int) {
    self.left = left
    self.right = right
    self.top = top
    self.bottom = bottom
  }
}

/// One row of a surface.
@usableFromInline package struct Row {
  @usableFromInline package let y: Int
  @usableFromInline package let pixels: UnsafeMutablePointer<UInt32>

  @usableFromInline package let length: Int

  @inlinable package init(y: Int, pixels: UnsafeMutablePointer<UInt32>, length: Int) {
    self.y = y
    self.pixels = pixels
    self.length = length
  }
}
