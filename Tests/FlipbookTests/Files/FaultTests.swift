@MainActor struct FaultTests {
  private nonisolated static let record = "test \"$1\" --goldens \"$2/out\" --record all"
  private let scratch: Scratch
  private let scene: String

  init() throws {
    scratch = try Scratch()
    scene = try scratch.write(
      "a.yaml",
      "{size: [400, 400], duration: 2, layers: [{type: gradient, frame: [0, 0, 400, 400], colors: [red, blue], animations: [{keyPath: transform.rotation, to: 3, duration: 2}]}]}"
    )
  }

  private func shell(_ script: String) throws -> Tool {
    // A test's thread blocks signals, and its children would too.
    try Tool.spawn(["--default-signal", "bash", "-c", script, Tool.path, scene, scratch.path])
  }

  @Test(arguments: ["out", "out/old.apng"]) func aFullDiskLeavesTheEarlierFileWhole(output: String) throws {
    for name in ["frame-0000.png", "old.apng"] { try Stage(1, 1).render(to: scratch["out/" + name]) }
    let before = try scratch.contents(of: "out")
    // The thread sanitizer needs a large file to start, unless it has no temporary folder.
    let run = try shell("trap '' XFSZ; ulimit -f 1; TMPDIR=/dev/null \"$0\" render \"$1\" -o \"$2/\(output)\"")
    #expect(run.status == 3 && run.messages.contains("cannot write"))
    #expect(try scratch.names(in: "out").count == 2 && scratch.contents(of: "out") == before)
  }

  @Test(arguments: ["render \"$1\" -o \"$2/out\"", "render \"$1\" -o \"$2/out/a.gif\"", record])
  func aReadOnlyFolderIsAFailureOfTheSystem(command: String) throws {
    try scratch.write("out/a.gif", "earlier")
    // Root may write anywhere, until it gives up that power.
    let limited = getuid() == 0 ? "setpriv --bounding-set -dac_override --inh-caps -dac_override" : ""
    let run = try shell("chmod a-w \"$2/out\"; trap 'chmod u+w \"$2/out\"' EXIT; \(limited) \"$0\" \(command) 2>&1")
    #expect(run.status == 3 && run.output.contains("Permission denied"), "\(run.output)")
    #expect(try scratch.names(in: "out") == ["a.gif"] && scratch.text("out/a.gif") == "earlier")
  }

  @Test(arguments: ["KILL", "INT"]) func aKilledRunLeavesTheEarlierFileAndTheNextCleansUp(signal: String) throws {
    let command = "render \"$1\" -o \"$2/out/a.png\""
    for name in ["a.png", "other"] { try scratch.write("out/" + name, "earlier") }
    try scratch.write("a.yaml", scratch.text("a.yaml").replacing("duration: 2, layers", with: "duration: 999, layers"))
    _ = try shell(
      "set -m; \"$0\" \(command) & until [ -s \"$2\"/out/.a.png.* ] || ! kill -0 $!; do sleep 0.005; done; kill -\(signal) $!; wait"
    )
    #expect(try ["a.png", "other"].allSatisfy { try scratch.text("out/" + $0) == "earlier" })
    try scratch.write("a.yaml", "size: [4, 4]")
    #expect(try shell("\"$0\" \(command)").status == 0)
    #expect(try scratch.names(in: "out") == ["a.png", "other"])
  }

  @Test func aRecordingThatFailsLateLeavesTheEarlierGolden() throws {
    #expect(try shell("\"$0\" \(Self.record)").status == 0)
    let before = try scratch.contents(of: "out")
    try scratch.write("a.yaml", scratch.text("a.yaml").replacing("red", with: "gold"))
    try shell("trap '' XFSZ; ulimit -f 1; TMPDIR=/dev/null \"$0\" \(Self.record)").expect(3)
    #expect(try scratch.names(in: "out").count == 2 && scratch.contents(of: "out") == before)
  }

  @Test func aClosedPipeIsAFailureOfTheSystem() throws {
    #expect(try shell("\"$0\" render \"$1\" -o - | head -c 1; exit ${PIPESTATUS[0]}").status == 3)
  }

  @Test(arguments: ["KILL", "TERM", "INT"]) func aKilledRenderLeavesOnlyWholeFramesAndTheNextCleansUp(signal: String)
    throws
  {
    let run = try shell(
      "set -m; \"$0\" render \"$1\" --duration 60 -o \"$2/out\" & until [ -e \"$2/out/frame-0005.png\" ]; do sleep 0.005; done; kill -\(signal) $!; wait $!"
    )
    #expect(run.status > 128)
    for name in try scratch.names(in: "out") where !name.hasPrefix(".") {
      _ = try UIImage(reading: scratch["out/" + name])
    }
    Tool.run("render", scene, "--duration", "0", "-o", scratch["out"])
    #expect(try scratch.names(in: "out") == ["frame-0000.png"])
  }

  @Test func shardsThatRunAtOnceGiveTheFilesOfOneRun() throws {
    let run = try shell(
      "\"$0\" render \"$1\" --fps 9 -o \"$2/one\" && parallel --will-cite -j4 -q \"$0\" render \"$1\" --fps 9 -o \"$2/many\" --shard {}/4 ::: 1 2 3 4 && diff -r \"$2/one\" \"$2/many\""
    )
    #expect(try run.status == 0 && scratch.names(in: "many").count == 18, "\(run.messages)")
  }

  @Test func anOutputNeverReplacesAnInput() throws {
    let before = try scratch.read(Files.name(of: scratch.write("frame-0000.png", pixels: [[[1, 2, 3, 255]]])))
    let scene = try scratch.write("b.yaml", "{size: [4, 4], layers: [{contents: frame-0000.png}]}")
    for output in [scratch.path, scratch["./frame-0000.png"]] {
      #expect(Tool.run("render", scene, "-o", output).status == 2)
    }
    #expect(try scratch.read("frame-0000.png") == before)
  }
}
