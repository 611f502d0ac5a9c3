import FlipbookAnimation
import FlipbookGraphics
import FlipbookRenderTree
import FlipbookSupport
import FlipbookTypesetting
import FlipbookViews
import Foundation

/// Shows text, centred between its top and bottom. Any change to how the text looks fires the `contents` action.
open class UILabel: UIView {
  /// The text. After an ``attributedText``, all of it gets the attributes that the first character had.
  open var text: String? {
    didSet {
      guard !isTakingAttributes else { return }
      let old = storedRichText
      let kept = firstAttributes
      ownFont = kept?[.font] as? UIFont ?? ownFont
      ownTextColor = kept?[.foregroundColor] as? UIColor ?? ownTextColor
      attributed = kept.flatMap { kept in text.map { NSAttributedString(string: $0, attributes: kept) } }
      storedRichText = attributed.map(RichText.init)
      redraw("text", from: oldValue, to: text, evenIfEqual: old != storedRichText)
    }
  }

  /// The text with attributes. What it leaves out comes from the label's other properties.
  open var attributedText: NSAttributedString? {
    get {
      attributed
        ?? text.map {
          NSAttributedString(string: $0, attributes: [.font: font as Any, .foregroundColor: textColor as Any])
        }
    }
    set {
      richText = newValue.map(RichText.init)
      attributed = newValue.map(NSAttributedString.init(attributedString:))
    }
  }

  /// The font; by default the system's at 17 points. With an ``attributedText`` it is the first character's, and setting
  /// it changes all of them.
  open var font: UIFont! {
    get { firstAttributes?[.font] as? UIFont ?? ownFont }
    set {
      let old = ownFont
      ownFont = newValue ?? .systemFont(ofSize: UIFont.labelFontSize)
      if adjustsFontForContentSizeCategory { ownFont = ownFont.adjusted(to: traits.textSize) }
      redraw("font", from: old, to: ownFont, evenIfEqual: drop(.font))
    }
  }

  /// The text's colour; by default `label`. It goes with an ``attributedText`` as ``font`` does.
  open var textColor: UIColor! {
    get { firstAttributes?[.foregroundColor] as? UIColor ?? ownTextColor }
    set {
      let old = ownTextColor
      ownTextColor = newValue ?? .label
      redraw("textColor", from: old, to: ownTextColor, evenIfEqual: drop(.foregroundColor))
    }
  }

  /// How the lines are placed across the label. Setting it changes all of an ``attributedText``.
  open var textAlignment = NSTextAlignment.natural {
    didSet {
      redraw("textAlignment", from: oldValue, to: textAlignment, evenIfEqual: restyle { $0.alignment = textAlignment })
    }
  }

  /// The text as runs. Unlike an ``attributedText``, they keep what is their own when the label's properties change.
  package var richText: RichText? {
    get { storedRichText }
    set {
      let old = storedRichText
      let oldText = text
      attributed = nil
      storedRichText = newValue
      isTakingAttributes = true
      text = newValue?.string
      isTakingAttributes = false
      redraw("attributedText", from: oldText, to: text, evenIfEqual: old != newValue)
    }
  }

  /// As in ``TextLayout``.
  package var kern = 0.0 { didSet { redraw("kern", from: oldValue, to: kern) } }
  package var lineHeight = 0.0 { didSet { redraw("lineHeight", from: oldValue, to: lineHeight) } }

  package var wrappingWidth = 0.0
  private var storedRichText: RichText?
  private var attributed: NSAttributedString?
  private var isTakingAttributes = false
  /// For text that has no font or colour among its attributes.
  private var ownFont = UIFont.systemFont(ofSize: UIFont.labelFontSize)
  private var ownTextColor = UIColor.label

  private var firstAttributes: [NSAttributedString.Key: Any]? {
    attributed.flatMap { $0.length > 0 ? $0.attributes(at: 0, effectiveRange: nil) : nil }
  }

  /// The most lines that show. 0 is no limit.
  open var numberOfLines = 1 { didSet { redraw("numberOfLines", from: oldValue, to: numberOfLines) } }

