@MainActor struct DocsAssetsTests {
  private let scene = crossingScene(fps: 4, background: "{light: white, dark: '#102030'}")

  @Test func writesEveryVariantUnderDocCsNames() throws {
    let scratch = try Scratch()
    let run = Tool.run("docs", try scratch.write("ball.yaml", scene), "-o", scratch["out"])
    let marks = ["", "@2x", "~dark", "~dark@2x"]
    #expect(try Set(scratch.names(in: "out")) == Set(marks.flatMap { ["ball\($0).gif", "ball-poster\($0).png"] }))
    let dark = try Decoded.byPillow(scratch["out/ball~dark@2x.gif"])
    #expect(dark.width == 122 && dark[0, 0, 0] == [0x10, 0x20, 0x30, 255])
    #expect(
      try UIImage(reading: scratch["out/ball-poster.png"]).cgImage?.rgba == Stage.yaml(scene).picture(at: 0.75).rgba)
    #expect(run.output.contains("![ball](ball.gif)") && run.output.contains("/out/ball~dark@2x.gif\">"))
    // GitHub strips an image's srcset.
    #expect(run.output.contains("/out/ball@2x.gif\" width=") && !run.output.contains(/<img[^>]*srcset/))
    #expect(run.messages.split(separator: "\n").count { $0.hasSuffix(" bytes") || $0.hasSuffix(" kB") } == 8)
  }

  @Test(arguments: ["gif", "apng", "webp", "mp4"]) func checkFindsWhatIsStaleAndWritesNothing(format: String) throws {
    let scratch = try Scratch()
    try scratch.write("scenes/ball.yaml", scene)
    let command = ["docs", scratch["scenes"], "-o", scratch["out"], "--format", format]
    #expect(Tool.run(command + ["--check"]).status == 1 && !Files.exists(scratch["out"]))
    #expect(Tool.run(command).status == 0 && Tool.run(command + ["--check"]).status == 0)
    func contents() throws -> [[UInt8]] { try scratch.names(in: "out").map { try scratch.read("out/" + $0) } }
    let before = try contents()
    try scratch.write("scenes/ball.yaml", scene.replacing("#102030", with: "#502030"))
    let run = Tool.run(command + ["--check"])
    let stale = run.messages.split(separator: "\n").filter { $0.hasSuffix(": stale") }
    #expect(run.status == 1 && stale.count == 4 && stale.allSatisfy { $0.contains("~dark") })
    #expect(try contents() == before)
  }

  @Test func aPosterThatIsOnlyPackedDifferentlyIsFresh() throws {
    let scratch = try Scratch()
    let assets = DocsAssets(name: "a") {
      Stage(size: CGSize(width: 9, height: 9), scale: $1, background: .label, appearance: $0)
    }
    try assets.write(to: scratch.path)
    try Stage(9, 9, background: .black).render(to: scratch["a-poster.png"], options: .still(at: 0))
    #expect(try assets.staleFiles(in: scratch.path).isEmpty)
    try scratch.write("a-poster.png", "damaged")
    #expect(try assets.staleFiles(in: scratch.path).map(\.path) == [scratch["a-poster.png"]])
  }

  @Test(arguments: ["gif", "apng", "mp4"]) func docCAcceptsACatalogThatUsesTheSnippet(format: String) throws {
    let scratch = try Scratch()
    let run = Tool.run(
      "docs", try scratch.write("ball.yaml", scene), "-o", scratch["Guide.docc/Resources"], "--format", format)
    let snippet = run.output.split(separator: "\n")[1]
    try scratch.write(
      "Guide.docc/Guide.md", "# Guide\n\n@Metadata {\n  @TechnologyRoot\n}\n\nA ball.\n\n## Overview\n\n\(snippet)\n")
    let docc = try Tool.spawn([
      "docc", "convert", scratch["Guide.docc"], "--warnings-as-errors", "-o", scratch["archive"],
    ])
    #expect(docc.status == 0, "\(docc.messages)")
    let page = try scratch.text("archive/data/documentation/guide.json")
    // DocC has only one scale of a video.
    let names = format == "mp4" ? ["ball~dark.mp4", "ball-poster~dark@2x.png"] : ["ball~dark@2x.", "ball@2x."]
    #expect(names.allSatisfy { page.contains($0) })
  }

  @Test func aLoopsPosterShowsItsMiddle() throws {
    let scratch = try Scratch()
    let blink = "{keyPath: backgroundColor, to: blue, duration: 0.5, autoreverses: true}"
    let scene = "{size: [4, 4], fps: 2, layers: [{frame: [0, 0, 4, 4], backgroundColor: red, animations: [\(blink)]}]}"
    Tool.run("docs", try scratch.write("a.yaml", scene), "-o", scratch.path)
    #expect(try UIImage(reading: scratch["a-poster.png"]).cgImage?[1, 1] == [0, 0, 255, 255])
  }

  @Test func wordsStayWordsInSnippets() throws {
    let assets = DocsAssets(name: "a \"b\"") { Stage(size: CGSize(width: 9, height: 9), scale: $1, appearance: $0) }
    let html = try assets.htmlSnippet(alt: "\"><b>", folder: "x,y")
    #expect(html.contains("src=\"x%2Cy/a%20%22b%22@2x.gif\"") && !html.contains("<b>"))
    #expect(assets.docCSnippet(alt: "[x]") == #"![\[x\]](<a "b".gif>)"#)
  }

  @Test func mistakesStopItBeforeItWrites() throws {
    let scratch = try Scratch()
    let good = try scratch.write("ball.yaml", scene)
    for (name, text, message) in [
      ("other/ball.yaml", scene, "would both make"), ("bad.yaml", "size: 3", "bad.yaml:1:7"),
    ] {
      let run = Tool.run("docs", good, try scratch.write(name, text), "-o", scratch["out"])
      #expect(run.status == 2 && run.messages.contains(message) && !Files.exists(scratch["out"]), "\(run.messages)")
    }
    #expect(throws: FlipbookError.self) { try DocsAssets(name: "a") { _, _ in Stage(9, 9) }.write(to: scratch["out"]) }
  }
}
