import FlipbookCore
import FlipbookGraphics

extension Scene {
  /// Whether `{light, dark}` is written in it.
  package var hasPairs: Bool { loader.hasPairs }

  /// Whether this scene, which is loaded as dark, is fit to be shown in place of `light`.
  ///
  /// Labels turn white by themselves. That suits a dark or a clear canvas, and leaves a white one blank.
  package func hasDarkSide(beside light: Scene) -> Bool {
    guard canvasColor == light.canvasColor else { return true }
    return (hasPairs || canvasColor.alpha < 1) && unseenTexts.count <= light.unseenTexts.count
  }

  func warnOfUnseenTexts(on stage: Stage) {
    for text in unseenTexts {
      let name = text.origin.name
      let when = appearance == .dark ? "when dark, " : ""
      stage.timeline.note(
        .warning, nil, source: text.origin.location, subject: name,
        "\(when)the text of \(name) is \(text.ink.hex), as is what lies behind it; give it another '\(text.key)'")
    }
  }

  private var canvasColor: Color { background.color(in: appearance) }

  private var unseenTexts: [TextContrast.Finding] {
    loader.textsOnFlatColor.filter { text in
      let ground = if case .flat(let color) = text.ground { color } else { canvasColor }
      return ground.alpha == 1 && Pixel(ground) == Pixel(text.ink)
    }
  }
}
