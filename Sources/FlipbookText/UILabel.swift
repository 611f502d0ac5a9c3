/// Shows text, centred between its top and bottom. Any change to how the text looks fires the `contents` action.
open class UILabel: UIView {
  /// The text. Setting it drops the attributes of an ``attributedText``.
  open var text: String? {
    didSet {
      guard !isTakingAttributes else { return }
      let hadAttributes = richText != nil
      attributed = nil
      storedRichText = nil
      redraw("text", from: oldValue, to: text, evenIfEqual: hadAttributes)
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

  /// The font. By default Roboto at 17 points. Setting it changes all of an ``attributedText``.
  open var font: UIFont! = .systemFont(ofSize: UIFont.labelFontSize) {
    didSet { redraw("font", from: oldValue, to: font, evenIfEqual: drop(.font)) }
  }

  /// The text's colour. By default black, or white in a dark appearance. Setting it changes all of an ``attributedText``.
  open var textColor: UIColor! = .label {
    didSet { redraw("textColor", from: oldValue, to: textColor, evenIfEqual: drop(.foregroundColor)) }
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
      let (old, oldText) = (storedRichText, text)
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

  private var storedRichText: RichText?
  private var attributed: NSAttributedString?
  private var isTakingAttributes = false

  /// The most lines that show. 0 is no limit.
  open var numberOfLines = 1 { didSet { redraw("numberOfLines", from: oldValue, to: numberOfLines) } }

  /// What happens to text that does not fit.
  open var lineBreakMode = NSLineBreakMode.byTruncatingTail {
    didSet {
      redraw(
        "lineBreakMode", from: oldValue, to: lineBreakMode, evenIfEqual: restyle { $0.lineBreakMode = lineBreakMode })
    }
  }

  /// Makes an empty label with this frame.
  public override init(frame: CGRect) {
    super.init(frame: frame)
    contentMode = .redraw
    isUserInteractionEnabled = false
  }

  /// There are no archives to decode, so this fails.
  public required init?(coder: NSCoder) { nil }

  /// The size of the text with no limit on its width.
  open override var intrinsicContentSize: CGSize { sizeThatFits(.zero) }

  /// The size of the text in whole points, wrapped to the width of `size` if that is above 0 and it may have several lines.
  open override func sizeThatFits(_ size: CGSize) -> CGSize {
    var layout = layout(width: numberOfLines != 1 && size.width > 0 ? size.width.native : nil)
    layout.onlyMeasures = true
    let needed = layout.shaped(for: layer)?.size ?? .zero
    return CGSize(width: needed.x.forgivingCeiling + 0, height: needed.y.forgivingCeiling + 0)
  }

  /// Calls ``drawText(in:)`` with the bounds.
  open override func draw(_ rect: CGRect) { drawText(in: bounds) }

  /// Draws the text in `rect`. Override it to inset the text.
  open func drawText(in rect: CGRect) {
    var layout = layout(width: rect.width.native)
    layout.height = rect.height.native
    guard let shaped = layout.shaped(for: layer) else { return }
    let origin = Vector(rect.minX.native, rect.midY.native - shaped.size.y / 2)
    let box = Rect(origin: Vector(rect.origin) - origin, size: Vector(rect.size))
    layout.warnIfCut(shaped, by: box, on: layer, unless: "lineBreakMode: byTruncatingTail")
    UIGraphicsGetCurrentContext()?.draw(
      shaped, at: origin, color: resolve(textColor ?? .label).color, appearance: layer.governingTimeline.appearance)
  }

  /// Draws with no action, since the change that asked for it has had its own.
  open override func display(_ layer: CALayer) {
    layer.governingTimeline.withoutActions { super.display(layer) }
  }

  private func layout(width: Double?) -> TextLayout {
    let font = font ?? .systemFont(ofSize: UIFont.labelFontSize)
    var layout = richText.map { TextLayout($0, font: font) } ?? TextLayout(text: text ?? "", font: font)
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
    if layer.timeline != nil { layer.runContentsAction(forChangeOf: key, from: Value(any: old), to: Value(any: new)) }
  }
}
