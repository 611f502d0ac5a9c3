/// What is exported with no options shows what the scene does.
@MainActor struct DefaultPictureTests {
  private let scratch: Scratch

  init() throws { scratch = try Scratch() }

  private func render(_ scene: String, to name: String, _ options: String...) throws -> Decoded {
    Tool.run(["render", try scratch.write("a.yaml", scene), "-o", scratch[name]] + options).expect(0)
    return try Decoded.byPillow(scratch[name])
  }

  private func docs(_ scene: String) throws -> Tool {
    Tool.run("docs", try scratch.write("a.yaml", scene), "-o", scratch["out"])
  }

  @Test(arguments: [
    ("white", false), ("{light: white, dark: black}", true), ("systemBackground", true), ("clear", true),
  ])
  func onlyASceneWithADarkSideHasDarkFiles(background: String, hasDarkSide: Bool) throws {
    let run = try docs(
      "{size: [40, 20], background: \(background), layers: [{type: label, text: Hi, position: [20, 10]}]}")
    #expect(try scratch.names(in: "out").contains { $0.contains("~dark") } == hasDarkSide)
    #expect(run.status == 0 && run.output.contains("~dark") == hasDarkSide)
  }

  @Test func whatIsPartlyClearShowsInAGIF() throws {
    let disc = "{frame: [2, 2, 20, 20], cornerRadius: 10, backgroundColor: black, opacity: 0.4}"
    let card = "{frame: [34, 4, 16, 10], backgroundColor: white, shadowOpacity: 0.3, shadowOffset: [0, 8]}"
    let gif = try render("{size: [60, 30], layers: [\(disc), \(card)]}", to: "a.gif")
    expectPixel(gif[0, 12, 12], [153, 153, 153, 255])
    #expect(gif[0, 42, 18][3] == 255 && gif[0, 42, 18][0] < 215)
    #expect((4..<22).allSatisfy { gif[0, 42, $0][3] == 255 } && gif[0, 0, 29][3] == 0)
  }

  @Test func theEdgeOfAShapeHasNoHaloOnAnyPage() throws {
    let gif = try render(
      "{size: [24, 24], layers: [{frame: [2, 2, 20, 20], cornerRadius: 10, backgroundColor: red}]}", to: "a.gif")
    let shown = (0..<24 * 24).map { gif[0, $0 % 24, $0 / 24] }.filter { $0[3] > 0 }
    #expect(Set(shown) == [[255, 0, 0, 255]])
    expectClose(Double(shown.count), 100 * .pi, within: 6)
  }

  @Test func aDarkGIFIsBlendedWithGitHubsPage() throws {
    try docs("{size: [8, 8], layers: [{frame: [0, 0, 8, 8], backgroundColor: {light: red, dark: '#ffffff03'}}]}")
      .expect(0)
    expectPixel(try Decoded.byPillow(scratch["out/a~dark.gif"])[0, 4, 4], [16, 20, 26, 255])
  }

  @Test func aGIFOfLowQualityKeepsNoGhostInAHeldFrame() throws {
    let ball = "{id: b, type: view, frame: [2, 2, 12, 12], backgroundColor: '#e8e8f0'}"
    let steps = "{animate: {duration: 0.5, set: {b.center.x: 50}}}"
    let scene = "{size: [60, 16], fps: 20, hold: 1, background: white, layers: [\(ball)], timeline: [\(steps)]}"
    let gif = try render(scene, to: "a.gif", "--quality", "20")
    for x in 0..<40 { expectPixel(gif[gif.frames.count - 1, x, 8], [255, 255, 255, 255], within: 3) }
  }

  @Test func aLowerRateKeepsTheLength() throws {
    let scene = crossingScene(fps: 50).replacing("duration: 1\n", with: "duration: 1.3\n")
    _ = try render(scene, to: "whole.png")
    let limit = try scratch.read("whole.png").count * 2 / 5
    let small = try render(scene, to: "small.png", "--max-size", "\(limit)")
    #expect(small.frames.count < 26)
    expectClose(small.delays.reduce(0, +), 1300, within: 0.5)
  }

  @Test func anInterruptedSearchForASizeLeavesNothing() throws {
    try scratch.write("a.yaml", crossingScene())
    let script = """
      mkdir tmp; set -m; TMPDIR=$PWD/tmp $0 render a.yaml --duration 9999 --max-size 1kB -o a.gif &
      until [ -n "$(find . -mindepth 2 -type f)" ]; do sleep 0.005; done; kill -INT $!; wait $!; find . -mindepth 1 | sort
      """
    let run = try Tool.spawn([
      "--default-signal", "-C", scratch.path, "timeout", "100", "bash", "-c", script, Tool.path,
    ])
    #expect(run.output == "./a.yaml\n./tmp\n")
  }

  @Test(arguments: ["gif", "png", "webp"]) func whatPlaysOnceShowsItsEnd(format: String) throws {
    let bar = "{id: bar, type: view, frame: [-100, 0, 100, 4], backgroundColor: black}"
    let steps = "{animate: {duration: 1, curve: linear, set: {bar.center.x: 50}}}"
    let scene =
      "{size: [100, 4], fps: 25, duration: 1, loop: 1, background: white, layers: [\(bar)], timeline: [\(steps)]}"
    let played = try render(scene, to: "a." + format)
    #expect(played[played.frames.count - 1, 99, 2] == [0, 0, 0, 255])
    let looped = try render(scene.replacing("loop: 1, ", with: ""), to: "a." + format)
    #expect(looped.frames.count == 25 && looped[24, 99, 2] == [255, 255, 255, 255])
  }

  @Test func thePosterOfABurstShowsSomething() throws {
    let cell =
      "{path: {rect: [0, 0, 3, 3]}, color: red, birthRate: 60, lifetime: 0.5, velocity: 30, emissionRange: 6.3}"
    let flash = "{id: dot, frame: [0, 0, 1, 1], backgroundColor: gray}"
    let steps = "{at: 0.2, withoutAnimation: {set: {e.birthRate: 0, dot.hidden: true}}}"
    let layers = "\(flash), {id: e, type: emitter, emitterPosition: [20, 20], emitterCells: [\(cell)]}"
    try docs("{size: [40, 40], fps: 10, duration: 1.5, layers: [\(layers)], timeline: [\(steps)]}").expect(0)
    #expect(try #require(UIImage(reading: scratch["out/a-poster.png"]).cgImage).coverage > 20)
  }
}
