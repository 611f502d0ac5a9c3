import FlipbookFrames
import FlipbookSupport

extension Stage {
  /// Renders from the present to a folder of `frame-0000.png`, `frame-0001.png` and so on.
  ///
  /// A whole render removes the other frames that Flipbook has written in the folder, and touches nothing else in it.
  @discardableResult public func renderFrames(to folder: String, options: RenderOptions = RenderOptions())
    throws(FlipbookError) -> RenderSummary
  {
    try render(options) { [self] format throws(FlipbookError) in
      try FolderSink(
        folder, format: format, compression: options.compression, isWhole: options.isWhole, rule: replacementRule)
    }
  }

  /// How far the clock has moved by a frame of a render.
  package func time(ofFrame index: Int) -> Double { Double(index) / fps * speed }

  /// The frames that a render of this length has. With a duration the end is left out; otherwise it is the last frame.
  package func frameCount(lasting length: Double, includesEnd: Bool) throws(FlipbookError) -> Int {
    guard length >= 0 else { throw .invalid(StageFault.badDuration(length)) }
    let count = max((length / speed * fps).forgivingCeiling + (includesEnd ? 1 : 0), 1)
    guard count <= Double(Limits.frames) else {
      throw .overLimit("\(length.short) s at \(fps.short) fps is too many frames", limit: Limits.frames)
    }
    return Int(count)
  }

  /// Runs the clock, and sends the frames that `options` selects to a sink. `willDraw` is called before each.
  package func render(
    _ options: RenderOptions, willDraw: @escaping (Int) -> Void = { _ in },
    into makeSink: @escaping (FrameFormat) throws(FlipbookError) -> any FrameSink
  ) throws(FlipbookError) -> RenderSummary {
    try advance(through: rendering(options, willDraw: willDraw, into: makeSink)).get()
  }

  /// The same, for the caller to run.
  package func rendering(
    _ options: RenderOptions, willDraw: @escaping (Int) -> Void,
    into makeSink: @escaping (FrameFormat) throws(FlipbookError) -> any FrameSink
  ) -> ClockRun<Result<RenderSummary, FlipbookError>> {
    if let fault = fault(inRendering: options) { return ClockRun(settled: .failure(.invalid(fault))) }
    isRendering = true
    var phase = RenderPhase.new
    return ClockRun { [self] () throws(FlipbookError) in
      let run: FrameRun
      switch phase {
      case .new:
        phase = .goingToStart
        return options.time ?? time
      case .goingToStart:
        run = try FrameRun(self, options, makeSink: makeSink)
        phase = .drawing(run)
      case .drawing(let begun):
        run = begun
        try run.drawFrame(after: willDraw)
      case .closing, .finished:
        return nil
      }
      if let next = try run.nextTime() { return next }
      phase = .closing
      phase = .finished(try run.finish())
      return run.endTime
    } conclude: { [self] failure in
      isRendering = false
      switch (phase, failure) {
      case (.drawing(let run), let failure?): return .failure(run.abandon(because: failure))
      case (_, let failure?): return .failure(failure)
      case (.finished(let summary), nil): return .success(summary)
      default: preconditionFailure("a render goes on until it has finished or failed")
      }
    }
  }

  private func fault(inRendering options: RenderOptions) -> StageFault? {
    if isRendering { return .renderWhileRendering }
    guard fps > 0, fps.isFinite else { return .badFrameRate(fps) }
    guard options.simd.isAvailable else { return .unavailable(options.simd) }
    return options.threads ?? 1 >= 1 ? nil : .noThreads
  }
}

private enum RenderPhase {
  case new
  case goingToStart
  case drawing(FrameRun)
  /// The threads have been stopped, so a failure has nothing to abandon.
  case closing
  case finished(RenderSummary)
}
