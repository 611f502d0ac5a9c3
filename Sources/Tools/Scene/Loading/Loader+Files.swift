import FlipbookAnimation
import FlipbookFiles
import FlipbookGraphics
import FlipbookImport
import FlipbookLottie
import FlipbookLottieLayer
import FlipbookRenderTree
import FlipbookSVG
import FlipbookSupport

/// A Lottie or an SVG file that a layer shows.
struct ShownFile {
  let artwork: Artwork
  /// Fills an empty layer of the right type. Its parts' names get the prefix.
  let fill: @MainActor (CALayer, _ prefix: String) -> Void

  init(_ file: SVGFile) {
    artwork = file.artwork
    fill = { ($0 as? SVGLayer)?.play(file, prefix: $1) }
  }

  init(_ file: LottieFile, frames: ClosedRange<Double>, repeatCount: Double) {
    artwork = file.artwork
    fill = { ($0 as? LottieLayer)?.play(file, frames: frames, repeatCount: repeatCount, prefix: $1) }
  }

  /// Also lets steps find the parts.
  func setUp(prefix: String?) -> LayerChangeStep {
    { layer, performance in
      fill(layer, prefix ?? "\(layer.label)/")
      guard let prefix else { return }
      for (name, part) in (layer as? FileLayer)?.parts ?? [:] { performance.register(part, as: prefix + name) }
    }
  }
}

extension Appearance {
  /// What an SVG file's `currentColor` is, unless the scene says.
  var ink: Color { self == .dark ? .white : .black }
}

extension LayerType {
  /// The keys that say which file or code it shows, and how.
  var fileKeys: Grammar.Form? {
    switch self {
    case .lottie: Grammar.lottie
    case .svg: Grammar.svg
    case .code: Grammar.code
    default: nil
    }
  }
}

extension Loader {
  /// Reads the file of a layer once, and learns the names of its parts.
  func file(of node: Node, _ entries: [Node.Entry], type: LayerType) throws -> ShownFile {
    let key = node.children.map(ObjectIdentifier.init)
    if let known = shownFiles[key]?.file { return known }
    guard let form = type.fileKeys, shownFiles[key] == nil else { throw Mistakes.AlreadyTold() }
    shownFiles[key] = (node, nil)
    let fields = try ownFields(of: node, entries, form)
    let recoloring = try fields.value("recolor", recoloring(by:)) ?? recoloring
    let source = try fields.required("source")
    let path = try input(source.text("source"), at: source)
    func bytes() throws -> [UInt8] { try at(source) { try Files.read(path, limit: Limits.textFileBytes) } }
    let file: ShownFile
    if type == .svg {
      let color =
        try fields.value("currentColor") { try self.color($0, "currentColor") } ?? recoloring?.apply(to: appearance.ink)
        ?? appearance.ink
      let options = SVGFile.Options(currentColor: color, appearance: appearance, recoloring: recoloring)
      let svg = try svgFiles[path]?[options] ?? within(source) { try SVGFile(bytes(), path: path, options: options) }
      svgFiles[path, default: [:]][options] = svg
      note(svg)
      file = ShownFile(svg)
    } else {
      var options = try LottieFile.Options(
        slots: fields.value("slots", slots) ?? [:], animation: fields.read("animation", Node.text),
        theme: fields.read("theme", Node.text), root: root)
      options.recoloring = recoloring
      let lottie =
        try lottieFiles[path]?[options] ?? within(source) { try LottieFile(bytes(), path: path, options: options) }
      lottieFiles[path, default: [:]][options] = lottie
      let frames = try at(fields["marker"] ?? source) { try lottie.frames(ofMarker: fields.read("marker", Node.text)) }
      let repeats = try fields.value("loop") { try $0.repeats("loop") }
      file = ShownFile(lottie, frames: frames, repeatCount: repeats ?? 1)
    }
    if let node = fields["recolor"], let color = recoloring?.unused.first {
      warn(at: node, "\(source.summary) has no colour \(color.hex) to replace")
    }
    try spend(file.artwork.parts.reduce(0) { $0 + $1.count } * Scene.mostWeight / Limits.layers, at: source)
    adopt(file.artwork, prefix: entries.first { $0.name == "id" }?.value.scalar.map { $0 + "/" })
    shownFiles[key] = (node, file)
    return file
  }

