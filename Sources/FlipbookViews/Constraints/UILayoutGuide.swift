/// A rectangle that takes part in constraints, and draws nothing.
@preconcurrency @MainActor open class UILayoutGuide: NSObject {
  /// What a view's own guide keeps clear of.
  enum Insets { case safeArea, margins }

  private(set) lazy var item = LayoutItem(guide: self)
  var insets: Insets?

  /// The view whose coordinates the guide is in.
  open internal(set) weak var owningView: UIView?

  /// A name for warnings.
  open var identifier = ""

  /// Makes a guide, to be added to a view.
  public override init() {}

  /// Where the last layout put the guide.
  open var layoutFrame: CGRect {
    guard let insets, let owningView else { return item.solvedFrame?.cgRect ?? .zero }
    return owningView.bounds.inset(by: insets == .safeArea ? owningView.safeAreaInsets : owningView.layoutMargins)
  }
}
