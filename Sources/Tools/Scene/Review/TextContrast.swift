import FlipbookAnimation
import FlipbookGraphics
import FlipbookRenderTree
import FlipbookViews

/// Finds text whose colour is that of what lies behind it, all through the scene.
///
/// It follows only plain rectangles that stand still. Behind anything else there may be any colour.
@MainActor struct TextContrast {
  /// A text, and the one colour that is behind it.
  struct Finding {
    let origin: LayerOrigin
    /// The key that gives its colour.
    let key: String
    let ink: Color
    let ground: Ground
  }

  enum Ground {
    case canvas
    case flat(Color)
  }

  /// What one layer paints itself, as far as that is sure.
  private struct Look {
    /// In its superlayer. `nil` if it moves.
    var frame: Rect?
    var bounds: Rect?
    var isArranged = false
    var paints = false
    /// Its opaque background, if that is all that it paints, apart from text.
    var fill: Color?
    var text: (key: String, ink: Color)?
  }

  /// Something that has been painted in a layer.
  private struct Cover {
    let area: Rect?
    let color: Color?
  }

  private var looks: [ObjectIdentifier: Look] = [:]
  private var hasText = false
  private var hasDepths = false

  /// So that the work grows with the number of layers, and no faster.
  private static let mostCoversSearched = 64

  mutating func add(_ review: LayerReview, in appearance: Appearance) {
    var look = Look(isArranged: review.isArranged)
    let placing: [Property] = [.position, .bounds, .anchorPoint]
    if !review.isArranged, !review.mentions(.transform), !placing.contains(where: review.activity.properties.contains) {
      look.frame = review.values.frame
    }
    look.bounds = review.constant(.bounds)?.rect
    let marks: [Property] = [
      .contents, .shadowOpacity, .filters, .compositingFilter, .backgroundFilters, .backdropBlur,
    ]
    let isPlain =
      [.layer, .view, .stack, .label, .text].contains(review.type) && !review.hasStyle
      && !marks.contains(where: review.mentions)
    look.paints = !isPlain || review.mentions(.backgroundColor)
    if isPlain, let color = review.constant(.backgroundColor)?.color, color.alpha == 1 { look.fill = color }
    if isPlain { look.text = review.constantInk(in: appearance) }
    looks[ObjectIdentifier(review.origin)] = look
    if look.text != nil { hasText = true }
    if review.mentions(.zPosition) { hasDepths = true }
  }

  /// `layers` are the scene's own.
  func findings(in layers: [LayerPlan]) -> [Finding] {
    guard hasText, !hasDepths else { return [] }
    var findings: [Finding] = []
    visit(layers, on: .canvas, inside: nil, findings: &findings)
    return findings
  }

  /// `outer` is what lies behind their superlayer, if that is sure.
  private func visit(_ layers: [LayerPlan], on outer: Ground?, inside holder: Look?, findings: inout [Finding]) {
    var covers: [Cover] = []
    if let holder, holder.paints { covers.append(Cover(area: holder.bounds, color: holder.fill)) }
    for layer in layers {
      guard let look = looks[ObjectIdentifier(layer.origin)] else { continue }
      let behind = covers.isEmpty ? outer : ground(of: look, among: covers, inside: holder, on: outer)
      if let (key, ink) = look.text, let ground = look.paints ? look.fill.map(Ground.flat) : behind {
        findings.append(Finding(origin: layer.origin, key: key, ink: ink, ground: ground))
      }
      let isBare = covers.isEmpty && !look.paints
      visit(layer.sublayers, on: isBare ? outer : nil, inside: look, findings: &findings)
      if !layer.sublayers.isEmpty {
        covers.append(Cover(area: nil, color: nil))
      } else if look.paints {
        covers.append(Cover(area: look.fill == nil ? nil : look.frame, color: look.fill))
      }
    }
  }

  private func ground(of look: Look, among covers: [Cover], inside holder: Look?, on outer: Ground?) -> Ground? {
    if look.isArranged, covers.count == 1, holder?.paints == true { return holder?.fill.map(Ground.flat) }
    guard let middle = look.frame?.center else { return nil }
    for cover in covers.suffix(Self.mostCoversSearched).reversed() {
      guard let area = cover.area else { return nil }
      if all(middle .>= area.origin), all(middle .< area.end) { return cover.color.map(Ground.flat) }
    }
    return covers.count <= Self.mostCoversSearched ? outer : nil
  }
}

extension LayerReview {
  /// The colour of its plain text, if it has some and that never changes.
  fileprivate func constantInk(in appearance: Appearance) -> (key: String, ink: Color)? {
    if type == .text, constant(.string)?.string?.isEmpty == false, let ink = constant(.foregroundColor)?.color {
      return (Property.foregroundColor.name, ink)
    }
    guard type == .label, mentions(viewKey: "text") || mentions(viewKey: "number"),
      !mentions(viewKey: "attributedText"), !activity.viewKeys.contains("textColor")
    else { return nil }
    return ("textColor", textColor ?? UIColor.label.color(in: appearance))
  }
}
