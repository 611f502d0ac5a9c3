import FlipbookFrames
import FlipbookSupport

extension Stage {
  /// Renders from the present to a folder of `frame-0000.png`, `frame-0001.png` and so on.
  ///
  /// A whole render removes the other frames that Flipbook has written in the folder, and touches nothing else in it.
  @discardableResult public func renderFrames(to folder: String, options: RenderOptions = RenderOptions())
    throws(FlipbookError) -> RenderSummary
  {
    try render(options) { format throws(FlipbookError) in
      try FolderSink(
        folder, format: format, compression: options.compression, isWhole: options.isWhole, rule: replacementRule)
    }
  }

  /// The frames that a render of this length has. With a duration the end is left out; otherwise it is the last frame.
  package func frameCount(lasting length: Double, includesEnd: Bool) throws(FlipbookError) -> Int {
    guard length >= 0 else { throw .invalid("a render cannot last \(length.short) s") }
    let count = max((length * fps).forgivingCeiling + (includesEnd ? 1 : 0), 1)
    guard count <= Double(Limits.frames) else {
      throw .overLimit("\(length.short) s at \(fps.short) fps is too many frames", limit: Limits.frames)
    }
    return Int(count)
  }

  /// Runs the clock, and sends the frames that `options` selects to a sink. `willDraw` is called before each.
  package func render(
    _ options: RenderOptions, willDraw: (Int) -> Void = { _ in },
    into makeSink: (FrameFormat) throws(FlipbookError) -> any FrameSink
  ) throws(FlipbookError) -> RenderSummary {
    try beginRender(options)
    defer { isRendering = false }
    try advance(to: options.time ?? time)
    let run = try FrameRun(self, options, makeSink: makeSink)
    do {
      while let next = try run.nextTime() {
        try advance(to: next)
        try run.drawFrame(after: willDraw)
      }
    } catch {
      throw run.abandon(because: error)
    }
    let summary = try run.finish()
    if let end = run.endTime { try advance(to: end) }
    return summary
  }

  /// The same, with the stage's tasks running too.
  package func renderPlaying(
    _ options: RenderOptions, willDraw: (Int) -> Void = { _ in },
    into makeSink: (FrameFormat) throws(FlipbookError) -> any FrameSink
  ) async throws(FlipbookError) -> RenderSummary {
    try beginRender(options)
    defer { isRendering = false }
    try await play(to: options.time ?? time)
    let run = try FrameRun(self, options, makeSink: makeSink)
    do {
      while let next = try run.nextTime() {
        try await play(to: next)
        try run.drawFrame(after: willDraw)
      }
    } catch {
      throw run.abandon(because: error)
    }
    let summary = try run.finish()
    if let end = run.endTime { try await play(to: end) }
    return summary
  }

  private func beginRender(_ options: RenderOptions) throws(FlipbookError) {
    guard !isRendering else { throw .invalid("a stage cannot be rendered from inside one of its own renders") }
    guard fps > 0, fps.isFinite else { throw .invalid("the frame rate is \(fps.short); it must be above 0") }
    guard options.threads ?? 1 >= 1 else { throw .invalid("a render needs at least one thread") }
    isRendering = true
  }
}
