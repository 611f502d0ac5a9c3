import FlipbookPNG

@MainActor struct APNGTests {
  private let scene = """
    size: [40, 70]
    fps: 30
    duration: 1
    layers: [{id: a, frame: [2, 30, 9, 9], cornerRadius: 3, backgroundColor: "#f008"}]
    timeline: [{at: 0.5, transaction: {duration: 0.1, set: {a.position.x: 30}}}]
    """

  @Test(arguments: [UIColor.clear, .white]) func readsBackAsTheFramesWithRepeatsMerged(background: UIColor) throws {
    let (scratch, stage, twin) = try (Scratch(), Stage.yaml(scene), Stage.yaml(scene))
    (stage.background, twin.background) = (background, background)
    try stage.render(to: scratch["a.apng"])
    var reader = try APNGReader(scratch.read("a.apng"))
    expectClose(reader.delays, [16, 1, 1, 12].map { $0 / 30 })
    for frame in [0.0, 16, 17, 18] {
      #expect(try reader.next())
      #expect(try reader.canvas.withUnsafeBytes(Array.init) == twin.picture(at: frame / 30).rgba)
    }
    #expect(try !reader.next())
  }

  @Test(arguments: [29.97, 0.5, 1000]) func keepsTimeAtAnyRate(fps: Double) throws {
    let (scratch, stage) = (try Scratch(), Stage(2, 2))
    (stage.fps, stage.duration) = (fps, 700 / fps)
    try stage.render(to: scratch["a.png"])
    expectClose(try APNGReader(scratch.read("a.png")).delays.reduce(0, +), 700 / fps)
  }
}
