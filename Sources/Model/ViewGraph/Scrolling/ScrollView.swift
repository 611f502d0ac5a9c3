import FlipbookAnimation
import FlipbookGraphics
import FlipbookScrolling
import FlipbookSupport
import FlipbookViews
import Foundation

/// Shows a part of its content, which a drag moves.
public struct ScrollView<Content: View>: View {
  /// What scrolls.
  public var content: Content
  /// The directions in which it does.
  public var axes: Axis.Set
  /// Whether bars show how far it has.
  public var showsIndicators: Bool

  /// Makes a scroll view.
  public init(_ axes: Axis.Set = .vertical, showsIndicators: Bool = true, @ViewBuilder content: () -> Content) {
    self.axes = axes
    self.showsIndicators = showsIndicators
    self.content = content()
  }

  /// The scroll view.
  public var body: some View { ScrollArea(content: AnyView(content), axes: axes, showsIndicators: showsIndicators) }
}

struct ScrollArea: LeafView {
  typealias Body = Never
  let content: AnyView
  let axes: Axis.Set
  let showsIndicators: Bool

  static var elementType: LeafElement<Self>.Type { ScrollElement.self }
}

/// The name of a scroll view's coordinates.
struct ScrollSpace: Hashable {
  var axis: Axis?
}

/// A `UIScrollView` moves the content, whose elements stay in this tree. So preferences and transactions pass through.
final class ScrollElement: EmbeddingLeaf<ScrollArea> {
  private(set) lazy var scrollView = ScrollingView(element: self)
  private(set) lazy var aim = ScrollAim(element: self)
  private let canvas = UIView()
  private let refresher = Refresher()
  private var tree: Subtree?
  private var placedSize = CGSize.zero

  var settings: ScrollSettings { context.environment[ScrollSettings.self] }

  override var children: [Element] { tree.map { [$0.element] } ?? [] }

  func scrolls(along axis: Axis) -> Bool { view.axes.contains(axis == .horizontal ? .horizontal : .vertical) }

  private var contentToParent: Projection {
    Projection(translation: Vector(outerFrame.origin) - Vector(scrollView.contentOffset))
  }

  var contentToHost: Projection { contentToParent.then(space?.toHost ?? .identity) }

  /// The frame less the content's margins. Before there is a frame, the hosting view stands in for it.
  var containerSize: CGSize {
    let frame = isPlaced ? frame : graph.root.safeArea
    let margins = settings.margins.total
    return CGSize(width: max(frame.width - margins.width, 0), height: max(frame.height - margins.height, 0))
  }

  override func viewDidChange() {
    super.viewDidChange()
    let content = VStack { view.content }.changingEnvironment { $0[ScrollSettings.self].dropWhatIsNotInherited() }
    if let tree { tree.update(to: content, in: self) } else { tree = Subtree(content, in: self) }
    settings.apply(to: scrollView, axes: view.axes, showsIndicators: view.showsIndicators)
    refresher.attach(context.environment.refresh, to: scrolls(along: .vertical) ? scrollView : nil)
    holder.clipsToBounds = settings.clips
    aim.followBinding()
  }

  private func offer(in proposal: ProposedViewSize) -> ProposedViewSize {
    func length(along axis: Axis) -> CGFloat? {
      scrolls(along: axis) ? nil : proposal[axis].map { max($0 - settings.margins.total[axis], 0) }
    }
    return ProposedViewSize(width: length(along: .horizontal), height: length(along: .vertical))
  }

  /// It takes all the room along its axes, and is as wide as its content across them.
  override func measure(_ proposal: ProposedViewSize) -> CGSize {
    func length(along axis: Axis) -> CGFloat {
      if scrolls(along: axis), let proposed = proposal[axis] { return proposed }
      return (tree?.element.size(for: offer(in: proposal))[axis] ?? 0) + settings.margins.total[axis]
    }
    return CGSize(width: length(along: .horizontal), height: length(along: .vertical))
  }

  override func arrange(_ change: Change, in space: Space) {
    guard let content = tree?.element else { return }
    var edges: Edge.Set = scrolls(along: .vertical) ? .vertical : []
    if scrolls(along: .horizontal) { edges.insert(.horizontal) }
    let unsafe = place(scrollView, pastSafeArea: edges, change)
    let offer = offer(in: proposal)
    let size = content.size(for: offer)
    if canvas.superview == nil {
      canvas.isUserInteractionEnabled = false
      scrollView.insertSubview(canvas, at: 0)
    }
    scrollView.contentInset = unsafe.combined(with: UIEdgeInsets(settings.margins), by: +)
    scrollView.scrollIndicatorInsets = unsafe
    aim.resizeContent(to: CGSize(width: min(size.width, 1e9), height: min(size.height, 1e9)))
    if hasMoved { graph.placesDidChange() }
    // Views may take their size from this one's.
    if containerSize != placedSize {
      content.forEachDescendant { if $0 is ModifierElement<RelativeFrame> { $0.setNeedsPlacement() } }
    }
    placedSize = containerSize
    reportGeometry(of: scrollView)
    // As on iOS, content that scrolls both ways lies in the middle while it is small.
    let slack = view.axes == [.horizontal, .vertical] ? Vector(containerSize) - Vector(size) : .zero
    let origin = CGPoint(x: max(slack.x, 0) / 2, y: max(slack.y, 0) / 2)
    content.place(at: origin, proposal: offer, in: Space(owner: ObjectIdentifier(self), scroller: self))
  }

