import FlipbookSupport

/// Writes each frame as a PNG file in a folder.
package final class FolderSink: FrameSink {
  package let bandForm: BandData.Form
  private let folder: FrameFolder
  private let digits: Int
  private let isWhole: Bool
  /// For a render of unknown length, why each file that it may come to cannot be replaced.
  private let refusals: [String: FlipbookError]

  /// `isWhole` says that no frame is left out, so that any others in the folder are left over.
  package init(_ path: String, format: FrameFormat, compression: FrameCompression, isWhole: Bool, rule: ReplacementRule)
    throws(FlipbookError)
  {
    folder = FrameFolder(path)
    bandForm = compression.bandForm
    self.isWhole = isWhole
    digits = FrameFolder.digits(forCount: format.count ?? 0)
    refusals = try folder.refusals(by: rule)
    for index in refusals.isEmpty ? 0..<0 : format.selection ?? 0..<1 {
      _ = try freePath(ofFrame: index, digits: digits)
    }
    try Files.makeFolder(path)
  }

  package func encode(_ frame: Frame, after previous: Frame?) throws(FlipbookError) -> Writing {
    let count = try Files.write(frame.png(), to: freePath(ofFrame: frame.index, digits: digits))
    return { count }
  }

  package func finish(_ summary: inout RenderSummary) throws(FlipbookError) {
    guard isWhole else { return }
    // Without a duration the count was not known when the first frames were named.
    let needed = FrameFolder.digits(forCount: summary.frames)
    for index in 0..<summary.frames where needed > digits {
      try Files.move(folder.path(ofFrame: index, digits: digits), to: freePath(ofFrame: index, digits: needed))
    }
    for (path, number) in try folder.frames() where refusals[path] == nil {
      if number >= summary.frames || path != folder.path(ofFrame: number, digits: needed) { try Files.remove(path) }
    }
    try folder.removeAbandonedFiles()
  }

  private func freePath(ofFrame index: Int, digits: Int) throws(FlipbookError) -> String {
    let path = folder.path(ofFrame: index, digits: digits)
    if let refusal = refusals[path] { throw refusal }
    return path
  }
}
