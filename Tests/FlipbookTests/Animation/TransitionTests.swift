@MainActor struct TransitionTests {
  /// A red square in the middle of nine, whose sublayer turns blue under a transition of one second.
  private func stage(_ transition: String) throws -> Stage {
    try Stage.yaml(
      """
      size: [60, 60]
      layers: [{id: a, frame: [20, 20, 20, 20], sublayers: [{id: b, frame: [0, 0, 20, 20], backgroundColor: red}]}]
      timeline:
        - withoutAnimation: {set: {b.backgroundColor: blue}}
        - add: {layer: a, animation: {duration: 1, \(transition)}}
      """)
  }

  /// The middles of the four half squares along the way, from where the new picture comes.
  @Test(
    arguments: [("fromLeft", 1, 0), ("fromRight", -1, 0), ("fromTop", 0, -1), ("fromBottom", 0, 1)],
    [("push", "bbrr"), ("moveIn", "bbr-"), ("reveal", "-brr")])
  func slides(way: (name: String, x: Int, y: Int), look: (type: String, seen: String)) throws {
    let picture = try stage("type: \(look.type), subtype: \(way.name)").picture(at: 0.5)
    let seen = [-15, -5, 5, 15].map { picture[30 + $0 * way.x, 30 + $0 * way.y] }.map {
      $0[3] == 0 ? "-" : $0[0] == 255 ? "r" : "b"
    }
    #expect(seen.joined() == look.seen)
  }

  @Test func aFadeMixesLinearlyOverPartOfItsProgress() throws {
    expectPixel(try stage("type: fade").picture(at: 0.5)[30, 30], [128, 0, 128, 255])
    expectPixel(
      try stage("type: fade, startProgress: 0.5, endProgress: 1").picture(at: 0.5)[30, 30], [64, 0, 191, 255])
  }

  @Test func aFlipShowsEachSideForHalfTheTime() throws {
    let stage = try stage("type: flip")
    #expect(try [0.25, 0.75].map { try stage.picture(at: $0)[30, 30] } == [[255, 0, 0, 255], [0, 0, 255, 255]])
  }

  @Test func contentsAndHidingCrossfadeUnasked() throws {
    let (stage, layer) = (Stage(background: .green), CALayer())
    let (red, blue) = try (CGImage([[[255, 0, 0, 255]]]), CGImage([[[0, 0, 255, 255]]]))
    layer.contents = red
    try stage.commit(layer, frame: rect(0, 0, 9, 9))
    linearly(1) { layer.contents = blue }
    expectPixel(try stage.picture(at: 0.25)[4, 4], [191, 0, 64])
    #expect(layer.presentation()?.contents as? CGImage === red)
    stage.at(1) { linearly(1) { layer.isHidden = true } }
    expectPixel(try stage.picture(at: 1.5)[4, 4], [0, 128, 128])
  }

  @Test func anInterruptedFadeDoesNotJump() throws {
    let stage = try stage("type: fade")
    let before = try stage.picture(at: 0.5)
    stage.layer(named: "a")?.add(CATransition(), forKey: nil)
    #expect(try stage.picture().rgba == before.rgba)
  }
}
