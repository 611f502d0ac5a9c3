import FlipbookAnimation
import FlipbookControls
import FlipbookGraphics
import FlipbookTypesetting
import FlipbookViews
import FlipbookWidgets
import Foundation

/// A row of tabs, which share its width evenly.
open class UITabBar: BarView {
  static let height: CGFloat = 49
  private var buttons: [TabButton] = []
  /// For the bar's controller: whether a tap may select an item.
  var maySelect: (UITabBarItem) -> Bool = { _ in true }
  var didSelect: (UITabBarItem) -> Void = { _ in }

  /// Hears of taps.
  open weak var delegate: (any UITabBarDelegate)?
  /// The tabs.
  open var items: [UITabBarItem]? { didSet { makeButtons() } }
  /// The one that has the tint.
  open weak var selectedItem: UITabBarItem? { didSet { setNeedsLayout() } }
  /// The colour of the others.
  open var unselectedItemTintColor: UIColor? { didSet { setNeedsLayout() } }
  /// How the bar looks.
  open var standardAppearance = UITabBarAppearance() { didSet { setNeedsLayout() } }
  /// How it looks while no contents lie under it. By default it is clear.
  open var scrollEdgeAppearance: UITabBarAppearance? { didSet { setNeedsLayout() } }
  /// A picture in place of the glass.
  open var backgroundImage: UIImage? {
    get { ownBackgroundImage }
    set { ownBackgroundImage = newValue }
  }

  /// Sets the tabs, with a fade.
  open func setItems(_ items: [UITabBarItem]?, animated: Bool) {
    self.items = items
    if animated { dissolve() }
  }

  /// 49 points high, above the safe area's bottom.
  open override var intrinsicContentSize: CGSize {
    CGSize(width: Self.noIntrinsicMetric, height: Self.height + safeAreaInsets.bottom)
  }
  /// The same.
  open override func sizeThatFits(_ size: CGSize) -> CGSize {
    CGSize(width: size.width, height: Self.height + (superview?.safeAreaInsets.bottom ?? 0))
  }
  /// Colours the selected tab again.
  open override func tintColorDidChange() { setNeedsLayout() }

  /// Lines the tabs up.
  open override func layoutSubviews() {
    showBackground(standardAppearance, atEdge: scrollEdgeAppearance, isAtTop: false)
    let width = bounds.width / CGFloat(max(buttons.count, 1))
    let looks = (coverage < 1 ? scrollEdgeAppearance ?? standardAppearance : standardAppearance).stackedLayoutAppearance
    for (place, button) in buttons.enumerated() {
      let isSelected = button.item === selectedItem
      button.frame = CGRect(x: width * CGFloat(place), y: 0, width: width, height: min(Self.height, bounds.height))
      button.show(
        isSelected ? looks.selected : looks.normal,
        color: isSelected ? tintColor : unselectedItemTintColor ?? .systemGray, isSelected: isSelected)
    }
  }

  private func makeButtons() {
    for button in buttons { button.removeFromSuperview() }
    buttons = (items ?? []).map { item in
      item.owner = self
      let button = TabButton(item)
      button.addAction(UIAction { [weak self] _ in self?.tap(item) }, for: .touchUpInside)
      return button
    }
    buttons.forEach(addSubview)
  }

  private func tap(_ item: UITabBarItem) {
    if maySelect(item) {
      selectedItem = item
      didSelect(item)
    }
    delegate?.tabBar(self, didSelect: item)
  }

  override func take(_ model: BarView) {
    super.take(model)
    guard let model = model as? UITabBar else { return }
    standardAppearance = model.standardAppearance
    scrollEdgeAppearance = model.scrollEdgeAppearance
    unselectedItemTintColor = model.unselectedItemTintColor
  }
}

private final class TabButton: UIControl {
  let item: UITabBarItem
  private let picture = UIImageView()
  private let label = UILabel()
  private let badge = UILabel()

  init(_ item: UITabBarItem) {
    self.item = item
    super.init(frame: .zero)
    picture.contentMode = .center
    picture.preferredSymbolConfiguration = UIImage.SymbolConfiguration(pointSize: 18, weight: .medium, scale: .large)
    badge.font = .systemFont(ofSize: 13)
    badge.textColor = .white
    badge.textAlignment = .center
    badge.layer.cornerRadius = 9
    badge.clipsToBounds = true
    [picture, label, badge].forEach(addSubview)
  }

  required init?(coder: NSCoder) { nil }

  func show(_ look: UITabBarItemStateAppearance, color: UIColor, isSelected: Bool) {
    isEnabled = item.isEnabled
    let image = isSelected ? item.selectedImage ?? item.image : item.image
    picture.image =
      image?.renderingMode == .automatic && image?.isSymbolImage == false
      ? image?.withRenderingMode(.alwaysTemplate) : image
    picture.tintColor = look.iconColor ?? color
    picture.frame = CGRect(x: 0, y: 4, width: bounds.width, height: 30).inset(by: item.imageInsets)

    let usual: [NSAttributedString.Key: Any] = [
      .font: UIFont.systemFont(ofSize: 10, weight: .medium), .foregroundColor: color,
    ]
    let attributes = [look.titleTextAttributes, item.titleTextAttributes(for: isSelected ? .selected : .normal) ?? [:]]
      .reduce(usual) { $0.merging($1) { $1 } }
    label.attributedText = item.title.map { NSAttributedString(string: $0, attributes: attributes) }
    label.textAlignment = .center
    label.frame = CGRect(
      x: item.titlePositionAdjustment.horizontal, y: 34 + item.titlePositionAdjustment.vertical, width: bounds.width,
      height: 14)

    badge.text = item.badgeValue
    badge.isHidden = item.badgeValue == nil
    badge.backgroundColor = item.badgeColor ?? look.badgeBackgroundColor ?? .systemRed
    badge.frame = CGRect(x: bounds.midX + 6, y: 2, width: max(badge.intrinsicContentSize.width + 10, 18), height: 18)
  }
}
