/// A file that the user did not name is replaced only if Flipbook wrote it, and one that a scene reads never is.
@MainActor struct ReplacementTests {
  private let scratch: Scratch

  init() throws {
    scratch = try Scratch()
    try scratch.write("a.yaml", crossingScene(fps: 2))
  }

  private func writeUsersPicture(_ name: String) throws { try scratch.write(name, pixels: [[[1, 2, 3, 255]]]) }

  /// Runs the command in the scratch folder.
  @discardableResult private func run(_ words: String) throws -> Tool {
    try Tool.spawn(["-C", scratch.path, Tool.path] + words.split(separator: " ").map(String.init))
  }

  private func expectRefusal(of words: String, naming file: String, sourceLocation: SourceLocation = #_sourceLocation)
    throws
  {
    let before = try scratch.contents()
    try run(words).expect(2, file, "left alone", sourceLocation: sourceLocation)
    #expect(try scratch.contents() == before, sourceLocation: sourceLocation)
  }

  @Test func theUsersFilesStayAmongFrames() throws {
    let own = ["frame-1.png", "frame-2024.png"]
    for name in own { try writeUsersPicture("out/" + name) }
    try run("render a.yaml -o out --fps 4").expect(0)
    try run("render a.yaml -o out").expect(0)
    #expect(try scratch.names(in: "out") == ["frame-0000.png", "frame-0001.png"] + own)
  }

  @Test(arguments: [
    ("render a.yaml -o out", "out/frame-0001.png"), ("render a.yaml --at 0", "a.png"),
    ("filmstrip a.yaml", "a-filmstrip.png"), ("docs a.yaml -o out", "out/a-poster@2x.png"),
    ("preview a.yaml -o . --once", "state.js"), ("preview a.yaml -o . --once", "index.html"),
    ("test a.yaml --record all", "Goldens/a.png"), ("test a.yaml --record missing", "Goldens/a.golden"),
    ("test a.yaml --record all --junit pom.xml", "pom.xml"), ("test a.yaml --report docs", "docs/index.html"),
    ("test a.yaml --record all --report docs", "docs/a/actual.png"),
  ])
  func aFileOfTheUsersIsRefusedBeforeAnythingIsWritten(command: String, file: String) throws {
    if file.hasSuffix(".png") { try writeUsersPicture(file) } else { try scratch.write(file, "<?xml version='1.0'?>") }
    try expectRefusal(of: command, naming: file)
    try Files.remove(scratch[file])
    for _ in 0..<2 { #expect(try run(command).status < 2) }
  }

  @Test(arguments: ["gif", "apng", "webp", "mp4"]) func eachKindOfAnimationIsKnownAgain(format: String) throws {
    for _ in 0..<2 { try run("docs a.yaml -o out --variants 1x,animation --format \(format)").expect(0) }
  }

  @Test func aFileThatIsNamedIsReplaced() throws {
    try writeUsersPicture("mine.png")
    try run("render a.yaml --at 0 -o mine.png").expect(0)
    #expect(try UIImage(reading: scratch["mine.png"]).size.width == 61)
  }

  @Test func theFileUnderTestIsNoPlaceForResults() throws {
    try scratch.write("icon.svg", Project.svg())
    try expectRefusal(of: "test icon.svg --record all --junit icon.svg", naming: "icon.svg")
  }

  @Test(arguments: ["docs S -o S --format apng", "test S --goldens S --record failed"], [false, true])
  func anImageThatAnotherSceneReadsIsSpared(command: String, isFlipbooks: Bool) throws {
    try scratch.write("S/logo.yaml", crossingScene(fps: 2))
    try scratch.write("S/page.yaml", "{size: [4, 4], layers: [{frame: [0, 0, 4, 4], contents: logo.png}]}")
    if isFlipbooks { try run("render a.yaml --at 0 -o S/logo.png") } else { try writeUsersPicture("S/logo.png") }
    try expectRefusal(of: command, naming: "logo.png")
  }

  @Test func aNamedImageThatANeighbourOrTheDarkSideReadsIsSpared() throws {
    for name in ["day.png", "night.png"] { try writeUsersPicture(name) }
    try scratch.write("b.yaml", "{size: [4, 4], layers: [{contents: {light: day.png, dark: night.png}}]}")
    for scene in ["a", "b"] { try expectRefusal(of: "render \(scene).yaml --at 0 -o night.png", naming: "night.png") }
  }
}
