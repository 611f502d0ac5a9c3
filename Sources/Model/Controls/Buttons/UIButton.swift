import FlipbookTypesetting
import FlipbookViews
import Foundation

/// A control that shows, for each state, an image and a title side by side in its middle, over a background image.
open class UIButton: UIControl, StateShowing, TextSizing {
  /// A system button takes the tint colour; a custom one has a white title, and its image's own colours.
  public enum ButtonType: Int, Sendable {
    case custom, system

    /// The same as `system`.
    public static var roundedRect: Self { .system }
  }

  /// Runs whenever a button's configuration is to follow its state.
  public typealias ConfigurationUpdateHandler = (UIButton) -> Void

  private struct Look {
    var title: String?
    var attributedTitle: NSAttributedString?
    var titleColor: UIColor?
    var image: UIImage?
    var background: UIImage?
    var symbolConfiguration: UIImage.SymbolConfiguration?
  }

  private var looks: [State: Look] = [:]
  private let (label, picture, backdrop) = (TitleLabel(), UIImageView(), UIImageView())
  /// Until then, a configuration that is set on the image view itself stays.
  private var hasSymbolConfigurations = false
  private var dimming: CGFloat = 1
  package var wrappingWidth = 0.0

  /// The kind of button.
  public private(set) var buttonType = ButtonType.custom

  /// The room round the image and the title.
  open var contentEdgeInsets = UIEdgeInsets.zero {
    didSet {
      setNeedsLayout()
      invalidateIntrinsicContentSize()
    }
  }

  /// Moves the sides of the room that the title is placed in.
  open var titleEdgeInsets = UIEdgeInsets.zero { didSet { setNeedsLayout() } }

  /// The same for the image.
  open var imageEdgeInsets = UIEdgeInsets.zero { didSet { setNeedsLayout() } }

  /// Whether the images fade in that state, if it has no look of its own.
  open var adjustsImageWhenHighlighted = true { didSet { showState() } }

  /// Whether the images fade in that state, if it has no look of its own.
  open var adjustsImageWhenDisabled = true { didSet { showState() } }

  /// Inert: a stage has no pointer.
  open var isPointerInteractionEnabled = false
  /// Inert: a stage shows no menus.
  open var menu: UIMenu?

  /// The whole look of the button. With one, the insets and the background images do not count.
  open var configuration: Configuration? {
    didSet {
      guard configuration != nil || oldValue != nil else { return }
      if configuration == nil { parts.take()?.remove() }
      if oldValue == nil { setNeedsUpdateConfiguration() }
      showLook()
    }
  }
  /// Runs after ``updateConfiguration()``.
  open var configurationUpdateHandler: ConfigurationUpdateHandler? { didSet { setNeedsUpdateConfiguration() } }
  /// Whether the configuration is dimmed and filled in by the state.
  open var automaticallyUpdatesConfiguration = true
  /// Whether a tap turns `isSelected` on and off.
  open var changesSelectionAsPrimaryAction = false
  private var parts: ConfiguredParts?
  private var needsConfigurationUpdate = false

  /// Has ``updateConfiguration()`` called before the next layout.
  open func setNeedsUpdateConfiguration() {
    needsConfigurationUpdate = true
    invalidateIntrinsicContentSize()
    setNeedsLayout()
  }

  /// Called when the state has changed. Override it to change the configuration.
  open func updateConfiguration() {}

  private func updateConfigurationIfNeeded() {
    guard needsConfigurationUpdate else { return }
    needsConfigurationUpdate = false
    updateConfiguration()
    configurationUpdateHandler?(self)
  }

  /// Makes a button with a configuration, which runs `primaryAction` when it is tapped.
  public convenience init(configuration: Configuration, primaryAction: UIAction? = nil) {
    self.init(type: .system, primaryAction: primaryAction)
    take(configuration)
  }

  /// An initialiser's own assignment would run no observer.
  private func take(_ configuration: Configuration) { self.configuration = configuration }

  /// Turns the selection over, if the button is one that does.
  open override func endTracking(_ touch: UITouch?, with event: UIEvent?) {
    if changesSelectionAsPrimaryAction, isTouchInside { isSelected.toggle() }
  }

  /// The view that shows a configuration's subtitle.
  open var subtitleLabel: UILabel? { parts?.subtitle }

  /// Makes an empty custom button with this frame.
  public override init(frame: CGRect) {
    super.init(frame: frame)
    label.font = .systemFont(ofSize: 18)
    label.lineBreakMode = .byTruncatingMiddle
  }

  /// Makes an empty button of this kind.
  public convenience init(type buttonType: ButtonType) {
    self.init(frame: .zero)
    self.buttonType = buttonType
    if buttonType == .system { label.font = .systemFont(ofSize: 15) }
  }

  /// Makes a button that runs `primaryAction` when it is tapped, and has its title and image.
  public convenience init(type buttonType: ButtonType = .system, primaryAction: UIAction?) {
    self.init(type: buttonType)
    guard let primaryAction else { return }
    addAction(primaryAction, for: .primaryActionTriggered)
    if !primaryAction.title.isEmpty { setTitle(primaryAction.title, for: .normal) }
    if let image = primaryAction.image { setImage(image, for: .normal) }
  }

