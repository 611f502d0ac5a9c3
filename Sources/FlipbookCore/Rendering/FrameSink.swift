import FlipbookPNG

/// Takes finished frames, on any thread.
package protocol FrameSink: AnyObject, Sendable {
  /// The form in which the sink wants each band.
  var bandForm: BandData.Form { get }
  /// Whether frames must come one at a time and in order.
  var needsOrder: Bool { get }
  /// Returns how many bytes it wrote.
  func write(_ frame: Frame) throws(FlipbookError) -> Int
  /// Called after the last frame, unless the render failed.
  func finish(_ summary: inout RenderSummary) throws(FlipbookError)
}

/// What a sink is made for.
package struct FrameFormat: Sendable {
  package let width: Int
  package let height: Int
  package let fps: Double
  package let plays: Int?
  /// Whether the background is opaque.
  package let isOpaque: Bool
  /// The number of frames in a whole render, if it is known beforehand.
  package let count: Int?
}

package struct Frame: Sendable {
  package let index: Int
  package let width: Int
  package let height: Int
  package let hasAlpha: Bool
  /// A band that did not change is the same object as in the frame before.
  package let bands: [BandData]

  /// The straight RGBA of each band, if the sink asked for pixels.
  package var views: [PixelView] { bands.compactMap(\.pixels) }

  /// Each row, for a C library. They are valid while the frame lives.
  package var rows: [UnsafePointer<UInt32>] { views.flatMap(\.rows) }

  /// The frame as raw RGBA, valid while the frame lives.
  package var rawPieces: [UnsafeRawBufferPointer] { rows.map { UnsafeRawBufferPointer(start: $0, count: 4 * width) } }

  /// The CRC-32 of the raw RGBA, if the sink asked for it. It tells any change of one pixel for certain, and others all
  /// but always.
  package var checksum: UInt32 { bands.reduce(Checksum()) { $0.followed(by: $1.checksum) }.value }

  /// The pieces of the frame's PNG file.
  package func png() throws(FlipbookError) -> [Buffer<UInt8>] {
    let encoded = bands.compactMap(\.encoded)
    guard encoded.isEmpty else { return encoded.pngFile(width: width, height: height, hasAlpha: hasAlpha) }
    defer { withExtendedLifetime(bands) {} }
    return [Buffer(try LibPNG.encode(rows: rows, width: width, hasAlpha: hasAlpha))]
  }
}

/// One band of a frame. It is filled in by the thread that draws it, before any sink sees it.
package final class BandData: @unchecked Sendable {
  package enum Form: Sendable { case png, pixels, pixelsAndChecksum }

  var encoded: EncodedBand?
  var pixels: PixelView?
  var checksum = Checksum()
}

extension RenderOptions.Compression {
  package var bandForm: BandData.Form { self == .fast ? .png : .pixels }
}
