import FlipbookSupport

/// The variables and components of a scene, with those of the files that it includes, and values from outside.
@MainActor struct Definitions {
  private(set) var variables: [String: Node] = [:]
  private(set) var components: [String: Node] = [:]
  /// What to call each value from outside the file, which has no place in it.
  private(set) var outsiders: [String: String] = [:]
  /// Those of them that no file declares.
  private(set) var undeclared: Set<String> = []
  private let loader: Loader
  private var files: [Node] = []
  private var included: Set<String> = []

  /// What brings Flipbook's own components, unless there is a file of that name.
  private static let kit = "kit"

  /// All that an included file has use for.
  nonisolated static let keys: Set = ["include", "vars", "components", "version", "$schema"]

  init(of scene: Fields, overrides: Scene.Overrides, loader: Loader) throws {
    self.loader = loader
    try add(scene, within: [Files.resolved(loader.file)])
    for (name, text) in overrides.values.sorted(by: <) {
      let source = overrides.describe(name, text)
      if variables.updateValue(try Self.parse(text, from: source), forKey: name) == nil { undeclared.insert(name) }
      outsiders[name] = source
    }
  }

  /// Whether a variable is written anywhere, even where this appearance does not look.
  func mentions(_ name: String) -> Bool {
    var waiting = files
    var seen = Set<ObjectIdentifier>()
    while let node = waiting.popLast() {
      let pieces = node.activeText?.split(separator: "$", omittingEmptySubsequences: false).dropFirst() ?? []
      if pieces.contains(where: { $0.drop { $0 == "{" }.prefix(while: \.isPartOfName) == name }) { return true }
      if let children = node.children, !children.isInert, seen.insert(ObjectIdentifier(children)).inserted {
        waiting += children.nodes
      }
    }
    return false
  }

  /// A file's own definitions come last, so that they win. `includers` are the files that lead here, and this one.
  private mutating func add(_ file: Fields, within includers: [String]) throws {
    files.append(file.node)
    let names = file["include"].map { $0.items ?? ($0.isBlank || $0.isNull ? [] : [$0]) } ?? []
    for name in names {
      let mistakes = loader.mistakes
      // Without a file's definitions, every use of them would be told as a mistake too.
      guard try mistakes.attempt({ try include(name, within: includers) }) != nil else { throw Mistakes.AlreadyTold() }
    }
    for entry in try entries("vars", of: file) { variables[entry.name] = entry.value }
    for entry in try entries("components", of: file) { components[entry.name] = entry.value }
  }

  private func entries(_ key: String, of file: Fields) throws -> [Node.Entry] {
    guard let node = file[key], !node.isBlank else { return [] }
    return try node.entries(key, folding: false, mistakes: loader.mistakes)
  }

  private mutating func include(_ name: Node, within includers: [String]) throws {
    let written = try name.text("include")
    let isKit =
      written == Self.kit
      && !Files.isPlain(Files.path(written, in: Files.folder(of: loader.mistakes.sources[name].file)))
    let path = isKit ? "(kit)" : try loader.input(written, at: name)
    let identity = Files.resolved(path)
    guard !includers.contains(identity) else {
      throw name.problem("\(name.summary) includes itself, by way of this line")
    }
    guard includers.count < Limits.nesting else { throw name.problem(.nestedTooDeeply) }
    guard included.insert(identity).inserted else { return }
    let bytes =
      isKit ? PackageResources.kit_yaml : try loader.at(name) { try Files.read(path, limit: Limits.textFileBytes) }
    let root = try read(bytes, path: path, for: name)
    guard !root.isBlank else { return }
    try Scene.checkVersion(of: root, loader.mistakes, what: "an included file has 'vars' or 'components'")
    let file = try loader.fields(root, Grammar.scene, what: "an included file")
    if let key = file.names.first(where: { !Self.keys.contains($0) }) {
      loader.warn(
        at: name, "\(name.summary) gives only its vars and components, so its '\(key)' is not used")
    }
    try add(file, within: includers + [identity])
  }

  private func read(_ bytes: [UInt8], path: String, for include: Node) throws(Problem) -> Node {
    let sources = loader.mistakes.sources
    let source = sources.add(Sources.Source(file: path, includedBy: sources[include]))
    do {
      let document = try Document(bytes)
      let root =
        try Files.suffix(of: path) == "json" ? Node(document.json(), source: source) : document.yaml(source: source)
      sources.documents[path] = document
      return root
    } catch var problem {
      problem.source = source
      throw problem
    }
  }

  /// Lists and maps are YAML. Anything else is taken as written, so that `#f00` needs no quotes.
  private static func parse(_ text: String, from source: String) throws(FlipbookError) -> Node {
    guard text.hasPrefix("[") || text.hasPrefix("{") else { return Node(.literal(text), line: 1, column: 1) }
    do {
      return try YAMLReader.read(Array(text.utf8))
    } catch {
      throw .invalid("\(source): \(error.error)")
    }
  }
}
