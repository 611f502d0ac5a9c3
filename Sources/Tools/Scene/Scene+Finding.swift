import FlipbookFrames
import FlipbookLottie
import FlipbookSVG
import FlipbookSupport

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

  /// It may have to be read to tell.
  package var isLottie: Bool {
    let suffix = Files.suffix(of: path)
    return suffix == "json" ? Document(contentsOf: path)?.isLottie == true : LottieFile.isNamed(path)
  }
}

extension Scene {
  /// Of scene files, Lottie files and SVG files.
  package nonisolated static let allSuffixes = suffixes + LottieFile.suffixes + SVGFile.suffixes

  /// The scene, Lottie and SVG files that `paths` name or hold, each once. `takesPreviews` adds the Swift files that have one.
  package static func findFiles(
    in paths: [String], skipping: [String] = [], root: String? = nil, takesPreviews: Bool = false
  ) throws(FlipbookError) -> [FoundFile] {
    var found: [FoundFile] = []
    for path in paths {
      guard Files.exists(path) else { throw .badFile(path: path, reason: "there is no such file or folder") }
      guard Files.isFolder(path) else {
        found.append(FoundFile(path: path, below: Files.name(of: path), isPart: false))
        continue
      }
      let below = try Files.files(below: path, skipping: skipping)
      var names = below.filter { allSuffixes.contains(Files.suffix(of: $0)) && !isNeverAScene($0) }
      names.removeAll { Files.suffix(of: $0) == "json" && isSpriteSheetIndex(Files.path($0, in: path)) }
      let parts = parts(among: names.map { Files.path($0, in: path) }, root: root)
      if takesPreviews {
        names += below.filter { Files.suffix(of: $0) == "swift" && mentionsPreview(Files.path($0, in: path)) }
      }
      found += names.map {
        let file = Files.path($0, in: path)
        return FoundFile(path: file, below: $0, isPart: parts.contains(file))
      }
    }
    // A part that is also named is a scene in its own right.
    var seen: Set<[String]> = []
    return (found.filter { !$0.isPart } + found.filter(\.isPart)).filter {
      // Links to one file from two folders are two scenes, since each reads the files beside it.
      seen.insert([Files.absolute(Files.folder(of: $0.path)), Files.absolute($0.path)]).inserted
    }
  }

  /// Whether it is a schema, or belongs to an asset catalog or another folder of Xcode's.
  private static func isNeverAScene(_ name: String) -> Bool {
    name.hasSuffix(".schema.json") || [".xcassets/", ".xcodeproj/", ".xcworkspace/"].contains { name.contains($0) }
  }

  private static func isSpriteSheetIndex(_ path: String) -> Bool {
    Files.size(of: path) ?? 0 > 0 && !OutputKind.spriteSheetIndex.isForeign(path)
  }

  /// The same without the parts. It is an error if none is left.
  package static func find(in paths: [String], root: String? = nil, takesPreviews: Bool = false) throws(FlipbookError)
    -> [String]
  {
    let scenes = try findFiles(in: paths, root: root, takesPreviews: takesPreviews).filter { !$0.isPart }.map(\.path)
    try requireScenes(in: paths, among: scenes)
    return scenes
  }

  /// Throws if one of `paths` is a folder that holds none of `scenes`.
  package static func requireScenes(in paths: [String], among scenes: [String]) throws(FlipbookError) {
    for folder in paths where Files.isFolder(folder) {
      let start = Files.path("", in: folder)
      guard !scenes.contains(where: { $0.hasPrefix(start) || Files.lies($0, inside: [folder]) }) else { continue }
      let files = (try? Files.files(below: folder)) ?? []
      let hasPreviews = files.contains {
        Files.suffix(of: $0) == "swift" && mentionsPreview(Files.path($0, in: folder))
      }
      let hint = hasPreviews ? "; '--previews' takes its Swift files" : ""
      throw .invalid("there are no scenes, Lottie files or SVG files in '\(folder)'\(hint)")
    }
  }

  /// Those of `paths` that have only definitions, and those that a scene which is not itself a part uses.
  ///
  /// So files that only include one another are not parts, and their mistake is told when their turn comes.
  private static func parts(among paths: [String], root: String?) -> Set<String> {
    var definitions: Set<String> = []
    var uses: [String: [String]] = [:]
    let identities = Dictionary(paths.map { (Files.absolute($0), $0) }) { first, _ in first }
    // A file's name can be put together, but its suffix is written somewhere.
    let signs = Set(paths.map { "." + Files.name(of: $0).dropFirst(Files.stem(of: $0).count + 1) })
    for path in paths where suffixes.contains(Files.suffix(of: path)) {
      guard let document = Document(contentsOf: path) else { continue }
      if document.hasOnlyDefinitions { definitions.insert(path) }
      guard paths.count > 1, mayName(Array(signs), in: document.source), !document.isLottie else { continue }
      let inputs = inputs(of: path, mentioning: Array(signs), root: root)
      uses[path] = inputs.compactMap { identities[Files.absolute($0)] }.filter { $0 != path }
    }
    let used = Set(uses.values.joined())
    let tops = paths.filter { !used.contains($0) }
    return Set(tops.filter(definitions.contains) + tops.flatMap { uses[$0] ?? [] })
  }
}

extension Document {
  fileprivate init?(contentsOf path: String) {
    guard let document = try? Document(Files.read(path, limit: Limits.textFileBytes)) else { return nil }
    self = document
  }

  /// Whether it is only for a scene elsewhere to include. One that defines nothing is a scene that was cut short.
  fileprivate var hasOnlyDefinitions: Bool {
    guard ["vars", "components"].contains(where: source.contains), let entries = try? yaml().entries("") else {
      return false
    }
    return entries.allSatisfy { Definitions.keys.contains($0.name) } && entries.contains { $0.value.isMap }
  }

  fileprivate var isLottie: Bool { (try? JSONValue(source, deepest: Node.deepest)).map(LottieFile.isLottie) == true }
}
