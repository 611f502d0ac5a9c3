import FlipbookAnimation
import FlipbookGraphics
import FlipbookScrolling
import FlipbookSupport
import FlipbookViews
import FlipbookWidgets
import Foundation

/// Shows one controller at a time, and lets a finger slide to the ones before and after it.
open class UIPageViewController: UIViewController {
  /// A page that would curl slides instead, with a warning.
  public enum TransitionStyle: Int, Sendable { case pageCurl, scroll }
  /// The way in which the pages lie.
  public enum NavigationOrientation: Int, Sendable { case horizontal, vertical }
  /// The side from which a page comes.
  public enum NavigationDirection: Int, Sendable { case forward, reverse }
  /// The key of the room between pages.
  public enum OptionsKey: Sendable { case interPageSpacing }

  /// What it was made with.
  public let transitionStyle: TransitionStyle, navigationOrientation: NavigationOrientation
  /// Gives the pages beside the one that shows.
  open weak var dataSource: (any UIPageViewControllerDataSource)? { didSet { viewIfLoaded?.setNeedsLayout() } }
  /// Hears when a finger turns pages.
  open weak var delegate: (any UIPageViewControllerDelegate)?

  private let spacing: Double
  private let scrollView = UIScrollView()
  private let dots = UIPageControl()
  private lazy var listener = Listener(owner: self)
  /// By their places: -1 before the one that shows, 0 and 1.
  private var pages: [Int: UIViewController] = [:]
  /// The page that has started to come, while a finger turns them.
  private var pending: UIViewController?
  /// Whether two pages have heard that they will change places, and not yet how that has ended.
  private var isTurning = false
  /// For a turn that code has asked for.
  private var completion: ((Bool) -> Void)?
  private var axis: Int { navigationOrientation.rawValue }
  private var pitch: Double { Vector(scrollView.bounds.size)[axis] }

  /// Makes a controller with no pages.
  public init(
    transitionStyle style: TransitionStyle, navigationOrientation: NavigationOrientation,
    options: [OptionsKey: Any]? = nil
  ) {
    transitionStyle = style
    self.navigationOrientation = navigationOrientation
    spacing = (options?[.interPageSpacing] as? NSNumber)?.doubleValue ?? 0
    super.init(nibName: nil, bundle: nil)
    if style == .pageCurl { Timeline.current.warn("a page curl is not drawn, so the pages slide") }
  }

  /// Makes one whose pages slide sideways.
  public override convenience init(nibName nibNameOrNil: String?, bundle nibBundleOrNil: Bundle?) {
    self.init(transitionStyle: .scroll, navigationOrientation: .horizontal)
  }
  /// There are no archives to decode, so this fails.
  public required init?(coder: NSCoder) { nil }

  /// The page that shows.
  open var viewControllers: [UIViewController]? { pages[0].map { [$0] } ?? [] }

  /// Shows a page.
  open func setViewControllers(
    _ viewControllers: [UIViewController]?, direction: NavigationDirection, animated: Bool,
    completion: ((Bool) -> Void)? = nil
  ) {
    self.completion.take()?(false)
    pending = nil
    let new = viewControllers?.first
    let slides =
      animated && viewIfLoaded?.window != nil && pages[0] != nil && new != nil && new !== pages[0]
      && UIView.areAnimationsEnabled
    let side = direction == .forward ? 1 : -1
    show(slides ? [0: pages[0], side: new].compactMapValues(\.self) : [0: new].compactMapValues(\.self))
    dots.numberOfPages = dataSource?.presentationCount(for: self) ?? 0
    dots.currentPage = dataSource?.presentationIndex(for: self) ?? 0
    guard slides else { return completion?(true) ?? () }
    self.completion = completion
    scrollView.setContentOffset(offset(ofPlace: side), animated: true)
  }

  /// Makes the view.
  open override func loadView() {
    let container = ContainerView(frame: Timeline.current.root?.bounds ?? .zero)
    container.autoresizingMask = [.flexibleWidth, .flexibleHeight]
    container.clipsToBounds = true
    container.onLayout = { [weak self] in self?.layOut() }
    scrollView.isPagingEnabled = true
    scrollView.showsHorizontalScrollIndicator = false
    scrollView.showsVerticalScrollIndicator = false
    scrollView.alwaysBounceHorizontal = axis == 0
    scrollView.alwaysBounceVertical = axis == 1
    scrollView.contentInsetAdjustmentBehavior = .never
    scrollView.passesSafeArea = true
    scrollView.delegate = listener
    dots.isUserInteractionEnabled = false
    [scrollView, dots].forEach(container.addSubview)
    view = container
    show(pages)
  }

  private func offset(ofPlace place: Int) -> CGPoint {
    var offset = Vector.zero
    offset[axis] = Double(place) * pitch
    return offset.cgPoint
  }

