import FlipbookAnimation
import FlipbookGraphics
import FlipbookSupport
import FlipbookViews
import Foundation

/// A spinner that a pull at the top of a scroll view sets going. It sends `valueChanged` then.
open class UIRefreshControl: UIControl {
  /// The room that it keeps while it spins, and how far the contents must be pulled.
  private static let height: CGFloat = 60, threshold: CGFloat = 100
  private let spinner = UIActivityIndicatorView(style: .large)
  /// One pull refreshes only once.
  private var isArmed = true

  /// Whether it spins.
  open private(set) var isRefreshing = false
  /// Inert: no title is shown.
  open var attributedTitle: NSAttributedString?

  /// Makes a control.
  public override init(frame: CGRect) {
    super.init(frame: frame)
    setUp()
  }

  private func setUp() {
    isUserInteractionEnabled = false
    spinner.hidesWhenStopped = false
    spinner.transform = CGAffineTransform(scaleX: 0.8, y: 0.8)
    spinner.alpha = 0
    addSubview(spinner)
  }

  /// The same. Subclasses override this one.
  public init() {
    super.init(frame: .zero)
    setUp()
  }

  /// There are no archives to decode, so this fails.
  public required init?(coder: NSCoder) { nil }

  /// The spinner's colour.
  open override var tintColor: UIColor! { didSet { spinner.color = tintColor } }

  /// A control that is added to a scroll view becomes its refresh control.
  open override func didMoveToSuperview() {
    if let scrollView, scrollView.refreshControl !== self { scrollView.refreshControl = self }
  }

  /// Starts to spin, and makes room above the contents.
  open func beginRefreshing() {
    isRefreshing = true
    spinner.alpha = 1
    spinner.startAnimating()
    scrollView?.announceInsets()
  }

  /// Stops, and gives the room back.
  open func endRefreshing() {
    guard isRefreshing else { return }
    isRefreshing = false
    UIView.animate(withDuration: ScrollPhysics.glideDuration, delay: 0, options: .allowUserInteraction) {
      spinner.alpha = 0
      scrollView?.announceInsets()
      scrollView?.layoutIfNeeded()
    } completion: { [weak self] _ in
      if self?.isRefreshing == false { self?.spinner.stopAnimating() }
    }
  }

  private var scrollView: UIScrollView? { superview as? UIScrollView }
  var heldHeight: CGFloat { isRefreshing ? Self.height : 0 }

  func follow(_ view: UIScrollView) {
    let top = view.contentOffset.y + view.adjustedContentInset.top - heldHeight
    frame = CGRect(x: view.contentOffset.x, y: min(top, -heldHeight), width: view.bounds.width, height: Self.height)
    spinner.center = CGPoint(x: bounds.midX, y: bounds.midY)
    if !view.isDragging { isArmed = true }
    guard !isRefreshing, isArmed, !spinner.isAnimating else { return }
    spinner.alpha = (-top / Self.threshold).clamped(to: 0...1)
    guard view.isDragging, -top >= Self.threshold, isEnabled else { return }
    isArmed = false
    beginRefreshing()
    sendActions(for: [.valueChanged, .primaryActionTriggered])
  }
}
