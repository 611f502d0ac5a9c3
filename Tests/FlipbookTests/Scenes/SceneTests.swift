@MainActor struct SceneTests {
  private func value(_ key: String, _ spelling: String, type: String = "layer") throws -> [Double] {
    let layer = try #require(
      Stage.yaml("size: [9, 9]\nlayers:\n  - id: a\n    type: \(type)\n    \(key): \(spelling)").layer(named: "a"))
    let value = layer.values[try layer.resolve(key)]
    return value.flatNumbers ?? [value.number]
  }

  @Test(arguments: [
    "'#f80'", "'#FF8800'", "'#f80f'", "rgb(255, 136, 0)", "rgba(255 136 0 / 100%)", "hsl(32, 100%, 50%)",
    "[1, 0.53333333, 0]", "{light: '#f80', dark: blue}",
  ])
  func colours(spelling: String) throws { expectClose(try value("backgroundColor", spelling), [1, 136.0 / 255, 0, 1]) }

  @Test(arguments: [
    "translate(10, 0) rotate(90deg) scale(2)", "translateX(10px) rotate(0.25turn) scale(2, 2)", "[0, 2, -2, 0, 10, 0]",
    "matrix(0, 2, -2, 0, 10, 0)",
  ])
  func transforms(spelling: String) throws {
    expectClose(try value("transform", spelling), [0, 2, 0, 0, -2, 0, 0, 0, 0, 0, 1, 0, 10, 0, 0, 1])
  }

  @Test(arguments: [".inf", ".Inf", ".INF", "+.inf", "+.INF"]) func infinityAsYAMLSpellsIt(spelling: String) throws {
    #expect(try value("repeatCount", spelling) == [.infinity])
  }

  @Test func timesAnglesAndSets() throws {
    #expect(
      try value("beginTime", "250ms") == [0.25] && value("beginTime", "1.5s") == [1.5]
        && value("repeatCount", "infinity") == [.infinity])
    #expect(try value("maskedCorners", "[min_x_min_y, layerMaxXMaxYCorner]") == [9])
    expectClose(try value("transform.rotation.z", "90deg"), [.pi / 2])
  }

  @Test func aFrameIsSetBetweenTheAnchorAndTheTransformWhateverTheOrder() throws {
    let layer = try Stage.yaml(
      "{size: [9, 9], layers: [{id: a, transform: scale(2), frame: [1, 1, 4, 4], anchorPoint: [0, 0]}]}"
    ).layer(named: "a")
    #expect(layer?.frame == rect(1, 1, 8, 8))
  }

  @Test(
    arguments: [
      (
        "a.yaml",
        Array(
          "\u{FEFF}Size: [4, 4]\r\n\r\nLayers:\r\n  - Frame: [0, 0, 4, 4]\r\n    background_color: RED\r\n    is-hidden: No\r\n"
            .utf8)
      ),
      ("a.yaml", "\u{FEFF}size: [4, 4]\nbackground: red\n".utf16.flatMap { [UInt8($0 & 255), UInt8($0 >> 8)] }),
      (
        "a.json",
        Array(
          "\t{\n\t\"size\"\n\t: [4, 4], \"background\": \"r\\u0065d\", \"layers\": [{\"id\": \"\\ud83d\\ude00\"}]}".utf8
        )
      ),
      (
        "a.yml",
        Array(
          "size: [4, 4]\nlayers:\n  - &b {frame: [0, 0, 4, 4], backgroundColor: blue}\n  - {<<: *b, id: no, backgroundColor: red}\n"
            .utf8)
      ),
      (
        "a.yaml",
        Array("size: $side\nvars: {side: [$n, $n], n: 4, ink: red}\nbackground: $ink\nlayers: [{id: $$n}]".utf8)
      ),
      (
        "a.yaml",
        Array(
          "size: [4, 4]\nlayers: [{frame: [-1e12, -1e12, 2e12, 2e12], cornerRadius: 5, backgroundColor: red}, {borderWidth: 3}]"
            .utf8)
      ),
    ] as [(String, [UInt8])])
  func filesAsPeopleSaveThem(name: String, bytes: [UInt8]) throws {
    #expect(try Scene.load(bytes, path: name).makeStage().picture()[1, 1] == [255, 0, 0, 255])
  }

  private nonisolated static let mistakes: [(String, String)] = [
    (
      "layers:\n  - id: card\n    cornerRadus: 4",
      "4:5: error: unknown property 'cornerRadus' on layer 'card'; did you mean 'cornerRadius'?"
    ),
    ("background: #f00", "quote"), ("layers: [{transform: translate(0, 12)}]", "quote"),
    ("layers:\n  - {backgroundColor: #fff}\n  - {}", "3:23: error: '#'"),
    ("layers:\n  - opacity: 0,5", "with a point"), ("background: [200, 100, 50, 1]", "rgb(200, 100, 50)"),
    ("fps: 1\nFPS: 2", "3:1: error: 'FPS' is given twice"),
    ("layers: [{id: card}]\ntimeline: [{at: 9, set: {crad.opacity: 0}}]", "did you mean 'card'"),
    ("layers: [{position: [.nan, 0]}]", "'position' takes a number"),
    ("layers: [{contents: nowhere.png}]", "2:21: error: cannot read 'nowhere.png'"),
    ("layers: [{id: a}, {id: a}]", "already used"),
    ("layers: [{path: M0 0}]", "needs 'type: shape'"),
    ("layers: [{type: label, font: No Such Face}]", "No Such Face"), ("version: 3", "versions 1 and 2"),
    ("background: $ink", "unknown variable '$ink'"), ("vars: {a: [$a]}", "defined by itself"),
    ("---\nsize: [1, 1]", "second YAML document"),
    ("layers:\n\t- {}", "tabs"), ("timeline: [{at: 1}]", "one verb"),
    ("layers: [{animations: [{keyPath: frame}]}]", "cannot be animated"),
    ("scale: 9999", "limit is 16,384"),
    ("layers: [{type: replicator, instanceCount: 1000001, sublayers: [{}]}]", "limit is 1,000,000"),
    ("vars: {a: " + String(repeating: "[", count: 50_000), "limit is 256"),
    (
      "layers: " + String(repeating: "[{sublayers: ", count: 257) + "[]" + String(repeating: "}]", count: 257),
      "limit is 256"
    ),
    (
      "layers:\n  - &0 {}\n"
        + (1...8).map { "  - &\($0) {sublayers: [\(String(repeating: "*\($0 - 1), ", count: 10))]}\n" }.joined(),
      "too many layers"
    ),
  ]

  @Test(arguments: mistakes.map(Mistake.init)) func mistakesAreNamedWithTheirPlace(mistake: Mistake) {
    let message =
      #expect(throws: FlipbookError.self) { try Stage.yaml("size: [4, 4]\n" + mistake.text) }?.description ?? ""
    #expect(message.hasPrefix("scene.yaml:") && message.contains(mistake.words), "\(message)")
  }

  struct Mistake: CustomTestStringConvertible {
    let text: String
    let words: String

    init(_ pair: (String, String)) { (text, words) = pair }
    var testDescription: String { words }
  }

  @Test(arguments: [
    ("{\"size\": [4, 4],\n}", "a.json:2:1"), ("{\"size\": [4, 4] // no\n}", "no comments"),
    ("{\"é\": tru}", "a.json:1:7"), ("", "expected a value"),
  ])
  func badJSONIsLocated(text: String, words: String) {
    #expect(
      #expect(throws: FlipbookError.self) { try Scene.load(Array(text.utf8), path: "a.json") }?.description.contains(
        words) == true)
  }

  @Test func theDeepestTreeThatIsAllowedDraws() throws {
    let layer =
      "[{frame: [0, 0, 4, 4], opacity: 0.997, backgroundColor: red, masksToBounds: true, cornerRadius: 1, sublayers: "
    let (scratch, stage) = try (
      Scratch(),
      Stage.yaml(
        "size: [4, 70]\nlayers: " + String(repeating: layer, count: 256) + "[]" + String(repeating: "}]", count: 256))
    )
    try stage.render(to: scratch.path)
    #expect(try UIImage(reading: scratch["frame-0000.png"]).cgImage?[2, 2] == [255, 0, 0, 254])
  }

  @Test func variablesFromOutsideReplaceTheFilesOwn() throws {
    let scene = "{size: $size, background: $ink, vars: {ink: red, size: [1, 1]}}"
    let picture = try Stage.yaml(scene, vars: ["ink": "#00f", "size": "[3, 2]"]).picture()
    #expect(picture.width == 3 && picture[0, 0] == [0, 0, 255, 255])
    #expect(
      #expect(throws: FlipbookError.self) { try Stage.yaml(scene, vars: ["inc": "blue"]) }?.description.contains(
        "did you mean 'ink'") == true)
  }

  @Test func afterWaitsForStaggersAndCompletionsButNotForEndlessAnimations() throws {
    let stage = try Stage.yaml(
      """
      size: [9, 9]
      layers: [{id: a}, {id: b}]
      timeline:
        - at: 0.1
          each:
            of: [a, b]
            stagger: 250ms
            do: [{transaction: {duration: 1, timingFunction: linear, set: {$it.position.x: 100}, completion: [{set: {$it.opacity: 0}}]}}]
        - add: {layer: a, animation: {keyPath: borderWidth, to: 1, repeatCount: infinity}}
        - {after: 0.4, withoutAnimation: {set: {a.zPosition: 1}}}
      """)
    expectClose(
      try [
        stage.number("b.position.x", at: 0.85), stage.number("a.zPosition", at: 1.999),
        stage.number("a.zPosition", at: 2),
      ], [50, 0, 1])
  }

  @Test func layersComeAndGoAndRunTheirActions() throws {
    let stage = try Stage.yaml(
      """
      size: [9, 9]
      layers: [{id: a, style: {opacity: 0.5, actions: {cornerRadius: {duration: 2}}}, onFinish: {cornerRadius: [{remove: a}]}}]
      timeline:
        - {insert: {parent: a, layer: {id: b, actions: {onOrderIn: {keyPath: opacity, from: 0, duration: 1}}}}}
        - {set: {a.cornerRadius: 20}}
      """)
    #expect(try ["a.opacity", "a.cornerRadius", "b.opacity"].map { try stage.number($0, at: 0.5) } == [0.5, 5, 0.5])
    try stage.advanceToRest()
    #expect(stage.time == 2 && stage.layer.sublayers == nil)
  }

  @Test func aLabelWithNoSizeFitsItsTextAsThatChanges() throws {
    let stage = try Stage.yaml(
      "{size: [9, 9], layers: [{id: a, type: label, text: Hi}], timeline: [{at: 1, set: {a.text: Hi there}}]}")
    #expect(
      try stage.number("a.bounds.size.width", at: 0) * 2 < stage.number("a.bounds.size.width", at: 1)
        && stage.layer(named: "a")?.frame.origin == .zero)
  }

  @Test(arguments: [
    ("animate: {set: {a.opacity: 0}}", "use 'tween' or a transaction"),
    ("transaction: {duration: 1, set: {v.alpha: 0}}", "use 'tween' or an animate block"),
    ("add: {layer: a, animation: {type: spring, keyPath: opacity, to: 0, duration: 0.2}}", "duration of 1.4727 s"),
    ("set: {a.cornerRadius: 9}", "iOS does not"),
    ("transaction: {duration: 1, do: [{insert: {layer: {id: n}}}, {set: {n.opacity: 0}}]}", "after: 0"),
    ("set: {a.transform.rotation: 360deg}", "use 'tween'"),
    ("set: {a.transform: rotate(45)}", "45deg"),
  ])
  func whatIsSurelyNotMeantGetsAWarningThatNamesTheCure(step: String, cure: String) throws {
    let stage = try Stage.yaml(
      "size: [9, 9]\nlayers: [{id: a, frame: [0, 0, 9, 9]}, {id: v, type: view}]\ntimeline: [{\(step)}]")
    try stage.advanceToRest()
    #expect(
      stage.warnings.count == 1 && stage.warnings.first?.message.contains(cure) == true
        && stage.warnings.first?.source != nil, "\(stage.warnings)")
  }
}
