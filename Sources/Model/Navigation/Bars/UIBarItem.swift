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
