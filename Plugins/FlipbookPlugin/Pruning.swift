import Foundation
import PackagePlugin

/// What the rewriter needs in order to build only the wanted views: it runs the compiler itself, against the target's imports.
struct Pruning {
  let job: [String: Any]
  /// The tests, whose uses count as wanted; and the modules, which must have been built first.
  let inputs: [URL]

  /// The modules lie beside `tool`, since a build for this machine has one folder for both.
  init(
    wanted: [String], _ swiftVersion: String, for target: any Target, in context: PluginContext, tool: URL,
    isNative: Bool
  ) throws {
    let products = tool.deletingLastPathComponent()
    let modules = isNative ? products.appending(path: "Modules") : products
    let imports = target.recursiveTargetDependencies.compactMap(\.sourceModule).filter { $0.kind == .generic }
    let swiftImports = imports.filter { $0 is SwiftSourceModuleTarget }.map(\.moduleName)
    let users = context.package.targets.filter { $0.recursiveTargetDependencies.contains { $0.id == target.id } }
    let tests = users.compactMap(\.sourceModule).flatMap { $0.sourceFiles(withSuffix: "swift").map(\.url) }
    let maps = try target.recursiveTargetDependencies.compactMap {
      try Self.moduleMap(of: $0, in: context.pluginWorkDirectoryURL)
    }
    let flags =
      [
        "-module-name", target.name, "-swift-version", swiftVersion, "-enable-experimental-feature",
        "SymbolLinkageMarkers", "-D", "SWIFT_PACKAGE",
      ]
      + (products.lastPathComponent.lowercased().hasPrefix("debug") ? ["-D", "DEBUG"] : [])
      + ["-I", modules.path, "-module-cache-path", context.pluginWorkDirectoryURL.appending(path: "ModuleCache").path]
      + maps.flatMap { ["-Xcc", "-fmodule-map-file=\($0.path)"] }
    job = [
      "wanted": wanted, "tests": tests.map(\.path), "modules": imports.map(\.moduleName),
      "checker": ["compiler": try context.tool(named: "swiftc").url.path, "flags": flags],
    ]
    // Swift Build has built a target's dependencies before it runs any of its commands.
    inputs = tests + (isNative ? swiftImports.map { modules.appending(path: $0 + ".swiftmodule") } : [])
  }

  /// That of a module in C. Where the build system would write one, this does.
  private static func moduleMap(of target: any Target, in work: URL) throws -> URL? {
    if target is SystemLibraryTarget { return target.directoryURL.appending(path: "module.modulemap") }
    guard let clang = target as? any HeaderModule, let headers = clang.publicHeadersDirectoryURL else {
      return nil
    }
    let own = headers.appending(path: "module.modulemap")
    guard !FileManager.default.fileExists(atPath: own.path) else { return own }
    let made = work.appending(path: clang.moduleName + ".modulemap")
    let text = Data("module \(clang.moduleName) { umbrella \(headers.path.debugDescription) export * }\n".utf8)
    if (try? Data(contentsOf: made)) != text { try text.write(to: made) }
    return made
  }
}

/// Swift 6.2 calls the folder of headers deprecated, and has nothing in its place. Read through this, it gives no warning.
private protocol HeaderModule: SourceModuleTarget {
  var publicHeadersDirectoryURL: URL? { get }
}

extension ClangSourceModuleTarget: HeaderModule {}
