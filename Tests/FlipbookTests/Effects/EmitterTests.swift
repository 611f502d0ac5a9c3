import FlipbookKernelTypes

@MainActor struct EmitterTests {
  private func stage(_ cell: String, layer: String = "", timeline: String = "") throws -> Stage {
    let cells = "emitterCells: [{name: a, path: {rect: [0, 0, 2, 2]}, \(cell)}]"
    return try Stage.yaml(
      "{size: [9, 9], layers: [{id: e, type: emitter, \(cells), \(layer)}], timeline: [\(timeline)]}")
  }

  private func sprites(_ stage: Stage, at time: Double) throws -> [Sprite] {
    try stage.advance(to: time)
    let list = try stage.canvas().list
    return list.indices.flatMap { (list.group(at: $0)?.effects.first as? Sprites)?.sprites ?? [] }
  }

  private func places(_ stage: Stage, at time: Double) throws -> [Vector] {
    try sprites(stage, at: time).map { Vector($0.center) }
  }

  @Test(arguments: [2.05, 3600.05]) func birthsAreEvenAtAnyTime(time: Double) throws {
    let places = try places(stage("birthRate: 10, lifetime: 1, velocity: 100"), at: time)
    expectClose(places.map(\.x), (0..<10).map { 95 - 10 * Double($0) }, within: 1e-3)
  }

  @Test func theLayersValuesMultiplyTheCells() throws {
    let stage = try stage(
      "birthRate: 1, lifetime: 1, velocity: 10, spin: 1",
      layer: "birthRate: 2, lifetime: 2, velocity: 3, scale: 4, spin: 0.5")
    let sprites = try sprites(stage, at: 5.25)
    expectClose(sprites.map { Double($0.center.x) }, [52.5, 37.5, 22.5, 7.5], within: 1e-3)
    expectClose(
      [sprites[3].across.x, sprites[3].across.y].map(Double.init), [8 * cos(0.125), 8 * sin(0.125)], within: 1e-4)
  }

  @Test func aLineEmitsUpAndWithHalfATurnDown() throws {
    for (longitude, y) in [("0", -10.0), ("180deg", 10)] {
      let stage = try stage(
        "birthRate: 0.1, lifetime: 9, velocity: 10, emissionLongitude: \(longitude)", layer: "emitterShape: line")
      expectClose(try places(stage, at: 1).map(\.y), [y], within: 1e-4)
    }
  }

  @Test(arguments: ["line", "rectangle", "cuboid", "circle", "sphere"], ["points", "outline", "surface", "volume"])
  func particlesAreBornOnTheirShape(shape: String, mode: String) throws {
    let keys = "emitterShape: \(shape), emitterMode: \(mode), emitterSize: [40, 20], emitterDepth: 10"
    let places = try places(stage("birthRate: 500, lifetime: 1", layer: keys), at: 2).map {
      Vector(abs($0.x), abs($0.y))
    }
    let isRound = shape == "circle" || shape == "sphere"
    let reaches = places.map {
      isRound ? $0.length / 40 : shape == "line" ? $0.x / 20 + 99 * $0.y : max($0.x / 20, $0.y / 10)
    }
    let (least, most) = (reaches.min() ?? 9, reaches.max() ?? 9)
    if mode == "points" {
      expectClose([least, most], isRound ? [0, 0] : [1, 1], within: 1e-4)
    } else if mode == "outline", shape != "line", shape != "sphere" {
      expectClose([least, most], [1, 1], within: 1e-4)
    } else {
      #expect(least < 0.25 && most > 0.9 && most < 1.0001)
    }
  }

  @Test func rangesReachToEitherSide() throws {
    let burst = "birthRate: 1e6, duration: 0.001, lifetime: 9, velocity: 100"
    let speeds = try places(stage(burst + ", velocityRange: 30"), at: 1).map(\.x)
    expectClose([speeds.min() ?? 0, speeds.max() ?? 0, Double(speeds.count)], [70, 130, 1000], within: 0.5)
    let angles = try places(stage(burst + ", emissionRange: 0.5"), at: 1).map { atan2($0.y, $0.x) }
    expectClose([angles.min() ?? 0, angles.max() ?? 0], [-0.5, 0.5], within: 0.03)
    expectClose(Double(try places(stage(burst + ", lifetimeRange: 4"), at: 11).count), 250, within: 45)
  }

  @Test func aParticleKeepsWhatItWasBornWith() throws {
    let change = "{at: 1, withoutAnimation: {set: {e.emitterPosition: [0, 50], e.emitterCells.a.birthRate: 4}}}"
    let stage = try stage("birthRate: 2, lifetime: 9", timeline: change)
    #expect(try places(stage, at: 1.6).map(\.y) == [0, 0, 50, 50, 50])
  }

  @Test func anAnimatedRateIsIntegrated() throws {
    let ramp = "birthRate: 0, animations: [{keyPath: birthRate, from: 0, to: 1, duration: 20}]"
    let stage = try stage("birthRate: 40, lifetime: 99", layer: ramp)
    expectClose(try [5, 10, 20, 30].map { Double(try sprites(stage, at: $0).count) }, [25, 100, 400, 400], within: 2)
    try stage.advanceToRest()
    expectClose(stage.time, 119, within: 0.01)
  }

  @Test func anEmitterThatMovesLeavesAnEvenTrail() throws {
    let move = "animations: [{keyPath: emitterPosition.x, from: 0, to: 1000, duration: 1}]"
    expectClose(
      try places(stage("birthRate: 1000, lifetime: 9", layer: move), at: 0.0505).map(\.x), (0...50).map(Double.init),
      within: 1e-3)
  }

