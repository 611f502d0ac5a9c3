/// Follows what a GIF's viewer shows, and writes for each picture the least that brings it there.
///
/// A frame cannot make a pixel clear; only erasing the frame before it can. So a picture is written once the next one
/// is known, over an area that takes in whatever must be erased.
final class GIFScreen {
  private let gif: GIFLib
  private let model: LZWModel
  private let clearIndex: UInt8?
  private let canvas: PixelRect
  private var shown: [UInt8]
  private var first: [UInt8]?
  private var pending: (picture: [UInt8], delay: Int)?
  private var isBlank = true

  init(_ file: AtomicFile, format: FrameFormat, palette: Palette) throws(FlipbookError) {
    gif = try GIFLib(file, format: format, palette: palette)
    (model, clearIndex) = (LZWModel(indexBits: gif.indexBits), palette.clearIndex)
    canvas = PixelRect(width: format.width, height: format.height)
    shown = Array(repeating: clearIndex ?? 0, count: format.width * format.height)
  }

  /// `picture` is the whole canvas, as indices into the palette.
  func show(_ picture: [UInt8], for delay: Int) throws(FlipbookError) {
    if pending?.picture == picture {
      pending?.delay += delay
      return
    }
    try writePending(before: picture)
    (pending, first) = ((picture, delay), first ?? picture)
  }

  func close() throws(FlipbookError) {
    // Not every viewer clears the canvas when the loop starts again.
    if let first { try writePending(before: first) }
    try gif.close()
  }

  private func writePending(before next: [UInt8]) throws(FlipbookError) {
    guard let (picture, delay) = pending else { return }
    let stale = clearIndex.map { clear in box(comparing: picture, next) { $0 != clear && $1 == clear } } ?? .empty
    let parts = GIFTiming.parts(of: delay)
    for (number, delay) in parts.enumerated() {
      let isErased = number == parts.count - 1 && !stale.isEmpty
      var area = isBlank ? canvas : box(comparing: picture, shown, !=).union(isErased ? stale : .empty)
      if area.isEmpty { area = PixelRect(width: 1, height: 1) }
      var indices = part(area, of: picture)
      if let clearIndex, !isBlank {
        indices = model.cheapestSpelling(of: indices, over: part(area, of: shown), clearIndex: clearIndex)
      }
      try gif.add(indices, in: area, delay: delay, isErased: isErased)
      (shown, isBlank) = (picture, false)
      guard isErased, let clearIndex else { continue }
      for row in rows(of: area) { shown.replaceSubrange(row, with: repeatElement(clearIndex, count: row.count)) }
    }
  }

  private func rows(of area: PixelRect) -> [Range<Int>] {
    (area.top..<area.bottom).map { $0 * canvas.width + area.left..<$0 * canvas.width + area.right }
  }

  private func part(_ area: PixelRect, of picture: [UInt8]) -> [UInt8] {
    rows(of: area).reduce(into: []) { $0 += picture[$1] }
  }

  /// The box round the pixels that differ in a way that `matters`.
  private func box(comparing a: [UInt8], _ b: [UInt8], _ matters: (UInt8, UInt8) -> Bool) -> PixelRect {
    a.withUnsafeBytes { a in
      b.withUnsafeBytes { b in
        rows(of: canvas).enumerated().reduce(PixelRect.empty) { box, row in
          let (y, places, start) = (row.offset, row.element, row.element.lowerBound)
          guard let left = places.first(where: { matters(a[$0], b[$0]) }),
            let right = places.last(where: { matters(a[$0], b[$0]) })
          else { return box }
          return box.union(PixelRect(left: left - start, top: y, right: right - start + 1, bottom: y + 1))
        }
      }
    }
  }
}
