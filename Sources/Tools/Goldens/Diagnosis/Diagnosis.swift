import FlipbookCore
import FlipbookFrames
import FlipbookSupport

/// Says why a render differs from its golden.
@MainActor struct Diagnosis {
  let golden: Golden
  let stage: Stage
  /// The time of frame 0.
  let start: Double
  let summary: RenderSummary
  let markers: [Marker]
  /// The render's checksums.
  let digests: [UInt32]
  let hasFailingFrames: Bool
  /// `nil` unless a frame fails and the golden has values.
  let values: ValueComparison?

  private static let mostCauses = 5

  /// Empty if the render matches.
  func causes() throws(FlipbookError) -> [String] {
    let shift = hasFailingFrames ? shift : nil
    var causes = formatCauses(shift: shift) + markerCauses
    guard hasFailingFrames, shift == nil, otherRate == nil else { return causes }
    let settings = try appearanceCauses + highlighterCauses + fontCauses()
    let valueCauses = valueCauses
    causes += settings + valueCauses
    if values == nil ? causes.isEmpty : settings.isEmpty && valueCauses.isEmpty { causes.append(reasonForNoCause) }
    return causes
  }

  private var reasonForNoCause: String {
    if values?.hasGaps == false {
      return "pixels changed while no value did: look at the background, images, transitions and custom drawing"
    }
    if golden.sidecar != nil {
      return "none shows in the values that the golden had room for; 'flipbook test --against' compares them all"
    }
    return golden.hasStaleSidecar
      ? "none can be told, since the sidecar is not this picture's own, as after a merge"
      : "none can be told, since the golden has no sidecar"
  }

  /// Each with the line of the step that it is due to, or else of its layer.
  private var valueCauses: [String] {
    guard let values else { return [] }
    let time = start + Double(values.causeFrame) / stage.fps
    let when = values.causeFrame == values.first ? "" : "at frame \(values.causeFrame), "
    let told = values.causes.prefix(Self.mostCauses).map { cause in
      let step = cause.value.flatMap {
        stage.script?.step(behind: $0.keyPath, of: $0.layer, at: time, isOverdue: cause.isOverdue)
      }
      return when + cause.words + ((step ?? cause.location).map { " (\($0.file):\($0.line))" } ?? "")
    }
    let others = values.causes.count - told.count
    return told + (others > 0 ? ["and \(others.counting("other change"))"] : [])
  }

  private var markerCauses: [String] {
    guard let recorded = golden.markers else { return [] }
    var gone = recorded.filter { !markers.contains($0) }
    let changed = markers.filter { !recorded.contains($0) }.map { marker in
      let twin = gone.firstIndex { $0.name == marker.name } ?? gone.firstIndex { $0.frames == marker.frames }
      guard let old = twin.map({ gone.remove(at: $0) }) else { return "the marker '\(marker.name)' is new" }
      return old.name == marker.name
        ? "the marker '\(marker.name)' has frames \(marker.frames), had \(old.frames)"
        : "the marker '\(marker.name)' was called '\(old.name)'"
    }
    return changed + gone.map { "the marker '\($0.name)' is gone" }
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

  private var highlighterCauses: [String] {
    guard let old = golden.sidecar?.highlighter, let new = stage.timeline.views.highlighter?(), new != old else {
      return []
    }
    return ["another highlighter: \(new), was \(old)"]
  }

  private func fontCauses() throws(FlipbookError) -> [String] {
    guard let sidecar = golden.sidecar else { return [] }
    func list(_ names: some Sequence<String>) -> String {
      Array(names).isEmpty ? "none" : names.sorted().joined(separator: " and ")
    }
    let fonts = stage.timeline.views.fonts
    guard Set(sidecar.fonts) == fonts else { return ["another font: \(list(fonts)), was \(list(sidecar.fonts))"] }
    guard let recorded = sidecar.fontFiles else { return [] }
    let files = try Sidecar.fontFiles(stage.timeline.views.fontFiles)
    let changed = files.filter { recorded[$0.key] ?? $0.value != $0.value }.keys.sorted()
    guard changed.isEmpty else { return changed.map { "the font file \($0) has changed" } }
    // Other text or another weight takes other files too, and is then the better cause.
    guard files != recorded, values?.causes.isEmpty != false else { return [] }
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
