/// Outputs and inputs that are not plain files, and video that does not come out whole.
@MainActor struct OutputSafetyTests {
  private let scratch: Scratch

  init() throws {
    scratch = try Scratch()
    let spin = "animations: [{keyPath: transform.rotation, to: 3, duration: 1}]"
    try scratch.write(
      "a.yaml",
      "{size: [64, 64], fps: 5, duration: 1, layers: [{frame: [9, 9, 40, 40], backgroundColor: red, \(spin)}]}")
  }

  /// Runs a script in the scratch folder, with the command as `$0`. A hang ends with status 124.
  private func shell(_ script: String) throws -> Tool {
    try Tool.spawn(["--default-signal", "-C", scratch.path, "timeout", "100", "bash", "-c", script, Tool.path])
  }

  private func installFFmpeg(_ script: String) throws {
    chmod(try scratch.write("bin/ffmpeg", "#!/bin/bash\n\(script)\n"), 0o755)
  }

  @Test(arguments: ["mp4", "webm"]) func aVideoThatIsCutShortLeavesTheOldOne(format: String) throws {
    // As on a full disk, where ffmpeg ends with status 0.
    try installFFmpeg("/usr/bin/ffmpeg \"$@\"; truncate -s -20 /proc/self/fd/3")
    try scratch.write("a.\(format)", "earlier")
    #expect(try shell("PATH=bin:$PATH $0 render a.yaml -o a.\(format)").status == 3)
    #expect(try scratch.text("a.\(format)") == "earlier")
  }

