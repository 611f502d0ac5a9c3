import FlipbookAnimation
import FlipbookFiles
import FlipbookGraphics
import FlipbookImport
import FlipbookLottie
import FlipbookRenderTree
import FlipbookSVG
import FlipbookSupport
import FlipbookTypesetting
import FlipbookViews

/// Checks a scene's nodes and turns them into calls of the public API, which each performance of the scene then makes.
@MainActor final class Loader {
  let file: String
  let appearance: Appearance
  /// A folder that JSON files may read in, beside their own.
  let root: String?
  /// For all the colours of the scene and its files.
  let recoloring: Recoloring?
  /// The type of every layer that has an id, wherever in the file it is made.
  var types: [String: LayerType] = [:]
  var claimedIDs: [String: Node] = [:]
  /// How much more may be read. Loops use it up.
  var allowance = Scene.mostWeight
  var nesting = 0
  /// How many timed blocks the step being read lies in.
  var enclosingBlocks = 0
  /// Whether that step is in a tween that runs back.
  var tweenRunsBack = false
  var usesCamera = false
  var canvasSize = Vector.zero
  /// By the ids of code layers. One whose keys have a mistake has none.
  var codeStyles: [String: CodeStyle] = [:]

  /// The ids of layers whose `type` is a mistake.
  var untyped: Set<String> = []
  /// Whether a loop with a mistake has left layers out, whose ids are unknown.
  var hasLostLayers = false
  /// The layers that have no id.
  var unnamed: [(origin: LayerOrigin, type: LayerType)] = []
  /// The layers that steps insert, in the order of the file, with the id of their parent.
  var insertions: [(origin: LayerOrigin, parent: String?)] = []
  /// The layers that have an id, to be reviewed once all steps are known; and what those do to each.
  var reviews: [String: LayerReview] = [:]
  var activities: [String: LayerActivity] = [:]
  /// They are put into words once the layers have their names.
  var doubts: [(origin: LayerOrigin, doubt: LayerReview.Doubt)] = []
  /// Whether there is an emitter, or a step or an animation changes how many copies a replicator makes.
  var changesCopies = false
  /// By the layer's node, which is held so that its address is not used again. `nil` if it has a mistake.
  var shownFiles: [ObjectIdentifier?: (node: Node, file: ShownFile?)] = [:]
  /// Each file is read once for each way of reading it, however many layers show it. By their paths.
  var svgFiles: [String: [SVGFile.Options: SVGFile]] = [:]
  var lottieFiles: [String: [LottieFile.Options: LottieFile]] = [:]
  /// For each name of a file's part, the name of its layer.
  var partNames: [String: String] = [:]
  /// The parts of files, by their names in the scene.
  var parts: [String: Part] = [:]
  /// Whether the other appearance has values that this one has not checked.
  var dependsOnAppearance = false
  /// Whether `{light, dark}` is written anywhere.
  var hasPairs = false
  var contrast = TextContrast()
  var textsOnFlatColor: [TextContrast.Finding] = []
  /// The origins of the layers whose text the scene neither asks to cut off nor resizes.
  var wholeTexts: [ObjectIdentifier: LayerOrigin] = [:]
  /// The colour in which touches show, if they do.
  var fingertip: Color?
  let mistakes: Mistakes
  private(set) var inputFiles: [String]
  private(set) var warnings: [(place: SceneLocation, message: String, subject: String?)] = []
  private var knownInputs: Set<String> = []
  private var images: [String: UIImage] = [:]
  private var paths: [String: CGPath] = [:]
  private let onInput: (String) -> Void

  init(
    file: String, appearance: Appearance, root: String?, recoloring: Recoloring? = nil,
    onInput: @escaping (String) -> Void
  ) {
    self.recoloring = recoloring
    self.root = root
    self.file = file
    self.appearance = appearance
    self.onInput = onInput
    inputFiles = [file]
    mistakes = Mistakes(file: file)
  }

  func location(of node: Node) -> SceneLocation { mistakes.sources.location(of: node) }

  func warn(at node: Node, _ message: String, subject: String? = nil) {
    let trail = subject == nil ? mistakes.sources.trail(from: node.source) : ""
    warnings.append((location(of: node), message + trail, subject))
  }

  func warn(at location: SceneLocation, _ message: String) { warnings.append((location, message, nil)) }