  /// There are no archives to decode, so this fails.
  public required init?(coder: NSCoder) { nil }

  /// The view that shows the title. Set its font here, and its text and colour through the button.
  open var titleLabel: UILabel? { label }

  /// The view that shows the image.
  open var imageView: UIImageView? { picture }

  /// Sets the title for a state. A state that has none takes that of `normal`.
  open func setTitle(_ title: String?, for state: State) { change(state) { $0.title = title } }

  /// Sets a title with attributes for a state. It shows in place of a plain one.
  open func setAttributedTitle(_ title: NSAttributedString?, for state: State) {
    change(state) { $0.attributedTitle = title.map(NSAttributedString.init(attributedString:)) }
  }

  /// The title with attributes that shows in a state.
  open func attributedTitle(for state: State) -> NSAttributedString? { look(\.attributedTitle, for: state) }

  /// The title with attributes that shows now.
  open var currentAttributedTitle: NSAttributedString? { attributedTitle(for: state) }

  /// Sets the title's colour for a state.
  open func setTitleColor(_ color: UIColor?, for state: State) { change(state) { $0.titleColor = color } }

  /// Sets the image for a state.
  open func setImage(_ image: UIImage?, for state: State) { change(state) { $0.image = image } }

  /// Sets the image that fills the bounds for a state.
  open func setBackgroundImage(_ image: UIImage?, for state: State) { change(state) { $0.background = image } }

  /// Sets the size, weight and scale of a symbol for a state, where its own configuration leaves them open.
  open func setPreferredSymbolConfiguration(_ configuration: UIImage.SymbolConfiguration?, forImageIn state: State) {
    hasSymbolConfigurations = true
    change(state) { $0.symbolConfiguration = configuration }
  }

  /// The configuration for a symbol in a state.
  open func preferredSymbolConfigurationForImage(in state: State) -> UIImage.SymbolConfiguration? {
    look(\.symbolConfiguration, for: state)
  }

  /// The configuration for a symbol now.
  open var currentPreferredSymbolConfiguration: UIImage.SymbolConfiguration? {
    preferredSymbolConfigurationForImage(in: state)
  }

  /// The title that shows in a state.
  open func title(for state: State) -> String? { look(\.title, for: state) }

  /// The title's colour in a state.
  open func titleColor(for state: State) -> UIColor? {
    look(\.titleColor, for: state) ?? (buttonType == .system ? tintColor : .white)
  }

  /// The image that shows in a state.
  open func image(for state: State) -> UIImage? { look(\.image, for: state) }

  /// The background image that shows in a state.
  open func backgroundImage(for state: State) -> UIImage? { look(\.background, for: state) }

  /// The title that shows now.
  open var currentTitle: String? { title(for: state) }

  /// The title's colour now.
  open var currentTitleColor: UIColor { titleColor(for: state) ?? .white }

  /// The image that shows now.
  open var currentImage: UIImage? { image(for: state) }

  /// The background image that shows now.
  open var currentBackgroundImage: UIImage? { backgroundImage(for: state) }

  /// The size of the image and the title with the insets, or of the background image if that is greater.
  ///
  /// A title alone, with no insets, gets 6 points above and below, and a width of at least 30.
  open override var intrinsicContentSize: CGSize {
    updateConfigurationIfNeeded()
    if let parts { return parts.size(within: wrappingWidth > 0 ? wrappingWidth : .infinity) }
    let image = picture.imageSize ?? .zero
    let title = label.intrinsicContentSize
    let insets = contentEdgeInsets
    if title.width > 0, insets == .zero, picture.image == nil, backdrop.image == nil {
      return CGSize(width: max(title.width.rounded(.up), 30), height: title.height.rounded(.up) + 12)
    }
    let background = backdrop.image?.size ?? .zero
    return CGSize(
      width: max(insets.left + image.width + title.width + insets.right, background.width),
      height: max(insets.top + max(image.height, title.height) + insets.bottom, background.height))
  }

  /// The same as ``intrinsicContentSize``.
  open override func sizeThatFits(_ size: CGSize) -> CGSize { intrinsicContentSize }

