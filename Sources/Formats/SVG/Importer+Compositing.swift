import FlipbookGraphics
import FlipbookImport
import FlipbookRenderTree
import FlipbookSupport

extension Importer {
  /// How far a mask or a filter reaches, unless it says.
  static let usualRegion = Rect.unit.grown(by: 0.1)

  /// With the element's filter, clip, mask, opacity and blend mode, in that order.
  func finished(_ content: Drawn, _ styled: Styled) throws(Problem) -> Drawn {
    guard !styled.style.isClipping else { return try clipped(content, styled) }
    var drawn = try clipped(filtered(content, styled), styled)
    if let mask = try following(
      "mask", of: styled, kind: "mask", { element throws(Problem) in try mask(element, for: styled, box: content.box) })
    {
      drawn.part = drawn.part.masked(by: mask)
    }
    drawn.part = drawn.part.wrapped { $0[.opacity] = styled.fraction("opacity").map(Value.number) }
    if let mode = blendMode("mix-blend-mode", of: styled) { drawn.part = drawn.part.blended(by: mode) }
    // A masked layer is drawn on a clear picture.
    if styled["isolation"] == "isolate", drawn.part.blends, let ink = drawn.ink {
      // With room for parts that are animated out of their places.
      drawn.part = drawn.part.masked(by: Part(filling: ink.grown(by: styled.style.viewport).withMargin, with: .white))
    }
    return drawn
  }

  func blendMode(_ property: String, of styled: Styled) -> String? {
    guard let given = styled[property], given != "normal" else { return nil }
    let name = CompositingFilter.names.first { $0.folded == given.folded && !CompositingFilter.hasNoEffect($0) }
    if name == nil { styled.warn("has the blend mode '\(given.prefix(40))', which iOS lacks, so it is drawn normally") }
    return name
  }

  private func clipped(_ content: Drawn, _ styled: Styled) throws(Problem) -> Drawn {
    let outline = try following("clip-path", of: styled, kind: "clipPath") { element throws(Problem) in
      var clip = try self.styled(definition: element, for: styled)
      clip.style.isClipping = true
      let units =
        clip["clipPathUnits"] == "objectBoundingBox" ? Projection(from: .unit, to: content.box ?? .zero) : .identity
      return try clipped(children(of: clip).placed(by: units.then(clip.transform("transform"))), clip)
    }
    guard let outline else { return content }
    return Drawn(
      content.part.masked(by: outline.part), box: content.box,
      ink: outline.box.flatMap { content.ink?.intersection($0) })
  }

  private func mask(_ element: Element, for user: Styled, box: Rect?) throws(Problem) -> Part {
    let mask = try styled(definition: element, for: user)
    let region = mask.region(in: mask["maskUnits"] == "userSpaceOnUse" ? nil : box ?? .zero, or: Self.usualRegion)
    guard !region.isEmpty else { return Part() }
    let units = mask["maskContentUnits"] == "objectBoundingBox" ? Projection(from: .unit, to: box ?? .zero) : .identity
    let content = try children(of: mask).placed(by: units).clipped(to: region).part
    return mask["mask-type"] == "alpha" ? content : content.asLuminance(in: region.withMargin)
  }
}

extension Rect {
  /// For a backing that reaches further, so that its edge does not thin that of what it lies under.
  var withMargin: Rect { grown(by: size) }
}

extension Part {
  fileprivate var blends: Bool { self[.compositingFilter] != nil || sublayers.contains(where: \.blends) }
}
