import FlipbookAnimation
import FlipbookGraphics
import FlipbookRenderTree
import FlipbookSupport
import Foundation

// The highest view that has a `LayoutItem` is the host of all constraints below it, and owns their engine. A change
// marks the engine; before the next layout it solves, and each superview then hands its subviews their frames.
extension UIView {
  /// The targets for the least and the greatest size that fits.
  public static let layoutFittingCompressedSize = CGSize.zero,
    layoutFittingExpandedSize = CGSize(width: 10_000, height: 10_000)

  /// Makes the item if there is none.
  var item: LayoutItem {
    if let layoutItem { return layoutItem }
    let item = LayoutItem(view: self)
    layoutItem = item
    layer.reportsMoves = true
    noteLayoutInside()
    return item
  }

  var layoutHost: UIView? { viewsUpToLayoutRoot.reduce(nil) { $1.layoutItem == nil ? $0 : $1 } }
  private var viewsUpToLayoutRoot: some Sequence<UIView> {
    sequence(first: self) { $0.isLayoutRoot ? nil : $0.superview }
  }

  var isRightToLeft: Bool { effectiveUserInterfaceLayoutDirection == .rightToLeft }

  package var untransformedFrame: Rect {
    let size = layer.values.bounds.size
    return Rect(origin: Vector(layer.position) - Vector(layer.anchorPoint) * size, size: size)
  }

  /// This view and those below it that have an item or hold one that has, each before what it holds.
  var viewsWithLayoutInside: [UIView] {
    var views = [UIView]()
    var waiting = [self]
    while let view = waiting.popLast() {
      views.append(view)
      waiting += view.subviews.filter { $0.hasLayoutInside && !$0.isLayoutRoot }.reversed()
    }
    return views
  }

  func setNeedsSolving() {
    guard let host = layoutHost else { return }
    let engine = host.layoutEngine ?? LayoutEngine(root: host)
    host.layoutEngine = engine
    guard !engine.needsSolving else { return }
    engine.needsSolving = true
    guard let timeline = host.layer.timeline else { return host.layer.setNeedsLayout() }
    timeline.committer.beforeLayout.append { [weak host] in host?.solveIfHost() }
  }

  func solveIfHost() {
    guard let engine = layoutEngine else { return }
    if layoutHost === self {
      engine.solveIfNeeded()
    } else {
      layoutEngine = nil
      setNeedsSolving()
    }
  }

  /// Runs the updates that are due, from the leaves. Returns whether there were any.
  func runConstraintUpdates() -> Bool {
    let due = viewsWithLayoutInside.filter { $0.layoutItem?.needsUpdate == true }
    for view in due.reversed() where view.item.needsUpdate {
      // The update may measure the view, which runs all that are due.
      view.item.needsUpdate = false
      if let controller = view.controller { controller.updateViewConstraints() } else { view.updateConstraints() }
      view.item.needsUpdate = false
    }
    return !due.isEmpty
  }

  /// As on iOS, a view that its superview places takes its own new size, but does not move.
  func layOutNow() {
    // A stage solves before each layout, but there may be none yet.
    if hasLayoutInside { layoutHost?.solveIfHost() }
    if layer.isLayingOut, layoutItem?.hasNewFrames == true { applySolvedFrames() }
    guard let item = layoutItem, item.isPlacedByParent else { return layer.layoutIfNeeded() }
    layer.layOutUntilSolved {
      if let size = item.solvedFrame?.size, size != layer.values.bounds.size { bounds.size = size.cgSize }
      return layer
    }
  }

  /// Gives this view and its subviews what has been solved for them.
  func applySolvedFrames() {
    layoutItem?.hasNewFrames = false
    if let item = layoutItem, item.placement != .frame, !item.isPlacedByParent, let size = item.solvedFrame?.size {
      let old = untransformedFrame
      let shift =
        item.placement == .contents(keepsPosition: true) ? (old.size - size) * Vector(layer.anchorPoint) : .zero
      place(in: Rect(origin: old.origin + shift, size: size))
    }
    for view in subviews {
      guard let item = view.layoutItem, item.isPlacedByParent, let frame = item.solvedFrame else { continue }
      // As on iOS, the position goes to the middle whatever the anchor point is. A scene expects its view in the frame.
      view.place(in: frame, anchor: view.layer.origin == nil ? Vector(repeating: 0.5) : nil)
    }
  }

  /// By centre and size, so that a transform stays out of it.
  package func place(in frame: Rect, anchor: Vector? = nil) {
    let position = (frame.origin + (anchor ?? Vector(layer.anchorPoint)) * frame.size).cgPoint
    if center != position { center = position }
    if layer.values.bounds.size != frame.size { bounds.size = frame.size.cgSize }
  }

  func frameDidChange() {
    if layoutItem?.placement == .frame { setNeedsSolving() }
  }

  // MARK: Changes of the tree

  /// Ends the constraints between this subtree and the views outside it.
  func dropOuterConstraints() {
    guard hasLayoutInside, !isLayoutRoot, superview != nil else { return }
    let inside = viewsWithLayoutInside
    let identities = Set(inside.map(ObjectIdentifier.init))
    for item in inside.compactMap(\.layoutItem).flatMap({ [$0] + $0.guides.map(\.item) }) {
      for constraint in item.mentions.values.compactMap(\.value) {
        if constraint.holder.map({ identities.contains(ObjectIdentifier($0)) }) == false { constraint.uninstall() }
      }
    }
    layoutItem?.stack?.removeArrangedSubview(self)
    layoutItem?.solvedFrame = nil
    superview?.setNeedsSolving()
  }

  /// After a move, the engines below have other frames to go by, or another host above them.
  func rejoinLayout() {
    guard hasLayoutInside else { return }
    if !isLayoutRoot { superview?.noteLayoutInside() }
    if layoutItem?.placement == .constraints { _ = superview?.item }
    restartEngines()
  }

  func restartEngines() {
    guard layoutHost == nil else {
      layoutEngine = nil
      return setNeedsSolving()
    }
    for view in subviews where view.hasLayoutInside { view.restartEngines() }
  }

  private func noteLayoutInside() {
    for view in viewsUpToLayoutRoot.prefix(while: { !$0.hasLayoutInside }) {
      view.hasLayoutInside = true
    }
  }

  // MARK: For scenes

  /// Has the view take the size that its constraints give it, although it is placed by hand.
  package func sizeByContents(keepingPosition: Bool) {
    item.placement = .contents(keepsPosition: keepingPosition)
    setNeedsSolving()
  }

  /// Has a stack keep the view at its present size, on each side that is above 0, for as long as it can.
  package func preferPresentSize() {
    item.givenSize = layer.values.bounds.size
    for index in 0..<2 where item.givenSize[index] > 0 {
      item.hugging[index] = .defaultHigh
      item.resistance[index] = .defaultHigh + 1
    }
    item.stack?.setNeedsArranging()
  }
}
