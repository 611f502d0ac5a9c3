import FlipbookGoldens

@MainActor struct ReportTests {
  @Test func itListsFailuresOpensOnTheWorstFrameAndStaysSmall() throws {
    let scratch = try Scratch()
    func test(reach: Int, _ more: String...) throws -> Tool {
      let move = "{type: keyframe, keyPath: position.x, values: [40, \(reach), 40], keyTimes: [0, 0.7, 1], duration: 1}"
      let wheel = "type: gradient, gradientType: conic, startPoint: [0.5, 0.5], colors: [red, teal, gold, red]"
      let layers =
        "{\(wheel), frame: [0, 0, 320, 160]}, {id: box, frame: [0, 40, 80, 80], backgroundColor: white, animations: [\(move)]}"
      try scratch.write("Scenes/a.yaml", "{size: [320, 160], fps: 30, duration: 1, layers: [\(layers)]}")
      try scratch.write("Scenes/b.yaml", "size: [4, 4]")
      return Tool.run(["test", scratch["Scenes"], "--goldens", scratch["Goldens"]] + more)
    }
    _ = try test(reach: 100, "--record", "all")
    #expect(try test(reach: 170, "--report", scratch["report"]).status == 1)
    #expect(try scratch.read("report/index.html").count < 1_300_000)

    let page = try Browser(opening: "file://" + scratch["report/index.html"])
    try #require(try page.eventually("document.querySelector('.actual img').naturalWidth == 320"))
    #expect(try page.evaluate("document.querySelector('nav ol').textContent") == "a29 of 30 frames differ")
    #expect(try page.evaluate("document.querySelector('.status').textContent").hasPrefix("Frame 21 at 0.700 s"))
    let labels = try page.evaluate("[...document.querySelectorAll('.plots text')].map(text => text.textContent)")
    #expect(labels.hasPrefix("50,100,150,0 s,0.2 s"), "\(labels)")
    let look =
      "(image => [image.width % 320 == 0, getComputedStyle(image).imageRendering])(document.querySelector('.actual img'))"
    #expect(try page.eventually("\(look) == 'false,auto'"))
    try page.evaluate("(zoom => (zoom.value = 4, zoom.onchange()))(document.querySelector('.zoom'))")
    #expect(try page.evaluate(look) == "true,pixelated")
  }

  @Test func oneRunsProcessesShareAPageAndTheNextRunStartsAfresh() throws {
    let scratch = try Scratch()
    func fail(_ name: String, inRun run: String) throws -> String {
      let verdict = Verdict(name: name, path: "x.png", tolerance: Tolerance(), outcome: .missing)
      _ = try SharedReport(folder: scratch.path, run: run).add(verdict) { "\($0)" }
      return try scratch.text("index.html")
    }
    let ended = "1-gone"
    _ = try fail("XCTests/first", inRun: ended)
    #expect(try ["XCTests/first", "Others/second"].allSatisfy(fail("Others/second", inRun: ended).contains))
    #expect(try !fail("Others/second", inRun: "2-gone").contains("XCTests/first"))
    #expect(try scratch.names(in: ".results") == ["2-gone"])
  }
}
