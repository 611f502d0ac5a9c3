@MainActor struct AnimationFileTests {
  @Test(arguments: ["apng", "webp"], ["white", "clear", "'#f008'"])
  func losslessFormatsEqualTheFrames(format: String, background: String) throws {
    let (scratch, scene) = (try Scratch(), crossingScene(background: background))
    try Stage.yaml(scene).render(to: scratch["a.\(format)"])
    let expected = try Stage.yaml(scene).rawFrames(25)
    #expect(try Decoded.byPillow(scratch["a.\(format)"]).timeline(fps: 25) == expected)
    if format == "apng" { #expect(try Decoded.byFFmpeg(scratch["a.apng"]).frames == expected) }
  }

  @Test(arguments: ["apng", "webp"]) func alphaComesAndGoes(format: String) throws {
    let scratch = try Scratch()
    try Stage.yaml(
      """
      size: [9, 9]
      fps: 4
      duration: 1
      layers:
        - {frame: [3, 3, 5, 5], backgroundColor: red,
           animations: [{type: keyframe, keyPath: opacity, values: [1, 0.5, 0, 1], calculationMode: discrete, duration: 1}]}
      """
    ).render(to: scratch["a.\(format)"])
    let decoded = try Decoded.byPillow(scratch["a.\(format)"])
    #expect(
      decoded.frames.indices.map { decoded[$0, 4, 4] } == [
        [255, 0, 0, 255], [255, 0, 0, 128], [0, 0, 0, 0], [255, 0, 0, 255],
      ])
  }

  @Test(arguments: ["apng", "webp", "gif", "mp4", "webm"], [24.0, 30, 60])
  func oneSecondLastsOneSecond(format: String, fps: Double) throws {
    let scratch = try Scratch()
    let path = scratch["a.\(format)"]
    try Stage.yaml(crossingScene(fps: fps)).render(to: path)
    if format == "mp4" || format == "webm" {
      expectClose(try #require(Double(Decoded.probe(path)["duration"] ?? "")), 1, within: 0.0015)
    } else {
      expectClose(try Decoded.byPillow(path).delays.reduce(0, +), 1000)
    }
  }

  @Test(arguments: ["webp", "gif"]) func repeatsBecomeOneFrame(format: String) throws {
    let (scratch, stage) = (try Scratch(), Stage(4, 4, background: .red))
    stage.duration = 2
    try stage.render(to: scratch["a.\(format)"])
    #expect(try Decoded.byPillow(scratch["a.\(format)"]).delays == [2000])
  }

  @Test(arguments: [("webp", 20_000.0), ("gif", 700)]) func aLongPauseIsSplit(format: String, seconds: Double) throws {
    let (scratch, stage) = (try Scratch(), Stage(4, 4, background: .red))
    (stage.duration, stage.fps) = (seconds, 0.01)
    try stage.render(to: scratch["a.\(format)"])
    let delays = try Decoded.byPillow(scratch["a.\(format)"]).delays
    #expect(delays.count == 2 && delays.reduce(0, +) == seconds * 1000)
  }

  @Test(arguments: [
    ("apng", "3", 3), ("webp", "3", 3), ("webp", "infinity", 0), ("gif", "infinity", 0), ("gif", "3", 2),
    ("gif", "1", Int?.none),
  ])
  func keepsTheLoopCount(format: String, plays: String, stored: Int?) throws {
    let scratch = try Scratch()
    try Stage.yaml(crossingScene(fps: 5, extra: "loop: \(plays)")).render(to: scratch["a.\(format)"])
    #expect(try Decoded.byPillow(scratch["a.\(format)"]).loop == stored)
  }

  @Test(arguments: ["apng", "webp", "gif", "mp4", "webm"]) func aFailureLeavesTheEarlierFile(format: String) throws {
    let (scratch, stage) = (try Scratch(), Stage(8, 8))
    try scratch.write("a.\(format)", "earlier")
    stage.duration = 1
    stage.at(0.5) { [unowned stage] in stage.at(.infinity) {} }
    #expect(throws: FlipbookError.self) { try stage.render(to: scratch["a.\(format)"]) }
    #expect(try scratch.text("a.\(format)") == "earlier")
    #expect(try scratch.names() == ["a.\(format)"])
  }

  @Test(arguments: ["webp", "gif", "mp4"]) func aKilledExportLeavesTheEarlierFile(format: String) throws {
    let scratch = try Scratch()
    let (scene, output) = try (scratch.write("s.yaml", crossingScene()), scratch.write("a.\(format)", "earlier"))
    let script = """
      "$0" render "$1" -o "$2" --duration 39000 & until [ -e "$3" ] || ! kill -0 $!; do sleep 0.01; done
      kill -KILL $!; wait $!
      """
    let run = try Tool.spawn(["sh", "-c", script, Tool.path, scene, output, scratch[".a.\(format).flipbook-partial"]])
    #expect(run.status == 128 + SIGKILL)
    #expect(try scratch.text("a.\(format)") == "earlier")
  }

  @Test func apngAndGIFAreNoWorseThanFFmpegs() throws {
    let scenes = ["checkmark", "toggle"].map { "\(projectFolder)/Scenes/\($0).yaml" }
    let run = try Tool.spawn(["\(projectFolder)/Scripts/compare-exports", Tool.path] + scenes)
    #expect(run.status == 0, "\(run.output)\(run.messages)")
  }

  @Test func refusesWhatAFormatCannotHold() throws {
    let (scratch, looping) = (try Scratch(), Stage(2, 2))
    #expect(throws: FlipbookError.self) { try Stage(16_384, 1).render(to: scratch["a.webp"]) }
    looping.plays = 0
    #expect(throws: FlipbookError.self) { try looping.render(to: scratch["a.gif"]) }
    let run = Tool.run(
      "render", try scratch.write("s.yaml", crossingScene()), "-o", scratch["a.gif"], "--matte", "#fff8")
    #expect(run.status == 2 && run.messages.contains("must be opaque"))
    #expect(try scratch.names() == ["s.yaml"])
  }
}
