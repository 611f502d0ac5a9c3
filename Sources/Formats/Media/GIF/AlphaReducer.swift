import FlipbookFrames
import FlipbookGraphics

/// Makes each pixel opaque or clear, which is all that a GIF can have.
///
/// A matte that is given takes every partly clear pixel. Without one the page is not known. A wide area, such as a
/// shadow, is then blended with the likeliest page, or it would vanish. The thin edge of an opaque shape is cut at half
/// its alpha, so that it has no fringe on any page.
struct AlphaReducer {
  private let matte: Matte
  private let cutsEdges: Bool

  init(matte: Matte?, appearance: Appearance) {
    self.matte = matte ?? Matte(.page, in: appearance)
    cutsEdges = matte == nil
  }

  /// The pixels that a change in `area` bears on, and whether a matte that was asked for would have served them better.
  func pixels(of frame: Frame, changedIn area: PixelRect) -> (pixels: PixelView, needMatte: Bool) {
    guard frame.hasAlpha else { return (frame.pixels(in: area), false) }
    let canvas = PixelRect(width: frame.width, height: frame.height)
    func grown(_ area: PixelRect) -> PixelRect {
      guard cutsEdges else { return area }
      return PixelRect(left: area.left - 1, top: area.top - 1, right: area.right + 1, bottom: area.bottom + 1)
        .intersection(canvas)
    }
    let result = frame.pixels(in: grown(area))
    let original = cutsEdges ? frame.pixels(in: grown(result.area)) : result
    var hasPartlyClearPixels = false
    for y in result.area.top..<result.area.bottom {
      let row = result.row(y) - result.area.left
      for x in result.area.left..<result.area.right where row[x] >> 24 != 255 {
        let alpha = row[x] >> 24
        if alpha == 0 {
          row[x] = 0
          continue
        }
        hasPartlyClearPixels = true
        if cutsEdges, Self.isOnEdge(x, y, of: original) {
          row[x] = alpha >= 128 ? row[x] | 0xFF00_0000 : 0
        } else {
          row[x] = matte.behind(row[x])
        }
      }
    }
    return (result, cutsEdges && hasPartlyClearPixels)
  }

  /// Whether a pixel lies between one that is mostly opaque and one that is mostly clear.
  private static func isOnEdge(_ x: Int, _ y: Int, of pixels: PixelView) -> Bool {
    let area = pixels.area
    var least: UInt32 = 255
    var most: UInt32 = 0
    for row in max(y - 1, area.top)..<min(y + 2, area.bottom) {
      for column in max(x - 1, area.left)..<min(x + 2, area.right) {
        least = min(least, pixels[column, row] >> 24)
        most = max(most, pixels[column, row] >> 24)
      }
    }
    // A curve's corner can cover a little of the one, and miss a little of the other.
    guard most - least >= 160 else { return false }
    // To cut a shadow where it meets its shape would leave a gap.
    return pixels[x, y] >> 24 >= 128 || least <= 4
  }
}
