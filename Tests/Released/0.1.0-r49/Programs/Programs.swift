// Programs that were written against this release's manual. They must compile and draw the same, so never edit them.
import Flipbook

/// Each program's stage, by the name of its golden. `scenes` is the release's folder of scenes.
@MainActor public func programs(scenes: String) -> [(name: String, makeStage: @MainActor () throws -> Stage)] {
  [
    ("constraints", constraints), ("animator", animator), ("controllers", controllers), ("touches", touches),
    ("runLoop", runLoop), ("richText", richText), ("effects", effects), ("files", { try files(in: scenes) }),
    ("scene", { try Stage(contentsOf: scenes + "/language/reuse.yaml", vars: ["gap": "2"], appearance: .dark) }),
  ]
}

/// Writes one of each kind of output in `folder`, and returns the assets that are stale afterwards.
@MainActor public func export(to folder: String) throws -> [DocsAssets.StaleFile] {
  var options = RenderOptions()
  options.quality = 70
  options.threads = 1
  try effects().render(to: folder + "/small.webp", options: options)
  try effects().render(to: folder + "/still.png", options: .still(at: 0.5))
  try effects().renderFrames(to: folder + "/frames")
  try Filmstrip(style: .onionSkin, plots: []).write(to: folder + "/strip.png") { animator() }
  var assets = DocsAssets(name: "fade", format: .gif) { appearance, scale in
    let stage = Stage(size: CGSize(width: 12, height: 8), scale: scale, appearance: appearance)
    stage.view.backgroundColor = .systemBlue
    stage.at(0.2) { [view = stage.view] in UIView.animate(withDuration: 0.2) { view.backgroundColor = .systemRed } }
    return stage
  }
  assets.variants = [.light, .darkIfDifferent, .scale2, .animation]
  try assets.write(to: folder)
  return try assets.staleFiles(in: folder)
}

@MainActor func makeStage() -> Stage { Stage(size: CGSize(width: 96, height: 64), background: .white, fps: 8) }

@MainActor private func effects() -> Stage {
  let stage = makeStage()
  stage.duration = 1
  let disc = CALayer()
  disc.frame = CGRect(x: 8, y: 8, width: 36, height: 36)
  disc.backgroundColor = UIColor.systemTeal.cgColor
  let soft = CAFilter(type: "gaussianBlur")!
  soft.name = "soft"
  disc.filters = [soft]
  let cell = CAEmitterCell()
  cell.contents = try? CGImage(width: 2, height: 1, rgba: [255, 0, 0, 255, 0, 0, 255, 255])
  cell.birthRate = 20
  cell.lifetime = 1
  cell.velocity = 30
  cell.emissionRange = .pi
  let emitter = CAEmitterLayer()
  emitter.emitterPosition = CGPoint(x: 70, y: 24)
  emitter.emitterCells = [cell]
  let glass = UIVisualEffectView(effect: nil)
  glass.frame = CGRect(x: 0, y: 34, width: 96, height: 30)
  stage.layer.addSublayer(disc)
  stage.layer.addSublayer(emitter)
  stage.view.addSubview(glass)
  stage.at(0) {
    disc.setValue(3, forKeyPath: "filters.soft.inputRadius")
    UIView.animate(withDuration: 0.6) { glass.effect = UIBlurEffect(style: .systemThinMaterial) }
  }
  return stage
}

@MainActor private func files(in scenes: String) throws -> Stage {
  let stage = makeStage()
  stage.duration = 1
  let heart = try LottieLayer(contentsOf: scenes + "/gallery/Recipes/heart.json", repeatCount: .infinity)
  heart.frame = CGRect(x: 0, y: 8, width: 48, height: 48)
  let bell = try SVGLayer(contentsOf: scenes + "/gallery/Recipes/bell.svg", currentColor: UIColor.systemTeal.cgColor)
  bell.frame = CGRect(x: 48, y: 8, width: 48, height: 48)
  stage.layer.addSublayer(heart)
  stage.layer.addSublayer(bell)
  return stage
}