  /// What happens to text that does not fit.
  open var lineBreakMode = NSLineBreakMode.byTruncatingTail {
    didSet {
      redraw(
        "lineBreakMode", from: oldValue, to: lineBreakMode, evenIfEqual: restyle { $0.lineBreakMode = lineBreakMode })
    }
  }

  /// Whether text that does not fit is made smaller, down to ``minimumScaleFactor``.
  open var adjustsFontSizeToFitWidth = false { didSet { setNeedsDisplay() } }

  /// The least share of its size that the text may have. 0 is no limit.
  open var minimumScaleFactor: CGFloat = 0 { didSet { setNeedsDisplay() } }

  /// Where a line that has been made smaller lies.
  open var baselineAdjustment = UIBaselineAdjustment.alignBaselines { didSet { setNeedsDisplay() } }

  /// If above 0, the width at which ``intrinsicContentSize`` wraps the text.
  open var preferredMaxLayoutWidth: CGFloat = 0 {
    didSet { if preferredMaxLayoutWidth != oldValue { invalidateIntrinsicContentSize() } }
  }

  /// The colour of the text's hard shadow, if it has one.
  open var shadowColor: UIColor? { didSet { redraw("shadowColor", from: oldValue, to: shadowColor) } }

  /// Where the shadow lies. By default it is a point above the text.
  open var shadowOffset = CGSize(width: 0, height: -1) { didSet { setNeedsDisplay() } }

  /// The text's colour while the label is highlighted.
  open var highlightedTextColor: UIColor? { didSet { setNeedsDisplay() } }

  /// Whether ``highlightedTextColor`` is used.
  open var isHighlighted = false { didSet { redraw("highlighted", from: oldValue, to: isHighlighted) } }

  /// The text of a label that is not enabled is grey.
  open var isEnabled = true { didSet { redraw("enabled", from: oldValue, to: isEnabled) } }

  /// Whether a font that comes from a text style follows the view's size of text.
  open var adjustsFontForContentSizeCategory = false { didSet { showAppearance() } }
  /// Inert: letters are never squeezed.
  open var allowsDefaultTighteningForTruncation = false

  /// Inert: lines break where they are full.
  open var lineBreakStrategy = NSParagraphStyle.LineBreakStrategy.standard

  /// Makes an empty label with this frame.
  public override init(frame: CGRect) {
    super.init(frame: frame)
    contentMode = .redraw
    isUserInteractionEnabled = false
  }

  /// There are no archives to decode, so this fails.
  public required init?(coder: NSCoder) { nil }

  /// The size of the text, wrapped to ``preferredMaxLayoutWidth`` or else to the width that constraints give.
  open override var intrinsicContentSize: CGSize {
    fittingSize(width: preferredMaxLayoutWidth > 0 ? preferredMaxLayoutWidth : wrappingWidth)
  }

  /// The size of the text in whole points, wrapped to the width of `size` if that is above 0 and it may have several lines.
  open override func sizeThatFits(_ size: CGSize) -> CGSize { fittingSize(width: size.width) }

  /// The box that the text takes at the top of `bounds`. Override it to make room round the text.
  open func textRect(forBounds bounds: CGRect, limitedToNumberOfLines numberOfLines: Int) -> CGRect {
    let wraps = numberOfLines != 1 && bounds.width < Self.unlimited / 2
    var layout = layout(width: wraps ? bounds.width.native : nil)
    layout.mostLines = numberOfLines
    layout.onlyMeasures = true
    let needed = layout.shaped(for: layer)?.size ?? .zero
    // As on iOS, all the lines together are rounded up to a pixel.
    let scale = traits.scale > 0 ? traits.scale : 1
    let pixels = Vector((needed.x * scale).forgivingCeiling + 0, (needed.y * scale).forgivingCeiling + 0)
    let size = (pixels / scale).cgSize
    let room = wraps || bounds.width >= Self.unlimited / 2 ? size.width : min(size.width, bounds.width)
    let share: CGFloat = [.center: 0.5, .right: 1][textAlignment] ?? 0
    return CGRect(x: bounds.minX + (bounds.width - room) * share, y: bounds.minY, width: room, height: size.height)
  }

