import Testing
import UIKit

@MainActor private final class Listener: UIScrollViewDelegate {
  let log = CallLog()
  var target: CGPoint?
  var zoomed: UIView?

  func scrollViewDidScroll(_ scrollView: UIScrollView) { log.note("scroll") }
  func scrollViewWillBeginDragging(_ scrollView: UIScrollView) { log.note("willDrag") }
  func scrollViewDidEndDragging(_ scrollView: UIScrollView, willDecelerate: Bool) {
    log.note("didDrag \(willDecelerate)")
  }
  func scrollViewWillBeginDecelerating(_ scrollView: UIScrollView) { log.note("willSlow") }
  func scrollViewDidEndDecelerating(_ scrollView: UIScrollView) { log.note("didSlow") }
  func scrollViewDidEndScrollingAnimation(_ scrollView: UIScrollView) { log.note("didGlide") }
  func viewForZooming(in scrollView: UIScrollView) -> UIView? { zoomed }
  func scrollViewDidEndZooming(_ scrollView: UIScrollView, with view: UIView?, atScale scale: CGFloat) {
    log.note("didZoom \(scale)")
  }

  func scrollViewWillEndDragging(
    _ scrollView: UIScrollView, withVelocity velocity: CGPoint, targetContentOffset: UnsafeMutablePointer<CGPoint>
  ) {
    log.note("willLift")
    if let target { targetContentOffset.pointee = target }
  }
}

@MainActor struct ScrollViewTests {
  private let stage = Stage.phone()
  private let view = UIScrollView()
  private let listener = Listener()

  init() throws {
    view.contentSize = CGSize(width: 320, height: 5000)
    view.delegate = listener
    try stage.fill(with: view)
  }

  @Test func theDelegateHearsOfEachPhaseInOrder() throws {
    stage.fling(from: (100, 300), to: (100, 200))
    try stage.advanceToRest()
    #expect(listener.log.take() == "willDrag, scroll, willLift, didDrag true, willSlow, scroll, didSlow")
    stage.pull(from: (100, 300), to: (100, 200))
    try stage.advanceToRest()
    #expect(listener.log.take() == "willDrag, scroll, willLift, didDrag false")
    view.setContentOffset(.zero, animated: true)
    try stage.advanceToRest()
    #expect(listener.log.take() == "scroll, didGlide" && view.contentOffset == .zero)
  }

  @Test(arguments: [(1000, 1000), (20, 20), (Double.nan, 584.5)]) func aFlingStopsWhereTheDelegateSays(
    target: Double, end: Double
  ) throws {
    listener.target = CGPoint(x: 0, y: target)
    stage.fling(from: (100, 300), to: (100, 200))
    try stage.advanceToRest()
    #expect(abs(view.contentOffset.y - end) <= 0.5)
  }

  @Test func aTouchStopsAFlingAndReachesNoButton() throws {
    let button = UIButton(primaryAction: UIAction { _ in listener.log.note("tap") })
    button.frame = rect(0, 0, 320, 5000)
    view.addSubview(button)
    stage.fling(from: (100, 300), to: (100, 200))
    try stage.advance(to: 0.305)
    let caught = view.contentOffset
    try stage.tap(100, 100)
    #expect(view.contentOffset == caught && listener.log.take().hasSuffix("didSlow"))
    try stage.tap(100, 100)
    #expect(listener.log.take() == "tap")
  }

  @Test func pagesTurnByOneOrComeBack() throws {
    view.contentSize = CGSize(width: 1280, height: 480)
    view.isPagingEnabled = true
    stage.fling(from: (300, 100), to: (20, 100))
    try stage.advanceToRest()
    #expect(view.contentOffset.x == 320)
    stage.pull(from: (300, 100), to: (200, 100))
    try stage.advanceToRest()
    #expect(view.contentOffset.x == 320)
    stage.pull(from: (300, 100), to: (100, 100))
    try stage.advanceToRest()
    #expect(view.contentOffset.x == 640)
  }

