struct PreviewTests {
  private let scene = """
    size: [60, 30]
    fps: 10
    duration: 1
    layers: [{id: "<img src=x>", frame: [0, 0, 9, 9], contents: dot.png}]
    timeline: [{at: 0.5, set: {"<img src=x>.opacity": 0}}]
    """

  @Test func thePagePlaysScrubsStepsAndFollowsSaves() throws {
    let scratch = try Scratch()
    try scratch.write("dot.png", pixels: [[[255, 0, 0, 255]]])
    let (watcher, output) = (Process(), Pipe())
    watcher.executableURL = URL(fileURLWithPath: Tool.path)
    watcher.arguments = ["preview", try scratch.write("s.yaml", scene), "-o", scratch["the page"]]
    (watcher.standardOutput, watcher.standardError) = (output, FileHandle.nullDevice)
    try watcher.run()
    defer { kill(watcher.processIdentifier, SIGKILL) }
    let address = String(decoding: output.fileHandleForReading.availableData, as: UTF8.self)
    let page = try Browser(opening: address.trimmingCharacters(in: .newlines))
    func shows(frame: Int, width: Int = 60) throws -> Bool {
      try page.eventually(
        "picture.complete && picture.naturalWidth == \(width) && picture.src.includes('frame-000\(frame)')")
    }

    try #require(try page.eventually("scrubber.max == 9 && scrubber.value > 0"), "it plays unasked")
    try page.evaluate("(scrubber.value = 3, scrubber.dispatchEvent(new Event('input')))")
    #expect(try shows(frame: 3) && page.evaluate("play.textContent") == "Play")
    try page.evaluate("forward.click()")
    #expect(try shows(frame: 4))
    try page.evaluate("dispatchEvent(new KeyboardEvent('keydown', {key: 'ArrowLeft'}))")
    #expect(try shows(frame: 3))
    try page.evaluate("events.querySelector('button').click()")
    #expect(try shows(frame: 5))
    #expect(try page.evaluate("events.textContent.includes('<img src=x>') && !events.querySelector('img')") == "true")

    // A scratch file is saved by rename.
    try scratch.write("s.yaml", scene.replacing("fps", with: "fpz"))
    #expect(try page.eventually("!error.hidden && error.textContent.includes('s.yaml:2:1')"))
    try scratch.write("s.yaml", scene.replacing("dot.png", with: "later.png").replacing("60", with: "70"))
    #expect(try page.eventually("error.textContent.includes('later.png')"))
    try scratch.write("later.png", pixels: [[[0, 0, 255, 255]]])
    #expect(try shows(frame: 5, width: 70) && page.evaluate("error.hidden") == "true")

    let before = try page.evaluate("picture.src")
    try Data(CGImage([[[0, 255, 0, 255]]]).png()).write(to: URL(fileURLWithPath: scratch["later.png"]))
    #expect(try page.eventually("picture.src != \(before.quotedForJSON)"))
    try page.evaluate("play.click()")
    #expect(try page.eventually("scrubber.value != 5"))
  }

  @MainActor @Test func thePageSwitchesZoomsAndInspects() throws {
    let scratch = try Scratch()
    let background = "{light: white, dark: black}"
    let path = try scratch.write("s.yaml", crossingScene(fps: 10, background: background))
    let page = try Browser(
      opening: Tool.run("preview", path, "--once", "-o", scratch["page"]).output.trimmingCharacters(in: .newlines))
    try #require(try page.eventually("bars.textContent == 'ball · position.x' && picture.naturalWidth == 61"))
    try page.evaluate("(scrubber.value = 4, scrubber.dispatchEvent(new Event('input')), dark.click())")
    #expect(try page.eventually("picture.src.includes('-dark/frame-0004') && picture.complete"))
    try page.evaluate("(zoom.value = 4, zoom.onchange())")
    #expect(try page.evaluate("[picture.width, picture.style.imageRendering]") == "244,pixelated")
    func click(_ x: Int, _ y: Int) throws -> String {
      let place = "{clientX: box.left + 4 * \(x), clientY: box.top + 4 * \(y)}"
      try page.evaluate("(box => canvas.onclick(\(place)))(picture.getBoundingClientRect())")
      return try page.evaluate("inspector.textContent")
    }
    let words = try click(26, 15)
    #expect(["ball", "s.yaml:7", "26.5, 15.5"].allSatisfy(words.contains), "\(words)")
    #expect(try !click(5, 15).contains("ball"))
  }

  @MainActor @Test func theRulerLinesUpWithTheBarsAndTheTreeChoosesALayer() throws {
    let scratch = try Scratch()
    let scene = """
      size: [80, 40]
      fps: 10
      duration: 4
      layers: [{id: card, sublayers: [{id: "<b>", frame: [0, 0, 9, 9], backgroundColor: red}]}]
      timeline: [{at: 2, add: {layer: "<b>", animation: {keyPath: opacity, to: 0, duration: 1}}}]
      """
    let made = Tool.run("preview", try scratch.write("s.yaml", scene), "--once", "-o", scratch["page"])
    let page = try Browser(opening: made.output.trimmingCharacters(in: .newlines))
    try #require(try page.eventually("bars.textContent == '<b> · opacity' && picture.naturalWidth == 80"))
    let tick = "[...ruler.children].find(tick => tick.textContent == '2').getBoundingClientRect().left"
    #expect(
      try page.evaluate("Math.abs(bars.querySelector('button').getBoundingClientRect().left - \(tick)) < 1") == "true")
    let thumb = "(box => box.left + box.width * 20 / scrubber.max)(scrubber.getBoundingClientRect())"
    #expect(try page.evaluate("Math.abs(\(thumb) - \(tick)) < 1") == "true")

    try page.evaluate("(tree.querySelector('.fold').click(), tree.querySelectorAll('.name')[1].click())")
    #expect(try page.evaluate("inspector.firstChild.textContent") == "<b>")
    try page.evaluate(
      "(box => canvas.onpointermove({clientX: box.left + 30.5, clientY: box.top + 7.5}))(picture.getBoundingClientRect())"
    )
    #expect(try page.evaluate("pointer.value") == "[30, 7]")
    #expect(try page.evaluate("events.querySelector('em').textContent") == "Hint: 'tween' leaves a value where it ends")
  }

  @MainActor @Test func onceReportsAMistakeAndSparesAPageOfTheUsersOwn() throws {
    let scratch = try Scratch()
    let path = try scratch.write("s.yaml", scene)
    #expect(Tool.run("preview", path, "--once", "-o", scratch["page"]).status == 2)
    #expect(try scratch.text("page/state.js").contains("dot.png"))
    try scratch.write("site/index.html", "mine")
    #expect(Tool.run("preview", path, "-o", scratch["site"]).status == 2)
    #expect(try scratch.text("site/index.html") == "mine")
    #expect(Tool.run("preview", path, "-o", scratch["page"], "--fps", "fast").status == 2)
    #expect(Tool.run("preview", scratch["absent.yaml"], "-o", scratch["page"]).status == 2)
  }
}
