@MainActor struct FaultTests {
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
    try Tool.spawn(["bash", "-c", script, Tool.path, scene, scratch.path])
  }

  @Test(arguments: ["out", "out/old.apng"]) func aFullDiskLeavesTheEarlierFileWhole(output: String) throws {
    for name in ["frame-0000.png", "old.apng"] { try scratch.write("out/" + name, "earlier") }
    let run = try shell("trap '' XFSZ; ulimit -f 1; \"$0\" render \"$1\" -o \"$2/\(output)\"")
    #expect(run.status == 3 && run.messages.contains("cannot write"))
    #expect(try scratch.names(in: "out").map { try scratch.text("out/" + $0) } == ["earlier", "earlier"])
  }

  @Test func aClosedPipeIsAFailureOfTheSystem() throws {
    #expect(try shell("\"$0\" render \"$1\" -o - | head -c 1; exit ${PIPESTATUS[0]}").status == 3)
  }

  @Test(arguments: ["KILL", "TERM"]) func aKilledRenderLeavesOnlyWholeFramesAndTheNextCleansUp(signal: String) throws {
    _ = try shell(
      "\"$0\" render \"$1\" --duration 60 -o \"$2/out\" & until [ -e \"$2/out/frame-0005.png\" ]; do sleep 0.005; done; kill -\(signal) $!; wait"
    )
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
