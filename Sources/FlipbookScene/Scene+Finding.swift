/// A file that a command was given, or found in a folder that it was given.
package struct FoundFile {
  package let path: String
  /// Its path from that folder.
  package let below: String
  /// Whether it is only a part of the scenes beside it, which include it, play it or show it.
  package let isPart: Bool

  package init(path: String, below: String, isPart: Bool) {
    self.path = path
    self.below = below
    self.isPart = isPart
  }
}

extension Scene {
  /// Of scene files, Lottie files and SVG files.
  package nonisolated static let allSuffixes = suffixes + LottieFile.suffixes + SVGFile.suffixes

  /// The scene, Lottie and SVG files that `paths` name or hold, each once.
  package static func findFiles(in paths: [String], skipping: [String] = [], root: String? = nil) throws(FlipbookError)
    -> [FoundFile]
  {
    var found: [FoundFile] = []
    for path in paths {
      guard Files.exists(path) else { throw .badFile(path: path, reason: "there is no such file or folder") }
      guard Files.isFolder(path) else {
        found.append(FoundFile(path: path, below: Files.name(of: path), isPart: false))
        continue
      }
      let names = try Files.files(below: path, skipping: skipping).filter {
        allSuffixes.contains(Files.suffix(of: $0)) && !$0.hasSuffix(".schema.json")
      }
      let parts = parts(among: names.map { Files.path($0, in: path) }, root: root)
      found += names.map {
        let file = Files.path($0, in: path)
        return FoundFile(path: file, below: $0, isPart: parts.contains(file))
      }
    }
    // A part that is also named is a scene in its own right.
    var seen: Set<String> = []
    return (found.filter { !$0.isPart } + found.filter(\.isPart)).filter {
      seen.insert(Files.absolute($0.path)).inserted
    }
  }

  /// The same without the parts. It is an error if none is left.
  package static func find(in paths: [String], root: String? = nil) throws(FlipbookError) -> [String] {
    let found = try findFiles(in: paths, root: root)
    try requireScenes(in: paths, among: found.filter { !$0.isPart }.map(\.path))
    return found.filter { !$0.isPart }.map(\.path)
  }

  /// Throws if one of `paths` is a folder that holds none of `scenes`.
  package static func requireScenes(in paths: [String], among scenes: [String]) throws(FlipbookError) {
    for folder in paths where Files.isFolder(folder) {
      let start = Files.path("", in: folder)
      guard !scenes.contains(where: { $0.hasPrefix(start) || Files.lies($0, inside: [folder]) }) else { continue }
      throw .invalid("there are no scenes, Lottie files or SVG files in '\(folder)'")
    }
  }

  /// What the scenes near this one, or near `output`, read, as far as they may read `output`.
  package func inputsOfNeighbors(naming output: String) -> [String] {
    let folder = Files.folder(of: Files.absolute(output))
    let folders = Set([Files.folder(of: Files.absolute(path)), folder, Files.folder(of: folder)])
    let files = folders.flatMap { folder in ((try? Files.names(in: folder)) ?? []).map { Files.path($0, in: folder) } }
    return files.filter { Self.allSuffixes.contains(Files.suffix(of: $0)) && Files.isPlain($0) }.flatMap {
      Self.inputs(of: $0, ifItHas: [Files.stem(of: output), "nclude"], root: loader.root)
    }
  }

  /// The other files that a file reads, in either appearance, as far as its mistakes let that be told.
  ///
  /// Loading is slow, so it is left out for a file that has none of `words`, if any are given.
  package static func inputs(of path: String, ifItHas words: [String] = [], root: String?) -> [String] {
    guard let file = try? Files.read(path, limit: Limits.sceneBytes) else { return [] }
    let text = try? SourceText(file)
    guard words.isEmpty || words.contains(where: { text?.contains($0) == true }) else { return [] }
    var overrides = Overrides()
    overrides.root = root
    var inputs: [String] = []
    for appearance in Appearance.allCases {
      let scene = try? load(file, path: path, vars: overrides, appearance: appearance) { inputs.append($0) }
      if scene?.dependsOnAppearance == false { break }
    }
    return inputs
  }

  /// Those of `paths` that have only definitions, and those that a scene which is not itself a part uses.
  ///
  /// So files that only include one another are not parts, and their mistake is told when their turn comes.
  private static func parts(among paths: [String], root: String?) -> Set<String> {
    var definitions: Set<String> = []
    var uses: [String: [String]] = [:]
    let identities = Dictionary(paths.map { (Files.absolute($0), $0) }) { first, _ in first }
    // A file's name can be put together, but its suffix is written somewhere, or else in an included file.
    let signs =
      paths.count > 1 ? Set(paths.map { "." + Files.name(of: $0).dropFirst(Files.stem(of: $0).count + 1) }) : []
    for path in paths where suffixes.contains(Files.suffix(of: path)) {
      guard let file = try? Files.read(path, limit: Limits.sceneBytes), let document = try? Document(file) else {
        continue
      }
      if document.hasOnlyDefinitions { definitions.insert(path) }
      guard (signs + ["nclude"]).contains(where: document.source.contains), !document.isLottie else { continue }
      uses[path] = inputs(of: path, root: root).compactMap { identities[Files.absolute($0)] }.filter { $0 != path }
    }
    let used = Set(uses.values.joined())
    let tops = paths.filter { !used.contains($0) }
    return Set(tops.filter(definitions.contains) + tops.flatMap { uses[$0] ?? [] })
  }
}

extension Document {
  /// Whether it is only for a scene elsewhere to include. One that defines nothing is a scene that was cut short.
  fileprivate var hasOnlyDefinitions: Bool {
    guard ["vars", "components"].contains(where: source.contains), let entries = try? yaml().entries("") else {
      return false
    }
    return entries.allSatisfy { Definitions.keys.contains($0.name) } && entries.contains { $0.value.isMap }
  }

  fileprivate var isLottie: Bool { (try? JSONValue(source, deepest: Node.deepest)).map(LottieFile.isLottie) == true }
}
