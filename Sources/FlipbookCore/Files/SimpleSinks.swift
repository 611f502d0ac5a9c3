/// Writes the one frame that it is given as a PNG file.
package final class StillSink: FrameSink {
  package let bandForm: BandData.Form
  package let needsOrder = true
  private let path: String

  package init(_ path: String, compression: RenderOptions.Compression) {
    (self.path, bandForm) = (path, compression.bandForm)
  }

  package func write(_ frame: Frame) throws(FlipbookError) -> Int {
    try Files.write(frame.png(), to: path, syncing: true)
  }
  package func finish(_ summary: inout RenderSummary) {}
}

/// Writes raw RGBA frames to an open file.
package final class RawSink: FrameSink {
  package let bandForm = BandData.Form.pixels
  package let needsOrder = true
  private let output: Descriptor

  package init(_ output: Descriptor) { self.output = output }

  package func write(_ frame: Frame) throws(FlipbookError) -> Int {
    defer { withExtendedLifetime(frame) {} }
    return try output.write(frame.rawPieces)
  }

  package func finish(_ summary: inout RenderSummary) {}
}
