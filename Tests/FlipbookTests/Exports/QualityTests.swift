/// `--quality`, `--max-size`, and which variants `docs` writes.
@MainActor struct QualityTests {
  private let scratch: Scratch
  private let path: String

  init() throws {
    scratch = try Scratch()
    let wheel = "type: gradient, gradientType: conic, startPoint: [0.5, 0.5], colors: [red, gold, teal, navy, red]"
    path = try scratch.write(
      "a.yaml",
      """
      size: [96, 80]
      fps: 20
      duration: 1
      background: white
      layers: [{\(wheel), frame: [16, 8, 64, 64], cornerRadius: 32, animations: [{keyPath: transform.rotation, to: 2, duration: 1}]}]
      """)
  }

  @discardableResult private func render(_ name: String, _ more: String...) -> Tool {
    Tool.run(["render", path, "-o", scratch[name]] + more)
  }

  @Test(arguments: ["gif", "webp"]) func aLowerQualityIsSmallerAndStaysNear(suffix: String) throws {
    let exact = try Stage(contentsOf: path).rawFrames(20)
    var sizes: [Int] = []
    for quality in ["100", "70", "30"] {
      try #require(render("q." + suffix, "--quality", quality).status == 0)
      sizes.append(try scratch.read("q." + suffix).count)
      let frames = try Decoded.byPillow(scratch["q." + suffix]).timeline(fps: 20)
      try #require(frames.count == 20)
      for (shown, wanted) in zip(frames, exact) {
        #expect(zip(shown, wanted).reduce(0) { $0 + abs(Int($1.0) - Int($1.1)) } < 5 * shown.count)
      }
    }
    #expect(sizes[1] < sizes[0] * 9 / 10 && sizes[2] < sizes[1], "\(sizes)")
  }

  @Test(arguments: ["gif", "webp"]) func lossLeavesClearPixelsClear(suffix: String) throws {
    render("c." + suffix, "--quality", "20", "--background", "clear")
    let decoded = try Decoded.byPillow(scratch["c." + suffix])
    #expect(decoded.frames.indices.allSatisfy { decoded[$0, 18, 10][3] == 0 && decoded[$0, 40, 40][3] == 255 })
  }

  @Test(arguments: ["gif", "webp", "apng"]) func aSizeLimitGivesAFileThatFitsOrNone(suffix: String) throws {
    render("whole." + suffix)
    let whole = try scratch.read("whole." + suffix)
    #expect(render("same." + suffix, "--max-size", "1MB").status == 0)
    #expect(try scratch.read("same." + suffix) == whole)
    let run = render("less." + suffix, "--max-size", "\(whole.count * 2 / 3)")
    #expect(try scratch.read("less." + suffix).count <= whole.count * 2 / 3 && run.messages.contains("to fit in"))
    expectClose(try Decoded.byPillow(scratch["less." + suffix]).delays.reduce(0, +), 1000)
    let refusal = render("none." + suffix, "--max-size", "0.1kB")
    #expect(
      refusal.status == 2 && refusal.messages.contains("the least that was reached is")
        && !Files.exists(scratch["none." + suffix]))
  }

  @Test func whatCannotLoseRefuses() {
    for (name, option, value) in [
      ("a.apng", "--quality", "50"), ("frames", "--quality", "50"), ("frames", "--max-size", "1MB"),
      ("a.gif", "--quality", "0"), ("a.gif", "--max-size", "big"),
    ] {
      #expect(render(name, option, value).status == 2 && !Files.exists(scratch[name]))
    }
  }

  @Test func equalDarkFilesAreLeftOutUnlessAskedFor() throws {
    func docs(into folder: String, _ more: String...) throws -> Tool {
      let scene = try scratch.write("ball.yaml", crossingScene(fps: 2, extra: "alt: A ball rolls"))
      return Tool.run(["docs", scene, "-o", scratch[folder]] + more)
    }
    _ = try docs(into: "all", "--variants", "all")
    #expect(
      try scratch.names(in: "all").count == 8 && scratch.read("all/ball~dark.gif") == scratch.read("all/ball.gif"))
    let snippets = try docs(into: "usual").output
    #expect(
      try scratch.names(in: "usual").count == 4 && !snippets.contains("~dark") && snippets.contains("![A ball rolls]"))
    #expect(try docs(into: "usual", "--check").status == 0 && docs(into: "all", "--check").status == 0)
    // A file that is there is kept up to date.
    try scratch.write("all/ball~dark.gif", "damaged")
    #expect(try docs(into: "all", "--check").status == 1)
    _ = try docs(into: "asked", "--variants", "dark,2x,animation")
    #expect(try scratch.names(in: "asked") == ["ball~dark@2x.gif"])
  }

  @Test func anEqualVariantIsNotRenderedAgain() throws {
    var darkStages = 0
    try DocsAssets(name: "a") { appearance, scale in
      if appearance == .dark { darkStages += 1 }
      return Stage(size: CGSize(width: 9, height: 9), scale: scale, background: .white, appearance: appearance)
    }.write(to: scratch["out"])
    // The one is for the comparison.
    #expect(try darkStages == 1 && scratch.names(in: "out").count == 8)
  }
}
