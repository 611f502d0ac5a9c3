import FlipbookAnimation
import FlipbookControls
import FlipbookRuntime
import FlipbookTypesetting
import FlipbookViews
import FlipbookWidgets
import Foundation

/// Hears when a search bar gets and loses the focus. All its methods are optional.
@preconcurrency @MainActor public protocol UISearchBarDelegate: AnyObject {
  /// Whether the bar may get the focus.
  func searchBarShouldBeginEditing(_ searchBar: UISearchBar) -> Bool
  /// It has.
  func searchBarTextDidBeginEditing(_ searchBar: UISearchBar)
  /// It has lost it.
  func searchBarTextDidEndEditing(_ searchBar: UISearchBar)
  /// "Cancel" has been tapped.
  func searchBarCancelButtonClicked(_ searchBar: UISearchBar)
}

@_documentation(visibility: internal) extension UISearchBarDelegate {
  public func searchBarShouldBeginEditing(_ bar: UISearchBar) -> Bool { inSubclass(self, bar) ?? true }
  public func searchBarTextDidBeginEditing(_ bar: UISearchBar) { tellSubclass(self, bar) }
  public func searchBarTextDidEndEditing(_ bar: UISearchBar) { tellSubclass(self, bar) }
  public func searchBarCancelButtonClicked(_ bar: UISearchBar) { tellSubclass(self, bar) }
}

/// The field in a search bar.
public typealias UISearchTextField = UITextField

/// A text field with a magnifying glass, and a button that cancels.
open class UISearchBar: UIView, UITextInputTraits {
  /// With `minimal` the bar has no background.
  public enum Style: UInt, Sendable { case `default`, prominent, minimal }

  private let cancel = UIButton(type: .system)
  private lazy var focus = Focus(bar: self)
  weak var searchController: UISearchController?

  /// The field.
  public let searchTextField = UISearchTextField()
  /// Hears of the focus.
  open weak var delegate: (any UISearchBarDelegate)?
  /// The style.
  open var searchBarStyle = Style.default { didSet { if searchBarStyle != oldValue { setNeedsLayout() } } }
  /// The background's colour.
  open var barTintColor: UIColor? { didSet { setNeedsLayout() } }
  /// A picture in its place. Only an empty one counts, which takes the background away.
  open var backgroundImage: UIImage? { didSet { setNeedsLayout() } }
  /// Whether "Cancel" shows.
  open var showsCancelButton = false { didSet { setNeedsLayout() } }
  /// Inert: a stage has no keyboard.
  open var keyboardSettings = KeyboardSettings()
  /// The text.
  open var text: String? {
    get { searchTextField.text }
    set { searchTextField.text = newValue }
  }
  /// What shows while there is none.
  open var placeholder: String? {
    get { searchTextField.placeholder }
    set { searchTextField.placeholder = newValue }
  }

  /// Makes an empty bar.
  public override init(frame: CGRect) {
    super.init(frame: frame)
    let glass = GlyphView(.magnifier, color: .secondaryLabel)
    glass.center = CGPoint(x: 16, y: 18)
    searchTextField.leftView = UIView(frame: CGRect(x: 0, y: 0, width: 30, height: 36))
    searchTextField.leftView?.addSubview(glass)
    searchTextField.leftViewMode = .always
    searchTextField.backgroundColor = .tertiarySystemFill
    searchTextField.layer.cornerRadius = 10
    searchTextField.clipsToBounds = true
    searchTextField.delegate = focus
    cancel.setTitle("Cancel", for: .normal)
    cancel.titleLabel?.font = .systemFont(ofSize: 17)
    cancel.addAction(UIAction { [unowned self] _ in tapCancel() }, for: .touchUpInside)
    clipsToBounds = true
    [searchTextField, cancel].forEach(addSubview)
  }

  /// There are no archives to decode, so this fails.
  public required init?(coder: NSCoder) { nil }

  /// Slides "Cancel" in or out.
  open func setShowsCancelButton(_ showsCancelButton: Bool, animated: Bool) {
    layoutIfNeeded()
    self.showsCancelButton = showsCancelButton
    UIView.animate(at: animated ? .rows : nil, layoutIfNeeded)
  }

  /// Gives the field the focus.
  @discardableResult open override func becomeFirstResponder() -> Bool { searchTextField.becomeFirstResponder() }
  /// Takes it away.
  @discardableResult open override func resignFirstResponder() -> Bool { searchTextField.resignFirstResponder() }
  /// 56 points high.
  open override var intrinsicContentSize: CGSize { CGSize(width: Self.noIntrinsicMetric, height: 56) }
  /// The same.
  open override func sizeThatFits(_ size: CGSize) -> CGSize { CGSize(width: size.width, height: 56) }

  /// Places the field and the button.
  open override func layoutSubviews() {
    backgroundColor = searchBarStyle == .minimal || backgroundImage != nil ? nil : barTintColor ?? .systemBackground
    let width = cancel.intrinsicContentSize.width
    let height = (bounds.height - 8).clamped(to: 0...36)
    cancel.frame = CGRect(
      x: bounds.width - (showsCancelButton ? width + 8 : 0), y: 0, width: width, height: bounds.height)
    searchTextField.frame = CGRect(
      x: 8, y: (bounds.height - height) / 2, width: max(cancel.frame.minX - 16, 0), height: height)
  }

  private func tapCancel() {
    delegate?.searchBarCancelButtonClicked(self)
    searchController?.isActive = false
  }

  @MainActor private final class Focus: UITextFieldDelegate {
    unowned let bar: UISearchBar

    init(bar: UISearchBar) { self.bar = bar }

    func textFieldShouldBeginEditing(_ textField: UITextField) -> Bool {
      bar.delegate?.searchBarShouldBeginEditing(bar) ?? true
    }
    func textFieldDidEndEditing(_ textField: UITextField) { bar.delegate?.searchBarTextDidEndEditing(bar) }

    func textFieldDidBeginEditing(_ textField: UITextField) {
      bar.delegate?.searchBarTextDidBeginEditing(bar)
      bar.searchController?.isActive = true
    }
  }
}
