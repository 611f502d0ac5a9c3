import Foundation

/// The files that an `ios-sources.json` stands for.
struct SourceList {
  private struct Paths: Decodable {
    let sources: [String]
    let resources: [String]?
    let exclude: [String]?
    let wanted: [String]?
    let swiftVersion: String?
  }

  struct Failure: Error, CustomStringConvertible {
    let description: String
  }

  let sources: [URL]
  let resources: [URL]
  /// Those in which files may come and go.
  let folders: [URL]
  /// Names of types, and absolute paths. With none, all of the source is built.
  let wanted: [String]?
  let swiftVersion: String

  /// The paths in `file` are from the folder `root`.
  init(file: URL, root: URL) throws {
    guard let data = try? Data(contentsOf: file), let paths = try? JSONDecoder().decode(Paths.self, from: data) else {
      throw Failure(
        description:
          #"\#(file.path) must be JSON such as {"sources": ["../App/Views"], "resources": [], "exclude": []}"#)
    }
    func locate(_ path: String) throws -> URL {
      let url = (path.hasPrefix("/") ? URL(filePath: path) : root.appending(path: path)).resolvingSymlinksInPath()
      guard FileManager.default.fileExists(atPath: url.path) else {
        throw Failure(description: "\(file.path) names '\(path)', but there is nothing at \(url.path)")
      }
      return url
    }
    // The package may lie among the sources that it builds.
    let ownFolders = ["Sources", "Tests", "Vendor/Flipbook"].map {
      root.appending(path: $0).resolvingSymlinksInPath().path
    }
    var finder = SourceFinder(excluding: try (paths.exclude ?? []).map { try locate($0).path } + ownFolders)
    folders = try (paths.sources + (paths.resources ?? [])).map(locate).flatMap {
      Self.parts(of: $0, outside: root.resolvingSymlinksInPath())
    }
    for path in paths.sources { finder.add(try locate(path), takesSwift: true) }
    for path in paths.resources ?? [] { finder.add(try locate(path), takesSwift: false) }
    sources = finder.sources
    wanted = try paths.wanted?.map {
      $0.contains("/") || $0.hasSuffix(".swift") || $0.hasPrefix(".") ? try locate($0).path : $0
    }
    swiftVersion = paths.swiftVersion ?? "5"
    resources = finder.resources
  }

  /// A folder that holds the package also holds what is built, which always changes. So it stands for all else in it.
  private static func parts(of folder: URL, outside root: URL) -> [URL] {
    guard root.pathComponents.starts(with: folder.pathComponents) else { return [folder] }
    let names = (try? FileManager.default.contentsOfDirectory(atPath: folder.path)) ?? []
    return names.sorted().filter { !$0.hasPrefix(".") && !SourceFinder.skippedFolders.contains($0) }
      .flatMap { parts(of: folder.appending(path: $0), outside: root) }
  }
}
