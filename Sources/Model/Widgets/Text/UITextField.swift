import FlipbookAnimation
import FlipbookControls
import FlipbookGraphics
import FlipbookRuntime
import FlipbookTypesetting
import FlipbookViews
import Foundation

/// Hears when a text field gets and loses the focus. All its methods are optional.
@preconcurrency @MainActor public protocol UITextFieldDelegate: AnyObject {
  /// Whether the field may get the focus.
  func textFieldShouldBeginEditing(_ textField: UITextField) -> Bool
  /// It has.
  func textFieldDidBeginEditing(_ textField: UITextField)
  /// Whether it may lose it.
  func textFieldShouldEndEditing(_ textField: UITextField) -> Bool
  /// It has.
  func textFieldDidEndEditing(_ textField: UITextField)
}

@_documentation(visibility: internal) extension UITextFieldDelegate {
  public func textFieldShouldBeginEditing(_ field: UITextField) -> Bool { inSubclass(self, field) ?? true }
  public func textFieldDidBeginEditing(_ field: UITextField) { tellSubclass(self, field) }
  public func textFieldShouldEndEditing(_ field: UITextField) -> Bool { inSubclass(self, field) ?? true }
  public func textFieldDidEndEditing(_ field: UITextField) { tellSubclass(self, field) }
}

/// Shows one line of text, or a placeholder. It can have the focus, but has no caret and no keyboard.
open class UITextField: UIControl, UITextInputTraits {
  /// What is drawn round it.
  public enum BorderStyle: Int, Sendable { case none, line, bezel, roundedRect }
  /// When a view beside the text shows.
  public enum ViewMode: Int, Sendable { case never, whileEditing, unlessEditing, always }

  /// The first two are posted with the focus, and the last never, unless by your test.
  public nonisolated static let
    textDidBeginEditingNotification = Notification.Name("UITextFieldTextDidBeginEditingNotification"),
    textDidEndEditingNotification = Notification.Name("UITextFieldTextDidEndEditingNotification"),
    textDidChangeNotification = Notification.Name("UITextFieldTextDidChangeNotification")

  private let label = UILabel()
  private let backdrop = UIImageView()

  /// Hears of the focus.
  open weak var delegate: (any UITextFieldDelegate)?
  /// The text.
  open var text: String? {
    get { attributedText?.string ?? "" }
    set { attributedText = NSAttributedString(string: newValue ?? "") }
  }
  /// The text with attributes.
  open var attributedText: NSAttributedString? {
    didSet { lookDidChange() }
  }
  /// What shows, in grey, while there is no text.
  open var placeholder: String? {
    get { attributedPlaceholder?.string }
    set { attributedPlaceholder = newValue.map { NSAttributedString(string: $0) } }
  }
  /// The same with attributes.
  open var attributedPlaceholder: NSAttributedString? { didSet { lookDidChange() } }
  /// The font.
  open var font: UIFont? = .systemFont(ofSize: 17) { didSet { lookDidChange() } }
  /// The text's colour.
  open var textColor: UIColor? = .label { didSet { lookDidChange() } }
  /// Where the text lies.
  open var textAlignment = NSTextAlignment.natural { didSet { lookDidChange() } }
  /// Whether dots show in place of the text.
  open var isSecureTextEntry = false { didSet { lookDidChange() } }
  /// Whether a font that comes from a text style follows the view's size of text.
  open var adjustsFontForContentSizeCategory = false { didSet { lookDidChange() } }
  /// What is drawn round the field.
  open var borderStyle = BorderStyle.none { didSet { lookDidChange() } }
  /// A picture behind the text.
  open var background: UIImage? { didSet { lookDidChange() } }
  /// A view before the text.
  open var leftView: UIView? { didSet { replace(oldValue, by: leftView) } }
  /// A view after it.
  open var rightView: UIView? { didSet { replace(oldValue, by: rightView) } }
  /// When the view before the text shows.
  open var leftViewMode = ViewMode.never { didSet { lookDidChange() } }
  /// When the view after it shows.
  open var rightViewMode = ViewMode.never { didSet { lookDidChange() } }
  /// Inert: nothing is typed or cleared, and the font is not shrunk.
  open var clearButtonMode = ViewMode.never, clearsOnBeginEditing = false, adjustsFontSizeToFitWidth = false,
    minimumFontSize: CGFloat = 0
  /// Inert: a stage has no keyboard.
  open var keyboardSettings = KeyboardSettings(), inputView: UIView?, inputAccessoryView: UIView?

  /// Makes an empty field.
  public override init(frame: CGRect) {
    super.init(frame: frame)
    [backdrop, label].forEach(addSubview)
  }

  /// There are no archives to decode, so this fails.
  public required init?(coder: NSCoder) { nil }

  /// Whether there is any text.
  open var hasText: Bool { text?.isEmpty == false }
  /// Whether the field has the focus.
  open var isEditing: Bool { isFirstResponder }
  /// Whether it is enabled.
  open override var canBecomeFirstResponder: Bool { isEnabled }

  /// Takes the focus.
  @discardableResult open override func becomeFirstResponder() -> Bool {
    guard !isEditing, delegate?.textFieldShouldBeginEditing(self) != false, super.becomeFirstResponder() else {
      return isEditing
    }
    resignOtherResponders()
    announce(.editingDidBegin, Self.textDidBeginEditingNotification)
    delegate?.textFieldDidBeginEditing(self)
    return true
  }

