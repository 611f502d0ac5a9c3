@MainActor struct TweenTests {
  private func stage(_ layers: String, _ steps: String..., size: String = "[200, 100]") throws -> Stage {
    try Stage.yaml("size: \(size)\nlayers: [\(layers)]\ntimeline:\n" + steps.map { "  - \($0)\n" }.joined())
  }

  private func linear(_ changes: String, _ more: String = "duration: 1") -> String {
    "tween: {curve: linear, \(more), set: {\(changes)}}"
  }

  private let box = "{id: a, frame: [0, 0, 10, 10], backgroundColor: black}"

  @Test(arguments: ["layer", "view", "label", "shape"]) func itMovesAnyLayerAndLeavesItThere(type: String) throws {
    let stage = try stage(
      "{id: a, type: \(type), frame: [0, 0, 10, 10]}", "tween: {duration: 1, set: {a.position.x: 105}}")
    expectClose(try stage.number("a.position.x", at: 0.25), 5 + 12.9162, within: 0.01)
    expectClose(try stage.number("a.position.x", at: 3), 105)
    #expect(stage.warnings.isEmpty)
  }

  @Test(arguments: [
    "timing: {duration: 2, curve: linear}", "timing: linear, duration: 2",
    "timing: {duration: 9, curve: linear}, duration: 2",
  ])
  func aTimingMayBeOneValueAndOwnKeysWin(keys: String) throws {
    let stage = try stage(box, "tween: {\(keys), set: {a.position.x: 105}}")
    expectClose(try stage.number("a.position.x", at: 0.5), 30)
  }

  @Test func eachNumberKeepsItsOwnTween() throws {
    let stage = try stage(
      box, linear("a.position: [105, 205]", "duration: 2"), "{at: 1, \(linear("a.position.x: 0", "duration: 0.5"))}")
    expectClose(try [stage.number("a.position.x", at: 1.25), stage.number("a.position.y", at: 1.25)], [27.5, 130])
    expectClose(try [stage.number("a.position.x", at: 1.75), stage.number("a.position.y", at: 1.75)], [0, 180])
  }

  @Test func itTakesOverFromAnotherAnimationWithNoJump() throws {
    let stage = try stage(
      box, "transaction: {duration: 2, curve: linear, set: {a.position: [105, 205]}}",
      "{at: 1, \(linear("a.position.x: 0"))}")
    expectClose(try [stage.number("a.position.x", at: 1.5), stage.number("a.position.y", at: 1.5)], [27.5, 155])
  }

  @Test func itStartsFromWhatAStepOfTheSameInstantHasSet() throws {
    let stage = try stage(
      box, "withoutAnimation: {set: {a.opacity: 0}}", "insert: {layer: {id: b, opacity: 0.5}}",
      linear("a.opacity: 1, b.opacity: 1"))
    expectClose(try [stage.number("a.opacity", at: 0.5), stage.number("b.opacity", at: 0.5)], [0.5, 0.75])
  }

  @Test func delayedTweensOfOneValueRunInTurn() throws {
    let stage = try stage(box, linear("a.opacity: 0"), linear("a.opacity: 1", "duration: 1, delay: 2"))
    expectClose(try [0.5, 1.5, 2.25].map { try stage.number("a.opacity", at: $0) }, [0.5, 0, 0.25])
  }

  @Test(arguments: [
    ("transform.rotation.z: 720deg", "transform.rotation: 0"), ("transform: rotate(2turn)", "transform: identity"),
  ])
  func anAngleTurnsAsFarAsItIsToldAndBack(there: String, back: String) throws {
    let stage = try stage(box, linear("a.\(there)"), "{after: 0, \(linear("a.\(back)"))}")
    expectClose(try [0.75, 1.25].map { try stage.number("a.transform.rotation.z", at: $0) }, [3 * .pi, 3 * .pi])
  }

  @Test func anAngleOutlastsAScaleOfNothing() throws {
    let stage = try stage(
      "{id: a, frame: [50, 45, 100, 10], backgroundColor: black, transform: rotate(90deg)}",
      linear("a.transform.scale: 0"))
    let picture = try stage.picture(at: 0.5)
    #expect(picture[100, 30][3] == 255)
    #expect(picture[80, 50][3] == 0)
  }

  @Test func whatCannotBlendCrossfadesAsTheLayerMoves() throws {
    let stage = try stage(
      "{id: a, frame: [0, 0, 20, 20], backgroundColor: black}", linear("a.hidden: true, a.position.x: 110"))
    let picture = try stage.picture(at: 0.5)
    expectPixel([picture[60, 10][3], picture[10, 10][3]], [128, 0])
  }

  @Test func aLabelsColourBlendsAndItsNumberCounts() throws {
    let stage = try stage(
      "{id: a, type: label, text: █, font: DejaVu Sans, fontSize: 40, textColor: red, position: [50, 50]}, {id: n, type: label, number: 10}",
      linear("a.textColor: blue, n.number: 20"))
    expectPixel(try stage.picture(at: 0.25)[50, 50], [191, 0, 64, 255])
    expectClose(try stage.number("n.number", at: 0.5), 15)
  }

  @Test func theViewsOfAStackMakeRoom() throws {
    let views = "{type: view, bounds: [0, 0, 10, 10]}, {id: b, type: view, bounds: [0, 0, 10, 10]}"
    let stage = try stage("{id: row, type: stack, sublayers: [\(views)]}", linear("row.spacing: 40"))
    expectClose(try [stage.number("b.position.x", at: 0.5), stage.number("row.bounds.size.width", at: 0.5)], [35, 40])
  }

  @Test func oneThatRunsBackEndsWhereItBeganAndThenCompletes() throws {
    let stage = try stage(
      box,
      linear("a.opacity: 0", "duration: 1, autoreverse: true, completion: {withoutAnimation: {set: {a.zPosition: 1}}}"))
    expectClose(try [stage.number("a.opacity", at: 1.75), stage.number("a.zPosition", at: 1.99)], [0.75, 0])
    expectClose(try [stage.number("a.opacity", at: 2), stage.number("a.zPosition", at: 2)], [1, 1])
  }

  @Test(arguments: [
    ("duration: 2", "duration: 0", 0.0), ("duration: 2", "duration: 0.5", 2.5),
    ("duration: 2, repeat: true", "duration: 0.5", 2.5),
    ("duration: 2", "duration: 0.25, autoreverse: true", 0),
  ])
  func aLaterTweenTakesOver(first: String, second: String, halfway: Double) throws {
    let stage = try stage(
      "{id: a}", linear("a.position: [10, 10]", first), "{at: 1, \(linear("a.position: [0, 0]", second))}")
    expectClose(try stage.number("a.position.y", at: 1.25), halfway)
    expectClose(
      try [1.75, 3].map { try stage.number("a.position.y", at: $0) }, second.contains("auto") ? [5, 5] : [0, 0])
  }

  @Test func aSecondTweenToTheSamePlaceSetsThePace() throws {
    let stage = try stage(
      "{id: a}", linear("a.position: [10, 10]", "duration: 10"), "{at: 1, \(linear("a.position: [10, 10]"))}")
    expectClose(try stage.number("a.position.x", at: 1.5), 5.5)
  }

  @Test func aPlaceGoesByWhereTheOtherLayerWillBe() throws {
    let chain =
      "{id: a, position: {at: b}}, {id: b, position: {at: c}}, {id: c, type: label, text: i, position: [50, 60]}, {id: ring}"
    let stage = try stage(chain, linear("c.text: a longer text, ring.frame: {around: c}"))
    try stage.advanceToRest()
    #expect(stage.layer(named: "a")?.position == CGPoint(x: 50, y: 60))
    #expect(stage.layer(named: "ring")?.frame == stage.layer(named: "c")?.frame)
  }

  @Test func aStageIsFreedWhileATweenWaits() throws {
    weak var freed: Stage?
    do {
      let stage = try stage(box, linear("a.opacity: 0", "delay: 1"), "focus: {delay: 1}")
      try stage.advance(to: 0.5)
      freed = stage
    }
    #expect(freed == nil)
  }

  @Test func anyOtherChangeOfTheValueEndsIt() throws {
    let stage = try stage(
      "{id: a}", linear("a.position: [10, 10]"), "{at: 0.5, withoutAnimation: {set: {a.position.x: 0}}}")
    expectClose(try [stage.number("a.position.x", at: 0.75), stage.number("a.position.y", at: 0.75)], [0, 7.5])
  }

  @Test func aSquareBecomesACircleWithoutATwist() throws {
    let stage = try stage(
      "{id: a, type: shape, path: {rect: [0, 0, 100, 100]}}", linear("a.path: {ellipse: [0, 0, 100, 100]}"))
    expectClose(try stage.picture(at: 0.5).coverage, (10_000 + 2500 * .pi) / 2, within: 60)
  }

  @Test func aLabelsTextKeepsItsSizeWhileItsFrameGrows() throws {
    let stage = try stage(
      "{id: a, type: label, text: Word, frame: [0, 40, 60, 20]}", linear("a.frame: [0, 0, 200, 100]"))
    let before = try stage.picture(at: 0).coverage
    expectClose(try stage.picture(at: 0.25).coverage, before, within: 1)
  }

  @Test func anArrangedViewStaysInItsPlaceAsItGrows() throws {
    let column =
      "{type: stack, axis: vertical, alignment: leading, sublayers: [{id: a, type: view, bounds: [0, 0, 50, 10]}]}"
    let stage = try stage(column, linear("a.bounds.size.width: 150"))
    expectClose(
      try [stage.number("a.frame.origin.x", at: 0.25), stage.number("a.frame.size.width", at: 0.25)], [0, 75])
  }

  @Test func itTakesItsTimeWhenNothingChanges() throws {
    let stage = try stage(box, linear("a.opacity: 1"), "{after: 0, \(linear("a.opacity: 0"))}")
    expectClose(try stage.number("a.opacity", at: 1.5), 0.5)
  }

  /// With a mass of 2, a stiffness of 200 and a damping of 20, the rest of the way is e^(-5t) (cos wt + 5/w sin wt), for w = √75.
  @Test(arguments: [
    "tween: {SPRING, set: {a.position.x: 105}}", "transaction: {SPRING, set: {a.position.x: 105}}",
    "add: {layer: a, animation: {keyPath: position.x, from: 5, to: 105, SPRING}}",
    "animate: {SPRING, set: {v.position.x: 105}}",
  ])
  func anyTimingTakesASpringByItsPhysics(step: String) throws {
    let stage = try stage(
      "\(box), {id: v, type: view, frame: [0, 0, 10, 10]}",
      step.replacing("SPRING", with: "spring: {mass: 2, stiffness: 200, damping: 20}"))
    let rate = 75.0.squareRoot()
    let rest = exp(-1.5) * (cos(0.3 * rate) + 5 / rate * sin(0.3 * rate))
    expectClose(
      try stage.number(step.contains("v.") ? "v.position.x" : "a.position.x", at: 0.3), 105 - 100 * rest, within: 1e-3)
  }

  @Test func aLayerGoesAlongAPathElsewhereInTheTreeAtAnEvenPace() throws {
    let road = "{position: [20, 10], transform: scale(2), sublayers: [{id: road, type: shape, path: M0 0H10V30}]}"
    let stage = try stage(
      "\(road), \(box)", linear("a.position: {along: road, orient: true}"),
      "{at: 2, \(linear("a.position: {along: road, reverse: true}"))}")
    let place = {
      try [
        stage.number("a.position.x", at: $0), stage.number("a.position.y", at: $0),
        stage.number("a.transform.rotation", at: $0),
      ]
    }
    expectClose(try place(0.125), [30, 10, 0])
    expectClose(try place(0.5), [40, 30, .pi / 2])
    expectClose(try place(1.5), [40, 70, .pi / 2])
    expectClose(try place(3), [20, 10, .pi / 2])
  }

  @Test func aPlaceMayBeThatOfAnotherLayerWhateverTheCameraDoes() throws {
    let stage = try stage(
      "{id: goal, frame: [100, 20, 40, 20]}, \(box), {id: ring, frame: {around: goal, margin: 5}}",
      "focus: {target: goal, duration: 0}",
      linear("a.position: {at: goal, anchor: [1, 0], offset: [1, 2]}"))
    expectClose(try [stage.number("a.position.x", at: 1), stage.number("a.position.y", at: 1)], [141, 22])
    #expect(stage.layer(named: "ring")?.frame == rect(95, 15, 50, 30))
  }

  @Test(arguments: [
    ("transaction: {duration: 1, set: {s.path: M0 0H9V9Z}}", "no block animates path"),
    ("animate: {set: {t.text: b}}", "no block animates text"), ("animate: {set: {s.opacity: 0}}", "plain layer"),
    ("transaction: {duration: 1, set: {t.opacity: 0}}", "view's rules"),
    ("set: {s.transform.rotation: 360deg}", "short way"),
  ])
  func aJumpInOneOfApplesBlocksOffersATween(step: String, problem: String) throws {
    let stage = try stage("{id: s, type: shape, path: M0 0H5V5Z}, {id: t, type: label, text: a}", step)
    try stage.advanceToRest()
    #expect(
      stage.warnings.map { $0.message.contains(problem) && $0.message.contains("'tween'") } == [true],
      "\(stage.warnings)")
  }

  @Test func snappingBackAndFlashingAreHintsAndNoWarnings() throws {
    let scratch = try Scratch()
    let add = "add: {layer: a, animation: {keyPath: opacity, from: 0, to: 0.5, delay: 1, duration: 1}}"
    let told = Tool.run(
      "explain", try scratch.write("s.yaml", "size: [9, 9]\nlayers: [\(box)]\ntimeline: [{\(add)}]"), "--strict")
    told.expect(0)
    for words in [
      "a.opacity jumps from 1 to 0", "hint: use 'tween', or give it 'fillMode: backwards'",
      "hint: 'tween' leaves a value",
    ] {
      #expect(told.output.contains(words), "\(told.output)")
    }
  }

  @Test(arguments: [
    ("tween: {autoreverse: true, set: {t.text: b}}", "cannot run back"),
    ("tween: {spring: {damping: 0}, set: {a.opacity: 0}}", "above 0"),
    ("tween: {set: {a.position: {along: b}}}", "no layer with the id 'b'"),
    ("tween: {set: {a.position: {to: t}}}", "{along: ID}"),
    ("focus: {target: a, margin: 50}", "below 50"), ("insert: {parent: a, layer: {fixed: true}}", "only a top layer"),
    ("tween: {bounce: 0.2, spring: {mass: 1}, set: {a.opacity: 0}}", "not both"),
  ])
  func aMistakeIsNamed(step: String, words: String) {
    let error = #expect(throws: FlipbookError.self) { try stage("\(box), {id: t, type: label, text: a}", step) }
    #expect(error?.description.contains(words) == true, "\(String(describing: error))")
  }
}