  func fields(_ node: Node, _ form: Grammar.Form, what: @autoclosure () -> String) throws -> Fields {
    try Fields(node, form, what: what(), mistakes: mistakes)
  }

  /// What `read` makes of each of `items` that has no mistake.
  func each<Item, Result>(of items: [Item], _ read: (Item) throws -> Result) throws -> [Result] {
    try items.compactMap { item in try mistakes.attempt { try read(item) } }
  }

  /// Runs `body`, and gives an error from outside the loader the place of `node`.
  func at<Result>(_ node: Node, _ body: () throws -> Result) throws -> Result {
    do {
      return try body()
    } catch let error as FlipbookError {
      throw node.problem(error)
    }
  }

  /// Runs `body` one level deeper in steps, groups or styles.
  func nested<Result>(in node: Node, _ body: () throws -> Result) throws -> Result {
    guard nesting < Limits.nesting else { throw node.problem(.nestedTooDeeply) }
    nesting += 1
    defer { nesting -= 1 }
    return try body()
  }

  func color(_ node: Node, _ what: String) throws -> Color { recolored(try node.color(what, in: appearance)) }

  func recolored(_ color: Color) -> Color { recoloring?.apply(to: color) ?? color }

  func value(_ node: Node, of kind: ValueKind, _ what: String) throws -> Value {
    if case .null = node.content, let none = kind.admit(.none) { return none }
    if kind != .text, node.isNull, let none = kind.admit(.none) { return none }
    switch kind {
    case .bool: return .bool(try node.flag(what))
    case .number: return .number(try node.number(what))
    case .angle:
      warnOfBareDegrees(node.scalar.map { [$0] } ?? [], at: node)
      return .number(try node.angle(what))
    case .time: return .number(node.isInfinity && what.hasSuffix("uration") ? .infinity : try node.time(what))
    case .count: return .number(try node.count(what))
    case .point: return .point(try node.point(what))
    case .size: return .size(try node.size(what))
    case .rect: return .rect(try node.rect(what))
    case .color: return .color(try color(node, what))
    case .transform:
      let turns = node.scalar.flatMap(CSS.functionCalls)?.filter {
        $0.name.hasPrefix("rotate") || $0.name.hasPrefix("skew")
      }
      warnOfBareDegrees(turns?.flatMap(\.arguments) ?? [], at: node)
      return .transform(try node.transform(what))
    case .path: return .path(try path(node, what))
    case .colors:
      guard let items = node.items, items.count >= 2 else {
        throw node.mismatch(what, "a list of at least two colours")
      }
      return .colors(try items.map { try color($0, what) })
    case .numbers: return .numbers(try node.numbers(what))
    case .contents: return try image(node, what).asValue
    case .blendMode:
      guard let name = try? node.option(what, among: CompositingFilter.names) else {
        throw node.mismatch(what, kind.noun, hint: node.scalar?.suggestion(among: CompositingFilter.names) ?? "")
      }
      return .string(name)
    case .filters, .cells: return try records(node, of: kind, what)
    case .text:
      if case .plain(let word) = node.content, ["~", "null", "Null", "NULL"].contains(word) {
        warn(
          at: node, "a bare \(word) is drawn as that word; write \"\" for no text, or \"\(word)\" if it is meant")
      }
      return .string(try node.text(what))
    case .font:
      let names = try fonts(node)
      if node.items != nil { return Value(any: UIFont.systemFont(ofSize: UIFont.systemFontSize).with(names: names)) }
      return try names.first.map { try .string($0.typeface.file ?? node.text(what)) } ?? .none
    case .corners: return .number(Double(try node.set(what, of: Grammar.cornerNames)))
    case .option(let names):
      // CSS's weights are numbers.
      let number = what == "fontWeight" ? node.scalar.flatMap(CSS.decimal) : nil
      let weight = number.flatMap { $0 <= 1000 ? UIFont.Weight(number: $0).name : nil }
      return Option(rawValue: try weight ?? node.option(what, among: names)).map(Value.option) ?? .none
    }
  }

  /// Nobody means a whole number of radians that is several turns.
  private func warnOfBareDegrees(_ angles: [String], at node: Node) {
    guard let angle = angles.lazy.compactMap(CSS.decimal).first(where: { abs($0) >= 15 && $0 == $0.rounded() }) else {
      return
    }
    warn(
      at: node, "an angle with no unit is in radians; write \(angle.short)deg, or \(angle.short)rad if that is meant")
  }

