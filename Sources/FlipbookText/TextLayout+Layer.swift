extension TextLayout {
  /// The outlines for a layer. A font that is missing fails its stage, and what cannot be shown gets a warning.
  package func shaped(for layer: CALayer) -> Shaped? {
    do {
      let shaped = try shaped()
      warnOfSubstitutes(in: shaped, on: layer)
      if let timeline = layer.model().timeline { report(shaped, to: timeline) }
      return shaped
    } catch {
      layer.model().governingTimeline.failure = error.at(layer.model().origin?.location)
      return nil
    }
  }

  private func warnOfSubstitutes(in shaped: Shaped, on layer: CALayer) {
    let missing = Set(shaped.missing).sorted().map {
      "'\($0)' (U+\(String($0.value, radix: 16, uppercase: true).leftPadded(to: 4, with: "0")))"
    }
    if !missing.isEmpty {
      layer.warn(
        "the fonts of \(layer.model().label) lack \(missing.joined(separator: ", ")); give it a font that has them")
    }
    // A file is most often named for its one face, with the weight left at the default.
    guard font.weight != .regular, let face = font.face, let file = face.file,
      let nearest = face.substitute(forWeight: font.weight.number)
    else { return }
    layer.warn(
      "'\(Files.name(of: file))' has no weight \(font.weight.number), so \(layer.model().label) is drawn in \(nearest); "
        + "name the file of that weight, or leave the weight out", strictFrom: 2)
  }

  /// Tells the stage what a golden records.
  private func report(_ shaped: Shaped, to timeline: Timeline) {
    timeline.fonts.insert(font.face?.file.map(Files.name) ?? font.familyName)
    timeline.fontFiles.formUnion(shaped.fontFiles)
    if shaped.hangsSpaces { timeline.use(.trailingSpaces) }
    if isLong { timeline.use(.longText) }
    if font.familyName.contains(",") { timeline.use(.commaInFamily) }
    if font.isItalic || font.weight.number < 400,
      shaped.fontFiles.contains(where: { Files.name(of: $0).hasPrefix("DejaVuSans") })
    {
      timeline.use(.fallbackFonts)
    }
  }

  /// In a scene, warns if `shaped` does not all show in `box`, which is given from the text's own origin.
  ///
  /// `key` is the setting that says that truncation is meant.
  func warnIfCut(_ shaped: Shaped, by box: Rect, on layer: CALayer, unless key: String) {
    guard layer.origin?.wantsWholeText == true else { return }
    // Letters lean out of their cells a little, and a curve's handles further.
    let fits = shaped.path.hull.map(box.grown(by: 0.15 * font.pointSize.native).contains) ?? true
    guard shaped.isTruncated || !fits else { return }
    var whole = TextLayout(text: text, font: font)
    whole.width = wraps && mostLines != 1 ? width : nil
    whole.onlyMeasures = true
    guard let needed = try? whole.shaped() else { return }
    let size = [max(needed.size.x, whole.width ?? 0), needed.size.y].map(\.forgivingCeiling.short).joined(
      separator: " × ")
    let lines = (1..<max(needed.lineCount, 1)).contains(mostLines) ? " and 'numberOfLines: 0'" : ""
    layer.warn(
      "the text of \(layer.label) is cut off; give it a size of \(size)\(lines), or '\(key)' if that is meant",
      strictFrom: 2)
  }
}
