import FlipbookAnimation
import FlipbookGraphics
import FlipbookSupport
import FlipbookViews
import Foundation

/// Shows a part of contents that are larger than itself, and moves them as a finger drags and flings.
///
/// As on iOS, the offset is the origin of the bounds, and it moves at each refresh of the screen.
open class UIScrollView: UIView, Scrolling {
  /// The share of a fling's speed that is left after a millisecond.
  public struct DecelerationRate: RawRepresentable, Hashable, Sendable {
    /// The share.
    public let rawValue: CGFloat
    /// Makes a rate.
    public init(rawValue: CGFloat) { self.rawValue = rawValue }
    /// The system's rates.
    public static let normal = Self(rawValue: 0.998), fast = Self(rawValue: 0.99)
  }

  /// When the safe area adds to the insets.
  public enum ContentInsetAdjustmentBehavior: Int, Sendable { case automatic, scrollableAxes, never, always }
  /// The colour of the bars that show where the view is.
  public enum IndicatorStyle: Int, Sendable { case `default`, black, white }
  /// Inert: a stage has no keyboard.
  public enum KeyboardDismissMode: Int, Sendable { case none, onDrag, interactive }

  package weak var scrollDelegate: (any UIScrollViewDelegate)?
  /// Bars and other views of the system's that follow the scrolling.
  package var followers: [Weak<AnyObject>] = []
  private(set) lazy var scroller = Scroller(self)
  private lazy var zoomer = Zoomer(self)
  private lazy var indicators = ScrollIndicators(in: self)
  private var announcedOffset = CGPoint.zero
  private var announcedInsets = UIEdgeInsets.zero

  /// Makes an empty scroll view.
  public override init(frame: CGRect) {
    super.init(frame: frame)
    clipsToBounds = true
    scroller.attach()
  }

  /// There are no archives to decode, so this fails.
  public required init?(coder: NSCoder) { nil }

  // MARK: The contents

  /// The point of the contents that lies at the top left corner.
  open var contentOffset: CGPoint {
    get { bounds.origin }
    set { if Vector(newValue).sum().isFinite { bounds.origin = newValue } }
  }

  /// The size, and the offset.
  open override var bounds: CGRect { didSet { announceOffset() } }

  /// The size of the contents.
  open var contentSize = CGSize.zero {
    didSet {
      guard contentSize != oldValue else { return }
      noteNewContentSize()
      Observation.checkAll(of: self)
      if contentSize.width < oldValue.width || contentSize.height < oldValue.height { comeWithinReach() }
      setNeedsLayout()
    }
  }

  /// Room round the contents that can be scrolled to.
  open var contentInset = UIEdgeInsets.zero { didSet { announceInsets() } }
  /// When the safe area adds to that.
  open var contentInsetAdjustmentBehavior = ContentInsetAdjustmentBehavior.automatic { didSet { announceInsets() } }

  /// The insets with the safe area.
  open var adjustedContentInset: UIEdgeInsets {
    var added = contentInsetAdjustmentBehavior == .never ? .zero : safeAreaInsets
    if contentInsetAdjustmentBehavior != .always, !alwaysBounceHorizontal, contentSize.width <= bounds.width {
      added.left = 0
      added.right = 0
    }
    if contentInsetAdjustmentBehavior == .scrollableAxes, !alwaysBounceVertical, contentSize.height <= bounds.height {
      added.top = 0
      added.bottom = 0
    }
    added.top += refreshControl?.heldHeight ?? 0
    return contentInset.combined(with: added, by: +)
  }

  /// Called when that has changed.
  open func adjustedContentInsetDidChange() {}
  /// The size that shows.
  open var visibleSize: CGSize { bounds.size }
  /// For constraints that size the contents.
  open var contentLayoutGuide: UILayoutGuide { contentGuide }
  /// For constraints on the part that shows.
  open var frameLayoutGuide: UILayoutGuide { frameGuide }

  /// Stops any motion, and goes to an offset: at once, or in 0.3 s.
  open func setContentOffset(_ contentOffset: CGPoint, animated: Bool) { scroll(animated: animated) { contentOffset } }

  /// Scrolls just far enough for `rect` to show.
  open func scrollRectToVisible(_ rect: CGRect, animated: Bool) {
    let target = offset(showing: rect, at: [nil, nil])
    if target != contentOffset { setContentOffset(target, animated: animated) }
  }

  // MARK: Dragging

  /// Whether a finger can scroll.
  open var isScrollEnabled = true { didSet { panGestureRecognizer.isEnabled = isScrollEnabled } }
  /// Whether it stops only at multiples of its own size.
  open var isPagingEnabled = false
  /// Whether a drag that starts along one axis stays on it.
  open var isDirectionalLockEnabled = false
  /// Whether the contents can go beyond an edge, and spring back.
  open var bounces = true
  /// Whether they can even if they fit.
  open var alwaysBounceVertical = false, alwaysBounceHorizontal = false
  /// How soon a fling stops.
  open var decelerationRate = DecelerationRate.normal
  /// Whether the contents hear of a touch only after 0.15 s, or when it ends.
  open var delaysContentTouches = true
  /// Whether a drag can take a touch from the contents once they have heard of it.
  open var canCancelContentTouches = true
  /// Whether it can take one from `view`. By default it can, except from controls other than buttons.
  open func touchesShouldCancel(in view: UIView) -> Bool { !(view is UIControl) || view is any StateShowing }
  /// Inert: a stage has no keyboard, and no status bar to tap.
  open var keyboardDismissMode = KeyboardDismissMode.none, scrollsToTop = true

