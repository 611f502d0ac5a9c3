@MainActor struct ActionTests {
  private struct Named: CAAction {
    let name: String
    var onRun: (String, CALayer) -> Void = { _, _ in }

    func run(forKey event: String, object anObject: Any, arguments dict: [AnyHashable: Any]?) {
      (anObject as? CALayer).map { onRun(event, $0) }
    }
  }

  private final class Answering: CALayerDelegate {
    var answer: (CALayer, String) -> (any CAAction)? = { _, _ in nil }

    func action(for layer: CALayer, forKey event: String) -> (any CAAction)? { answer(layer, event) }
  }

  private final class WithDefault: CALayer {
    override class func defaultAction(forKey event: String) -> (any CAAction)? {
      event == "opacity" ? Named(name: "class") : nil
    }
  }

  private let stage = Stage()

  @Test func theSearchGoesThroughFiveStepsAndNullEndsIt() throws {
    let (layer, delegate) = (try stage.commit(WithDefault()), Answering())
    var answers: [String?] = []
    func ask() { answers.append((layer.action(forKey: "opacity") as? Named)?.name) }
    ask()
    layer.style = ["style": ["actions": ["opacity": Named(name: "inner style")]]]
    ask()
    layer.style?["actions"] = ["opacity": Named(name: "style")]
    ask()
    (layer.actions, layer.delegate) = (["opacity": Named(name: "actions")], delegate)
    ask()
    delegate.answer = { _, _ in Named(name: "delegate") }
    ask()
    delegate.answer = { _, _ in NSNull() }
    #expect(
      answers == ["class", "inner style", "style", "actions", "delegate"] && layer.action(forKey: "opacity") == nil)
    layer.delegate = nil
    #expect(
      layer.action(forKey: "position") is CABasicAnimation && layer.action(forKey: "hidden") is CATransition
        && layer.action(forKey: "shadowPath") == nil)
  }

  @Test func anActionIsFetchedBeforeTheStoreAndRunAfterIt() throws {
    let (layer, delegate) = (try stage.commit(), Answering())
    var log: [String] = []
    delegate.answer = { layer, key in
      log.append("fetch \(key) \(layer.value(forKey: key) ?? "nil")")
      return Named(name: "") { key, layer in log.append("run \(key) \(layer.value(forKey: key) ?? "nil")") }
    }
    layer.delegate = delegate
    for value in ["one", "one"] { layer.setValue(value, forKey: "mine") }
    CATransaction.setDisableActions(true)
    layer.setValue("two", forKey: "mine")
    #expect(log == ["fetch mine nil", "run mine one"])
  }

  @Test func joiningLeavingAndHidingAreEvents() throws {
    let (parent, layer) = (try stage.commit(), CALayer())
    var log: [String] = []
    let action = Named(name: "") { key, _ in log.append(key) }
    (layer.actions, parent.actions) = ([kCAOnOrderIn: action, kCAOnOrderOut: action], ["sublayers": action])
    parent.addSublayer(layer)
    layer.isHidden = true
    layer.isHidden = false
    layer.removeFromSuperlayer()
    #expect(log == ["sublayers", "onOrderIn", "onOrderOut", "onOrderIn", "onOrderOut", "sublayers"])
  }

  @Test func presentationLayersAreCopiesOfTheirOwnClass() throws {
    final class Tagged: CALayer {
      let tag: Int
      init(tag: Int) {
        self.tag = tag
        super.init()
      }
      override init(layer: Any) {
        tag = (layer as? Tagged)?.tag ?? 0
        super.init(layer: layer)
      }
      required init?(coder: NSCoder) { nil }
    }
    let layer = try stage.commit(Tagged(tag: 7))
    #expect(layer.presentation()?.tag == 7 && layer.presentation() !== layer.presentation())
    #expect(
      stage.layer.presentation()?.sublayers?.first?.model() === layer
        && layer.presentation()?.superlayer?.model() === stage.layer)
  }

  @Test func theRecordSaysWhyEachThingJumped() throws {
    stage.recordsEvents = true
    let (layer, view) = (CALayer(), UIView())
    stage.layer.addSublayer(layer)
    layer.opacity = 0.5
    try stage.commit(view: view)
    view.alpha = 0
    layer.zPosition = 1
    stage.at(0.1) { layer.zPosition = 2 }
    stage.at(1) {
      CATransaction.setDisableActions(true)
      layer.borderWidth = 1
      let animation = CABasicAnimation(keyPath: "opacity")
      animation.toValue = 1
      layer.add(animation, forKey: nil)
    }
    try stage.advanceToRest()
    let reasons = [
      "not been committed", "only inside an animation block", "later animation replaces", "actions are disabled",
      "snaps back from 1 to 0.5",
    ]
    let told = stage.events.filter { $0.kind == .jump || $0.kind == .interruption }
    #expect(told.count == reasons.count && zip(told, reasons).allSatisfy { $0.message.contains($1) }, "\(told)")
    #expect(stage.events.contains { $0.kind == .start && $0.time == 0.1 && $0.message.contains("until 0.35 s") })
  }
}
