import FlipbookAnimation
import FlipbookControls
import FlipbookGraphics
import FlipbookRuntime
import FlipbookTypesetting
import FlipbookViews
import FlipbookWidgets
import Foundation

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
