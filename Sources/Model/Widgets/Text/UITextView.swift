import FlipbookControls
import FlipbookGraphics
import FlipbookRuntime
import FlipbookScrolling
import FlipbookTypesetting
import FlipbookViews
import Foundation

/// Hears when a text view gets and loses the focus. All its methods are optional.
@preconcurrency @MainActor public protocol UITextViewDelegate: UIScrollViewDelegate {
  /// The view has got the focus.
  func textViewDidBeginEditing(_ textView: UITextView)
  /// It has lost it.
  func textViewDidEndEditing(_ textView: UITextView)
  /// Never called, unless by your test.
  func textViewDidChange(_ textView: UITextView)
}

@_documentation(visibility: internal) extension UITextViewDelegate {
  public func textViewDidBeginEditing(_ view: UITextView) { tellSubclass(self, view) }
  public func textViewDidEndEditing(_ view: UITextView) { tellSubclass(self, view) }
  public func textViewDidChange(_ view: UITextView) { tellSubclass(self, view) }
}

/// How a text view's lines are bounded.
@preconcurrency @MainActor open class NSTextContainer: NSObject {
  /// The room at each end of a line.
  open var lineFragmentPadding: CGFloat = 5
  /// The most lines that show. 0 is no limit.
  open var maximumNumberOfLines = 0
  /// What happens to text that does not fit.
  open var lineBreakMode = NSLineBreakMode.byWordWrapping
}

/// Inert: no links are found in a text.
public struct UIDataDetectorTypes: OptionSet, Sendable {
  /// The kinds' bits.
  public let rawValue: UInt
  /// Makes kinds from their bits.
  public init(rawValue: UInt) { self.rawValue = rawValue }
  /// One kind, or all.
  public static let phoneNumber = Self(rawValue: 1), link = Self(rawValue: 2), address = Self(rawValue: 4),
    calendarEvent = Self(rawValue: 8), all = Self(rawValue: .max)
}

/// Shows text of many lines, and scrolls it. It can have the focus, but has no caret and no keyboard.
open class UITextView: UIScrollView, UITextInputTraits, TextSizing {
  /// Never posted, unless by your test.
  public nonisolated static let textDidChangeNotification = Notification.Name("UITextViewTextDidChangeNotification")
  private let label = UILabel()
  package var wrappingWidth = 0.0

  /// How its lines are bounded.
  public let textContainer: NSTextContainer
  /// The room round the text.
  open var textContainerInset = UIEdgeInsets(top: 8, left: 0, bottom: 8, right: 0) { didSet { change {} } }
  /// Whether it can have the focus.
  open var isEditable = true
  /// Inert: nothing is selected, typed or found.
  open var isSelectable = true, dataDetectorTypes: UIDataDetectorTypes = [], isSecureTextEntry = false
  /// Inert: links and typed text have no look of their own.
  open var linkTextAttributes: [NSAttributedString.Key: Any]! = [:],
    typingAttributes: [NSAttributedString.Key: Any] = [:]
  /// Inert: a stage has no keyboard.
  open var keyboardSettings = KeyboardSettings(), inputView: UIView?, inputAccessoryView: UIView?

  /// Makes an empty view.
  public init(frame: CGRect, textContainer: NSTextContainer?) {
    self.textContainer = textContainer ?? NSTextContainer()
    super.init(frame: frame)
    backgroundColor = .systemBackground
    label.font = .systemFont(ofSize: 12)
    addSubview(label)
  }

  /// The same.
  public override convenience init(frame: CGRect) { self.init(frame: frame, textContainer: nil) }
  /// The same.
  public convenience init(usingTextLayoutManager: Bool) { self.init(frame: .zero) }
  /// There are no archives to decode, so this fails.
  public required init?(coder: NSCoder) { nil }

  /// Hears of the focus and of scrolling.
  open var delegate: (any UITextViewDelegate)? {
    get { scrollDelegate as? any UITextViewDelegate }
    set { scrollDelegate = newValue }
  }

  /// The text.
  open var text: String! {
    get { label.text ?? "" }
    set { change { label.text = newValue } }
  }
  /// The text with attributes.
  open var attributedText: NSAttributedString! {
    get { label.attributedText ?? NSAttributedString(string: "") }
    set { change { label.attributedText = newValue } }
  }
  /// The font. By default the system's at 12 points.
  open var font: UIFont? {
    get { label.font }
    set { change { label.font = newValue } }
  }
  /// The text's colour.
  open var textColor: UIColor? {
    get { label.textColor }
    set { label.textColor = newValue }
  }
  /// Where the lines lie.
  open var textAlignment: NSTextAlignment {
    get { label.textAlignment }
    set { label.textAlignment = newValue }
  }
  /// Whether a font that comes from a text style follows the view's size of text.
  open var adjustsFontForContentSizeCategory: Bool {
    get { label.adjustsFontForContentSizeCategory }
    set { change { label.adjustsFontForContentSizeCategory = newValue } }
  }
  /// Whether there is any text.
  open var hasText: Bool { !text.isEmpty }
  /// Whether it is editable.
  open override var canBecomeFirstResponder: Bool { isEditable }

  /// Takes the focus.
  @discardableResult open override func becomeFirstResponder() -> Bool {
    guard !isFirstResponder, super.becomeFirstResponder() else { return isFirstResponder }
    resignOtherResponders()
    delegate?.textViewDidBeginEditing(self)
    return true
  }

  /// Gives it up.
  @discardableResult open override func resignFirstResponder() -> Bool {
    if isFirstResponder, super.resignFirstResponder() { delegate?.textViewDidEndEditing(self) }
    return true
  }

  /// The size of the text, if the view does not scroll.
  open override var intrinsicContentSize: CGSize {
    isScrollEnabled ? super.intrinsicContentSize : sizeThatFits(CGSize(width: wrappingWidth, height: 0))
  }

  /// The size of the text, wrapped to the width of `size`.
  open override func sizeThatFits(_ size: CGSize) -> CGSize {
    label.numberOfLines = textContainer.maximumNumberOfLines
    if label.lineBreakMode != textContainer.lineBreakMode { label.lineBreakMode = textContainer.lineBreakMode }
    let across = textInsets.left + textInsets.right
    let text = label.sizeThatFits(CGSize(width: size.width > 0 ? max(size.width - across, 1) : 0, height: 0))
    return CGSize(
      width: text.width + across, height: max(text.height, label.font.lineHeight) + textInsets.top + textInsets.bottom)
  }

  /// Wraps the text to the view's width.
  open override func layoutSubviews() {
    contentSize = CGSize(width: bounds.width, height: sizeThatFits(bounds.size).height)
    label.frame = CGRect(origin: .zero, size: contentSize).inset(by: textInsets)
  }

  package var wrapsInLayout: Bool { !isScrollEnabled }
  package func baseline(isFirst: Bool) -> (share: Double, offset: Double) {
    let (share, offset) = label.baseline(isFirst: isFirst)
    return (share, offset + (isFirst ? textInsets.top : -textInsets.bottom))
  }

  private var textInsets: UIEdgeInsets {
    let padding = textContainer.lineFragmentPadding
    return textContainerInset.combined(with: UIEdgeInsets(top: 0, left: padding, bottom: 0, right: padding), by: +)
  }

  private func change(_ change: () -> Void) {
    change()
    invalidateIntrinsicContentSize()
    setNeedsLayout()
  }
}
