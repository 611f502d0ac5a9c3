/// A scene file that has been read and checked. It can be put on any number of stages.
@MainActor package final class Scene {
  package let path: String
  package let appearance: Appearance
  package let size: CGSize
  package var scale: Double
  package var fps: Double
  package var background: UIColor
  package var duration: Double?
  package let hold: Double
  package let plays: Int?
  package let maxDelta: Int?
  package let maxPixels: Int?
  private let loader: Loader
  private let layers: [LayerPlan]
  private let cues: [Cue]
  private let sizeLocation: SceneLocation

  nonisolated static let mostWeight = 50_000_000
  package nonisolated static let suffixes = ["yaml", "yml", "json"]

  /// The file's name without its suffix.
  package var name: String { Files.stem(of: path) }

  /// The scene file, and the images and fonts that it names.
  package var inputFiles: [String] { loader.inputFiles }

  package static func load(_ path: String, vars: [String: String] = [:], appearance: Appearance = .light)
    throws(FlipbookError) -> Scene
  {
    try load(Files.read(path, limit: Limits.sceneBytes), path: path, vars: vars, appearance: appearance)
  }

  package static func load(_ file: [UInt8], path: String, vars: [String: String] = [:], appearance: Appearance = .light)
    throws(FlipbookError) -> Scene
  {
    do {
      return try Scene(file, path: path, vars: vars, appearance: appearance)
    } catch let problem as Problem {
      throw problem.error.at(SceneLocation(file: path, line: problem.line, column: problem.column))
    } catch {
      throw error as? FlipbookError ?? .invalid("\(error)")
    }
  }

  private init(_ file: [UInt8], path: String, vars: [String: String], appearance: Appearance) throws {
    (self.path, self.appearance, loader) = (path, appearance, Loader(file: path, appearance: appearance))
    var root = try Document.parse(file, isJSON: Files.suffix(of: path) == "json")
    guard root.isMap else {
      throw root.problem(
        "a scene starts with 'size: [width, height]', but this file \(root.isBlank ? "is empty" : "holds \(root.summary)")"
      )
    }
    if let version = try root.entries("the scene").first(where: { $0.name == "version" })?.value,
      try version.whole("version") != 1
    {
      throw version.problem("this Flipbook reads version 1 of the scene format, not \(version.summary)")
    }
    let declared = try Fields(root, Grammar.scene, what: "the scene")["vars"]
    var variables = try Variables(declared?.isBlank == true ? nil : declared, overrides: vars, root: root)
    if file.contains(UInt8(ascii: "$")) || file.contains(UInt8(ascii: "\\")) { root = try variables.expand(root) }
    let fields = try Fields(root, Grammar.scene, what: "the scene")

    sizeLocation = loader.location(of: try fields.required("size"))
    size = try fields.required("size").size("size").cgSize
    (scale, fps) = try (fields.read("scale", Node.positive) ?? 1, fields.read("fps", Node.positive) ?? 60)
    background = UIColor(
      try fields["background"].flatMap { $0.isNull ? nil : try $0.color("background", in: appearance) } ?? .clear)
    (duration, hold) = try (fields.read("duration", Node.duration), fields.read("hold", Node.duration) ?? 0)
    if let node = fields["hold"], duration != nil {
      loader.warn(at: node, "'hold' has no effect beside 'duration'; leave one of them out")
    }
    plays = try fields["loop"].flatMap(Self.plays)
    let tolerance = try fields["tolerance"].map { try Fields($0, Grammar.tolerance, what: "'tolerance'") }
    (maxDelta, maxPixels) = try (tolerance?.read("maxDelta", Node.whole), tolerance?.read("maxPixels", Node.whole))

    try loader.survey(layers: fields["layers"], timeline: fields["timeline"])
    layers = try fields["layers"]?.list("layers").map(loader.layer) ?? []
    cues = try fields["timeline"].map(loader.timeline) ?? []
  }

  private static func plays(_ node: Node) throws -> Int? {
    if node.isInfinity || node.asFlag == true { return nil }
    guard let count = node.asFlag == false ? 1 : try? node.whole("loop"), (1...65_535).contains(count) else {
      throw node.mismatch("loop", "infinity, or a whole number from 1 to 65535")
    }
    return count
  }

  /// A stage with the scene's layers on it and its steps waiting. `prepare` runs before anything is put on it.
  package func makeStage(prepare: (Stage) -> Void = { _ in }) throws(FlipbookError) -> Stage {
    let stage = Stage(size: size, scale: scale, background: background, appearance: appearance, fps: fps)
    prepare(stage)
    try perform(on: stage)
    return stage
  }

  fileprivate func perform(on stage: Stage) throws(FlipbookError) {
    (stage.duration, stage.hold, stage.plays, stage.inputFiles) = (duration, hold, plays, inputFiles)
    do {
      _ = try stage.pixelSize()
    } catch {
      throw error.at(sizeLocation)
    }
    for (place, message) in loader.warnings { stage.timeline.note(.warning, nil, source: place, message) }
    let performance = Performance(on: stage)
    stage.script = performance
    performance.insert(layers, in: stage.layer, at: nil, announces: false)
    performance.run(cues)
  }

  /// Runs the whole scene on `stage` without drawing, and returns how many frames it has.
  package func rehearse(on stage: Stage) throws(FlipbookError) -> Int {
    guard let duration else {
      try stage.advanceToRest()
      return try stage.frameCount(lasting: stage.time + hold, includesEnd: true)
    }
    let count = try stage.frameCount(lasting: duration, includesEnd: false)
    try stage.advance(to: Double(count - 1) / fps)
    return count
  }

  /// What `ID.KEYPATH` names. The key path may be left out if `isOptional`.
  package func target(_ text: String, isOptional: Bool = false) throws(FlipbookError) -> (id: String, target: Target?) {
    let parts = text.split(separator: ".", maxSplits: 1, omittingEmptySubsequences: false).map(String.init)
    guard let type = loader.types[parts[0]] else {
      throw .invalid("'\(path)' has no layer with the id '\(parts[0])'\(parts[0].suggestion(among: loader.types.keys))")
    }
    guard parts.count == 2 || isOptional else {
      throw .invalid("'\(text)' needs a property too, as in '\(text).opacity'")
    }
    return (parts[0], parts.count == 2 ? try Target(parts[1], on: type, subject: "layer '\(parts[0])'") : nil)
  }
}

extension Stage {
  /// Makes a stage from a scene file in YAML or JSON. Each layer's `name` is its id.
  ///
  /// `vars` replace the file's own, and are spelled as they would be there.
  public convenience init(contentsOf path: String, vars: [String: String] = [:], appearance: Appearance = .light)
    throws(FlipbookError)
  {
    let scene = try Scene.load(path, vars: vars, appearance: appearance)
    self.init(
      size: scene.size, scale: scene.scale, background: scene.background, appearance: appearance, fps: scene.fps)
    try scene.perform(on: self)
  }

  /// Makes a stage from a scene file in YAML or JSON.
  public convenience init(contentsOf url: URL, vars: [String: String] = [:], appearance: Appearance = .light)
    throws(FlipbookError)
  {
    try self.init(contentsOf: url.path, vars: vars, appearance: appearance)
  }
}
