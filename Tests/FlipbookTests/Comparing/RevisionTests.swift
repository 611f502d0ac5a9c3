/// `flipbook test --against`.
@MainActor struct RevisionTests {
  private let project: Project

  init() throws {
    project = try Project()
    try project.write("a.yaml", Project.scene(color: "$tint", top: "include: theme.yaml"))
    try project.write("theme.yaml", "vars: {tint: {light: red, dark: blue}}")
    try project.write("b.json", Project.lottie())
    try git("init", "--quiet")
    try commit()
  }

  private func commit() throws {
    try git("add", ".")
    try git("-c", "user.name=Tests", "-c", "user.email=tests@example.com", "commit", "--quiet", "-m", "Work")
  }

  private func git(_ words: String...) throws {
    try #require(try Tool.spawn(["git", "-C", project.scratch.path] + words).status == 0)
  }

  private func test() -> Tool { project.test("--against", "HEAD") }

  @Test func whatHasNotChangedPassesWithNoGolden() throws {
    try project.write("b.json", Project.lottie() + "\n")
    test().expect(0, "2 passed")
    #expect(try project.scratch.names() == [".git", "Scenes"])
  }

  @Test func aChangeInAnIncludedFileShowsInFullAndLeavesTheRepositoryAlone() throws {
    try project.write("theme.yaml", "vars: {tint: {light: red, dark: navy}}")
    let index = try project.scratch.read(".git/index")
    project.test("--against", "HEAD", "--report", project.scratch["report"])
      .expect(1, "a.yaml (dark)", "box.backgroundColor is #000080, was #0000ff", "compared with: HEAD")
    let pictures = try ["expected", "actual"].map { try UIImage(reading: project.scratch["report/a~dark/\($0).png"]) }
    #expect(pictures.map { $0.cgImage?[5, 5] } == [[0, 0, 255, 255], [0, 0, 128, 255]])
    #expect(try project.scratch.read(".git/index") == index)
  }

  @Test func aFileThatIsNewOrGoneFails() throws {
    try project.write("c.svg", Project.svg())
    test().expect(1, "it is new since HEAD", "2 passed, 1 failed")
    try ["c.svg", "b.json"].forEach(project.remove)
    test().expect(1, "it is gone since HEAD", "1 passed, 1 failed")
  }

  @Test func aFileThatIsRenamedIsComparedWithWhatItWas() throws {
    try project.move("b.json", to: "deck/c.json")
    test().expect(0, "compared with HEAD:Scenes/b.json")
    try project.write("deck/c.json", Project.lottie(color: "#00ff00"))
    test().expect(1, "first at frame 0")
  }

  @Test func theWorkingTreeIsNeverComparedWithItself() throws {
    let theme = project.scratch["Scenes/theme.yaml"]
    try project.write("a.yaml", Project.scene(color: "$tint", top: "include: \(theme)"))
    for color in ["red", "blue"] { try project.scratch.write(color + ".svg", Project.svg(color: color)) }
    symlink("../red.svg", project.scratch["Scenes/c.svg"])
    try commit()
    test().expect(0, "3 passed")
    try project.write("theme.yaml", "vars: {tint: gold}")
    try project.remove("c.svg")
    symlink("../blue.svg", project.scratch["Scenes/c.svg"])
    test().expect(1, "by an absolute path", "fillColor is #0000ff, was #ff0000", "1 passed")
  }

  @Test func aMistakeIsNamed() throws {
    project.test("--against", "nowhere").expect(2, "git knows no revision 'nowhere'")
    project.test("--against", "HEAD", "--record", "all").expect(2, "--record")
    Files.discardFolder(project.scratch[".git"])
    test().expect(2, "needs a git repository")
  }
}