  /// Paths that are written alike are one object, so that their outlines are computed once.
  func path(_ node: Node, _ what: String) throws -> CGPath {
    if node.isMap, case let fields = try Fields(node, Grammar.pathShape, what: what), let timing = fields["timing"] {
      if let other = fields["ellipse"] ?? fields["cornerRadius"] {
        throw other.problem("a 'timing' takes only a 'rect' and 'seconds'")
      }
      let seconds = try fields.value("seconds") { $0.isNull ? nil : try $0.positive("seconds") } ?? nil
      return try graph(of: timing, over: seconds, in: fields.required("rect").rect("rect"))
    }
    let path = try node.scalar.flatMap { paths[$0] } ?? node.path(what)
    if let data = node.scalar { paths[data] = path }
    return path
  }

  func image(_ node: Node, _ what: String) throws -> UIImage {
    guard let name = node.scalar, !name.isEmpty else {
      throw node.mismatch(what, "the path of a PNG, JPEG, WebP or SVG file")
    }
    let path = try input(name, at: node)
    if let image = images[path] { return image }
    let options = SVGFile.Options(
      currentColor: recolored(appearance.ink), appearance: appearance, recoloring: recoloring)
    let image = try within(node) {
      try UIImage(reading: path, options: options, onSVG: note) { warn(at: node, $0) }
    }
    images[path] = image
    return image
  }

  /// A font, or a list of it and its fallbacks.
  func fonts(_ node: Node) throws -> [FontName] {
    try (node.items ?? (node.isNull ? [] : [node])).map { item in
      let name = try item.text("font")
      return try at(item) { try FontName(Typeface.isFileName(name) ? input(name, at: item) : name) }
    }
  }

  /// The path of a file that `node` names, from the folder of the file that it is written in.
  func input(_ name: String, at node: Node) throws -> String {
    let source = mistakes.sources[node]
    let isFromOutside = if case .outsider = source.use?.reason { true } else { false }
    let path = Files.path(name, in: Files.folder(of: isFromOutside ? file : source.file))
    if let fence = source.fence, !isFromOutside, !Files.lies(path, inside: [fence, root].compactMap(\.self)) {
      throw node.problem(
        "\(node.summary) lies outside '\(fence)', and a .json file reads only inside its own folder; "
          + "to allow it, give '--root' a folder that holds it")
    }
    noteInput(path)
    return path
  }

  func noteInput(_ path: String) {
    guard knownInputs.insert(path).inserted else { return }
    inputFiles.append(path)
    onInput(path)
  }

  /// The id that `node` holds, and the type of its layer.
  func reference(_ node: Node, _ what: String) throws -> Reference { try reference(to: node.text(what), at: node) }

  /// Inside a component, its own ids come first.
  func fullID(_ id: String, at node: Node) -> String {
    let source = mistakes.sources[node]
    if let renamed = source.renamed, renamed.from == id { return renamed.to }
    return !source.idPrefix.isEmpty && types[source.idPrefix + id] != nil ? source.idPrefix + id : id
  }

  func reference(to written: String, at node: Node) throws -> Reference {
    var id = fullID(written, at: node)
    // A place counts from a part's own name, and not from its title.
    if types[id] == nil, let holder = LayerOrigin.places(in: id)?.holder, let own = partNames[holder] {
      id = own + id.dropFirst(holder.count)
    }
    guard let type = types[id] ?? typeOfUnnamedPart(id) else {
      guard !hasLostLayers, !untyped.contains(id), !untyped.contains(String(id.prefix { $0 != "/" }) + "/") else {
        throw Mistakes.AlreadyTold()
      }
      let part = types.keys.filter { $0.hasSuffix("/" + id) }.min().map { "; did you mean '\($0)'?" }
      throw node.problem(
        id == "$it" || id.hasPrefix("$it/")
          ? "'$it' has a value only inside 'each'"
          : "there is no layer with the id '\(id)'\(part ?? id.suggestion(among: types.keys))")
    }
    return Reference(id: id, type: type, location: location(of: node))
  }
}

/// A layer that a step names.
struct Reference {
  let id: String
  let type: LayerType
  let location: SceneLocation
}
