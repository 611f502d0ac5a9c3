import FlipbookAnimation
import FlipbookControls
import FlipbookGraphics
import FlipbookRenderTree
import FlipbookSupport
import FlipbookTypesetting
import Foundation

/// A text, with all that its environment says of it.
struct StyledString: Equatable {
  private let layout: TextLayout
  private let smallestScale: Double
  private let pixel: Double
  /// What fills the runs that have no colour of their own.
  let paint: StylePaint
  let font: UIFont

  @MainActor init(_ text: Text, in context: ViewContext) {
    let environment = context.environment
    let settings = environment.text
    let runs = text.runs(inheriting: settings.style, locale: environment.locale).filter { !$0.text.isEmpty }
    let paint = (text.ownForeground ?? ForegroundStyle()).resolvedPaint(in: environment)
    var rich = RichText()
    let fonts = runs.map { $0.style.resolvedFont.resolved(at: environment.dynamicTypeSize) }
    for ((piece, style), resolved) in zip(runs, fonts) {
      var attributes = Self.attributes(of: style, in: environment)
      attributes.font = resolved.font
      if let own = style.foreground?.resolvedPaint(in: environment), own != paint {
        if own.form != .color { context.warn("a gradient on a part of a text is drawn as its first colour") }
        attributes.color = DynamicColor(own.color)
      }
      let cased = settings.textCase.map { $0 == .uppercase ? piece.uppercased() : piece.lowercased() }
      rich.append(cased ?? piece, attributes)
    }
    for name in fonts.compactMap(\.missingName) {
      context.warn("the font '\(name)' is not found, so the system font stands in for it")
    }
    if case .material = paint.form { context.warn("text in a material is drawn grey") }
    font =
      fonts.map(\.font).max { $0.pointSize < $1.pointSize }
      ?? settings.style.resolvedFont.uiFont(at: environment.dynamicTypeSize)
    var layout = TextLayout(rich, font: font)
    layout.mostLines = settings.lineLimit.map { max($0, 1) } ?? 0
    layout.alignment = Self.alignment(in: environment)
    layout.overflow = Self.overflow(in: environment)
    self.layout = layout
    self.paint = paint
    smallestScale = min(max(settings.minimumScaleFactor.native, 0.01), 1)
    pixel = environment.pixelLength.native
  }

  /// The text as it is set in the room that is proposed, and the share of its size at which it is.
  @MainActor func set(for proposal: ProposedViewSize, on layer: CALayer) -> (
    text: ShapedText, scale: Double, size: CGSize
  ) {
    func shape(at scale: Double, width: CGFloat?, onlyMeasures: Bool) -> ShapedText {
      var layout = layout
      layout.onlyMeasures = onlyMeasures
      layout.width = width.flatMap { $0.isFinite ? max($0.native, 1e-3) / scale : nil }
      layout.height = proposal.height.flatMap { $0.isFinite ? $0.native / scale : nil }
      return layout.shaped(for: layer) ?? ShapedText()
    }
    let scale = fittingScale { !shape(at: $0, width: proposal.width, onlyMeasures: true).isTruncated }
    let measured = shape(at: scale, width: proposal.width, onlyMeasures: true)
    let size = CGSize(
      width: min(roundedUp(measured.size.x * scale), proposal.width ?? .infinity),
      height: roundedUp((layout.text.isEmpty ? font.lineHeight.native : measured.size.y) * scale))
    return (measured, scale, size)
  }

  /// The outlines, with each line aligned in the text's own width.
  @MainActor func outlines(for proposal: ProposedViewSize, on layer: CALayer) -> (
    text: ShapedText, placement: Projection
  ) {
    let (measured, scale, size) = set(for: proposal, on: layer)
    var layout = layout
    layout.width = proposal.width.flatMap { $0.isFinite ? max($0.native, 1e-3) / scale : nil }
    layout.height = measured.size.y
    let share: Double = [NSTextAlignment.center: 0.5, .right: 1][layout.alignment] ?? 0
    let slack = (layout.width ?? measured.size.x) * scale - size.width.native
    return (
      layout.shaped(for: layer) ?? ShapedText(),
      Projection(scale: Vector(repeating: scale), translation: Vector(-slack * share, 0))
    )
  }

  private func roundedUp(_ length: Double) -> CGFloat { (length / pixel).forgivingCeiling * pixel }

  private func fittingScale(_ fits: (Double) -> Bool) -> Double {
    guard smallestScale < 1, !fits(1) else { return 1 }
    var small = smallestScale
    var large = 1.0
    for _ in 0..<10 {
      let middle = (small + large) / 2
      if fits(middle) { small = middle } else { large = middle }
    }
    return small
  }

