import FlipbookGoldens

/// What could destroy a good golden, pass a bad one, or blame the wrong thing.
@MainActor struct GoldenSafetyTests {
  private let scratch: Scratch

  init() throws { scratch = try Scratch() }

  private func scene(_ name: String = "hero", top: String = "", layers: [String]? = nil, steps: String = "") throws {
    let box = "{id: box, frame: [2, 2, 8, 8], backgroundColor: {light: red, dark: blue}}"
    let lines = (layers ?? [box]).map { "  - \($0)\n" }.joined()
    try scratch.write(
      "Scenes/\(name).yaml", "size: [60, 30]\nfps: 10\nduration: 3\nlayers:\n\(lines)timeline: [\(steps)]\n\(top)\n")
  }

  @discardableResult private func test(_ words: String..., goldens: String = "Goldens") -> Tool {
    Tool.run(["test", scratch["Scenes"], "--goldens", scratch[goldens]] + words)
  }

  private var causes: [String] {
    test().messages.split(separator: "\n").compactMap { $0.split(separator: "  cause: ").dropFirst().first }
      .map { String($0).replacing(scratch["Scenes/"], with: "") }
  }

  /// Leaves a sidecar as release 0.1.0 would have written it.
  private func downgrade(_ name: String) throws {
    let newer = /(?m)^(version |seal |plays |appearance |file |end|\d+ \S*@place ).*\n/
    try scratch.write(name, scratch.text(name).replacing(newer, with: "").replacing("golden 3", with: "golden 1"))
  }

  private func recordOldDarkGolden(in folder: String) throws {
    test("--record", "all", "--appearance", "dark", goldens: folder)
    for suffix in ["png", "golden"] {
      try Files.move(scratch["\(folder)/hero~dark.\(suffix)"], to: scratch["\(folder)/hero.\(suffix)"])
    }
    try downgrade("\(folder)/hero.golden")
  }