  /// Gives it up.
  @discardableResult open override func resignFirstResponder() -> Bool {
    guard isEditing, delegate?.textFieldShouldEndEditing(self) != false, super.resignFirstResponder() else {
      return !isEditing
    }
    announce(.editingDidEnd, Self.textDidEndEditingNotification)
    delegate?.textFieldDidEndEditing(self)
    return true
  }

  /// A tap gives the field the focus.
  open override func endTracking(_ touch: UITouch?, with event: UIEvent?) {
    if isTouchInside { becomeFirstResponder() }
  }

  private func announce(_ event: Event, _ name: Notification.Name) {
    lookDidChange()
    sendActions(for: event)
    NotificationCenter.default.post(name: name, object: self)
  }

  // MARK: Layout

  private var padding: CGFloat { [.none: 0, .roundedRect: 7][borderStyle] ?? 2 }

  private func shown(_ view: UIView?, in mode: ViewMode) -> UIView? {
    mode == .always || mode == (isEditing ? .whileEditing : .unlessEditing) ? view : nil
  }

  private func rect(of view: UIView?, in bounds: CGRect, side: Double) -> CGRect {
    let size = view.map { $0.bounds.isEmpty ? $0.systemLayoutSizeFitting(.zero) : $0.bounds.size } ?? .zero
    return Rect(bounds).part(of: Vector(size), at: Vector(side, 0.5)).cgRect
  }

  /// Where the view before the text lies.
  open func leftViewRect(forBounds bounds: CGRect) -> CGRect { rect(of: leftView, in: bounds, side: 0) }
  /// Where the view after it lies.
  open func rightViewRect(forBounds bounds: CGRect) -> CGRect { rect(of: rightView, in: bounds, side: 1) }
  /// Never asked: no button clears the text.
  open func clearButtonRect(forBounds bounds: CGRect) -> CGRect { .zero }
  /// Where the text lies.
  open func textRect(forBounds bounds: CGRect) -> CGRect { roomForText(in: bounds) }
  /// Where it lies while the field has the focus.
  open func editingRect(forBounds bounds: CGRect) -> CGRect { roomForText(in: bounds) }
  /// Where the placeholder lies.
  open func placeholderRect(forBounds bounds: CGRect) -> CGRect { textRect(forBounds: bounds) }

  private func roomForText(in bounds: CGRect) -> CGRect {
    let left = shown(leftView, in: leftViewMode) == nil ? bounds.minX : leftViewRect(forBounds: bounds).maxX
    let right = shown(rightView, in: rightViewMode) == nil ? bounds.maxX : rightViewRect(forBounds: bounds).minX
    return CGRect(x: left + padding, y: bounds.minY, width: max(right - left - 2 * padding, 0), height: bounds.height)
  }

  /// The size of the text, with the room round it.
  open override var intrinsicContentSize: CGSize {
    showText()
    let large = CGRect(x: 0, y: 0, width: 1000, height: 1000)
    let room = textRect(forBounds: large)
    let height = label.font.lineHeight.rounded(.up) + 1 + large.height - room.height
    return CGSize(
      width: label.intrinsicContentSize.width + large.width - room.width,
      height: borderStyle == .roundedRect ? max(height, 34) : height + 2 * padding)
  }

  /// The same.
  open override func sizeThatFits(_ size: CGSize) -> CGSize { intrinsicContentSize }

  /// Places the text and the views beside it.
  open override func layoutSubviews() {
    showText()
    let room = isEditing ? editingRect(forBounds: bounds) : textRect(forBounds: bounds)
    label.frame = hasText ? room : placeholderRect(forBounds: bounds)
    leftView?.isHidden = shown(leftView, in: leftViewMode) == nil
    leftView?.frame = leftViewRect(forBounds: bounds)
    rightView?.isHidden = shown(rightView, in: rightViewMode) == nil
    rightView?.frame = rightViewRect(forBounds: bounds)

    let isRounded = borderStyle == .roundedRect
    backdrop.frame = bounds
    backdrop.image = background
    backdrop.backgroundColor = isRounded && backgroundColor == nil ? .systemBackground : nil
    backdrop.layer.cornerRadius = isRounded ? 5 : 0
    backdrop.layer.borderWidth = [.none: 0, .roundedRect: 0.5][borderStyle] ?? 1
    backdrop.layer.borderColor = resolve(UIColor.label.withAlphaComponent(isRounded ? 0.2 : 1))
  }

  private func showText() {
    label.attributedText = nil
    label.adjustsFontForContentSizeCategory = adjustsFontForContentSizeCategory
    label.font = font
    label.textColor = hasText ? textColor : .placeholderText
    label.attributedText = hasText ? attributedText : attributedPlaceholder
    if isSecureTextEntry, hasText { label.text = String(repeating: "•", count: text?.count ?? 0) }
    label.textAlignment = textAlignment
  }

  private func replace(_ old: UIView?, by new: UIView?) {
    old?.removeFromSuperview()
    new.map(addSubview)
    lookDidChange()
  }

  private func lookDidChange() {
    invalidateIntrinsicContentSize()
    setNeedsLayout()
  }
}

extension UIView {
  /// Only one view of a window has the focus.
  func resignOtherResponders() {
    for view in window?.viewsInSubtree ?? [] where view.isFirstResponder && view !== self {
      view.resignFirstResponder()
    }
  }
}
