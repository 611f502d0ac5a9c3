import FlipbookGraphics
import FlipbookImport
import FlipbookRenderTree
import FlipbookSupport

extension Importer {
  /// Each of the layer's documents is a part, which is hidden outside its own time.
  func text(_ scope: Scope) throws(Problem) -> Part? {
    guard let json = scope.json["t"], let declared = json["d"] else { return nil }
    let slot = declared["sid"]
    let source = slot.flatMap(slots.property) ?? declared
    // A theme may change only some things of a text.
    let original = (slot.flatMap(slots.propertyOfFile) ?? declared)["k"]?.first?["s"]
    let given = slot.flatMap(slots.givenText)
    let scripted = given == nil && source.expression != nil ? texts(ofExpressionIn: declared, in: scope) : nil
    if json["p"]?["m"] != nil { warn(scope, at: json, "has text on a path, which is set straight") }
    let keyframes = source["k"]?.items ?? []
    var parts: [Part] = []
    for (index, keyframe) in keyframes.enumerated() {
      var document = try TextDocument(keyframe["s"] ?? keyframe, over: slot == nil ? nil : original)
      document.fill = document.fill.map(recolored)
      document.stroke = document.stroke.map(recolored)
      let start = try index == 0 ? -.infinity : keyframe.frame("t") ?? 0
      let end = try keyframes.dropFirst(index + 1).first?.frame("t") ?? .infinity
      let isOutside = scope.clock.isOutside(start, end)
      for (text, isOther) in scripted ?? [(given ?? document.text, Animated(false))] {
        document.text = text
        var part = try self.part(for: document, json, in: scope)
        set(.hidden, of: &part, to: isOutside.combine(isOther) { .bool($0 || $1) })
        parts.append(part)
      }
    }
    return Part(holding: parts).mergedWithOnlySublayer()
  }

  /// Each text that an expression gives, with when it gives another.
  private func texts(ofExpressionIn property: JSONValue, in scope: Scope) -> [(String, isOther: Animated<Bool>)]? {
    guard let result = result(ofExpressionIn: property, blends: false, in: scope) else { return nil }
    var spans: [String: [ClosedRange<Double>]] = [:]
    var texts: [String] = []
    for frame in stride(from: firstFrame, to: result.constant == nil ? frames.upperBound : firstFrame + 1, by: 1) {
      guard case .text(let text) = result[frame] else { continue }
      if spans[text] == nil { texts.append(text) }
      spans[text, default: []].append(frame - Clock.grain...frame + 1)
    }
    return texts.map { text in
      let changes = Changes(result.constant == nil ? spans[text] ?? [] : [])
      return (text, Animated(changes: changes) { result[$0] != .text(text) })
    }
  }

  private func part(for document: TextDocument, _ json: JSONValue, in scope: Scope) throws(Problem) -> Part {
    let listed = json["a"]?.items ?? []
    guard listed.count <= Limits.effectsOfLayer else {
      throw json.problem(.overLimit("a text has too many animators", limit: Limits.effectsOfLayer))
    }
    let setting = try typeset(document, byCharacter: !listed.isEmpty, in: scope)
    let plain = Animated(CharacterLook(document))
    try job.spend(
      layers: listed.isEmpty ? 1 : setting.pieces.count, values: 20 * listed.count * setting.pieces.count,
      at: json.place)
    guard !listed.isEmpty else {
      var whole = Lettering()
      for piece in setting.pieces { whole.append(piece.lettering, at: piece.origin) }
      return part(showing: whole, as: plain, document)
    }
    let animators = try listed.map { json throws(Problem) in
      try TextAnimator(json, counts: setting.counts, for: self, in: scope)
    }
    let looks = setting.pieces.map { piece in
      animators.reduce(plain) { $1.apply(to: $0, ranks: piece.ranks) }.remembered()
    }
    let shifts =
      animators.contains(where: \.changesTracking)
      ? Animated(all: looks).map { [alignment = document.alignment] in setting.shifts(for: $0, alignment: alignment) }
        .remembered()
      : Animated(setting.pieces.map { _ in 0.0 })
    let centers = setting.centers(grouping: json["m"]?.code("g") ?? 1)
    let alignment = try animated(json["m"]?["a"], or: Vector.zero, in: scope)
    let height = fonts.ascent(of: document.font) * document.size
    let characters = setting.pieces.enumerated().filter { !$1.isSpace }.map { index, piece in
      let pivot = alignment.map { centers[index].point + $0 / 100 * Vector(centers[index].width / 2, height) }
      let placement = looks[index].combine(pivot) { look, pivot in
        Projection(translation: piece.origin - pivot - look.anchor)
          .then(Projection(scale: look.scale, skew: look.skew, about: look.skewAxis, rotation: look.rotation))
          .then(Projection(translation: pivot + look.position))
      }.combine(shifts) { Value.transform(Matrix($0.then(Projection(translation: Vector($1[index], 0))))) }
      return part(showing: piece.lettering, as: looks[index], document).wrapped {
        set(.transform, of: &$0, to: placement)
        set(.opacity, of: &$0, toNumber: looks[index].map(\.opacity))
        if listed.contains(where: { $0["a"]?["bl"] != nil }) {
          set(.layerBlur, of: &$0, toNumber: looks[index].map(\.blur))
        }
      }
    }
    return Part(holding: characters)
  }

  private func part(showing lettering: Lettering, as look: Animated<CharacterLook>, _ document: TextDocument) -> Part {
    let shape = Part(path: CGPath(lettering.outline))
    var fill = shape
    var stroke = shape
    set(.fillColor, of: &fill, to: look.map { $0.fill.paint(opacity: $0.fillOpacity) })
    set(.strokeColor, of: &stroke, to: look.map { $0.stroke.paint(opacity: $0.strokeOpacity) })
    set(.lineWidth, of: &stroke, toNumber: look.map(\.strokeWidth))
    let isStroked = look[firstFrame].stroke != nil || look.constant == nil && document.strokeWidth > 0
    let both = document.isStrokeOnTop ? [fill, stroke] : [stroke, fill]
    let shapes = isStroked ? both : [fill]
    return Part(holding: shapes + lettering.pictureParts).mergedWithOnlySublayer()
  }
}

extension Color? {
  fileprivate func paint(opacity: Double) -> Value { map { .color($0.withAlpha($0.alpha * opacity)) } ?? .none }
}

extension Typesetting {
  /// How far each piece is moved by the tracking of those before it, with its line aligned again.
  fileprivate func shifts(for looks: [CharacterLook], alignment: Double) -> [Double] {
    var widening = [Double](repeating: 0, count: counts.w)
    let before = zip(pieces, looks).map { piece, look in
      defer { widening[piece.line] += look.tracking }
      return widening[piece.line] + look.tracking / 2
    }
    return zip(pieces, before).map { $1 - widening[$0.line] * alignment }
  }

  /// For each piece, the middle of the baseline of what it turns with: itself, its word, its line or all the text.
  fileprivate func centers(grouping: Int) -> [(point: Vector, width: Double)] {
    func group(of piece: Piece) -> Int { [2: piece.ranks.z, 3: piece.ranks.w, 4: 0][grouping] ?? piece.ranks.x }
    var boxes: [Int: Rect] = [:]
    for piece in pieces where !piece.isSpace {
      let own = Rect(origin: piece.origin, size: Vector(piece.lettering.width, 0))
      boxes[group(of: piece)] = boxes[group(of: piece)]?.union(own) ?? own
    }
    return pieces.map { piece in boxes[group(of: piece)].map { ($0.center, $0.size.x) } ?? (piece.origin, 0) }
  }
}
