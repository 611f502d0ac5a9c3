import FlipbookAnimation
import FlipbookGraphics
import FlipbookViews
import Foundation

/// A bar that fills as a task goes on.
open class UIProgressView: UIView {
  /// Rounded on a grey track; or square, thinner and with no track, for a navigation bar.
  public enum Style: Int, Sendable { case `default`, bar }

  private let track = UIImageView()
  private let fill = UIImageView()
  private var share: Float = 0

  /// The style.
  open var progressViewStyle = Style.default { didSet { invalidateIntrinsicContentSize() } }
  /// The colour of what is done. By default the tint.
  open var progressTintColor: UIColor? { didSet { setNeedsLayout() } }
  /// The colour of the rest.
  open var trackTintColor: UIColor? { didSet { setNeedsLayout() } }
  /// A picture that is stretched over what is done.
  open var progressImage: UIImage? { didSet { setNeedsLayout() } }
  /// A picture that is stretched over the track.
  open var trackImage: UIImage? { didSet { setNeedsLayout() } }

  /// Makes an empty bar.
  public override init(frame: CGRect) {
    super.init(frame: CGRect(x: frame.minX, y: frame.minY, width: frame.width, height: 4))
    [track, fill].forEach(addSubview)
    hug(.vertical)
  }

  /// Makes one of this style.
  public convenience init(progressViewStyle style: Style) {
    self.init(frame: CGRect(x: 0, y: 0, width: 150, height: 0))
    progressViewStyle = style
    frame.size.height = intrinsicContentSize.height
  }

  /// There are no archives to decode, so this fails.
  public required init?(coder: NSCoder) { nil }

  /// How much is done, from 0 to 1.
  open var progress: Float {
    get { share }
    set { show(newValue) }
  }

  /// Sets that. The bar takes a second for its whole length.
  open func setProgress(_ progress: Float, animated: Bool) {
    guard animated else { return show(progress) }
    layoutIfNeeded()
    let before = share
    show(progress)
    UIView.animate(
      withDuration: Double(abs(share - before)), delay: 0, options: .curveLinear, animations: layoutIfNeeded)
  }

  private func show(_ progress: Float) {
    share = progress > 0 ? min(progress, 1) : 0
    setNeedsLayout()
  }

  /// 4 points high, or 2.5 as a `bar`.
  open override var intrinsicContentSize: CGSize {
    CGSize(width: Self.noIntrinsicMetric, height: progressViewStyle == .bar ? 2.5 : 4)
  }
  /// As wide as it is.
  open override func sizeThatFits(_ size: CGSize) -> CGSize {
    CGSize(width: bounds.width, height: intrinsicContentSize.height)
  }
  /// Colours the bar again.
  open override func tintColorDidChange() { setNeedsLayout() }

  /// Fills the bar.
  open override func layoutSubviews() {
    let isBar = progressViewStyle == .bar
    track.frame = bounds
    track.image = trackImage
    track.backgroundColor = trackTintColor ?? (isBar || trackImage != nil ? nil : .systemFill)
    fill.frame = CGRect(x: 0, y: 0, width: bounds.width * CGFloat(share), height: bounds.height)
    fill.image = progressImage
    fill.backgroundColor = progressImage == nil ? progressTintColor ?? tintColor : nil
    for part in [track, fill] { part.layer.cornerRadius = isBar ? 0 : bounds.height / 2 }
  }
}
