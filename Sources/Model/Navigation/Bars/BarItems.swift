import FlipbookAnimation
import FlipbookControls
import FlipbookGraphics
import FlipbookRuntime
import FlipbookTypesetting
import FlipbookViews
import FlipbookWidgets
import Foundation

/// Something that a bar shows.
@preconcurrency @MainActor open class UIBarItem: NSObject {
  /// The view that shows it.
  weak var owner: UIView?
  private var attributes: [UIControl.State: [NSAttributedString.Key: Any]] = [:]

  /// Its name.
  open var title: String? { didSet { owner?.setNeedsLayout() } }
  /// Its picture.
  open var image: UIImage? { didSet { owner?.setNeedsLayout() } }
  /// Whether it can be tapped.
  open var isEnabled = true { didSet { owner?.setNeedsLayout() } }
  /// Moves the picture.
  open var imageInsets = UIEdgeInsets.zero { didSet { owner?.setNeedsLayout() } }
  /// A number of your own.
  open var tag = 0
  /// Inert text for assistive technology.
  open var accessibilityLabel: String?, accessibilityHint: String?, accessibilityValue: String?,
    accessibilityIdentifier: String?
  /// Inert: how it would be shown enlarged.
  open var largeContentSizeImage: UIImage?

  /// Makes an empty item.
  public override init() {}
  /// There are no archives to decode, so this fails.
  public required init?(coder: NSCoder) { nil }
  /// Never called, since no item comes from a nib.
  open func awakeFromNib() {}

  /// Sets the title's font and colour in a state.
  open func setTitleTextAttributes(_ attributes: [NSAttributedString.Key: Any]?, for state: UIControl.State) {
    self.attributes[state] = attributes
    owner?.setNeedsLayout()
  }

  /// The title's font and colour in a state.
  open func titleTextAttributes(for state: UIControl.State) -> [NSAttributedString.Key: Any]? { attributes[state] }
}

/// A button in a navigation bar or a toolbar.
open class UIBarButtonItem: UIBarItem {
  /// With `done` the title is bold.
  public enum Style: Int, Sendable {
    case plain
    case done = 2
  }

  /// The system's buttons and spaces.
  public enum SystemItem: Int, Sendable {
    case done, cancel, edit, save, add, flexibleSpace, fixedSpace, compose, reply, action, organize, bookmarks, search,
      refresh, stop
    case camera, trash, play, pause, rewind, fastForward, undo, redo
    case close = 24
  }

  var systemItem: SystemItem?
  /// How the title looks.
  open var style = Style.plain { didSet { owner?.setNeedsLayout() } }
  /// Its colour. By default the bar's tint.
  open var tintColor: UIColor? { didSet { owner?.setNeedsLayout() } }
  /// A view that shows in its place.
  open var customView: UIView? { didSet { owner?.setNeedsLayout() } }
  /// Its width, if that is above 0.
  open var width: CGFloat = 0 { didSet { owner?.setNeedsLayout() } }
  /// Whether it is left out.
  open var isHidden = false { didSet { owner?.setNeedsLayout() } }
  /// What a tap sends.
  open var action: Selector?, primaryAction: UIAction?
  /// What it is sent to.
  open weak var target: AnyObject?
  /// Inert: a stage shows no menus.
  open var menu: UIMenu?

  /// Makes an empty item.
  public override init() { super.init() }
  /// There are no archives to decode, so this fails.
  public required init?(coder: NSCoder) { nil }

  /// Makes a button with a title.
  public convenience init(title: String?, style: Style, target: Any?, action: Selector?) {
    self.init()
    self.title = title
    self.style = style
    self.target = target as AnyObject?
    self.action = action
  }

  /// Makes a button with a picture.
  public convenience init(image: UIImage?, style: Style, target: Any?, action: Selector?) {
    self.init(title: nil, style: style, target: target, action: action)
    self.image = image
  }

  /// Makes one of the system's.
  public convenience init(barButtonSystemItem systemItem: SystemItem, target: Any?, action: Selector?) {
    self.init(title: nil, style: [.done, .save].contains(systemItem) ? .done : .plain, target: target, action: action)
    self.systemItem = systemItem
  }

  /// Makes one of the system's, which runs an action.
  public convenience init(systemItem: SystemItem, primaryAction: UIAction? = nil, menu: UIMenu? = nil) {
    self.init(barButtonSystemItem: systemItem, target: nil, action: nil)
    self.primaryAction = primaryAction
    self.menu = menu
  }

  /// Makes a button that runs an action, and by default has its title and picture.
  public convenience init(
    title: String? = nil, image: UIImage? = nil, primaryAction: UIAction? = nil, menu: UIMenu? = nil
  ) {
    self.init(title: title ?? primaryAction?.title, style: .plain, target: nil, action: nil)
    self.image = image ?? primaryAction?.image
    self.primaryAction = primaryAction
    self.menu = menu
  }

