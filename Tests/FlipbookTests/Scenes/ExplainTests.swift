@MainActor struct ExplainTests {
  private let scratch: Scratch

  init() throws { scratch = try Scratch() }

  private func scene(_ layers: String, _ steps: String) throws -> String {
    try scratch.write("s.yaml", "{size: [300, 40], layers: [\(layers)], timeline: [\(steps)]}")
  }

  @Test(arguments: [
    ("type: label, text: one", "{at: 1, set: {a.text: two}}", "a.text changes from 'one' to 'two' at once"),
    ("type: label, text: one", "{at: 1, set: {a.textColor: red}}", "a.textColor changes from #000000 to #ff0000"),
    ("type: label, text: one", "{at: 1, set: {a.fontSize: 9}}", "at once: it takes the size of its contents"),
    ("type: text, string: A", "{at: 1, set: {a.string: B}}", "to 'B'; it is drawn again"),
    ("type: view", "{removeAnimation: {layer: a, key: spin}}", "a has no animation 'spin' to remove"),
    ("type: view", "{animate: {set: {a.hidden: true}}}", "hide it in the block's completion"),
    ("type: view", "{pop: {set: {a.borderWidth: 2}}}", "'add' an animation of 'type: keyframe'"),
    ("type: view", "{animate: {set: {a.transform: scale(0)}}}", "on iOS 8 to 12 it vanishes at once"),
    ("animations: [{type: keyframe, keyPath: opacity, values: [0]}]", "", "only one value, so it does nothing"),
    ("animations: [{type: keyframe, keyPath: opacity, values: [0, 1, 0], keyTimes: [0, 1]}]", "", "only 2 of its 3"),
    ("type: view", "{set: {a.tintColor: red}}", "a.tintColor changes"),
    ("type: view, actions: {opacity: none}", "{set: {a.alpha: 0}}", "the view answers with no action"),
    ("type: view", "{pop: {set: {a.alpha: 0}}}", "its block puts the old value back"),
    ("type: view", "{animate: {autoreverse: true, set: {a.alpha: 0}}}", "from 1 to 0: an animation that runs back"),
    ("animations: [{keyPath: opacity, to: 0}]", "", "a.opacity snaps back from 0 to 1"),
    (
      "animations: [{keyPath: opacity, to: 0, fillMode: forwards, removedOnCompletion: false}]",
      "{at: 1, removeAnimation: {layer: a}}", "lets go of its last value"
    ),
  ])
  func eachChangeIsToldWithItsTrueCause(layer: String, step: String, words: String) throws {
    let output = Tool.run("explain", try scene("{id: a, \(layer)}", step), "a").output
    #expect(output.contains(words) && !output.contains("actions are disabled"), "\(output)")
  }

  @Test(arguments: [
    ("type: view", "{animate: {duration: 0.6, springDamping: 0.6, set: {a.center.x: 240}}}"),
    ("animations: [{keyPath: opacity, to: 0, completion: {withoutAnimation: {set: {a.opacity: 0}}}}]", ""),
    ("animations: [{keyPath: opacity, to: 0}, {keyPath: opacity, from: 0, to: 1, delay: 0.25}]", ""),
    ("animations: [{keyPath: opacity, to: 0}, {keyPath: opacity, from: 0.5, to: 1, duration: 1}]", ""),
  ])
  func nothingSnapsBackThatDoesNotJumpOnScreen(layer: String, step: String) throws {
    let output = Tool.run("explain", try scene("{id: a, \(layer)}", step)).output
    #expect(output.contains("finishes") && !output.contains("snaps back"), "\(output)")
  }

  @Test func anUnnamedLayerHasOneNameThatEveryCommandTakes() throws {
    let fade = "animations: [{keyPath: opacity, to: 0, duration: 1}]"
    let path = try scene(
      "{id: card, sublayers: [{}, {\(fade)}], mask: {}}, {}",
      "{at: 0.1, insert: {parent: card, index: 0, layer: {opacity: 0.25}}}")
    let values = Tool.run("inspect", path, "--at", "0.5", "card[1].opacity", "card[2].opacity", "card[mask].opacity")
    #expect(values.output == #"{"card[1].opacity": 0.5, "card[2].opacity": 0.25, "card[mask].opacity": 1}"# + "\n")
    #expect(Tool.run("inspect", path).output.contains(#""name": "root[1]""#))
    #expect(Tool.run("explain", path, "card[1].opacity").output.contains("of opacity on card[1] starts"))
    #expect(Tool.run("filmstrip", path, "--plot", "card[1].opacity", "-o", scratch["a.png"]).status == 0)
    Tool.run("test", path, "--goldens", scratch["Goldens"], "--record", "all")
    #expect(try scratch.text("Goldens/s.golden").contains("\n30 card[1].opacity 0.5\n"))
    #expect(Tool.run("explain", path, "card[3]").status == 2)
  }
}