  /// A page's view is there only once the page has started to come.
  private func show(_ new: [Int: UIViewController]) {
    let gone = pages.sorted { $0.key < $1.key }.map(\.value).filter { !new.values.contains($0) }
    for old in gone {
      old.willMove(toParent: nil)
      old.beginAppearanceTransition(false, animated: isTurning)
      old.viewIfLoaded?.removeFromSuperview()
    }
    if isTurning, let staying = new[0], pages.values.contains(staying) {
      staying.beginAppearanceTransition(true, animated: true)
      staying.endAppearanceTransition()
    }
    isTurning = false
    for old in gone {
      old.endAppearanceTransition()
      old.removeFromParent()
    }
    pages = new
    guard isViewLoaded else { return new.values.forEach(addChild) }
    layOut()
    scrollView.setContentOffset(.zero, animated: false)
    for place in pages.keys.sorted() where place == 0 || !scrollView.isDragging { install(place) }
  }

  private func install(_ place: Int) {
    guard let page = pages[place], page.viewIfLoaded?.superview !== scrollView else { return }
    addChild(page)
    if place != 0, visibility.isShown {
      isTurning = true
      page.beginAppearanceTransition(true, animated: true)
      pages[0]?.beginAppearanceTransition(false, animated: true)
    }
    page.view.autoresizingMask = []
    page.view.frame = CGRect(origin: offset(ofPlace: place), size: pageSize)
    scrollView.addSubview(page.view)
    page.didMove(toParent: self)
  }

  private var pageSize: CGSize {
    CGSize(
      width: view.bounds.width,
      height: view.bounds.height
        - (dots.numberOfPages > 0 ? dots.intrinsicContentSize.height + view.safeAreaInsets.bottom : 0))
  }

  private func layOut() {
    var size = Vector(pageSize)
    dots.frame = CGRect(x: 0, y: size.y, width: size.x, height: dots.intrinsicContentSize.height)
    size[axis] += spacing
    scrollView.isScrollEnabled = dataSource != nil
    scrollView.frame.size = size.cgSize
    scrollView.contentSize = size.cgSize
    let reach = [-1, 1].map { pages[$0] == nil ? CGPoint.zero : offset(ofPlace: 1) }
    scrollView.contentInset = UIEdgeInsets(top: reach[0].y, left: reach[0].x, bottom: reach[1].y, right: reach[1].x)
    for (place, page) in pages {
      page.viewIfLoaded?.place(in: Rect(CGRect(origin: offset(ofPlace: place), size: pageSize)))
    }
  }

  private func beginDrag() {
    let caughtAt = Vector(scrollView.contentOffset) - Vector(offset(ofPlace: nearestPlace))
    if caughtAt != .zero { settle() }
    guard let shown = pages[0] else { return }
    pages[-1] = dataSource?.pageViewController(self, viewControllerBefore: shown)
    pages[1] = dataSource?.pageViewController(self, viewControllerAfter: shown)
    layOut()
    scrollView.contentOffset = caughtAt.cgPoint
  }

  private func followDrag() {
    let distance = Vector(scrollView.contentOffset)[axis]
    let side = distance > 0 ? 1 : -1
    let followsFinger = scrollView.isDragging || scrollView.isDecelerating
    guard followsFinger, distance != 0, let coming = pages[side], coming !== pending else { return }
    pending = coming
    delegate?.pageViewController(self, willTransitionTo: [coming])
    install(side)
  }

  private var nearestPlace: Int {
    Int((Vector(scrollView.contentOffset)[axis] / max(pitch, 1)).rounded().clamped(to: -1...1))
  }

  private func settle() {
    let place = pages[nearestPlace] == nil ? 0 : nearestPlace
    guard let before = pages[0], let after = pages[place] else { return }
    let wasDragged = pending.take() != nil
    let completion = completion.take()
    show([0: after])
    completion?(true)
    guard wasDragged else { return }
    dots.currentPage += place
    delegate?.pageViewController(
      self, didFinishAnimating: true, previousViewControllers: [before], transitionCompleted: place != 0)
  }

  @MainActor private final class Listener: UIScrollViewDelegate {
    unowned let owner: UIPageViewController

    init(owner: UIPageViewController) { self.owner = owner }

    func scrollViewWillBeginDragging(_ scrollView: UIScrollView) { owner.beginDrag() }
    func scrollViewDidScroll(_ scrollView: UIScrollView) { owner.followDrag() }
    func scrollViewDidEndDragging(_ scrollView: UIScrollView, willDecelerate: Bool) {
      if !willDecelerate { owner.settle() }
    }
    func scrollViewDidEndDecelerating(_ scrollView: UIScrollView) { if !scrollView.isTracking { owner.settle() } }
    func scrollViewDidEndScrollingAnimation(_ scrollView: UIScrollView) { owner.settle() }
  }
}
