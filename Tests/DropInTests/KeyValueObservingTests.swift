import Combine
import Testing
import UIKit

private final class Counter: NSObject {
  var count = 0
}

@MainActor struct KeyValueObservingTests {
  private let stage = Stage.phone()

  @Test func aViewTellsOfEachChangeAtOnceUntilTheObservationEnds() {
    let view = UIScrollView()
    var changes: [[CGFloat?]] = []
    let observation = view.observe(\.contentOffset, options: [.initial, .old, .new]) {
      changes.append([$1.oldValue?.y, $1.newValue?.y])
    }
    view.contentOffset.y = 5
    view.contentOffset.y = 7
    observation.invalidate()
    view.contentOffset.y = 9
    #expect(changes == [[nil, 0], [0, 5], [5, 7]])
  }

  @Test func aScrollViewAndItsGestureAreReachedByTheirKeys() throws {
    let view = UIScrollView()
    var states: [UIGestureRecognizer.State] = []
    view.setValue(CGSize(width: 320, height: 1000), forKey: "contentSize")
    try stage.fill(with: view)
    let observation = view.panGestureRecognizer.observe(\.state) { pan, _ in states.append(pan.state) }
    stage.pull(from: (100, 300), to: (100, 190))
    try stage.advanceToRest()
    observation.invalidate()
    #expect(view.value(forKey: "contentOffset") as? CGPoint == CGPoint(x: 0, y: 100))
    #expect(states == [.began, .changed, .ended, .possible])
  }

  @Test func anyOtherObjectTellsBeforeTheTurnEnds() throws {
    let counter = Counter()
    var counts: [Int?] = []
    var observation: NSKeyValueObservation? = counter.observe(\.count, options: .new) { counts.append($1.newValue) }
    stage.at(1) { for _ in 0..<2 { counter.count += 1 } }
    try stage.advance(to: 1)
    #expect(counts == [2] && observation != nil)
    observation = nil
    stage.at(2) { counter.count += 1 }
    try stage.advance(to: 2)
    #expect(counts == [2])
  }

  @Test func aValueThatIsOptionalCanBecomeNil() throws {
    let label = UILabel()
    var texts: [String??] = []
    label.text = "one"
    let observation = label.observe(\.text, options: .new) { texts.append($1.newValue) }
    stage.at(1) { label.text = nil }
    try stage.advance(to: 1)
    observation.invalidate()
    #expect(texts == [.some(nil)])
  }

  @Test func aPublisherSendsTheSizeOfATablesContents() throws {
    let list = TextTable(count: 3)
    var heights: [CGFloat] = []
    let subscription = list.tableView.publisher(for: \.contentSize).sink { heights.append($0.height) }
    stage.rootViewController = list
    try stage.advance(by: 0)
    subscription.cancel()
    #expect(heights == [0, 132])
  }

  @Test func anObserverThatAlwaysAnswersDoesNotHang() throws {
    let counter = Counter()
    let observation = counter.observe(\.count) { counter, _ in counter.count += 1 }
    stage.at(1) { counter.count = 1 }
    try stage.advance(to: 1)
    observation.invalidate()
    #expect((2..<100).contains(counter.count))
  }

  @Test func anObservationDoesNotKeepItsObject() {
    var view: UIView? = UIView()
    let isFreed = { [weak view] in view == nil }
    let observation = view?.observe(\.alpha) { _, _ in }
    view = nil
    #expect(isFreed() && observation != nil)
  }
}
