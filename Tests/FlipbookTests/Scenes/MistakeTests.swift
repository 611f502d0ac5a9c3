@MainActor struct MistakeTests {
  private let scratch: Scratch

  init() throws { scratch = try Scratch() }

  private func check(_ text: String, _ more: String...) throws -> (status: Int32, lines: [String]) {
    let run = Tool.run(["check", try scratch.write("s.yaml", text), "--quiet"] + more)
    return (run.status, run.messages.split(separator: "\n").map { String($0).replacing(scratch.path + "/", with: "") })
  }

  @Test func anUnknownVariableHidesNoOtherMistake() throws {
    let run = try check("{size: [4, 4], vars: {ink: red}, layers: [{type: view, alpa: 0}]}", "--var", "inkk=blue")
    #expect(run.lines.count == 2 && run.lines[0].contains("mean 'ink'") && run.lines[1].contains("mean 'alpha'"))
  }

  @Test func aWarningThatRepeatsIsGrouped() throws {
    let layers = (0..<20).map { "{id: bar\($0), frame: [0, 0, 4, 4], cornerRadius: \(9 + $0), borderColor: red}" }
    let scene = "size: [4, 4]\nlayers: [\(layers.joined(separator: ",\n"))]"
    let run = try check(scene)
    #expect(run.lines.count == 8 && run.lines.suffix(2).allSatisfy { $0.contains("and 16 more like it") }, "\(run)")
    #expect(try check(scene, "--strict").lines.last?.contains("40 warnings") == true)
    #expect(try Stage.yaml(scene).warnings.count >= 20)
  }

  @Test func aNewImageBringsItsScaleAtOnceWithNoWarningOfThat() throws {
    for name in ["a.png", "b@2x.png"] { try scratch.write(name, pixels: [[[255, 0, 0, 255]]]) }
    let stage = try Stage.yaml(
      """
      size: [4, 4]
      layers: [{id: l, frame: [0, 0, 4, 4], contents: a.png}, {id: v, type: imageView, image: a.png}]
      timeline: [{set: {l.contents: b@2x.png}}, {animate: {set: {v.image: b@2x.png}}}]
      """, in: scratch)
    #expect(try stage.number("l.contentsScale", at: 0.01) == 2)
    #expect(stage.warnings.map(\.message) == ["views do not animate contents, so that of v jumps; use 'tween'"])
  }

  @Test func textInTheColourOfTheCanvasWarns() throws {
    let scene = "{size: [100, 50], background: white, layers: [{type: text, string: Hello, frame: [0, 0, 100, 50]}]}"
    let run = try check(scene)
    #expect(run.status == 0 && run.lines.count == 1 && run.lines[0].contains("foregroundColor"), "\(run)")
    for (old, new) in [
      ("white", "navy"), ("Hello", "Hello, foregroundColor: black"), ("Hello", "Hello, backgroundColor: red"),
    ] {
      #expect(try check(scene.replacing(old, with: new)).lines == [])
    }
  }

  @Test func whatIsValidOnIOSIsNoMistake() throws {
    let animation = "type: keyframe, keyPath: opacity, values: [0, 1, 0], keyTimes: [0.5, 2], timingFunctions: [easeIn]"
    #expect(try check("{size: [4, 4], layers: [{animations: [{\(animation)}]}]}", "--strict").lines == [])
  }

  @Test func allMistakesAreToldOnceAndNoneThatOnlyFollows() throws {
    let run = try check(
      """
      size: [4, 4]
      fps: fast
      layers:
        - &a {cornerRadus: 2, opacity: plenty}
        - *a
        - {id: odd, type: shap, path: M0 0, sublayers: [{borderWidth: -1}]}
        - {id: box, backgroundColor: $inc}
        - animations: [{keyPat: opacity, duration: soon}]
      timeline:
        - set: {odd.opacity: 0, box.opacity: 2, bxo.hidden: true}
        - animate: {springDamping: x, initialVelocity: 1, sett: {}}
        - {at: never, remov: box}
      """)
    let expected = [
      "2:6 fast", "4:9 cornerRadus", "4:34 plenty", "6:21 shap", "6:65 negative", "7:32 $inc", "8:19 keyPat",
      "8:46 soon",
      "10:40 '2'", "10:43 bxo", "11:30 'x'", "11:53 sett", "12:10 never", "12:17 remov",
    ].map { $0.split(separator: " ") }
    try #require(run.status == 2 && run.lines.count == expected.count, "\(run.lines.joined(separator: "\n"))")
    for (line, words) in zip(run.lines, expected) {
      #expect(line.hasPrefix("s.yaml:\(words[0]): error: ") && line.contains(words[1]))
    }
  }

  @Test func mistakesStopAtFifty() throws {
    let run = try check("size: [4, 4]\nlayers:\n" + String(repeating: "  - {opacity: 7}\n", count: 500))
    #expect(run.lines.count == 51 && run.lines[50].contains("there may be more"))
  }

  @Test(arguments: [
    ("ink=plenty", "--var ink=plenty: 'background' takes a colour"),
    ("ink=[1, 2", "--var ink=[1, 2: this is not valid"),
    ("inc=red", "--var inc=red: the scene has no variable 'inc'; did you mean 'ink'?"),
  ])
  func aBadVariableIsBlamedOnTheOption(option: String, message: String) throws {
    let run = try check("{size: [4, 4], vars: {ink: red}, background: $ink}", "--var", option)
    #expect(run.status == 2 && run.lines.count == 1 && run.lines[0].hasPrefix("s.yaml: error: " + message), "\(run)")
  }

  @Test(arguments: [
    ("```yaml\nsize: [4, 4]\n```\n", "1:1: error: this is a Markdown fence"),
    ("size: [4, 4]\nfps:\u{A0}30\nbackground: white\n", "2:5: error: this is a no-break space"),
    ("size: [4,\u{A0}4]", "column 10 has a no-break space"),
    ("{size: [4, 4], layers: [{repeatCount: -.inf}]}", "'repeatCount' takes"),
    ("{size: [4, 4], layers: [{animations: [{keyPath: opacity, timingFunction: [0, 1e39, 1, 1]}]}]}", "y1 of"),
    ("{size: [4, 4], layers: [{contents: /dev/urandom}]}", "it is a device"),
    (
      "{size: [4, 4], layers: [{filters: [&f {type: gaussianBlur}\(String(repeating: ", *f", count: 32))]}]}",
      "too many filters"
    ),
    ("{size: [4, 4], version: 3}", "versions 1 and 2"),
    (
      "{size: [4, 4], layers: [{type: replicator, sublayers: [{}], animations: [{keyPath: instanceCount, to: 2e6}]}]}",
      "1,000,000"
    ),
  ])
  func theCauseIsNamed(scene: String, message: String) throws {
    let run = try check(scene)
    #expect(run.status == 2 && run.lines.count == 1 && run.lines[0].contains(message), "\(run)")
  }

  /// A layer, steps, words of the warning, and what following its cure replaces with what.
  nonisolated static let doubts: [(String, String, String, String, String)] = [
    ("$box, shadowRadius: 6", "", "add 'shadowOpacity: 0.3'", "6", "6, shadowOpacity: 0.3"),
    ("frame: [5, 5, 9, 9], shadowOpacity: 1", "", "casts no shadow", "y: 1", "y: 1, backgroundColor: red"),
    (
      "$box, shadowOpacity: 1, masksToBounds: true", "", "removes its shadow", "masksToBounds: true",
      "sublayers: [{$box, masksToBounds: true}]"
    ),
    ("$box, borderColor: blue", "", "add 'borderWidth: 1'", "blue", "blue, borderWidth: 1"),
    ("backgroundColor: red", "", "has no size", "red", "red, frame: [0, 0, 9, 9]"),
    ("type: gradient, frame: [0, 0, 9, 9]", "", "add 'colors: [white, black]'", "9]", "9], colors: [white, black]"),
    (
      "$gradient, gradientType: radial", "", "'endPoint: [1, 1]'", "radial",
      "radial, startPoint: [0.5, 0.5], endPoint: [1, 1]"
    ),
    ("$gradient, locations: [0]", "", "give it 2", "[0]", "[0, 1]"),
    ("$gradient, endPoint: [0.5, 0]", "", "starts where it ends", "0.5, 0]", "1, 1]"),
    ("type: shape, path: M0 0 L9 9, lineWidth: 3", "", "add 'strokeColor: black'", "h: 3", "h: 3, strokeColor: black"),
    (
      "frame: [0, 0, 9, 9], cornerRadius: 4, sublayers: [{$square}]", "", "add 'masksToBounds: true'", "s: 4",
      "s: 4, masksToBounds: true"
    ),
    ("type: transform, $box", "", "set that on a sublayer", "$box", "sublayers: [{$box}]"),
    (
      "$box, animations: [{key: tick, keyPath: opacity, to: 0}], onFinish: {tock: {set: {a.hidden: true}}}", "",
      "did you mean 'tick'", "tock", "tick"
    ),
    ("$box", "{at: 2, set: {a.opacity: 0}}", "make 'duration' longer", "duration: 1", "duration: 3"),
    (
      "$box", "{set: {a.opacity: 0}}, {after: 0.9, set: {a.opacity: 1}}", "after the last frame", "duration: 1",
      "duration: 3"
    ),
    ("type: label, text: null", "", #"write "" for no text"#, "null", "''"),
    ("type: label, text: ~", "", "a bare ~", "~", "''"),
    ("type: label, frame: [0, 0, 20, 20], text: Hello", "", "a size of 39 × 21", "20, 20]", "39, 21]"),
    (
      "type: label, frame: [0, 0, 40, 20], text: \"a\\nb\"", "", "× 41 and 'numberOfLines: 0'", "40, 20]",
      "40, 41], numberOfLines: 0"
    ),
    ("type: text, frame: [0, 0, 20, 20], string: Hi", "", "is cut off", "20, 20]", "40, 43]"),
    (
      "type: view, $box", "{animate: {set: {a.borderWidth: 2}}}", "'actions: {borderWidth: {onlyInBlock: true}}'",
      "view", "view, actions: {borderWidth: {onlyInBlock: true}}"
    ),
    (
      "type: view, $box", "{transaction: {duration: 0.5, set: {a.borderWidth: 2}}}", "{type: basic}", "view",
      "view, actions: {borderWidth: {type: basic}}"
    ),
    (
      "$line, actionsFrom: v", "{animate: {set: {a.strokeEnd: 0}}}", "in place of 'actionsFrom'", "actionsFrom: v",
      "actions: {strokeEnd: {onlyInBlock: true}}"
    ),
    (
      "type: label, text: A, fontWeight: bold, font: $dejavu/DejaVuSerif.ttf", "", "has no weight 700", "Serif",
      "Serif-Bold"
    ),
  ]

  @Test(arguments: doubts.indices) func whatShowsNothingWarnsAndItsCureWorks(index: Int) throws {
    let (layer, steps, words, wrong, right) = Self.doubts[index]
    func spelledOut(_ text: String) -> String {
      [
        "$box": "frame: [5, 5, 9, 9], backgroundColor: red", "$square": "frame: [0, 0, 9, 9], backgroundColor: red",
        "$gradient": "type: gradient, frame: [0, 0, 9, 9], colors: [red, blue]",
        "$line": "type: shape, path: M0 4 H30, strokeColor: red", "$dejavu": "/usr/share/fonts/truetype/dejavu",
      ].reduce(text) { $0.replacing($1.key, with: $1.value) }
    }
    func frames(_ text: String) throws -> [[UInt8]] {
      let stage = try Stage.yaml(text)
      return try [0, 0.1, 0.3, (stage.duration ?? 0) - 0.01].map { try stage.picture(at: $0).rgba }
    }
    let template = "{size: [50,50], duration: 1, layers: [{id: a, \(layer)}, {id: v, type: view}], timeline: [\(steps)]"
    let (scene, cured) = (spelledOut(template), spelledOut(template.replacing(wrong, with: right, maxReplacements: 1)))
    let run = try check(scene + "}")
    #expect(run.status == 0 && run.lines.count == 1 && run.lines[0].contains(words), "\(run)")
    #expect(try check(scene + "}", "--strict").status == 2)
    #expect(try check(cured + "}", "--strict").lines == [])
    #expect(try frames(scene + "}") != frames(cured + "}"))
  }

  @Test func aKeyThatNoViewAnimatesIsOfferedNoView() throws {
    let run = try check(
      "{size: [9, 9], layers: [{id: a, type: shape}], timeline: [{animate: {set: {a.miterLimit: 0}}}]}")
    #expect(
      run.lines.count == 1 && run.lines[0].hasSuffix("use 'tween' or a transaction, since no view animates this key"))
  }

  @Test func whatALaterStepSuppliesOrTheSceneAsksForIsNoDoubt() throws {
    let run = try check(
      """
      size: [9, 9]
      duration: 2
      layers:
        - {id: a, frame: [0, 0, 4, 4], backgroundColor: red, shadowRadius: 6}
        - {id: b, backgroundColor: red, animations: [{keyPath: bounds.size, to: [4, 4]}]}
        - {type: label, frame: [0, 0, 9, 20], text: Hello, lineBreakMode: byTruncatingTail}
        - {type: label, text: "null"}
      timeline: [{at: 1, set: {a.shadowOpacity: 1}}]
      """, "--duration", "0.5")
    #expect(run.lines == [])
  }
}
