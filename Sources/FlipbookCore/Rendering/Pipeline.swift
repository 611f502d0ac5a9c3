// The calling thread samples frames and plans them. Everything after that is a task for any thread: draw and encode one
// band of one frame, or write one frame. A band's pixels are kept from frame to frame, so its tasks run in order, but
// different bands may be at different frames. When too many frames are in flight the caller takes tasks too, so one
// thread is no special case.

import FlipbookPNG

final class Pipeline: @unchecked Sendable {
  private final class Job {
    let plan: FramePlan
    let frame: Frame
    var bandsLeft = 0

    init(plan: FramePlan, frame: Frame) { (self.plan, self.frame) = (plan, frame) }
  }

  private enum Task {
    case draw(Job, band: Int)
    case write(Frame)
  }

  /// Let go of on closing. A thread may outlast that, and would keep the sink from removing an unfinished file.
  private var sink: (any FrameSink)?
  private let bandForm: BandData.Form
  private let needsOrder: Bool
  private let grid: Grid
  private let simd: SIMDLevel
  private lazy var planner = Planner(kernels: simd.kernels)
  private let reusesPixels: Bool
  private let threadCount: Int
  private let bands: [BandMemory]
  private var previous: Job?
  private lazy var ownWorker = BandWorker(grid: grid, simd: simd)

  // The lock guards all that follows.
  private let lock = NSCondition()
  private var ready: [Task] = []
  /// For each band, the frames that wait for it. The first is being drawn, or is ready to be.
  private var lanes: [[Job]]
  private var drawing: [Job] = []
  private var waitingToBeWritten: [Frame] = []
  private var isWriting = false
  private var framesInFlight = 0
  private var helpers = 0
  private var isClosing = false
  private var failure: FlipbookError?
  private var statistics = RenderStatistics()
  private var bytes = 0
  /// Those by which the frames differ from an earlier revision's. It is whole once the pipeline is closed.
  private(set) var corrections: Set<Correction> = []

  init(format: FrameFormat, options: RenderOptions, sink: any FrameSink) {
    let grid = Grid(width: format.width, height: format.height)
    (self.sink, self.grid, simd, reusesPixels) = (sink, grid, options.simd, options.reusesPixels)
    (bandForm, needsOrder) = (sink.bandForm, sink.needsOrder)
    threadCount = min(options.threads ?? System.processorCount, grid.bandCount + 2)
    bands = (0..<grid.bandCount).map { _ in BandMemory() }
    lanes = Array(repeating: [], count: grid.bandCount)
    helpers = threadCount - 1
    for _ in 1..<threadCount {
      let thread = Thread { self.help() }
      thread.stackSize = 16 << 20
      thread.start()
    }
  }

  /// Bounds the memory that frames in flight hold.
  private var mostInFlight: Int {
    threadCount == 1 ? 1 : min(2 + threadCount, max(2, (64 << 20) / (grid.canvas.width * grid.canvas.height)))
  }

  func submit(_ canvas: Canvas, index: Int) throws(FlipbookError) {
    var stopwatch = Stopwatch()
    let plan = planner.plan(canvas, reusing: reusesPixels)
    let data = bands.indices.map { (plan.isDamaged(band: $0) ? nil : previous?.frame.bands[$0]) ?? BandData() }
    let job = Job(
      plan: plan,
      frame: Frame(index: index, width: canvas.width, height: canvas.height, hasAlpha: !plan.isOpaque, bands: data))
    previous = job
    let planning = stopwatch.lap()

    lock.lock()
    defer { lock.unlock() }
    for band in bands.indices where plan.isDamaged(band: band) {
      job.bandsLeft += 1
      if lanes[band].isEmpty { ready.append(.draw(job, band: band)) }
      lanes[band].append(job)
    }
    statistics.count(plan, bandsEncoded: job.bandsLeft, planning: planning)
    drawing.append(job)
    framesInFlight += 1
    passOnDrawnFrames()
    lock.broadcast()
    work(with: ownWorker) { framesInFlight < mostInFlight }
    if let failure { throw failure }
  }

  /// Waits for the frames in flight and stops the threads. It must be called, after a failure too.
  func close(adding summary: inout RenderSummary) throws(FlipbookError) {
    lock.lock()
    defer { lock.unlock() }
    work(with: ownWorker) { framesInFlight == 0 }
    isClosing = true
    lock.broadcast()
    while helpers > 0 { lock.wait() }
    sink = nil
    statistics.sampling = summary.statistics.sampling
    (summary.statistics, summary.bytes) = (statistics, bytes)
    if let failure { throw failure }
  }

  private func help() {
    let worker = BandWorker(grid: grid, simd: simd)
    lock.lock()
    work(with: worker) { isClosing }
    helpers -= 1
    lock.broadcast()
    lock.unlock()
  }

  /// Takes tasks until `isDone`. The lock is held, except while a task runs.
  private func work(with worker: BandWorker, until isDone: () -> Bool) {
    while !isDone(), failure == nil {
      guard !ready.isEmpty else {
        lock.wait()
        continue
      }
      switch ready.removeFirst() {
      case .draw(let job, let band): draw(job, band: band, with: worker)
      case .write(let frame): write(frame)
      }
      lock.broadcast()
    }
  }

  private func draw(_ job: Job, band: Int, with worker: BandWorker) {
    lock.unlock()
    let cost = worker.fill(job.frame.bands[band], as: bandForm, from: job.plan, band: band, pixels: bands[band])
    lock.lock()
    corrections.formUnion(worker.corrections)
    statistics.drawing += cost.drawing
    statistics.encoding += cost.encoding
    statistics.pixelsPainted += cost.pixels
    lanes[band].removeFirst()
    if let next = lanes[band].first { ready.append(.draw(next, band: band)) }
    job.bandsLeft -= 1
    passOnDrawnFrames()
  }

  private func write(_ frame: Frame) {
    lock.unlock()
    var stopwatch = Stopwatch()
    let result = Result { () throws(FlipbookError) in try sink?.write(frame) ?? 0 }
    let time = stopwatch.lap()
    lock.lock()
    switch result {
    case .success(let count): bytes += count
    case .failure(let error): failure = failure ?? error
    }
    statistics.writing += time
    framesInFlight -= 1
    isWriting = false
    passOnDrawnFrames()
  }

  /// A frame shares bands with the ones before it, so it is whole only once they are.
  private func passOnDrawnFrames() {
    while drawing.first?.bandsLeft == 0 { waitingToBeWritten.append(drawing.removeFirst().frame) }
    while !waitingToBeWritten.isEmpty, !(needsOrder && isWriting) {
      ready.insert(.write(waitingToBeWritten.removeFirst()), at: 0)
      isWriting = true
    }
  }
}

extension RenderStatistics {
  fileprivate mutating func count(_ plan: FramePlan, bandsEncoded encoded: Int, planning time: Double) {
    planning += time
    pixels += plan.grid.canvas.width * plan.grid.canvas.height
    pixelsRedrawn += plan.damagedPixels
    bands += plan.grid.bandCount
    bandsEncoded += encoded
  }
}
