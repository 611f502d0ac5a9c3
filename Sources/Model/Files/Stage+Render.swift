import FlipbookCore
import FlipbookFrames
import FlipbookMedia
import FlipbookSupport

extension Stage {
  /// Renders from the present, in the form that `path` names, and leaves the clock at the end.
  ///
  /// | `path` | Result |
  /// |---|---|
  /// | A folder | `frame-0000.png` and so on |
  /// | `x.png`, with `options.time` | One still |
  /// | `x.png`, `x.apng`, `x.gif`, `x.webp`, `x.mp4`, `x.webm` | One animation file |
  /// | `-` | Raw RGBA frames on standard output |
  @discardableResult public func render(to path: String, options: RenderOptions = RenderOptions()) throws(FlipbookError)
    -> RenderSummary
  {
    if let quality = options.quality {
      guard (1...100).contains(quality) else { throw .invalid(ExportFault.badQuality(quality)) }
      guard try OutputForm(path: path)?.hasQuality == true else {
        throw .invalid(ExportFault.qualityForExactForm)
      }
    }
    if path == "-" {
      return try render(options) { _ in RawSink(.standardOutput) }
    }
    guard let form = try OutputForm(path: path) else { return try renderFrames(to: path, options: options) }
    try replacementRule.check(named: path)
    let matte = try options.matte.map { color throws(FlipbookError) in try Matte(color.color(in: appearance)) }
    var options = options
    let ownRate = fps
    defer { fps = ownRate }
    let isTooFast = form == .gif && fps > GIFTiming.fastestRate && fps.isFinite
    if isTooFast, options.isWhole {
      // Sampling the clock at the lower rate keeps motion even, where leaving frames out would make it judder.
      options.length = duration.map { $0 / speed } ?? options.frameCount.map { Double($0) / fps }
      options.frameCount = nil
      fps = GIFTiming.fastestRate
    }
    // The end is left out so that a loop is seamless, but what plays once stays on its last frame.
    if plays == 1, options.isWhole, options.lastMoment == nil, let duration, duration > 0, fps > 0, fps.isFinite {
      options.frameCount = try frameCount(lasting: duration, includesEnd: true)
      options.lastMoment = duration
      options.length = nil
    }
    var summary = try render(options) { [self] format throws(FlipbookError) in
      try Files.makeFolder(Files.folder(of: path))
      if form == .png, options.time != nil { return StillSink(path, compression: options.compression) }
      return try form.sink(path, format: format, matte: matte, appearance: appearance)
    }
    if isTooFast, summary.frames > 1 {
      summary.notices.append(
        "a GIF plays at most \(GIFTiming.fastestRate.short) frames a second, so \(ownRate.short) fps is resampled")
    }
    if matte != nil, form != .gif, form != .mp4 {
      summary.notices.append("the matte is not used, because a .\(form.rawValue) file keeps alpha")
    }
    return summary
  }
}
