import FlipbookViews
import Foundation

// Inert: a stage has no pointer, shows no menus, and has no other apps to share with.

/// Something that a view would do beside handling touches.
@preconcurrency @MainActor public protocol UIInteraction: AnyObject {}

extension UIView {
  private nonisolated(unsafe) static var interactionsKey = 0

  /// Kept, with no effect.
  public var interactions: [any UIInteraction] {
    get { objc_getAssociatedObject(self, &Self.interactionsKey) as? [any UIInteraction] ?? [] }
    set { objc_setAssociatedObject(self, &Self.interactionsKey, newValue, .OBJC_ASSOCIATION_RETAIN) }
  }

  /// Adds to ``interactions``.
  public func addInteraction(_ interaction: any UIInteraction) {
    (interaction as? InertInteraction)?.view = self
    interactions.append(interaction)
  }

  /// Takes from ``interactions``.
  public func removeInteraction(_ interaction: any UIInteraction) { interactions.removeAll { $0 === interaction } }
}

/// What the system's interactions share.
@_documentation(visibility: internal) @preconcurrency @MainActor open class InertInteraction: NSObject, UIInteraction {
  /// The view that it has been added to.
  open fileprivate(set) weak var view: UIView?
  /// Kept, with no effect.
  open var isEnabled = true
}

/// Never called.
@preconcurrency @MainActor public protocol UIPointerInteractionDelegate: AnyObject {}
/// Never called.
@preconcurrency @MainActor public protocol UIContextMenuInteractionDelegate: AnyObject {}
/// Never called.
@preconcurrency @MainActor public protocol UILargeContentViewerInteractionDelegate: AnyObject {}

/// Never called.
@preconcurrency @MainActor public protocol UIDragInteractionDelegate: AnyObject {}
/// Never called.
@preconcurrency @MainActor public protocol UIDropInteractionDelegate: AnyObject {}

/// Would let a view be dragged to another app.
open class UIDragInteraction: InertInteraction {
  /// Makes an interaction.
  public init(delegate: any UIDragInteractionDelegate) {}
}

/// Would let a view take what is dropped on it.
open class UIDropInteraction: InertInteraction {
  /// Makes an interaction.
  public init(delegate: any UIDropInteractionDelegate) {}
}

/// Would change the pointer over a view.
open class UIPointerInteraction: InertInteraction {
  /// Makes an interaction.
  public init(delegate: (any UIPointerInteractionDelegate)? = nil) {}
}

/// Would show a view enlarged while it is pressed.
open class UILargeContentViewerInteraction: InertInteraction {
  /// Makes an interaction.
  public init(delegate: (any UILargeContentViewerInteractionDelegate)? = nil) {}
}

/// Would show a menu while a view is pressed.
open class UIContextMenuInteraction: InertInteraction {
  /// Makes an interaction.
  public init(delegate: any UIContextMenuInteractionDelegate) {}
  /// Does nothing.
  open func dismissMenu() {}
}

/// Would make what shows over a menu.
public typealias UIContextMenuContentPreviewProvider = () -> UIViewController?
/// Would make a menu.
public typealias UIContextMenuActionProvider = ([UIMenuElement]) -> UIMenu?

/// What such a menu would show.
@preconcurrency @MainActor open class UIContextMenuConfiguration: NSObject {
  /// What it was made with.
  public let identifier: Any?

  /// Makes a configuration. Its closures are never run.
  public init(
    identifier: Any? = nil, previewProvider: UIContextMenuContentPreviewProvider? = nil,
    actionProvider: UIContextMenuActionProvider? = nil
  ) { self.identifier = identifier }
}

/// Never made.
@preconcurrency @MainActor public protocol UIContextMenuInteractionAnimating: AnyObject {
  /// What would show over the menu.
  var previewViewController: UIViewController? { get }
  /// Would go along with the menu.
  func addAnimations(_ animations: @escaping () -> Void)
  /// Would run after that.
  func addCompletion(_ completion: @escaping () -> Void)
}

/// Never made.
public typealias UIContextMenuInteractionCommitAnimating = UIContextMenuInteractionAnimating

/// How a view would look while it is lifted.
@preconcurrency @MainActor open class UIPreviewParameters: NSObject {
  /// Its outline, and that of its shadow.
  open var visiblePath: UIBezierPath?, shadowPath: UIBezierPath?
  /// What would lie behind it.
  open var backgroundColor: UIColor!
}

/// A view that would be lifted.
@preconcurrency @MainActor open class UITargetedPreview: NSObject {
  /// The view.
  public let view: UIView
  /// Makes a preview.
  public init(view: UIView, parameters: UIPreviewParameters = UIPreviewParameters()) { self.view = view }
}

/// A part of a menu that would be fetched when the menu opens.
public final class UIDeferredMenuElement: UIMenuElement {
  /// Makes an element. `provider` is never run.
  public init(_ provider: @escaping (@escaping ([UIMenuElement]) -> Void) -> Void) { super.init(title: "") }
  /// The same.
  public static func uncached(_ provider: @escaping (@escaping ([UIMenuElement]) -> Void) -> Void)
    -> UIDeferredMenuElement
  { UIDeferredMenuElement(provider) }
}

/// A button of the menu over a text.
@preconcurrency @MainActor open class UIMenuItem: NSObject {
  /// Makes a button, whose action is never sent.
  public init(title: String, action: Selector) {}
}

/// Would show that menu.
@preconcurrency @MainActor open class UIMenuController: NSObject {
  /// A controller. It keeps nothing from one use to the next.
  public static var shared: UIMenuController { UIMenuController() }
  /// The buttons of your own.
  open var menuItems: [UIMenuItem]?
  /// Does nothing.
  open func showMenu(from targetView: UIView, rect targetRect: CGRect) {}
  /// Does nothing.
  open func hideMenu() {}
}

/// Is always empty, whatever is put on it.
public final class UIPasteboard: Sendable {
  /// The one pasteboard.
  public static let general = UIPasteboard()
  /// `nil`.
  public var string: String? {
    get { nil }
    set {}
  }
  /// `nil`.
  public var url: URL? {
    get { nil }
    set {}
  }
  /// `nil`.
  public var image: UIImage? {
    get { nil }
    set {}
  }
  /// False.
  public let hasStrings = false, hasURLs = false, hasImages = false
}

extension UIApplication {
  /// How a URL would be opened.
  public enum OpenExternalURLOptionsKey: Sendable { case universalLinksOnly }
  /// What would open the app's settings.
  public nonisolated static let openSettingsURLString = "app-settings:"

  /// False.
  public func canOpenURL(_ url: URL) -> Bool { false }
  /// Opens nothing, and says so.
  public func open(
    _ url: URL, options: [OpenExternalURLOptionsKey: Any] = [:], completionHandler completion: ((Bool) -> Void)? = nil
  ) { completion?(false) }
}