  /// Makes an item that shows a view.
  public convenience init(customView: UIView) {
    self.init()
    self.customView = customView
  }

  /// A space that takes what room is left.
  public static func flexibleSpace() -> UIBarButtonItem { UIBarButtonItem(systemItem: .flexibleSpace) }

  /// A space of so many points.
  public static func fixedSpace(_ width: CGFloat) -> UIBarButtonItem {
    let item = UIBarButtonItem(systemItem: .fixedSpace)
    item.width = width
    return item
  }

  func send(from view: UIView) {
    primaryAction?.perform(for: self)
    guard let action else { return }
    let receiver = target ?? sequence(first: view as UIResponder, next: \.next).first { action.ownCall(on: $0) != nil }
    TargetAction(target: receiver, action: action).send(from: self, on: view.layer.governingTimeline)
  }
}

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

extension UIView {
  /// Fades from what is on screen to what the next commit shows.
  func dissolve() {
    guard window != nil else { return }
    UIView.transition(
      with: self, duration: 0.2, options: [.transitionCrossDissolve, .allowUserInteraction], animations: nil)
  }
}

/// A tab.
open class UITabBarItem: UIBarItem, TitleShowing {
  /// The picture while the tab is selected.
  open var selectedImage: UIImage? { didSet { owner?.setNeedsLayout() } }
  /// A short text in a red capsule.
  open var badgeValue: String? { didSet { owner?.setNeedsLayout() } }
  /// The capsule's colour.
  open var badgeColor: UIColor? { didSet { owner?.setNeedsLayout() } }
  /// Moves the title.
  open var titlePositionAdjustment = UIOffset.zero { didSet { owner?.setNeedsLayout() } }

  /// Makes an empty tab.
  public override init() { super.init() }
  /// There are no archives to decode, so this fails.
  public required init?(coder: NSCoder) { nil }

  /// Makes a tab.
  public convenience init(title: String?, image: UIImage?, selectedImage: UIImage?) {
    self.init(title: title, image: image, tag: 0)
    self.selectedImage = selectedImage
  }

  /// Makes a tab with a number.
  public convenience init(title: String?, image: UIImage?, tag: Int) {
    self.init()
    self.title = title
    self.image = image
    self.tag = tag
  }
}

/// Says "Edit" or "Done", and turns its controller's editing on and off.
private final class EditButtonItem: UIBarButtonItem, EditingShowing {
  func show(isEditing: Bool) {
    title = isEditing ? "Done" : "Edit"
    style = isEditing ? .done : .plain
  }
}

private final class ToolbarItems: NSObject {
  var items: [UIBarButtonItem]?
}

extension UIViewController {
  private func barItem<Item: NSObject>(_ make: () -> Item) -> Item {
    let item = barItems[ObjectIdentifier(Item.self)] as? Item ?? make()
    barItems[ObjectIdentifier(Item.self)] = item
    return item
  }

  /// What a navigation bar shows for the controller.
  public var navigationItem: UINavigationItem { barItem { title.map(UINavigationItem.init) ?? UINavigationItem() } }

  /// The controller's tab. A navigation controller has that of its first controller, until it is given one.
  public var tabBarItem: UITabBarItem! {
    get {
      let first =
        barItems[ObjectIdentifier(UITabBarItem.self)] == nil
        ? (self as? UINavigationController)?.viewControllers.first : nil
      return first?.tabBarItem ?? barItem { UITabBarItem(title: title, image: nil, tag: 0) }
    }
    set {
      barItems[ObjectIdentifier(UITabBarItem.self)] = newValue
      tabBarController?.showItems()
    }
  }

  /// A button that turns the controller's editing on and off.
  public var editButtonItem: UIBarButtonItem {
    barItem { () -> EditButtonItem in
      let item = EditButtonItem()
      item.show(isEditing: isEditing)
      item.primaryAction = UIAction { [weak self] _ in self?.setEditing(self?.isEditing == false, animated: true) }
      return item
    }
  }

  /// What a navigation controller's toolbar shows for the controller.
  public var toolbarItems: [UIBarButtonItem]? {
    get { barItem(ToolbarItems.init).items }
    set { setToolbarItems(newValue, animated: false) }
  }

  /// Sets that.
  public func setToolbarItems(_ toolbarItems: [UIBarButtonItem]?, animated: Bool) {
    barItem(ToolbarItems.init).items = toolbarItems
    if navigationController?.topViewController === self {
      navigationController?.toolbar.setItems(toolbarItems, animated: animated)
    }
  }

  /// The nearest navigation controller that holds this one.
  public var navigationController: UINavigationController? {
    parent as? UINavigationController ?? parent?.navigationController
  }
  /// The nearest tab bar controller that does.
  public var tabBarController: UITabBarController? { parent as? UITabBarController ?? parent?.tabBarController }
}
