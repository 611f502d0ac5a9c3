import FlipbookAnimation
import FlipbookControls
import FlipbookGraphics
import FlipbookRuntime
import FlipbookTypesetting
import FlipbookViews
import FlipbookWidgets
import Foundation

/// What a navigation bar shows for one controller.
@preconcurrency @MainActor open class UINavigationItem: NSObject, TitleShowing {
  /// Whether the title is large, if the bar prefers that. With `automatic` it is as for the item before.
  public enum LargeTitleDisplayMode: Int, Sendable { case automatic, always, never, inline }
  /// What the next item's back button says: this title, "Back" or nothing.
  public enum BackButtonDisplayMode: Int, Sendable { case `default`, generic, minimal }

  weak var bar: UINavigationBar?

  /// The title.
  open var title: String? { didSet { bar?.itemsDidChange() } }
  /// A view in its place.
  open var titleView: UIView? { didSet { bar?.itemsDidChange() } }
  /// Whether the title is large.
  open var largeTitleDisplayMode = LargeTitleDisplayMode.automatic { didSet { bar?.itemsDidChange() } }
  /// The buttons at the start, from the outermost.
  open var leftBarButtonItems: [UIBarButtonItem]? { didSet { bar?.itemsDidChange() } }
  /// The buttons at the end, from the outermost.
  open var rightBarButtonItems: [UIBarButtonItem]? { didSet { bar?.itemsDidChange() } }
  /// Whether the back button is left out.
  open var hidesBackButton = false { didSet { bar?.itemsDidChange() } }
  /// Whether it stays beside the buttons at the start.
  open var leftItemsSupplementBackButton = false { didSet { bar?.itemsDidChange() } }
  /// What the next item's back button says.
  open var backBarButtonItem: UIBarButtonItem?, backButtonTitle: String?,
    backButtonDisplayMode = BackButtonDisplayMode.default
  /// The bar's look, in place of its own.
  open var standardAppearance: UINavigationBarAppearance? { didSet { bar?.itemsDidChange() } }
  /// The same, while no contents lie under the bar.
  open var scrollEdgeAppearance: UINavigationBarAppearance? { didSet { bar?.itemsDidChange() } }
  /// Inert: a stage is never on its side.
  open var compactAppearance: UINavigationBarAppearance?, compactScrollEdgeAppearance: UINavigationBarAppearance?
  /// Its search bar shows below the title.
  open var searchController: UISearchController? { didSet { bar?.itemsDidChange() } }
  /// Whether that shrinks away as the contents are scrolled. Unlike on iOS, it shows at first.
  open var hidesSearchBarWhenScrolling = true

  /// Makes an item.
  public init(title: String) { self.title = title }
  /// Makes one with no title.
  public override init() {}

  /// The outermost button at the start.
  open var leftBarButtonItem: UIBarButtonItem? {
    get { leftBarButtonItems?.first }
    set { leftBarButtonItems = newValue.map { [$0] } }
  }
  /// The outermost button at the end.
  open var rightBarButtonItem: UIBarButtonItem? {
    get { rightBarButtonItems?.first }
    set { rightBarButtonItems = newValue.map { [$0] } }
  }
  /// Sets that, with a fade.
  open func setLeftBarButton(_ item: UIBarButtonItem?, animated: Bool) { fade(animated) { leftBarButtonItem = item } }
  /// Sets that, with a fade.
  open func setRightBarButton(_ item: UIBarButtonItem?, animated: Bool) { fade(animated) { rightBarButtonItem = item } }
  /// Sets those, with a fade.
  open func setLeftBarButtonItems(_ items: [UIBarButtonItem]?, animated: Bool) {
    fade(animated) { leftBarButtonItems = items }
  }
  /// Sets those, with a fade.
  open func setRightBarButtonItems(_ items: [UIBarButtonItem]?, animated: Bool) {
    fade(animated) { rightBarButtonItems = items }
  }
  /// Sets that, with a fade.
  open func setHidesBackButton(_ hidesBackButton: Bool, animated: Bool) {
    fade(animated) { self.hidesBackButton = hidesBackButton }
  }

  private func fade(_ animated: Bool, _ change: () -> Void) {
    change()
    if animated, bar?.topItem === self { bar?.dissolve() }
  }
}
