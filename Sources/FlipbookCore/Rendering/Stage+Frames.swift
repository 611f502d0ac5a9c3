extension Stage {
  /// Renders from the present to a folder of `frame-0000.png`, `frame-0001.png` and so on.
  ///
  /// A whole render removes other `frame-N.png` files from the folder, and touches nothing else in it.
  @discardableResult public func renderFrames(to folder: String, options: RenderOptions = RenderOptions())
    throws(FlipbookError) -> RenderSummary
  {
    try render(options) { format throws(FlipbookError) in
      try FolderSink(folder, format: format, options: options, sparing: inputFiles)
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
    guard !isRendering else { throw .invalid("a stage cannot be rendered from inside one of its own renders") }
    isRendering = true
    defer { isRendering = false }
    guard fps > 0, fps.isFinite else { throw .invalid("the frame rate is \(fps.short); it must be above 0") }
    guard options.threads ?? 1 >= 1 else { throw .invalid("a render needs at least one thread") }
    try advance(to: options.time ?? time)
    let (width, height) = try pixelSize()
    var count = options.time == nil ? options.frameCount : 1
    if count == nil, let duration { count = try frameCount(lasting: duration, includesEnd: false) }
    if count == nil, timeline.nextEventTime == nil { try checkRests() }
    let selection = try Self.selection(options, count: count)
    let format = FrameFormat(
      width: width, height: height, fps: fps, plays: plays, isOpaque: Pixel(background.color(in: appearance)).isOpaque,
      count: count)
    let sink = try makeSink(format)

    var summary = RenderSummary(width: width, height: height)
    let pipeline = Pipeline(format: format, options: options, sink: sink)
    let cache = options.reusesPixels ? PaintCache() : nil
    let start = time
    let outcome = Result { () throws(FlipbookError) in
      for index in selection {
        guard index < Limits.frames else { throw tooManyFrames }
        var stopwatch = Stopwatch()
        try advance(to: start + Double(index) / fps)
        willDraw(index)
        let frame = try canvas(cache: cache)
        summary.statistics.sampling += stopwatch.lap()
        try pipeline.submit(frame, index: index)
        summary.frames += 1
        options.progress?(summary.frames, count == nil ? nil : selection.count)
        if count == nil, timeline.nextEventTime == nil {
          try checkRests()
          if try index + 1 >= frameCount(lasting: max(timeline.lastEventTime - start, 0) + hold, includesEnd: true) {
            break
          }
        }
      }
    }
    try pipeline.close(adding: &summary)
    pipeline.corrections.forEach(timeline.use)
    try outcome.get()
    // GIF does most of its encoding here.
    var stopwatch = Stopwatch()
    try sink.finish(&summary)
    summary.statistics.encoding += stopwatch.lap()
    if options.isWhole, let duration { try advance(to: max(start + duration, time)) }
    return summary
  }

  private static func selection(_ options: RenderOptions, count: Int?) throws(FlipbookError) -> Range<Int> {
    var selection = 0..<(count ?? .max)
    if let frames = options.frames {
      guard frames.lowerBound >= 0, frames.upperBound < count ?? Limits.frames else {
        throw .invalid(
          "there are no frames \(frames.lowerBound)..\(frames.upperBound): they run from 0 to \((count ?? Limits.frames) - 1)"
        )
      }
      selection = Range(frames)
    }
    guard let shard = options.shard else { return selection }
    guard count != nil else {
      throw .invalid("a shard needs to know how many frames there are; give the stage a duration")
    }
    return shard.part(of: selection)
  }
}