  @Test func theInsetsAddToTheSafeArea() throws {
    stage.safeAreaInsets = UIEdgeInsets(top: 40, left: 0, bottom: 30, right: 0)
    view.contentInset.top = 10
    try stage.advance(by: 0)
    #expect(view.adjustedContentInset == UIEdgeInsets(top: 50, left: 0, bottom: 30, right: 0))
    #expect(view.contentOffset.y == -50)
    view.scrollRectToVisible(rect(0, 4990, 10, 10), animated: false)
    #expect(view.contentOffset.y == 4550)
    view.contentInsetAdjustmentBehavior = .never
    #expect(view.adjustedContentInset == view.contentInset && view.contentOffset.y == 4520)
  }

  @Test func withoutBouncingTheEdgeHolds() throws {
    view.bounces = false
    stage.pull(from: (100, 100), to: (100, 300))
    try stage.advance(to: 0.5)
    #expect(view.isDragging && view.contentOffset == .zero)
  }

  @Test func constraintsSizeTheContentsAndFloatAView() throws {
    let content = Box(-1, 900, in: view)
    let badge = Box(20, 20, in: view)
    content.pin(to: view.contentLayoutGuide)
    NSLayoutConstraint.activate([
      content.widthAnchor.constraint(equalTo: view.frameLayoutGuide.widthAnchor),
      badge.topAnchor.constraint(equalTo: view.frameLayoutGuide.topAnchor),
      badge.leftAnchor.constraint(equalTo: view.frameLayoutGuide.leftAnchor),
    ])
    stage.pull(from: (100, 300), to: (100, 190))
    try stage.advanceToRest()
    #expect(view.contentSize == CGSize(width: 320, height: 900))
    #expect(content.frameOnStage == rect(0, -100, 320, 900) && badge.frameOnStage == rect(0, 0, 20, 20))
  }

  @Test func ofNestedViewsTheOneThatSuitsTheDragMoves() throws {
    let inner = UIScrollView(frame: rect(0, 200, 320, 200))
    inner.contentSize = CGSize(width: 1000, height: 200)
    view.addSubview(inner)
    stage.pull(from: (200, 300), to: (90, 300))
    try stage.advanceToRest()
    #expect(inner.contentOffset == CGPoint(x: 100, y: 0) && view.contentOffset == .zero)
    stage.pull(from: (200, 300), to: (200, 240))
    try stage.advanceToRest()
    #expect(inner.contentOffset == CGPoint(x: 100, y: 0) && view.contentOffset == CGPoint(x: 0, y: 50))
  }

  @Test func aPinchZoomsAboutTheFingersAndSpringsBackToTheLimit() throws {
    let picture = UIView(frame: view.bounds)
    view.addSubview(picture)
    listener.zoomed = picture
    view.maximumZoomScale = 2
    stage.pinch(at: CGPoint(x: 100, y: 200), scale: 3, duration: 0.5)
    try stage.advance(to: 0.5)
    #expect(view.isZooming && (2.1..<3).contains(view.zoomScale))
    try stage.advanceToRest()
    #expect(view.zoomScale == 2 && view.contentSize == CGSize(width: 640, height: 960))
    #expect(abs(view.contentOffset.x - 100) < 1 && abs(view.contentOffset.y - 200) < 1)
    #expect(listener.log.take().hasSuffix("didZoom 2.0"))
    view.zoom(to: rect(160, 240, 160, 240), animated: false)
    #expect(view.contentOffset == CGPoint(x: 320, y: 480))
  }

  @Test func aPullRefreshesOnceAndTheContentsDoNotJump() throws {
    let control = UIRefreshControl()
    var count = 0
    control.addAction(UIAction { _ in count += 1 }, for: .valueChanged)
    view.refreshControl = control
    stage.drag(from: CGPoint(x: 100, y: 50), to: CGPoint(x: 100, y: 410), duration: 1, hold: 0.2)
    let offsets = try (1...60).map { frame in
      try stage.advance(to: Double(frame) / 60)
      return view.contentOffset.y
    }
    #expect(zip(offsets, offsets.dropFirst()).allSatisfy { (0...6).contains($0 - $1) })
    try stage.advance(to: 3)
    #expect(count == 1 && control.isRefreshing && view.contentOffset.y == -60)
    control.endRefreshing()
    try stage.advance(by: 0.15)
    #expect(abs((view.layer.presentation()?.bounds.minY ?? 0) + 30) < 0.01)
    try stage.advanceToRest()
    #expect(view.contentOffset.y == 0)
  }
}
