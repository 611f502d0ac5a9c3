import FlipbookGraphics
import FlipbookImport
import FlipbookRenderTree
import FlipbookSupport

extension Importer {
  private static let drawable = Outline.elements.union([
    "g", "a", "svg", "switch", "use", "text", "image", "foreignObject",
  ])
  /// Browsers draw none of these, but their author meant them to be seen.
  private static let abandoned: Set<String> = ["flowRoot", "textArea", "video", "animation", "iframe", "canvas"]

  func drawnChildren(of holder: Styled) throws(Problem) -> [Drawn] {
    var all: [Drawn] = []
    for child in try contents(of: holder.element) {
      if let drawn = try job.nested(at: child.place, { () throws(Problem) in try draw(child, in: holder.style) }) {
        all.append(drawn)
      }
    }
    return all
  }

  func children(of holder: Styled) throws(Problem) -> Drawn { Drawn(all: try drawnChildren(of: holder)) }

  /// `user` is the `<use>` that shows it, if one does.
  func draw(_ element: Element, in outer: Style, for user: Styled? = nil) throws(Problem) -> Drawn? {
    guard mayDraw(element, in: outer, isUsed: user != nil) else { return nil }
    var styled = try styled(element, in: outer)
    let isHidden = styled.animated(["display"]) { $0["display"] == "none" }
    guard isHidden.constant != true else { return nil }
    try job.spend(layers: 1, at: element.place)
    let name = claimName(of: element)
    let isText = element.isText
    let placement = styled.animated(Placement.names) { Placement($0, turnsCharacters: isText) }.remembered()
    styled.style.toFile = placement.combine(outer.toFile) { $0.projection(box: nil).then($1) }
    guard var content = try content(of: styled, for: user) else { return nil }
    // Each level may ask for it several times.
    content.box = content.box.remembered()
    styled.warn(ofUndrawn: ["offset-path", "backdrop-filter", "clip"])
    var transform = placement.combine(placement[0].usesBox ? content.box : Animated(nil)) { $0.projection(box: $1) }
    if element.name == "use" {
      let corner = styled.animated(["x", "y"]) { $0.point("x", "y") }
      transform = corner.combine(transform) { Projection(translation: $0).then($1) }
    }
    return try finished(content, styled)
      .changing { $0.wrapped { $0.set(.hidden, to: isHidden.map(Value.bool)) } }
      .placed(by: transform, name: name, at: job.location(element.place))
  }

  private func mayDraw(_ element: Element, in outer: Style, isUsed: Bool) -> Bool {
    if Self.abandoned.contains(element.name) { job.warn(at: element.place, "\(element.tag) is not drawn") }
    guard !element.isHTML, element.passesConditions else { return false }
    guard !outer.isClipping else {
      return Outline.elements.contains(element.name) || ["text", "use"].contains(element.name)
    }
    return Self.drawable.contains(element.name) || (isUsed && element.name == "symbol")
  }

  private func content(of styled: Styled, for user: Styled?) throws(Problem) -> Drawn? {
    let element = styled.element
    switch element.name {
    case "g", "a": return try children(of: styled)
    case "svg", "symbol": return try viewport(styled, for: user)
    case "switch":
      let chosen = try contents(of: element).first { Self.drawable.contains($0.name) && $0.passesConditions }
      return try job.nested(at: element.place) { () throws(Problem) in
        try chosen.flatMap { chosen throws(Problem) in try draw(chosen, in: styled.style) }
      }
    case "use":
      return try following("href", of: styled, kind: nil) { target throws(Problem) in
        guard target !== element, !element.ancestors.contains(where: { $0 === target }) else { return nil }
        return try inContext(of: styled) { () throws(Problem) in try draw(target, in: styled.style, for: styled) }
      }
    case "text": return try text(styled)
    case "foreignObject": return try label(styled)
    case "image": return try image(styled)
    default: return try shape(styled)
    }
  }

  /// An inner `<svg>`, or a `<symbol>`. The size of a `<use>` overrules its own.
  private func viewport(_ styled: Styled, for user: Styled?) throws(Problem) -> Drawn? {
    let size = user?.animated(["width", "height"]) { (x: $0.length("width", .across), y: $0.length("height", .down)) }
    let viewport = styled.region(in: nil, or: Animated(.unit)).combine(size ?? Animated((nil, nil))) { own, size in
      Rect(origin: own.origin, size: Vector(size.x ?? own.size.x, size.y ?? own.size.y))
    }
    let drawn = try contents(of: styled, in: viewport)
    return styled.overflows ? drawn : drawn?.clipped(to: viewport)
  }

  /// The children of an element that may have a `viewBox`.
  func contents(of holder: Styled, in viewport: Animated<Rect>) throws(Problem) -> Drawn? {
    guard viewport.constant?.isEmpty != true else { return nil }
    var holder = holder
    let rule = holder["preserveAspectRatio"]
    let box = holder.animated(["viewBox"]) { $0.viewBox }.combine(viewport) { $0 ?? Rect(origin: .zero, size: $1.size) }
    let fit = box.combine(viewport) { Projection(fitting: $0, in: $1, by: rule) }
    holder.style.viewport = box[0].size
    holder.style.toFile = fit.combine(holder.style.toFile) { $0.then($1) }
    return try children(of: holder).placed(by: fit)
  }
}

extension Element {
  /// Whether it is for a reader of English that knows HTML and no other extension.
  var passesConditions: Bool {
    let isForEnglish = self["systemLanguage"]?.pieces(between: ",").contains { $0 == "en" || $0.hasPrefix("en-") }
    return isForEnglish != false && [nil, XMLReader.htmlNamespace].contains(self["requiredExtensions"])
  }
}
