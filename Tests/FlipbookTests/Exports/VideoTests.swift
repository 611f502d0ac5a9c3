@MainActor struct VideoTests {
  @Test(arguments: ["mp4", "webm"]) func greenIsConvertedTaggedAndPadded(format: String) throws {
    let (scratch, stage) = (try Scratch(), Stage(33, 17, background: .green))
    stage.duration = 0.1
    let summary = try stage.render(to: scratch["a.\(format)"])
    let (facts, decoded) = try (Decoded.probe(scratch["a.\(format)"]), Decoded.byFFmpeg(scratch["a.\(format)"]))
    #expect(["color_space", "color_primaries"].allSatisfy { facts[$0] == "bt709" })
    #expect(facts["color_transfer"] == "iec61966-2-1")
    #expect(facts["width"] == "34" && facts["height"] == "18" && summary.notices.count == 1)
    #expect(decoded.frames.count == 6)
    for (x, y) in [(0, 0), (16, 8), (33, 17)] { expectPixel(decoded[3, x, y], [0, 255, 0, 255], within: 3) }
  }

  @Test func webmKeepsAlphaAndMP4ShowsTheMatte() throws {
    let scratch = try Scratch()
    let scene = try scratch.write(
      "s.yaml", "{size: [64, 32], layers: [{frame: [0, 0, 32, 32], backgroundColor: '#ff000080'}]}")
    Tool.run("render", scene, "-o", scratch["a.webm"])
    Tool.run("render", scene, "-o", scratch["a.mp4"], "--matte", "blue")
    let (webm, mp4) = try (Decoded.byFFmpeg(scratch["a.webm"]), Decoded.byFFmpeg(scratch["a.mp4"]))
    expectPixel(webm[0, 8, 8], [255, 0, 0, 128], within: 3)
    #expect(webm[0, 56, 8][3] <= 1)
    expectPixel(mp4[0, 8, 8], [128, 0, 127], within: 3)
    expectPixel(mp4[0, 56, 8], [0, 0, 255], within: 3)
  }

  @Test(arguments: ["-y.mp4", "a b.webm", #"it's "so" $HOME.mp4"#, "pipe:1.mp4", "a:b/%03d.webm"])
  func namesReachFFmpegAsNames(name: String) throws {
    let scratch = try Scratch()
    try scratch.write("s.yaml", crossingScene(fps: 3))
    let run = try Tool.spawn(["-C", scratch.path, Tool.path, "render", "s.yaml", "-o", name])
    #expect(run.status == 0, "\(run.messages)")
    #expect(try Decoded.byFFmpeg(scratch[name]).frames.count == 3)
    #expect(try scratch.names().count == 2)
  }

  @Test(arguments: [
    (String?.none, "ffmpeg: it is not on the PATH"),
    ("echo Unknown encoder >&2; exit 7", "status 7\n  Unknown encoder"),
    ("kill -KILL $$", "signal 9"),
    (#"/bin/cat >/dev/null; printf '\0\0\0\20mdatcut' >&3"#, "an unfinished file"),
  ])
  func aMissingOrFailingFFmpegIsExplained(script: String?, message: String) throws {
    let scratch = try Scratch()
    if let script { chmod(try scratch.write("bin/ffmpeg", "#!/bin/sh\n\(script)\n"), 0o755) }
    let (scene, output) = try (scratch.write("s.yaml", crossingScene()), scratch.write("out/a.mp4", "earlier"))
    let run = try Tool.spawn(["PATH=\(scratch["bin"])", Tool.path, "render", scene, "-o", output, "--scale", "8"])
    #expect(run.status == 3 && run.messages.contains(message), "\(run.messages)")
    #expect(try scratch.text("out/a.mp4") == "earlier" && scratch.names(in: "out") == ["a.mp4"])
  }
}
