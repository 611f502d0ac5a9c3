extension Frame {
  /// The box round the pixels that differ from `previous`, or `nil` if none do. Both frames hold pixels.
  package func changedArea(since previous: Frame) -> PixelRect? {
    var area = PixelRect.empty
    let (new, old) = (rows, previous.rows)
    // The rows of a band that was reused are the very same memory.
    for y in 0..<height where new[y] != old[y] && memcmp(new[y], old[y], 4 * width) != 0 {
      let left = (0..<width).first { new[y][$0] != old[y][$0] } ?? 0
      let right = (0..<width).last { new[y][$0] != old[y][$0] } ?? 0
      area = area.union(PixelRect(left: left, top: y, right: right + 1, bottom: y + 1))
    }
    withExtendedLifetime((bands, previous.bands)) {}
    return area.isEmpty ? nil : area
  }
}
