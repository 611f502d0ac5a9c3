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
    var color = loader.appearance.ink
    for (name, text) in vars.values.sorted(by: <) {
      guard name == "currentColor" else {
        throw .invalid("\(vars.describe(name, text)): an SVG file has only 'currentColor'")
      }
      color = try Spellings.color(text, for: name).color(in: loader.appearance)
    }
    self.init(
      showing: ShownFile(svg: try SVGFile.read(file, path: loader.file, currentColor: color)), as: .svg, loader: loader)
  }
}

extension Scene.Overrides {
  var forLottie: LottieFile.Options { LottieFile.Options(slots: values, animation: animation, root: root) }

  func refuseLottieChoices(for path: String) throws(FlipbookError) {
    guard marker != nil || animation != nil else { return }
    throw .invalid(
      "'\(path)' is not a Lottie file, so it has no \(marker == nil ? "animations to choose from" : "markers")")
  }
}
