import FlipbookAnimation
import FlipbookControls
import FlipbookGraphics
import FlipbookRuntime
import FlipbookTypesetting
import FlipbookViews
import FlipbookWidgets
import Foundation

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
