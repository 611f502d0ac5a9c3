import FlipbookGraphics
import FlipbookImport
import FlipbookSupport
import FlipbookTypesetting

/// Turns the HTML in a `<foreignObject>` into boxes and words.
struct LabelReader {
  let importer: Importer

  private static let embedded: Set<String> = [
    "img", "svg", "math", "video", "canvas", "iframe", "object", "embed", "input", "button", "select", "textarea", "hr",
  ]
  private static let undrawn = [
    "transform", "filter", "box-shadow", "background", "background-image", "float", "mask",
    "clip-path",
  ]

  /// `outer` is the look of what it lies in, whose lines it has too.
  func box(_ styled: Styled, in outer: LabelBox.Look = LabelBox.Look()) throws(Problem) -> LabelBox {
    var look = try look(of: styled, in: outer)
    look.background = nil
    look.rise = 0
    let box = LabelBox(styled, look: look)
    var pieces: [LabelBox.Piece] = []
    try add(childrenOf: styled, look: look, to: box, pieces: &pieces)
    finish(&pieces, in: box)
    if let list = styled.element.parent, styled.element.name == "li", styled["list-style"] != "none" {
      let number = styled.element.rank(isOfType: true).index + 1
      box.bullet = try lettering(list.name == "ol" ? "\(number). " : "•  ", styled)
    }
    return box
  }

  private func add(childrenOf styled: Styled, look: LabelBox.Look, to box: LabelBox, pieces: inout [LabelBox.Piece])
    throws(Problem)
  {
    for child in try importer.contents(of: styled.element) {
      guard child.name != Element.textName else {
        try add(styled.cased(child.text), styled, look: look, to: &pieces)
        continue
      }
      let inner = try importer.styled(child, in: styled.style)
      let display = inner["display"] ?? "inline"
      guard display != "none", isDrawn(inner) else { continue }
      if child.name == "br" {
        pieces.append(.lineEnd)
      } else if display == "inline", !box.isFlex {
        try add(childrenOf: inner, look: self.look(of: inner, in: look), to: box, pieces: &pieces)
      } else if display.hasPrefix("inline"), !box.isFlex {
        pieces.append(.box(try self.box(inner, in: look)))
      } else {
        finish(&pieces, in: box)
        box.flows.append(.block(try self.box(inner, in: look)))
      }
    }
  }

  /// Warns of what is more than plain text.
  private func isDrawn(_ styled: Styled) -> Bool {
    let element = styled.element
    guard element.isHTML, !Self.embedded.contains(element.name) else {
      styled.warn("in a <foreignObject> is not drawn")
      return false
    }
    let isPositioned = ["absolute", "fixed"].contains(styled["position"])
    if isPositioned || styled["display"] == "grid" || (element.name == "td" && element.previous != nil) {
      styled.warn("in a <foreignObject> is set under what comes before it, and not in its own place")
    }
    styled.warn(ofUndrawn: Self.undrawn + styled.borders)
    if styled["display"] ?? "inline" == "inline" {
      styled.warn(ofUndrawn: ["padding-left", "padding-right", "margin-left", "margin-right"])
    }
    if styled.isRightToLeft { styled.warn("in a <foreignObject> has its words set from left to right") }
    return true
  }

  private func finish(_ pieces: inout [LabelBox.Piece], in box: LabelBox) {
    if !pieces.isEmpty { box.flows.append(.lines(pieces)) }
    pieces = []
  }

  private func look(of styled: Styled, in outer: LabelBox.Look) throws(Problem) -> LabelBox.Look {
    let color = styled.color("color") ?? styled.style.black
    var look = outer
    look.opacity *= styled.element.isHTML ? styled.fraction("opacity") ?? 1 : 1
    look.color = color.withAlpha(styled.isVisible ? color.alpha * look.opacity : 0)
    look.background = styled.color("background-color") ?? outer.background
    let size = styled.style.fontSize
    let font = size > 0 ? try importer.fonts.metrics(of: styled) : nil
    // Browsers round a font's two heights to pixels. Pango has rounded them up to a 512th of an em already.
    let heights = font.map { (Vector($0.ascent, $0.descent) - size / 1024).rounded(.toNearestOrAwayFromZero) } ?? .zero
    look.ascent = heights.x
    look.descent = heights.y
    let natural = look.ascent + look.descent
    let height = styled.read("line-height") {
      CSS.decimal($0).map { $0 * size } ?? Length($0)?.resolved(in: size, fontSize: size)
    }
    look.above = look.ascent + (((height ?? natural) - natural) / 2).rounded(.down)
    look.below = (height ?? natural) - look.above
    look.rise += ["sub": -0.24, "super": 0.4][styled["vertical-align"] ?? ""].map { $0 * size } ?? 0
    for line in styled["text-decoration"]?.words.prefix(8) ?? []
    where ["underline", "overline", "line-through"].contains(line) {
      if let rule = font?.rule(line) { look.bars.append((rule.top, max(rule.thickness, 1))) }
    }
    return look
  }

  private func add(_ text: String, _ styled: Styled, look: LabelBox.Look, to pieces: inout [LabelBox.Piece])
    throws(Problem)
  {
    let wraps = !["pre", "nowrap"].contains(styled["white-space"])
    let keepsSpaces = styled.keepsSpaces
    let keepsLines = keepsSpaces || styled["white-space"] == "pre-line"
    var word = ""
    func endWord(hangs: Bool = false, allowsBreak: Bool) throws(Problem) {
      guard !word.isEmpty else { return }
      let lettering = try lettering(word, styled)
      pieces.append(
        .word(LabelBox.Word(lettering: lettering, look: look, hangs: hangs, allowsBreakAfter: allowsBreak && wraps)))
      word = ""
    }
    for character in text {
      guard character.unicodeScalars.allSatisfy(\.isCollapsible) else {
        word.append(character)
        if character.allowsBreakAfter { try endWord(allowsBreak: true) }
        continue
      }
      try endWord(allowsBreak: false)
      if character.isNewline, keepsLines {
        pieces.append(.lineEnd)
      } else if keepsSpaces || pieces.last?.takesSpace == true {
        word = " "
        try endWord(hangs: !keepsSpaces || wraps, allowsBreak: true)
      }
    }
    try endWord(allowsBreak: false)
  }

  private func lettering(_ text: String, _ styled: Styled) throws(Problem) -> Lettering {
    var whole = Lettering()
    guard styled.style.fontSize > 0 else { return whole }
    let spacing = styled.letterSpacing(after: text.unicodeScalars.first ?? " ")
    for cluster in try importer.shaped([(text, styled)]) {
      let pen = whole.width
      whole.append(Lettering(cluster), at: Vector(pen, 0))
      whole.width = pen + cluster.advance + spacing
    }
    return whole
  }
}

extension LabelBox.Piece {
  /// Whether a space after it is kept.
  fileprivate var takesSpace: Bool { if case .lineEnd = self { false } else { !hangs } }
}

extension Character {
  /// A hyphen, or a character of a script that has no spaces.
  fileprivate var allowsBreakAfter: Bool {
    self == "-" || unicodeScalars.contains { $0.properties.isIdeographic || (0x3000...0x30FF).contains($0.value) }
  }
}
