@MainActor struct FilterTests {
  private func picture(_ layers: String, background: String = "clear", at time: Double = 0) throws -> CGImage {
    try Stage.yaml("{size: [40, 20], background: '\(background)', layers: [\(layers)]}").picture(at: time)
  }

  private let whole = "frame: [0, 0, 40, 20]"

  @Test(arguments: [
    ("multiplyBlendMode", [255, 63, 5]), ("screenBlendMode", [255, 253, 79]), ("overlay", [255, 126, 10]),
    ("darken", [255, 64, 19]), ("difference", [0, 188, 46]), ("luminosityBlendMode", [255, 252, 65]),
  ]) func blendsGiveWhatIOSDrew(name: String, expected: [Int]) throws {
    let top = "{\(whole), sublayers: [{\(whole), backgroundColor: '#fffc41', compositingFilter: \(name)}]}"
    expectPixel(try picture(top, background: "#ff4013")[5, 5], expected)
  }

  @Test(arguments: [
    ("masksToBounds: true, cornerRadius: 2", false), ("shadowOpacity: 1, shadowOffset: [99, 0]", false),
    ("opacity: 0.998", true),
    ("mask: {frame: [0, 0, 40, 20], backgroundColor: black}", true), ("blur: 0.1", true),
  ]) func onlySomeSuperlayersStopABlend(keys: String, stops: Bool) throws {
    let top = "{\(whole), \(keys), sublayers: [{\(whole), backgroundColor: yellow, compositingFilter: multiply}]}"
    expectPixel(try picture(top, background: "cyan")[20, 10], stops ? [255, 255, 0] : [0, 255, 0])
  }

  @Test func aHoleShowsAnOpaqueBackgroundAndAnOperatorStaysInItsLayer() throws {
    let layers = "{\(whole), backgroundColor: red}, {frame: [0, 0, 20, 20], compositingFilter: clear}"
    #expect(try picture(layers)[5, 5][3] == 0 && picture(layers)[25, 5] == [255, 0, 0, 255])
    #expect(try picture(layers, background: "blue")[5, 5] == [0, 0, 255, 255])
  }

  @Test func modesThatIOSLeavesOutWarn() throws {
    let stage = try Stage.yaml("{size: [9, 9], layers: [{compositingFilter: hue}]}")
    _ = try stage.picture()
    #expect(stage.warnings.first?.message.contains("drawn normally") == true)
  }

  /// The grid changes at many radii on the way, and must not show.
  @Test(arguments: ["blur", "backdropBlur"]) func aBlurFollowsTheGaussianAtEveryRadius(key: String) throws {
    for radius in stride(from: 0.05, to: 30, by: 0.43) {
      let dark = "{frame: [-500, -500, 700.3, 1000], backgroundColor: black"
      let layers =
        key == "blur" ? "\(dark), blur: \(radius)}" : "\(dark)}, {frame: [0, 0, 400, 8], backdropBlur: \(radius)}"
      let picture = try Stage.yaml("{size: [400, 8], layers: [\(layers)]}").picture()
      func share(upTo edge: Double, at x: Int) -> Double {
        (1 + erf((edge - Double(x) - 0.5) / radius / 2.0.squareRoot())) / 2
      }
      let expected = (100..<300).map { 255 * (0.7 * share(upTo: 200, at: $0) + 0.3 * share(upTo: 201, at: $0)) }
      expectClose((100..<300).map { Double(picture.pixels[1600 + $0] >> 24) }, expected, within: 3)
    }
  }

  @Test func aBackdropTakesInNothingFromOutsideItsLayer() throws {
    let picture = try picture(
      "{frame: [0, 0, 20, 20], backgroundColor: black}, {frame: [20, 0, 20, 20], backdropBlur: 9}", background: "white")
    #expect(picture[20, 10] == [255, 255, 255, 255] && picture[19, 10] == [0, 0, 0, 255])
  }

