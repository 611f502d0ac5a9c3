import FlipbookGraphics
import FlipbookPNG
import FlipbookSupport

/// The part of a frame that an animation file has to store, in the form that is likely to pack best.
///
/// It can replace what is there, or lie over it with clear pixels where nothing changed. Flat drawings pack best as they
/// are, and gradients as differences from their neighbours. Only trying tells, so a sample of the rows is packed each way.
package struct Patch {
  package struct Form {
    package let pixels: PixelView
    /// Whether it is drawn over the frame before.
    package let blends: Bool
    package let filters: LibPNG.Filters
    fileprivate let sampleSize: Int
  }

  package let best: Form
  /// The best of those that need no alpha of their own.
  package let replacing: Form

  /// Of every so many rows, the first few are the sample. They lie together, since packing finds what the rows above have.
  private static let (period, sampledRows) = (48, 8)
  /// A patch with fewer pixels is tried whole.
  private static let leastSampled = 1 << 16

  package init(of frame: Frame, in area: PixelRect, after previous: Frame?) throws(FlipbookError) {
    replacing = try Self.form(of: frame.pixels(in: area), blends: false)
    guard let overlay = previous.flatMap({ frame.overlay(on: $0, in: area) }) else {
      best = replacing
      return
    }
    let blending = try Self.form(of: overlay, blends: true)
    best = blending.sampleSize < replacing.sampleSize ? blending : replacing
  }

  private static func form(of pixels: PixelView, blends: Bool) throws(FlipbookError) -> Form {
    let area = pixels.area
    let isSampled = area.width * area.height >= leastSampled && area.height > period
    let rows = pixels.rows.enumerated().filter { !isSampled || ($0.offset + period / 2) % period < sampledRows }
    func size(_ filters: LibPNG.Filters) throws(FlipbookError) -> Int {
      try LibPNG.encode(rows: rows.map(\.element), width: area.width, hasAlpha: true, filters: filters, level: 3).count
    }
    let (plain, filtered) = try (size(.none), size(isSampled ? .up : .all))
    return Form(
      pixels: pixels, blends: blends, filters: filtered < plain ? .all : .none, sampleSize: min(plain, filtered))
  }
}
