import FlipbookSupport

/// Writes the one frame that it is given as a PNG file.
package final class StillSink: FrameSink {
  package let bandForm: BandData.Form
  private let path: String

  package init(_ path: String, compression: FrameCompression) {
    self.path = path
    bandForm = compression.bandForm
  }

  package func encode(_ frame: Frame, after previous: Frame?) throws(FlipbookError) -> Writing {
    { try Files.write(frame.png(), to: self.path, syncing: true) }
  }

  package func finish(_ summary: inout RenderSummary) {}
}

/// Writes raw RGBA frames to an open file.
package final class RawSink: FrameSink {
  package let bandForm = BandData.Form.pixels
  private let output: Descriptor

  package init(_ output: Descriptor) { self.output = output }

  package func encode(_ frame: Frame, after previous: Frame?) throws(FlipbookError) -> Writing {
    {
      defer { withExtendedLifetime(frame) {} }
      return try self.output.write(frame.rawPieces)
    }
  }

  package func finish(_ summary: inout RenderSummary) {}
}
