import FlipbookLottie
import FlipbookSVG
import FlipbookSupport
import FlipbookViews

extension Scene {
  convenience init(_ lottie: LottieFile, marker: String?, loader: Loader) throws(FlipbookError) {
    let frames = try lottie.frames(ofMarker: marker)
    self.init(showing: ShownFile(lottie, frames: frames, repeatCount: 1), as: .lottie, loader: loader)
    markers = lottie.markers.filter { marker == nil || $0.name == marker }
    fps = lottie.frameRate
    duration = lottie.duration(of: frames)
  }

  /// Its one variable is `currentColor`.
  convenience init(svg file: [UInt8], vars: Overrides, loader: Loader) throws(FlipbookError) {
    try vars.refuseLottieChoices(for: loader.file)
    var color = loader.recolored(loader.appearance.ink)
    for (name, text) in vars.values.sorted(by: <) {
      guard name == "currentColor" else {
        throw .invalid("\(vars.describe(name, text)): an SVG file has only 'currentColor'")
      }
      color = try Spellings.color(text, for: name).color(in: loader.appearance)
    }
    let options = SVGFile.Options(currentColor: color, appearance: loader.appearance, recoloring: loader.recoloring)
    let svg = try SVGFile(file, path: loader.file, options: options)
    loader.note(svg)
    self.init(showing: ShownFile(svg), as: .svg, loader: loader)
    if svg.rhythm.period != nil { duration = svg.rhythm.duration }
  }
}

extension Scene.Overrides {
  var forLottie: LottieFile.Options {
    var options = LottieFile.Options(slots: values, animation: animation, theme: theme, root: root)
    options.recoloring = recoloring
    return options
  }

  func refuseLottieChoices(for path: String) throws(FlipbookError) {
    let choices = [(marker, "markers"), (animation, "animations to choose from"), (theme, "themes")]
    guard let (_, lacking) = choices.first(where: { $0.0 != nil }) else { return }
    throw .invalid("'\(path)' is not a Lottie file, so it has no \(lacking)")
  }
}
