// For sinks that ask for pixels.
extension Frame {
  /// A copy of the pixels of `area`.
  package func pixels(in area: PixelRect) -> PixelView {
    let pixels = PixelView(area: area, cleared: false)
    for view in views { pixels.copy(from: view) }
    return pixels
  }

  /// The box round the pixels that differ from `previous`, or `nil` if none do.
  package func changedArea(since previous: Frame) -> PixelRect? {
    var area = PixelRect.empty
    for (new, old) in zip(views, previous.views) {
      for y in new.area.top..<new.area.bottom where !new.hasSameRow(y, as: old) {
        let left = (0..<width).first { new[$0, y] != old[$0, y] } ?? 0
        let right = (0..<width).last { new[$0, y] != old[$0, y] } ?? 0
        area = area.union(PixelRect(left: left, top: y, right: right + 1, bottom: y + 1))
      }
    }
    return area.isEmpty ? nil : area
  }

  /// The pixels of `area` with those that are as in `previous` made clear, or `nil` if blending that over `previous`
  /// would not give this frame exactly.
  package func overlay(on previous: Frame, in area: PixelRect) -> PixelView? {
    let overlay = PixelView(area: area)
    for (new, old) in zip(views, previous.views) {
      let shared = new.area.intersection(area)
      guard !shared.isEmpty else { continue }
      for y in shared.top..<shared.bottom {
        for x in shared.left..<shared.right where new[x, y] != old[x, y] {
          guard new[x, y] >> 24 == 255 else { return nil }
          overlay[x, y] = new[x, y]
        }
      }
    }
    return overlay
  }
}
