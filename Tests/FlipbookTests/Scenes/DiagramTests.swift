/// Groups that draw on, the names of parts, recolouring, the camera and the kit.
@MainActor struct DiagramTests {
  private let scratch: Scratch

  init() throws {
    scratch = try Scratch()
    try scratch.write(
      "g.svg",
      """
      <svg xmlns="http://www.w3.org/2000/svg" width="100" height="60">
        <polygon points="0,0 100,0 100,60" fill="none" stroke="transparent"/>
        <g id="edge1"><title>a&#45;&gt;b</title>
          <path d="M0 10H80" fill="none" stroke="black" stroke-width="2"/><polygon points="80,5 90,10 80,15" stroke="black"/>
        </g>
        <g><title>box</title><rect x="10" y="30" width="20" height="20" fill="#f00" stroke="black"/></g>
      </svg>
      """)
  }

  private func stage(_ keys: String = "", _ steps: String...) throws -> Stage {
    try Stage.yaml(
      "size: [100, 60]\nlayers: [{id: g, type: svg, source: g.svg\(keys)}]\ntimeline: [\(steps.map { "{\($0)}" }.joined(separator: ", "))]",
      in: scratch)
  }

  @Test(arguments: ["tween", "transaction"]) func linesDrawInOrderAndAnArrowheadComesWhenItIsReached(verb: String)
    throws
  {
    let stage = try stage(", strokeEnd: 0", "\(verb): {duration: 2, curve: linear, set: {g.strokeEnd: 1}}")
    func alphas(at time: Double) throws -> [Int] {
      let picture = try stage.picture(at: time)
      return [picture[20, 10], picture[60, 10], picture[83, 10], picture[20, 40]].map { $0[3] }
    }
    #expect(try alphas(at: 0) == [0, 0, 0, 0])
    #expect(try alphas(at: 0.5) == [255, 0, 0, 0])
    #expect(try alphas(at: 1) == [255, 255, 255, 0])
    expectPixel(try alphas(at: 1.5), [255, 255, 255, 128])
    #expect(try stage.picture(at: 2).rgba == self.stage().picture().rgba)
  }

  @Test func aPartGoesByItsTitleAndByItsPlace() throws {
    let stage = try stage(
      "", "withoutAnimation: {set: {g/box.position.x: 60, 'g/a->b[1].opacity': 0, 'g/edge1[0].strokeEnd': 0.5}}")
    let picture = try stage.picture(at: 0)
    #expect([picture[60, 40], picture[83, 10], picture[20, 10], picture[60, 10]].map { $0[3] } == [255, 0, 255, 0])
  }

  @Test func theTreeHasALineForEachPart() throws {
    let lines = Tool.run("inspect", scratch["g.svg"], "--tree", "edge1").output
    #expect(
      lines
        == "edge1  layer  [0, 5, 90, 10]  also a->b\n  edge1[0]  shape  [-1, 9, 82, 2]\n  edge1[1]  shape  [79.5, 4.5, 11, 11]\n"
    )
  }

  @Test func coloursAreReplacedAllAtOnce() throws {
    let stage = try stage(", recolor: {black: red, red: blue, teal: white}")
    let picture = try stage.picture()
    #expect(
      [picture[20, 10], picture[83, 10], picture[20, 40]] == [[255, 0, 0, 255], [255, 0, 0, 255], [0, 0, 255, 255]])
    #expect(stage.warnings.map(\.message) == ["'g.svg' has no colour #008080 to replace"])
  }

  // MARK: The camera

  private func filmed(_ steps: String) throws -> Stage {
    try Stage.yaml(
      """
      size: [200, 100]
      layers:
        - {id: spot, type: view, frame: [10, 10, 20, 20], backgroundColor: red, onTap: {withoutAnimation: {set: {spot.backgroundColor: blue}}}}
        - {id: caption, type: label, text: Still, backgroundColor: white, frame: [150, 70, 50, 30], fixed: true}
      timeline: [\(steps)]
      """)
  }

  @Test func theTargetJustFitsAndIsCentred() throws {
    let picture = try filmed("{focus: {target: spot, margin: 10, duration: 1}}").picture(at: 1)
    #expect([(59, 50), (60, 10), (139, 89), (140, 50), (100, 9)].map { picture[$0, $1][3] } == [0, 255, 255, 0, 0])
  }

  @Test func aFixedLayerKeepsItsPixelsAllTheWay() throws {
    let stage = try filmed(
      "{focus: {target: [0, 0, 33, 17], bounce: 0.3}}, {at: 0.2, focus: {}}, {at: 0.4, focus: {target: spot, duration: 0}}"
    )
    let corners = try [0, 0.1, 0.33, 0.5, 2].map { time in
      let picture = try stage.picture(at: time)
      return (70..<100).flatMap { y in (150..<200).flatMap { picture[$0, y] } }
    }
    #expect(Set(corners).count == 1)
  }

  @Test func aFixedLayerKeepsItsDepth() throws {
    let layers =
      "{id: a, frame: [0, 0, 9, 9], backgroundColor: red, fixed: true}, {frame: [0, 0, 9, 9], backgroundColor: blue}"
    let stage = try Stage.yaml(
      "size: [9, 9]\nlayers: [\(layers)]\ntimeline: [{set: {a.zPosition: 1}}, {focus: {target: [0, 0, 4, 4]}}]")
    #expect(try stage.picture(at: 1)[4, 4] == [255, 0, 0, 255])
  }

  @Test func aTapFindsItsViewUnderTheCamera() throws {
    let stage = try filmed("{focus: {target: spot}}, {after: 0, tap: spot}")
    try stage.advanceToRest()
    #expect(try stage.picture()[100, 50] == [0, 0, 255, 255])
  }

  // MARK: The kit

  @Test(arguments: ["cursor", "spotlight", "callout", "arrow", "phone", "window", "plot"])
  func eachPartOfTheKitShowsWithNoWarning(name: String) throws {
    let stage = try Stage.yaml("size: [400, 400]\ninclude: kit\nlayers: [{use: \(name), position: [200, 200]}]")
    #expect(try stage.picture().rgba.contains { $0 != 0 })
    #expect(stage.warnings.isEmpty)
  }

  @Test func aSpotlightsHoleFollowsItsFrame() throws {
    let stage = try Stage.yaml(
      """
      size: [200, 100]
      include: kit
      layers: [{id: spot, use: spotlight, frame: [0, 0, 40, 100]}]
      timeline: [{tween: {duration: 1, curve: linear, set: {spot.frame: [100, 0, 100, 100]}}}]
      """)
    let picture = try stage.picture(at: 0.5)
    #expect([45, 55, 115, 125].map { picture[$0, 50][3] > 0 } == [true, false, false, true])
  }

  @Test func aParameterOutsideWithIsToldWhereItGoes() {
    let error = #expect(throws: FlipbookError.self) {
      try Stage.yaml("size: [9, 9]\ninclude: kit\nlayers: [{use: callout, text: Hi}]")
    }
    #expect(error?.description.contains("'text' is a parameter of 'callout'; put it in 'with'") == true)
  }

  @Test func aFileOfTheKitsNameIsStillIncluded() throws {
    try scratch.write("kit", "vars: {side: 7}")
    #expect(try Stage.yaml("include: kit\nsize: [$side, $side]", in: scratch).size.width == 7)
  }
}
