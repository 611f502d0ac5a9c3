import FlipbookControls
import FlipbookGraphics
import FlipbookViews
import Foundation

/// A row of dots, of which one stands for the present page. A tap goes a page towards its side.
open class UIPageControl: UIControl {
  /// Whether the dots lie on a capsule. Only with `prominent` do they.
  public enum BackgroundStyle: Int, Sendable { case automatic, prominent, minimal }

  private static let dot: CGFloat = 8, pitch: CGFloat = 18, height: CGFloat = 26, margin: CGFloat = 14
  private let capsule = UIView.shape(radius: UIPageControl.height / 2, color: .systemFill)
  private var dots: [UIView] = []

  /// How many dots there are. As many show as fit, round the present one.
  open var numberOfPages = 0 {
    didSet {
      currentPage += 0
      invalidateIntrinsicContentSize()
    }
  }
  /// The present page, from 0.
  open var currentPage = 0 {
    didSet {
      currentPage = max(min(currentPage, numberOfPages - 1), 0)
      setNeedsLayout()
    }
  }
  /// Whether one page shows no dot.
  open var hidesForSinglePage = false { didSet { setNeedsLayout() } }
  /// The colour of the other dots. By default a faint white.
  open var pageIndicatorTintColor: UIColor? { didSet { setNeedsLayout() } }
  /// The colour of the present page's dot. By default white.
  open var currentPageIndicatorTintColor: UIColor? { didSet { setNeedsLayout() } }
  /// Whether the dots lie on a capsule.
  open var backgroundStyle = BackgroundStyle.automatic { didSet { setNeedsLayout() } }
  /// Inert: only taps turn pages.
  open var allowsContinuousInteraction = true

  /// Makes a control with no dots.
  public override init(frame: CGRect) {
    super.init(frame: frame)
    let model = AppearanceModels.model(for: self)
    pageIndicatorTintColor = model?.pageIndicatorTintColor
    currentPageIndicatorTintColor = model?.currentPageIndicatorTintColor
  }

  /// There are no archives to decode, so this fails.
  public required init?(coder: NSCoder) { nil }

  /// The control from which those that are made afterwards on the current stage take their colours.
  public static func appearance() -> Self { AppearanceModels.model(of: Self.self) }

  /// The size that so many dots need.
  open func size(forNumberOfPages pageCount: Int) -> CGSize {
    CGSize(width: CGFloat(max(pageCount - 1, 0)) * Self.pitch + Self.dot + 2 * Self.margin, height: Self.height)
  }

  /// The size of the dots.
  open override var intrinsicContentSize: CGSize { size(forNumberOfPages: numberOfPages) }
  /// The same.
  open override func sizeThatFits(_ size: CGSize) -> CGSize { intrinsicContentSize }

  /// Puts the dots in the middle.
  open override func layoutSubviews() {
    let fitting = Int(((bounds.width - Self.dot) / Self.pitch).clamped(to: 10...100)) + 1
    let count = hidesForSinglePage && numberOfPages == 1 ? 0 : max(min(numberOfPages, fitting), 0)
    let first = max(min(currentPage - count / 2, numberOfPages - count), 0)
    while dots.count > count { dots.removeLast().removeFromSuperview() }
    while dots.count < count { dots.append(.shape(size: Vector(repeating: Self.dot), radius: Self.dot / 2)) }
    for view in [capsule] + dots where view.superview == nil { addSubview(view) }
    capsule.place(in: Rect(bounds).part(of: Vector(size(forNumberOfPages: count)), at: [0.5, 0.5]))
    capsule.isHidden = backgroundStyle != .prominent || count == 0
    for (place, dot) in dots.enumerated() {
      dot.center = CGPoint(
        x: capsule.frame.minX + Self.margin + Self.dot / 2 + CGFloat(place) * Self.pitch, y: bounds.midY)
      let isCurrent = first + place == currentPage
      dot.backgroundColor =
        isCurrent ? currentPageIndicatorTintColor ?? .white : pageIndicatorTintColor ?? UIColor(white: 1, alpha: 0.45)
    }
  }

  /// Turns a page, and sends `valueChanged`.
  open override func endTracking(_ touch: UITouch?, with event: UIEvent?) {
    guard let touch, isTouchInside else { return }
    let before = currentPage
    currentPage += touch.location(in: self).x < bounds.midX ? -1 : 1
    if currentPage != before { sendActions(for: [.valueChanged, .primaryActionTriggered]) }
  }
}
