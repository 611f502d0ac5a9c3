import FlipbookFrames
import FlipbookGraphics
import FlipbookSupport

/// The frames of one render, from the stage's present time. Its caller moves the clock, which it may do by awaiting.
@MainActor final class FrameRun {
  private let stage: Stage
  private let options: RenderOptions
  private let start: Double
  /// `nil` if the render lasts until all is at rest.
  private let count: Int?
  private let selection: Range<Int>
  private let sink: any FrameSink
  private let pipeline: Pipeline
  private var summary: RenderSummary
  private var index: Int
  private var isAtRest = false
  private var stopwatch = Stopwatch()

  init(_ stage: Stage, _ options: RenderOptions, makeSink: (FrameFormat) throws(FlipbookError) -> any FrameSink)
    throws(FlipbookError)
  {
    let (width, height) = try stage.pixelSize()
    var count = options.time == nil ? options.frameCount : 1
    if count == nil, let duration = stage.duration {
      count = try stage.frameCount(lasting: duration, includesEnd: false)
    }
    if count == nil, stage.timeline.nextEventTime == nil { try stage.checkRests() }
    selection = try Self.selection(options, count: count)
    let format = FrameFormat(
      width: width, height: height, fps: stage.fps, plays: stage.plays,
      isOpaque: Pixel(stage.background.color(in: stage.appearance)).isOpaque, count: count,
      selection: count == nil ? nil : selection, length: options.length,
      threads: options.threads ?? System.processorCount, quality: options.quality, mostBytes: options.mostBytes)
    sink = try makeSink(format)
    self.stage = stage
    self.options = options
    self.count = count
    start = stage.time
    index = selection.lowerBound
    summary = RenderSummary(width: width, height: height)
    pipeline = Pipeline(format: format, simd: options.simd, reusesPixels: options.reusesPixels, sink: sink)
    if count == nil, options.frames == nil { stage.timeline.clock.restAwaitedSince = start }
  }

  /// Where the clock is to be left, if that is past the last frame.
  var endTime: Double? { options.isWhole ? stage.duration.map { max(start + $0, stage.time) } : nil }

  /// The time of the next frame, or `nil` after the last.
  func nextTime() throws(FlipbookError) -> Double? {
    guard selection.contains(index), !isAtRest else { return nil }
    guard index < Limits.frames else { throw stage.tooManyFrames }
    stopwatch = Stopwatch()
    if index + 1 == count, let last = options.lastMoment { return start + last }
    return start + stage.time(ofFrame: index)
  }

  func drawFrame(after willDraw: (Int) -> Void) throws(FlipbookError) {
    willDraw(index)
    let frame = try stage.frameSource()
    summary.statistics.sampling += stopwatch.lap()
    try pipeline.submit(frame, index: index)
    summary.frames += 1
    summary.lastMoment = stage.time - start
    options.progress?(summary.frames, count == nil ? nil : selection.count)
    index += 1
    guard count == nil, stage.timeline.nextEventTime == nil else { return }
    try stage.checkRests()
    let length = max(stage.timeline.clock.lastEventTime - start, 0) + stage.hold
    isAtRest = try index >= stage.frameCount(lasting: length, includesEnd: true)
  }

  /// Stops the threads. A failure of theirs came first, and is the one to tell of.
  func abandon(because cause: FlipbookError) -> FlipbookError {
    do {
      try closePipeline()
      return cause
    } catch {
      return error
    }
  }

  func finish() throws(FlipbookError) -> RenderSummary {
    try closePipeline()
    summary.length = options.length ?? Double(summary.frames) / stage.fps
    // GIF does most of its encoding here.
    stopwatch = Stopwatch()
    try sink.finish(&summary)
    summary.statistics.encoding += stopwatch.lap()
    return summary
  }

  private func closePipeline() throws(FlipbookError) {
    stage.timeline.clock.restAwaitedSince = nil
    try pipeline.close(adding: &summary)
  }

  private static func selection(_ options: RenderOptions, count: Int?) throws(FlipbookError) -> Range<Int> {
    var selection = 0..<(count ?? .max)
    if let frames = options.frames {
      guard frames.lowerBound >= 0, frames.upperBound < count ?? Limits.frames else {
        let last = (count ?? Limits.frames) - 1
        throw .invalid(StageFault.noSuchFrames(frames, last: last))
      }
      selection = Range(frames)
    }
    guard let shard = options.shard else { return selection }
    guard count != nil else {
      throw .invalid(StageFault.shardWithoutDuration)
    }
    return shard.part(of: selection)
  }
}