  @Test func aFrameIsTheSameWhateverCameBefore() throws {
    func make(seed: Int = 1) throws -> Stage {
      let pulse = "animations: [{keyPath: birthRate, from: 0, to: 2, duration: 0.7, repeatCount: infinity}]"
      return try stage(
        "birthRate: 30, lifetime: 3, velocity: 9, emissionRange: 3", layer: "seed: \(seed), \(pulse)",
        timeline: "{at: 8.5, set: {e.velocity: 2}}, {at: 9, set: {e.opacity: 0.9}}")
    }
    let stepped = try make()
    for frame in 0..<100 { _ = try sprites(stepped, at: Double(frame) / 10) }
    #expect(
      try sprites(stepped, at: 10) == sprites(make(), at: 10)
        && sprites(make(seed: 2), at: 10) != sprites(make(), at: 10))
    expectClose(Double(try sprites(make(), at: 1e7).count), 90, within: 9)
  }

  @Test func aNestedCellEmitsFromItsParentAndOutlivesIt() throws {
    let spark =
      "{path: {rect: [0, 0, 2, 2]}, beginTime: 0.5, birthRate: 1, lifetime: 5, velocity: 10, emissionLongitude: 90deg}"
    let stage = try stage(
      "birthRate: 1, duration: 1, lifetime: 1, velocity: 100, color: red, scale: 3, emitterCells: [\(spark)]")
    let sprite = try #require(try sprites(stage, at: 2.5).first)
    expectClose([sprite.center.x, sprite.center.y, sprite.across.x].map(Double.init), [50, 20, 6], within: 1e-3)
    #expect(sprite.tint == 0xFF00_00FF)
  }

  @Test func additiveParticlesAddOnlyToEachOther() throws {
    let layer =
      "emitterPosition: [4, 4], renderMode: additive, bounds: [0, 0, 9, 9], position: [4.5, 4.5], backgroundColor: blue"
    #expect(
      try stage("birthRate: 1, lifetime: 9, color: '#500'", layer: layer).picture(at: 1.5)[3, 3] == [170, 0, 0, 255])
  }

  @Test func aStreamNeverRestsAndTooManyAreRefused() throws {
    #expect { try stage("birthRate: 1, lifetime: 1").advanceToRest() } throws: {
      "\($0)".contains("particles from e never ends")
    }
    #expect { try stage("birthRate: 1e12, lifetime: 1").picture(at: 1) } throws: { "\($0)".contains("500,000") }
    let scratch = try Scratch()
    let cell = "{path: {rect: [0, 0, 1, 1]}, birthRate: 3e5, lifetime: 3}"
    let scene = try scratch.write(
      "a.yaml", "{size: [9, 9], duration: 3, layers: [{type: emitter, emitterCells: [\(cell)]}]}")
    #expect(Tool.run("check", scene).status == 2)
  }

  @Test func aBurstThatIsOverBeforeItIsAddedWarns() throws {
    let stage = Stage()
    try stage.advance(to: 5)
    let (emitter, cell) = (CAEmitterLayer(), CAEmitterCell())
    cell.birthRate = 9
    cell.lifetime = 1
    cell.duration = 1
    emitter.emitterCells = [cell]
    try stage.commit(emitter)
    #expect(stage.warnings.last?.message.contains("beginTime of 5") == true)
  }

  @Test func aLayerKeepsCopiesOfItsCells() throws {
    let (stage, emitter, cell, spark) = (Stage(), CAEmitterLayer(), CAEmitterCell(), CAEmitterCell())
    cell.name = "a"
    spark.name = "b"
    cell.emitterCells = [spark]
    emitter.emitterCells = [cell]
    cell.birthRate = 5
    emitter.setValue(7, forKeyPath: "emitterCells.a.emitterCells.b.lifetime")
    #expect(emitter.emitterCells?[0].birthRate == 0 && emitter.emitterCells?[0].emitterCells?[0].lifetime == 7)
    spark.emitterCells = [cell]
    emitter.emitterCells = [cell]
    spark.emitterCells = nil
    #expect(stage.warnings.last?.message.contains("holds itself") == true)
  }

  @Test func anEmitterThatIsStartedAfreshForgetsItsPast() throws {
    let steps =
      "{at: 1, withoutAnimation: {set: {e.birthRate: 0}}}, {at: 2, withoutAnimation: {set: {e.birthRate: 1}}}, "
    let stage = try stage(
      "birthRate: 10, lifetime: 1", timeline: steps + "{at: 5, withoutAnimation: {set: {e.beginTime: 5}}}")
    #expect(try sprites(stage, at: 6.95).count == 10)
  }

  @Test func settingAKeyKeepsACellsChildren() {
    let (parent, child) = (CAEmitterCell(), CAEmitterCell())
    parent.emitterCells = [child]
    parent.setValue(3, forKey: "birthRate")
    #expect(parent.emitterCells?.first === child && parent.birthRate == 3)
  }

  @Test func cellsThatAreSharedOverAndOverAreCutShort() throws {
    let stage = Stage(8, 8)
    var cell = CAEmitterCell()
    for _ in 0..<60 {
      let parent = CAEmitterCell()
      parent.emitterCells = [cell, cell]
      cell = parent
    }
    let layer = CAEmitterLayer()
    try stage.commit(layer, frame: rect(0, 0, 8, 8))
    layer.emitterCells = [cell]
    #expect(stage.warnings.contains { $0.message.contains("more than 1000") })
  }
}