  @Test func anFFmpegThatOutlivesAKilledRenderHarmsNothing() throws {
    try installFFmpeg(#"touch began; until [ -e go ]; do sleep 0.01; done; /usr/bin/ffmpeg "$@"; touch ended"#)
    let run = try shell(
      """
      PATH=bin:$PATH $0 render a.yaml --duration 999 -o a.webm & until [ -e began ]; do sleep 0.01; done; kill -9 $!
      $0 render a.yaml -o a.webm && cp a.webm new; touch go; until [ -e ended ]; do sleep 0.01; done; cmp a.webm new
      """)
    #expect(run.status == 0, "\(run.messages)")
  }

  @Test func aFailureOfFFmpegIsSeenWhileChildrenAreIgnored() throws {
    try installFFmpeg(#"/usr/bin/ffmpeg "$@"; exit 1"#)
    #expect(try shell("PATH=bin:$PATH env --ignore-signal=CHLD $0 render a.yaml -o a.mp4").status == 3)
    #expect(!Files.exists(scratch["a.mp4"]))
  }

  @Test(arguments: ["gif", "apng", "webp", "mp4"]) func warningsStayOutOfFilesWhenStandardErrorIsClosed(format: String)
    throws
  {
    let late = "timeline: [{at: 0.05, set: {a.cornerRadius: 9}}]"
    try scratch.write("w.yaml", "{size: [8, 8], duration: 0.1, layers: [{id: a, frame: [0, 0, 4, 4]}], \(late)}")
    let run = try shell("$0 render w.yaml -o a.\(format) 2>&- <&-; $0 render w.yaml -o b.\(format); cmp ?.\(format)")
    #expect(run.status == 0 && run.messages.contains("warning"))
  }

  @Test(arguments: ["render a.yaml -o out.gif", "test a.yaml --record all --junit out.gif"])
  func linksAreFollowedAndModesAreKept(command: String) throws {
    let run = try shell(
      """
      mkdir real; touch real/file; chmod 600 real/file; ln -s real/file out.gif; $0 \(command)
      test -L out.gif -a -s real/file && stat -c %a real/file; ls -A real
      rm real/file; $0 \(command); ls real
      """)
    #expect(run.output == "600\nfile\nfile\n", "\(run.messages)")
  }

  @Test func pipesAndDevicesAreWrittenToAndStay() throws {
    let run = try shell(
      """
      set -e; $0 render a.yaml -o plain.apng; mkfifo pipe.apng; cat pipe.apng >got & $0 render a.yaml -o pipe.apng
      wait; cmp got plain.apng; test -p pipe.apng
      ln -s /dev/stdout out.xml; $0 test a.yaml --record all --junit out.xml | grep -c '<testcase'
      echo first >log; $0 test a.yaml --junit /dev/stdout >>log; head -qn2 log
      if mknod null c 1 3 && echo >null; then $0 test a.yaml --junit null; test -c null; fi
      """)
    #expect(run.status == 0 && run.output.hasPrefix("1\nfirst\n<?xml"), "\(run.output) \(run.messages)")
  }

  @Test func aPipeWithNoOtherEndIsRefused() throws {
    try scratch.write("image.yaml", "{size: [4, 4], layers: [{contents: pipe.png}]}")
    try scratch.write("font.yaml", "{size: [4, 4], layers: [{type: label, text: a, font: ./pipe.png}]}")
    let run = try shell(
      """
      mkdir in; mkfifo pipe.png out.gif in/a.yaml
      for words in 'check image.yaml' 'check font.yaml' 'check in' 'render a.yaml -o out.gif'; do
        ($0 $words; echo $?) &
      done; wait
      cat a.yaml | $0 check /dev/stdin
      """)
    #expect(run.status == 0 && run.output == "2\n2\n2\n2\n", "\(run.output) \(run.messages)")
  }

  @Test func theLongestNameIsWritten() throws {
    let name = String(repeating: "é", count: 125) + "x.gif"
    #expect(Tool.run("render", scratch["a.yaml"], "-o", scratch[name]).status == 0)
    #expect(try scratch.names() == ["a.yaml", name])
  }

  @Test(arguments: ["INT", "TERM", "HUP"]) func anInterruptedRenderLeavesNothing(signal: String) throws {
    let run = try shell(
      """
      set -m; $0 render a.yaml --duration 9999 -o out/a.apng &
      until [ -s out/.a.apng.* ]; do sleep 0.005; done; kill -\(signal) $!; wait $!
      """)
    #expect(try run.status > 128 && scratch.names(in: "out").isEmpty)
  }

  @Test func aRenderFromInsideARenderIsAnError() throws {
    let (outer, other, path) = (Stage(4, 4), Stage(4, 4), scratch["a.gif"])
    var errors: [String] = []
    var options = RenderOptions()
    options.progress = { _, _ in
      for stage in [outer, other] {
        do { try stage.render(to: path) } catch { errors.append("\(error)") }
      }
    }
    try outer.render(to: path, options: options)
    try #require(errors.count == 2)
    #expect(errors[0].contains("its own renders") && errors[1].contains("has not ended") && Files.exists(path))
  }

  @Test func aLinkedFrameCannotReplaceAnInput() throws {
    let before = try scratch.read(Files.name(of: scratch.write("dot.png", pixels: [[[1, 2, 3, 255]]])))
    try scratch.write("b.yaml", "{size: [4, 4], layers: [{contents: dot.png}]}")
    #expect(try shell("mkdir out; ln -s ../dot.png out/frame-0000.png; $0 render b.yaml -o out").status == 2)
    #expect(try scratch.read("dot.png") == before)
  }

  @Test func aWebMKeepsTheColourOfAnEdge() throws {
    let scene = try scratch.write(
      "b.yaml", "{size: [64, 64], layers: [{frame: [15, 15, 33, 33], backgroundColor: '#ff2020'}]}")
    Tool.run("render", scene, "-o", scratch["b.webm"])
    let decoded = try Decoded.byFFmpeg(scratch["b.webm"])
    for (x, y) in [(15, 15), (15, 30), (30, 15), (47, 47)] {
      expectPixel(decoded[0, x, y], [255, 32, 32, 255], within: 4)
    }
  }

  @Test(arguments: [(120.0, 1), (90, 0)]) func anAPNGThatBrowsersWouldSlowDownSaysSo(fps: Double, notes: Int) throws {
    let stage = try Stage(contentsOf: scratch["a.yaml"])
    stage.fps = fps
    #expect(try stage.render(to: scratch["a.apng"]).notices.count { $0.contains("browsers slow down") } == notes)
  }
}
