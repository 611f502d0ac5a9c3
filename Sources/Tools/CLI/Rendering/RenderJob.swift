import FlipbookCore
import FlipbookFiles
import FlipbookFrames
import FlipbookMedia
import FlipbookScene
import FlipbookSupport

/// What `--format` takes.
enum RenderFormat: CaseIterable {
  case frames, png, gif, apng, webp, mp4, webm, sheet

  /// What follows a scene's name. For frames, that makes it a folder.
  var ending: String {
    switch self {
    case .frames: "/"
    case .sheet: ".png"
    default: ".\(self)"
    }
  }
}

/// Renders scenes with the options of one command line.
@MainActor struct RenderJob {
  let format: RenderFormat?
  var options = RenderOptions()
  private let sizeLimit: SizeLimit?
  private let isLooped: Bool

  init(_ arguments: Arguments) throws(FlipbookError) {
    try arguments.refuse(.at, beside: [.frames, .shard, .from, .to, .speed])
    format = try arguments.read(.renderFormat, Spellings.option)
    isLooped = arguments.has(.loop)
    sizeLimit = try arguments.read(.maxSize, Spellings.fileSize).map {
      SizeLimit(mostBytes: $0, keepsRate: arguments.has(.fps))
    }
    options.time = try arguments.read(.at, Spellings.time)
    options.shard = try arguments.shard()
    options.threads = try arguments.read(.threads, Spellings.whole)
    options.compression = try arguments.read(.compression, Spellings.option) ?? .fast
    options.simd = try arguments.read(.simd, Spellings.option) ?? .auto
    options.matte = try arguments.read(.matte, Spellings.color)
    options.quality = try arguments.read(.quality, Spellings.quality)
    options.reusesPixels = !arguments.has(.noReuse)
    options.frames = try arguments.read(.frames, Self.frames)
    if format == .sheet, let option = [Option.quality, .maxSize, .matte].first(where: arguments.has) {
      throw .invalid("a sprite sheet is always exact, so it takes no '\(option.name)'")
    }
    if format == .png, let option = [Option.frames, .from, .to, .speed].first(where: arguments.has) {
      throw .invalid(
        "'--format png' is one still, so it takes '--at' and no '\(option.name)'; an animated PNG is '--format apng'")
    }
  }

  /// `isNamed` says that the user gave `output` as it is.
  func render(_ session: SceneSession, to output: String, isNamed: Bool, didLoad: () -> Void = {}) throws(FlipbookError)
    -> RenderSummary
  {
    if output != "-" { try session.checkPlace(of: output, isNamed: isNamed) }
    var options = options
    if format == .png, options.time == nil { options.time = try session.posterTime() }
    if isLooped, try OutputForm(path: output)?.isVideo == true {
      throw Playback.loopedVideo
    }
    if let sizeLimit {
      return try FlipbookError.catching { try sizeLimit.render(to: output) { try session.prepare(options) } }
    }
    let prepared = try session.prepare(options)
    didLoad()
    guard format == .sheet else { return try prepared.stage.render(to: output, options: prepared.options) }
    try prepared.stage.replacementRule.check(SpriteSheetSink.indexPath(of: output), is: .spriteSheetIndex)
    return try prepared.stage.render(prepared.options) { format throws(FlipbookError) in
      try SpriteSheetSink(output, format: format, frames: format.selection ?? 0..<1)
    }
  }

  private static func frames(_ text: String, for option: String) throws(FlipbookError) -> ClosedRange<Int> {
    let ends = text.split(separator: "..", omittingEmptySubsequences: false).map { Int($0) ?? -1 }
    guard ends.count <= 2, let first = ends.first, let last = ends.last, 0 <= first, first <= last else {
      throw .invalid("'\(option)' takes A..B with A at most B, such as 0..59, not '\(text)'")
    }
    return first...last
  }
}
