import FlipbookControls
import FlipbookGraphics
import FlipbookTypesetting
import FlipbookViews
import FlipbookWidgets
import Foundation

/// What a navigation bar shows for one item.
final class BarPage: UIView {
  static let largeTitleHeight: CGFloat = 52, searchHeight: CGFloat = 52
  let item: UINavigationItem
  var earlier: [UINavigationItem]
  private unowned let bar: UINavigationBar
  private lazy var leftButtons = BarButtons(in: self)
  private lazy var rightButtons = BarButtons(in: self)
  private let back = BackButton()
  private let title = UILabel()
  /// Holds the title, or the view in its place.
  private let middle = UIView()
  /// What lies below the buttons, and slides under them.
  private let lower = UIView()
  private let largeTitle = UILabel()

  init(_ item: UINavigationItem, after earlier: [UINavigationItem], in bar: UINavigationBar) {
    self.item = item
    self.earlier = earlier
    self.bar = bar
    super.init(frame: .zero)
    lower.clipsToBounds = true
    lower.addSubview(largeTitle)
    [lower, middle, back].forEach(addSubview)
    back.addAction(UIAction { [unowned bar] _ in bar.goBack() }, for: .touchUpInside)
  }

  required init?(coder: NSCoder) { nil }

  private var isLarge: Bool {
    let mode = (earlier + [item]).map(\.largeTitleDisplayMode).last { $0 != .automatic } ?? .always
    return bar.prefersLargeTitles && mode != .never
  }

  private var titleRoom: CGFloat { isLarge ? Self.largeTitleHeight : 0 }
  private var searchRoom: CGFloat { item.searchController == nil ? 0 : Self.searchHeight }
  var fullHeight: CGFloat { UINavigationBar.height + titleRoom + searchRoom }
  /// How much of that scrolling takes away.
  var shrinkableHeight: CGFloat { titleRoom + (item.hidesSearchBarWhenScrolling ? searchRoom : 0) }
  var stretches: Bool { isLarge }
  var showsBackButton: Bool {
    !earlier.isEmpty && !item.hidesBackButton && (item.leftBarButtonItem == nil || item.leftItemsSupplementBackButton)
  }

  /// To the right by 1, to the left by -1, and in its place by 0.
  func moveAside(by side: CGFloat) {
    for view in subviews where view !== lower { view.alpha = side == 0 ? 1 : 0 }
    middle.transform = CGAffineTransform(translationX: side * bounds.width * (side > 0 ? 0.5 : 0.3), y: 0)
    back.label.transform = CGAffineTransform(translationX: side * bounds.width * 0.3, y: 0)
    lower.transform = CGAffineTransform(translationX: side * bounds.width * (side > 0 ? 1 : 0.3), y: 0)
    lower.alpha = side < 0 ? 0 : 1
  }

  override func layoutSubviews() {
    let look = bar.appearance(for: item)
    let row = CGRect(x: 16, y: 0, width: max(bounds.width - 32, 0), height: UINavigationBar.height)
    back.isHidden = !showsBackButton
    let backWidth =
      showsBackButton
      ? back.show(backTitle, picture: look.backIndicatorImage ?? bar.backIndicatorImage, within: bounds.width * 0.4) : 0
    back.frame = CGRect(x: 0, y: 0, width: backWidth, height: row.height)
    let start = max(backWidth + 8, row.minX)
    let left = start + leftButtons.show(item.leftBarButtonItems ?? [], in: row.offsetBy(dx: start - row.minX, dy: 0))
    let right = row.maxX - rightButtons.show(item.rightBarButtonItems ?? [], in: row, fromEnd: true)
    placeTitle(between: left + 6, and: right - 6, look)
    placeLowerPart(look)
  }

  private var backTitle: String? {
    guard let before = earlier.last, before.backButtonDisplayMode != .minimal else { return nil }
    let own = before.backBarButtonItem.map { $0.title ?? "" } ?? before.backButtonTitle ?? before.title
    return before.backButtonDisplayMode == .generic ? "Back" : own ?? "Back"
  }

