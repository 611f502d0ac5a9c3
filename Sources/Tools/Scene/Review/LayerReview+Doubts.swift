import FlipbookAnimation
import FlipbookGraphics
import FlipbookRenderTree
import FlipbookSupport

extension LayerReview {
  /// Something that shows nothing. `complaint` follows the layer's name.
  struct Doubt {
    let place: Node
    let complaint: String
  }

  var doubts: [Doubt] {
    // A style may supply anything.
    guard !hasStyle else { return unusedFinishActions }
    guard type != .transform else { return flatProperties + unusedFinishActions }
    let own = [
      missingSize, hiddenShadow, blankGradient, unclippedCorners, idleImages, hiddenBackdrop, idleCell, idleFormat,
    ]
    .compactMap(\.self)
    return missingPartners + own + unusedFinishActions
  }

  /// Whether text that does not fit is surely a mistake.
  var wantsWholeText: Bool {
    !hasStyle && constant(.hidden)?.bool != true && !activity.properties.contains(.bounds) && !mentions(.truncationMode)
      && !mentions(viewKey: "lineBreakMode") && !mentions(viewKey: "autoresizingMask")
  }

  /// Properties that do nothing without another, and a value for that one.
  private static let partners: [(properties: [Property], partner: Property, example: String)] = [
    ([.shadowColor, .shadowOffset, .shadowRadius, .shadowPath], .shadowOpacity, "0.3"),
    ([.borderColor], .borderWidth, "1"),
    ([.maskedCorners, .cornerCurve], .cornerRadius, "8"),
    ([.contentsRect, .contentsCenter, .contentsGravity, .magnificationFilter], .contents, "FILE"),
    ([.fillColor, .strokeColor, .fillRule], .path, "{ellipse: [0, 0, 40, 40]}"),
    ([.lineWidth, .strokeStart, .strokeEnd, .lineDashPattern, .lineCap, .lineJoin], .strokeColor, "black"),
    ([.lineDashPhase], .lineDashPattern, "[4, 4]"),
    ([.emitterPosition, .birthRate], .emitterCells, "[...]"),
    ([.emitterSize, .emitterMode], .emitterShape, "line"),
    ([.instanceDelay, .instanceTransform, .instanceAlphaOffset], .instanceCount, "3"),
  ]

  private var missingPartners: [Doubt] {
    Self.partners.compactMap { properties, partner, example in
      // Labels, text layers and image views make contents of their own.
      guard let used = properties.first(where: uses), !mentions(partner), partner != .contents || !makesContents else {
        return nil
      }
      return Doubt(
        place: place(of: used.name),
        complaint: "has no \(partner.name), so its \(used.name) shows nothing; add '\(partner.name): \(example)'")
    }
  }

  private var makesContents: Bool { type == .label || type == .text || type == .imageView || type.fileKeys != nil }

  private var missingSize: Doubt? {
    guard !mentions(.bounds), !makesContents, !isArranged, type != .stack, !mentions(viewKey: "autoresizingMask") else {
      return nil
    }
    let stretched: [Property] = mentions(.contentsGravity) || mentions(viewKey: "contentMode") ? [] : [.contents]
    guard
      let used = ([.backgroundColor, .borderWidth, .colors, .backdropBlur, .backgroundFilters] + stretched).first(
        where: uses)
    else { return nil }
    return Doubt(
      place: node, complaint: "has no size, so its \(used.name) shows nothing; give it a 'frame' or 'bounds'")
  }

  private var hiddenShadow: Doubt? {
    guard uses(.shadowOpacity) else { return nil }
    if constant(.masksToBounds)?.bool == true {
      return Doubt(
        place: place(of: Property.shadowOpacity.name),
        complaint: "clips to its bounds, which removes its shadow; put it inside a layer that has the shadow")
    }
    let casters: [Property] = [
      .shadowPath, .backgroundColor, .borderWidth, .contents, .path, .colors, .emitterCells,
    ]
    guard !makesContents, sublayerCount == 0, !casters.contains(where: uses) else {
      return nil
    }
    return Doubt(
      place: place(of: Property.shadowOpacity.name),
      complaint: "draws nothing, so it casts no shadow; give it a 'backgroundColor' or a 'shadowPath'")
  }

