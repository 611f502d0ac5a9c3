import FlipbookGraphics
import Foundation

/// A rectangle that takes part in constraints, and draws nothing.
@preconcurrency @MainActor open class UILayoutGuide: NSObject {
  /// What a view's own guide keeps clear of.
  enum Insets { case safeArea, margins, frame }

  private(set) lazy var item = LayoutItem(guide: self)
  var insets: Insets?
  /// Whether it stands for what a scroll view scrolls.
  var isContent = false
  /// Whether it measures from one anchor to another, so that its size may be negative.
  var isDistance = false

  /// The view whose coordinates the guide is in.
  open internal(set) weak var owningView: UIView?

  /// A name for warnings.
  open var identifier = ""

  /// Makes a guide, to be added to a view.
  public override init() {}

  /// Where the last layout put the guide.
  open var layoutFrame: CGRect {
    guard let insets, let owningView else { return item.solvedFrame?.cgRect ?? .zero }
    return owningView.bounds.inset(by: owningView.insets(insets, framedBy: \.untransformedFrame))
  }
}

/// Follows the keyboard. A stage has none, so the guide is what lies below the safe area.
open class UIKeyboardLayoutGuide: UILayoutGuide {}

extension UIView {
  /// Where the keyboard would be.
  public var keyboardLayoutGuide: UIKeyboardLayoutGuide {
    for case let guide as UIKeyboardLayoutGuide in layoutGuides { return guide }
    let guide = UIKeyboardLayoutGuide()
    addLayoutGuide(guide)
    NSLayoutConstraint.activate([
      guide.topAnchor.constraint(equalTo: safeAreaLayoutGuide.bottomAnchor),
      guide.bottomAnchor.constraint(equalTo: bottomAnchor),
      guide.leftAnchor.constraint(equalTo: leftAnchor),
      guide.rightAnchor.constraint(equalTo: rightAnchor),
    ])
    return guide
  }
}

/// What lies above or below a controller's safe area, as code for iOS 10 asks for it.
@preconcurrency @MainActor public protocol UILayoutSupport: AnyObject {
  /// The height.
  var length: CGFloat { get }
  /// For constraints on the top edge.
  var topAnchor: NSLayoutYAxisAnchor { get }
  /// For constraints on the bottom edge.
  var bottomAnchor: NSLayoutYAxisAnchor { get }
  /// For constraints on the height.
  var heightAnchor: NSLayoutDimension { get }
}

/// A guide that constraints of its own keep between an edge of a view and its safe area.
final class BarGuide: UILayoutGuide, UILayoutSupport {
  private var isAbove = true

  var length: CGFloat { owningView.map { isAbove ? $0.safeAreaInsets.top : $0.safeAreaInsets.bottom } ?? 0 }

  static func of(_ view: UIView, isAbove: Bool) -> BarGuide {
    for case let guide as BarGuide in view.layoutGuides where guide.isAbove == isAbove { return guide }
    let guide = BarGuide()
    let safeArea = view.safeAreaLayoutGuide
    guide.isAbove = isAbove
    view.addLayoutGuide(guide)
    NSLayoutConstraint.activate([
      guide.topAnchor.constraint(equalTo: isAbove ? view.topAnchor : safeArea.bottomAnchor),
      guide.bottomAnchor.constraint(equalTo: isAbove ? safeArea.topAnchor : view.bottomAnchor),
    ])
    return guide
  }
}
