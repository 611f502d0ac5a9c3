import FlipbookFrames
import FlipbookSupport
import Foundation

/// A Swift file, the others that are compiled with it, and their resources.
@MainActor package struct SourceSet {
  /// The file whose previews are played, as it is among ``sources``.
  package let file: String
  /// Sorted. Those in the working folder are relative to it.
  package let sources: [String]
  /// Absolute. Of two with one name, the first counts.
  package let resources: [String]

  /// Whether more than the file itself has been given. Then only what it needs is built.
  var isPruned: Bool { sources.count > 1 }

  /// A folder that merely holds a Swift file may hold anything, so only these count there.
  private static let resourceSuffixes = Set(
    "png jpg jpeg webp gif svg pdf ttf otf ttc json plist txt csv strings stringsdict xcstrings".split(separator: " ")
      .map(String.init) + SourceFinder.resourceFolderSuffixes)
  /// Searching a project takes long, and its catalogs seldom move.
  private static var catalogsByFolder: [String: [String]] = [:]

  /// `more` are Swift files and folders.
  package init(_ path: String, with more: [String]) throws(FlipbookError) {
    if let missing = ([path] + more).first(where: { !Files.exists($0) }) {
      throw .badFile(path: missing, reason: "there is no such file or folder")
    }
    guard Files.isPlain(path) else { throw .badFile(path: path, reason: "it is not a plain file") }
    let folder = Files.absolute(Files.folder(of: path))
    var finder = SourceFinder()
    for name in try Files.names(in: folder) where Self.resourceSuffixes.contains(Files.suffix(of: name)) {
      let neighbor = Files.path(name, in: folder)
      let isResource = Files.isPlain(neighbor) || SourceFinder.resourceFolderSuffixes.contains(Files.suffix(of: name))
      if isResource { finder.add(URL(filePath: neighbor), takesSwift: false) }
    }
    for given in more { finder.add(URL(filePath: Files.absolute(given)), takesSwift: true) }
    for catalog in Self.catalogs(ofProjectHolding: folder) { finder.add(URL(filePath: catalog), takesSwift: false) }
    file = Self.spelling(of: path)
    sources = Set([file] + finder.sources.map { Self.spelling(of: $0.path) }).sorted()
    resources = finder.resources.map(\.path)
  }

  var catalogs: [String] { resources.filter { $0.hasSuffix(".xcassets") } }

  /// The folders in the catalogs, for which names are generated.
  var assets: [String] {
    let files = catalogs.flatMap { (try? Files.files(below: $0)) ?? [] }
    return Set(files.map(Files.folder)).sorted()
  }

  /// What it reads, as far as can be told: the sources, the catalogs' files, and the other resources that a source names.
  package func inputs() -> [String] {
    let names = Set(sources.flatMap(Self.stems))
    let read = resources.flatMap { resource -> [String] in
      guard !Files.isFolder(resource) else {
        return ((try? Files.files(below: resource)) ?? []).map { Files.path($0, in: resource) }
      }
      let isNamed = names.contains(String(Files.stem(of: resource).prefix { $0 != "@" }))
      // What Flipbook has drawn is often named like the preview that it shows.
      return isNamed && OutputKind.picture.isForeign(resource) ? [resource] : []
    }
    return sources + read
  }

  /// What lies between the quotation marks of a source, as it is and as a file's name without its suffix.
  private static func stems(in source: String) -> [String] {
    let pieces = ((try? Files.read(source, limit: Limits.textFileBytes)) ?? []).split(separator: UInt8(ascii: "\""))
    let texts = pieces.filter { $0.count <= NAME_MAX }.map { String(decoding: $0, as: UTF8.self) }
    return texts + texts.map(Files.stem)
  }

  private static func spelling(of path: String) -> String {
    Files.lies(path, inside: ["."]) ? Files.relative(path, from: ".") : Files.absolute(path)
  }

  private static func catalogs(ofProjectHolding folder: String) -> [String] {
    let catalogs = catalogsByFolder[folder] ?? IOSProject(holding: folder)?.assetCatalogs ?? []
    catalogsByFolder[folder] = catalogs
    return catalogs
  }
}
