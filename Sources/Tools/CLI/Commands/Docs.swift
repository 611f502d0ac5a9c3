import FlipbookCore
import FlipbookDocs
import FlipbookFrames
import FlipbookGraphics
import FlipbookScene
import FlipbookSupport
import Foundation

extension Option {
  fileprivate static let output = Option("--output", "DIR", "The folder of the assets", short: "-o")
  fileprivate static let format = Option("--format", "gif|apng|webp|mp4|webm", "The kind of animation; gif by default")
  fileprivate static let poster = Option(
    "--poster", "T", "The posters' moment; by default the end, or a frame that shows more")
  fileprivate static let variants = Option(
    "--variants", "LIST", "Make only these: some of light,dark,1x,2x,animation,poster; or all")
  fileprivate static let check = Option("--check", nil, "Write nothing, and exit with 1 if an asset is stale")
}

extension Command {
  static let docs = Command(
    name: "docs", usage: "PATH... -o DIR", operandCount: 1...Int.max,
    summary: "Make light and dark, 1x and 2x assets for DocC or a README",
    details: "A PATH is a scene or a folder of them. The snippets to paste go to standard output.",
    options: [.output, .format, .variants, .quality, .maxSize, .check, .poster, .fps, .duration, .background, .matte]
      + Option.ofPlayback + [.quiet, .previews] + Option.ofLoading
  ) { arguments, console throws(FlipbookError) in
    let folder = try arguments.required(.output)
    guard !folder.isEmpty else { throw .invalid(SinkFault.noName) }
    var choices: [SceneChoice] = []
    var colors = UnmatchedColors()
    for path in try arguments.findScenes() { choices += try arguments.choices(in: path) }
    let sets = try choices.map { choice throws(FlipbookError) in
      let light = try SceneSession(choice.path, arguments, console, appearance: .light, options: choice.options)
      colors.add(light)
      return (scene: light.scene, assets: try DocsAssets(light, choice, arguments, console))
    }
    try colors.warnOfUnused(arguments, console)
    var owners: [String: String] = [:]
    for (path, assets) in zip(choices.map(\.title), sets.map(\.assets)) {
      for name in assets.fileNames {
        guard let other = owners.updateValue(path, forKey: name) else { continue }
        throw .invalid("'\(other)' and '\(path)' would both make '\(name)'; rename one")
      }
    }
    let rule = ReplacementRule(sparing: sets.flatMap(\.scene.inputFiles))
    for (_, assets) in sets where !arguments.has(.check) { try assets.checkPlace(in: folder, by: rule) }
    var status = Status.done
    for (scene, assets) in sets {
      try FlipbookError.catching {
        if !arguments.has(.check) {
          try assets.publish(in: folder, alt: scene.alt ?? assets.name, isQuiet: arguments.has(.quiet), console)
        } else if try !assets.check(in: folder, isQuiet: arguments.has(.quiet), console) {
          status = .differs
        }
      }
    }
    if status == .differs { console.say("Run the same command without --check to bring them up to date.") }
    return status
  }
}

extension DocsAssets {
  /// Runs the scene through first, so that a mistake in any scene stops the command before it writes.
  fileprivate init(_ light: SceneSession, _ choice: SceneChoice, _ arguments: Arguments, _ console: Console)
    throws(FlipbookError)
  {
    try light.rehearse()
    let dark = try SceneSession(choice.path, arguments, console, appearance: .dark, options: choice.options)
    let hasDarkSide = dark.scene.hasDarkSide(beside: light.scene)
    dark.continueWarnings(of: light)
    if hasDarkSide || dark.scene.hasPairs { try dark.rehearse() }
    let zoom = light.playback.scale(fitting: light.scene) ?? 1
    self.init(name: light.scene.name, format: try arguments.read(.format, Spellings.option) ?? .gif) {
      appearance, scale in
      let session = appearance == .dark ? dark : light
      session.scene.scale = scale.native * zoom
      let stage = try session.makeStage()
      if session.scene.start > 0 { try stage.advance(to: session.scene.start) }
      return stage
    }
    self.zoom = zoom
    if !arguments.has(.quiet) { progress = { console.showProgress($1, of: $2, "frames of \($0)") } }
    (posterTime, matte) = try (arguments.read(.poster, Spellings.time), arguments.read(.matte, Spellings.color))
    (quality, maxBytes) = try (
      arguments.read(.quality, Spellings.quality), arguments.read(.maxSize, Spellings.fileSize)
    )
    if let time = posterTime, time < light.scene.start { throw .invalid("'--poster' comes before '--from'") }
    guard quality == nil || format != .apng else {
      throw .invalid("an APNG is always exact, so it takes no '--quality'")
    }
    guard !arguments.has(.loop) || format != .mp4 && format != .webm else {
      throw Playback.loopedVideo
    }
    self.hasDarkSide = hasDarkSide
    keepsRate = arguments.has(.fps)
    variants = try arguments.read(.variants, Self.variants) ?? .distinct
  }

  /// Of a pair that the list does not mention, the usual ones are made.
  private static func variants(_ list: String, for option: String) throws(FlipbookError) -> Variants {
    let words: [String: Variants] = [
      "light": .light, "dark": .dark, "1x": .scale1, "2x": .scale2, "animation": .animation, "poster": .poster,
      "all": .all,
    ]
    var named: Variants = []
    for word in list.split(separator: ",", omittingEmptySubsequences: false) {
      guard let variant = words[word.trimmingCharacters(in: .whitespaces).lowercased()] else {
        throw .invalid("'\(option)' takes some of light, dark, 1x, 2x, animation and poster, or all; not '\(word)'")
      }
      named.formUnion(variant)
    }
    let pairs: [Variants] = [[.light, .dark, .darkIfDifferent], [.scale1, .scale2], [.animation, .poster]]
    return pairs.reduce([]) { $0.union($1.intersection(named.isDisjoint(with: $1) ? .distinct : named)) }
  }

  fileprivate func publish(in folder: String, alt: String, isQuiet: Bool, _ console: Console) throws {
    let files = try write(to: folder)
    for file in files where file.isTooLargeForGitHub {
      console.say(
        "\(file.path): warning: at \(file.bytes.asFileSize) it is past GitHub's 10 MB; give it --max-size 10MB, or try --format mp4"
      )
    }
    guard !isQuiet else { return }
    for notice in Set(files.flatMap(\.notices)).sorted() { console.say("note: \(notice)") }
    console.say(Command.table(files.map { ($0.path, $0.bytes.asFileSize.leftPadded(to: 9, with: " ")) }))
    if let snippet = docCSnippet(alt: alt) { try console.print("<!-- In a DocC article -->\n\(snippet)\n") }
    let (readme, page) = try (gitHubSnippet(alt: alt, folder: folder), htmlSnippet(alt: alt, folder: folder))
    try console.print("<!-- In a README\(readme == page ? " or a web page" : "") -->\n\(readme)\n")
    if readme != page { try console.print("<!-- In a web page of your own -->\n\(page)\n") }
  }

  /// Returns whether all are up to date.
  fileprivate func check(in folder: String, isQuiet: Bool, _ console: Console) throws -> Bool {
    let stale = try staleFiles(in: folder)
    for file in stale { console.say("\(file.path): \(file.isMissing ? "missing" : "stale")") }
    if stale.isEmpty, !isQuiet { console.say("\(name): \(try wanted(in: folder).count.counting("asset")) up to date") }
    return stale.isEmpty
  }
}
