/// Says why a render differs from its golden.
@MainActor struct Diagnosis {
  let golden: Golden
  let stage: Stage
  let summary: RenderSummary
  /// The render's checksums.
  let digests: [UInt32]
  let hasFailingFrames: Bool
  /// What differs in the layers at the first failing frame, if the golden has values.
  let valueCauses: [String]?

  /// Empty if the render matches.
  func causes() throws(FlipbookError) -> [String] {
    let shift = hasFailingFrames ? shift : nil
    var causes = formatCauses(shift: shift)
    guard hasFailingFrames, shift == nil, otherRate == nil else { return causes }
    let settings = try appearanceCauses + fontCauses()
    causes += settings + (valueCauses ?? [])
    if valueCauses == nil, causes.isEmpty {
      causes.append(
        golden.hasStaleSidecar
          ? "none can be told, since the sidecar is not this picture's own, as after a merge"
          : "none can be told, since the golden has no sidecar")
    }
    if valueCauses?.isEmpty == true, settings.isEmpty {
      causes.append("pixels changed while no value did: look at the background, images, transitions and custom drawing")
    }
    return causes
  }

  private var otherRate: Double? {
    golden.sidecar.flatMap { $0.fps != stage.fps && golden.frameCount > 1 ? $0.fps : nil }
  }

  private func formatCauses(shift: Int?) -> [String] {
    var causes: [String] = []
    if summary.width != golden.width || summary.height != golden.height {
      causes.append("another size: \(summary.width)×\(summary.height), was \(golden.width)×\(golden.height)")
    }
    if let otherRate { causes.append("another frame rate: \(stage.fps.short) fps, was \(otherRate.short)") }
    if let shift { causes.append("the same frames, \(abs(shift)) \(shift > 0 ? "late" : "early")") }
    if summary.frames != golden.frameCount {
      causes.append("another length: \(summary.frames.counting("frame")), was \(golden.frameCount.grouped)")
    }
    if let plays = golden.plays, plays != stage.plays, golden.frameCount > 1 {
      let counts = [stage.plays, plays].map { $0.map(String.init) ?? "infinity" }
      causes.append("another loop count: \(counts[0]), was \(counts[1])")
    }
    return causes
  }

  private var appearanceCauses: [String] {
    guard let recorded = golden.sidecar?.appearance, recorded != stage.appearance else { return [] }
    return ["another appearance: \(stage.appearance.rawValue), was \(recorded.rawValue)"]
  }

  private func fontCauses() throws(FlipbookError) -> [String] {
    guard let sidecar = golden.sidecar else { return [] }
    func list(_ names: some Sequence<String>) -> String {
      Array(names).isEmpty ? "none" : names.sorted().joined(separator: " and ")
    }
    let fonts = stage.timeline.fonts
    guard Set(sidecar.fonts) == fonts else { return ["another font: \(list(fonts)), was \(list(sidecar.fonts))"] }
    guard let recorded = sidecar.fontFiles else { return [] }
    let files = try Sidecar.fontFiles(stage.timeline.fontFiles)
    let changed = files.filter { recorded[$0.key] ?? $0.value != $0.value }.keys.sorted()
    guard changed.isEmpty else { return changed.map { "the font file \($0) has changed" } }
    // Other text or another weight takes other files too, and is then the better cause.
    guard files != recorded, valueCauses?.isEmpty != false else { return [] }
    return ["other font files: \(list(files.keys)), were \(list(recorded.keys))"]
  }

  /// By how many frames the render is the golden delayed, if it is. Before and after, the golden stands still or loops.
  private var shift: Int? {
    guard let expected = golden.sidecar?.digests, expected != digests, Set(digests).count > 1 else { return nil }
    let shifts = (1...min(max(expected.count, digests.count), 600)).flatMap { [$0, -$0] }
    return shifts.first { shift in
      let isHeld = digests.indices.allSatisfy { digests[$0] == expected[min(max($0 - shift, 0), expected.count - 1)] }
      return isHeld
        || digests.indices.allSatisfy {
          digests[$0] == expected[(($0 - shift) % expected.count + expected.count) % expected.count]
        }
    }
  }
}