  /// Those of a layer's entries that `form` has.
  func ownFields(of node: Node, _ entries: [Node.Entry], _ form: Grammar.Form) throws -> Fields {
    let own = entries.filter { form.name(matching: $0.name) != nil }.flatMap { [$0.key, $0.value] }
    return try Fields(node.with(.map(Node.Children(own))), form, what: "this layer")
  }

  private func recoloring(by node: Node) throws -> Recoloring {
    let pairs = try node.entries("recolor", folding: false).map { entry in
      try Recoloring.Pair(old: entry.key.color("recolor", in: .light), new: color(entry.value, "recolor"))
    }
    return Recoloring(pairs, within: recoloring)
  }

  /// For a part that goes by its place in a file, as `logo/tick[1]` or `logo[0][2]` does.
  func typeOfUnnamedPart(_ id: String) -> LayerType? {
    guard let (holder, places) = LayerOrigin.places(in: id) else { return nil }
    let found = places.reduce(parts[holder]) { part, place in
      if case .sublayer(let index) = place { part?.sublayers.dropFirst(index).first } else { part?.mask.first }
    }
    return found.map { $0.kind == .shape ? .shape : .layer }
  }

  /// Takes over a file's warnings, what else it reads, and with a `prefix` the names of its parts.
  func adopt(_ artwork: Artwork, prefix: String?) {
    for warning in artwork.warnings { warn(at: warning.location, warning.message) }
    for path in artwork.linkedFiles { noteInput(path) }
    guard let prefix else { return }
    // The layer itself holds a canvas, which holds the picture.
    if !prefix.isEmpty { parts[String(prefix.dropLast())] = Part(holding: [Part(holding: artwork.parts)]) }
    for (name, part) in artwork.names {
      types[prefix + name] = part.kind == .shape ? .shape : .layer
      partNames[prefix + name] = prefix + part.names[0]
      parts[prefix + name] = part
    }
  }

  /// Notes what else an SVG file reads, and whether it has a dark side.
  func note(_ svg: SVGFile) {
    for path in svg.artwork.linkedFiles { noteInput(path) }
    if svg.dependsOnAppearance { dependsOnAppearance = true }
  }

  /// A mistake inside a file is told at the scene's line, and names its own place too.
  func within<Result>(_ source: Node, _ read: () throws -> Result) throws -> Result {
    do {
      return try read()
    } catch FlipbookError.located(let place, let error) {
      guard case .overLimit(let what, let limit) = error else { throw source.problem("in \(place): \(error)") }
      throw source.problem(.overLimit("in \(place): \(what)", limit: limit))
    } catch let error as FlipbookError {
      throw source.problem(error)
    }
  }

  private func slots(_ node: Node) throws -> [String: String] {
    var slots: [String: String] = [:]
    for entry in try node.entries("slots", folding: false) {
      let value = entry.value
      slots[entry.name] =
        try value.isMap
        ? color(value, entry.name).hex
        : value.items?.map { try $0.text(entry.name) }.joined(separator: ",") ?? value.text(entry.name)
    }
    return slots
  }

  /// Splits `ID.KEYPATH`. The name of a file's part may have dots of its own.
  func split(_ text: String) -> (id: String, keyPath: String?) {
    if types[text] != nil { return (text, nil) }
    let dots = text.indices.filter { text[$0] == "." }.prefix(32)
    guard
      let dot = dots.last(where: {
        partNames[String(text[..<$0].prefix { $0 != "[" })] != nil && text[..<$0].last == "]"
          || partNames[String(text[..<$0])] != nil
      }) ?? dots.first
    else {
      return (text, nil)
    }
    return (String(text[..<dot]), String(text[dot...].dropFirst()))
  }
}