  private var blankGradient: Doubt? {
    guard type == .gradient else { return nil }
    guard mentions(.colors) else {
      return Doubt(place: node, complaint: "has no colors, so it draws no gradient; add 'colors: [white, black]'")
    }
    if let colors = constant(.colors)?.colors, let locations = constant(.locations)?.numbers,
      locations.count < colors.count
    {
      return Doubt(
        place: place(of: Property.locations.name),
        complaint: "has fewer locations than colors, so it draws no gradient; give it \(colors.count)")
    }
    guard let start = constant(.startPoint)?.vector, let end = constant(.endPoint)?.vector else { return nil }
    let place = place(of: Property.endPoint.name)
    switch constant(.gradientType)?.string.map(CAGradientLayerType.init) {
    case .some(.radial) where any(start .== end):
      return Doubt(
        place: place,
        complaint: "is radial, with a radius of 0: its endPoint must differ from its startPoint in both x and y; "
          + "try 'startPoint: [0.5, 0.5]' and 'endPoint: [1, 1]'")
    case .some(.axial) where start == end:
      return Doubt(place: place, complaint: "starts where it ends, so it draws no gradient; move its endPoint")
    default: return nil
    }
  }

  private var unclippedCorners: Doubt? {
    let rounded: [Property] = [
      .masksToBounds, .backgroundColor, .borderWidth, .colors, .backdropBlur, .backgroundFilters,
    ]
    guard uses(.cornerRadius), type != .visualEffectView, !rounded.contains(where: mentions),
      sublayerCount > 0 || uses(.contents) || type == .imageView || type.showsFile
    else { return nil }
    return Doubt(
      place: place(of: Property.cornerRadius.name),
      complaint: "does not clip, so its cornerRadius rounds nothing; add 'masksToBounds: true'")
  }

  private var hiddenBackdrop: Doubt? {
    guard let used = [Property.backdropBlur, .backgroundFilters].first(where: uses),
      constant(.backgroundColor)?.color?.alpha == 1
    else { return nil }
    return Doubt(
      place: place(of: used.name),
      complaint: "has an opaque backgroundColor, which hides its \(used.name); give that some transparency")
  }

  private var idleCell: Doubt? {
    var waiting = constant(.emitterCells)?.records ?? []
    while let cell = waiting.popLast() {
      waiting += cell["emitterCells"].records ?? []
      guard let key = ["birthRate", "lifetime"].first(where: { cell.values[$0] == nil }) else { continue }
      return Doubt(
        place: place(of: Property.emitterCells.name),
        complaint:
          "has a cell\(cell.name.map { " '\($0)'" } ?? "") with no \(key), which emits nothing; add '\(key): 2'")
    }
    return nil
  }

  private var idleFormat: Doubt? {
    guard mentions(viewKey: "numberFormat"), !mentions(viewKey: "number") else { return nil }
    return Doubt(
      place: place(of: "numberFormat"), complaint: "has no number, so its numberFormat shows nothing; add 'number: 0'")
  }

  private var idleImages: Doubt? {
    guard mentions(viewKey: "animationImages"), !mentions(viewKey: "startAnimating") else { return nil }
    return Doubt(
      place: place(of: "animationImages"),
      complaint: "never shows its animationImages; give it an id, and add a 'startAnimating' step")
  }

  private var flatProperties: [Doubt] {
    let drawn: [Property] = [
      .backgroundColor, .borderWidth, .cornerRadius, .contents, .shadowOpacity, .masksToBounds, .compositingFilter,
      .filters, .backgroundFilters, .layerBlur, .backdropBlur,
    ]
    return drawn.filter(uses).map {
      Doubt(
        place: place(of: $0.name),
        complaint: "is a transform layer, so its \($0.name) does nothing; set that on a sublayer")
    }
  }

  /// An action is added under its property's name, so only other keys can be told to be unused.
  private var unusedFinishActions: [Doubt] {
    finishKeys.compactMap { node in
      let key = node.scalar ?? ""
      let root = String(key.prefix { $0 != "." && $0 != "-" })
      let isAutomatic =
        Property(name: root, of: type.kind) != nil
        || [kCATransition, kCAOnOrderIn, kCAOnOrderOut, "sublayers"].contains(key)
      guard !isAutomatic, !activity.animationKeys.contains(key) else { return nil }
      let hint = key.suggestion(among: activity.animationKeys)
      return Doubt(
        place: node,
        complaint: "has no animation with the key '\(key)', so these steps never run"
          + (hint.isEmpty ? "; give one 'key: \(key)'" : hint))
    }
  }
}
