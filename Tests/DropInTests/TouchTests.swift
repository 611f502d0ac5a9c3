import Testing
import UIKit

@MainActor private final class Log {
  var lines: [String] = []

  func add(_ text: String) { lines.append("\(text) \((CACurrentMediaTime() * 1000).rounded() / 1000)") }

  /// Logs each state that `recognizer` reports, once for a run of the same one.
  func watch<Recognizer: UIGestureRecognizer>(_ recognizer: Recognizer, as name: String, on view: UIView) -> Recognizer
  {
    let report = Selector(name + ":") { (log: Log, message) in
      let line = "\(name) \((try message.argument(0) as UIGestureRecognizer).state)"
      if log.lines.last?.hasPrefix(line) != true { log.add(line) }
    }
    recognizer.addTarget(self, action: report)
    view.addGestureRecognizer(recognizer)
    return recognizer
  }
}

private final class Pad: UIView {
  var log: Log?

  override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent?) { log?.add("began") }
  override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent?) { log?.add("ended") }
  override func touchesCancelled(_ touches: Set<UITouch>, with event: UIEvent?) { log?.add("cancelled") }
}

@MainActor struct TouchTests {
  private let stage = Stage(size: CGSize(width: 400, height: 400))
  private let log = Log()
  private let pad = Pad(frame: CGRect(x: 100, y: 100, width: 100, height: 100))
  private let middle = CGPoint(x: 150, y: 150)

  init() {
    pad.log = log
    stage.view.addSubview(pad)
  }

  @Test func aTouchGoesToTheFrontmostViewThatTakesOne() throws {
    let label = UILabel(frame: pad.bounds)
    pad.addSubview(label)
    pad.addSubview(UIView(frame: pad.bounds))
    stage.tap(at: middle)
    stage.after(1) { stage.tap(at: CGPoint(x: 50, y: 50)) }
    try stage.advanceToRest()
    #expect(log.lines == ["began 0.0", "ended 0.1"])
  }

  @Test func aTapCancelsTheTouchOfItsView() throws {
    _ = log.watch(UITapGestureRecognizer(), as: "tap", on: pad)
    stage.tap(at: middle)
    try stage.advanceToRest()
    #expect(log.lines == ["began 0.0", "tap ended 0.1", "cancelled 0.1"])
  }

  @Test func aSingleTapWaitsForADoubleOneToFail() throws {
    pad.log = nil
    let double = log.watch(UITapGestureRecognizer(), as: "double", on: pad)
    double.numberOfTapsRequired = 2
    log.watch(UITapGestureRecognizer(), as: "single", on: pad).require(toFail: double)
    for time in [0, 0.2, 2] { stage.at(time) { stage.tap(at: middle) } }
    try stage.advanceToRest()
    #expect(log.lines == ["double ended 0.3", "single ended 2.45"])
  }

  @Test func aLongPressNeedsHalfASecondWithinTenPoints() throws {
    pad.log = nil
    _ = log.watch(UILongPressGestureRecognizer(), as: "press", on: pad)
    stage.press(at: middle, duration: 0.4)
    stage.at(1) { stage.drag(from: middle, to: CGPoint(x: 180, y: 150), duration: 0.4) }
    stage.at(3) { stage.press(at: middle, duration: 0.8) }
    try stage.advanceToRest()
    #expect(log.lines == ["press began 3.5", "press ended 3.8"])
  }

  @Test func aPanBeginsAfterTenPointsAndKnowsItsSpeed() throws {
    let pan = log.watch(UIPanGestureRecognizer(), as: "pan", on: stage.view)
    stage.drag(from: middle, to: CGPoint(x: 150, y: 270), duration: 1)
    try stage.advance(to: 0.5)
    #expect(abs(pan.translation(in: pad).y - 60) < 1e-9)
    #expect(pan.velocity(in: nil) == CGPoint(x: 0, y: 120))
    try stage.advanceToRest()
    #expect(log.lines == ["began 0.0", "pan began 0.083", "cancelled 0.083", "pan changed 0.1", "pan ended 1.0"])
  }

  @Test func anEdgePanBeginsOnlyAtItsEdge() throws {
    pad.log = nil
    log.watch(UIScreenEdgePanGestureRecognizer(), as: "edge", on: stage.view).edges = .left
    stage.drag(from: middle, to: .zero, duration: 0.5)
    stage.at(1) { stage.drag(from: CGPoint(x: 5, y: 150), to: middle, duration: 0.5) }
    try stage.advanceToRest()
    #expect(log.lines == ["edge began 1.05", "edge changed 1.067", "edge ended 1.5"])
  }

  @Test func aSubclassDecidesItsOwnGesture() throws {
    final class Release: UIGestureRecognizer {
      override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent) { state = .began }
      override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent) { state = .ended }
    }
    _ = log.watch(Release(), as: "own", on: pad)
    stage.tap(at: middle)
    stage.at(1) { stage.tap(at: middle) }
    try stage.advanceToRest()
    #expect(log.lines == ["own began 0.0", "own ended 0.1", "own began 1.0", "own ended 1.1"])
  }

  @Test func aControlIsHighlightedWhileItIsPressedAndTellsInsideFromOutside() throws {
    let control = UIControl(frame: pad.bounds)
    pad.addSubview(control)
    for (name, event) in [
      ("down", UIControl.Event.touchDown), ("inside", .touchUpInside), ("outside", .touchUpOutside),
    ] {
      control.addTarget(log, action: Selector(name) { (log: Log, _) in log.add(name) }, for: event)
    }
    stage.tap(at: middle)
    try stage.advance(to: 0.05)
    #expect(control.isHighlighted)
    stage.at(1) { stage.drag(from: middle, to: CGPoint(x: 390, y: 150), duration: 0.5) }
    try stage.advanceToRest()
    #expect(log.lines == ["down 0.0", "inside 0.1", "down 1.0", "outside 1.5"])
    #expect(!control.isHighlighted)
  }

  @Test func aButtonKeepsItsTapFromARecogniserRoundIt() throws {
    let button = UIButton(frame: pad.bounds)
    pad.addSubview(button)
    button.addAction(UIAction { _ in log.add("button") }, for: .touchUpInside)
    _ = log.watch(UITapGestureRecognizer(), as: "tap", on: stage.view)
    stage.tap(at: middle)
    try stage.advanceToRest()
    #expect(log.lines == ["button 0.1"])
  }

  @Test(arguments: [false, true]) func anAnimatingViewTakesTouchesOnlyIfAllowed(isAllowed: Bool) throws {
    stage.onWarning = { _ in }
    UIView.animate(withDuration: 1, options: isAllowed ? .allowUserInteraction : []) { pad.alpha = 0.5 }
    stage.at(0.5) { stage.tap(at: middle) }
    try stage.advanceToRest()
    #expect(log.lines.count == (isAllowed ? 2 : 0))
    #expect(stage.warnings.count == (isAllowed ? 0 : 1))
  }

  @Test func aTouchThatCannotBePlayedIsAnError() {
    stage.drag(from: middle, to: CGPoint(x: CGFloat.nan, y: 0), duration: 1)
    #expect(throws: FlipbookError.self) { try stage.advance(to: 1) }
  }
}
