import FlipbookAnimation
import FlipbookControls
import FlipbookGraphics
import FlipbookScrolling
import FlipbookTypesetting
import FlipbookViews
import Foundation

/// A button that a swipe uncovers beside a row.
@preconcurrency @MainActor open class UIContextualAction: NSObject {
  /// Grey, or red.
  public enum Style: Int, Sendable { case normal, destructive }
  /// Does the action, and then calls its last argument.
  public typealias Handler = (UIContextualAction, UIView, @escaping (Bool) -> Void) -> Void

  /// What it was made with.
  public let style: Style, handler: Handler
  /// What the button shows. A picture takes the title's place.
  open var title: String?, image: UIImage?
  /// The button's colour.
  open var backgroundColor: UIColor!
  /// Inert text for assistive technology.
  open var accessibilityLabel: String?

  /// Makes an action.
  public init(style: Style, title: String?, handler: @escaping Handler) {
    self.style = style
    self.title = title
    self.handler = handler
    backgroundColor = style == .destructive ? .systemRed : .systemGray2
  }
}

/// The buttons at one end of a row, from the outermost.
@preconcurrency @MainActor open class UISwipeActionsConfiguration: NSObject {
  /// The buttons.
  public let actions: [UIContextualAction]
  /// Whether a swipe across most of the row does the first action.
  open var performsFirstActionWithFullSwipe = true

  /// Makes a configuration.
  public init(actions: [UIContextualAction]) { self.actions = actions }
}
