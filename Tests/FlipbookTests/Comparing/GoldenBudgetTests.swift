import FlipbookGoldens

@MainActor struct GoldenBudgetTests {
  private let project: Project

  init() throws { project = try Project() }

  /// A wheel that turns, so that each of its 20 frames takes some kilobytes.
  private func write(top: String = "goldenSize: 40kB", steps: String = "") throws {
    try project.write(
      "a.yaml",
      """
      size: [64, 64]
      fps: 10
      duration: 2
      background: black
      layers:
        - {id: wheel, type: gradient, gradientType: conic, startPoint: [0.5, 0.5], colors: [red, teal, gold, red],
           frame: [8, 8, 48, 48], animations: [{keyPath: transform.rotation, to: 6, duration: 2}]}
        - {id: dot, frame: [0, 63, 1, 1], backgroundColor: black}
      timeline: [\(steps)]
      \(top)
      """)
  }

  /// Steps that change one pixel by one level, in one frame.
  private func blip(inFrame frame: Int) -> String {
    [(frame, "'#010000'"), (frame + 1, "black")].map { frame, color in
      "{at: \(max(Double(frame) / 10 - 0.05, 0)), withoutAnimation: {set: {dot.backgroundColor: \(color)}}}"
    }.joined(separator: ", ")
  }

  private func size() throws -> Int { try project.scratch.contents(of: "Goldens").values.reduce(0) { $0 + $1.count } }

  @Test(arguments: [40_000, 12_000, 3000]) func aGoldenKeepsWithinItsSizeAndStillPlays(bytes: Int) throws {
    try write(top: "")
    project.test("--record", "all").expect(0, "Recorded 1 golden, ")
    try #require(try size() > 40_000)
    project.test("--record", "all", "--golden-size", "\(bytes / 1000)kB").expect(0, " pictures")
    #expect(try size() <= bytes)
    let played = try Decoded.byPillow(project.scratch["Goldens/a.png"])
    #expect(played.frames.count >= 3 && played.delays.reduce(0, +) == 2000)
    project.test().expect(0, "20 frames (exact)")
  }

  @Test(arguments: ["40kB", "6kB"]) func onePixelInAnyOneFrameFailsWithItsCause(size: String) throws {
    try write(top: "goldenSize: \(size)")
    project.test("--record", "all").expect(0, " pictures")
    for frame in 0..<20 {
      try write(steps: blip(inFrame: frame))
      project.test().expect(1, "first at frame \(frame) ", "1 of 20 frames", "dot.backgroundColor is #010000")
    }
  }

  @Test func aToleranceNeedsEveryPicture() throws {
    try write(top: "goldenSize: 12kB")
    project.test("--record", "all")
    try write(steps: blip(inFrame: 1))
    project.test("--max-delta", "1").expect(1, "need a picture of frame 1", "record the golden again")
    try write()
    project.test("--record", "all", "--max-delta", "1").expect(0, "every picture")
    try write(steps: blip(inFrame: 1))
    project.test("--max-delta", "1").expect(0)
  }

  @Test func valuesThatDoNotFitNeverGiveAWrongCause() throws {
    func write(_ color: String) throws {
      let dot =
        "{frame: [$index, 1, 1, 1], backgroundColor: red, animations: [{keyPath: position.y, to: $index, duration: 2}]}"
      let layers = "{each: {of: 60, layer: \(dot)}}, {id: last, frame: [0, 60, 4, 4], backgroundColor: \(color)}"
      try project.write("a.yaml", "{size: [64, 64], fps: 30, duration: 2, goldenSize: 8kB, layers: [\(layers)]}")
    }
    try write("blue")
    project.test("--record", "all").expect(0)
    #expect(try size() <= 8000)
    try write("navy")
    let causes = project.test().messages.split(separator: "\n").filter { $0.contains("cause: ") }
    #expect(causes.count == 1 && causes[0].contains("last.backgroundColor is #000080, was #0000ff"), "\(causes)")
  }

  @Test func aSizeWithNoRoomForTheChecksumsIsRefused() throws {
    try write(top: "goldenSize: 100")
    project.test("--record", "all").expect(2, "give it a larger size")
    #expect(!Files.exists(project.scratch["Goldens/a.png"]))
  }

  @Test func recordingGivesTheSameFilesOnAnyNumberOfThreads() throws {
    try write()
    project.test("--record", "all", "--threads", "1")
    let first = try project.scratch.contents(of: "Goldens")
    project.test("--record", "all", "--threads", "4")
    #expect(try project.scratch.contents(of: "Goldens") == first)
  }

  @Test func aReportHasThePicturesOfFailingFramesFirst() throws {
    try write(top: "")
    project.test("--record", "all")
    let failing = [2, 4, 6, 9, 11, 14, 17]
    try write(top: "", steps: failing.map(blip).joined(separator: ", "))
    var check = GoldenCheck(name: "a", path: project.scratch["Goldens/a.png"])
    // Room for about half of the frames.
    check.reportRoom = try size()
    let verdict = check.run(try Stage(contentsOf: project.scratch["Scenes/a.yaml"]), options: RenderOptions())
    let shown = try #require(verdict.difference).pictures.map(\.index)
    #expect(Set(shown).isSuperset(of: failing) && shown.count < 20, "\(shown)")
  }
}
