import FlipbookViews
import Foundation

/// A row of buttons, usually at the bottom of the screen.
open class UIToolbar: BarView {
  private lazy var buttons = BarButtons(in: self)
  /// The buttons and the spaces.
  open var items: [UIBarButtonItem]? { didSet { setNeedsLayout() } }
  /// How the bar looks.
  open var standardAppearance = UIToolbarAppearance() { didSet { setNeedsLayout() } }
  /// How it looks while no contents lie under it. By default it is clear.
  open var scrollEdgeAppearance: UIToolbarAppearance? { didSet { setNeedsLayout() } }

  /// Sets the items, with a fade.
  open func setItems(_ items: [UIBarButtonItem]?, animated: Bool) {
    self.items = items
    if animated { dissolve() }
  }

  /// 44 points high.
  open override var intrinsicContentSize: CGSize { CGSize(width: Self.noIntrinsicMetric, height: 44) }
  /// As wide as the screen.
  open override func sizeThatFits(_ size: CGSize) -> CGSize {
    CGSize(width: size.width > 0 ? size.width : UIScreen.main.bounds.width, height: 44)
  }

  /// Lines the items up.
  open override func layoutSubviews() {
    showBackground(standardAppearance, atEdge: scrollEdgeAppearance, isAtTop: false)
    buttons.show(items ?? [], in: CGRect(x: 16, y: 0, width: max(bounds.width - 32, 0), height: min(bounds.height, 44)))
  }

  override func take(_ model: BarView) {
    super.take(model)
    guard let model = model as? UIToolbar else { return }
    standardAppearance = model.standardAppearance
    scrollEdgeAppearance = model.scrollEdgeAppearance
  }
}
