extension Frame {
  /// The pixels of `area` with those that are as in `previous` made clear, or `nil` if blending that over `previous`
  /// would not give this frame exactly.
  package func overlay(on previous: Frame, in area: PixelRect) -> Buffer<UInt32>? {
    defer { withExtendedLifetime((bands, previous.bands)) {} }
    let (pixels, new, old) = (Buffer<UInt32>(count: area.width * area.height), rows, previous.rows)
    for y in area.top..<area.bottom {
      let output = pixels.start + (y - area.top) * area.width
      for x in area.left..<area.right where new[y][x] != old[y][x] {
        guard new[y][x] >> 24 == 255 else { return nil }
        output[x - area.left] = new[y][x]
      }
    }
    return pixels
  }

  /// A copy of the pixels of `area`, row after row.
  package func pixels(in area: PixelRect) -> Buffer<UInt32> {
    defer { withExtendedLifetime(bands) {} }
    let pixels = Buffer<UInt32>(count: area.width * area.height, zeroed: false)
    for (y, row) in rows[area.top..<area.bottom].enumerated() {
      (pixels.start + y * area.width).update(from: row + area.left, count: area.width)
    }
    return pixels
  }
}
