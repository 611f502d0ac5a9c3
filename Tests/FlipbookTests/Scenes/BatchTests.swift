import FlipbookPNG

/// `render` of many files, and the options that resize, retime and recolour.
@MainActor struct BatchTests {
  private let project: Project
  private var scratch: Scratch { project.scratch }

  /// A square goes from x = 0 to 100 in a second.
  private let slide = """
    size: [110, 10]
    fps: 10
    layers: [{id: a, frame: [0, 0, 10, 10], backgroundColor: red}]
    timeline: [{tween: {duration: 1, curve: linear, set: {a.position.x: 105}}}]
    """

  init() throws { project = try Project() }

  private func render(_ words: String...) -> Tool {
    Tool.run(["render", scratch["Scenes"], "-o", scratch["out"]] + words)
  }

  private func picture(_ name: String) throws -> CGImage { try #require(UIImage(reading: scratch[name]).cgImage) }

  /// The square's left edge in each frame.
  private func edges() throws -> [Int?] {
    try scratch.names(in: "out/a").sorted().map { name in
      let frame = try picture("out/a/" + name)
      return (0..<frame.width).first { frame[$0, 5][3] > 0 }
    }
  }

  @Test func subfoldersAreKeptAndABadFileStopsNothing() throws {
    try project.write("a.svg", "<svg")
    try project.write("b.svg", Project.svg())
    try project.write("deep/c.json", Project.lottie())
    render("--format", "png", "--width", "24").expect(2, "a.svg:1", "Rendered 2 files", "1 failed")
    #expect(try Files.files(below: scratch["out"]) == ["b.png", "deep/c.png"])
    #expect(try picture("out/deep/c.png").width == 24)
  }

  @Test func noOutputReplacesAnotherOrAFileOfTheUsers() throws {
    try project.write("a.svg", Project.svg())
    try project.write("a.yaml", slide)
    try project.write("b.svg", Project.svg())
    try scratch.write("out/b.png", "mine")
    render("--format", "png").expect(2, "has made", "2 failed")
    #expect(try scratch.text("out/b.png") == "mine")
  }

  @Test func speedAndTrimmingPickTheMoments() throws {
    try project.write("a.yaml", slide)
    render("--speed", "2.5").expect(0)
    #expect(try edges() == [0, 25, 50, 75, 100])
    render("--from", "0.2", "--to", "0.6", "--speed", "2").expect(0)
    #expect(try edges() == [20, 40])
    render("--from", "0.8").expect(0)
    #expect(try edges() == [80, 90, 100])
    render("--from", "3").expect(2, "ends at 1 s")
  }

  @Test func aSheetHasEachFrameWhereItsIndexSays() throws {
    try project.write("a.yaml", slide)
    render("--format", "sheet", "--fps", "4").expect(0)
    let sheet = try picture("out/a.png")
    let index = try JSONSerialization.jsonObject(with: Data(scratch.read("out/a.json"))) as? [String: Any]
    let cells = try #require(index?["frames"] as? [[String: Any]]).compactMap { $0["frame"] as? [String: Int] }
    let edges = cells.map { cell in (0..<110).first { sheet[(cell["x"] ?? 0) + $0, (cell["y"] ?? 0) + 5][3] > 0 } }
    #expect(edges == [0, 25, 50, 75, 100])
    Tool.run("check", scratch.path).expect(0)
  }

  @Test func aSheetsIndexSparesTheLottieFileOfItsName() throws {
    let path = try project.write("a.json", Project.lottie())
    Tool.run("render", path, "--format", "sheet", "-o", scratch["Scenes"]).expect(2)
    #expect(try scratch.text("Scenes/a.json") == Project.lottie())
  }

  @Test func recolouringReachesScenesAndBothKindsOfFile() throws {
    try project.write("a.yaml", slide)
    try project.write("b.svg", Project.svg())
    try project.write("c.json", Project.lottie())
    render("--format", "png", "--at", "0", "--recolor", "red=#0000ff", "--recolor", "teal=red").expect(
      0, "finds no #008080")
    for name in ["a", "b", "c"] { #expect(try picture("out/\(name).png")[1, 1] == [0, 0, 255, 255]) }
  }

  @Test func anAnimatedColourBlendsBetweenTheNewOnes() throws {
    let animation = #"<animate attributeName="fill" values="red;blue" dur="1s"/>"#
    try project.write(
      "a.svg",
      #"<svg xmlns="http://www.w3.org/2000/svg" width="4" height="4"><rect width="4" height="4">\#(animation)</rect></svg>"#
    )
    render("--format", "png", "--at", "0.25", "--recolor", "red=blue", "--recolor", "blue=lime").expect(0)
    expectPixel(try picture("out/a.png")[1, 1], [0, 64, 191, 255])
  }

  @Test func docsTakeASizeAndALoopCount() throws {
    let path = try project.write("a.yaml", slide)
    let made = Tool.run(
      "docs", path, "-o", scratch["out"], "--format", "apng", "--width", "55", "--loop", "3", "--from", "0.5")
    #expect(made.output.contains(#"width="55""#))
    let file = try APNGReader(scratch.read("out/a@2x.png"))
    #expect(file.width == 110 && file.plays == 3 && file.delays.count == 6)
  }
}