  private func text(_ font: UIFont, _ own: [NSAttributedString.Key: Any]?...) -> NSAttributedString? {
    let attributes = own.compactMap(\.self).reduce([.font: font, .foregroundColor: UIColor.label]) {
      $0.merging($1) { $1 }
    }
    return item.title.map { NSAttributedString(string: $0, attributes: attributes) }
  }

  /// In the middle of the bar, as far as the buttons let it be.
  private func placeTitle(between left: CGFloat, and right: CGFloat, _ look: UINavigationBarAppearance) {
    title.attributedText = text(
      .systemFont(ofSize: 17, weight: .semibold), bar.titleTextAttributes, look.titleTextAttributes)
    let view = item.titleView ?? title
    for other in middle.subviews where other !== view { other.removeFromSuperview() }
    var size = view === title ? title.intrinsicContentSize : view.ownSize
    size.width = min(size.width > 0 || view === title ? size.width : .infinity, max(right - left, 0))
    let x = max(min(bounds.midX - size.width / 2, right - size.width), left)
    middle.place(in: Rect(origin: Vector(x, (UINavigationBar.height - size.height) / 2), size: Vector(size)))
    middle.adopt(view, in: Rect(origin: .zero, size: Vector(size)))

    let showsSmallTitle = !isLarge || fullHeight - bounds.height >= shrinkableHeight - 10
    guard (title.alpha == 1) != showsSmallTitle else { return }
    UIView.animate(
      withDuration: window == nil || largeTitle.text == nil ? 0 : 0.15, delay: 0, options: .allowUserInteraction
    ) { title.alpha = showsSmallTitle ? 1 : 0 }
  }

  /// The search bar shrinks first, and then the large title slides under the buttons.
  private func placeLowerPart(_ look: UINavigationBarAppearance) {
    let height = max(bounds.height - UINavigationBar.height, 0)
    let search = item.hidesSearchBarWhenScrolling ? (height - titleRoom).clamped(to: 0...searchRoom) : searchRoom
    lower.place(in: Rect(origin: Vector(0, UINavigationBar.height), size: Vector(bounds.width, height)))
    largeTitle.attributedText =
      isLarge
      ? text(.systemFont(ofSize: 34, weight: .bold), bar.largeTitleTextAttributes, look.largeTitleTextAttributes) : nil
    largeTitle.frame = CGRect(x: 16, y: height - search - 48, width: max(bounds.width - 32, 0), height: 41)
    let field = item.searchController?.searchBar
    for other in lower.subviews where other !== largeTitle && other !== field { other.removeFromSuperview() }
    guard let field else { return }
    field.searchBarStyle = .minimal
    field.alpha = search / Self.searchHeight
    lower.adopt(
      field, in: Rect(origin: Vector(8, height - search - 7), size: Vector(max(bounds.width - 16, 0), search)))
  }
}

private final class BackButton: UIControl {
  let label = UILabel()
  private let chevron = GlyphView(.back)
  private let picture = UIImageView()

  override var isHighlighted: Bool { didSet { for view in subviews { view.alpha = isHighlighted ? 0.2 : 1 } } }
  override func tintColorDidChange() { label.textColor = tintColor }

  /// Returns the width that it takes. A title that is too long becomes "Back".
  func show(_ title: String?, picture image: UIImage?, within room: CGFloat) -> CGFloat {
    if subviews.isEmpty { [chevron, picture, label].forEach(addSubview) }
    label.text = title
    label.textColor = tintColor
    if label.intrinsicContentSize.width > room - 27 { label.text = "Back" }
    chevron.isHidden = image != nil
    chevron.center = CGPoint(x: 14.5, y: 22)
    picture.image = image
    picture.bounds.size = image?.size ?? .zero
    picture.center = CGPoint(x: 8 + picture.bounds.midX, y: 22)
    let left: Double = max(picture.frame.maxX.native + 6, 27)
    label.place(in: Rect(origin: Vector(left, 0), size: Vector(label.intrinsicContentSize.width.native, 44)))
    return max(label.center.x + label.bounds.midX, 44)
  }
}
