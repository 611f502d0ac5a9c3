/// Guards speed by counting work, which does not depend on the machine.
@MainActor struct WorkTests {
  private func work(_ layers: String, frames: Int = 10) throws -> RenderStatistics {
    let scratch = try Scratch()
    return try Stage.yaml("{size: [640, 320], background: white, fps: \(frames), duration: 1, layers: [\(layers)]}")
      .render(to: scratch.path).statistics
  }

  private let card =
    "frame: [20, 20, 600, 280], backgroundColor: ivory, cornerRadius: 9, shadowOpacity: 1, shadowRadius: 6"
  private let dot =
    "{frame: [300, 116, 8, 8], backgroundColor: red, animations: [{keyPath: opacity, to: 0, duration: 1}]}"

  @Test func aStillFrameDrawsAndEncodesNothing() throws {
    let (first, all) = try (work("{\(card)}", frames: 1), work("{\(card)}"))
    #expect(all.pixelsPainted == first.pixelsPainted && all.bandsEncoded == 10 && all.bands == 100)
  }

  @Test(arguments: ["", ", masksToBounds: true", ", opacity: 0.5"]) func aSmallChangeCostsOneBandAndAFewTiles(
    more: String
  ) throws {
    let work = try work("{\(card)\(more), sublayers: [\(dot)]}")
    #expect(work.bandsEncoded == 10 + 9 && work.pixelsRedrawn <= 640 * 320 + 9 * 32 * 32)
  }

  @Test func whatAnOpaqueLayerHidesIsNotPainted() throws {
    let cover = "{frame: [-9, -9, 700, 400], backgroundColor: blue}"
    #expect(try work("{\(card)}, {\(card)}, \(cover)", frames: 1).pixelsPainted == 640 * 320)
  }

  /// Counted by Valgrind in a process of its own, as the difference between a short and a longer render.
  @Test(arguments: [
    ("backgroundColor: red, cornerRadius: 3, borderWidth: 1", 0),
    ("type: shape, path: M0 0Q9 0 9 9, strokeColor: red", 2),
  ])
  func aMovingLayerCostsFewAllocationsAFrame(keys: String, paths: Int) throws {
    let (scratch, count) = (try Scratch(), 100)
    let layer =
      "{frame: [9, 9, 20, 20], \(keys), animations: [{keyPath: transform.rotation, from: 0, to: 1, duration: 9}]},"
    let scene = try scratch.write(
      "a.yaml", "{size: [64, 32], duration: 1, layers: [\(String(repeating: layer, count: count))]}")
    // Valgrind cannot read Swift's debugging information.
    try Tool.spawn(["objcopy", "--strip-debug", Tool.path, scratch["flipbook"]])
    func allocations(frames: Int) throws -> Int {
      let run = try Tool.spawn([
        "valgrind", "--undef-value-errors=no", "--leak-check=no", scratch["flipbook"], "render", scene, "--frames",
        "1..\(frames)", "--threads", "1", "-o", scratch["out"],
      ])
      return try #require(
        run.messages.firstMatch(of: /usage: ([0-9,]+) allocs/).flatMap { Int($0.1.filter(\.isNumber)) })
    }
    // A layer's are its values, its transform and its node. A fill or a stroke adds its polygons and their edges.
    let each = try (allocations(frames: 11) - allocations(frames: 1)) / (10 * count)
    #expect(each <= 5 + 4 * paths)
  }

  @Test func aStillSubtreeIsNotComposedAgainUntilACommit() throws {
    let stage = try Stage.yaml(
      "{size: [640, 320], layers: [{\(card), sublayers: [{id: a, frame: [0, 0, 9, 9], backgroundColor: red}]}, \(dot)]}"
    )
    func items(at time: Double) throws -> [DisplayItem] {
      try stage.advance(to: time)
      let list = try stage.displayList(reusing: true)
      #expect(try list == stage.displayList())
      guard case .shadowed(_, let items) = list.items.first else { return [] }
      return items
    }
    let lists = try [0.1, 0.2, 0.3].map(items)
    #expect(lists[1].count == 2)
    #expect(lists[1].withUnsafeBufferPointer(\.baseAddress) == lists[2].withUnsafeBufferPointer(\.baseAddress))
    stage.layer(named: "a")?.removeFromSuperlayer()
    #expect(try items(at: 0.4).count == 1)
  }

  @Test func aMovingPathIsStrokedOnce() throws {
    let stage = try Stage.yaml(
      "{size: [99, 99], layers: [{id: a, type: shape, path: M0 0Q50 0 50 50, fillColor: clear, strokeColor: red, animations: [{keyPath: transform.rotation, to: 1}]}]}"
    )
    let scratch = try Scratch()
    try stage.render(to: scratch.path)
    #expect(stage.layer(named: "a")?.values[.path].path?.outlines.count == 1)
  }
}
