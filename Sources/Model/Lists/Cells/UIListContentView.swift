import FlipbookAnimation
import FlipbookControls
import FlipbookGraphics
import FlipbookTypesetting
import FlipbookViews
import Foundation

/// Shows a ``UIListContentConfiguration``.
open class UIListContentView: UIView, UIContentView {
  let labels = RowLabels()

  /// What it shows.
  open var configuration: any UIContentConfiguration { didSet { show() } }

  /// Makes a view.
  public init(configuration: UIListContentConfiguration) {
    self.configuration = configuration
    super.init(frame: .zero)
    labels.views.forEach(addSubview)
    show()
  }

  /// There are no archives to decode, so this fails.
  public required init?(coder: NSCoder) { nil }

  private func show() {
    guard let configuration = configuration as? UIListContentConfiguration else { return }
    labels.take(configuration)
    labels.showContents()
    directionalLayoutMargins = configuration.directionalLayoutMargins
    invalidateIntrinsicContentSize()
    setNeedsLayout()
  }

  /// Places the picture and the texts.
  open override func layoutSubviews() { labels.layOut(in: self) }
  /// The height that they need at the view's width.
  open override var intrinsicContentSize: CGSize {
    CGSize(
      width: Self.noIntrinsicMetric, height: labels.height(at: bounds.width > 0 ? bounds.width : .infinity, in: self))
  }
  /// The height that they need at that width.
  open override func sizeThatFits(_ size: CGSize) -> CGSize {
    CGSize(width: size.width, height: labels.height(at: size.width, in: self))
  }

  /// The same.
  open override func systemLayoutSizeFitting(
    _ targetSize: CGSize, withHorizontalFittingPriority: UILayoutPriority, verticalFittingPriority: UILayoutPriority
  ) -> CGSize {
    sizeThatFits(targetSize)
  }
}
