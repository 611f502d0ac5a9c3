import Foundation
import PackagePlugin

/// Builds iOS source that lies outside its target, by way of `FlipbookRewriter`.
///
/// A plugin cannot replace a target's own files, so the target holds only `ios-sources.json`, which says where the real
/// ones are, and an empty Swift file, without which it would not be linked.
@main struct FlipbookPlugin: BuildToolPlugin {
  func createBuildCommands(context: PluginContext, target: any Target) throws -> [Command] {
    let list = try SourceList(
      file: target.directoryURL.appending(path: "ios-sources.json"), root: context.package.directoryURL)
    let work = context.pluginWorkDirectoryURL
    let outputs = Self.outputNames(for: list.sources).map { work.appending(path: $0) }
    let support = work.appending(path: "FlipbookSupport.generated.swift")
    // The lists can be too long for a command line.
    var job: [String: Any] = [
      "sources": list.sources.map(\.path), "outputs": outputs.map(\.path), "resources": list.resources.map(\.path),
      "support": support.path, "bundle": work.appending(path: "Resources").path,
    ]
    let rewriter = try context.tool(named: "FlipbookRewriter").url
    // Only the native build system names its tools so.
    let isNative = rewriter.lastPathComponent.hasSuffix("-tool")
    let pruning = try list.wanted.map {
      try Pruning(wanted: $0, list.swiftVersion, for: target, in: context, tool: rewriter, isNative: isNative)
    }
    job["pruning"] = pruning?.job
    let (jobFile, data) = (
      work.appending(path: "job.json"), try JSONSerialization.data(withJSONObject: job, options: .sortedKeys)
    )
    if (try? Data(contentsOf: jobFile)) != data { try data.write(to: jobFile) }
    let rewrite = Command.buildCommand(
      displayName: "Turning the iOS source of \(target.name) into plain Swift", executable: rewriter,
      arguments: [jobFile.path], inputFiles: [jobFile] + list.sources + (pruning?.inputs ?? []),
      outputFiles: outputs + [support])
    // Swift Build asks a plugin at every build, and warns of the links.
    return isNative ? [try Self.watch(list.folders, from: work), rewrite] : [rewrite]
  }

  /// The native build system asks a plugin again only when files come or go in a target, or in the folder of a command that
  /// runs before the build. So a command that does nothing is given a folder with links to the user's.
  private static func watch(_ folders: [URL], from work: URL) throws -> Command {
    let watched = work.appending(path: "Watched")
    // With any other suffix it would become a resource.
    let links = watched.appending(path: "Links.docc")
    try? FileManager.default.removeItem(at: links)
    try FileManager.default.createDirectory(at: links, withIntermediateDirectories: true)
    for (place, folder) in folders.enumerated() {
      try FileManager.default.createSymbolicLink(at: links.appending(path: "\(place)"), withDestinationURL: folder)
    }
    return .prebuildCommand(
      displayName: "Watching the iOS source", executable: URL(filePath: "/bin/true"), arguments: [],
      outputFilesDirectory: watched)
  }

  /// No two files of a module may have one name, as they may in an Xcode project's different targets.
  private static func outputNames(for sources: [URL]) -> [String] {
    var counts: [String: Int] = [:]
    return sources.map { source in
      let stem = source.deletingPathExtension().lastPathComponent
      let count = counts[stem, default: 0]
      counts[stem] = count + 1
      return "\(stem).ios\(count == 0 ? "" : String(count + 1)).swift"
    }
  }
}