  private static func attributes(of style: TextStyle, in environment: EnvironmentValues) -> TextAttributes {
    var attributes = TextAttributes()

    attributes.kern = style.kerning?.native
    attributes.baselineOffset = style.baselineOffset?.native ?? 0
    if let line = style.underline, line.isActive {
      attributes.underline = .single
      attributes.underlineColor = line.color.map { DynamicColor($0.rgba(in: environment)) }
    }
    if let line = style.strikethrough, line.isActive {
      attributes.strikethrough = .single
      attributes.strikethroughColor = line.color.map { DynamicColor($0.rgba(in: environment)) }
    }
    if environment.text.lineSpacing > 0 {
      var paragraph = Paragraph()
      paragraph.lineSpacing = environment.text.lineSpacing.native
      paragraph.alignment = alignment(in: environment)
      paragraph.lineBreakMode = overflow(in: environment)
      attributes.paragraph = paragraph
    }
    return attributes
  }

  private static func alignment(in environment: EnvironmentValues) -> NSTextAlignment {
    guard environment.multilineTextAlignment != .center else { return .center }
    return (environment.multilineTextAlignment == .leading) == (environment.layoutDirection == .leftToRight)
      ? .left : .right
  }

  private static func overflow(in environment: EnvironmentValues) -> NSLineBreakMode {
    [.head: .byTruncatingHead, .middle: .byTruncatingMiddle][environment.text.truncationMode] ?? .byTruncatingTail
  }
}

/// The outer layer moves. The inner one has the glyphs as its path, so their colour is animated as a shape's is, and it
/// fades from one text to the next.
final class TextElement: LeafElement<Text> {
  private lazy var holder = AnimatedLayer(named: "Text", in: context)
  private lazy var glyphs = AnimatedLayer(CAShapeLayer(), named: "glyphs", in: context)
  private lazy var string = StyledString(view, in: context)
  private var painted = PaintedProperty()
  private var shown: (string: StyledString, proposal: ProposedViewSize, isRedacted: Bool)?

  override var layer: CALayer? { holder.layer }

  override func viewDidChange() {
    let new = StyledString(view, in: context)
    if new != string || shown?.isRedacted != isRedacted { setNeedsLayout() }
    string = new
  }

  override func measure(_ proposal: ProposedViewSize) -> CGSize { string.set(for: proposal, on: holder.layer).size }
  override func assemble() { holder.layer.setSublayers([glyphs.layer]) }

  /// These shares of the font's size are what iOS leaves between body text and a shape.
  override func findSpacing() -> ViewSpacing {
    ViewSpacing([.text(0.279 * string.font.pointSize), .standard, .text(0.479 * string.font.pointSize), .standard])
  }

  override func findGuide(_ guide: Guide, for proposal: ProposedViewSize) -> CGFloat? {
    guard guide.isBaseline else { return nil }
    let isFirst = guide == VerticalAlignment.firstTextBaseline.guide
    let (text, scale, _) = string.set(for: proposal, on: holder.layer)
    return CGFloat((isFirst ? text.baseline : text.lastBaseline) * scale)
  }

  override func arrange(_ change: Change, in space: Space) {
    let box = pixelFrame
    let bounds = Rect(origin: .zero, size: Vector(frame.size))
    holder.set(.position, point: Vector(box.origin) + bounds.center, change)
    // About its middle, so that a text which is fading out stays in the middle of the new one.
    holder.jump(.bounds, to: .rect(Rect(origin: -bounds.center, size: bounds.size)))
    glyphs.jump(.bounds, to: .rect(bounds))
    if shown?.string != string || shown?.proposal != proposal || shown?.isRedacted != isRedacted { draw(in: bounds) }
    let paint = isRedacted ? string.paint.faded(to: 0.16) : string.paint
    painted.show(paint, in: bounds, as: .fillColor, of: glyphs, in: context)
  }

  private var isRedacted: Bool { context.environment.redactionReasons.contains(.placeholder) }

  private func draw(in bounds: Rect) {
    shown = (string, proposal, isRedacted)
    let (text, placement) = string.outlines(for: proposal, on: holder.layer)
    let bars = { text.lineBoxes.flatMap { CGPath.Element.rounded($0, radii: Vector(2, 2)) } }
    let path = LayerValue.path(CGPath(isRedacted ? bars() : text.outline).transformed(by: placement))
    let rest = isRedacted ? DisplayList() : text.otherMarks(color: string.paint.color).copy(transform: placement)
    let contents = rest.isEmpty ? LayerValue.none : .drawing(Drawing(list: rest, bounds: bounds))
    let values = glyphs.layer.values
    guard values[.path] != path || values[.contents] != contents else { return }
    let transition = context.environment.text.contentTransition.kind
    if transition == .rollingDigits, glyphs.layer.isCommitted, context.transaction.animation != nil {
      context.warn("the digits of .numericText() fade, and do not roll")
    }
    if transition != .none { glyphs.crossfade(Change(context: context)) }
    glyphs.jump(.path, to: path)
    glyphs.jump(.contents, to: contents)
  }
}
