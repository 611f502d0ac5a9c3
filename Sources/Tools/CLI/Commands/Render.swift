import FlipbookCore
import FlipbookFiles
import FlipbookFrames
import FlipbookScene
import FlipbookSupport
import Foundation

extension Option {
  static let renderOutput = Option("--output", "OUT", "Where to write; the folder NAME-frames by default", short: "-o")
  static let renderFormat = Option(
    "--format", "frames|png|gif|apng|webp|mp4|webm|sheet", "What to make of each file, in the folder OUT")
  static let at = Option("--at", "T", "Render one still of this moment")
  static let frames = Option("--frames", "A..B", "Render only these frames, both included")
  static let compression = Option("--compression", "fast|small", "How hard PNG frames are compressed")
  static let simd = Option("--simd", "auto|baseline|avx2|avx512", "Which pixel loops run; the bytes are the same")
  static let noReuse = Option("--no-reuse", nil, "Draw every frame from nothing; the bytes are the same")
  fileprivate static let stats = Option("--stats", nil, "Show the time by stage, and how much was reused")
}

extension Command {
  static let render = Command(
    name: "render", usage: "PATH...", operandCount: 1...Int.max,
    summary: "Render scenes to frames, stills or animation files",
    details: "For one scene, OUT picks the form:\n"
      + table([
        ("a folder", "frame-0000.png, frame-0001.png, ..."), ("x.png with --at", "one still"),
        ("x.png, x.apng, x.gif, x.webp, x.mp4, x.webm", "one animation file"),
        ("-", "raw RGBA frames on standard output"),
      ]) + "\nFor several, or a folder of them, OUT is a folder, and --format picks the form.",
    options: [.renderOutput, .renderFormat, .at, .frames, .shard, .fps, .scale, .duration, .background]
      + Option.ofPlayback
      + [.matte, .compression, .threads, .quiet, .quality, .maxSize, .stats, .simd, .noReuse, .previews]
      + Option.ofScenes
  ) { arguments, console throws(FlipbookError) in
    let job = try RenderJob(arguments)
    guard arguments.operands.count > 1 || Files.isFolder(arguments.operands[0]) else {
      return try renderOne(job, arguments, console)
    }
    guard !arguments.has(.stats) else { throw .invalid("'--stats' is for one scene") }
    var batch = try RenderBatch(job, arguments, console)
    return try batch.run()
  }

  @MainActor private static func renderOne(_ given: RenderJob, _ arguments: Arguments, _ console: Console)
    throws(FlipbookError) -> Status
  {
    var stopwatch = Stopwatch()
    var job = given
    if !arguments.has(.quiet) { job.options.progress = { console.showProgress($0, of: $1, "frames") } }
    let session = try SceneSession(arguments.operands[0], arguments, console)
    var colors = UnmatchedColors()
    colors.add(session)
    try colors.warnOfUnused(arguments, console)
    let output = try job.output(for: session.scene.name, given: arguments[.renderOutput])
    var loading = 0.0
    let summary = try job.render(session, to: output, isNamed: output == arguments[.renderOutput]) {
      loading = stopwatch.lap()
    }
    let seconds = String(format: "%.2f", loading + stopwatch.lap())
    if !arguments.has(.quiet) {
      for notice in summary.notices { console.say("note: \(notice)") }
      let place = output == "-" ? "standard output" : output
      console.say(
        "Rendered \(summary.frames.counting("frame")) of \(summary.width)×\(summary.height) to \(place) (\(summary.bytes.asFileSize)) in \(seconds) s"
      )
    }
    if arguments.has(.stats) { console.say(summary.statisticsTable(loading: loading)) }
    return .done
  }
}

extension RenderJob {
  /// Where one scene goes.
  fileprivate func output(for name: String, given: String?) throws(FlipbookError) -> String {
    guard let format else {
      guard given != "-" || !Descriptor.standardOutput.isTerminal else {
        throw .invalid("raw frames are not written to a terminal; pipe them to a program or a file")
      }
      return given ?? name + (options.time == nil ? "-frames" : ".png")
    }
    guard let given else { return name + (format == .frames ? "-frames" : format.ending) }
    guard !given.isEmpty else { throw .invalid(SinkFault.noName) }
    guard given == "-" || RenderBatch.namesAFile(given) else { return Files.path(name + format.ending, in: given) }
    guard given.lowercased().hasSuffix(format.ending) || format == .apng && Files.suffix(of: given) == "png" else {
      throw .invalid("'--format \(format)' cannot be written to '\(given)'; give a folder, or leave '--format' out")
    }
    return given
  }
}

extension RenderSummary {
  fileprivate func statisticsTable(loading: Double) -> String {
    let work = statistics
    func time(_ seconds: Double) -> String {
      String(format: "%9.1f ms  %8.3f ms a frame", seconds * 1000, seconds * 1000 / Double(max(frames, 1)))
    }
    func share(_ part: Int, _ whole: Int) -> String {
      String(format: "%9.1f %%", 100 * Double(part) / Double(max(whole, 1)))
    }
    return Command.table([
      ("loading", time(loading)), ("sampling", time(work.sampling)), ("planning", time(work.planning)),
      ("drawing", time(work.drawing)),
      ("encoding", time(work.encoding)), ("writing", time(work.writing)),
      ("pixels reused", share(work.pixels - work.pixelsRedrawn, work.pixels)),
      ("bands reused", share(work.bands - work.bandsEncoded, work.bands)),
    ])
  }
}
