/// Shows text, centred between its top and bottom. Any change to how the text looks fires the `contents` action.
open class UILabel: UIView {
  /// The text.
  open var text: String? { didSet { redraw("text", from: oldValue, to: text) } }

  /// The font. By default Roboto at 17 points.
  open var font: UIFont! = .systemFont(ofSize: UIFont.labelFontSize) {
    didSet { redraw("font", from: oldValue, to: font) }
  }

  /// The text's colour. By default black, or white in a dark appearance.
  open var textColor: UIColor! = .label { didSet { redraw("textColor", from: oldValue, to: textColor) } }

  /// How the lines are placed across the label.
  open var textAlignment = NSTextAlignment.natural {
    didSet { redraw("textAlignment", from: oldValue, to: textAlignment) }
  }

  /// The most lines that show. 0 is no limit.
  open var numberOfLines = 1 { didSet { redraw("numberOfLines", from: oldValue, to: numberOfLines) } }

  /// What happens to text that does not fit.
  open var lineBreakMode = NSLineBreakMode.byTruncatingTail {
    didSet { redraw("lineBreakMode", from: oldValue, to: lineBreakMode) }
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
    UIGraphicsGetCurrentContext()?.draw(shaped, at: origin, color: resolve(textColor ?? .label).color)
  }

  /// Draws with no action, since the change that asked for it has had its own.
  open override func display(_ layer: CALayer) {
    layer.governingTimeline.withoutActions { super.display(layer) }
  }

  private func layout(width: Double?) -> TextLayout {
    var layout = TextLayout(text: text ?? "", font: font ?? .systemFont(ofSize: UIFont.labelFontSize))
    (layout.width, layout.mostLines, layout.alignment, layout.overflow) = (
      width, numberOfLines, textAlignment, lineBreakMode
    )
    return layout
  }

  /// The action runs now and not at the commit, so that it is inside the animation block that made the change.
  private func redraw<Setting: Equatable>(_ key: String, from old: Setting?, to new: Setting?) {
    guard old != new else { return }
    setNeedsDisplay()
    if layer.timeline != nil { layer.runContentsAction(forChangeOf: key, from: Value(any: old), to: Value(any: new)) }
  }
}
