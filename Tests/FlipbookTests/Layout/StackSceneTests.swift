import Flipbook
import Testing

@MainActor struct StackSceneTests {
  private let column = """
    size: [100, 100]
    layers:
      - id: column
        type: stack
        position: [50, 50]
        axis: vertical
        spacing: 10
        padding: 5
        sublayers:
          - {id: a, type: view, bounds: [0, 0, 40, 20], backgroundColor: red}
          - {id: b, type: view, bounds: [0, 0, 0, 20], backgroundColor: blue}

    """

  @Test func aStackWithNoSizeFitsItsViewsAndAnimatesAsOneIsHidden() throws {
    let stage = try Stage.yaml(
      column + "timeline: [{at: 1, animate: {duration: 1, curve: linear, set: {a.hidden: true}}}]")
    try stage.advance(to: 0)
    #expect(stage.layer(named: "column")?.frame == rect(25, 20, 50, 60))
    #expect(stage.layer(named: "b")?.frame == rect(5, 35, 40, 20))
    #expect(try stage.number("a.bounds.size.height", at: 1.5) == 10)
    #expect(stage.layer(named: "a")?.presentation()?.isHidden == false)
    #expect(try stage.number("column.bounds.size.height", at: 1.5) == 45)
    try stage.advanceToRest()
    #expect(stage.layer(named: "a")?.presentation()?.isHidden == true)
    #expect(stage.warnings.isEmpty)
  }

  @Test func stepsInsertResizeAndRemoveArrangedViews() throws {
    let stage = try Stage.yaml(
      column + """
        timeline:
          - {at: 1, insert: {parent: column, index: 1, layer: {id: c, type: view, bounds: [0, 0, 0, 10]}}}
          - {at: 2, set: {a.bounds.size.height: 30}}
          - {at: 3, remove: c}
        """)
    #expect(try [1.0, 2, 3].map { try stage.number("b.position.y", at: $0) } == [65, 75, 55])
  }

  @Test func aLayerThatIsNoViewIsRefused() {
    let error = #expect(throws: FlipbookError.self) { try Stage.yaml(column + "      - {type: shape}") }
    #expect(error?.description.contains("a stack arranges only views") == true)
  }
}
