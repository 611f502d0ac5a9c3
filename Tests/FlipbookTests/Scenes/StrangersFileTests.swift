/// A file from a stranger reads nothing of the user's, and commands nothing.
@MainActor struct StrangersFileTests {
  private let scratch: Scratch

  init() throws {
    scratch = try Scratch()
    try scratch.write("secret.txt", "vars: {password: swordfish}\nswordfish")
    try scratch.write("private.png", pixels: [[[1, 2, 3, 255]]])
  }

  @Test(arguments: [
    #""include": "../secret.txt""#, #""layers": [{"contents": "../private.png"}]"#,
    #""layers": [{"contents": "link.png"}]"#, #""include": "part.yaml""#,
    #""layers": [{"type": "label", "text": "a", "font": "../secret.ttf"}]"#,
  ])
  func aJSONSceneReadsOnlyInsideItsFolder(keys: String) throws {
    try scratch.write("in/part.yaml", "include: ../secret.txt")
    symlink("../private.png", scratch["in/link.png"])
    let run = Tool.run("check", try scratch.write("in/a.json", #"{"size": [4, 4], \#(keys)}"#))
    run.expect(2, "--root")
    #expect(!run.messages.contains("swordfish"))
  }

  @Test func aRootWidensWhatItMayRead() throws {
    let path = try scratch.write(
      "in/a.json", #"{"size": [4, 4], "layers": [{"frame": [0, 0, 4, 4], "contents": "../private.png"}]}"#)
    Tool.run("check", path, "--root", scratch.path).expect(0)
    #expect(try Stage(contentsOf: path, root: scratch.path).picture()[1, 1] == [1, 2, 3, 255])
    expectError("outside") { try Stage(contentsOf: path) }
  }

  @Test(arguments: ["explain", "inspect", "check", "docs"]) func escapesStayText(command: String) throws {
    let scene = try scratch.write(
      "a.yaml",
      #"""
      size: [8, 8]
      alt: "\e]0;title\a"
      layers: [{id: "t\e[2J", type: label, text: "\x9b1m"}]
      timeline: [{at: 0.1, set: {"t\e[2J.text": "\e[31mred"}}]
      """#)
    let more = ["inspect": ["--at", "1", "t\u{1B}[2J.text"], "docs": ["-o", scratch["out"]]][command] ?? []
    let run = try Tool.spawn([Tool.path, command, scene] + more)
    let controls = (run.output + run.messages).unicodeScalars.filter { $0.properties.generalCategory == .control }
    #expect(run.status == 0 && controls.allSatisfy { $0 == "\n" }, "\((run.output + run.messages).debugDescription)")
  }
}
