import FlipbookGraphics
import FlipbookViews
import Foundation

/// Shows the title and the buttons of the top one of a stack of items.
open class UINavigationBar: BarView {
  static let height: CGFloat = 44
  private var stack: [UINavigationItem] = []
  private(set) var page: BarPage?
  /// The page that is sliding away.
  private var leavingPage: BarPage?
  /// For the bar's controller.
  var onBack: (() -> Void)?

  /// Whether titles are large, below the buttons, until the contents are scrolled.
  open var prefersLargeTitles = false { didSet { itemsDidChange() } }
  /// How the bar looks.
  open var standardAppearance = UINavigationBarAppearance() { didSet { itemsDidChange() } }
  /// How it looks while no contents lie under it. By default it is clear.
  open var scrollEdgeAppearance: UINavigationBarAppearance? { didSet { itemsDidChange() } }
  /// Inert: a stage is never on its side.
  open var compactAppearance: UINavigationBarAppearance?, compactScrollEdgeAppearance: UINavigationBarAppearance?
  /// The title's font and colour.
  open var titleTextAttributes: [NSAttributedString.Key: Any]? { didSet { itemsDidChange() } }
  /// Those of a large title.
  open var largeTitleTextAttributes: [NSAttributedString.Key: Any]? { didSet { itemsDidChange() } }
  /// A picture in place of the back button's chevron. The mask is not used.
  open var backIndicatorImage: UIImage?, backIndicatorTransitionMaskImage: UIImage?

  /// Sets a picture in place of the glass.
  open func setBackgroundImage(_ backgroundImage: UIImage?, for barMetrics: UIBarMetrics) {
    if barMetrics == .default { ownBackgroundImage = backgroundImage }
  }

  /// The stack, from the bottom.
  open var items: [UINavigationItem]? {
    get { stack }
    set { setItems(newValue, animated: false) }
  }
  /// The item that shows.
  open var topItem: UINavigationItem? { stack.last }
  /// The one below it.
  open var backItem: UINavigationItem? { stack.dropLast().last }
  /// Adds an item.
  open func pushItem(_ item: UINavigationItem, animated: Bool) { setItems(stack + [item], animated: animated) }

  /// Takes the top item away.
  @discardableResult open func popItem(animated: Bool) -> UINavigationItem? {
    defer { setItems(stack.dropLast(), animated: animated) }
    return topItem
  }

  /// Replaces the stack.
  open func setItems(_ items: [UINavigationItem]?, animated: Bool) {
    let isPush = (items?.count ?? 0) >= stack.count
    prepare(for: items ?? [], isPush: isPush)
    UIView.animate(at: animated ? .system : nil) {
      slide(isPush: isPush)
    } completion: { [weak self] _ in
      self?.settle()
    }
  }

  /// 44 points high, and more with a large title or a search bar.
  open override var intrinsicContentSize: CGSize {
    CGSize(width: Self.noIntrinsicMetric, height: page?.fullHeight ?? Self.height)
  }
  /// The same.
  open override func sizeThatFits(_ size: CGSize) -> CGSize {
    CGSize(width: size.width, height: intrinsicContentSize.height)
  }

  /// Places the title and the buttons.
  open override func layoutSubviews() {
    let standard = topItem?.standardAppearance ?? standardAppearance
    showBackground(standard, atEdge: topItem?.scrollEdgeAppearance ?? scrollEdgeAppearance, isAtTop: true)
    page?.frame = bounds
    page?.setNeedsLayout()
  }

  func appearance(for item: UINavigationItem) -> UINavigationBarAppearance {
    (coverage < 1 ? item.scrollEdgeAppearance ?? scrollEdgeAppearance : nil) ?? item.standardAppearance
      ?? standardAppearance
  }

  func itemsDidChange() {
    setNeedsLayout()
    invalidateIntrinsicContentSize()
    superview?.setNeedsLayout()
  }

  func goBack() { if let onBack { onBack() } else { popItem(animated: true) } }

  // MARK: Changing pages

  /// Puts the new top item's page where it is to come from.
  func prepare(for items: [UINavigationItem], isPush: Bool) {
    settle()
    stack = items
    for item in items { item.bar = self }
    itemsDidChange()
    guard page?.item !== topItem else {
      page?.earlier = items.dropLast()
      return
    }
    leavingPage = page
    page = topItem.map { BarPage($0, after: items.dropLast(), in: self) }
    guard let page else { return }
    adopt(page, in: Rect(origin: .zero, size: Vector(bounds.width, page.fullHeight)))
    if leavingPage != nil { UIView.performWithoutAnimation { page.moveAside(by: isPush ? 1 : -1) } }
  }

  /// Call it in an animation block.
  func slide(isPush: Bool) {
    // A page comes at the height that it will keep, so that a large title which is scrolled away does not show.
    if let page, leavingPage != nil {
      UIView.performWithoutAnimation {
        page.frame = bounds
        page.layOutSubtree()
      }
    }
    leavingPage?.moveAside(by: isPush ? -1 : 1)
    page?.moveAside(by: 0)
  }

  func settle() {
    leavingPage?.moveAside(by: 0)
    leavingPage?.removeFromSuperview()
    leavingPage = nil
    page?.moveAside(by: 0)
  }

  override func take(_ model: BarView) {
    super.take(model)
    guard let model = model as? UINavigationBar else { return }
    prefersLargeTitles = model.prefersLargeTitles
    standardAppearance = model.standardAppearance
    scrollEdgeAppearance = model.scrollEdgeAppearance
    titleTextAttributes = model.titleTextAttributes
    largeTitleTextAttributes = model.largeTitleTextAttributes
    backIndicatorImage = model.backIndicatorImage
  }
}