  @Test func eachAppearanceHasItsOwnGolden() throws {
    try scene()
    #expect(test("--record", "missing", "--appearance", "both").messages.contains("2 passed"))
    #expect(try scratch.names(in: "Goldens") == ["hero.golden", "hero.png", "hero~dark.golden", "hero~dark.png"])
    #expect(test("--prune").status == 0 && test("--appearance", "dark", "--prune").status == 0)
    try scene(layers: ["{id: box, frame: [2, 2, 8, 8], backgroundColor: {light: red, dark: navy}}"])
    let run = test("--appearance", "both")
    #expect(
      run.messages.contains("1 passed, 1 failed")
        && run.messages.contains("golden: " + scratch["Goldens/hero~dark.png"]))
  }

  @Test func aDarkGoldenInAFolderOfItsOwnIsNotTakenForTheLightOne() throws {
    try scene()
    test("--record", "all")
    test("--record", "all", "--appearance", "dark", goldens: "Goldens/dark")
    #expect(test().status == 0 && test("--record", "all", "--prune").status == 0)
    #expect(test("--appearance", "dark", goldens: "Goldens/dark").status == 0)
  }

  @Test func anOldDarkGoldenIsComparedAsDarkAndItsRightNameIsTold() throws {
    try scene()
    try recordOldDarkGolden(in: "Goldens")
    let before = try scratch.contents(of: "Goldens")
    test("--appearance", "dark").expect(0)
    test("--record", "failed").expect(2, "shows the dark appearance; rename it and its .golden to 'hero~dark'")
    #expect(try scratch.contents(of: "Goldens") == before)
    try scene(top: "background: gray")
    test().expect(1, "if it was recorded with '--appearance dark', rename it")

    try scene()
    for suffix in ["png", "golden"] {
      try Files.move(scratch["Goldens/hero.\(suffix)"], to: scratch["Goldens/hero~dark.\(suffix)"])
    }
    test("--record", "missing").expect(0, "hero.yaml (dark): 30 frames (exact)")
  }

  @Test(arguments: ["red", "{light: red, dark: blue}"]) func darkGoldensCanJoinOldLightOnes(color: String) throws {
    try scene(layers: ["{frame: [2, 2, 8, 8], backgroundColor: \(color)}"])
    test("--record", "all")
    try downgrade("Goldens/hero.golden")
    #expect(test("--appearance", "dark", "--record", "missing").status == 0)
    #expect(Files.exists(scratch["Goldens/hero~dark.png"]) && test("--appearance", "both").status == 0)
  }

  @Test func aDamagedGoldenStillBelongsToItsScene() throws {
    let (first, second) = try (scratch.write("x/h.yaml", "size: [4, 4]"), scratch.write("y/h.yaml", "size: [8, 8]"))
    let goldens = ["--goldens", scratch["Goldens"], "--record", "failed"]
    for scene in [first, second] { Tool.run(["test", scene] + goldens) }
    for name in ["Goldens/h.golden", "Goldens/y/h.golden"] {
      try scratch.write(name, scratch.text(name).replacing("picture", with: "<<<<<<< HEAD\npicture"))
    }
    let before = try scratch.read("Goldens/h.png")
    #expect(Tool.run(["test", second] + goldens).messages.contains("Goldens/y/h.png"))
    #expect(try scratch.read("Goldens/h.png") == before)
  }

  @Test func aGroupPutRoundLayersDoesNotHideWhatChanged() throws {
    let bars = ["red", "green", "orange"].enumerated().map { "{frame: [\($0 * 10), 0, 8, 8], backgroundColor: \($1)}" }
    try scene(layers: bars)
    test("--record", "all")
    try scene(layers: [
      "{frame: [0, 0, 60, 30], sublayers: [\(bars[0]), \(bars[1])]}", bars[2].replacing("orange", with: "blue"),
    ])
    #expect(
      causes == [
        "the layer root[0] is new (hero.yaml:5)", "root[1].backgroundColor is #0000ff, was #ffa500 (hero.yaml:6)",
      ])
  }

  @Test func nothingIsPrunedWhileASceneIsBroken() throws {
    for name in ["hero", "other"] { try scene(name) }
    test("--record", "all")
    try Files.remove(scratch["Scenes/hero.yaml"])
    try scene("other", top: "fsp: 3")
    #expect(test("--prune").messages.contains("is broken") && Files.exists(scratch["Goldens/hero.png"]))
  }

  @Test(arguments: [false, true]) func sumsFromAnotherBranchDoNotPassAStalePicture(isOld: Bool) throws {
    let (early, late) = ("{at: 0.2, pop: {set: {v.alpha: 0}}}", "{at: 2.2, pop: {set: {v.alpha: 0}}}")
    let view = ["{id: v, type: view, frame: [2, 2, 8, 8], backgroundColor: red}"]
    try scene(layers: view, steps: late)
    test("--record", "all")
    let theirs = try scratch.text("Goldens/hero.golden").split(separator: "\n").filter { $0.hasPrefix("pixels") }
    try scene(layers: view, steps: early)
    test("--record", "all")
    let ours = try scratch.text("Goldens/hero.golden")
    let last = try #require(ours.split(separator: "\n").last { $0.hasPrefix("pixels") })
    try scratch.write("Goldens/hero.golden", ours.replacing("\(last)\nvalues", with: "\(theirs[2])\nvalues"))
    if isOld { try downgrade("Goldens/hero.golden") }
    #expect(test().status == 0)
    try scene(layers: view, steps: "\(early), \(late)")
    #expect(test().messages.contains("first at frame 23"))
  }

  @Test func aSidecarThatIsCutAnywhereIsCorrupt() throws {
    try scene()
    test("--record", "all")
    let whole = try scratch.read("Goldens/hero.golden")
    for length in Array(stride(from: 0, to: whole.count - 1, by: 37)) + [16, 17, whole.count - 4] {
      try scratch.write("Goldens/hero.golden", bytes: Array(whole.prefix(length)))
      #expect(test().status == 2 && test().messages.contains("corrupt"), "\(length)")
    }
    #expect(try test("--record", "failed").status == 0 && scratch.read("Goldens/hero.golden") == whole)
  }

  @Test(arguments: [false, true]) func anotherLoopCountFails(isOld: Bool) throws {
    try scene(top: "loop: 2")
    test("--record", "all")
    if isOld { try downgrade("Goldens/hero.golden") }
    #expect(test().status == 0)
    try scene()
    #expect(causes == ["another loop count: infinity, was 2"])
  }

  @Test func aToleranceThatPassesEverythingIsRefused() throws {
    try scene()
    #expect(test("--max-delta", "999").messages.contains("0 to 255") && test("--max-delta", "256").status == 2)
    try scene(top: "tolerance: {maxDelta: 999}")
    #expect(test().status == 2)
  }

  @Test func anEmptyShardHasOneSkippedCase() throws {
    try scene()
    #expect(test("--shard", "1/2", "--junit", scratch["a.xml"]).status == 0)
    #expect(try scratch.text("a.xml").contains(/tests="1".*skipped="1">\s*<testcase [^>]*><skipped/))
  }

  @Test func aChangedFontFileIsNamed() throws {
    func install(_ name: String) throws {
      try scratch.write("Scenes/own.ttf", bytes: Files.read("/usr/share/fonts/truetype/dejavu/\(name).ttf"))
    }
    try install("DejaVuSerif")
    try scene(layers: ["{type: label, frame: [0, 0, 60, 30], text: Hi, font: own.ttf}"])
    test("--record", "all")
    try install("DejaVuSerif-Bold")
    #expect(causes == ["the font file own.ttf has changed"])
  }

  private static let row = (0..<4).map {
    "{frame: [\(12 * $0), 0, 8, \(5 + $0)], backgroundColor: red, sublayers: [{}]}"
  }

  @Test(arguments: [false, true]) func oneUnnamedLayerMoreOrLessIsTheOnlyCause(isOld: Bool) throws {
    try scene(layers: Self.row)
    test("--record", "all")
    if isOld { try downgrade("Goldens/hero.golden") }
    try scene(layers: ["{frame: [0, 20, 9, 9], backgroundColor: blue, sublayers: [{}]}"] + Self.row)
    #expect(causes == ["the layer root[0] is new (hero.yaml:5)"])
    try scene(layers: Array(Self.row.dropFirst()))
    #expect(causes == ["the layer that was root[0] is gone"])
    try scene(layers: ["{type: shape, path: M0 20 h9 v9}"] + Self.row.map { $0.replacing("8, 7]", with: "8, 9]") })
    #expect(
      causes == [
        "the layer root[0] is new (hero.yaml:5)", "root[3].bounds.size.height is 9, was 7 (hero.yaml:8)",
        "root[3].position.y is 4.5, was 3.5 (hero.yaml:8)",
      ])
  }

  @Test func theRootOfAChangeComesFirst() throws {
    func layers(_ text: String, _ opacity: Double) -> [String] {
      ["{id: a, sublayers: [{id: b, type: label, text: \(text), position: [30, 15]}], opacity: \(opacity)}"]
    }
    try scene(layers: layers("one", 1))
    test("--record", "all")
    try scene(layers: layers("three", 0.5))
    #expect(
      causes.prefix(2) == ["a.opacity is 0.5, was 1 (hero.yaml:5)", #"b.text is "three", was "one" (hero.yaml:5)"#])
  }

  @Test func anotherOrderOrParentIsACause() throws {
    let (a, b) = (
      "id: a, frame: [0, 0, 9, 9], backgroundColor: red", "id: b, frame: [4, 4, 9, 9], backgroundColor: blue"
    )
    try scene(layers: ["{\(a)}", "{\(b)}"])
    test("--record", "all")
    try scene(layers: ["{\(b)}", "{\(a)}"])
    #expect(causes == ["the layer a is above b, was below it (hero.yaml:6)"])
    try scene(layers: ["{\(b), sublayers: [{\(a)}]}"])
    #expect(causes == ["the layer a is in b, was in root (hero.yaml:5)"])
  }

  @Test func anotherVersionIsNamedBesideTheCause() throws {
    try scene()
    test("--record", "all")
    try scene(top: "background: red")
    #expect(test().status == 1 && !test().messages.contains("drew the golden"))
    try downgrade("Goldens/hero.golden")
    #expect(test().messages.contains("Flipbook 0.1.0 drew the golden, and this is \(flipbookVersion)"))
    #expect(causes.count == 1 && causes[0].contains("look at the background"))
  }
}
