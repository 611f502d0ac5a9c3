@MainActor struct CommandTests {
  private let scratch: Scratch
  private let scene: String

  init() throws {
    scratch = try Scratch()
    scene = try scratch.write(
      "box.yaml",
      "size: [20, 40]\nlayers: [{id: box, frame: [0, 0, 9, 9], backgroundColor: blue}]\ntimeline: [{set: {box.position.x: 14.5}}]"
    )
  }

  @Test(arguments: [
    ("", 1), ("fps: 25, duration: 0.28", 7), ("hold: 1, fps: 10", 11), ("fps: 29.97, duration: 1", 30),
    ("fps: 2, timeline: [{at: 1.1, insert: {layer: {}}}]", 4),
  ])
  func frameCounts(keys: String, count: Int) throws {
    let scene = try scratch.write("a.yaml", "{size: [4, 4], \(keys)}")
    #expect(Tool.run("render", scene, "-o", scratch["tool"]).messages.contains(count.counting("frame")))
    #expect(
      try Stage(contentsOf: scene).render(to: scratch["swift"]).frames == count
        && scratch.names(in: "tool") == scratch.names(in: "swift"))
  }

  @Test func aWholeRenderRemovesOnlyLeftoverFrames() throws {
    let kept = ["frame-0099.png.txt", "frame-3.png", "frame-final.png", "notes.txt"]
    for name in kept + [".frame-0098.png.flipbook-partial"] { try scratch.write("out/" + name, "old") }
    Tool.run("render", scene, "-o", scratch["out/frame-0099.png"], "--at", "0")
    Tool.run("render", scene, "-o", scratch["out"], "--frames", "2..3")
    #expect(try scratch.names(in: "out").count == 8)
    Tool.run("render", scene, "-o", scratch["out"])
    #expect(try scratch.names(in: "out") == (0...15).map { String(format: "frame-%04d.png", $0) } + kept)
  }

  @Test func namesWidenPastTenThousandFramesEvenWhenTheCountWasNotKnown() throws {
    let stage = Stage(1, 1)
    (stage.fps, stage.hold) = (100, 100)
    try stage.render(to: scratch["out"])
    let names = try scratch.names(in: "out")
    #expect(names.count == 10_001 && names.first == "frame-00000.png" && names.last == "frame-10000.png")
  }

  @Test func shardsAndEveryRouteGiveTheFilesOfOneRun() throws {
    Tool.run("render", scene, "-o", scratch["whole"])
    for (shard, route) in [("1/3", "--no-reuse"), ("2/3", "--simd=baseline"), ("3/3", "--threads=3")] {
      Tool.run("render", scene, "-o", scratch["parts"], "--shard", shard, route)
    }
    #expect(
      try scratch.names(in: "parts").map { try scratch.read("parts/" + $0) }
        == scratch.names(in: "whole").map { try scratch.read("whole/" + $0) })
  }

  @Test func rawFramesAreStraightRGBA() throws {
    try Tool.spawn([
      "sh", "-c", "\"$0\" render \"$1\" --at 0 --scale 0.5 --background '#ff000080' -o - > \"$2\"", Tool.path, scene,
      scratch["raw"],
    ])
    #expect(try scratch.read("raw").count == 4 * 10 * 20 && scratch.read("raw").suffix(4) == [255, 0, 0, 128])
  }

  @Test func inspectPrintsJSON() throws {
    #expect(
      Tool.run("inspect", scene, "--at", "0", "box.position", "box.backgroundColor").output
        == "{\"box.position\": [4.5, 4.5], \"box.backgroundColor\": [0, 0, 1, 1]}\n")
    #expect(Tool.run("inspect", scene, "--model", "box.position.x").output == "{\"box.position.x\": 14.5}\n")
    let tree =
      try JSONSerialization.jsonObject(with: Data(Tool.run("inspect", scene, "--at", "1s").output.utf8))
      as? [String: Any]
    #expect((tree?["layers"] as? [[String: Any]])?.first?["frame"] as? [Double] == [10, 0, 9, 9])
  }

  @Test func explainTellsTheTimeline() {
    let lines = Tool.run("explain", scene, "box.position.x").output.split(separator: "\n")
    let words = [
      "0.000 s  box.position changes from [4.5, 4.5] to [14.5, 4.5]; the built-in action answers  [line 3]",
      "until 0.25 s", "finishes", "16 frames",
    ]
    #expect(lines.count == words.count && zip(lines, words).allSatisfy { $0.contains($1) }, "\(lines)")
    #expect(Tool.run("explain", scene, "box.opacity").output.hasPrefix("Nothing changes"))
  }

  @Test func checkGoesOnAfterABadSceneAndStrictRefusesWarnings() throws {
    let doubtful = try scratch.write("doubtful.yaml", "{size: [4, 4], duration: 1, hold: 1}")
    let run = Tool.run("check", try scratch.write("bad.yaml", "size: 4"), doubtful)
    #expect(
      run.status == 2 && run.messages.contains("bad.yaml:1:7: error")
        && run.messages.contains("doubtful.yaml:1:35: warning"))
    #expect(
      Tool.run("check", doubtful).status == 0
        && Tool.run("render", doubtful, "--strict", "-o", scratch["out"]).status == 2 && !Files.exists(scratch["out"]))
  }

  @Test(arguments: [
    (
      "layers: [{id: spinner, animations: [{key: pulse, keyPath: opacity, to: 0, repeatCount: infinity}]}]",
      "'pulse' of opacity on spinner never ends"
    ),
    ("fps: 0.1, layers: [{animations: [{keyPath: opacity, to: 0, duration: 1e9}]}]", "limit is 1,000,000"),
    ("duration: 1e9", "limit is 1,000,000"),
  ])
  func aSceneThatGoesOnTooLongWritesNothing(keys: String, words: String) throws {
    let run = Tool.run("render", try scratch.write("a.yaml", "{size: [4, 4], \(keys)}"), "-o", scratch["out"])
    #expect(run.status == 2 && run.messages.contains(words) && !Files.exists(scratch["out"]))
  }

  @Test(arguments: [
    (["--fsp", "3"], "did you mean '--fps'"), (["--fps", "0"], "above 0"), (["--shard", "0/2"], "I from 1"),
    (["--frames", "9..99"], "0 to 15"),
    (["--at"], "needs a value"), (["-o", "a.jpg"], ".apng"), (["--at", "1", "--frames", "1..2"], "not both"),
    (["other.yaml"], "name it with '-o'"),
  ])
  func badUsageIsStatusTwo(words: [String], message: String) {
    let run = Tool.run(["render", scene] + words)
    #expect(run.status == 2 && run.messages.contains(message), "\(run.messages)")
  }

  @Test func helpAndVersion() {
    #expect(
      Tool.run("--version").output == "flipbook \(flipbookVersion)\n"
        && Tool.run("render", "--help").output.contains("--shard I/N"))
    #expect(Tool.run([]).status == 2 && Tool.run("rendr").messages.contains("did you mean 'render'"))
  }

  @Test func theGalleryMatchesItsGoldens() {
    let run = Tool.run("test", projectFolder + "/Scenes", "--goldens", projectFolder + "/Goldens", "--strict")
    #expect(run.status == 0 && !run.messages.contains("orphan"), "\(run.messages)")
  }
}