  /// Calls ``drawText(in:)`` with the bounds.
  open override func draw(_ rect: CGRect) { drawText(in: bounds) }

  /// Draws the text in `rect`. Override it to inset the text.
  open func drawText(in rect: CGRect) {
    guard let context = UIGraphicsGetCurrentContext() else { return }
    let scale = adjustsFontSizeToFitWidth ? fittingScale(in: Vector(rect.size)) : 1
    let room = Rect(origin: Vector(rect.origin) / scale, size: Vector(rect.size) / scale)
    var layout = layout(width: room.size.x)
    layout.height = room.size.y
    guard let shaped = layout.shaped(for: layer) else { return }
    let origin = Vector(room.origin.x, rect.midY.native / scale - shaped.size.y / 2 + drop(whenScaledBy: scale))
    let box = Rect(origin: room.origin - origin, size: room.size)
    layout.warnIfCut(shaped, by: box, on: layer)
    context.saveGState()
    if scale != 1 { context.scaleBy(x: scale, y: scale) }
    if let shadowColor { context.setShadow(offset: shadowOffset, blur: 0, color: resolve(shadowColor)) }
    let plainColor = attributed == nil ? textColor ?? .label : ownTextColor
    let color = isEnabled ? (isHighlighted ? highlightedTextColor : nil) ?? plainColor : .tertiaryLabel
    context.draw(shaped, at: origin, color: resolve(color).color, appearance: traits.appearance)
    context.restoreGState()
  }

  /// Draws with no action, since the change that asked for it has had its own.
  open override func display(_ layer: CALayer) {
    layer.governingTimeline.withoutActions { super.display(layer) }
  }

  /// What shows in place of the text.
  var countedText: String? { nil }

  func layout(width: Double?) -> TextLayout {
    let font = attributed == nil ? font ?? ownFont : ownFont
    let counted = countedText
    let rich = counted == nil ? richText : nil
    var layout = rich.map { TextLayout($0, font: font) } ?? TextLayout(text: counted ?? text ?? "", font: font)
    layout.width = width
    layout.mostLines = numberOfLines
    layout.alignment = textAlignment
    layout.overflow = layout.paragraph(at: 0)?.lineBreakMode ?? lineBreakMode
    layout.kern = kern
    layout.lineHeight = lineHeight
    return layout
  }

  /// Takes an attribute off the attributed text. Returns whether that changes it.
  private func drop(_ key: NSAttributedString.Key) -> Bool {
    editAttributes { $0.removeAttribute(key, range: NSRange(location: 0, length: $0.length)) }
  }

  /// Changes each paragraph style of the attributed text. Returns whether that changes it.
  private func restyle(_ change: (inout Paragraph) -> Void) -> Bool {
    editAttributes { text in
      attributed?.enumerateAttribute(.paragraphStyle, in: NSRange(location: 0, length: text.length)) {
        style, range, _ in
        guard let copy = (style as? NSParagraphStyle)?.copy() as? NSParagraphStyle else { return }
        change(&copy.paragraph)
        text.addAttribute(.paragraphStyle, value: copy, range: range)
      }
    }
  }

  private func editAttributes(_ edit: (NSMutableAttributedString) -> Void) -> Bool {
    guard let edited = attributed.map(NSMutableAttributedString.init(attributedString:)) else { return false }
    edit(edited)
    let old = storedRichText
    attributed = edited
    storedRichText = RichText(edited)
    return storedRichText != old
  }

  /// The action runs now and not at the commit, so that it is inside the animation block that made the change.
  private func redraw<Setting: Equatable>(
    _ key: String, from old: Setting?, to new: Setting?, evenIfEqual: Bool = false
  ) {
    guard old != new || evenIfEqual else { return }
    setNeedsDisplay()
    invalidateIntrinsicContentSize()
    if layer.timeline != nil { layer.runContentsAction(forChangeOf: key, from: Value(any: old), to: Value(any: new)) }
  }
}

extension UILabel: AppearanceFollowing {
  package func showAppearance() {
    guard adjustsFontForContentSizeCategory, let font, font.adjusted(to: traits.textSize) != font else { return }
    self.font = font
  }
}