  override func assemble() { canvas.layer.setSublayers(childLayers) }

  override func hitTest(_ point: CGPoint) -> [Element] {
    guard contains(point), let inner = contentToParent.inverse?.apply(Vector(point)) else { return [] }
    return (tree?.element.hitTest(inner.cgPoint) ?? []) + [self]
  }

  override func end() {
    aim.end()
    refresher.end()
  }

  /// Whether a gesture inside follows a finger that goes far, as a drag does and a tap does not.
  func hasDrag(from start: CGPoint, towards direction: Vector) -> Bool {
    let samples = [0, 10_000].map { Touches.Sample(point: Vector(start) + direction * $0, time: graph.now) }
    return graph.root.hitTest(start).prefix { $0 !== self }.contains { element in
      guard let gesture = (element as? GestureElement)?.modifier, gesture.priority != .simultaneous,
        gesture.mask.contains(.gesture), element.context.environment.isEnabled
      else { return false }
      let touches = Touches(samples: samples, tapCount: 1, element: element, previous: nil) { _ in }
      if case .active = gesture.recognize(touches).phase { return true }
      return false
    }
  }
}

final class ScrollingView: UIScrollView, UIScrollViewDelegate, ScrollSnapping {
  private weak var element: ScrollElement?
  /// Whether the touch has stopped the moving content, and so is not for the views in it.
  private var isCaught = false
  private(set) var dragStart = CGPoint.zero

  init(element: ScrollElement) {
    self.element = element
    super.init(frame: .zero)
    contentInsetAdjustmentBehavior = .never
    automaticallyAdjustsScrollIndicatorInsets = false
    // The holder clips, since its frame is the one that is animated.
    clipsToBounds = false
    scrollDelegate = self
  }

  required init?(coder: NSCoder) { nil }

  override func hitTest(_ point: CGPoint, with event: UIEvent?) -> UIView? {
    isCaught = isDecelerating
    // A touch that is held back would begin where the finger has come to by then.
    if let element {
      delaysContentTouches = !element.hasDrag(from: convert(point, to: element.graph.host), towards: .one)
    }
    return super.hitTest(point, with: event)
  }

  override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent?) {
    if !isCaught { element?.graph.host.touchesBegan(touches, with: event) }
  }

  override func gestureRecognizerShouldBegin(_ recognizer: UIGestureRecognizer) -> Bool {
    guard super.gestureRecognizerShouldBegin(recognizer) else { return false }
    guard recognizer === panGestureRecognizer, let element else { return true }
    let moved = Vector(panGestureRecognizer.translation(in: element.graph.host))
    let start = Vector(panGestureRecognizer.location(in: element.graph.host)) - moved
    return !element.hasDrag(from: start.cgPoint, towards: moved.direction ?? .zero)
  }

  func scrollViewDidScroll(_ scrollView: UIScrollView) {
    element?.graph.placesDidChange()
    element?.aim.reportPosition()
    element?.reportGeometry(of: self)
  }

  func scrollViewWillBeginDragging(_ scrollView: UIScrollView) {
    dragStart = contentOffset
    element?.aim.end()
  }

  func restingOffset(for offset: CGPoint, velocity: CGPoint) -> CGPoint {
    element?.aim.restingOffset(for: offset, velocity: velocity) ?? offset
  }
}

extension Element {
  /// Has the element placed again whenever something scrolls.
  final func followScrolling() { graph.placeReaders[ObjectIdentifier(self)] = Weak(self) }

  /// The innermost scroll view round the element that moves along an axis, or along any.
  final func scroller(along axis: Axis? = nil) -> ScrollElement? {
    lineage.dropFirst().lazy.compactMap { $0 as? ScrollElement }.first { axis.map($0.scrolls) ?? true }
  }
}

extension ViewGraph {
  func placesDidChange() {
    placeReaders = placeReaders.filter { $0.value.value.map { $0.owner?.isRetired != true } ?? false }
    guard !placeReaders.isEmpty else { return }
    let readers = placeReaders.values.compactMap(\.value)
    // In an order that does not depend on their addresses.
    let mark = {
      for reader in readers.sorted(by: { $0.owner?.number ?? 0 < $1.owner?.number ?? 0 }) { reader.setNeedsPlacement() }
    }
    guard !isUpdating else { return afterLayout(mark) }
    prepareForChange()
    mark()
  }
}

extension UIEdgeInsets {
  init(_ insets: EdgeInsets) {
    self.init(top: insets.top, left: insets.leading, bottom: insets.bottom, right: insets.trailing)
  }
}