  /// Whether a finger is down.
  open var isTracking: Bool { scroller.isTracking }
  /// Whether a finger is moving the contents.
  open var isDragging: Bool { scroller.isDragging }
  /// Whether they move on after the finger has lifted.
  open var isDecelerating: Bool { scroller.isDecelerating }
  /// The recogniser of drags.
  open var panGestureRecognizer: UIPanGestureRecognizer { scroller.pan }

  /// A drag begins only in a direction in which the view can move.
  open override func gestureRecognizerShouldBegin(_ gestureRecognizer: UIGestureRecognizer) -> Bool {
    gestureRecognizer !== scroller.pan || scroller.takesDrag
  }

  /// A touch that stops the contents does not reach them.
  open override func hitTest(_ point: CGPoint, with event: UIEvent?) -> UIView? {
    super.hitTest(point, with: event).map { isDecelerating ? self : $0 }
  }

  /// Shows above the contents while they are pulled down.
  open var refreshControl: UIRefreshControl? {
    didSet {
      if oldValue !== refreshControl { oldValue?.removeFromSuperview() }
      if let refreshControl, refreshControl.superview !== self { insertSubview(refreshControl, at: 0) }
    }
  }

  // MARK: Indicators

  /// Whether a bar shows where the view is while it moves.
  open var showsVerticalScrollIndicator = true, showsHorizontalScrollIndicator = true
  /// The bars' colour.
  open var indicatorStyle = IndicatorStyle.default
  /// The room that each leaves.
  open var verticalScrollIndicatorInsets = UIEdgeInsets.zero, horizontalScrollIndicatorInsets = UIEdgeInsets.zero
  /// Whether they keep clear of the safe area too.
  open var automaticallyAdjustsScrollIndicatorInsets = true

  /// Sets the room of both.
  open var scrollIndicatorInsets: UIEdgeInsets {
    get { verticalScrollIndicatorInsets }
    set {
      verticalScrollIndicatorInsets = newValue
      horizontalScrollIndicatorInsets = newValue
    }
  }

  /// Shows the bars for a moment.
  open func flashScrollIndicators() {
    indicators.show()
    indicators.fade(after: 0.75)
  }

  // MARK: Zooming

  /// The limits of the scale.
  open var minimumZoomScale: CGFloat = 1 { didSet { zoomer.limitsDidChange() } }
  /// The limits of the scale.
  open var maximumZoomScale: CGFloat = 1 { didSet { zoomer.limitsDidChange() } }
  /// Whether a pinch can go beyond them, and spring back.
  open var bouncesZoom = true
  /// Whether fingers are zooming.
  open var isZooming: Bool { zoomer.isZooming }
  /// Whether the scale is springing back.
  open var isZoomBouncing: Bool { zoomer.isBouncing }
  /// The recogniser of pinches, if the view can zoom.
  open var pinchGestureRecognizer: UIPinchGestureRecognizer? { zoomer.pinch }

  /// The scale of the subview that the delegate gives for zooming.
  open var zoomScale: CGFloat {
    get { zoomer.scale }
    set { setZoomScale(newValue, animated: false) }
  }

  /// Zooms about the middle.
  open func setZoomScale(_ scale: CGFloat, animated: Bool) {
    zoomer.zoom(to: scale, centering: nil, animated: animated)
  }

  /// Zooms until `rect`, in the coordinates of the subview that zooms, just fits.
  open func zoom(to rect: CGRect, animated: Bool) {
    let scale = min(bounds.width / rect.width, bounds.height / rect.height)
    zoomer.zoom(to: scale, centering: Rect(rect).center, animated: animated)
  }

  // MARK: Layout

  /// Also takes the size of the contents from constraints, and places the indicators.
  open override func layoutSublayers(of layer: CALayer) {
    super.layoutSublayers(of: layer)
    if let solved = solvedContentSize, zoomScale == 1 { contentSize = solved }
    announceInsets()
    refreshControl?.follow(self)
    indicators.place()
  }

  /// Also takes the new safe area into the insets.
  open override func safeAreaInsetsDidChange() { announceInsets() }

  /// Also stops moving when it leaves its stage.
  open override func didMoveToWindow() {
    if window == nil { scroller.stop() }
    announceInsets()
  }

  func showIndicators() { indicators.show() }
  func hideIndicators() { indicators.fade(after: 0.25) }

  private func announceOffset() {
    guard contentOffset != announcedOffset else { return }
    announcedOffset = contentOffset
    noteNewOffset()
    for follower in followers { (follower.value as? any ScrollFollowing)?.follow(self) }
    scrollDelegate?.scrollViewDidScroll(self)
  }

  /// Contents that rested against an edge stay against it.
  func announceInsets() {
    let (old, new) = (announcedInsets, adjustedContentInset)
    guard old != new else { return }
    announcedInsets = new
    scroller.edgesDidMove()
    if !scroller.isBusy {
      if contentOffset.y == -old.top { contentOffset.y = -new.top }
      if contentOffset.x == -old.left { contentOffset.x = -new.left }
      comeWithinReach()
    }
    setNeedsLayout()
    Observation.checkAll(of: self)
    adjustedContentInsetDidChange()
    scrollDelegate?.scrollViewDidChangeAdjustedContentInset(self)
  }

  private func comeWithinReach() {
    if !scroller.isBusy, !isZooming, !bounds.isEmpty, !keepsOffset { contentOffset = reachable(contentOffset) }
  }

  /// How much of the top inset a bar has given back, as its large title has shrunk.
  package var uncoveredTop: CGFloat = 0
  package var passesSafeArea = false
  /// For a subclass that is about to choose the offset itself.
  package var keepsOffset = false
}
