import FlipbookAnimation
import FlipbookCore
import FlipbookGraphics
import FlipbookImport
import FlipbookLottie
import FlipbookPreviews
import FlipbookSVG
import FlipbookSupport
import FlipbookViews
import Foundation

/// A scene file that has been read and checked. It can be put on any number of stages.
@MainActor package final class Scene {
  package let path: String
  package let appearance: Appearance
  package private(set) var size = CGSize.zero
  package var scale = 1.0
  package var fps = 60.0
  package var background = UIColor.clear
  package var duration: Double?
  /// The moment at which renders begin, and how many seconds of the scene one of theirs shows.
  package var start = 0.0
  package var speed = 1.0
  package private(set) var hold = 0.0
  package var plays: Int?
  /// What it shows, in words.
  package private(set) var alt: String?
  package private(set) var maxDelta: Int?
  package private(set) var maxPixels: Int?
  /// The most bytes that its golden may take.
  package private(set) var goldenSize: Int?
  /// For a Lottie file, the markers that it plays.
  package internal(set) var markers: [(name: String, frames: ClosedRange<Double>)] = []
  let loader: Loader
  /// For a Swift file, what takes the place of layers and steps.
  var preview: ShownPreview?
  private(set) var cues: [Cue] = []
  private var layers: [LayerPlan] = []
  private var sizeLocation: SceneLocation
  /// As the file has it. One that is given in its place may be meant to cut the scene short.
  private var ownDuration: Double?
  /// What the other appearance can be loaded from.
  private var source: (file: [UInt8], vars: Overrides)?

  /// Values for variables or slots, and other choices from outside the file.
  package struct Overrides {
    let values: [String: String]
    /// What a message calls one.
    let describe: (_ name: String, _ value: String) -> String
    /// For a Lottie file: the stretch to play, and which animation and theme of an archive.
    package var marker: String?
    package var animation: String?
    package var theme: String?
    /// A folder that JSON files may read in, beside their own.
    package var root: String?
    package var recoloring: Recoloring?

    package init(
      _ values: [String: String] = [:],
      describe: @escaping (String, String) -> String = { name, _ in "the value given for the variable '\(name)'" }
    ) {
      self.values = values
      self.describe = describe
    }
  }

  /// They are one language.
  package nonisolated static let versions = 1...2

  nonisolated static let mostWeight = 50_000_000
  package nonisolated static let suffixes = ["yaml", "yml", "json"]

  /// The file's name without its suffix, and that of a preview that was picked.
  package var name: String { Files.stem(of: path) + (preview?.nameEnding ?? "") }

  /// The scene file, and the other files that it names in either appearance.
  package private(set) lazy var inputFiles: [String] = {
    var files = loader.inputFiles
    guard dependsOnAppearance, let (file, vars) = source else { return files }
    _ = try? Self.read(file, path: path, vars: vars, appearance: appearance == .dark ? .light : .dark) {
      files.append($0)
    }
    return files
  }()

  /// Whether the other appearance has values that this one has not checked.
  package var dependsOnAppearance: Bool { loader.dependsOnAppearance }

  /// `onInput` hears of each file that the scene names, even if it then turns out to have a mistake.
  package static func load(
    _ path: String, vars: Overrides = Overrides(), appearance: Appearance = .light,
    onInput: @escaping (String) -> Void = { _ in }
  ) throws(FlipbookError) -> Scene {
    try load(
      Files.read(path, limit: Limits.textFileBytes), path: path, vars: vars, appearance: appearance, onInput: onInput)
  }

  package static func load(
    _ file: [UInt8], path: String, vars: Overrides = Overrides(), appearance: Appearance = .light,
    onInput: @escaping (String) -> Void = { _ in }
  ) throws(FlipbookError) -> Scene {
    let scene = try read(file, path: path, vars: vars, appearance: appearance, onInput: onInput)
    if scene.dependsOnAppearance { scene.source = (file, vars) }
    return scene
  }

  private static func read(
    _ file: [UInt8], path: String, vars: Overrides, appearance: Appearance, onInput: @escaping (String) -> Void
  ) throws(FlipbookError) -> Scene {
    guard !isSwift(path) else { throw .invalid("'\(path)' is a Swift file, which only the flipbook command can play") }
    let loader = Loader(
      file: path, appearance: appearance, root: vars.root, recoloring: vars.recoloring, onInput: onInput)
    if LottieFile.isNamed(path) {
      return try Scene(LottieFile(file, path: path, options: vars.forLottie), marker: vars.marker, loader: loader)
    }
    if SVGFile.suffixes.contains(Files.suffix(of: path)) { return try Scene(svg: file, vars: vars, loader: loader) }
    var scene: Scene?
    do {
      let text = try Document(file)
      let json = Files.suffix(of: path) == "json" ? try text.json() : nil
      if let json, LottieFile.isLottie(json) {
        let lottie = try LottieFile(json, job: ImportJob(path: path, root: vars.root), options: vars.forLottie)
        return try Scene(lottie, marker: vars.marker, loader: loader)
      }
      try vars.refuseLottieChoices(for: path)
      let root = try json.map { Node($0) } ?? text.yaml()
      loader.mistakes.sources.documents[path] = text
      try loader.mistakes.attempt {
        try checkVersion(of: root, loader.mistakes, what: "a scene starts with 'size: [width, height]'")
        let expanded = try Expander.expand(root, overrides: vars, loader: loader)
        scene = try Scene(loader.fields(expanded, Grammar.scene, what: "the scene"), loader: loader)
      }
    } catch let problem as Problem {
      throw problem.error.at(loader.mistakes.sources.location(of: problem))
    } catch is Mistakes.AlreadyTold {
    } catch {
      throw error as? FlipbookError ?? .invalid("\(error)")
    }
    if let error = loader.mistakes.error(in: path) { throw error }
    guard let scene else { throw .invalid("'\(path)' could not be read") }
    return scene
  }

  /// Nothing else can be judged in a file that is no scene, or one of another version.
  static func checkVersion(of root: Node, _ mistakes: Mistakes, what wanted: String) throws {
    guard root.isMap else {
      throw root.problem("\(wanted), but this file \(root.isBlank ? "is empty" : "holds \(root.summary)")")
    }
    guard let node = try root.entries("the scene", mistakes: mistakes).first(where: { $0.name == "version" })?.value
    else { return }
    guard versions.contains(try node.whole("version")) else {
      throw node.problem("this Flipbook reads versions 1 and 2 of the scene format, not \(node.summary)")
    }
  }

  private init(loader: Loader) {
    path = loader.file
    appearance = loader.appearance
    self.loader = loader
    sizeLocation = SceneLocation(file: path, line: 1, column: 1)
  }

  /// A Lottie or an SVG file as a whole scene. Its parts go by their own names.
  convenience init(showing file: ShownFile, as type: LayerType, loader: Loader) {
    self.init(loader: loader)
    size = file.artwork.size.cgSize
    layers = [
      LayerPlan(type: type, origin: LayerOrigin(id: nil, location: sizeLocation), setUp: [file.setUp(prefix: "")])
    ]
    loader.unnamed = [(layers[0].origin, type)]
    loader.adopt(file.artwork, prefix: "")
    loader.finish(with: layers)
  }

  /// A preview of the Swift file at `path`. `size` takes the place of its own.
  package convenience init(_ shown: ShownPreview, path: String, size: CGSize?, appearance: Appearance)
    throws(FlipbookError)
  {
    self.init(loader: Loader(file: path, appearance: appearance, root: nil) { _ in })
    self.size = if let size { size } else { try shown.preview.canvasSize(show: shown.show) }
    sizeLocation = shown.preview.location
    scale = Preview.scale
    background = .systemBackground
    preview = shown
    shown.inputs.forEach(loader.noteInput)
    for warning in shown.warnings { loader.warn(at: warning.place, warning.message) }
  }

  private convenience init(_ fields: Fields, loader: Loader) throws {
    self.init(loader: loader)
    sizeLocation = loader.location(of: fields["size"] ?? fields.node)
    size = try loader.mistakes.attempt { try fields.required("size").size("size").cgSize } ?? .zero
    loader.canvasSize = Vector(size)
    scale = try fields.read("scale", Node.positive) ?? 1
    fps = try fields.read("fps", Node.positive) ?? 60
    background = UIColor(
      try fields.value("background") { $0.isNull ? .clear : try loader.color($0, "background") } ?? .clear)
    ownDuration = try fields.read("duration", Node.duration)
    duration = ownDuration
    hold = try fields.read("hold", Node.duration) ?? 0
    if let node = fields["hold"], ownDuration != nil {
      loader.warn(at: node, "'hold' has no effect beside 'duration'; leave one of them out")
    }
    alt = try fields.read("alt", Node.text)
    loader.fingertip = try fields.value("fingertip", loader.fingertip) ?? nil
    plays = try fields.value("loop") { try Self.plays($0) } ?? nil
    let tolerance = try fields.value("tolerance") { try loader.fields($0, Grammar.tolerance, what: "'tolerance'") }
    maxDelta = try tolerance?.read("maxDelta", Node.level)
    maxPixels = try tolerance?.read("maxPixels", Node.whole)
    goldenSize = try fields.read("goldenSize", Node.fileSize)
    try loader.survey(layers: fields["layers"], timeline: fields["timeline"])
    layers = try fields.value("layers") { try loader.layers($0, "layers") } ?? []
    cues = try fields.value("timeline", loader.timeline) ?? []
    loader.finish(with: layers)
  }

  nonisolated static func plays(_ node: Node, _ what: String = "loop") throws -> Int? {
    if node.isInfinity || node.asFlag == true { return nil }
    guard let count = node.asFlag == false ? 1 : try? node.whole(what), (1...65_535).contains(count) else {
      throw node.mismatch(what, "infinity, or a whole number from 1 to 65535")
    }
    return count
  }

  /// A stage with the scene's layers on it and its steps waiting. `prepare` runs before anything is put on it.
  ///
  /// Without `needsLength`, the stage of a preview that never rests may have no duration.
  package func makeStage(needsLength: Bool = true, prepare: (Stage) -> Void = { _ in }) throws(FlipbookError) -> Stage {
    if needsLength { try measurePreview() }
    let stage = Stage(size: size, scale: scale, background: background, appearance: appearance, fps: fps)
    prepare(stage)
    try perform(on: stage)
    return stage
  }

  fileprivate func perform(on stage: Stage) throws(FlipbookError) {
    stage.duration = duration.map { $0 - start }
    stage.speed = speed
    stage.hold = hold
    stage.plays = plays
    do {
      _ = try stage.pixelSize()
    } catch {
      throw error.at(sizeLocation)
    }
    if preview == nil { stage.timeline.diagnostics.adviser = SceneAdviser(wholeTexts: loader.wholeTexts) }
    for warning in loader.warnings {
      stage.timeline.note(
        .warning, nil, source: warning.place, subject: warning.subject, warning.message)
    }
    warnOfUnseenTexts(on: stage)
    if let end = endInFile {
      for cue in cues {
        if case .at(let time) = cue.start, time >= end, time > 0 { warnOfLateStep(cue, on: stage) }
      }
    }
    let performance = Performance(of: self, on: stage)
    stage.script = performance
    performance.insert(layers, in: stage.layer, at: nil, announces: false)
    performance.run(cues)
    try preview?.perform(on: stage)
  }

  /// The duration, if it is the file's own.
  var endInFile: Double? { duration == ownDuration ? duration : nil }

  /// The layer that `ID` or `ID.KEYPATH` names, and its value. The key path may be left out if `isOptional`.
  package func target(_ text: String, isOptional: Bool = false) throws(FlipbookError) -> (id: String, target: Target?) {
    let (id, target) = preview == nil ? try targetInFile(text) : try targetInPreview(text)
    guard target != nil || isOptional else {
      throw .invalid("'\(text)' needs a property too, as in '\(text).opacity'")
    }
    return (id, target)
  }

  private func targetInFile(_ text: String) throws(FlipbookError) -> (id: String, target: Target?) {
    let (id, keyPath) = loader.split(text)
    let head = String(id.prefix { $0 != "[" })
    let isInsidePart =
      loader.partNames[head] != nil || loader.types[head]?.fileKeys != nil
      || loader.unnamed.contains { $0.type.fileKeys != nil && id.hasPrefix($0.origin.name + "[") }
    let unnamed = {
      self.loader.unnamed.first { $0.origin.name == id }?.type ?? self.loader.typeOfUnnamedPart(id)
        ?? (isInsidePart ? .shape : nil)
    }
    guard let type = loader.types[id] ?? unnamed() else {
      let hint =
        id.hasSuffix("]") ? "; 'flipbook inspect \(path)' lists the names" : id.suggestion(among: loader.types.keys)
      throw .invalid("'\(path)' has no layer with the \(id.hasSuffix("]") ? "name" : "id") '\(id)'\(hint)")
    }
    let target = try keyPath.map { keyPath throws(FlipbookError) in
      try Target(keyPath, on: type, subject: "layer '\(id)'")
    }
    return (loader.partNames[id] ?? id, target)
  }
}

extension Stage {
  /// Makes a stage from a scene file in YAML or JSON, or from a Lottie or an SVG file. Each layer's `name` is its id.
  ///
  /// `vars` replace the file's own, and are spelled as they would be there. For a Lottie file they are its slots.
  /// A `.json` file reads only inside its own folder, and inside `root`.
  public convenience init(
    contentsOf path: String, vars: [String: String] = [:], appearance: Appearance = .light, root: String? = nil
  ) throws(FlipbookError) {
    var overrides = Scene.Overrides(vars)
    overrides.root = root
    let scene = try Scene.load(path, vars: overrides, appearance: appearance)
    self.init(
      size: scene.size, scale: scene.scale, background: scene.background, appearance: appearance, fps: scene.fps)
    try scene.perform(on: self)
  }

  /// Makes a stage from a scene file in YAML or JSON.
  public convenience init(
    contentsOf url: URL, vars: [String: String] = [:], appearance: Appearance = .light, root: URL? = nil
  ) throws(FlipbookError) {
    try self.init(contentsOf: url.path, vars: vars, appearance: appearance, root: root?.path)
  }
}
