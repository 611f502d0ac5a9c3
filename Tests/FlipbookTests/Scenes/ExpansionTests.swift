/// Includes, components, loops, arithmetic, formatted text and values for each appearance.
@MainActor struct ExpansionTests {
  private func text(of id: String, on stage: Stage) -> String? { (stage.layer(named: id)?.view as? UILabel)?.text }

  private func mistake(_ scene: String, in folder: Scratch? = nil) -> String {
    do {
      _ = try Stage.yaml(scene, in: folder)
      return "no mistake"
    } catch {
      return "\(error)"
    }
  }

  @Test(arguments: [
    ("calc(1 + 2 * 3)", 7.0), ("calc((1 + 2) * -3)", -9), ("calc($gap-2)", 10), ("calc($half-gap / 4)", 1.5),
    ("calc($box.width - $gap)", 68), ("calc(250ms * 2)", 0.5), ("calc(1e2 / calc(8))", 12.5), ("$box.sides.1", 5),
    ("calc(0.5turn)", .pi), ("{light: calc($gap), dark: 0}", 12),
  ]) func arithmetic(written: String, expected: Double) throws {
    let stage = try Stage.yaml(
      """
      size: [9, 9]
      vars: {gap: 12, half-gap: calc($gap / 2), box: {width: 80, sides: [4, 5]}}
      layers:
        - id: a
          zPosition: \(written)
      """)
    expectClose(try stage.number("a.zPosition", at: 0), expected)
  }

  @Test func arithmeticWorksInsideFunctions() throws {
    let layer = "{id: {format: 'd${index}'}, transform: 'rotate(calc($index * 30deg)) scale(calc(1 + $it))'}"
    let stage = try Stage.yaml("{size: [9, 9], layers: [{each: {of: 3, layer: \(layer)}}]}")
    expectClose(
      try [stage.number("d2.transform.rotation", at: 0), stage.number("d2.transform.scale.x", at: 0)], [.pi / 3, 3])
  }

  @Test(
    arguments: ["", "version: 1", "version: 2"],
    [
      ("calc(1+2)", "calc(1+2)"), ("$a.b", "deep"), ("$sum", "calc(1+2)"), ("'${n} and $n'", "${n} and $n"),
      ("{format: '$${n}, ${a.b}, ${sum}, ${calc($n / 8)}'}", "$4, deep, 3, 0.5"), ("$nobody.knows", "$nobody.knows"),
      ("$a.c", "$a.c"), ("$$a.b", "$a.b"), ("$index", "mine"),
    ]) func textIsTheSameInEveryVersion(version: String, sample: (written: String, expected: String)) throws
  {
    let (written, expected) = sample
    let stage = try Stage.yaml(
      """
      \(version)
      size: [9, 9]
      vars: {a: {b: deep}, n: 4, sum: calc(1+2), index: mine, light: 1, dark: 2}
      layers: [{each: {of: 1, layer: {id: t, type: label, text: \(written)}}}]
      """)
    #expect(text(of: "t", on: stage) == expected)
  }

  @Test func aSlipInAVariablesNameIsTold() throws {
    func scene(_ layer: String) -> String { "{size: [90, 30], vars: {palette: {ink: red}}, layers: [{\(layer)}]}" }
    #expect(mistake(scene("backgroundColor: $palete.ink")).contains("unknown variable '$palete'; did you mean"))
    #expect(mistake(scene("backgroundColor: $palette.inc")).contains("'$palette' has no 'inc'; did you mean 'ink'?"))
    let warnings = try ["$palete.ink", "$USD.amount"].map { try Stage.yaml(scene("type: label, text: \($0)")).warnings }
    #expect(warnings[0].first?.message.contains("did you mean 'palette'?") == true && warnings[1].isEmpty)
  }

  @Test func loopsNestAndStepsFollowThem() throws {
    let stage = try Stage.yaml(
      """
      size: [9, 9]
      vars: {cell: {id: {format: "c${it}"}, opacity: 0.5}, rows: [{name: a, y: 1}, {name: b, y: 2}]}
      layers:
        - each:
            of: $rows
            as: row
            layer: {each: {of: 2, layer: {id: {format: "${row.name}${it}"}, position: [$index, $row.y]}}}
        - each: {of: [x], layer: $cell}
      timeline:
        - withoutAnimation: {do: {each: {of: 2, set: {"b${index}.zPosition": calc($index + 7)}}}}
      """)
    #expect(stage.layer.sublayers?.map(\.name) == ["a0", "a1", "b0", "b1", "cx"])
    #expect(try ["b1.position.x", "b1.position.y", "b1.zPosition"].map { try stage.number($0, at: 0) } == [1, 2, 8])
  }

