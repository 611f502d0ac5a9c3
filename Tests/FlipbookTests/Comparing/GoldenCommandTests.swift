import FlipbookPNG

@MainActor struct GoldenCommandTests {
  private let scratch: Scratch

  init() throws { scratch = try Scratch() }

  private func scene(
    _ name: String = "a", top: String = "", layer: String = "", y: Double = 10, at: Double = 0.2, more: String = ""
  ) throws {
    try scratch.write(
      "Scenes/\(name).yaml",
      """
      {fps: 10, \(top.contains("size") ? "" : "size: [40, 30],") \(top)
       layers: [{id: card, bounds: [0, 0, 8, 8], position: [5, \(y)], backgroundColor: red, \(layer)}],
       timeline: [{at: \(at), transaction: {duration: 0.5, set: {card.position.x: 30}}}, \(more)]}
      """)
  }

  @discardableResult private func test(_ words: String..., only path: String = "Scenes") -> Tool {
    Tool.run(["test", scratch[path], "--goldens", scratch["Goldens"]] + words)
  }

  private func expectFailure(
    _ words: String..., status: Int32 = 1, sourceLocation: SourceLocation = #_sourceLocation
  ) {
    let run = test()
    #expect(
      run.status == status && words.allSatisfy(run.messages.contains), "\(run.messages)", sourceLocation: sourceLocation
    )
  }

  @Test func nothingIsRecordedUnlessAskedAndRecordingIsRepeatable() throws {
    try scene()
    expectFailure("--record missing")
    #expect(!Files.exists(scratch["Goldens"]) && test("--record", "missing").status == 0)
    let first = try ["a.png", "a.golden"].map { try scratch.read("Goldens/" + $0) }
    test("--record", "all", "--threads", "1")
    #expect(
      try ["a.png", "a.golden"].map { try scratch.read("Goldens/" + $0) } == first
        && test().messages.contains("8 frames (exact)"))
  }

  @Test func oneLevelInOnePixelOfOneFrameFailsUnlessAllowed() throws {
    try scene(top: "background: black,")
    test("--record", "all")
    let blip =
      "{at: 0.3, insert: {layer: {id: blip, frame: [0, 29, 1, 1], backgroundColor: '#010000'}}}, {at: 0.4, remove: blip}"
    try scene(top: "background: black,", more: blip)
    expectFailure("frame 3 (0.3 s): 1 pixel off by up to 1", "1 of 8 frames", "the layer blip is new", "limits: exact")
    #expect(
      test("--max-delta", "1").messages.contains("(max delta 1, max 0 pixels a frame)")
        && test("--max-pixels", "1").status == 0)
    try scene(top: "background: black, tolerance: {maxDelta: 1},", more: blip)
    #expect(test().status == 0 && test("--max-delta", "0").status == 1)
  }

  @Test func eachKindOfCauseIsTold() throws {
    try scene()
    test("--record", "all")
    try scene(y: 11.2)
    expectFailure("card.position.y is 11.2, was 10")
    try scene(layer: "opacity: 0.5")
    expectFailure("card.opacity is 0.5, was 1")
    try scene(at: 0.4)
    expectFailure("the same frames, 2 late")
    try scene(top: "size: [41, 30],")
    expectFailure("another size: 41×30, was 40×30")
    try scene(top: "hold: 0.2,")
    expectFailure("another length: 10 frames, was 8")
    try scene(top: "background: black,")
    expectFailure("by up to 255", "pixels changed while no value did")
    try scene(layer: "type: label, text: i")
    test("--record", "failed")
    try scene(layer: "type: label, text: i, font: DejaVu Sans")
    expectFailure("another font: DejaVu Sans, was Roboto")
  }

  @Test func failedRewritesOnlyWhatDiffersAndABrokenSceneStopsNoOther() throws {
    for name in ["a", "b"] { try scene(name) }
    test("--record", "missing")
    try scene("b", y: 12)
    #expect(test("--record", "missing").status == 1)
    try scratch.write("Scenes/0.yaml", "size: 4")
    let run = test("--record", "failed")
    #expect(
      run.status == 2 && run.messages.contains("a.yaml: 8 frames") && run.messages.contains("b.yaml: recorded")
        && run.messages.contains("2 passed, 1 failed"))
    #expect(try scratch.names(in: "Goldens") == ["a.golden", "a.png", "b.golden", "b.png"])
  }

  @Test func aDamagedGoldenIsNamedAndAStaleSidecarIsNotTrusted() throws {
    try scene("b", y: 20)
    try scene()
    test("--record", "all")
    let picture = try scratch.read("Goldens/a.png")
    try scratch.write("Goldens/a.png", bytes: scratch.read("Goldens/b.png"))
    expectFailure("first at frame 0")
    try scratch.write("Goldens/a.png", bytes: picture.dropLast(30))
    expectFailure("a.png", "corrupt", status: 2)
    try scratch.write("Goldens/a.png", "version https://git-lfs.github.com/spec/v1\n")
    expectFailure("Git LFS pointer", status: 2)
    #expect(try test("--record", "failed").status == 0 && scratch.read("Goldens/a.png") == picture)
    try scratch.write("Goldens/a.golden", scratch.text("Goldens/a.golden").replacing("\n", with: "\r\n"))
    try scene(y: 11)
    expectFailure("card.position.y is 11, was 10")
  }

  @Test func framesAndStillsFromElsewhereAreGoldensToo() throws {
    try scene()
    Tool.run("render", scratch["Scenes/a.yaml"], "-o", scratch["Goldens/a"])
    try scratch.write("Scenes/still.yaml", "{size: [1, 1], background: black}")
    try scratch.write("Goldens/still.png", pixels: [[[0, 0, 0, 255]]])
    #expect(test().status == 0 && !test().messages.contains("orphan"))
    try scratch.write("Goldens/still.png", pixels: [[[0, 0, 0, 0]]])
    expectFailure("1 pixel off by up to 255")
  }

  @Test func scenesOfOneNameKeepTheirGoldensHoweverTheyAreReached() throws {
    try scene("one/a")
    try scene("two/a", y: 20)
    for path in ["Scenes/one/a.yaml", "Scenes/two"] { test("--record", "all", only: path) }
    #expect(["Scenes", "Scenes/one", "Scenes/two/a.yaml"].allSatisfy { test(only: $0).status == 0 })
    #expect(try Files.files(below: scratch["Goldens"]) == ["a.golden", "a.png", "two/a.golden", "two/a.png"])
  }

  @Test func pruningTakesOnlyRecordedOrphansAfterAWholeRun() throws {
    for name in ["a", "gone", "part/b"] { try scene(name) }
    test("--record", "all")
    try Files.remove(scratch["Scenes/gone.yaml"])
    try scratch.write("Goldens/logo.png", pixels: [[[0, 0, 0, 0]]])
    for run in [
      test("--prune", only: "Scenes/part"), test("--prune", only: "Scenes/a.yaml"), test("--prune", "--shard", "1/2"),
    ] { #expect(run.status == 2) }
    #expect(
      test().messages.contains("gone.png has no scene") && Files.exists(scratch["Goldens/gone.png"])
        && test("--prune").status == 0)
    #expect(try scratch.names(in: "Goldens") == ["a.golden", "a.png", "logo.png", "part"])
    #expect(
      test("--shard", "2/2").messages.contains("1 passed") && test(only: "Goldens").messages.contains("no scenes"))
  }

  @Test func goldensFollowAFolderThatMoves() throws {
    for name in ["a", "b"] { try scene(name) }
    test("--record", "all")
    try Files.move(scratch["Scenes"], to: scratch["Moved"])
    test("--prune", only: "Moved").expect(0, "2 passed", "which is gone")
    test("--record", "missing", "--prune", only: "Moved").expect(0)
    #expect(try !test(only: "Moved").messages.contains("note") && scratch.names(in: "Goldens").count == 4)
  }

  @Test func aSceneThatMovesIsStillComparedAndOneThatIsRenamedKeepsItsGolden() throws {
    for name in ["a", "b"] { try scene(name) }
    test("--record", "all")
    try Files.move(scratch["Scenes/b.yaml"], to: scratch["Scenes/c.yaml"])
    #expect(test("--prune").status == 0 && Files.exists(scratch["Goldens/b.png"]))
    try Files.remove(scratch["Scenes/a.yaml"])
    try scene("deck/a", y: 12)
    test("--record", "missing").expect(1, "card.position.y is 12, was 10")
    #expect(try scratch.names(in: "Goldens") == ["a.golden", "a.png", "c.golden", "c.png"])
  }

  @Test func resultsNeverReplaceOtherFiles() throws {
    try scene()
    try scratch.write("site/index.html", "mine")
    try scratch.write("Scenes/flipbook.schema.json", "{}")
    #expect(test("--junit", scratch["Scenes/a.yaml"]).status == 2 && test("--report", scratch["site"]).status == 2)
    for _ in 0..<2 {
      #expect(test("--record", "all", "--junit", scratch["a.xml"], "--report", scratch["report"]).status == 0)
    }
    #expect(try scratch.text("site/index.html") == "mine")
  }

  @Test func theReportWorksInABrowserAndKeepsTextAsText() throws {
    let name = "<script>document.title='x'<\\script> \"q\" ]]>"
    let label = "type: label, text: '</script><b id=\"injected\">]]>'"
    try scene(name, layer: "type: label, text: a")
    test("--record", "all")
    try scene(name, layer: label, y: 14)
    test("--report", scratch["report"], "--junit", scratch["junit.xml"])
    #expect(try scratch.names(in: "report/" + name) == ["actual.png", "difference.png", "expected.png"])

    let drive = """
      <script>const slider = document.querySelector("input"); slider.value = 1; slider.oninput();
      document.querySelector("[value=blink]").click();</script>
      """
    try scratch.write("driven.html", scratch.text("report/index.html") + drive)
    let page = try Tool.spawn([
      "chromium", "--headless", "--no-sandbox", "--user-data-dir=" + scratch["profile"], "--dump-dom",
      "file://" + scratch["driven.html"],
    ]).output
    let shown = page.components(separatedBy: "<main>")[safe: 1].components(separatedBy: "</main>")[0]
    for part in [
      "<h2 class=\"\">&lt;script&gt;document.title", "&lt;b id=", "Frame 1 at 0.100 s", "class=\"pictures blink\"",
      "class=\"fails\"", "is 14, ",
    ] {
      #expect(shown.contains(part), "\(part)")
    }
    #expect(page.contains("<title>Flipbook report</title>") && !shown.contains("<b id"))
    #expect(!shown.contains("position.y <span"), "a value that stands still has no plot")

    let read =
      "import sys, xml.etree.ElementTree as E; c = E.parse(sys.argv[1]).find('.//testcase'); print(c.get('name'), c[0].text)"
    let xml = try Tool.spawn(["/usr/bin/python3", "-c", read, scratch["junit.xml"]]).output
    #expect(xml.hasPrefix(name) && xml.contains("]]>\", was \"a\""))
  }
}

extension [String] {
  fileprivate subscript(safe index: Int) -> String { indices.contains(index) ? self[index] : "" }
}