  /// Places the image and the title side by side, wrapping or shrinking them where they do not fit.
  open override func layoutSubviews() {
    updateConfigurationIfNeeded()
    if let parts { return parts.layOut() }
    let room = bounds.inset(by: contentEdgeInsets).standardized
    var image = picture.imageSize ?? .zero
    var title = label.intrinsicContentSize
    let imageRoom = room.inset(by: imageEdgeInsets)
    image = CGSize(width: min(image.width, imageRoom.width), height: min(image.height, imageRoom.height))
    let titleRoom = max(room.inset(by: titleEdgeInsets).width - image.width, 0)
    if title.width > titleRoom, titleRoom > 0 { title = label.sizeThatFits(CGSize(width: titleRoom, height: 0)) }
    title.width = min(title.width, titleRoom)
    if contentHorizontalAlignment == .fill { image.width = imageRoom.width - title.width }
    if contentVerticalAlignment == .fill { image.height = imageRoom.height }
    var parts = [(view: picture as UIView, size: image, insets: imageEdgeInsets), (label, title, titleEdgeInsets)]
    if effectiveUserInterfaceLayoutDirection == .rightToLeft { parts.reverse() }
    let across: CGFloat = [.left: -0.5, .leading: -0.5, .right: 0.5, .trailing: 0.5][contentHorizontalAlignment] ?? 0
    let down: CGFloat = [.top: -0.5, .bottom: 0.5][contentVerticalAlignment] ?? 0
    let width = image.width + title.width
    var before: CGFloat = 0
    // By centre and size, since the parts are often given a transform.
    for (view, size, insets) in parts {
      let own = room.inset(by: insets)
      let left = own.midX - width / 2 + across * (own.width - width) + before
      view.bounds.size = size
      view.center = CGPoint(x: left + size.width / 2, y: own.midY + down * (own.height - size.height))
      before += size.width
    }
    backdrop.frame = bounds
  }

  /// A button keeps a single tap from the views round it.
  open override func gestureRecognizerShouldBegin(_ gestureRecognizer: UIGestureRecognizer) -> Bool {
    gestureRecognizer.view === self || (gestureRecognizer as? UITapGestureRecognizer)?.numberOfTapsRequired != 1
  }

  /// Colours a system button's title again.
  open override func tintColorDidChange() { showLook() }

  package func baseline(isFirst: Bool) -> (share: Double, offset: Double) {
    (0.5, label.baseline(isFirst: true).offset + (contentEdgeInsets.top - contentEdgeInsets.bottom).native / 2)
  }

  package var wrapsInLayout: Bool { parts != nil }

  package func showState() {
    if configuration != nil || configurationUpdateHandler != nil { setNeedsUpdateConfiguration() }
    showLook()
  }

  private func showLook() {
    guard let configuration else { return showLookOfState() }
    parts = parts ?? ConfiguredParts(in: self, title: label, picture: picture)
    parts?.show(configuration)
    invalidateIntrinsicContentSize()
    setNeedsLayout()
  }

  /// A colour that was set for the state, and is not just the default.
  var ownTitleColor: UIColor? { look(\.titleColor, for: state) }

  private func showLookOfState() {
    let isTinted = buttonType == .system && currentImage?.renderingMode == .automatic
    if let title = currentAttributedTitle { label.richText = RichText(title) } else { label.text = currentTitle }
    label.textColor = currentTitleColor
    if hasSymbolConfigurations { picture.preferredSymbolConfiguration = currentPreferredSymbolConfiguration }
    picture.image = isTinted ? currentImage?.withRenderingMode(.alwaysTemplate) : currentImage
    backdrop.image = currentBackgroundImage
    let dims =
      looks[state] == nil && (isEnabled ? isHighlighted && adjustsImageWhenHighlighted : adjustsImageWhenDisabled)
    let dimmedAlpha = isEnabled && buttonType == .system ? 0.2 : 0.5
    dim(to: dims ? dimmedAlpha : 1)
    // As on iOS, a part is a subview only once it has something to show. Subclasses count on their sublayers.
    if label.text != nil, label.superview == nil { addSubview(label) }
    if picture.image != nil, picture.superview == nil { addSubview(picture) }
    if backdrop.image != nil, backdrop.superview == nil { insertSubview(backdrop, at: 0) }
    if !looks.isEmpty { setNeedsLayout() }
    invalidateIntrinsicContentSize()
  }

  /// Only on a change, since the parts' alpha is often animated from outside.
  private func dim(to alpha: CGFloat) {
    guard alpha != dimming else { return }
    dimming = alpha
    picture.alpha = alpha
    backdrop.alpha = alpha
    if buttonType == .system { label.alpha = alpha }
  }

  private func change(_ state: State, _ change: (inout Look) -> Void) {
    change(&looks[state, default: Look()])
    showLook()
  }

  private func look<Part>(_ part: (Look) -> Part?, for state: State) -> Part? {
    looks[state].flatMap(part) ?? looks[.normal].flatMap(part)
  }
}

private final class TitleLabel: UILabel {
  override func invalidateIntrinsicContentSize() {
    super.invalidateIntrinsicContentSize()
    superview?.invalidateIntrinsicContentSize()
  }

  override var font: UIFont! { didSet { superview?.setNeedsLayout() } }
  override var numberOfLines: Int { didSet { superview?.setNeedsLayout() } }

  /// As on iOS, and unlike in other labels, a mode that wraps lifts the limit of one line.
  override var lineBreakMode: NSLineBreakMode {
    didSet { if [.byWordWrapping, .byCharWrapping].contains(lineBreakMode), numberOfLines == 1 { numberOfLines = 0 } }
  }

  override var text: String? { didSet { if text != oldValue { superview?.setNeedsLayout() } } }
}