  @Test func aShadowDoesNotJumpWhenABackdropBlurStarts() throws {
    let pane = "frame: [9, 5, 20, 10], backgroundColor: '#fff4', shadowOpacity: 1, backdropBlur"
    #expect(
      try picture("{\(pane): 0}", background: "white").rgba == picture("{\(pane): 0.001}", background: "white").rgba)
  }

  @Test func filtersAnimateByNameAndAsLists() throws {
    let stage = Stage()
    let (layer, soft) = (try stage.commit(frame: rect(0, 0, 9, 9)), try #require(CAFilter(type: "gaussianBlur")))
    soft.name = "soft"
    soft.setValue(8, forKey: "inputRadius")
    CATransaction.setAnimationTimingFunction(CAMediaTimingFunction(name: .linear))
    layer.filters = [soft]
    expectClose(try stage.number(layer, "filters.soft.inputRadius", at: 0.125), 4)
    try stage.advance(to: 1)
    CATransaction.setAnimationTimingFunction(CAMediaTimingFunction(name: .linear))
    layer.filters = [try #require(CAFilter(type: "colorSaturate"))]
    expectClose(try stage.number(layer, "filters.soft.inputRadius", at: 1.2), 1.6)
    layer.setValue(1, forKeyPath: "filters.sotf.inputRadius")
    #expect(stage.warnings.last?.message.contains("none is named 'sotf'") == true && CAFilter(type: "material") == nil)
  }

  @Test func blurIsStillFreeAsAKeyOfTheUsersOwn() throws {
    let stage = Stage(9, 9)
    let layer = try stage.commit(frame: rect(2, 2, 4, 4))
    layer.backgroundColor = UIColor.black.cgColor
    layer.setValue(3, forKey: "blur")
    #expect(try stage.picture(at: 1)[1, 3][3] == 0 && layer.value(forKey: "blur") as? Double == 3)
  }

  private func glass(_ style: UIBlurEffect.Style, over background: UIColor, _ appearance: Appearance = .light) throws
    -> [Int]
  {
    let stage = Stage(size: CGSize(width: 20, height: 20), background: background, appearance: appearance)
    let view = UIVisualEffectView(effect: UIBlurEffect(style: style))
    view.frame = stage.view.bounds
    stage.view.addSubview(view)
    return try stage.picture()[10, 10]
  }

  @Test(arguments: [
    (UIBlurEffect.Style.extraLight, [249, 233, 198]), (.light, [255, 199, 77]), (.regular, [255, 199, 77]),
    (.dark, [89, 68, 20]),
    (.systemMaterial, [255, 236, 192]),
  ]) func glassOverAColorIsWhatIOSShows(style: UIBlurEffect.Style, expected: [Int]) throws {
    expectPixel(try glass(style, over: UIColor(Color(hex: 0xF2B340))), expected, within: 3)
  }

  @Test(arguments: [
    (UIBlurEffect.Style.systemUltraThinMaterial, [245, 88, 177, 31]), (.systemThinMaterial, [245, 142, 125, 31]),
    (.systemMaterial, [245, 197, 83, 31]), (.systemThickMaterial, [245, 232, 37, 31]),
    (.systemChromeMaterial, [247, 178, 87, 18]),
  ]) func materialsOverWhiteAndBlackAreWhatIOSShows(style: UIBlurEffect.Style, expected: [Int]) throws {
    let levels = try [Appearance.light, .dark].flatMap { look in
      try [UIColor.white, .black].map { try glass(style, over: $0, look)[1] }
    }
    expectPixel(levels, expected, within: 3)
    let fixed = try [5, 10].map {
      try glass(#require(UIBlurEffect.Style(rawValue: style.rawValue + $0)), over: .white, $0 == 5 ? .dark : .light)[1]
    }
    expectPixel(fixed, [expected[0], expected[2]], within: 3)
  }

  @Test func anEffectAnimatesOnlyInABlock() throws {
    let stage = Stage(20, 20, background: .black)
    let view = try stage.commit(view: UIVisualEffectView(frame: rect(0, 0, 20, 20)))
    UIView.animate(withDuration: 1, delay: 0, options: .curveLinear) {
      view.effect = UIBlurEffect(style: .systemThinMaterial)
    }
    expectPixel(try stage.picture(at: 0.5)[5, 5], [71, 71, 71])
    try stage.advance(to: 2)
    view.effect = nil
    #expect(try stage.picture()[5, 5] == [0, 0, 0, 255] && view.contentView.frame == view.bounds)
  }

  @Test func aStillBackdropIsNotDrawnAgain() throws {
    let dot = "{frame: [0, 0, 4, 4], backgroundColor: red, animations: [{keyPath: position.x, to: 60, duration: 1}]}"
    let stage = try Stage.yaml(
      "{size: [64, 320], duration: 1, layers: [\(dot), {frame: [0, 64, 64, 256], backdropBlur: 5}]}")
    let scratch = try Scratch()
    #expect(try stage.render(to: scratch.path).statistics.bandsEncoded == 10 + 59)
  }
}