  @Test func aComponentHasItsOwnNames() throws {
    let stage = try Stage.yaml(
      """
      size: [9, 9]
      vars: {width: 99}
      components:
        dot: {layer: {id: top, type: view, alpha: 0.5, center: [1, 1], onTap: {set: {top.alpha: 1, core.hidden: true}},
                      sublayers: [{id: core}]}}
        pair:
          params: {width: 4, height: calc($width / 2), inside: []}
          layer: {bounds: [0, 0, $width, $height], sublayers: [{id: left, use: dot}, $inside]}
      layers:
        - {id: a, use: pair, with: {width: 6, inside: [{id: mine, use: pair}]}}
        - {use: pair}
        - {id: b, use: dot, opacity: 0.25, frame: [4, 4, 4, 4]}
      timeline: [{at: 1, tap: b}]
      """)
    #expect(
      try ["a.bounds.size.height", "mine.bounds.size.height", "b.position.x"].map { try stage.number($0, at: 0) } == [
        3, 2, 6,
      ])
    #expect(try stage.number("b.opacity", at: 1) == 0.25 && stage.number("b.opacity", at: 2) == 1)
    #expect(
      ["b/core", "a/left/core", "mine/left/core"].map { stage.layer(named: $0)?.isHidden } == [true, false, false])
  }

  @Test func theIncluderWinsAndPathsStartWhereTheyAreWritten() throws {
    let scratch = try Scratch()
    try scratch.write("parts/red.png", pixels: [[[255, 0, 0, 255]]])
    try scratch.write("parts/base.yaml", "vars: {x: 1, y: 1, z: 1, picture: red.png}")
    try scratch.write("parts/a.yaml", "{include: base.yaml, vars: {x: 2, y: 2}}")
    try scratch.write("parts/b.json", #"{"include": ["base.yaml"]}"#)
    let layer = "{id: l, position: [$x, $y], zPosition: $z, bounds: [0, 0, 99, 99], contents: $picture}"
    let path = try scratch.write(
      "s.yaml", "{size: [4, 4], include: [parts/a.yaml, parts/b.json], vars: {y: 3}, layers: [\(layer)]}")
    let stage = try Stage(contentsOf: path, vars: ["z": "4"])
    #expect(try ["position.x", "position.y", "zPosition"].map { try stage.number("l." + $0, at: 0) } == [2, 3, 4])
    #expect(try stage.picture()[1, 1] == [255, 0, 0, 255])
    #expect(try Scene.find(in: [scratch.path]) == [scratch["s.yaml"]])
    #expect(stage.script?.inputFiles.count == 5)
  }

  @Test func aMistakeNamesItsLineAndTheUsesThatLedThere() throws {
    let scratch = try Scratch()
    try scratch.write(
      "theme.yaml", "components:\n  chip:\n    params: {r: 1}\n    layer: {cornerRadus: 2, opacity: $r}\n")
    let said = mistake(
      "size: [4, 4]\ninclude: theme.yaml\nlayers:\n  - each: {of: 9, layer: {use: chip}}\n  - {use: chip, with: {r: 7}}",
      in: scratch
    ).replacing(scratch.path + "/", with: "").split(separator: "\n")
    try #require(said.count == 2, "\(said)")
    #expect(said[0].hasPrefix("scene.yaml:5:27: error: 'opacity' takes"))
    #expect(said[1].hasPrefix("theme.yaml:4:13: error: unknown property 'cornerRadus'"))
    #expect(
      said[1].hasSuffix(
        "(in the component 'chip', used at scene.yaml:4:26; for index 0 of the 'each' at scene.yaml:4:11)"))
  }

  @Test(arguments: [
    ("layers: [{use: crad}], components: {card: {layer: {}}}", "did you mean 'card'?"),
    ("layers: [{use: a, with: {tnit: 1}}], components: {a: {params: {tint: 1}, layer: {}}}", "did you mean 'tint'?"),
    ("layers: [{use: a}], components: {a: {layer: {use: b}}, b: {layer: {mask: {use: a}}}}", "a uses b uses a"),
    ("layers: [{opacity: calc(1 / 0)}]", "divides by zero"), ("layers: [{opacity: calc(1 +)}]", "needs a number"),
    ("layers: [{opacity: calc($index)}]", "only inside 'each'"),
    ("layers: [{opacity: {light: 1}}]", "both 'light' and 'dark'"),
    ("vars: {p: {ink: red}}, layers: [{backgroundColor: $p.inc}]", "'$p' has no 'inc'; did you mean 'ink'?"),
    ("vars: {a: calc($a)}, layers: [{opacity: $a}]", "defined by itself"), ("include: scene.yaml", "includes itself"),
    ("layers: [{each: {of: red, layer: {}}}]", "a list, or a count"),
    ("layers: [{id: a, each: {of: 1, layer: {}}}]", "stands alone"),
    ("layers: [{each: {of: 9999, layer: {each: {of: 9999, layer: {}}}}}]", "the limit is 5,000,000"),
    ("layers: [{type: label, text: {format: '${1 + 1}'}}]", "names no value"),
    ("layers: [{type: shape, stroke-width: 1}]", "did you mean 'lineWidth'?"),
    ("layers: [{fill: red}]", "'backgroundColor'?"),
    ("layers: [{animations: [{keyPath: opacity, easing: linear}]}]", "did you mean 'timingFunction'?"),
    ("background: systemBlu", "did you mean 'systemBlue'?"),
    ("background: {light: red, dark: rde}", "did you mean 'red'?"),
  ]) func mistakesNameTheirCause(keys: String, cause: String) {
    let said = mistake("{size: [4, 4], \(keys)}")
    #expect(said.contains(cause) && !said.contains("\n"), "\(said)")
  }

  @Test func whatOnlyLooksLikeSyntaxStaysAsTyped() throws {
    let stage = try Stage.yaml(
      """
      size: [9, 9]
      layers: [{id: a, type: label, opacity: {light: 1, dark: $night}}, {id: calc(1)}]
      timeline: [{each: {of: [a], set: {$it.text: $page.html}}}, {remove: calc(1)}]
      """, vars: ["night": "0"])
    try stage.advance(to: 0)
    #expect(text(of: "a", on: stage) == "$page.html" && stage.layer.sublayers?.count == 1)
  }

  @Test(arguments: ["", "version: 1,", "version: 2,"]) func aDotReachesIntoAMapInAnyVersion(version: String) throws {
    let stage = try Stage.yaml(
      "{\(version) size: [9, 9], vars: {page: {title: Hi}}, layers: [{id: a, type: label, text: $page.title}]}")
    #expect(text(of: "a", on: stage) == "Hi")
  }

  @Test func textThatMultipliesIsRefused() {
    let long = String(repeating: "x", count: 100_000)
    for text in ["$long.png", "{format: '${index}${long}'}"] {
      let loop = "{each: {of: 8000, layer: {type: label, text: \(text)}}}"
      #expect(mistake("{size: [4, 4], vars: {long: \(long)}, layers: [\(loop)]}").contains("the limit is"))
    }
    let levels = (1...20).map { "t\($0): {format: '\(String(repeating: "${t\($0 - 1)}", count: 9))'}" }
    #expect(mistake("{size: [4, 4], alt: $t20, vars: {t0: '', \(levels.joined(separator: ", "))}}") == "no mistake")
  }

  @Test(arguments: [
    ("layers: [{each: {of: 1, layer: {type: label, text: 'Step ${index}'}}}]", "write {format:"),
    ("layers: [{type: label, text: a, numberFormat: '%d'}]", "has no number"),
    (
      "layers: [{id: a, type: label, text: a}], timeline: [{transaction: {duration: 1, set: {a.typed: 0}}}]",
      "use 'tween'"
    ),
    (
      "layers: [{sublayers: [{id: a, type: view, frame: [0, 0, 9, 9], onTap: []}]}], timeline: [{tap: a}]",
      "does not reach a"
    ),
  ]) func likelySlipsWarn(keys: String, words: String) throws {
    let stage = try Stage.yaml("{size: [40, 40], \(keys)}")
    try stage.advanceToRest()
    #expect(stage.warnings.count == 1 && stage.warnings.allSatisfy { $0.message.contains(words) }, "\(stage.warnings)")
  }

  @Test func checkReadsBothAppearances() throws {
    let scratch = try Scratch()
    let path = try scratch.write("s.yaml", "{size: [4, 4], layers: [{opacity: {light: 1, dark: 2}}]}")
    #expect(Tool.run("check", path).status == 2 && Tool.run("check", path, "--appearance", "light").status == 0)
  }

  @Test func systemColorsFollowTheAppearance() throws {
    let scratch = try Scratch()
    let path = try scratch.write("s.yaml", "{size: [1, 1], background: systemBlue}")
    #expect(
      try Appearance.allCases.map { try Stage(contentsOf: path, appearance: $0).picture()[0, 0] } == [
        [0, 122, 255, 255], [10, 132, 255, 255],
      ])
  }
}
